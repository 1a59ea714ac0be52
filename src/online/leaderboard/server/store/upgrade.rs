//! Fills in the columns that a SQL migration cannot compute, from the stored names and replays.
//!
//! Each step finds the rows that still need it, so a server that is stopped midway continues at its
//! next start. A row whose replay cannot be read is left unchanged.

use std::collections::BTreeMap;
use std::io;

use sqlx::{query, query_as, query_scalar};

use super::{Store, normalised_name};
use crate::online::leaderboard::server::catalog::Catalog;
use crate::online::leaderboard::server::verifier::RunIdentity;
use crate::replay::{Board, Replay};

const RUNS_PER_TRANSACTION: i64 = 50;

impl Store {
    /// Spellings that 0.1.0 listed as separate players keep their separate rows.
    pub(super) async fn fill_in_players(&self) -> sqlx::Result<()> {
        let names = query_scalar("SELECT DISTINCT name FROM runs WHERE player IS NULL");
        let names: Vec<String> = names.fetch_all(&self.pool).await?;
        if names.is_empty() {
            return Ok(());
        }
        let (mut tx, _) = self.begin_write().await?;
        for name in names {
            let update = query("UPDATE runs SET player = $1 WHERE name = $2");
            update.bind(normalised_name(&name)).bind(name).execute(&mut *tx).await?;
        }
        tx.commit().await
    }

    pub(super) async fn fill_in_identities(&self) -> sqlx::Result<()> {
        let mut content_ids = BTreeMap::new();
        let mut last_id = String::new();
        loop {
            let sql = "SELECT id, board, file FROM runs JOIN replays ON run = id
                       WHERE inputs_id IS NULL AND id > $1 ORDER BY id LIMIT $2";
            let batch = query_as(sql).bind(&last_id).bind(RUNS_PER_TRANSACTION);
            let batch: Vec<(String, String, Vec<u8>)> = batch.fetch_all(&self.pool).await?;
            if batch.is_empty() {
                return Ok(());
            }
            let (mut tx, _) = self.begin_write().await?;
            for (id, board, stored) in batch {
                last_id.clone_from(&id);
                let file = without_trailing_bytes(&stored);
                let Ok(replay) = Replay::from_bytes(file) else { continue };
                let content_id = content_ids.entry(board).or_insert_with(|| {
                    RunIdentity::content_id(&Board::of_replay(&replay), &replay)
                });
                let identity = RunIdentity::new(content_id, &replay);
                let sql = "UPDATE runs SET inputs_id = $1, midway_checkpoint = NULLIF($2, '')
                           WHERE id = $3";
                let midway = identity.midway_checkpoint.unwrap_or_default();
                let update = query(sql).bind(identity.inputs_id).bind(midway).bind(&id);
                update.execute(&mut *tx).await?;
                if file.len() < stored.len() {
                    let update = query("UPDATE replays SET file = $1 WHERE run = $2");
                    update.bind(file).bind(&id).execute(&mut *tx).await?;
                }
            }
            tx.commit().await?;
        }
    }

    /// Computes each board's ids and status again, if the program or its pack has changed. The
    /// boards of published files keep theirs.
    pub async fn classify_boards(&self, catalog: &Catalog) -> sqlx::Result<()> {
        let sql = "SELECT id, title, custom FROM boards WHERE (catalog IS NULL OR catalog <> $1)
                   AND NOT EXISTS (SELECT 1 FROM pack_boards WHERE board = play_id)";
        let boards: Vec<(String, String, i64)> =
            query_as(sql).bind(&catalog.id).fetch_all(&self.pool).await?;
        for (id, stored_title, stored_custom) in boards {
            let sql = "SELECT file FROM runs JOIN replays ON run = id
                       WHERE board = $1 AND listed = 1 ORDER BY standing, turn LIMIT 1";
            let file = query_scalar::<_, Vec<u8>>(sql).bind(&id).fetch_optional(&self.pool).await?;
            let Some(Ok(replay)) = file.map(|file| Replay::from_bytes(&file)) else { continue };
            let info = catalog.board_info(replay.content(), replay.setup());
            // A wave file that has left the server's pack keeps its title and does not become custom.
            let has_left_the_pack = info.custom && stored_custom == 0;
            let title = if info.custom { stored_title } else { info.board.title };
            let sql = "UPDATE boards SET play_id = $1, title = $2, custom = $3, earlier = $4,
                       catalog = $5 WHERE id = $6";
            let update = query(sql)
                .bind(info.board.id)
                .bind(title)
                .bind(i64::from(info.custom && !has_left_the_pack))
                .bind(i64::from(info.is_earlier || has_left_the_pack))
                .bind(&catalog.id)
                .bind(&id);
            update.execute(&self.pool).await?;
        }
        Ok(())
    }
}

/// 0.1.0 stored whatever followed the gzip stream, and the game no longer opens such a file.
fn without_trailing_bytes(file: &[u8]) -> &[u8] {
    let mut rest = file;
    let unpacked = io::copy(&mut flate2::bufread::GzDecoder::new(&mut rest), &mut io::sink());
    if unpacked.is_ok() { &file[..file.len() - rest.len()] } else { file }
}
