//! Which key each name belongs to, and which keys are banned.

use axum::http::StatusCode;
use sqlx::{AnyConnection, query, query_scalar};

use super::rank_blocks::relist;
use super::{Store, normalised_name};
use crate::base::PlayerId;
use crate::online::leaderboard::Name;
use crate::online::leaderboard::api::{KeySummary, RenameRequest};
use crate::online::leaderboard::server::error::{ApiError, ApiResult};

/// Several people may share one computer, and so one key.
const MAX_NAMES_PER_KEY: usize = 8;

/// Who a run is credited to.
#[derive(Clone)]
pub(crate) struct Poster {
    pub name: Name,
    /// A guest has no key.
    pub key: Option<PlayerId>,
}

impl Poster {
    /// The `owner` column of this poster's runs.
    pub(super) fn owner(&self) -> String {
        self.key.map(String::from).unwrap_or_default()
    }

    /// Fails if the key is banned, or if the name is not the poster's and cannot become theirs.
    pub(in crate::online::leaderboard::server) async fn check_name(
        &self,
        db: &mut AnyConnection,
    ) -> ApiResult<()> {
        let owner = self.owner();
        check_not_banned(db, &owner).await?;
        match owner_of(db, self.name.as_str()).await? {
            Some(other) if other != owner => Err(name_taken(&self.name)),
            Some(_) => Ok(()),
            None if names_of(db, &owner).await?.len() < MAX_NAMES_PER_KEY => Ok(()),
            None => Err(conflict(format!(
                "your key has reached the limit of {MAX_NAMES_PER_KEY} names on this server; \
                 use one of them, or rename one"
            ))),
        }
    }

    /// Gives a free name to the poster's key. Returns the spelling to list on this board, which is
    /// the owner's first one, or a guest's first one on the board.
    pub(super) async fn claim_name(
        &self,
        db: &mut AnyConnection,
        board: &str,
    ) -> ApiResult<String> {
        self.check_name(db).await?;
        let (name, player) = (self.name.as_str(), normalised_name(self.name.as_str()));
        let spelling = if self.key.is_some() {
            let sql = "INSERT INTO names (player, name, owner) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
            query(sql).bind(&player).bind(name).bind(self.owner()).execute(&mut *db).await?;
            query_scalar("SELECT name FROM names WHERE player = $1").bind(&player)
        } else {
            let sql = "SELECT name FROM runs WHERE player = $1 AND board = $2 AND owner = ''
                       ORDER BY name = $3 DESC, turn LIMIT 1";
            query_scalar(sql).bind(&player).bind(board).bind(name)
        };
        Ok(spelling.fetch_optional(db).await?.unwrap_or_else(|| name.into()))
    }
}

impl Store {
    pub async fn key_summary(&self, key: PlayerId) -> sqlx::Result<KeySummary> {
        let (mut db, owner) = (self.pool.acquire().await?, key.to_string());
        let names = names_of(&mut db, &owner).await?.into_iter().map(Name::stored).collect();
        Ok(KeySummary { names, nonce: self.rename_nonce(&mut db, &owner).await? })
    }

    /// Moves a key's runs to the name `new`, and frees their old name.
    pub async fn rename(&self, request: &RenameRequest, new: &Name) -> ApiResult<()> {
        let _guard = self.write_lock.lock().await;
        let (mut tx, _) = self.begin_write().await?;
        let (owner, old) = (request.key.to_string(), &request.old);
        let message =
            RenameRequest::message(old, &request.new, &self.rename_nonce(&mut tx, &owner).await?);
        if !request.key.has_signed(&message, request.signature) {
            return Err(ApiError::invalid("the signature is wrong, or has been used; ask again"));
        }
        if owner_of(&mut tx, old).await?.as_ref() != Some(&owner) {
            return Err(conflict(format!(
                "the name {old} does not belong to your key on this server"
            )));
        }
        if owner_of(&mut tx, new.as_str()).await?.is_some_and(|other| other != owner) {
            return Err(name_taken(new));
        }
        let (old_player, new_player) = (normalised_name(old), normalised_name(new.as_str()));
        let delete = query("DELETE FROM names WHERE player = $1 OR player = $2");
        delete.bind(&old_player).bind(&new_player).execute(&mut *tx).await?;
        let insert = query("INSERT INTO names (player, name, owner) VALUES ($1, $2, $3)");
        insert.bind(&new_player).bind(new.as_str()).bind(&owner).execute(&mut *tx).await?;
        let sql = "UPDATE runs SET name = $1, player = $2
                   WHERE (player = $2 OR player = $3) AND owner = $4 RETURNING board";
        let moved = query_scalar(sql).bind(new.as_str()).bind(&new_player).bind(&old_player);
        let mut boards: Vec<String> = moved.bind(&owner).fetch_all(&mut *tx).await?;
        boards.sort();
        boards.dedup();
        for board in boards {
            relist(&mut tx, &board, new.as_str(), &owner).await?;
        }
        let sql = "INSERT INTO renames (owner, total) VALUES ($1, 1)
                   ON CONFLICT (owner) DO UPDATE SET total = renames.total + 1";
        query(sql).bind(&owner).execute(&mut *tx).await?;
        Ok(tx.commit().await?)
    }

    async fn rename_nonce(&self, db: &mut AnyConnection, owner: &str) -> sqlx::Result<String> {
        let total = query_scalar("SELECT total FROM renames WHERE owner = $1").bind(owner);
        let total: i64 = total.fetch_optional(db).await?.unwrap_or(0);
        Ok(self.secret.hash(&format!("rename {owner} {total}")))
    }
}

pub(super) async fn check_not_banned(db: &mut AnyConnection, owner: &str) -> ApiResult<()> {
    match query("SELECT owner FROM bans WHERE owner = $1").bind(owner).fetch_optional(db).await? {
        Some(_) => Err(conflict("whoever runs this server has banned your key".into())),
        None => Ok(()),
    }
}

/// The key that has claimed any spelling of a name.
pub(super) async fn owner_of(db: &mut AnyConnection, name: &str) -> sqlx::Result<Option<String>> {
    query_scalar("SELECT owner FROM names WHERE player = $1")
        .bind(normalised_name(name))
        .fetch_optional(db)
        .await
}

async fn names_of(db: &mut AnyConnection, owner: &str) -> sqlx::Result<Vec<String>> {
    query_scalar("SELECT name FROM names WHERE owner = $1 ORDER BY player")
        .bind(owner)
        .fetch_all(db)
        .await
}

fn name_taken(name: &Name) -> ApiError {
    conflict(format!("the name {name} belongs to another player here; choose another name"))
}

fn conflict(reason: String) -> ApiError {
    ApiError::new(StatusCode::CONFLICT, reason)
}
