//! Finds players, and their ranks on every board.

use std::collections::HashSet;

use sqlx::{Result, Row, query, query_scalar};

use super::names::owner_of;
use super::rank_blocks::select_ranked_runs;
use super::{Store, normalised_name, number, score_row};
use crate::online::leaderboard::{Name, ScoreRow};

const FIRST_SPELLING: &str = "SELECT name FROM runs WHERE player = $1 ORDER BY turn LIMIT 1";
const RANKS: &str = select_ranked_runs!("player = $1 ORDER BY place, own.turn");
const SEARCH: &str = "
    SELECT (SELECT name FROM runs WHERE player = found.player ORDER BY turn LIMIT 1) AS name,
           count(DISTINCT board) AS boards
    FROM runs AS found WHERE player >= $1 AND player < $2 GROUP BY player ORDER BY player LIMIT $3";

pub(crate) struct Player {
    /// The spelling that the player used first.
    pub name: Name,
    /// The key that the name belongs to.
    pub key: Option<String>,
    /// The best rank is first.
    pub ranks: Vec<BoardRank>,
}

pub(crate) struct BoardRank {
    pub board: String,
    pub row: ScoreRow,
}

pub(crate) struct FoundPlayer {
    pub name: Name,
    pub boards: u64,
}

impl Store {
    /// Finds a player by any spelling of the name.
    pub async fn player(&self, name: &str) -> Result<Option<Player>> {
        let player = normalised_name(name);
        let first = query_scalar(FIRST_SPELLING).bind(&player).fetch_optional(&self.pool).await?;
        let Some(name) = first.map(Name::stored) else { return Ok(None) };
        let (mut ranks, mut boards) = (Vec::new(), HashSet::new());
        for row in query(RANKS).bind(&player).fetch_all(&self.pool).await? {
            let board: String = row.try_get("board")?;
            let row = score_row(&row, number(&row, "place")?)?;
            // 0.1.0 may have listed several spellings on one board. The best of them counts.
            if boards.insert((board.clone(), row.guest)) {
                ranks.push(BoardRank { board, row });
            }
        }
        let key = owner_of(&mut *self.pool.acquire().await?, name.as_str()).await?;
        Ok(Some(Player { name, key, ranks }))
    }

    /// The players whose names start with `prefix`, in any spelling.
    pub async fn search_players(&self, prefix: &str, limit: usize) -> Result<Vec<FoundPlayer>> {
        let from = normalised_name(prefix);
        // UTF-8 never has this byte, so every name with the prefix sorts before `to`.
        let to = [&from[..], &[0xff]].concat();
        let rows = query(SEARCH).bind(from).bind(to).bind(limit as i64);
        let mut found = Vec::new();
        for row in rows.fetch_all(&self.pool).await? {
            let name = Name::stored(row.try_get("name")?);
            found.push(FoundPlayer { name, boards: number(&row, "boards")? });
        }
        Ok(found)
    }
}

#[cfg(test)]
mod tests {
    use sqlx::AssertSqlSafe;

    use super::*;
    use crate::online::leaderboard::server::{Database, system_clock};

    #[tokio::test]
    async fn every_player_query_reads_a_range_of_an_index() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::File(folder.path().join("scores.db"));
        let store = Store::open(&database, system_clock()).await.unwrap();
        for sql in [FIRST_SPELLING, RANKS, SEARCH] {
            let mut explain = query(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}")));
            for _ in sql.matches('$') {
                explain = explain.bind(1_i64);
            }
            let steps = explain.fetch_all(&store.pool).await.unwrap();
            let plan: String = steps.iter().map(|step| step.get::<String, _>("detail")).collect();
            assert!(plan.contains("runs_by_player (player") && !plan.contains("SCAN"), "{plan}");
        }
    }
}
