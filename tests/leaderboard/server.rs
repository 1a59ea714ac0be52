//! A real `eaglekeep serve` process, and plain HTTP to it.

use std::process::Command;

use reqwest::blocking::{Client, RequestBuilder};
use reqwest::header::HeaderMap;
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::support::Running;
pub use crate::support::eaglekeep;

pub struct ServerProcess {
    pub url: String,
    pub process: Running,
    pub log: NamedTempFile,
    pub http: Client,
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl ServerProcess {
    pub fn start(database: &str, flags: &[&str]) -> Self {
        Self::start_with(eaglekeep(), database, flags)
    }

    pub fn start_with(mut command: Command, database: &str, flags: &[&str]) -> Self {
        let log = NamedTempFile::new().unwrap();
        command.args(["serve", "--listen", "127.0.0.1:0", "--db", database]).args(flags);
        let (process, line) = Running::until_ready(command.stderr(log.reopen().unwrap()));
        #[allow(deprecated, reason = "it is the game's own provider")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let http = Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        let url = line.strip_prefix("Listening on ").unwrap_or_default().to_owned();
        let server = Self { url, process, log, http };
        assert!(!server.url.is_empty(), "{}", std::fs::read_to_string(&server.log).unwrap());
        server
    }

    pub fn get(&self, path: &str) -> Response {
        self.get_with(path, &[])
    }

    pub fn get_with(&self, path: &str, headers: &[(&str, &str)]) -> Response {
        let mut request = self.http.get(format!("{}{path}", self.url));
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        Response::to(request).unwrap()
    }

    pub fn posting(&self, name: &str, replay: &[u8]) -> RequestBuilder {
        let request = self.http.post(format!("{}/api/scores", self.url));
        request.query(&[("name", name)]).body(replay.to_vec())
    }

    pub fn post(&self, name: &str, replay: &[u8]) -> Response {
        Response::to(self.posting(name, replay)).unwrap()
    }

    /// Posts a run that must be taken as new, and gives its receipt.
    #[track_caller]
    pub fn enter(&self, name: &str, replay: &[u8]) -> Value {
        let answer = self.post(name, replay);
        assert_eq!(answer.status, 201, "{}", answer.text());
        answer.json()
    }

    /// The boards that have runs.
    pub fn played_boards(&self) -> Vec<Value> {
        let mut boards = self.get("/api/boards?limit=100").json().as_array().unwrap().clone();
        boards.retain(|board| board["entries"] != 0);
        boards
    }

    /// One field of every board that has runs.
    pub fn board_column(&self, field: &str) -> Vec<Value> {
        self.played_boards().iter().map(|board| board[field].clone()).collect()
    }

    /// One field of every row of a list.
    pub fn column(&self, path: &str, field: &str) -> Vec<Value> {
        let rows = self.get(path).json();
        rows.as_array().expect("a list").iter().map(|row| row[field].clone()).collect()
    }
}

impl Response {
    pub fn to(request: RequestBuilder) -> reqwest::Result<Self> {
        let response = request.send()?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Ok(Self { status, headers, body: response.bytes()?.into() })
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("not JSON: {}", self.text()))
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, words: &str) {
        let is_named = self.json()["error"].as_str().is_some_and(|error| error.contains(words));
        assert!(self.status == status && is_named, "{} {}", self.status, self.text());
    }
}

/// A receipt's `board` or `replay`.
pub fn id<'a>(receipt: &'a Value, field: &str) -> &'a str {
    receipt[field].as_str().unwrap()
}

/// The path of the ranks of a receipt's board.
pub fn ranks(receipt: &Value) -> String {
    format!("/api/boards/{}/scores", id(receipt, "board"))
}
