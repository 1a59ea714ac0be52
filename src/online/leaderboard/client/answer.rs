//! Reads a response, and decides whether a failure is final.

use std::io::Read;
use std::time::{Duration, SystemTime};

use reqwest::StatusCode;
use reqwest::blocking::RequestBuilder;
use reqwest::header::{DATE, HeaderMap, RETRY_AFTER};
use serde::de::DeserializeOwned;

use super::{ClientError, unreachable};
use crate::content::printable;
use crate::online::leaderboard::api::Apology;

/// Long enough for a replay to wait its turn and be verified.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(60);
const LARGEST_ANSWER_MB: u64 = 16;
const LONGEST_REASON: usize = 400;
/// The longest wait that a leaderboard itself asks for.
const MAX_RETRY_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
const CHECK_ADDRESS: &str = "check its address, and whether it starts with https://";

/// The statuses with which a leaderboard refuses a run or a name. Any other comes from a proxy, a
/// wrong address or a passing failure, even if its body is JSON.
const FINAL_STATUSES: [StatusCode; 4] = [
    StatusCode::BAD_REQUEST,
    StatusCode::CONFLICT,
    StatusCode::PAYLOAD_TOO_LARGE,
    StatusCode::UNPROCESSABLE_ENTITY,
];

pub(super) struct Answer {
    pub status: StatusCode,
    retry_after: Option<Duration>,
    body: Vec<u8>,
}

impl Answer {
    pub fn to(request: RequestBuilder) -> Result<Self, ClientError> {
        let response = request.timeout(ANSWER_TIMEOUT).send().map_err(|e| unreachable(&e))?;
        let (status, retry_after) = (response.status(), retry_after(response.headers()));
        let limit = LARGEST_ANSWER_MB << 20;
        let mut body = Vec::new();
        response.take(limit + 1).read_to_end(&mut body).map_err(|error| unreachable(&error))?;
        if body.len() as u64 > limit {
            let cause = format!("the server's answer is over the limit of {LARGEST_ANSWER_MB} MB");
            return Err(ClientError::away(cause));
        }
        Ok(Self { status, retry_after, body })
    }

    /// The body, if it is a leaderboard's JSON refusal.
    pub fn refusal(&self) -> Option<Apology> {
        serde_json::from_slice(&self.body).ok()
    }

    pub fn bytes(self) -> Result<Vec<u8>, ClientError> {
        let Self { status, retry_after, .. } = self;
        if status.is_success() {
            return Ok(self.body);
        }
        let Some(refusal) = self.refusal() else {
            if status == StatusCode::PAYLOAD_TOO_LARGE {
                let reason = "a proxy in front of the server has too low a limit on uploads".into();
                return Err(ClientError::Deferred { reason, retry_after });
            }
            let is_busy = status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS;
            let advice = if is_busy { "try again later" } else { CHECK_ADDRESS };
            let reason = format!("the server answered {status}; {advice}");
            return Err(ClientError::Away { reason, retry_after });
        };
        let reason = printable(&refusal.error).chars().take(LONGEST_REASON).collect();
        if FINAL_STATUSES.contains(&status) {
            Err(ClientError::Refused(reason))
        } else if refusal.deferred {
            Err(ClientError::Deferred { reason, retry_after })
        } else {
            Err(ClientError::Away { reason, retry_after })
        }
    }

    pub fn json<T: DeserializeOwned>(self) -> Result<T, ClientError> {
        // A network's sign-in page looks like this too, so the score should wait.
        let reason = format!("the server does not answer like a leaderboard; {CHECK_ADDRESS}");
        serde_json::from_slice(&self.bytes()?).map_err(|_| ClientError::away(reason))
    }
}

/// `Retry-After` is a number of seconds or a date.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = |name| headers.get(name)?.to_str().ok();
    let date = |name| httpdate::parse_http_date(text(name)?).ok();
    let wait = match text(RETRY_AFTER)?.parse() {
        Ok(seconds) => Duration::from_secs(seconds),
        Err(_) => {
            // The server's own clock is used if it is given, because this computer's may be wrong.
            let now = date(DATE).unwrap_or_else(SystemTime::now);
            date(RETRY_AFTER)?.duration_since(now).unwrap_or_default()
        }
    };
    Some(wait.min(MAX_RETRY_AFTER))
}
