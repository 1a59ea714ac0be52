//! An error response: an HTTP status, and a reason that a player can read.

use std::fmt::Display;

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::content::printable;
use crate::online::leaderboard::api::ErrorBody;

/// A reason may quote the upload, which could be any length.
const MAX_REASON_CHARS: usize = 300;

pub(super) type ApiResult<T> = std::result::Result<T, ApiError>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ApiError {
    pub status: StatusCode,
    pub reason: String,
    retry_seconds: Option<u64>,
    deferred: bool,
}

impl ApiError {
    pub fn new(status: StatusCode, reason: impl Display) -> Self {
        let reason: String = reason.to_string().chars().take(MAX_REASON_CHARS).collect();
        Self { status, reason: printable(&reason), retry_seconds: None, deferred: false }
    }

    /// The upload arrived complete, but it is not a run that can be ranked.
    pub fn invalid(reason: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, reason)
    }

    pub fn not_found(thing: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, format!("there is no such {thing} on this server"))
    }

    pub fn retry_in(self, seconds: u64) -> Self {
        Self { retry_seconds: Some(seconds), ..self }
    }

    /// Tells the client to retry this run later, and to go on sending its other runs.
    pub fn defer_for(self, seconds: u64) -> Self {
        Self { deferred: true, ..self.retry_in(seconds) }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let retry = self.retry_seconds.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        let body = Json(ErrorBody { error: self.reason.clone(), deferred: self.deferred });
        // The middleware reads the extension, for the request log and the error page.
        (self.status, retry, axum::Extension(self), body).into_response()
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database failed");
        let reason =
            "the server's database is not answering, or cannot be written to; try again later";
        Self::new(StatusCode::SERVICE_UNAVAILABLE, reason).retry_in(30)
    }
}

impl From<tokio::task::JoinError> for ApiError {
    fn from(error: tokio::task::JoinError) -> Self {
        tracing::error!(%error, "a job failed");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "the server failed; tell whoever runs it")
    }
}

impl From<QueryRejection> for ApiError {
    fn from(_: QueryRejection) -> Self {
        let reason = "the address cannot be read; give each parameter once, \
                      and limit and offset as whole numbers from 0";
        Self::new(StatusCode::BAD_REQUEST, reason)
    }
}

impl From<PathRejection> for ApiError {
    fn from(_: PathRejection) -> Self {
        Self::not_found("page")
    }
}
