//! Entering and removing runs. Each is one transaction, so a crash leaves all of it or none.

use std::collections::BTreeSet;

use axum::http::StatusCode;
use sqlx::{Any, AnyConnection, Transaction, query, query_as, query_scalar};

use super::Store;
use crate::online::server::referee::Verified;
use crate::online::server::refusal::Refusal;
use crate::online::{Name, Receipt};

/// Which runs to remove.
#[derive(Clone, Debug)]
pub(crate) enum Removal {
    Replay(String),
    Name(Name),
    Board(String),
}

impl Store {
    /// Gives the receipt, and whether the run is new.
    pub async fn enter(
        &self,
        name: &Name,
        run: &Verified,
        most_boards: u32,
    ) -> Result<(Receipt, bool), Refusal> {
        let (name, board) = (name.as_str(), run.board.id.as_str());
        let pen = self.pen.lock().await;
        let (mut writing, turn) = self.take_turn().await?;
        check_seed(&mut writing, name, run).await?;
        let known = query("SELECT turn FROM runs WHERE id = $1").bind(&run.id);
        let is_new = known.fetch_optional(&mut *writing).await?.is_none();
        if is_new {
            open_board(&mut writing, run, most_boards).await?;
            insert(&mut writing, name, run, turn).await?;
        }
        let (standing, turn) = relist(&mut writing, board, name).await?.unwrap_or_default();
        writing.commit().await?;
        drop(pen);

        // Counting takes as long as the rank is low, so it does not hold up the next writer.
        let sql = "SELECT count(*) FROM runs
                   WHERE board = $1 AND listed = 1 AND (standing, turn) < ($2, $3)";
        let ahead = query_scalar(sql).bind(board).bind(standing).bind(turn);
        let ahead: i64 = ahead.fetch_one(&self.pool).await?;
        let (rank, score) = (ahead.unsigned_abs() + 1, run.report.score);
        Ok((Receipt { board: board.into(), rank, score, replay: run.id.clone() }, is_new))
    }

    /// A name's next best run takes the place of one removed, and an empty board goes too.
    pub async fn remove(&self, removal: &Removal) -> sqlx::Result<u64> {
        let (sql, key) = match removal {
            Removal::Replay(id) => ("DELETE FROM runs WHERE id = $1 RETURNING board, name", &**id),
            Removal::Name(name) => {
                ("DELETE FROM runs WHERE name = $1 RETURNING board, name", name.as_str())
            }
            Removal::Board(id) => {
                ("DELETE FROM runs WHERE board = $1 RETURNING board, name", &**id)
            }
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
    async fn take_turn(&self) -> sqlx::Result<(Transaction<'static, Any>, i64)> {
        let mut writing = self.pool.begin().await?;
        query("UPDATE turns SET latest = latest + 1").execute(&mut *writing).await?;
        let turn = query_scalar("SELECT latest FROM turns").fetch_one(&mut *writing).await?;
        Ok((writing, turn))
    }
}

async fn check_seed(db: &mut AnyConnection, name: &str, run: &Verified) -> Result<(), Refusal> {
    let owner = query_scalar("SELECT name FROM runs WHERE board = $1 AND seed = $2 LIMIT 1");
    let owner: Option<String> =
        owner.bind(&run.board.id).bind(run.seed.to_string()).fetch_optional(db).await?;
    if owner.is_some_and(|owner| owner != name) {
        let reason = "another name has already used this run's seed on this board; play a new run";
        return Err(Refusal::new(StatusCode::CONFLICT, reason));
    }
    Ok(())
}

/// The limit counts only custom boards, so that they can never crowd out the server's own.
async fn open_board(db: &mut AnyConnection, run: &Verified, most: u32) -> Result<(), Refusal> {
    let sql = "INSERT INTO boards (id, mode, difficulty, rules, title, custom, entries, waves)
               VALUES ($1, $2, $3, $4, $5, $6, 0, NULLIF($7, '')) ON CONFLICT (id) DO NOTHING";
    let opening = query(sql)
        .bind(&run.board.id)
        .bind(run.board.mode.to_string())
        .bind(run.board.difficulty.to_string())
        .bind(i64::from(run.rules_version))
        .bind(&run.board.title)
        .bind(i64::from(run.custom))
        .bind(run.waves.as_deref().unwrap_or_default());
    if opening.execute(&mut *db).await?.rows_affected() == 1 && run.custom {
        let count = query_scalar("SELECT count(*) FROM boards WHERE custom = 1");
        let count: i64 = count.fetch_one(db).await?;
        if count > most.into() {
            let reason = format!(
                "this server has reached its limit of {most} boards for custom wave files; \
                 play one that it already has"
            );
            return Err(Refusal::new(StatusCode::CONFLICT, reason));
        }
    }
    Ok(())
}

async fn insert(db: &mut AnyConnection, name: &str, run: &Verified, turn: i64) -> sqlx::Result<()> {
    let welcome = "UPDATE boards SET entries = entries + 1
                   WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM runs WHERE name = $2 AND board = $1)";
    query(welcome).bind(&run.board.id).bind(name).execute(&mut *db).await?;
    let sql =
        "INSERT INTO runs (id, board, name, seed, score, kills, ticks, standing, turn, listed)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 0)";
    let row = query(sql)
        .bind(&run.id)
        .bind(&run.board.id)
        .bind(name)
        .bind(run.seed.to_string())
        .bind(i64::from(run.report.score))
        .bind(i64::from(run.report.kills))
        .bind(i64::from(run.report.ticks))
        .bind(run.standing.number())
        .bind(turn);
    row.execute(&mut *db).await?;
    let file = query("INSERT INTO replays (run, file) VALUES ($1, $2)");
    file.bind(&run.id).bind(&run.file).execute(db).await.map(drop)
}

/// Lists a name's best run on a board and no other, and gives its standing and turn.
async fn relist(
    db: &mut AnyConnection,
    board: &str,
    name: &str,
) -> sqlx::Result<Option<(i64, i64)>> {
    let sql = "SELECT standing, turn FROM runs WHERE name = $1 AND board = $2
               ORDER BY standing, turn LIMIT 1";
    let best: Option<(i64, i64)> =
        query_as(sql).bind(name).bind(board).fetch_optional(&mut *db).await?;
    if let Some((_, turn)) = best {
        let sql = "UPDATE runs SET listed = 1 - listed
                   WHERE name = $1 AND board = $2 AND (listed = 1) <> (turn = $3)";
        query(sql).bind(name).bind(board).bind(turn).execute(db).await?;
    }
    Ok(best)
}
