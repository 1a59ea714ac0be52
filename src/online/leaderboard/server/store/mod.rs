//! Stores the boards and their runs in SQLite or PostgreSQL. This file reads runs.

mod boards;
mod copies;
mod database;
mod names;
mod packs;
mod players;
mod rank_blocks;
mod removal;
mod secret;
mod upgrade;
mod writing;

use std::str::FromStr;
use std::sync::atomic::AtomicUsize;

use sqlx::any::AnyRow;
use sqlx::{AnyPool, Result, Row, query, query_scalar};
use tokio::sync::Mutex;

use super::{Clock, ServerError};
use crate::base::{Ticks, UnixTime};
use crate::online::leaderboard::{Name, ScoreRow, SubmitReceipt};
pub(super) use boards::find_stored_board;
pub(super) use copies::check_for_copy;
pub(crate) use database::Database;
pub(super) use names::Poster;
pub(super) use packs::StoredPack;
pub(super) use players::{FoundPlayer, Player};
use rank_blocks::select_ranked_runs;
pub(crate) use removal::Removal;
use secret::Secret;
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
    owner: String,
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
    pub secret: Secret,
    clock: Clock,
    /// Writers wait on this lock and not in the database, so that readers still get connections.
    write_lock: Mutex<()>,
    /// The size of the largest replay that could not be stored since the last good health check.
    failed_write_bytes: AtomicUsize,
}

impl Store {
    pub async fn open(database: &Database, clock: Clock) -> Result<Self, ServerError> {
        let pool = database.connect().await?;
        let secret = Secret::read_or_create(&pool).await.map_err(|error| database.error(error))?;
        let (write_lock, failed_write_bytes) = Default::default();
        let store = Self { pool, secret, clock, write_lock, failed_write_bytes };
        store.fill_in_players().await.map_err(|error| database.error(error))?;
        store.fill_in_identities().await.map_err(|error| database.error(error))?;
        store.fill_in_rank_blocks().await.map_err(|error| database.error(error))?;
        Ok(store)
    }

    pub fn now(&self) -> UnixTime {
        (self.clock)()
    }

    pub async fn scores(&self, board: &str, page: RowRange) -> Result<Vec<ScoreRow>> {
        let ((standing, turn), offset) = self.find_offset(board, page.offset.into()).await?;
        let sql = "SELECT id, name, owner, score, kills, points, ticks FROM runs
                   WHERE board = $1 AND listed = 1 AND (standing, turn) >= ($2, $3)
                   ORDER BY standing, turn LIMIT $4 OFFSET $5";
        let rows = query(sql).bind(board).bind(standing).bind(turn);
        let rows = rows.bind(i64::from(page.limit)).bind(offset).fetch_all(&self.pool).await?;
        let mut scores = Vec::new();
        for (row, rank) in rows.iter().zip(u64::from(page.offset) + 1..) {
            scores.push(score_row(row, rank)?);
        }
        Ok(scores)
    }

    pub async fn receipt(&self, run: StoredRun) -> Result<SubmitReceipt> {
        let StoredRun { id, board, name, owner, score, .. } = run;
        // The player makes the database start from that player's runs, and not from the board's.
        let sql =
            select_ranked_runs!("player = $1 AND own.board = $2 AND name = $3 AND owner = $4");
        let listed = query(sql).bind(normalised_name(&name)).bind(&board).bind(&name).bind(owner);
        let rank = number(&listed.fetch_one(&self.pool).await?, "place")?;
        Ok(SubmitReceipt { board, rank, score, replay: id, name: Some(Name::stored(name)) })
    }

    pub async fn run(&self, id: &str) -> Result<Option<RunSummary>> {
        let sql =
            "SELECT id, board, name, owner, score, kills, points, ticks FROM runs WHERE id = $1";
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

/// The `player` column holds bytes, which both databases sort alike in every locale.
fn normalised_name(name: &str) -> Vec<u8> {
    Name::normalise(name).into_bytes()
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
        guest: row.try_get::<String, _>("owner")?.is_empty(),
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
