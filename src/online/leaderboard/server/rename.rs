//! Handles `GET /api/keys/{id}` and `POST /api/rename`.

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;

use super::error::{ApiError, ApiResult};
use super::request_body::receive_body;
use super::routes::{Id, SharedState};
use crate::online::leaderboard::Name;
use crate::online::leaderboard::api::{KeySummary, RenameRequest};

const MAX_REQUEST_KB: u32 = 2;

pub(super) async fn key_summary(
    State(app): SharedState,
    Id(key): Id,
) -> ApiResult<Json<KeySummary>> {
    let key = key.parse().map_err(|_| ApiError::not_found("key"))?;
    Ok(Json(app.store.key_summary(key).await?))
}

pub(super) async fn rename(State(app): SharedState, body: Body) -> ApiResult<Json<KeySummary>> {
    let bad_request = |reason: String| ApiError::new(StatusCode::BAD_REQUEST, reason);
    let body = receive_body(body, "request", MAX_REQUEST_KB).await?;
    let request: RenameRequest = serde_json::from_slice(&body)
        .map_err(|error| bad_request(format!("the request cannot be read: {error}")))?;
    let new = request.new.parse::<Name>().map_err(|error| bad_request(error.to_string()))?;
    // A separate task finishes the transaction even if the client disconnects.
    let (shared, key) = (app.clone(), request.key);
    tokio::spawn(async move { shared.store.rename(&request, &new).await }).await??;
    Ok(Json(app.store.key_summary(key).await?))
}
