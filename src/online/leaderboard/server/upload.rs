//! Reads a request's body, within limits on its size and on the time it takes.

use std::pin::Pin;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::http::StatusCode;

use super::refusal::Refusal;

const PATIENCE: Duration = Duration::from_secs(30);
const LINGER: Duration = Duration::from_secs(5);

pub(super) async fn receive(mut body: Body, kilobytes: u32) -> Result<Vec<u8>, Refusal> {
    let received = tokio::time::timeout(PATIENCE, gather(&mut body, kilobytes)).await;
    let received = received.unwrap_or_else(|_| {
        let reason = format!("the replay took over {} s to arrive", PATIENCE.as_secs());
        Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, reason))
    });
    received.inspect_err(|_| discard(body))
}

/// Reads on for a moment. Hanging up on a client that is still sending would reset its
/// connection, and it would never learn why it was refused.
pub(super) fn discard(mut body: Body) {
    let drain = async move { while let Some(Ok(_)) = next_chunk(&mut body).await {} };
    tokio::spawn(tokio::time::timeout(LINGER, drain));
}

async fn gather(body: &mut Body, kilobytes: u32) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    while body.size_hint().lower().saturating_add(bytes.len() as u64) <= u64::from(kilobytes) << 10
    {
        let Some(chunk) = next_chunk(body).await else { return Ok(bytes) };
        let cut_off = |_| Refusal::new(StatusCode::BAD_REQUEST, "the upload was cut off");
        bytes.extend_from_slice(&chunk.map_err(cut_off)?);
    }
    let limit = match kilobytes % 1024 {
        0 => format!("{} MB", kilobytes / 1024),
        _ => format!("{kilobytes} KB"),
    };
    let reason = format!("the replay is over this server's limit of {limit}");
    Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, reason))
}

async fn next_chunk(body: &mut Body) -> Option<Result<Bytes, axum::Error>> {
    let frame = std::future::poll_fn(|context| Pin::new(&mut *body).poll_frame(context)).await?;
    Some(frame.map(|frame| frame.into_data().unwrap_or_default()))
}
