//! `eaglekeep rename`: changes one of the player's names on a leaderboard.

use std::fmt;

use pollster::FutureExt;
use serde::Serialize;

use super::CliError;
use super::output::Output;
use crate::online::leaderboard::{Client, Name};
use crate::profile::{Home, KeyRing, SettingsFile};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A name that belongs to your key
    old: Name,
    /// The name to list its runs under
    new: Name,
    /// The leaderboard's address, like http://127.0.0.1:7878
    #[arg(long, value_name = "URL")]
    server: String,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Renamed {
    old: Name,
    new: Name,
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        let client = Client::new(&self.server)?;
        let storage = Home::locate().open_storage();
        let keys = KeyRing::read_or_create(&*storage)?;
        client.rename(&keys.key, &self.old, &self.new).block_on()?;
        // Otherwise the game would post its next score under the old name, and claim it again.
        SettingsFile::change_now(&*storage, |settings| {
            if Name::normalise(&settings.name) == Name::normalise(self.old.as_str()) {
                settings.name = self.new.to_string();
            }
        })?;
        self.output.print(&Renamed { old: self.old, new: self.new })
    }
}

impl fmt::Display for Renamed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} is now {}.", self.old, self.new)
    }
}
