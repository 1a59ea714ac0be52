//! Stores published wave files and packs, and the boards that they can be played on.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Instant;

use axum::http::StatusCode;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::Store;
use super::boards::{check_room_for_boards, create_board, find_stored_board};
use super::names::check_not_banned;
use crate::online::leaderboard::server::Limits;
use crate::online::leaderboard::server::error::{ApiError, ApiResult};
use crate::online::leaderboard::server::publication::{Publication, PublishedBoard};
use crate::online::leaderboard::server::rate_limit::NewBoardLimit;

/// The other boards of a pack open with their first run.
const MAX_BOARDS_OPENED_AT_ONCE: usize = 10;

pub(crate) struct StoredPack {
    /// The ids of its open boards. There is at least one.
    pub boards: Vec<String>,
    pub version: u32,
    pub is_new: bool,
}

impl Store {
    /// Stores a file and opens its boards, in one transaction.
    pub async fn publish(
        &self,
        pack: &Publication,
        client: IpAddr,
        limits: &Limits,
        board_limit: &NewBoardLimit,
    ) -> ApiResult<StoredPack> {
        let _guard = self.write_lock.lock().await;
        let (mut tx, _) = self.begin_write().await?;
        let client_id = self.secret.client_id(client);
        check_not_banned(&mut tx, &pack.publisher).await?;
        let stored = query_scalar("SELECT version FROM packs WHERE id = $1").bind(&pack.id);
        let stored_version: Option<i64> = stored.fetch_optional(&mut *tx).await?;
        let is_new = stored_version.is_none();
        let version = match stored_version {
            Some(version) => make_latest_version(&mut tx, pack).await?.unwrap_or(version),
            None => insert_pack(&mut tx, pack, &client_id).await?,
        };

        let max_new = match board_limit.per_day() {
            0 => MAX_BOARDS_OPENED_AT_ONCE,
            per_day => per_day.min(MAX_BOARDS_OPENED_AT_ONCE),
        };
        let (mut boards, mut new_boards) = (Vec::new(), Vec::new());
        for board in &pack.boards {
            if !claim_board(&mut tx, pack, board, is_new).await? || !board.opens_at_once {
                continue;
            }
            if let Some(id) = find_stored_board(&mut tx, &board.info).await? {
                boards.push(id);
            } else if boards.len() < max_new {
                boards.push(board.info.board.id.clone());
                new_boards.push(&board.info);
            }
        }
        if boards.is_empty() {
            let id = &pack.boards[0].info.board.id;
            let reason = format!("a file that plays the same is already published, on board {id}");
            return Err(ApiError::new(StatusCode::CONFLICT, reason));
        }
        if !new_boards.is_empty() {
            check_room_for_boards(&mut tx, board_limit, &client_id, new_boards.len()).await?;
            board_limit.check(client, new_boards.len(), Instant::now())?;
        }
        for info in &new_boards {
            create_board(&mut tx, info, &client_id, self.now()).await?;
        }
        if is_new {
            let sql =
                "DELETE FROM packs WHERE NOT EXISTS (SELECT 1 FROM pack_boards WHERE pack = id)";
            query(sql).execute(&mut *tx).await?;
            check_storage(&mut tx, limits, &client_id).await?;
            let insert = query("INSERT INTO pack_files (pack, name, file) VALUES ($1, $2, $3)");
            insert.bind(&pack.id).bind(&pack.file_name).bind(&pack.file).execute(&mut *tx).await?;
        }
        tx.commit().await?;
        board_limit.record(client, new_boards.len(), Instant::now());
        Ok(StoredPack { boards, version: version.try_into().unwrap_or(u32::MAX), is_new })
    }

    /// A published file's name and bytes.
    pub async fn pack_file(&self, id: &str) -> sqlx::Result<Option<(String, Vec<u8>)>> {
        query_as("SELECT name, file FROM pack_files WHERE pack = $1")
            .bind(id)
            .fetch_optional(&self.pool)
            .await
    }

    /// The size of a board's maps and tables, if it is played on a published file.
    pub async fn published_size(&self, board: &str) -> sqlx::Result<Option<usize>> {
        let size =
            query_scalar("SELECT content_bytes FROM pack_boards WHERE board = $1").bind(board);
        Ok(size.fetch_optional(&self.pool).await?.map(|size: i64| size as usize))
    }

