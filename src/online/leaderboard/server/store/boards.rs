//! Lists, finds and opens boards.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Result, Row, query, query_as, query_scalar};

use super::rank_blocks::create_first_block;
use super::{RowRange, Store, number, parsed};
use crate::base::UnixTime;
use crate::online::leaderboard::server::catalog::BoardInfo;
use crate::online::leaderboard::server::error::ApiResult;
use crate::online::leaderboard::server::rate_limit::NewBoardLimit;
use crate::online::leaderboard::{BoardStatus, BoardSummary, Name};

/// A query for the rows that `summary` reads. `$1` is the time now.
macro_rules! select_boards {
    ($conditions:literal) => {
        concat!(
            "SELECT boards.id, boards.mode, difficulty, custom, entries, created, daily, seed, closes,
             COALESCE(pack_boards.title, boards.title) AS shown_title,
             COALESCE(play_id, boards.id) AS play_id, pack, author, version,
             CAST(CASE WHEN closes <= $1 THEN 2
                       WHEN pack IS NULL THEN earlier
                       WHEN publisher <> '' AND EXISTS (SELECT 1 FROM packs AS later
                           WHERE later.publisher = packs.publisher AND later.title = packs.title
                           AND later.version > packs.version) THEN 1
                       ELSE 0 END AS BIGINT) AS status,
             (SELECT name FROM runs WHERE board = boards.id AND listed = 1
              ORDER BY standing, turn LIMIT 1) AS leader
             FROM boards LEFT JOIN pack_boards ON pack_boards.board = play_id
             LEFT JOIN packs ON packs.id = pack ",
            $conditions
        )
    };
}

impl Store {
    /// Boards with entries come first. Then the order is open, earlier and closed, and within each
    /// of those the server's own before custom ones, with the most entries first.
    pub async fn boards(&self, page: RowRange) -> Result<Vec<BoardSummary>> {
        let sql = select_boards!(
            "ORDER BY entries = 0, status, custom, entries DESC, shown_title, boards.id
             LIMIT $2 OFFSET $3"
        );
        let boards =
            query(sql).bind(self.now().0).bind(i64::from(page.limit)).bind(i64::from(page.offset));
        boards.fetch_all(&self.pool).await?.iter().map(summary).collect()
    }

    pub async fn board_count(&self) -> Result<u64> {
        let count = query_scalar("SELECT count(*) FROM boards").fetch_one(&self.pool).await;
        count.map(i64::unsigned_abs)
    }

    /// Finds a board by its id or, if there is none, by another id that a game may use for it.
    pub async fn board(&self, id: &str) -> Result<Option<BoardSummary>> {
        let sql = select_boards!(
            "WHERE boards.id = $2 OR play_id = $2 OR id_in_0_1_0 = $2
             ORDER BY boards.id = $2 DESC, boards.id LIMIT 1"
        );
        let row = query(sql).bind(self.now().0).bind(id).fetch_optional(&self.pool).await?;
        row.as_ref().map(summary).transpose()
    }

    /// A survival board's wave file.
    pub async fn waves(&self, board: &str) -> Result<Option<String>> {
        let sql = "SELECT waves FROM boards WHERE id = $1 AND waves IS NOT NULL";
        query_scalar(sql).bind(board).fetch_optional(&self.pool).await
    }
}

/// A 0.1.0 server may have created several boards that play the same. This prefers the one that
/// 0.1.0 would have used, then the one with the current id, then the one with the lowest id.
pub(in crate::online::leaderboard::server) async fn find_stored_board(
    db: &mut AnyConnection,
    info: &BoardInfo,
) -> Result<Option<String>> {
    let sql = "SELECT id FROM boards WHERE id = $1 OR id = $2 OR play_id = $2
               ORDER BY id = $1 DESC, id = $2 DESC, id LIMIT 1";
    query_scalar(sql).bind(&info.id_in_0_1_0).bind(&info.board.id).fetch_optional(db).await
}

/// Fails if the server, or this client's share of it, has no room for more custom boards.
pub(super) async fn check_room_for_boards(
    db: &mut AnyConnection,
    limit: &NewBoardLimit,
    client: &str,
    new_boards: usize,
) -> ApiResult<()> {
    let sql =
        "SELECT count(*), count(CASE WHEN client = $1 THEN 1 END) FROM boards WHERE custom = 1";
    let (total, own): (i64, i64) = query_as(sql).bind(client).fetch_one(db).await?;
    limit.check_totals(total + new_boards as i64, own + new_boards as i64)
}

pub(super) async fn create_board(
    db: &mut AnyConnection,
    info: &BoardInfo,
    client: &str,
    now: UnixTime,
) -> Result<()> {
    let sql =
        "INSERT INTO boards (id, play_id, id_in_0_1_0, mode, difficulty, rules, title, custom,
                   earlier, catalog, entries, waves, created, daily, seed, closes, client)
               VALUES ($1, $1, $2, $3, $4, $5, $6, $7, $8, $9, 0, NULLIF($10, ''), $11,
                   NULLIF($12, ''), NULLIF($13, ''), NULLIF($14, 0), NULLIF($15, ''))";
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
        .bind(now.0)
        .bind(info.terms.daily.map(|date| date.to_string()).unwrap_or_default())
        .bind(info.terms.seed.map(|seed| seed.to_string()).unwrap_or_default())
        .bind(info.terms.closes.map_or(0, |time| time.0))
        .bind(if info.custom { client } else { "" });
    insert.execute(&mut *db).await?;
    create_first_block(db, &info.board.id).await
}

fn summary(row: &AnyRow) -> Result<BoardSummary> {
    let text = |column| row.try_get::<Option<String>, _>(column);
    let integer = |column| row.try_get::<Option<i64>, _>(column);
    let pack = text("pack")?;
    Ok(BoardSummary {
        id: row.try_get("id")?,
        mode: parsed(row, "mode")?,
        difficulty: parsed(row, "difficulty")?,
        title: row.try_get("shown_title")?,
        custom: number::<u8>(row, "custom")? == 1 || pack.is_some(),
        entries: number(row, "entries")?,
        status: match number::<u8>(row, "status")? {
            0 => BoardStatus::Open,
            1 => BoardStatus::EarlierVersion,
            _ => BoardStatus::Closed,
        },
        play_id: text("play_id")?,
        leader: text("leader")?.map(Name::stored),
        created: integer("created")?.map(i64::unsigned_abs),
        pack,
        author: text("author")?,
        version: integer("version")?.and_then(|version| version.try_into().ok()),
        daily: text("daily")?.and_then(|date| date.parse().ok()),
        seed: text("seed")?.and_then(|seed| seed.parse().ok()),
        closes: integer("closes")?.map(UnixTime),
    })
}
