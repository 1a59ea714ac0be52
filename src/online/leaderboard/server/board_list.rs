//! The boards that visitors see: the stored ones, and then the server's own that have no runs yet.

use std::sync::Arc;

use super::catalog::BoardInfo;
use super::error::{ApiError, ApiResult};
use super::store::{RowRange, find_stored_board};
use super::{AppState, daily};
use crate::online::leaderboard::BoardSummary;

pub(super) async fn list_boards(
    app: &Arc<AppState>,
    page: RowRange,
) -> ApiResult<Vec<BoardSummary>> {
    let mut boards = app.store.boards(page).await?;
    let room = page.limit as usize - boards.len();
    if room > 0 {
        let skipped = u64::from(page.offset).saturating_sub(app.store.board_count().await?);
        boards.extend(unstored_boards(app).await?.into_iter().skip(skipped as usize).take(room));
    }
    Ok(boards)
}

pub(super) async fn board_count(app: &Arc<AppState>) -> ApiResult<u64> {
    Ok(app.store.board_count().await? + unstored_boards(app).await?.len() as u64)
}

async fn unstored_boards(app: &Arc<AppState>) -> ApiResult<Vec<BoardSummary>> {
    let (now, mut boards) = (app.store.now(), Vec::new());
    let dailies = daily::boards(app, now.date()).await?;
    let mut db = app.store.pool.acquire().await?;
    for info in app.verifier.catalog.own_boards.iter().chain(&*dailies) {
        if find_stored_board(&mut db, info).await?.is_none() {
            boards.push(info.empty_summary(now));
        }
    }
    Ok(boards)
}

pub(super) async fn todays_boards(app: &Arc<AppState>) -> ApiResult<Vec<BoardSummary>> {
    let (now, mut boards) = (app.store.now(), Vec::new());
    for info in daily::boards(app, now.date()).await?.iter() {
        boards.push(
            app.store.board(&info.board.id).await?.unwrap_or_else(|| info.empty_summary(now)),
        );
    }
    Ok(boards)
}

pub(super) async fn find_board(app: &Arc<AppState>, id: &str) -> ApiResult<BoardSummary> {
    if let Some(board) = app.store.board(id).await? {
        return Ok(board);
    }
    let own = find_own_board(app, id).await?.ok_or_else(|| ApiError::not_found("board"))?;
    Ok(own.empty_summary(app.store.now()))
}

pub(super) async fn find_waves(
    app: &Arc<AppState>,
    board: &BoardSummary,
) -> ApiResult<Option<String>> {
    if !board.mode.info().has_waves {
        return Ok(None);
    }
    match app.store.waves(&board.id).await? {
        Some(waves) => Ok(Some(waves)),
        None => Ok(find_own_board(app, &board.id).await?.and_then(|info| info.waves)),
    }
}

async fn find_own_board(app: &Arc<AppState>, id: &str) -> ApiResult<Option<BoardInfo>> {
    let dailies = daily::boards(app, app.store.now().date()).await?;
    let mut own = app.verifier.catalog.own_boards.iter().chain(&*dailies);
    Ok(own.find(|info| info.board.id == id).cloned())
}
