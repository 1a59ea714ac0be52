//! `eaglekeep` and `eaglekeep play`: the game in its window.

use super::opening::Opening;
use super::options::RunOptions;
use super::{Failure, display, tanks_online};
use crate::content::printable;
use crate::profile::Home;
use crate::worlds::{Driver, GameStateAgent};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_parser = Opening::parser(&[]))]
    mode: Opening,
    #[command(flatten)]
    window: Window,
}

impl Args {
    pub fn execute(self) -> Result<(), Failure> {
        self.window.open(self.mode)
    }
}

#[derive(clap::Args)]
pub(super) struct Window {
    #[command(flatten)]
    options: RunOptions,
}

impl Window {
    pub fn open(self, opening: Opening) -> Result<(), Failure> {
        let mut agent = match opening {
            Opening::Online(driver) => self.online_agent(driver)?,
            _ => self.options.agent(opening.mode(), self.options.seed, Home::locate())?,
        };
        agent.ctx.confirms_debug_keys = true;
        // The survival menu points to this folder. If it cannot be made, the game plays on without.
        let _ = std::fs::create_dir_all(agent.ctx.launcher.home.waves());
        if let Err(error) = agent.watch_files() {
            eprintln!(
                "Saved files will not be reloaded, as they cannot be watched: {}",
                printable(&error.to_string())
            );
        }
        display::show(agent, move |agent| self.options.record(agent))
    }

    fn online_agent(&self, driver: Driver) -> Result<GameStateAgent, Failure> {
        let mut agent = self.options.plain_agent(Home::locate())?;
        match tanks_online::entrant(&self.options, driver, &agent.ctx.profile)? {
            Some(entrant) => agent.join_tanks(entrant),
            None => {
                let room = tanks_online::room(&self.options, &agent.ctx.profile)?;
                agent.ask_for_a_broker(room, driver);
            }
        }
        Ok(agent)
    }
}
