//! Saves runs, and tests that writing works. Each save is one transaction, so a crash leaves all of
//! it or none.

use std::io;
use std::net::IpAddr;
use std::sync::atomic::Ordering;
use std::time::Instant;

use sqlx::{Any, AnyConnection, Transaction, query, query_scalar};

use super::boards::{check_room_for_boards, create_board, find_stored_board};
use super::copies::check_for_copy;
use super::rank_blocks::relist;
use super::{Poster, Store, StoredRun, normalised_name};
use crate::online::leaderboard::server::error::ApiResult;
use crate::online::leaderboard::server::rate_limit::NewBoardLimit;
use crate::online::leaderboard::server::verifier::VerifiedRun;

/// More than the pages of tables and indexes that one run changes.
const ROW_BYTES: usize = 128 << 10;

/// A verified run, and who posted it.
pub(in crate::online::leaderboard::server) struct Submission {
    pub poster: Poster,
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
        let Submission { poster, client, run } = post;
        let (mut tx, turn) = self.begin_write().await?;
        // Another request or server may have stored it while it was being verified.
        if let Some(stored) = check_for_copy(&mut tx, poster, &run.upload).await? {
            return Ok(stored);
        }
        let info = &run.upload.info;
        let found = find_stored_board(&mut tx, info).await?;
        let client_id = self.secret.client_id(*client);
        // Only custom boards are limited, so the server's own boards can always be created.
        let is_limited = found.is_none() && info.custom;
        if is_limited {
            check_room_for_boards(&mut tx, limit, &client_id, 1).await?;
            limit.check(*client, 1, Instant::now())?;
        }
        if found.is_none() {
            create_board(&mut tx, info, &client_id, self.now()).await?;
        }
        let board = found.unwrap_or_else(|| info.board.id.clone());
        let name = poster.claim_name(&mut tx, &board).await?;
        let (id, owner) = (run.upload.id.clone(), poster.owner());
        let stored = StoredRun { id, board, name, owner, score: run.report.score, is_new: true };
        insert(&mut tx, &stored, run, turn).await?;
        relist(&mut tx, &stored.board, &stored.name, &stored.owner).await?;
        tx.commit().await?;
        limit.record(*client, is_limited.into(), Instant::now());
        Ok(stored)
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

async fn insert(
    db: &mut AnyConnection,
    StoredRun { id, board, name, owner, score, .. }: &StoredRun,
    VerifiedRun { upload, standing, report }: &VerifiedRun,
    turn: i64,
) -> sqlx::Result<()> {
    let sql =
        "INSERT INTO runs (id, board, name, player, seed, inputs_id, midway_checkpoint, score,
                                 kills, ticks, standing, turn, points, owner, listed)
               VALUES ($1, $2, $3, $4, $5, $6, NULLIF($7, ''), $8, $9, $10, $11, $12,
                       NULLIF($13, -1), $14, 0)";
    let row = query(sql)
        .bind(id)
        .bind(board)
        .bind(name)
        .bind(normalised_name(name))
        .bind(&upload.identity.seed)
        .bind(&upload.identity.inputs_id)
        .bind(upload.identity.midway_checkpoint.as_deref().unwrap_or_default())
        .bind(i64::from(*score))
        .bind(i64::from(report.kills))
        .bind(i64::from(report.ticks))
        .bind(standing.number())
        .bind(turn)
        .bind(report.points.map_or(-1, i64::from))
        .bind(owner);
    row.execute(&mut *db).await?;
    let file = query("INSERT INTO replays (run, file) VALUES ($1, $2)");
    file.bind(id).bind(&upload.file).execute(db).await.map(drop)
}
