//! Entering and removing runs. Each is one transaction, so a crash leaves all of it or none.

use std::collections::BTreeSet;
use std::net::IpAddr;
use std::sync::atomic::Ordering;
use std::time::Instant;

use sqlx::{Any, AnyConnection, Transaction, query, query_as, query_scalar};

use super::copies::check_for_copy;
use super::{Store, StoredRun, best_run};
use crate::online::leaderboard::Name;
use crate::online::leaderboard::server::catalog::BoardInfo;
use crate::online::leaderboard::server::new_boards::NewBoardLimit;
use crate::online::leaderboard::server::referee::Verified;
use crate::online::leaderboard::server::refusal::Refusal;

/// Which runs to remove.
#[derive(Clone, Debug)]
pub(crate) enum Removal {
    Replay(String),
    Name(Name),
    Board(String),
}

impl Store {
    /// Also says whether the run is new.
    pub async fn enter(
        &self,
        name: &Name,
        run: &Verified,
        limit: &NewBoardLimit,
        client: IpAddr,
    ) -> Result<(StoredRun, bool), Refusal> {
        let _pen = self.pen.lock().await;
        let entered = self.write_run(name, run, limit, client).await;
        if entered.as_ref().is_err_and(|refusal| refusal.status.is_server_error()) {
            self.failed_write_bytes.fetch_max(run.upload.file.len(), Ordering::Relaxed);
        }
        entered
    }

    async fn write_run(
        &self,
        name: &Name,
        run: &Verified,
        limit: &NewBoardLimit,
        client: IpAddr,
    ) -> Result<(StoredRun, bool), Refusal> {
        let (mut writing, turn) = self.take_turn().await?;
        // Another request or server may have stored it while it was being verified.
        if let Some(stored) = check_for_copy(&mut writing, name, &run.upload).await? {
            return Ok((stored, false));
        }
        let info = &run.upload.info;
        let found = find_board(&mut writing, info).await?;
        // Only custom boards are limited, so that they can never crowd out the server's own.
        let is_limited = found.is_none() && info.custom;
        if is_limited {
            let count = query_scalar("SELECT count(*) FROM boards WHERE custom = 1");
            limit.check_total(count.fetch_one(&mut *writing).await?)?;
            limit.check(client, Instant::now())?;
        }
        let board = match found {
            Some(board) => board,
            None => open_board(&mut writing, info).await?,
        };
        let name = listed_spelling(&mut writing, &board, name).await?;
        let stored = StoredRun { id: run.upload.id.clone(), board, name, score: run.report.score };
        insert(&mut writing, &stored, run, turn).await?;
        relist(&mut writing, &stored.board, &stored.name).await?;
        writing.commit().await?;
        if is_limited {
            limit.record(client, Instant::now());
        }
        Ok((stored, true))
    }

    /// A name's next best run takes the place of one removed, and an empty board goes too.
    pub async fn remove(&self, removal: &Removal) -> sqlx::Result<u64> {
        let (sql, key) = match removal {
            Removal::Replay(id) => ("DELETE FROM runs WHERE id = $1 RETURNING board, name", id),
            Removal::Name(name) => (
                "DELETE FROM runs WHERE player = $1 RETURNING board, name",
                &Name::player_key(name.as_str()),
            ),
            Removal::Board(id) => ("DELETE FROM runs WHERE board = $1 RETURNING board, name", id),
        };
        let (mut writing, _) = self.take_turn().await?;
        let gone: Vec<(String, String)> = query_as(sql).bind(key).fetch_all(&mut *writing).await?;
        if let (Removal::Replay(_), [(board, name)]) = (removal, &gone[..]) {
            relist(&mut writing, board, name).await?;
        }
        for board in gone.iter().map(|(board, _)| board).collect::<BTreeSet<_>>() {
            let recount = "UPDATE boards SET entries =
                           (SELECT count(*) FROM runs WHERE board = $1 AND listed = 1) WHERE id = $1";
            query(recount).bind(board).execute(&mut *writing).await?;
        }
        query("DELETE FROM boards WHERE entries = 0").execute(&mut *writing).await?;
        writing.commit().await?;
        Ok(gone.len() as u64)
    }

