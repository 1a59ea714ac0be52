//! `eaglekeep scores`: read a leaderboard.

use std::fmt;

use serde::Serialize;

use super::Failure;
use super::output::Output;
use crate::base::precise_time;
use crate::content::{printable, suggest};
use crate::online::leaderboard::{BoardSummary, Client, ClientError, MAX_PAGE_ROWS, ScoreRow};

/// Each board shown costs a request.
const MOST_SHOWN: usize = 20;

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
    #[command(flatten)]
    leaderboard: Leaderboard,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
pub(super) struct Leaderboard {
    /// The leaderboard's address, like http://127.0.0.1:7878
    #[arg(long, value_name = "URL")]
    server: String,
}

impl Leaderboard {
    pub fn client(&self) -> Result<Client, ClientError> {
        Client::new(&self.server)
    }
}

impl From<ClientError> for Failure {
    fn from(error: ClientError) -> Self {
        Self::Machine(error.to_string())
    }
}

#[derive(Serialize)]
struct Listing(Vec<Ranks>);

#[derive(Serialize)]
struct Ranks {
    #[serde(flatten)]
    board: BoardSummary,
    scores: Vec<ScoreRow>,
}

impl Args {
    pub fn execute(self) -> Result<(), Failure> {
        let client = self.leaderboard.client()?;
        let mut boards = client.boards()?;
        if let Some(wanted) = &self.board {
            boards = matching(boards, wanted)?;
        }
        if boards.len() > MOST_SHOWN {
            eprintln!("Showing {MOST_SHOWN} of {} boards; name one to see it.", boards.len());
        }
        let mut listing = Vec::new();
        for board in boards.into_iter().take(MOST_SHOWN) {
            listing
                .push(Ranks { scores: client.scores(&board.id, self.limit, self.offset)?, board });
        }
        self.output.print(&Listing(listing))
    }
}

fn matching(boards: Vec<BoardSummary>, wanted: &str) -> Result<Vec<BoardSummary>, Failure> {
    let (found, others): (Vec<_>, Vec<_>) = boards.into_iter().partition(|board| {
        let names = [&board.id, &board.title, &board.mode.to_string()];
        names.iter().any(|name| name.eq_ignore_ascii_case(wanted))
    });
    if found.is_empty() && !others.is_empty() {
        let titles = others.iter().map(|board| board.title.as_str());
        return Err(Failure::Machine(printable(&suggest(wanted, "a board with scores", titles))));
    }
    Ok(found)
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tables: Vec<_> = self.0.iter().map(Ranks::to_string).collect();
        if tables.is_empty() {
            writeln!(f, "No scores yet.")
        } else {
            f.write_str(&tables.join("\n"))
        }
    }
}

impl fmt::Display for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let BoardSummary { id, mode, difficulty, title, custom, status, .. } = &self.board;
        let (custom, players) = (if *custom { ", custom" } else { "" }, self.board.players());
        let status = status.label().map_or(String::new(), |label| format!(", {label}"));
        let heading =
            format!("{title} ({mode}, {difficulty}{custom}{status}), {players}, board {id}");
        writeln!(f, "{}", printable(&heading))?;
        writeln!(f, " rank  name          score   kills       time  replay")?;
        self.scores.iter().try_for_each(|row| {
            let ScoreRow { rank, name, score, kills, .. } = row;
            let (time, replay) = (precise_time(row.ticks), printable(&row.replay));
            writeln!(f, "{rank:>5}  {name:<12}  {score:>5}  {kills:>6}  {time:>9}  {replay}")
        })
    }
}