    /// The size of the largest published maps and tables, by the name of their mode.
    pub async fn largest_published_sizes(&self) -> sqlx::Result<BTreeMap<String, usize>> {
        let sql = "SELECT mode, max(content_bytes) FROM pack_boards GROUP BY mode";
        let sizes: Vec<(String, i64)> = query_as(sql).fetch_all(&self.pool).await?;
        Ok(sizes.into_iter().map(|(mode, size)| (mode, size as usize)).collect())
    }
}

/// Returns its version, which follows the publisher's last file with the same title.
async fn insert_pack(
    db: &mut AnyConnection,
    pack: &Publication,
    client_id: &str,
) -> sqlx::Result<i64> {
    let sql = "INSERT INTO packs (id, title, author, publisher, client, bytes, version)
               VALUES ($1, $2, NULLIF($3, ''), $4, $5, $6,
                   (SELECT COALESCE(max(version), 0) + 1 FROM packs
                    WHERE publisher = $4 AND publisher <> '' AND title = $2))
               RETURNING version";
    let insert = query_scalar(sql)
        .bind(&pack.id)
        .bind(&pack.title)
        .bind(pack.author.as_deref().unwrap_or_default())
        .bind(&pack.publisher)
        .bind(client_id)
        .bind(pack.file.len() as i64);
    insert.fetch_one(db).await
}

/// If the publisher is going back to an earlier file, gives it the next version and returns that.
async fn make_latest_version(
    db: &mut AnyConnection,
    pack: &Publication,
) -> sqlx::Result<Option<i64>> {
    let sql = "WITH latest (version) AS
                   (SELECT max(version) FROM packs WHERE publisher = $2 AND title = $3)
               UPDATE packs SET version = (SELECT version FROM latest) + 1
               WHERE id = $1 AND publisher <> '' AND version < (SELECT version FROM latest)
               RETURNING version";
    let update = query_scalar(sql).bind(&pack.id).bind(&pack.publisher);
    update.bind(&pack.title).fetch_optional(db).await
}

/// Returns whether the board is now this publisher's. A board belongs to the first file that is
/// published for it, until the same key publishes a new one.
async fn claim_board(
    db: &mut AnyConnection,
    pack: &Publication,
    board: &PublishedBoard,
    is_new: bool,
) -> sqlx::Result<bool> {
    let id = &board.info.board.id;
    let sql = "SELECT id, publisher FROM pack_boards JOIN packs ON id = pack WHERE board = $1";
    let holder: Option<(String, String)> = query_as(sql).bind(id).fetch_optional(&mut *db).await?;
    if let Some((other_pack, publisher)) = holder {
        let is_own =
            other_pack == pack.id || (publisher == pack.publisher && !publisher.is_empty());
        if !is_own || !is_new {
            return Ok(is_own);
        }
    }
    let sql = "INSERT INTO pack_boards (board, pack, mode, title, content_bytes)
               VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (board) DO UPDATE SET pack = $2, title = $4, content_bytes = $5";
    let insert = query(sql).bind(id).bind(&pack.id).bind(board.info.board.mode.to_string());
    insert
        .bind(&board.info.board.title)
        .bind(board.info.content_bytes as i64)
        .execute(&mut *db)
        .await?;
    if let Some(waves) = &board.info.waves {
        let update = query("UPDATE boards SET waves = $1 WHERE play_id = $2");
        update.bind(waves).bind(id).execute(db).await?;
    }
    Ok(true)
}

async fn check_storage(db: &mut AnyConnection, limits: &Limits, client_id: &str) -> ApiResult<()> {
    let sql = "SELECT CAST(sum(bytes) AS BIGINT),
                      CAST(sum(CASE WHEN client = $1 THEN bytes ELSE 0 END) AS BIGINT) FROM packs";
    let (total, own): (i64, i64) = query_as(sql).bind(client_id).fetch_one(db).await?;
    for (used, megabytes, holder) in
        [(own, limits.storage_per_client, "one client"), (total, limits.max_storage, "this server")]
    {
        if megabytes > 0 && used > i64::from(megabytes) << 20 {
            let reason = format!(
                "{holder} may keep {megabytes} MB of published files, and this one does not fit"
            );
            return Err(ApiError::new(StatusCode::CONFLICT, reason));
        }
    }
    Ok(())
}
