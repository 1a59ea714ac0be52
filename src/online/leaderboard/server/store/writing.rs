//! Saves and removes runs, and tests that writing works. Each save or removal is one transaction,
//! so a crash leaves all of it or none.

use std::collections::BTreeSet;
use std::io;
use std::net::IpAddr;
use std::sync::atomic::Ordering;
use std::time::Instant;

use sqlx::{Any, AnyConnection, Transaction, query, query_as, query_scalar};

use super::copies::check_for_copy;
use super::{Store, StoredRun, best_run, player_key, unix_seconds};
use crate::online::leaderboard::Name;
use crate::online::leaderboard::server::catalog::BoardInfo;
use crate::online::leaderboard::server::error::ApiResult;
use crate::online::leaderboard::server::rate_limit::NewBoardLimit;
use crate::online::leaderboard::server::verifier::VerifiedRun;

/// More than the pages of tables and indexes that one run changes.
const ROW_BYTES: usize = 128 << 10;

/// Which runs to remove.
#[derive(Clone, Debug)]
pub(crate) enum Removal {
    Replay(String),
    Name(Name),
    Board(String),
}

/// A verified run, and who posted it.
pub(in crate::online::leaderboard::server) struct Submission {
    pub name: Name,
    pub client: IpAddr,
    pub run: VerifiedRun,
}

impl Store {
    pub async fn save(&self, post: &Submission, limit: &NewBoardLimit) -> ApiResult<StoredRun> {
        let _guard = self.write_lock.lock().await;
        let result = self.write_run(post, limit).await;
        if result.as_ref().is_err_and(|error| error.status.is_server_error()) {
            self.failed_write_bytes.fetch_max(post.run.upload.file.len(), Ordering::Relaxed);
        }
        result
    }

    async fn write_run(&self, post: &Submission, limit: &NewBoardLimit) -> ApiResult<StoredRun> {
        let Submission { name, client, run } = post;
        let (mut tx, turn) = self.begin_write().await?;
        // Another request or server may have stored it while it was being verified.
        if let Some(stored) = check_for_copy(&mut tx, name, &run.upload).await? {
            return Ok(stored);
        }
        let info = &run.upload.info;
        let found = find_board(&mut tx, info).await?;
        // Only custom boards are limited, so the server's own boards can always be created.
        let is_limited = found.is_none() && info.custom;
        if is_limited {
            let count = query_scalar("SELECT count(*) FROM boards WHERE custom = 1");
            limit.check_total(count.fetch_one(&mut *tx).await?)?;
            limit.check(*client, Instant::now())?;
        }
        let board = match found {
            Some(board) => board,
            None => create_board(&mut tx, info).await?,
        };
        let name = listed_spelling(&mut tx, &board, name).await?;
        let id = run.upload.id.clone();
        let stored = StoredRun { id, board, name, score: run.report.score, is_new: true };
        insert(&mut tx, &stored, run, turn).await?;
        relist(&mut tx, &stored.board, &stored.name).await?;
        tx.commit().await?;
        if is_limited {
            limit.record(*client, Instant::now());
        }
        Ok(stored)
    }

    /// Returns how many runs were removed. A name's next best run is listed instead of a removed
    /// one, and an empty board is deleted.
    pub async fn remove(&self, removal: &Removal) -> sqlx::Result<u64> {
        let delete = match removal {
            Removal::Replay(id) => {
                query_as("DELETE FROM runs WHERE id = $1 RETURNING board, name").bind(id)
            }
            Removal::Name(name) => {
                query_as("DELETE FROM runs WHERE player = $1 RETURNING board, name")
                    .bind(player_key(name.as_str()))
            }
            Removal::Board(id) => {
                query_as("DELETE FROM runs WHERE board = $1 RETURNING board, name").bind(id)
            }
        };
        let (mut tx, _) = self.begin_write().await?;
        let removed: Vec<(String, String)> = delete.fetch_all(&mut *tx).await?;
        if let (Removal::Replay(_), [(board, name)]) = (removal, &removed[..]) {
            relist(&mut tx, board, name).await?;
        }
        for board in removed.iter().map(|(board, _)| board).collect::<BTreeSet<_>>() {
            let recount = "UPDATE boards SET entries =
                           (SELECT count(*) FROM runs WHERE board = $1 AND listed = 1) WHERE id = $1";
            query(recount).bind(board).execute(&mut *tx).await?;
        }
        query("DELETE FROM boards WHERE entries = 0").execute(&mut *tx).await?;
        tx.commit().await?;
        Ok(removed.len() as u64)
    }

    pub async fn ping(&self) -> sqlx::Result<()> {
        query("SELECT latest FROM turns").fetch_one(&self.pool).await.map(drop)
    }

