//! Handles `POST /api/packs`. The cheapest checks come first.

use std::net::IpAddr;

use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};

use super::error::{ApiError, ApiResult};
use super::publication::Publication;
use super::request_body::{discard_body, receive_body};
use super::routes::{QueryResult, SharedState};
use super::store::StoredPack;
use super::web::Site;
use crate::online::leaderboard::PublishReceipt;
use crate::online::leaderboard::api::PublishQuery;

pub(super) async fn publish(
    State(app): SharedState,
    Extension(client): Extension<IpAddr>,
    site: Site,
    query: QueryResult<PublishQuery>,
    body: Body,
) -> ApiResult<(StatusCode, Json<PublishReceipt>)> {
    if app.limits.no_publishing {
        discard_body(body);
        return Err(ApiError::new(
            StatusCode::FORBIDDEN,
            "publishing is switched off on this server",
        ));
    }
    let file = receive_body(body, "file", app.limits.max_pack).await?;
    let bad_query = |_| {
        ApiError::new(
            StatusCode::BAD_REQUEST,
            "give name, key and signature once each, and the last two in hexadecimal",
        )
    };
    let PublishQuery { name, key, signature } = query.map_err(bad_query)?.0;
    let name = name.unwrap_or_default();
    if let Some(key) = key
        && !signature.is_some_and(|it| key.has_signed(&PublishQuery::message(&name, &file), it))
    {
        return Err(ApiError::invalid("the signature does not match the key and the file"));
    }

    let worker = app.pool.acquire(client).await?;
    let shared = app.clone();
    let check =
        move || Publication::check(&shared.verifier.catalog, &name, file, key, shared.store.now());
    let pack = worker.run(check).await?.map_err(ApiError::invalid)?;
    drop(worker);

    // A separate task finishes the transaction even if the client disconnects.
    let id = pack.id.clone();
    let save = async move { app.store.publish(&pack, client, &app.limits, &app.new_boards).await };
    let StoredPack { boards, version, is_new } = tokio::spawn(save).await??;
    let (board, url) = (boards[0].clone(), format!("{}/boards/{}", site.address, boards[0]));
    let status = if is_new { StatusCode::CREATED } else { StatusCode::OK };
    Ok((status, Json(PublishReceipt { board, url, boards, pack: id, version })))
}
