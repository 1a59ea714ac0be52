//! Counts a board's listed runs in blocks of a few thousand. A rank or a page then costs a sum over
//! the blocks and a count inside one of them, instead of a count of every better run.

use sqlx::{AnyConnection, Result, query, query_as, query_scalar};

use super::Store;

/// A run's standing and turn. A board is sorted by it.
pub(super) type Position = (i64, i64);

/// Where a board's first block starts. It is before every run.
const START: Position = (-1, 0);
const MAX_BLOCK_SIZE: i64 = 4096;

/// A query for listed runs, called `own`, with each one's rank as `place`.
macro_rules! select_ranked_runs {
    ($conditions:literal) => {
        concat!(
            "SELECT own.board, id, name, owner, score, kills, points, ticks,
                 (SELECT CAST(COALESCE(sum(size), 0) AS BIGINT) FROM rank_blocks
                  WHERE board = own.board AND (standing, turn) < (block.standing, block.turn))
                 + (SELECT count(*) FROM runs WHERE board = own.board AND listed = 1
                    AND (standing, turn) >= (block.standing, block.turn)
                    AND (standing, turn) <= (own.standing, own.turn)) AS place
             FROM runs AS own CROSS JOIN rank_blocks AS block
             WHERE own.listed = 1 AND block.board = own.board AND (block.standing, block.turn) =
                 (SELECT standing, turn FROM rank_blocks
                  WHERE board = own.board AND (standing, turn) <= (own.standing, own.turn)
                  ORDER BY standing DESC, turn DESC LIMIT 1)
             AND ",
            $conditions
        )
    };
}
pub(super) use select_ranked_runs;

impl Store {
    /// Counts again each board whose blocks do not add up, such as a board from release 0.1.0.
    pub(super) async fn fill_in_rank_blocks(&self) -> Result<()> {
        let sql = "SELECT id FROM boards
                   WHERE entries <> (SELECT COALESCE(sum(size), -1) FROM rank_blocks WHERE board = id)";
        for board in query_scalar::<_, String>(sql).fetch_all(&self.pool).await? {
            let (mut tx, _) = self.begin_write().await?;
            let recount = "UPDATE boards SET entries =
                           (SELECT count(*) FROM runs WHERE board = $1 AND listed = 1)
                           WHERE id = $1 RETURNING entries";
            if let Some(size) = query_scalar(recount).bind(&board).fetch_optional(&mut *tx).await? {
                query("DELETE FROM rank_blocks WHERE board = $1")
                    .bind(&board)
                    .execute(&mut *tx)
                    .await?;
                write_blocks(&mut tx, &board, START, size).await?;
            }
            tx.commit().await?;
        }
        Ok(())
    }

    /// The start of the block that has the run at `offset`, and that run's offset in the block.
    pub(super) async fn find_offset(&self, board: &str, offset: i64) -> Result<(Position, i64)> {
        if offset < MAX_BLOCK_SIZE {
            return Ok((START, offset));
        }
        let sql = "SELECT standing, turn, ahead FROM
                   (SELECT standing, turn,
                           CAST(sum(size) OVER (ORDER BY standing, turn) - size AS BIGINT) AS ahead
                    FROM rank_blocks WHERE board = $1) AS blocks
                   WHERE ahead <= $2 ORDER BY standing DESC, turn DESC LIMIT 1";
        let block = query_as(sql).bind(board).bind(offset).fetch_optional(&self.pool).await?;
        let (standing, turn, ahead) = block.unwrap_or((START.0, START.1, 0));
        Ok(((standing, turn), offset - ahead))
    }
}

pub(super) async fn create_first_block(db: &mut AnyConnection, board: &str) -> Result<()> {
    write_blocks(db, board, START, 0).await
}

/// Counts a run that has just been listed, with a `change` of 1, or unlisted, with -1.
pub(super) async fn count_run(
    db: &mut AnyConnection,
    board: &str,
    run: Position,
    change: i64,
) -> Result<()> {
    let entries = query("UPDATE boards SET entries = entries + $1 WHERE id = $2");
    entries.bind(change).bind(board).execute(&mut *db).await?;
    let sql = "SELECT standing, turn, size FROM rank_blocks
               WHERE board = $1 AND (standing, turn) <= ($2, $3)
               ORDER BY standing DESC, turn DESC LIMIT 1";
    let block = query_as(sql).bind(board).bind(run.0).bind(run.1).fetch_one(&mut *db).await?;
    let (standing, turn, size): (i64, i64, i64) = block;
    write_blocks(db, board, (standing, turn), size + change).await
}

/// Stores `size` runs from `start` as one block, or as several half-full ones if they are too many.
async fn write_blocks(
    db: &mut AnyConnection,
    board: &str,
    mut start: Position,
    mut size: i64,
) -> Result<()> {
    loop {
        let own_size = if size > MAX_BLOCK_SIZE { MAX_BLOCK_SIZE / 2 } else { size };
        let sql = "INSERT INTO rank_blocks (board, standing, turn, size) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (board, standing, turn) DO UPDATE SET size = $4";
        query(sql).bind(board).bind(start.0).bind(start.1).bind(own_size).execute(&mut *db).await?;
        size -= own_size;
        if size == 0 {
            return Ok(());
        }
        let sql = "SELECT standing, turn FROM runs
                   WHERE board = $1 AND listed = 1 AND (standing, turn) >= ($2, $3)
                   ORDER BY standing, turn LIMIT 1 OFFSET $4";
        let next = query_as(sql).bind(board).bind(start.0).bind(start.1).bind(own_size);
        start = next.fetch_one(&mut *db).await?;
    }
}

/// Lists the best run of one name and owner on a board, and no other.
pub(super) async fn relist(
    db: &mut AnyConnection,
    board: &str,
    name: &str,
    owner: &str,
) -> Result<()> {
    let sql = "SELECT id, standing, turn, listed FROM runs
               WHERE name = $1 AND board = $2 AND owner = $3 ORDER BY standing, turn";
    let runs = query_as(sql).bind(name).bind(board).bind(owner);
    let runs: Vec<(String, i64, i64, i64)> = runs.fetch_all(&mut *db).await?;
    for (index, (id, standing, turn, was_listed)) in runs.into_iter().enumerate() {
        let listed = i64::from(index == 0);
        if listed != was_listed {
            let update = query("UPDATE runs SET listed = $1 WHERE id = $2");
            update.bind(listed).bind(id).execute(&mut *db).await?;
            count_run(db, board, (standing, turn), listed - was_listed).await?;
        }
    }
    Ok(())
}