    /// Until this transaction ends, any other that takes a turn waits, on whichever server.
    pub(super) async fn take_turn(&self) -> sqlx::Result<(Transaction<'static, Any>, i64)> {
        let mut writing = self.pool.begin().await?;
        query("UPDATE turns SET latest = latest + 1").execute(&mut *writing).await?;
        let turn = query_scalar("SELECT latest FROM turns").fetch_one(&mut *writing).await?;
        Ok((writing, turn))
    }
}

/// A 0.1.0 server may have left several boards that play the same. A run goes to the one that it
/// would have gone to then, or else to the one with the present id, or else always to the same one.
async fn find_board(db: &mut AnyConnection, info: &BoardInfo) -> sqlx::Result<Option<String>> {
    let sql = "SELECT id FROM boards WHERE id = $1 OR id = $2 OR play_id = $2
               ORDER BY id = $1 DESC, id = $2 DESC, id LIMIT 1";
    query_scalar(sql).bind(&info.id_in_0_1_0).bind(&info.board.id).fetch_optional(db).await
}

async fn open_board(db: &mut AnyConnection, info: &BoardInfo) -> sqlx::Result<String> {
    let sql =
        "INSERT INTO boards (id, play_id, id_in_0_1_0, mode, difficulty, rules, title, custom,
                                   earlier, catalog, entries, waves)
               VALUES ($1, $1, $2, $3, $4, $5, $6, $7, $8, $9, 0, NULLIF($10, ''))";
    let opening = query(sql)
        .bind(&info.board.id)
        .bind(&info.id_in_0_1_0)
        .bind(info.board.mode.to_string())
        .bind(info.board.difficulty.to_string())
        .bind(i64::from(info.rules_version))
        .bind(&info.board.title)
        .bind(i64::from(info.custom))
        .bind(i64::from(info.is_earlier))
        .bind(&info.catalog_id)
        .bind(info.waves.as_deref().unwrap_or_default());
    opening.execute(db).await?;
    Ok(info.board.id.clone())
}

/// A player keeps the spelling that they first used on a board, so they have one row there.
async fn listed_spelling(db: &mut AnyConnection, board: &str, name: &Name) -> sqlx::Result<String> {
    let sql = "SELECT name FROM runs WHERE player = $1 AND board = $2
               ORDER BY name = $3 DESC, turn LIMIT 1";
    let first = query_scalar(sql).bind(Name::player_key(name.as_str())).bind(board);
    let first = first.bind(name.as_str()).fetch_optional(db).await?;
    Ok(first.unwrap_or_else(|| name.to_string()))
}

async fn insert(
    db: &mut AnyConnection,
    StoredRun { id, board, name, score }: &StoredRun,
    Verified { upload, standing, report }: &Verified,
    turn: i64,
) -> sqlx::Result<()> {
    let welcome = "UPDATE boards SET entries = entries + 1
                   WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM runs WHERE name = $2 AND board = $1)";
    query(welcome).bind(board).bind(name).execute(&mut *db).await?;
    let sql =
        "INSERT INTO runs (id, board, name, player, seed, inputs_id, midway_checkpoint, score,
                                 kills, ticks, standing, turn, listed)
               VALUES ($1, $2, $3, $4, $5, $6, NULLIF($7, ''), $8, $9, $10, $11, $12, 0)";
    let row = query(sql)
        .bind(id)
        .bind(board)
        .bind(name)
        .bind(Name::player_key(name))
        .bind(&upload.identity.seed)
        .bind(&upload.identity.inputs_id)
        .bind(upload.identity.midway_checkpoint.as_deref().unwrap_or_default())
        .bind(i64::from(*score))
        .bind(i64::from(report.kills))
        .bind(i64::from(report.ticks))
        .bind(standing.number())
        .bind(turn);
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
