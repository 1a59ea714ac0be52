//! Talks to a leaderboard. Every call blocks, `new` included, so the game makes them off its thread.

use std::error::Error;
use std::io::Read;
use std::net::IpAddr;
use std::time::Duration;

use reqwest::blocking::RequestBuilder;
use reqwest::{StatusCode, Url, redirect};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::address::parse_address;
use super::api::Apology;
use super::{BoardSummary, LONGEST_PAGE, Name, Receipt, ScoreRow};
use crate::content::{plain_cause, printable};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// Long enough for a replay to wait its turn and be verified.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(60);
const LARGEST_ANSWER_MB: u64 = 16;
const LONGEST_REASON: usize = 400;

/// Each holds the cause in a player's words, safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ClientError {
    /// Unreachable, busy or broken. The same request may work later.
    #[error("{0}")]
    Away(String),
    /// Asking again would get the same answer.
    #[error("{0}")]
    Refused(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Client {
    http: reqwest::blocking::Client,
    base: Url,
}

impl Client {
    /// Takes `http://` if the address names no scheme. Nothing is sent yet.
    pub fn new(url: &str) -> Result<Self, ClientError> {
        let base = parse_address(url).ok_or_else(|| {
            let example = "write it like http://127.0.0.1:7878 or https://scores.example.org";
            ClientError::Refused(format!("\"{}\" is no server address; {example}", printable(url)))
        })?;
        // This fails only if the provider is installed already.
        #[allow(deprecated, reason = "sqlx uses ring too, and a second provider slows the build")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut http = reqwest::blocking::Client::builder()
            .user_agent(concat!("eaglekeep/", env!("CARGO_PKG_VERSION")))
            .connect_timeout(CONNECT_TIMEOUT)
            // Following one would turn a POST into a GET, or go where the player never named.
            .redirect(redirect::Policy::none());
        if is_loopback(&base) {
            http = http.no_proxy();
        }
        if base.scheme() == "http" {
            // Plain HTTP has to work on a machine that has no root certificates.
            http = http.tls_certs_only([]);
        }
        Ok(Self { http: http.build().map_err(|error| unreachable(&error))?, base })
    }

    /// Sending the same run under the same name again is harmless, and gets the same receipt.
    pub fn submit(&self, name: &Name, replay: &[u8]) -> Result<Receipt, ClientError> {
        let request = self.http.post(self.url(&["api", "scores"])).query(&[("name", name)]);
        parse(&Answer::to(request.body(replay.to_vec()))?.accepted()?)
    }

    /// Every board, up to more than a server has by default, so that an endless list still ends.
    pub fn boards(&self) -> Result<Vec<BoardSummary>, ClientError> {
        const MOST_BOARDS: u32 = 10_000;
        let mut boards = Vec::new();
        for offset in (0..MOST_BOARDS).step_by(LONGEST_PAGE as usize) {
            let page = self.page(&["api", "boards"], LONGEST_PAGE, offset)?;
            let rows: Vec<serde_json::Value> = parse(&page.accepted()?)?;
            // A later server may have boards of a mode or a difficulty that this game has not.
            boards.extend(rows.iter().filter_map(|row| BoardSummary::deserialize(row).ok()));
            if rows.len() < LONGEST_PAGE as usize {
                break;
            }
        }
        Ok(boards)
    }

    /// A board that nobody has posted to has no rows.
    pub fn scores(
        &self,
        board: &str,
        limit: u32,
        offset: u32,
    ) -> Result<Vec<ScoreRow>, ClientError> {
        let answer = self.page(&["api", "boards", board, "scores"], limit, offset)?;
        if answer.status == StatusCode::NOT_FOUND && answer.reason().is_some() {
            return Ok(Vec::new());
        }
        parse(&answer.accepted()?)
    }

    pub fn replay(&self, id: &str) -> Result<Vec<u8>, ClientError> {
        Answer::to(self.http.get(self.url(&["api", "replays", id])))?.accepted()
    }

    /// The address of a board's web page.
    pub fn board_page(&self, board: &str) -> String {
        let mut url = self.url(&["boards", board]);
        let _ = url.set_password(None);
        url.into()
    }

    fn page(&self, path: &[&str], limit: u32, offset: u32) -> Result<Answer, ClientError> {
        Answer::to(self.http.get(self.url(path)).query(&[("limit", limit), ("offset", offset)]))
    }

    fn url(&self, path: &[&str]) -> Url {
        let mut url = self.base.clone();
        url.path_segments_mut().expect("an HTTP address has a path").pop_if_empty().extend(path);
        url
    }
}

struct Answer {
    status: StatusCode,
    body: Vec<u8>,
}

impl Answer {
    fn to(request: RequestBuilder) -> Result<Self, ClientError> {
        let response = request.timeout(ANSWER_TIMEOUT).send().map_err(|e| unreachable(&e))?;
        let (status, limit) = (response.status(), LARGEST_ANSWER_MB << 20);
        let mut body = Vec::new();
        response.take(limit + 1).read_to_end(&mut body).map_err(|error| unreachable(&error))?;
        if body.len() as u64 > limit {
            let cause = format!("the server's answer is over the limit of {LARGEST_ANSWER_MB} MB");
            return Err(ClientError::Away(cause));
        }
        Ok(Self { status, body })
    }

    fn reason(&self) -> Option<String> {
        let Apology { error } = serde_json::from_slice(&self.body).ok()?;
        Some(printable(&error).chars().take(LONGEST_REASON).collect())
    }

    fn accepted(self) -> Result<Vec<u8>, ClientError> {
        let status = self.status;
        if status.is_success() {
            return Ok(self.body);
        }
        let reason = self.reason().unwrap_or_else(|| {
            let cure = if status.is_server_error() { "try again later" } else { CHECK_ADDRESS };
            format!("the server answered {status}; {cure}")
        });
        let may_pass = [StatusCode::REQUEST_TIMEOUT, StatusCode::TOO_MANY_REQUESTS];
        let is_final = status.is_client_error() && !may_pass.contains(&status);
        Err(if is_final { ClientError::Refused(reason) } else { ClientError::Away(reason) })
    }
}

const CHECK_ADDRESS: &str = "check its address, and whether it starts with https://";

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, ClientError> {
    // A network's sign-in page looks like this too, so the score should wait.
    let stranger = || format!("the server does not answer like a leaderboard; {CHECK_ADDRESS}");
    serde_json::from_slice(body).map_err(|_| ClientError::Away(stranger()))
}

fn unreachable(error: &(dyn Error + 'static)) -> ClientError {
    let root = std::iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error);
    let cause = printable(&plain_cause(&root));
    ClientError::Away(format!("the server cannot be reached: {cause}"))
}

fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;

    use super::*;

    /// A client of a server that has one answer.
    fn answered_with(body: &'static str) -> Client {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let client = Client::new(&listener.local_addr().unwrap().to_string()).unwrap();
        std::thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
            write!(stream, "HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{body}", body.len())
        });
        client
    }

    #[test]
    fn what_a_later_server_adds_costs_no_more_than_itself() {
        let boards = r#"[
            {"id": "a", "mode": "golf", "difficulty": "hard", "title": "", "custom": false, "entries": 1},
            {"id": "b", "mode": "dark", "difficulty": "hard", "title": "", "custom": false, "entries": 1, "new": 1}
        ]"#;
        assert_eq!(
            Vec::from_iter(answered_with(boards).boards().unwrap().iter().map(|it| &it.id)),
            ["b"]
        );
        let rows = r#"[{"rank": 1, "name": "A\u001bda of the long name", "score": 1, "kills": 1, "ticks": 1, "replay": "r"}]"#;
        assert_eq!(answered_with(rows).scores("b", 1, 0).unwrap()[0].name.as_str(), "A?da of the");
    }
}
