//! Reads an HTTP response, and decides whether an error is permanent.

use std::time::{Duration, UNIX_EPOCH};

use reqwest::StatusCode;
use reqwest::header::{DATE, HeaderMap, RETRY_AFTER};
use serde::de::DeserializeOwned;

use super::transport::{self, RequestBuilder};
use super::{ClientError, ClientResult};
use crate::content::printable;
use crate::online::leaderboard::api::ErrorBody;

/// Long enough for a replay to wait its turn and be verified.
const RESPONSE_TIMEOUT: Duration = Duration::from_secs(60);
const MAX_RESPONSE_MB: u64 = 64;
const MAX_REASON_CHARS: usize = 400;
/// The longest wait that a leaderboard itself asks for.
const MAX_RETRY_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
const CHECK_ADDRESS: &str = "check its address, and whether it starts with https://";

/// A leaderboard uses these statuses to refuse a run or a name permanently. Any other status comes
/// from a proxy, a wrong address or a temporary error, even if its body is JSON.
const FINAL_STATUSES: [StatusCode; 4] = [
    StatusCode::BAD_REQUEST,
    StatusCode::CONFLICT,
    StatusCode::PAYLOAD_TOO_LARGE,
    StatusCode::UNPROCESSABLE_ENTITY,
];

pub(super) struct Response {
    pub status: StatusCode,
    retry_after: Option<Duration>,
    body: Vec<u8>,
}

impl Response {
    pub async fn fetch(request: RequestBuilder) -> ClientResult<Self> {
        let limit = MAX_RESPONSE_MB << 20;
        let (status, headers, body) =
            transport::send(request.timeout(RESPONSE_TIMEOUT), limit + 1).await?;
        if body.len() as u64 > limit {
            let cause = format!("the server's answer is over the limit of {MAX_RESPONSE_MB} MB");
            return Err(ClientError::unavailable(cause));
        }
        Ok(Self { status, retry_after: retry_after(&headers), body })
    }

    /// The body, if it is a leaderboard's JSON error.
    pub fn error_body(&self) -> Option<ErrorBody> {
        serde_json::from_slice(&self.body).ok()
    }

    /// Makes it a permanent error if the leaderboard lacks or forbids what was asked for.
    pub fn found(self) -> ClientResult<Self> {
        let is_missing = [StatusCode::NOT_FOUND, StatusCode::FORBIDDEN].contains(&self.status);
        match self.error_body() {
            Some(body) if is_missing => Err(ClientError::Refused(shown_reason(&body))),
            _ => Ok(self),
        }
    }

    pub fn bytes(self) -> ClientResult<Vec<u8>> {
        let Self { status, retry_after, .. } = self;
        if status.is_success() {
            return Ok(self.body);
        }
        let Some(body) = self.error_body() else {
            if status == StatusCode::PAYLOAD_TOO_LARGE {
                let reason = "a proxy in front of the server has too low a limit on uploads".into();
                return Err(ClientError::Deferred { reason, retry_after });
            }
            let is_busy = status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS;
            let fix = if is_busy { "try again later" } else { CHECK_ADDRESS };
            let reason = format!("the server answered {status}; {fix}");
            return Err(ClientError::Unavailable { reason, retry_after });
        };
        let reason = shown_reason(&body);
        if FINAL_STATUSES.contains(&status) {
            Err(ClientError::Refused(reason))
        } else if body.deferred {
            Err(ClientError::Deferred { reason, retry_after })
        } else {
            Err(ClientError::Unavailable { reason, retry_after })
        }
    }

    pub fn json<T: DeserializeOwned>(self) -> ClientResult<T> {
        // A network's sign-in page looks like this too, so the score should wait.
        let reason = format!("the server does not answer like a leaderboard; {CHECK_ADDRESS}");
        serde_json::from_slice(&self.bytes()?).map_err(|_| ClientError::unavailable(reason))
    }
}

fn shown_reason(body: &ErrorBody) -> String {
    printable(&body.error).chars().take(MAX_REASON_CHARS).collect()
}

/// `Retry-After` is a number of seconds or a date.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = |name| headers.get(name)?.to_str().ok();
    let date = |name| httpdate::parse_http_date(text(name)?).ok();
    let wait = match text(RETRY_AFTER)?.parse() {
        Ok(seconds) => Duration::from_secs(seconds),
        Err(_) => {
            // The server's own clock is used if it is given, because this computer's may be wrong.
            let now = date(DATE)
                .unwrap_or_else(|| UNIX_EPOCH + web_time::UNIX_EPOCH.elapsed().unwrap_or_default());
            date(RETRY_AFTER)?.duration_since(now).unwrap_or_default()
        }
    };
    Some(wait.min(MAX_RETRY_AFTER))
}
