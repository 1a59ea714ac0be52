//! The leaderboard's HTTP client. Every call blocks, even `new`, so the game calls it from a task.

mod old_server;
mod response;

use std::error::Error;
use std::net::IpAddr;
use std::time::Duration;

use reqwest::{StatusCode, Url, redirect};
use serde::Deserialize;

use super::address::parse_address;
use super::{BoardSummary, MAX_PAGE_ROWS, Name, ScoreRow, SubmitReceipt};
use crate::content::{os_error_text, printable};
use response::Response;

pub(super) type ClientResult<T> = std::result::Result<T, ClientError>;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// Each variant holds a reason that is safe to show to the player. `retry_after` is how long the
/// server asked the client to wait, and is at most a day.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ClientError {
    /// Unreachable, busy or broken. The same request may work later.
    #[error("{reason}")]
    Unavailable { reason: String, retry_after: Option<Duration> },
    /// The server cannot take this run yet, for example until it is upgraded. It does take other
    /// runs, so they must not wait behind this one.
    #[error("{reason}")]
    Deferred { reason: String, retry_after: Option<Duration> },
    /// Asking again would get the same answer.
    #[error("{0}")]
    Refused(String),
}

impl ClientError {
    pub fn unavailable(reason: String) -> Self {
        Self::Unavailable { reason, retry_after: None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Client {
    http: reqwest::blocking::Client,
    base: Url,
}

impl Client {
    /// Uses `http://` if the address has no scheme. Sends nothing.
    pub fn new(url: &str) -> ClientResult<Self> {
        let base = parse_address(url).ok_or_else(|| {
            let example = "write it like http://127.0.0.1:7878 or https://scores.example.org";
            ClientError::Refused(format!(
                "\"{}\" is not a server address; {example}",
                printable(url)
            ))
        })?;
        // This fails only if the provider is installed already.
        #[allow(deprecated, reason = "sqlx uses ring too, and a second provider slows the build")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut http = reqwest::blocking::Client::builder()
            .user_agent(concat!("eaglekeep/", env!("CARGO_PKG_VERSION")))
            .connect_timeout(CONNECT_TIMEOUT)
            // A redirect would turn a POST into a GET, or go to a host that the player did not
            // choose.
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
    pub fn submit(&self, name: &Name, replay: &[u8]) -> ClientResult<SubmitReceipt> {
        let request = self.http.post(self.url(&["api", "scores"])).query(&[("name", name)]);
        let receipt = Response::fetch(request.body(replay.to_vec()))?.json();
        receipt.map_err(|error| old_server::defer_until_upgrade(error, replay))
    }

    /// Fetches all boards. The limit is above a server's default, and stops an endless list.
    pub fn boards(&self) -> ClientResult<Vec<BoardSummary>> {
        const MAX_BOARDS: u32 = 10_000;
        let mut boards = Vec::new();
        for offset in (0..MAX_BOARDS).step_by(MAX_PAGE_ROWS as usize) {
            let page = self.page(&["api", "boards"], MAX_PAGE_ROWS, offset)?;
            let rows: Vec<serde_json::Value> = page.json()?;
            // A later server may have boards for a mode or a difficulty that this game lacks.
            boards.extend(rows.iter().filter_map(|row| BoardSummary::deserialize(row).ok()));
            if rows.len() < MAX_PAGE_ROWS as usize {
                break;
            }
        }
        Ok(boards)
    }

    /// A board that nobody has posted to has no rows.
    pub fn scores(&self, board: &str, limit: u32, offset: u32) -> ClientResult<Vec<ScoreRow>> {
        let response = self.page(&["api", "boards", board, "scores"], limit, offset)?;
        if response.status == StatusCode::NOT_FOUND && response.error_body().is_some() {
            return Ok(Vec::new());
        }
        response.json()
    }

    pub fn replay(&self, id: &str) -> ClientResult<Vec<u8>> {
        Response::fetch(self.http.get(self.url(&["api", "replays", id])))?.bytes()
    }

    /// The address of a board's web page.
    pub fn board_page(&self, board: &str) -> String {
        let mut url = self.url(&["boards", board]);
        let _ = url.set_password(None);
        url.into()
    }

    fn page(&self, path: &[&str], limit: u32, offset: u32) -> ClientResult<Response> {
        Response::fetch(
            self.http.get(self.url(path)).query(&[("limit", limit), ("offset", offset)]),
        )
    }

    fn url(&self, path: &[&str]) -> Url {
        let mut url = self.base.clone();
        url.path_segments_mut().expect("an HTTP address has a path").pop_if_empty().extend(path);
        url
    }
}

fn unreachable(error: &(dyn Error + 'static)) -> ClientError {
    let root = std::iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error);
    let cause = printable(&os_error_text(&root));
    ClientError::unavailable(format!("the server cannot be reached: {cause}"))
}

fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

#[cfg(test)]
mod tests;
