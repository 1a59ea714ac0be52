//! `eaglekeep` and `eaglekeep play`: the game in its window.

use super::options::{Identity, RunOptions, StartScreen};
use super::{CliError, tanks_online, window};
use crate::content::printable;
use crate::profile::Home;
use crate::worlds::{GameStateAgent, TankController};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_parser = StartScreen::parser(&[]))]
    mode: StartScreen,
    #[command(flatten)]
    options: RunOptions,
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        open_window(self.mode, self.options)
    }
}

pub(super) fn open_window(start: StartScreen, options: RunOptions) -> Result<(), CliError> {
    let mut agent = match start {
        StartScreen::Online(controller) => online_agent(&options, controller)?,
        _ => options.agent(start.mode(), options.seed, Home::locate(), Identity::Stored)?,
    };
    agent.ctx.confirms_debug_keys = true;
    // The menus name these folders. The game also works if they cannot be created.
    for folder in [agent.ctx.launcher.home.waves(), agent.ctx.launcher.home.packs()] {
        let _ = std::fs::create_dir_all(folder);
    }
    if let Err(error) = agent.watch_files() {
        let error = printable(&error.to_string());
        eprintln!("Saved files will not be reloaded, as they cannot be watched: {error}");
    }
    window::open(agent, move |agent| options.record(agent))
}

fn online_agent(
    options: &RunOptions,
    controller: TankController,
) -> Result<GameStateAgent, CliError> {
    let mut agent = options.title_agent(Home::locate())?;
    agent.ctx.play_with_stored_key();
    match tanks_online::online_setup(options, controller, &agent.ctx.profile)? {
        Some(online_setup) => agent.join_tanks(online_setup),
        None => {
            agent.ask_for_a_broker(tanks_online::room(options, &agent.ctx.profile)?, controller)
        }
    }
    Ok(agent)
}
