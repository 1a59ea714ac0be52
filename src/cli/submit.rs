//! `eaglekeep submit`: post a replay to a leaderboard.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use super::Failure;
use super::output::Output;
use super::scores::Leaderboard;
use crate::content::{Problem, printable};
use crate::online::leaderboard::{ClientError, Name, Receipt};
use crate::replay::Replay;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file written by --record
    replay: PathBuf,
    /// The name to list it under: 1 to 12 printable characters
    #[arg(long)]
    name: String,
    #[command(flatten)]
    leaderboard: Leaderboard,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Posted {
    #[serde(flatten)]
    receipt: Receipt,
    page: String,
}

impl Args {
    pub fn execute(self) -> Result<(), Failure> {
        let name: Name = self.name.parse().map_err(|error| Problem::in_file("--name", error))?;
        let client = self.leaderboard.client()?;
        let receipt = match client.submit(&name, &Replay::read_bytes(&self.replay)?) {
            Err(ClientError::Refused(reason)) => {
                let message = format!("the server refused it: {reason}");
                return Err(Problem::in_file(self.replay.display(), message).into());
            }
            answer => answer?,
        };
        self.output.print(&Posted { page: client.board_page(&receipt.board), receipt })
    }
}

impl fmt::Display for Posted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Receipt { rank, score, replay, .. } = &self.receipt;
        writeln!(f, "rank     {rank}")?;
        writeln!(f, "score    {score}")?;
        writeln!(f, "replay   {}", printable(replay))?;
        writeln!(f, "board    {}", self.page)
    }
}
