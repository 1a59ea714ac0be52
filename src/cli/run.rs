//! `eaglekeep run`: play with no window, by a key script or the bot.

use std::cell::RefCell;
use std::fmt;
use std::path::PathBuf;

use clap::ArgGroup;
use serde::Serialize;

use super::game_setup::temporary_home;
use super::options::{Identity, RunOptions, StartScreen};
use super::output::Output;
use super::{CliError, crash, signals, tanks_online, window};
use crate::base::{Outcome, TICKS_PER_SECOND, Ticks, clock};
use crate::content::{KeyScript, Problems, printable};
use crate::profile::{Home, KeyRing, SettingsFile, Writer};
use crate::replay::Report;
use crate::worlds::{GameStateAgent, ScoreTable, ScoreTableRow, TankController};

const DEFAULT_SEED: u64 = 1;
const MAX_BOT_TICKS: Ticks = 60 * 60 * TICKS_PER_SECOND;

/// The report, with the high scores if the key script ended on that screen.
#[derive(Serialize)]
struct RunResult {
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    high_scores: Option<ScoreTable>,
}

impl fmt::Display for RunResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.report)?;
        let Some(table) = &self.high_scores else { return Ok(()) };
        writeln!(f, "\n{} ({})", printable(&table.board), table.tab)?;
        for ScoreTableRow { rank, name, score, ticks, .. } in &table.rows {
            writeln!(f, "{rank:>4}  {:12}  {score:>5}  {}", printable(name), clock(*ticks))?;
        }
        writeln!(f, "{}", printable(&table.message))
    }
}

#[derive(clap::Args)]
#[command(group = ArgGroup::new("player").args(["keys", "bot"]))]
pub(super) struct Args {
    #[arg(value_parser = StartScreen::parser(&["title"]))]
    mode: StartScreen,
    /// A script of keys to press
    #[arg(long, value_name = "FILE")]
    keys: Option<PathBuf>,
    /// Stop once the run has had this many ticks
    #[arg(long, value_name = "N")]
    ticks: Option<Ticks>,
    /// Play as the player whose key is in EAGLEKEEP_HOME, creating it if needed
    #[arg(long)]
    signed: bool,
    /// Draw the last frame to a PNG file; this needs a display
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    #[command(flatten)]
    options: RunOptions,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn execute(mut self) -> Result<(), CliError> {
        let (mode, is_bot) = (self.mode.mode(), self.options.bot);
        if self.keys.is_none() && !is_bot && self.mode != StartScreen::Online(TankController::Bot) {
            return Err(CliError::Usage("say who plays, with --keys FILE or --bot"));
        }
        if let StartScreen::Online(controller) = self.mode {
            return self.play_online(controller);
        }
        if is_bot && mode.is_none() {
            return Err(CliError::Usage("the bot plays a mode, not the title screen; try dungeon"));
        }
        let script = match &self.keys {
            Some(path) => KeyScript::load(path)?,
            None => KeyScript::waiting(self.ticks.unwrap_or(MAX_BOT_TICKS)),
        };
        let identity = self.identity()?;
        let (home, _folder) = temporary_home()?;
        let seed = self.options.seed.unwrap_or(DEFAULT_SEED);
        let agent = RefCell::new(self.options.agent(mode, Some(seed), home, identity)?);
        let is_done = |agent: &GameStateAgent| {
            signals::is_interrupted()
                || agent.latest_run().is_some_and(|run| {
                    self.ticks.is_some_and(|limit| run.ticks() >= limit)
                        || (is_bot && run.outcome() != Outcome::Running)
                })
        };
        signals::catch()?;
        crash::guard(&agent, || agent.borrow_mut().play_key_script(&script, is_done))?;
        let agent = agent.into_inner();
        self.options.record(&agent)?;
        if signals::is_interrupted() {
            let ticks = agent.report().ticks;
            return Err(CliError::Runtime(format!("the run was interrupted at tick {ticks}")));
        }
        let result = RunResult { report: agent.report(), high_scores: agent.score_table() };
        self.output.print(&result)?;
        self.screenshot.map_or(Ok(()), |path| window::screenshot(&agent, &path))
    }

    /// A signed run also takes the player's remembered name, unless `--name` gives one.
    fn identity(&mut self) -> Result<Identity, CliError> {
        if !self.signed {
            return match self.options.name {
                Some(_) => Err(CliError::Usage("--name signs the replay, so it needs --signed")),
                None => Ok(Identity::Guest),
            };
        }
        let storage = Home::locate().open_storage();
        let keys = KeyRing::read_or_create(&*storage)?;
        if self.options.name.is_none() {
            let settings = SettingsFile::open(Writer::start(storage), &mut Problems::default());
            self.options.name = settings.get().name.parse().ok();
        }
        Ok(Identity::Keys(keys))
    }

    fn play_online(self, controller: TankController) -> Result<(), CliError> {
        let keys = self.keys.as_deref().map(KeyScript::load).transpose()?;
        let (home, _folder) = temporary_home()?;
        let mut agent = self.options.title_agent(home)?;
        let online_setup =
            tanks_online::online_setup(&self.options, controller, &agent.ctx.profile)?;
        let result = tanks_online::play_round(&mut agent, online_setup, keys.as_ref(), self.ticks);
        let printed = result.and_then(|report| self.output.print(&report));
        printed.and(self.screenshot.map_or(Ok(()), |path| window::screenshot(&agent, &path)))
    }
}
