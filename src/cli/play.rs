//! `eaglekeep` and `eaglekeep play`: the game in its window.

use super::options::{RunOptions, one_of};
use super::{Failure, display};
use crate::base::Mode;
use crate::content::printable;
use crate::profile::Home;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_parser = one_of::<Mode>())]
    mode: Mode,
    #[command(flatten)]
    window: Window,
}

impl Args {
    pub fn execute(self) -> Result<(), Failure> {
        self.window.open(Some(self.mode))
    }
}

#[derive(clap::Args)]
pub(super) struct Window {
    #[command(flatten)]
    options: RunOptions,
}

impl Window {
    pub fn open(self, mode: Option<Mode>) -> Result<(), Failure> {
        let mut agent = self.options.agent(mode, self.options.seed, Home::locate())?;
        // The survival menu points to this folder. If it cannot be made, the game plays on without.
        let _ = std::fs::create_dir_all(agent.launcher.home.waves());
        if let Err(error) = agent.watch_files() {
            eprintln!(
                "Saved files will not be reloaded, as they cannot be watched: {}",
                printable(&error.to_string())
            );
        }
        display::show(agent, |agent| self.options.record(agent))
    }
}
