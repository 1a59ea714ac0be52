//! `POST /api/scores`. The checks go from the cheapest to the costliest.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::Deserialize;

use super::referee::Verified;
use super::refusal::Refusal;
use super::routes::{Asked, Shared};
use super::store::StoredRun;
use super::{Service, upload};
use crate::online::leaderboard::{Name, Receipt};

#[derive(Deserialize)]
pub(super) struct Signature {
    #[serde(default)]
    name: String,
}

pub(super) async fn submit(
    State(service): Shared,
    Extension(client): Extension<IpAddr>,
    signature: Asked<Signature>,
    body: Body,
) -> Result<(StatusCode, Json<Receipt>), Refusal> {
    let posted = upload::receive(body, service.limits.max_upload).await?;
    let name = signature?.name.parse::<Name>();
    let name = name.map_err(|error| Refusal::new(StatusCode::BAD_REQUEST, error))?;
    let (run, is_new) = verify_and_store(service.clone(), client, name, posted).await?;
    let status = if is_new { StatusCode::CREATED } else { StatusCode::OK };
    Ok((status, Json(service.store.receipt(run).await?)))
}

/// Also says whether the run is new.
async fn verify_and_store(
    service: Arc<Service>,
    client: IpAddr,
    name: Name,
    posted: Vec<u8>,
) -> Result<(StoredRun, bool), Refusal> {
    let worker = service.pool.acquire(client).await?;
    let shared = service.clone();
    let upload = worker.run(move || shared.referee.read(&posted)).await??;

    // A file that differs from the stored one may claim another result, so it is still verified.
    if let Some(stored) = service.store.check_for_copy(&name, &upload).await?
        && service.store.replay(&stored.id).await?.as_ref() == Some(&upload.file)
    {
        return Ok((stored, false));
    }
    if upload.info.custom && service.store.board(&upload.info.board.id).await?.is_none() {
        service.new_boards.check(client, Instant::now())?;
    }

    let shared = service.clone();
    let run: Verified = worker.run(move || shared.referee.verify(upload)).await??;
    drop(worker);
    // A task of its own, so that a client who hangs up cannot abandon a transaction halfway.
    let enter = async move { service.store.enter(&name, &run, &service.new_boards, client).await };
    tokio::spawn(enter).await?
}
