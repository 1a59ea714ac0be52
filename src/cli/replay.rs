//! `eaglekeep replay`: watch a recording, or verify it.

use std::path::PathBuf;

use super::game_setup::agent_at_title;
use super::options::{PackOption, ServerOption};
use super::output::Output;
use super::{CliError, window};
use crate::profile::Home;
use crate::replay::Replay;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file written by --record
    file: PathBuf,
    /// Play it again with no window, check it against its checkpoints, and print the report
    #[arg(long)]
    verify: bool,
    #[command(flatten)]
    pack: PackOption,
    #[command(flatten)]
    server: ServerOption,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        if self.output.json && !self.verify {
            return Err(CliError::Usage("watching prints nothing; add --verify to get a report"));
        }
        let replay = Replay::read(&self.file)?;
        if self.verify {
            return self.output.print(&replay.verify()?);
        }
        let mut agent = agent_at_title(self.pack.open()?, Home::locate(), &self.server)?;
        agent.watch_replay(replay);
        window::open(agent, |_| Ok(()))
    }
}
