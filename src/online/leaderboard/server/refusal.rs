//! Why a request was not met, in a player's words.

use std::fmt::Display;

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::content::printable;
use crate::online::leaderboard::api::Apology;

/// A reason may quote the upload, which could be any length.
const LONGEST_REASON: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Refusal {
    pub status: StatusCode,
    pub reason: String,
    retry_seconds: Option<u64>,
    deferred: bool,
}

impl Refusal {
    pub fn new(status: StatusCode, reason: impl Display) -> Self {
        let reason: String = reason.to_string().chars().take(LONGEST_REASON).collect();
        Self { status, reason: printable(&reason), retry_seconds: None, deferred: false }
    }

    /// For an upload that arrived whole, but is not a run that can be ranked.
    pub fn unfit(reason: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, reason)
    }

    pub fn no_such(thing: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, format!("there is no such {thing} on this server"))
    }

    pub fn retry_in(self, seconds: u64) -> Self {
        Self { retry_seconds: Some(seconds), ..self }
    }

    /// For a run that has to wait while the client's other runs need not.
    pub fn defer_for(self, seconds: u64) -> Self {
        Self { deferred: true, ..self.retry_in(seconds) }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let retry = self.retry_seconds.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        let apology = Json(Apology { error: self.reason.clone(), deferred: self.deferred });
        // The extension is for the request log.
        (self.status, retry, axum::Extension(self), apology).into_response()
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database failed");
        let reason =
            "the server's database is not answering, or cannot be written to; try again later";
        Self::new(StatusCode::SERVICE_UNAVAILABLE, reason).retry_in(30)
    }
}

impl From<tokio::task::JoinError> for Refusal {
    fn from(error: tokio::task::JoinError) -> Self {
        tracing::error!(%error, "a job failed");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "the server failed; tell whoever runs it")
    }
}

impl From<QueryRejection> for Refusal {
    fn from(rejection: QueryRejection) -> Self {
        let cause = std::error::Error::source(&rejection).map(ToString::to_string);
        let reason = format!("the address cannot be read: {}", cause.unwrap_or_default());
        Self::new(StatusCode::BAD_REQUEST, reason)
    }
}

impl From<PathRejection> for Refusal {
    fn from(_: PathRejection) -> Self {
        Self::no_such("page")
    }
}
