//! `eaglekeep scores`: read a leaderboard.

use std::fmt;

use serde::Serialize;

use pollster::FutureExt;

use super::CliError;
use super::output::Output;
use crate::base::precise_time;
use crate::content::{printable, suggest};
use crate::online::leaderboard::{BoardSummary, Client, MAX_PAGE_ROWS, ScoreRow};

/// Each board shown costs a request.
const MAX_BOARDS: usize = 20;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Show only the boards with this id, title or mode
    board: Option<String>,
    /// How many ranks of each board to show
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_PAGE_ROWS)))]
    limit: u32,
    /// How many ranks to skip
    #[arg(long, value_name = "N", default_value_t = 0)]
    offset: u32,
    /// The leaderboard's address, like http://127.0.0.1:7878
    #[arg(long, value_name = "URL")]
    server: String,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct ScoreTables(Vec<ScoreTable>);

#[derive(Serialize)]
struct ScoreTable {
    #[serde(flatten)]
    board: BoardSummary,
    scores: Vec<ScoreRow>,
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        let client = Client::new(&self.server)?;
        let mut boards = client.boards().block_on()?;
        if let Some(wanted) = &self.board {
            boards = matching_boards(boards, wanted)?;
        } else {
            boards.retain(|board| board.entries > 0);
        }
        if boards.len() > MAX_BOARDS {
            eprintln!("Showing {MAX_BOARDS} of {} boards; name one to see it.", boards.len());
        }
        let mut tables = Vec::new();
        for board in boards.into_iter().take(MAX_BOARDS) {
            let scores = client.scores(&board.id, self.limit, self.offset).block_on()?;
            tables.push(ScoreTable { board, scores });
        }
        self.output.print(&ScoreTables(tables))
    }
}

fn matching_boards(boards: Vec<BoardSummary>, wanted: &str) -> Result<Vec<BoardSummary>, CliError> {
    let (found, others): (Vec<_>, Vec<_>) = boards.into_iter().partition(|board| {
        let names = [&board.id, &board.title, &board.mode.to_string()];
        names.iter().any(|name| name.eq_ignore_ascii_case(wanted))
    });
    if found.is_empty() && !others.is_empty() {
        let titles = others.iter().map(|board| board.title.as_str());
        return Err(CliError::Runtime(printable(&suggest(wanted, "a board", titles))));
    }
    Ok(found)
}

impl fmt::Display for ScoreTables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tables: Vec<_> = self.0.iter().map(ScoreTable::to_string).collect();
        f.write_str(&if tables.is_empty() { "No scores yet.\n".into() } else { tables.join("\n") })
    }
}

impl fmt::Display for ScoreTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let BoardSummary { id, mode, difficulty, title, custom, status, .. } = &self.board;
        let custom = if *custom { ", custom" } else { "" };
        let status = status.label().map_or(String::new(), |label| format!(", {label}"));
        let details = format!("{mode}, {difficulty}{custom}{status}");
        let heading = format!("{title} ({details}), {}, board {id}", self.board.players());
        writeln!(f, "{}", printable(&heading))?;
        let second = if mode.has_points() { "points" } else { "kills" };
        writeln!(f, " rank  name          score  {second:>6}       time  replay")?;
        for row in &self.scores {
            let ScoreRow { rank, name, score, .. } = row;
            let second = row.points_or_kills();
            let (time, replay) = (precise_time(row.ticks), printable(&row.replay));
            let guest = if row.guest { "  guest" } else { "" };
            writeln!(
                f,
                "{rank:>5}  {name:<12}  {score:>5}  {second:>6}  {time:>9}  {replay}{guest}"
            )?;
        }
        Ok(())
    }
}
