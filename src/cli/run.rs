//! `eaglekeep run`: play with no window, by a key script or the bot.

use std::cell::RefCell;
use std::fmt;
use std::path::PathBuf;

use clap::ArgGroup;
use serde::Serialize;

use super::opening::Opening;
use super::options::RunOptions;
use super::output::Output;
use super::seat::guest_home;
use super::{Failure, crash, display, signals, tanks_online};
use crate::base::{Outcome, TICKS_PER_SECOND, Ticks, clock};
use crate::content::{KeyScript, printable};
use crate::replay::Report;
use crate::worlds::{Driver, GameStateAgent, ScoreSheet, SheetRow};

const USUAL_SEED: u64 = 1;
const LONGEST_BOT_RUN: Ticks = 60 * 60 * TICKS_PER_SECOND;

/// The report, with the table of scores if that is where the keys ended.
#[derive(Serialize)]
struct LastScreen {
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    high_scores: Option<ScoreSheet>,
}

impl fmt::Display for LastScreen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.report)?;
        let Some(sheet) = &self.high_scores else { return Ok(()) };
        writeln!(f, "\n{} ({})", printable(&sheet.board), sheet.tab)?;
        for SheetRow { rank, name, score, ticks, .. } in &sheet.rows {
            writeln!(f, "{rank:>4}  {:12}  {score:>5}  {}", printable(name), clock(*ticks))?;
        }
        writeln!(f, "{}", printable(&sheet.message))
    }
}

#[derive(clap::Args)]
#[command(group = ArgGroup::new("player").args(["keys", "bot"]))]
pub(super) struct Args {
    #[arg(value_parser = Opening::parser(&["title"]))]
    mode: Opening,
    /// A script of keys to press
    #[arg(long, value_name = "FILE")]
    keys: Option<PathBuf>,
    /// Stop once the run has had this many ticks
    #[arg(long, value_name = "N")]
    ticks: Option<Ticks>,
    /// Draw the last frame to a PNG file; this needs a display
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    #[command(flatten)]
    options: RunOptions,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn execute(self) -> Result<(), Failure> {
        let (mode, is_bot) = (self.mode.mode(), self.options.bot);
        if self.keys.is_none() && !is_bot && self.mode != Opening::Online(Driver::Program) {
            return Err(Failure::Usage("say who plays, with --keys FILE or --bot"));
        }
        if let Opening::Online(driver) = self.mode {
            return self.play_online(driver);
        }
        if is_bot && mode.is_none() {
            return Err(Failure::Usage("the bot plays a mode, not the title screen; try dungeon"));
        }
        let waiting = || KeyScript::waiting(self.ticks.unwrap_or(LONGEST_BOT_RUN));
        let script = self.keys.as_deref().map(KeyScript::load).transpose()?.unwrap_or_else(waiting);
        let (home, _records) = guest_home()?;
        let seed = self.options.seed.unwrap_or(USUAL_SEED);
        let agent = RefCell::new(self.options.agent(mode, Some(seed), home)?);
        let is_done = |agent: &GameStateAgent| {
            signals::is_interrupted()
                || agent.latest_run().is_some_and(|run| {
                    self.ticks.is_some_and(|limit| run.ticks() >= limit)
                        || (is_bot && run.outcome() != Outcome::Running)
                })
        };
        signals::catch()?;
        crash::guard(&agent, || agent.borrow_mut().follow(&script, is_done))?;
        let agent = agent.into_inner();
        self.options.record(&agent)?;
        if signals::is_interrupted() {
            let ticks = agent.report().ticks;
            return Err(Failure::Machine(format!("the run was interrupted at tick {ticks}")));
        }
        self.output
            .print(&LastScreen { report: agent.report(), high_scores: agent.score_sheet() })?;
        self.screenshot.map_or(Ok(()), |path| display::screenshot(&agent, &path))
    }

    fn play_online(self, driver: Driver) -> Result<(), Failure> {
        let keys = self.keys.as_deref().map(KeyScript::load).transpose()?;
        let (home, _records) = guest_home()?;
        let mut agent = self.options.plain_agent(home)?;
        let entrant = tanks_online::entrant(&self.options, driver, &agent.ctx.profile)?;
        let result = tanks_online::play_out(&mut agent, entrant, keys.as_ref(), self.ticks);
        let printed = result.and_then(|report| self.output.print(&report));
        printed.and(self.screenshot.map_or(Ok(()), |path| display::screenshot(&agent, &path)))
    }
}
