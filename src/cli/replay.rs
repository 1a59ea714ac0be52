//! `eaglekeep replay`: watch a recording, or verify it.

use std::path::PathBuf;

use super::options::{PackOption, ServerOption};
use super::output::Output;
use super::seat::title_screen;
use super::{Failure, display};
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
    pub fn execute(self) -> Result<(), Failure> {
        if self.output.json && !self.verify {
            return Err(Failure::Usage("watching prints nothing; add --verify to get a report"));
        }
        let replay = Replay::read(&self.file)?;
        if self.verify {
            return self.output.print(&replay.verify()?);
        }
        let mut agent = title_screen(self.pack.open()?, Home::locate(), &self.server)?;
        agent.watch_replay(replay);
        display::show(agent, |_| Ok(()))
    }
}
