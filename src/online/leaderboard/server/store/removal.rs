//! What the operator can remove. Each removal is one transaction.

use std::collections::BTreeSet;

use sqlx::any::AnyArguments;
use sqlx::query::QueryAs;
use sqlx::{Any, AnyConnection, Result, query, query_as, query_scalar};

use super::rank_blocks::{count_run, relist};
use super::{Store, normalised_name};
use crate::base::PlayerId;
use crate::online::leaderboard::Name;

#[derive(Clone, Debug)]
pub(crate) enum Removal {
    Replay(String),
    /// Every run by a name.
    Name(Name),
    Board(String),
    /// A published file, with its boards and their runs.
    Pack(String),
    /// A key's claim on a name. Its runs stay, as a guest's.
    Claim(Name),
    /// A key's runs and names. The key cannot post or publish again.
    Ban(PlayerId),
}

/// A deleted run's board, name, owner, standing, turn and `listed`.
type DeletedRun = (String, String, String, i64, i64, i64);

macro_rules! delete_runs_where {
    ($condition:literal) => {
        query_as(concat!(
            "DELETE FROM runs WHERE ",
            $condition,
            " RETURNING board, name, owner, standing, turn, listed"
        ))
    };
}

impl Store {
    /// Returns how many runs were removed, or `None` if nothing matches.
    pub async fn remove(&self, removal: &Removal) -> Result<Option<u64>> {
        let (mut tx, _) = self.begin_write().await?;
        let db = &mut *tx;
        let removed = match removal {
            Removal::Replay(id) => delete_runs(db, delete_runs_where!("id = $1").bind(id)).await?,
            Removal::Name(name) => {
                delete_runs(
                    db,
                    delete_runs_where!("player = $1").bind(normalised_name(name.as_str())),
                )
                .await?
            }
            Removal::Board(id) => delete_board(db, id).await?,
            Removal::Pack(id) => delete_pack(db, id).await?,
            Removal::Claim(name) => free_name(db, name).await?,
            Removal::Ban(key) => Some(ban(db, &key.to_string()).await?),
        };
        let sql = "DELETE FROM boards WHERE entries = 0
                   AND NOT EXISTS (SELECT 1 FROM pack_boards WHERE board = play_id)";
        query(sql).execute(db).await?;
        tx.commit().await?;
        Ok(removed)
    }
}

/// A name's next best run is listed in place of a deleted one.
async fn delete_runs(
    db: &mut AnyConnection,
    delete: QueryAs<'_, Any, DeletedRun, AnyArguments>,
) -> Result<Option<u64>> {
    let deleted = delete.fetch_all(&mut *db).await?;
    let listed = deleted.iter().filter(|(.., listed)| *listed == 1);
    for (board, _, _, standing, turn, _) in listed.clone() {
        count_run(db, board, (*standing, *turn), -1).await?;
    }
    for (board, name, owner, ..) in listed {
        relist(db, board, name, owner).await?;
    }
    Ok((!deleted.is_empty()).then_some(deleted.len() as u64))
}

async fn delete_board(db: &mut AnyConnection, id: &str) -> Result<Option<u64>> {
    let runs = query("DELETE FROM runs WHERE board = $1").bind(id).execute(&mut *db).await?;
    let boards = query("DELETE FROM boards WHERE id = $1").bind(id).execute(db).await?;
    Ok((boards.rows_affected() > 0).then_some(runs.rows_affected()))
}

async fn delete_pack(db: &mut AnyConnection, id: &str) -> Result<Option<u64>> {
    let sql = "SELECT id FROM boards JOIN pack_boards ON board = play_id WHERE pack = $1";
    let mut runs = 0;
    for board in query_scalar::<_, String>(sql).bind(id).fetch_all(&mut *db).await? {
        runs += delete_board(db, &board).await?.unwrap_or(0);
    }
    let packs = query("DELETE FROM packs WHERE id = $1").bind(id).execute(db).await?;
    Ok((packs.rows_affected() > 0).then_some(runs))
}

async fn free_name(db: &mut AnyConnection, name: &Name) -> Result<Option<u64>> {
    let player = normalised_name(name.as_str());
    let claims =
        query("DELETE FROM names WHERE player = $1").bind(&player).execute(&mut *db).await?;
    let sql = "UPDATE runs SET owner = '' WHERE player = $1 AND owner <> '' RETURNING board, name";
    let changed: Vec<(String, String)> = query_as(sql).bind(&player).fetch_all(&mut *db).await?;
    for (board, name) in BTreeSet::from_iter(changed) {
        relist(db, &board, &name, "").await?;
    }
    Ok((claims.rows_affected() > 0).then_some(0))
}

async fn ban(db: &mut AnyConnection, owner: &str) -> Result<u64> {
    let insert = query("INSERT INTO bans (owner) VALUES ($1) ON CONFLICT DO NOTHING");
    insert.bind(owner).execute(&mut *db).await?;
    query("DELETE FROM names WHERE owner = $1").bind(owner).execute(&mut *db).await?;
    // The second condition lets the database use the index that leaves out guests.
    let runs = delete_runs_where!("owner = $1 AND owner <> ''").bind(owner);
    Ok(delete_runs(db, runs).await?.unwrap_or(0))
}
