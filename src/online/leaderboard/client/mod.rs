//! The leaderboard's HTTP client. The game calls it from a `Task`.
//!
//! Its calls are `async` because a browser's must be. Natively they block their thread, and so does `new`.

mod old_server;
mod response;
#[cfg_attr(web, path = "web_transport.rs")]
mod transport;

use std::error::Error;
use std::time::Duration;

use reqwest::{StatusCode, Url};
use serde::Deserialize;

use super::address::parse_address;
use super::api::{KeySummary, PublishQuery, RenameRequest};
use super::{
    BoardSummary, DailyChallenge, MAX_PAGE_ROWS, Name, PublishReceipt, ScoreRow, SubmitReceipt,
};
use crate::base::Date;
use crate::content::{os_error_text, printable};
use crate::profile::PlayerKey;
use response::Response;

pub(super) type ClientResult<T> = std::result::Result<T, ClientError>;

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
    http: transport::Http,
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
        Ok(Self { http: transport::open(&base).map_err(|error| unreachable(&error))?, base })
    }

    /// Sending the same run under the same name again is harmless, and gets the same receipt.
    pub async fn submit(&self, name: &Name, replay: &[u8]) -> ClientResult<SubmitReceipt> {
        let request = self.http.post(self.url(&["api", "scores"])).query(&[("name", name)]);
        let receipt = Response::fetch(request.body(replay.to_vec())).await?.json();
        receipt.map_err(|error| old_server::defer_until_upgrade(error, replay))
    }

    /// Fetches all boards. The limit is above a server's default, and stops an endless list.
    pub async fn boards(&self) -> ClientResult<Vec<BoardSummary>> {
        const MAX_BOARDS: u32 = 10_000;
        let mut boards = Vec::new();
        for offset in (0..MAX_BOARDS).step_by(MAX_PAGE_ROWS as usize) {
            let page = self.page(&["api", "boards"], MAX_PAGE_ROWS, offset).await?;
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
    pub async fn scores(
        &self,
        board: &str,
        limit: u32,
        offset: u32,
    ) -> ClientResult<Vec<ScoreRow>> {
        let response = self.page(&["api", "boards", board, "scores"], limit, offset).await?;
        if response.status == StatusCode::NOT_FOUND && response.error_body().is_some() {
            return Ok(Vec::new());
        }
        response.json()
    }

    pub async fn replay(&self, id: &str) -> ClientResult<Vec<u8>> {
        self.get(&["api", "replays", id]).await?.bytes()
    }

    pub async fn board(&self, id: &str) -> ClientResult<BoardSummary> {
        self.get(&["api", "boards", id]).await?.found()?.json()
    }

    /// The challenges of a past day, or of today by the server's clock.
    pub async fn daily(&self, date: Option<Date>) -> ClientResult<Vec<DailyChallenge>> {
        let request = self.http.get(self.url(&["api", "daily"])).query(&[("date", date)]);
        let rows: Vec<serde_json::Value> = Response::fetch(request).await?.found()?.json()?;
        // A later server may have challenges for a mode that this game lacks.
        Ok(rows.iter().filter_map(|row| DailyChallenge::deserialize(row).ok()).collect())
    }

    /// A wave file or a zipped pack, as it was published.
    pub async fn pack_file(&self, id: &str) -> ClientResult<Vec<u8>> {
        self.get(&["api", "packs", id]).await?.found()?.bytes()
    }

    /// Publishes a wave file or a zipped pack. Publishing the same file again is harmless.
    pub async fn publish(
        &self,
        file_name: &str,
        file: &[u8],
        key: &PlayerKey,
    ) -> ClientResult<PublishReceipt> {
        let signature = Some(key.sign(&PublishQuery::message(file_name, file)));
        let query = PublishQuery { name: Some(file_name.into()), key: Some(key.id()), signature };
        let request = self.http.post(self.url(&["api", "packs"])).query(&query);
        let response = Response::fetch(request.body(file.to_vec())).await?;
        let receipt: PublishReceipt = response.found()?.json()?;
        Ok(PublishReceipt { url: self.board_page(&receipt.board), ..receipt })
    }

    /// Moves the runs that `key` has posted as `old` to the name `new`, and frees `old`.
    pub async fn rename(&self, key: &PlayerKey, old: &Name, new: &Name) -> ClientResult<()> {
        let summary = self.get(&["api", "keys", &key.id().to_string()]).await?;
        let KeySummary { nonce, .. } = summary.found()?.json()?;
        let (old, new) = (old.to_string(), new.to_string());
        let signature = key.sign(&RenameRequest::message(&old, &new, &nonce));
        let body = serde_json::to_vec(&RenameRequest { key: key.id(), old, new, signature });
        let request = self.http.post(self.url(&["api", "rename"]));
        let response = Response::fetch(request.body(body.expect("a request serializes to JSON")));
        response.await?.json::<KeySummary>().map(drop)
    }

    /// The address of a board's web page.
    pub fn board_page(&self, board: &str) -> String {
        let mut url = self.url(&["boards", board]);
        let _ = url.set_password(None);
        url.into()
    }

    async fn get(&self, path: &[&str]) -> ClientResult<Response> {
        Response::fetch(self.http.get(self.url(path))).await
    }

    async fn page(&self, path: &[&str], limit: u32, offset: u32) -> ClientResult<Response> {
        Response::fetch(
            self.http.get(self.url(path)).query(&[("limit", limit), ("offset", offset)]),
        )
        .await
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

#[cfg(test)]
mod tests;
