//! Receives the body of a request.

use std::pin::Pin;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::http::StatusCode;

use super::error::{ApiError, ApiResult};

const UPLOAD_TIMEOUT: Duration = Duration::from_secs(30);
const DISCARD_TIMEOUT: Duration = Duration::from_secs(5);

/// Reads a request's body, within limits on its size and on the time it takes. Errors call it `noun`.
pub(super) async fn receive_body(mut body: Body, noun: &str, kilobytes: u32) -> ApiResult<Vec<u8>> {
    let received = tokio::time::timeout(UPLOAD_TIMEOUT, read_all(&mut body, noun, kilobytes)).await;
    let received = received.unwrap_or_else(|_| {
        let reason = format!("the {noun} took over {} s to arrive", UPLOAD_TIMEOUT.as_secs());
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

async fn read_all(body: &mut Body, noun: &str, kilobytes: u32) -> ApiResult<Vec<u8>> {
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
    let reason = format!("the {noun} is over this server's limit of {limit}");
    Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, reason))
}

async fn next_chunk(body: &mut Body) -> Option<Result<Bytes, axum::Error>> {
    let frame = std::future::poll_fn(|context| Pin::new(&mut *body).poll_frame(context)).await?;
    Some(frame.map(|frame| frame.into_data().unwrap_or_default()))
}
