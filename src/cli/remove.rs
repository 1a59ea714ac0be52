//! `eaglekeep remove`: deletes runs, packs and claims on names from a leaderboard's database.

use std::fmt;

use serde::Serialize;

use super::CliError;
use super::output::Output;
use super::serve::DatabaseOption;
use crate::base::{PlayerId, counted};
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
    /// Remove this published file, its boards and their runs instead
    #[arg(long, value_name = "ID", group = "runs")]
    pack: Option<String>,
    /// Let any key claim this name instead. Its runs stay, marked as a guest's
    #[arg(long, value_name = "NAME", group = "runs")]
    free_name: Option<Name>,
    /// Remove this key's runs and names instead, and refuse whatever it sends later
    #[arg(long, value_name = "KEY", group = "runs")]
    ban: Option<PlayerId>,
    #[command(flatten)]
    database: DatabaseOption,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Removed {
    removed: u64,
    #[serde(skip)]
    removal: Removal,
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        let database = self.database.parse()?;
        let removal = (self.replay.map(Removal::Replay))
            .or(self.name.map(Removal::Name))
            .or(self.board.map(Removal::Board))
            .or(self.pack.map(Removal::Pack))
            .or(self.free_name.map(Removal::Claim))
            .or(self.ban.map(Removal::Ban))
            .ok_or(CliError::Usage("name a replay, a --name or a --board"))?;
        let Some(removed) = server::remove(&database, &removal)? else {
            let message = match removal {
                Removal::Pack(_) => {
                    "no pack has this id; `eaglekeep scores --json` lists each board's pack"
                }
                Removal::Claim(_) => "no key has claimed this name",
                _ => "no run matches; `eaglekeep scores` lists the ids and names",
            };
            return Err(Problem::in_file(database, message).into());
        };
        self.output.print(&Removed { removed, removal })
    }
}

impl fmt::Display for Removed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = counted(self.removed, "run", "runs");
        match &self.removal {
            Removal::Pack(_) => writeln!(f, "Removed the pack and {runs}."),
            Removal::Claim(name) => writeln!(f, "The name {name} is free."),
            Removal::Ban(_) => writeln!(f, "Banned the key, and removed {runs}."),
            _ => writeln!(f, "Removed {runs}."),
        }
    }
}
