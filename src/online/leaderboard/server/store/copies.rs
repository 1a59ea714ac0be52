//! Finds out whether a run is already stored, or is a copy of another player's run.

use std::collections::BTreeSet;

use axum::http::StatusCode;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query, query_scalar};

use super::{Poster, StoredRun, normalised_name, number};
use crate::online::leaderboard::server::error::{ApiError, ApiResult};
use crate::online::leaderboard::server::verifier::Upload;

/// Fails if the upload is a copy of another player's run. Returns the stored run if this player
/// has sent it before. A signed run is never a copy, because it replays only with its own key.
pub(in crate::online::leaderboard::server) async fn check_for_copy(
    db: &mut AnyConnection,
    poster: &Poster,
    upload: &Upload,
) -> ApiResult<Option<StoredRun>> {
    if poster.key.is_some() {
        let same_run = query("SELECT id, board, name, owner, score FROM runs WHERE id = $1");
        let row = same_run.bind(&upload.id).fetch_optional(db).await?;
        return Ok(row.as_ref().map(stored_run).transpose()?);
    }
    let player = normalised_name(poster.name.as_str());
    let mut is_copy = false;

    let sql = "SELECT runs.id, board, name, owner, score, COALESCE(play_id, board) AS play_id
               FROM runs JOIN boards ON boards.id = board WHERE inputs_id = $1 OR runs.id = $2";
    let same_inputs = query(sql).bind(&upload.identity.inputs_id).bind(&upload.id);
    for row in same_inputs.fetch_all(&mut *db).await? {
        let stored = stored_run(&row)?;
        if normalised_name(&stored.name) != player || !stored.owner.is_empty() {
            is_copy = true;
        } else if row.try_get::<String, _>("play_id")? == upload.info.board.id {
            return Ok(Some(stored));
        }
    }

    // The upload's checkpoints are not verified yet, but a run with false ones is refused later.
    let checkpoints: BTreeSet<String> =
        upload.replay.checkpoints().iter().map(ToString::to_string).collect();
    let sql = "SELECT midway_checkpoint FROM runs
               WHERE seed = $1 AND midway_checkpoint IS NOT NULL AND player <> $2";
    let others = query_scalar(sql).bind(&upload.identity.seed).bind(&player);
    let others: Vec<String> = others.fetch_all(db).await?;

    if is_copy || others.iter().any(|midway| checkpoints.contains(midway)) {
        let reason = "this is a copy of another name's run, with its seed and its moves; \
                      play a run of your own";
        return Err(ApiError::new(StatusCode::CONFLICT, reason));
    }
    Ok(None)
}

fn stored_run(row: &AnyRow) -> sqlx::Result<StoredRun> {
    Ok(StoredRun {
        id: row.try_get("id")?,
        board: row.try_get("board")?,
        name: row.try_get("name")?,
        owner: row.try_get("owner")?,
        score: number(row, "score")?,
        is_new: false,
    })
}
