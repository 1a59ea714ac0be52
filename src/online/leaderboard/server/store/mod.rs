//! Stores the boards and their runs in SQLite or PostgreSQL. This file has the read queries.

mod copies;
mod database;
mod upgrade;
mod writing;

use std::str::FromStr;
use std::sync::atomic::AtomicUsize;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AnyPool, Result, Row, query, query_as, query_scalar};
use tokio::sync::Mutex;

use super::ServerError;
use crate::online::leaderboard::{BoardStatus, BoardSummary, Name, ScoreRow, SubmitReceipt};
pub(super) use copies::check_for_copy;
pub(crate) use database::Database;
pub(crate) use writing::Removal;
pub(super) use writing::Submission;

#[derive(Clone, Copy, Debug)]
pub(super) struct RowRange {
    pub limit: u32,
    pub offset: u32,
}

pub(super) struct StoredRun {
    pub id: String,
    board: String,
    name: String,
    score: u32,
    pub is_new: bool,
}

pub(super) struct Store {
    pub pool: AnyPool,
    /// Writers wait on this lock and not in the database, so that readers still get connections.
    write_lock: Mutex<()>,
    /// The size of the largest replay that could not be stored since the last good health check.
    failed_write_bytes: AtomicUsize,
}

impl Store {
    pub async fn open(database: &Database) -> Result<Self, ServerError> {
        let pool = database.connect().await?;
        let store = Self { pool, write_lock: Mutex::default(), failed_write_bytes: 0.into() };
        store.fill_in_players().await.map_err(|error| database.error(error))?;
        store.fill_in_identities().await.map_err(|error| database.error(error))?;
        Ok(store)
    }

    /// Lists the server's own boards before custom ones, each group with the most entries first.
    /// Boards of an earlier version follow in the same order.
    pub async fn boards(&self, page: RowRange) -> Result<Vec<BoardSummary>> {
        let sql = "SELECT id, mode, difficulty, title, custom, entries, earlier,
                   COALESCE(play_id, id) AS play_id FROM boards
                   ORDER BY earlier, custom, entries DESC, title, id LIMIT $1 OFFSET $2";
        let boards = query(sql).bind(i64::from(page.limit)).bind(i64::from(page.offset));
        boards.fetch_all(&self.pool).await?.iter().map(summary).collect()
    }

    pub async fn board_count(&self) -> Result<u64> {
        let count = query_scalar("SELECT count(*) FROM boards").fetch_one(&self.pool).await;
        count.map(i64::unsigned_abs)
    }

    /// Finds a board by its id or, if there is none, by another id that a game may use for it.
    pub async fn board(&self, id: &str) -> Result<Option<BoardSummary>> {
        let sql = "SELECT id, mode, difficulty, title, custom, entries, earlier,
                   COALESCE(play_id, id) AS play_id FROM boards
                   WHERE id = $1 OR play_id = $1 OR id_in_0_1_0 = $1
                   ORDER BY id = $1 DESC, id LIMIT 1";
        query(sql).bind(id).fetch_optional(&self.pool).await?.as_ref().map(summary).transpose()
    }

    pub async fn scores(&self, board: &str, page: RowRange) -> Result<Vec<ScoreRow>> {
        let sql = "SELECT id, name, score, kills, ticks FROM runs WHERE board = $1 AND listed = 1
                   ORDER BY standing, turn LIMIT $2 OFFSET $3";
        let rows = query(sql).bind(board).bind(i64::from(page.limit)).bind(i64::from(page.offset));
        let rows = rows.fetch_all(&self.pool).await?;
        let mut scores = Vec::new();
        for (row, rank) in rows.iter().zip(u64::from(page.offset) + 1..) {
            let (name, replay) = (Name::stored(row.try_get("name")?), row.try_get("id")?);
            let [score, kills, ticks] = ["score", "kills", "ticks"].map(|name| number(row, name));
            scores.push(ScoreRow {
                rank,
                name,
                score: score?,
                kills: kills?,
                ticks: ticks?,
                replay,
            });
        }
        Ok(scores)
    }

    /// The time to count grows with the rank, so this runs outside the write transaction.
    pub async fn receipt(&self, run: StoredRun) -> Result<SubmitReceipt> {
        let mut db = self.pool.acquire().await?;
        let (standing, turn) = best_run(&mut db, &run.board, &run.name).await?.unwrap_or_default();
        let sql = "SELECT count(*) FROM runs
                   WHERE board = $1 AND listed = 1 AND (standing, turn) < ($2, $3)";
        let ahead = query_scalar(sql).bind(&run.board).bind(standing).bind(turn);
        let ahead: i64 = ahead.fetch_one(&mut *db).await?;
        let rank = ahead.unsigned_abs() + 1;
        Ok(SubmitReceipt { board: run.board, rank, score: run.score, replay: run.id })
    }

    /// A survival board's title and wave file.
    pub async fn waves(&self, board: &str) -> Result<Option<(String, String)>> {
        let sql = "SELECT title, waves FROM boards WHERE id = $1 AND waves IS NOT NULL";
        query_as(sql).bind(board).fetch_optional(&self.pool).await
    }

    pub async fn replay(&self, id: &str) -> Result<Option<Vec<u8>>> {
        let sql = "SELECT file FROM replays WHERE run = $1";
        query_scalar(sql).bind(id).fetch_optional(&self.pool).await
    }
}

/// The standing and turn of a name's best run on a board.
async fn best_run(db: &mut AnyConnection, board: &str, name: &str) -> Result<Option<(i64, i64)>> {
    let sql = "SELECT standing, turn FROM runs WHERE name = $1 AND board = $2
               ORDER BY standing, turn LIMIT 1";
    query_as(sql).bind(name).bind(board).fetch_optional(db).await
}

fn summary(row: &AnyRow) -> Result<BoardSummary> {
    let is_earlier = number::<u8>(row, "earlier")? == 1;
    Ok(BoardSummary {
        id: row.try_get("id")?,
        mode: parsed(row, "mode")?,
        difficulty: parsed(row, "difficulty")?,
        title: row.try_get("title")?,
        custom: number::<u8>(row, "custom")? == 1,
        entries: number(row, "entries")?,
        status: if is_earlier { BoardStatus::EarlierVersion } else { BoardStatus::Open },
        play_id: Some(row.try_get("play_id")?),
    })
}

fn parsed<T: FromStr>(row: &AnyRow, column: &str) -> Result<T> {
    row.try_get::<String, _>(column)?.parse().map_err(|_| unreadable(column))
}

fn number<T: TryFrom<i64>>(row: &AnyRow, column: &str) -> Result<T> {
    row.try_get::<i64, _>(column)?.try_into().map_err(|_| unreadable(column))
}

fn unreadable(column: &str) -> sqlx::Error {
    sqlx::Error::Decode(format!("a stored {column} is not one that this server knows").into())
}
