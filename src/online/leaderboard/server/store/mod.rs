//! Stores the boards and their runs in SQLite or PostgreSQL. This file has the read queries.

mod copies;
mod database;
mod players;
mod upgrade;
mod writing;

use std::str::FromStr;
use std::sync::atomic::AtomicUsize;
use std::time::SystemTime;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AnyPool, Result, Row, query, query_as, query_scalar};
use tokio::sync::Mutex;

use super::ServerError;
use crate::base::Ticks;
use crate::online::leaderboard::{BoardStatus, BoardSummary, Name, ScoreRow, SubmitReceipt};
pub(super) use copies::check_for_copy;
pub(crate) use database::Database;
pub(super) use players::{FoundPlayer, Player};
pub(crate) use writing::Removal;
pub(super) use writing::Submission;

/// A query for the rows that `summary` reads.
macro_rules! select_boards {
    ($conditions:literal) => {
        concat!(
            "SELECT id, mode, difficulty, title, custom, entries, earlier, created,
             COALESCE(play_id, id) AS play_id,
             (SELECT name FROM runs WHERE board = boards.id AND listed = 1
              ORDER BY standing, turn LIMIT 1) AS leader
             FROM boards ",
            $conditions
        )
    };
}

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

/// Any stored run, whether or not it is its player's best.
pub(super) struct RunSummary {
    pub id: String,
    pub board: String,
    pub name: Name,
    pub score: u32,
    pub kills: u32,
    pub ticks: Ticks,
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
        let sql =
            select_boards!("ORDER BY earlier, custom, entries DESC, title, id LIMIT $1 OFFSET $2");
        let boards = query(sql).bind(i64::from(page.limit)).bind(i64::from(page.offset));
        boards.fetch_all(&self.pool).await?.iter().map(summary).collect()
    }

    pub async fn board_count(&self) -> Result<u64> {
        let count = query_scalar("SELECT count(*) FROM boards").fetch_one(&self.pool).await;
        count.map(i64::unsigned_abs)
    }

    /// Finds a board by its id or, if there is none, by another id that a game may use for it.
    pub async fn board(&self, id: &str) -> Result<Option<BoardSummary>> {
        let sql = select_boards!(
            "WHERE id = $1 OR play_id = $1 OR id_in_0_1_0 = $1 ORDER BY id = $1 DESC, id LIMIT 1"
        );
        query(sql).bind(id).fetch_optional(&self.pool).await?.as_ref().map(summary).transpose()
    }

    pub async fn scores(&self, board: &str, page: RowRange) -> Result<Vec<ScoreRow>> {
        let sql = "SELECT id, name, score, kills, points, ticks FROM runs
                   WHERE board = $1 AND listed = 1
                   ORDER BY standing, turn LIMIT $2 OFFSET $3";
        let rows = query(sql).bind(board).bind(i64::from(page.limit)).bind(i64::from(page.offset));
        let rows = rows.fetch_all(&self.pool).await?;
        let mut scores = Vec::new();
        for (row, rank) in rows.iter().zip(u64::from(page.offset) + 1..) {
            scores.push(score_row(row, rank)?);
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
        Ok(SubmitReceipt {
            board: run.board,
            rank,
            score: run.score,
            replay: run.id,
            name: Some(Name::stored(run.name)),
        })
    }

    /// A survival board's wave file.
    pub async fn waves(&self, board: &str) -> Result<Option<String>> {
        let sql = "SELECT waves FROM boards WHERE id = $1 AND waves IS NOT NULL";
        query_scalar(sql).bind(board).fetch_optional(&self.pool).await
    }

    pub async fn run(&self, id: &str) -> Result<Option<RunSummary>> {
        let sql = "SELECT id, board, name, score, kills, points, ticks FROM runs WHERE id = $1";
        let Some(row) = query(sql).bind(id).fetch_optional(&self.pool).await? else {
            return Ok(None);
        };
        let ScoreRow { name, score, kills, ticks, replay, .. } = score_row(&row, 0)?;
        Ok(Some(RunSummary { id: replay, board: row.try_get("board")?, name, score, kills, ticks }))
    }

    pub async fn replay(&self, id: &str) -> Result<Option<Vec<u8>>> {
        let sql = "SELECT file FROM replays WHERE run = $1";
        query_scalar(sql).bind(id).fetch_optional(&self.pool).await
    }
}

pub(super) fn unix_seconds() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// The `player` column holds bytes, which both databases sort alike in every locale.
fn player_key(name: &str) -> Vec<u8> {
    Name::player_key(name).into_bytes()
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
        leader: row.try_get::<Option<String>, _>("leader")?.map(Name::stored),
        created: row.try_get::<Option<i64>, _>("created")?.map(i64::unsigned_abs),
        pack: None,
        author: None,
        version: None,
        daily: None,
        seed: None,
        closes: None,
    })
}

fn score_row(row: &AnyRow, rank: u64) -> Result<ScoreRow> {
    Ok(ScoreRow {
        rank,
        name: Name::stored(row.try_get("name")?),
        score: number(row, "score")?,
        kills: number(row, "kills")?,
        points: row.try_get::<Option<i64>, _>("points")?.and_then(|it| it.try_into().ok()),
        ticks: number(row, "ticks")?,
        replay: row.try_get("id")?,
        guest: true,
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
