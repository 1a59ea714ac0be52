//! `eaglekeep remove`: deletes runs from a leaderboard's database.

use std::fmt;

use serde::Serialize;

use super::CliError;
use super::output::Output;
use super::serve::DatabaseOption;
use crate::base::counted;
use crate::content::Problem;
use crate::online::leaderboard::Name;
use crate::online::leaderboard::server::{self, Removal};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("runs").required(true))]
pub(super) struct Args {
    /// The entry's replay id, as `eaglekeep scores` shows it
    #[arg(group = "runs")]
    replay: Option<String>,
    /// Remove every run by this name instead, from every board
    #[arg(long, group = "runs")]
    name: Option<Name>,
    /// Remove this board and every run on it instead
    #[arg(long, value_name = "ID", group = "runs")]
    board: Option<String>,
    #[command(flatten)]
    database: DatabaseOption,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Removed {
    removed: u64,
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        let database = self.database.parse()?;
        let removal = (self.replay.map(Removal::Replay))
            .or(self.name.map(Removal::Name))
            .or(self.board.map(Removal::Board))
            .ok_or(CliError::Usage("name a replay, a --name or a --board"))?;
        let removed = server::remove(&database, &removal)?;
        if removed == 0 {
            let message = "no run matches; `eaglekeep scores` lists the ids and names";
            return Err(Problem::in_file(database, message).into());
        }
        self.output.print(&Removed { removed })
    }
}

impl fmt::Display for Removed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Removed {}.", counted(self.removed, "run", "runs"))
    }
}
