//! Handles `POST /api/scores`. The cheapest checks come first.

use std::net::IpAddr;
use std::pin::Pin;
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::Deserialize;

use super::error::{ApiError, ApiResult};
use super::routes::{QueryResult, SharedState};
use super::store::{Submission, check_for_copy};
use crate::online::leaderboard::{Name, SubmitReceipt};

const UPLOAD_TIMEOUT: Duration = Duration::from_secs(30);
const DISCARD_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
pub(super) struct NameQuery {
    #[serde(default)]
    name: String,
}

pub(super) async fn submit(
    State(app): SharedState,
    Extension(client): Extension<IpAddr>,
    query: QueryResult<NameQuery>,
    body: Body,
) -> ApiResult<(StatusCode, Json<SubmitReceipt>)> {
    let posted = receive_body(body, app.limits.max_upload).await?;
    let name = query?.name.parse::<Name>();
    let name = name.map_err(|error| ApiError::new(StatusCode::BAD_REQUEST, error))?;
    let worker = app.pool.acquire(client).await?;
    let shared = app.clone();
    let upload = worker.run(move || shared.verifier.read(&posted)).await??;

    // A file that differs from the stored one may claim another result, so it is still verified.
    let earlier = check_for_copy(&mut *app.store.pool.acquire().await?, &name, &upload).await?;
    if let Some(stored) = earlier
        && app.store.replay(&stored.id).await?.as_ref() == Some(&upload.file)
    {
        drop(worker);
        return Ok((StatusCode::OK, Json(app.store.receipt(stored).await?)));
    }
    if upload.info.custom && app.store.board(&upload.info.board.id).await?.is_none() {
        app.new_boards.check(client, Instant::now())?;
    }

    let shared = app.clone();
    let run = worker.run(move || shared.verifier.verify(upload)).await??;
    drop(worker);
    // A separate task finishes the transaction even if the client disconnects.
    let shared = app.clone();
    let submission = Submission { name, client, run };
    let save = async move { shared.store.save(&submission, &shared.new_boards).await };
    let stored = tokio::spawn(save).await??;
    let status = if stored.is_new { StatusCode::CREATED } else { StatusCode::OK };
    Ok((status, Json(app.store.receipt(stored).await?)))
}

/// Reads a request's body, within limits on its size and on the time it takes.
async fn receive_body(mut body: Body, kilobytes: u32) -> ApiResult<Vec<u8>> {
    let received = tokio::time::timeout(UPLOAD_TIMEOUT, read_all(&mut body, kilobytes)).await;
    let received = received.unwrap_or_else(|_| {
        let reason = format!("the replay took over {} s to arrive", UPLOAD_TIMEOUT.as_secs());
        Err(ApiError::new(StatusCode::REQUEST_TIMEOUT, reason))
    });
    received.inspect_err(|_| discard_body(body))
}

/// Reads and drops the body for a short time. Closing the connection while the client is still
/// sending would reset it, and the client would not receive the error.
pub(super) fn discard_body(mut body: Body) {
    let drain = async move { while let Some(Ok(_)) = next_chunk(&mut body).await {} };
    tokio::spawn(tokio::time::timeout(DISCARD_TIMEOUT, drain));
}

async fn read_all(body: &mut Body, kilobytes: u32) -> ApiResult<Vec<u8>> {
    let mut bytes = Vec::new();
    let max_bytes = u64::from(kilobytes) << 10;
    while body.size_hint().lower().saturating_add(bytes.len() as u64) <= max_bytes {
        let Some(chunk) = next_chunk(body).await else { return Ok(bytes) };
        let cut_off = |_| ApiError::new(StatusCode::BAD_REQUEST, "the upload was cut off");
        bytes.extend_from_slice(&chunk.map_err(cut_off)?);
    }
    let limit = match kilobytes % 1024 {
        0 => format!("{} MB", kilobytes / 1024),
        _ => format!("{kilobytes} KB"),
    };
    let reason = format!("the replay is over this server's limit of {limit}");
    Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, reason))
}

async fn next_chunk(body: &mut Body) -> Option<Result<Bytes, axum::Error>> {
    let frame = std::future::poll_fn(|context| Pin::new(&mut *body).poll_frame(context)).await?;
    Some(frame.map(|frame| frame.into_data().unwrap_or_default()))
}
