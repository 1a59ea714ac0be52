//! Daily challenges. Only the server's clock decides which day it is.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;

use super::AppState;
use super::catalog::BoardInfo;
use super::error::{ApiError, ApiResult};
use super::routes::{QueryResult, SharedState};
use crate::base::{Daily, DailySource, Date, Setup, UnixTime};
use crate::online::leaderboard::DailyChallenge;
use crate::replay::Run;

const MAX_CACHED_DAYS: usize = 32;

/// The boards of the latest days that were asked for, because their ids take a while to compute.
#[derive(Default)]
pub(super) struct DailyCache(Mutex<BTreeMap<Date, Arc<[BoardInfo]>>>);

/// A day's boards. A mode whose tables have no twists has none.
pub(super) async fn boards(app: &Arc<AppState>, date: Date) -> ApiResult<Arc<[BoardInfo]>> {
    let cache = || app.dailies.0.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(boards) = cache().get(&date) {
        return Ok(boards.clone());
    }
    let shared = app.clone();
    let boards = tokio::task::spawn_blocking(move || compute_boards(&shared, date)).await?;
    let mut cache = cache();
    cache.insert(date, boards.clone());
    if cache.len() > MAX_CACHED_DAYS {
        cache.pop_first();
    }
    Ok(boards)
}

fn compute_boards(app: &AppState, date: Date) -> Arc<[BoardInfo]> {
    let (catalog, daily) =
        (&app.verifier.catalog, Some(Daily { date, source: DailySource::Server }));
    let mut boards = Vec::new();
    for mode in Daily::MODES {
        let setup =
            Setup { seed: app.store.secret.daily_seed(mode, date), daily, ..Setup::default() };
        if let Ok(run) = Run::start(catalog.current(mode), setup) {
            boards.push(catalog.board_info(&run.content, &run.setup));
        }
    }
    boards.into()
}

/// Fails unless the run is on the board of one of this server's challenges.
pub(super) async fn check(
    app: &Arc<AppState>,
    daily: Daily,
    board: &str,
    now: UnixTime,
) -> ApiResult<()> {
    // This comes first, so that the answer never tells whether a guess at a future seed is right.
    if daily.date > now.date() {
        return Err(ApiError::invalid(not_begun(daily.date, now)));
    }
    if !boards(app, daily.date).await?.iter().any(|info| info.board.id == board) {
        return Err(ApiError::invalid(format!(
            "this is not this server's daily challenge for {}; its seed or its content differs",
            daily.date
        )));
    }
    Ok(())
}

#[derive(Deserialize)]
pub(super) struct DateQuery {
    date: Option<Date>,
}

pub(super) async fn challenges(
    State(app): SharedState,
    query: QueryResult<DateQuery>,
) -> ApiResult<Json<Vec<DailyChallenge>>> {
    let bad_date = |_| ApiError::new(StatusCode::BAD_REQUEST, "give one date, like 2030-12-31");
    let now = app.store.now();
    let date = query.map_err(bad_date)?.date.unwrap_or(now.date());
    if date > now.date() {
        return Err(ApiError::new(StatusCode::NOT_FOUND, not_begun(date, now)));
    }
    let seconds_left = (UnixTime::end_of(date).0 - now.0).try_into().unwrap_or(0);
    let mut challenges = Vec::new();
    for BoardInfo { board, .. } in boards(&app, date).await?.iter() {
        let (mode, seed) = (board.mode, app.store.secret.daily_seed(board.mode, date));
        challenges.push(DailyChallenge { mode, board: board.id.clone(), seed, date, seconds_left });
    }
    Ok(Json(challenges))
}

fn not_begun(date: Date, now: UnixTime) -> String {
    format!("the daily challenge for {date} has not begun; on this server it is {}", now.date())
}
