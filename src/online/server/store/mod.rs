//! The boards and their runs, in SQLite or PostgreSQL. This file reads them.

mod database;
mod writing;

use std::str::FromStr;

use sqlx::any::AnyRow;
use sqlx::{AnyPool, Row, query, query_as, query_scalar};
use tokio::sync::Mutex;

pub(crate) use self::database::Database;
pub(crate) use self::writing::Removal;
use super::ServerError;
use crate::online::{BoardStatus, BoardSummary, Name, ScoreRow};

#[derive(Clone, Copy, Debug)]
pub(super) struct Page {
    pub limit: u32,
    pub offset: u32,
}

pub(super) struct Store {
    pool: AnyPool,
    /// Writers queue here rather than in the database, so that they leave readers the connections.
    pen: Mutex<()>,
}

impl Store {
    pub async fn open(database: &Database) -> Result<Self, ServerError> {
        Ok(Self { pool: database.connect().await?, pen: Mutex::new(()) })
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }

    pub async fn ping(&self) -> sqlx::Result<()> {
        query("SELECT latest FROM turns").fetch_one(&self.pool).await.map(drop)
    }

    /// The server's own boards and then the custom ones, each with the fullest first.
    pub async fn boards(&self, page: Page) -> sqlx::Result<Vec<BoardSummary>> {
        let sql = "SELECT id, mode, difficulty, title, custom, entries FROM boards
                   ORDER BY custom, entries DESC, title, id LIMIT $1 OFFSET $2";
        let boards = query(sql).bind(i64::from(page.limit)).bind(i64::from(page.offset));
        boards.fetch_all(&self.pool).await?.iter().map(summary).collect()
    }

    pub async fn board_count(&self) -> sqlx::Result<u64> {
        let count = query_scalar("SELECT count(*) FROM boards").fetch_one(&self.pool).await;
        count.map(i64::unsigned_abs)
    }

    pub async fn board(&self, id: &str) -> sqlx::Result<Option<BoardSummary>> {
        let sql = "SELECT id, mode, difficulty, title, custom, entries FROM boards WHERE id = $1";
        query(sql).bind(id).fetch_optional(&self.pool).await?.as_ref().map(summary).transpose()
    }

    pub async fn scores(&self, board: &str, page: Page) -> sqlx::Result<Vec<ScoreRow>> {
        let sql = "SELECT id, name, score, kills, ticks FROM runs WHERE board = $1 AND listed = 1
                   ORDER BY standing, turn LIMIT $2 OFFSET $3";
        let rows = query(sql).bind(board).bind(i64::from(page.limit)).bind(i64::from(page.offset));
        let rows = rows.fetch_all(&self.pool).await?;
        let read = |(row, rank): (&AnyRow, u64)| {
            Ok(ScoreRow {
                rank,
                name: Name::stored(row.try_get("name")?),
                score: number(row, "score")?,
                kills: number(row, "kills")?,
                ticks: number(row, "ticks")?,
                replay: row.try_get("id")?,
            })
        };
        rows.iter().zip(u64::from(page.offset) + 1..).map(read).collect()
    }

    /// A survival board's title and wave file.
    pub async fn waves(&self, board: &str) -> sqlx::Result<Option<(String, String)>> {
        let sql = "SELECT title, waves FROM boards WHERE id = $1 AND waves IS NOT NULL";
        query_as(sql).bind(board).fetch_optional(&self.pool).await
    }

    pub async fn replay(&self, id: &str) -> sqlx::Result<Option<Vec<u8>>> {
        let sql = "SELECT file FROM replays WHERE run = $1";
        query_scalar(sql).bind(id).fetch_optional(&self.pool).await
    }
}

fn summary(row: &AnyRow) -> sqlx::Result<BoardSummary> {
    Ok(BoardSummary {
        id: row.try_get("id")?,
        mode: parsed(row, "mode")?,
        difficulty: parsed(row, "difficulty")?,
        title: row.try_get("title")?,
        custom: number::<u8>(row, "custom")? == 1,
        entries: number(row, "entries")?,
        status: BoardStatus::Open,
        play_id: row.try_get("id")?,
    })
}

fn parsed<T: FromStr>(row: &AnyRow, column: &str) -> sqlx::Result<T> {
    row.try_get::<String, _>(column)?.parse().map_err(|_| unreadable(column))
}

fn number<T: TryFrom<i64>>(row: &AnyRow, column: &str) -> sqlx::Result<T> {
    row.try_get::<i64, _>(column)?.try_into().map_err(|_| unreadable(column))
}

fn unreadable(column: &str) -> sqlx::Error {
    sqlx::Error::Decode(format!("a stored {column} is not one that this server knows").into())
}
