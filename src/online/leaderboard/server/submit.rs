//! Handles `POST /api/scores`. The cheapest checks come first.

use std::net::IpAddr;
use std::time::Instant;

use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::Deserialize;

use super::daily;
use super::error::{ApiError, ApiResult};
use super::request_body::receive_body;
use super::routes::{QueryResult, SharedState};
use super::store::{Poster, Submission, check_for_copy};
use super::verifier::Upload;
use crate::online::leaderboard::{Name, SubmitReceipt};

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
    let posted = receive_body(body, "replay", app.limits.max_upload).await?;
    // A deadline applies to the time of arrival, however long the queue is.
    let (now, query) = (app.store.now(), query?);
    let published_sizes = app.store.largest_published_sizes().await?;
    let worker = app.pool.acquire(client).await?;
    let shared = app.clone();
    let mut upload = worker.run(move || shared.verifier.read(&posted, &published_sizes)).await??;
    upload.check_content(app.store.published_size(&upload.info.board.id).await?)?;
    let poster = poster(&upload, &query.name)?;

    // A file that differs from the stored one may claim another result, so it is still verified.
    let earlier = check_for_copy(&mut *app.store.pool.acquire().await?, &poster, &upload).await?;
    if let Some(stored) = earlier
        && app.store.replay(&stored.id).await?.as_ref() == Some(&upload.file)
    {
        drop(worker);
        return Ok((StatusCode::OK, Json(app.store.receipt(stored).await?)));
    }
    let setup = upload.replay.setup();
    if let Some(challenge) = setup.daily {
        daily::check(&app, challenge, &upload.info.board.id, now).await?;
    }
    upload.info.terms.check(setup, now)?;
    poster.check_name(&mut *app.store.pool.acquire().await?).await?;
    if upload.info.custom && app.store.board(&upload.info.board.id).await?.is_none() {
        app.new_boards.check(client, 1, Instant::now())?;
    }

    let shared = app.clone();
    let run = worker.run(move || shared.verifier.verify(upload)).await??;
    drop(worker);
    // A separate task finishes the transaction even if the client disconnects.
    let shared = app.clone();
    let submission = Submission { poster, client, run };
    let save = async move { shared.store.save(&submission, &shared.new_boards).await };
    let stored = tokio::spawn(save).await??;
    let status = if stored.is_new { StatusCode::CREATED } else { StatusCode::OK };
    Ok((status, Json(app.store.receipt(stored).await?)))
}

/// A signed run is credited to the name that its player signed, whoever posts it.
fn poster(upload: &Upload, typed_name: &str) -> ApiResult<Poster> {
    let key = upload.replay.setup().player;
    if key.is_some() && upload.signed_name.is_none() {
        return Err(ApiError::invalid(
            "the run belongs to a player's key, but has no signature; send it with \
             `eaglekeep submit` from that player's computer, or record it with --name",
        ));
    }
    let name = upload.signed_name.as_deref().unwrap_or(typed_name).parse::<Name>();
    Ok(Poster { name: name.map_err(|error| ApiError::new(StatusCode::BAD_REQUEST, error))?, key })
}