    /// Commits a small write. A small write may fit on a disk where a run does not, so after a run
    /// has failed, the write is as large as that run until one succeeds.
    pub async fn test_writing(&self) -> sqlx::Result<()> {
        let _guard = self.write_lock.lock().await;
        let failed_bytes = self.failed_write_bytes.load(Ordering::Relaxed);
        if failed_bytes > 0 {
            // Random bytes, because PostgreSQL compresses what it can.
            let mut bytes = vec![0; failed_bytes + ROW_BYTES];
            getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
            let insert = query("INSERT INTO write_tests (bytes) VALUES ($1)");
            insert.bind(bytes).execute(&self.pool).await?;
        }
        let (mut tx, _) = self.begin_write().await?;
        query("DELETE FROM write_tests").execute(&mut *tx).await?;
        tx.commit().await?;
        self.failed_write_bytes.store(0, Ordering::Relaxed);
        Ok(())
    }

    /// Begins a transaction that blocks every other writer, on any server. Also returns its turn
    /// number, which orders the runs by arrival.
    pub(super) async fn begin_write(&self) -> sqlx::Result<(Transaction<'static, Any>, i64)> {
        let mut tx = self.pool.begin().await?;
        query("UPDATE turns SET latest = latest + 1").execute(&mut *tx).await?;
        let turn = query_scalar("SELECT latest FROM turns").fetch_one(&mut *tx).await?;
        Ok((tx, turn))
    }
}

/// A 0.1.0 server may have created several boards that play the same. This prefers the one that
/// 0.1.0 would have used, then the one with the current id, then the one with the lowest id.
async fn find_board(db: &mut AnyConnection, info: &BoardInfo) -> sqlx::Result<Option<String>> {
    let sql = "SELECT id FROM boards WHERE id = $1 OR id = $2 OR play_id = $2
               ORDER BY id = $1 DESC, id = $2 DESC, id LIMIT 1";
    query_scalar(sql).bind(&info.id_in_0_1_0).bind(&info.board.id).fetch_optional(db).await
}

async fn create_board(db: &mut AnyConnection, info: &BoardInfo) -> sqlx::Result<String> {
    let sql =
        "INSERT INTO boards (id, play_id, id_in_0_1_0, mode, difficulty, rules, title, custom,
                                   earlier, catalog, entries, waves, created)
               VALUES ($1, $1, $2, $3, $4, $5, $6, $7, $8, $9, 0, NULLIF($10, ''), $11)";
    let insert = query(sql)
        .bind(&info.board.id)
        .bind(&info.id_in_0_1_0)
        .bind(info.board.mode.to_string())
        .bind(info.board.difficulty.to_string())
        .bind(i64::from(info.rules_version))
        .bind(&info.board.title)
        .bind(i64::from(info.custom))
        .bind(i64::from(info.is_earlier))
        .bind(&info.catalog_id)
        .bind(info.waves.as_deref().unwrap_or_default())
        .bind(unix_seconds() as i64);
    insert.execute(db).await?;
    Ok(info.board.id.clone())
}

/// A player keeps the spelling that they first used on a board, so they have one row there.
async fn listed_spelling(db: &mut AnyConnection, board: &str, name: &Name) -> sqlx::Result<String> {
    let sql = "SELECT name FROM runs WHERE player = $1 AND board = $2
               ORDER BY name = $3 DESC, turn LIMIT 1";
    let first = query_scalar(sql).bind(player_key(name.as_str())).bind(board);
    let first = first.bind(name.as_str()).fetch_optional(db).await?;
    Ok(first.unwrap_or_else(|| name.to_string()))
}

async fn insert(
    db: &mut AnyConnection,
    StoredRun { id, board, name, score, .. }: &StoredRun,
    VerifiedRun { upload, standing, report }: &VerifiedRun,
    turn: i64,
) -> sqlx::Result<()> {
    let count_new_name = "UPDATE boards SET entries = entries + 1
                   WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM runs WHERE name = $2 AND board = $1)";
    query(count_new_name).bind(board).bind(name).execute(&mut *db).await?;
    let sql =
        "INSERT INTO runs (id, board, name, player, seed, inputs_id, midway_checkpoint, score,
                                 kills, ticks, standing, turn, points, listed)
               VALUES ($1, $2, $3, $4, $5, $6, NULLIF($7, ''), $8, $9, $10, $11, $12,
                       NULLIF($13, -1), 0)";
    let row = query(sql)
        .bind(id)
        .bind(board)
        .bind(name)
        .bind(player_key(name))
        .bind(&upload.identity.seed)
        .bind(&upload.identity.inputs_id)
        .bind(upload.identity.midway_checkpoint.as_deref().unwrap_or_default())
        .bind(i64::from(*score))
        .bind(i64::from(report.kills))
        .bind(i64::from(report.ticks))
        .bind(standing.number())
        .bind(turn)
        .bind(report.points.map_or(-1, i64::from));
    row.execute(&mut *db).await?;
    let file = query("INSERT INTO replays (run, file) VALUES ($1, $2)");
    file.bind(id).bind(&upload.file).execute(db).await.map(drop)
}

/// Lists a name's best run on a board, and no other.
async fn relist(db: &mut AnyConnection, board: &str, name: &str) -> sqlx::Result<()> {
    if let Some((_, turn)) = best_run(db, board, name).await? {
        let sql = "UPDATE runs SET listed = 1 - listed
                   WHERE name = $1 AND board = $2 AND (listed = 1) <> (turn = $3)";
        query(sql).bind(name).bind(board).bind(turn).execute(db).await?;
    }
    Ok(())
}
