//! `eaglekeep soak`: play every mode and menu for a long time, and check that nothing breaks.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;
use strum::IntoEnumIterator;

use super::game_setup::{agent_at_title, temporary_home};
use super::options::{PackOption, ServerOption};
use super::output::Output;
use super::{CliError, crash};
use crate::adventure::data::Waves;
use crate::base::{Mode, Rng, Ticks};
use crate::content::{ContentPath, FileOverrides, Pack};
use crate::profile::Home;
use crate::replay::{Content, InputSource, check_replay, play_and_check, random_run};

/// The share of ticks for the bots and for the menus, which are by far the slowest.
const BOT_PERCENT: u64 = 5;
const MENU_PERCENT: u64 = 2;
const RANDOM_PERCENT: u64 = 100 - BOT_PERCENT - MENU_PERCENT;
/// These runs are also stored, read back and replayed.
const REPLAY_ONE_RUN_IN: u32 = 10;
const TICKS_PER_HOME: u64 = 50_000;
/// Each new home starts with no key pressed, for long enough to show the title's demo.
const IDLE_TICKS: u64 = 1_800;

#[derive(clap::Args)]
pub(super) struct Args {
    /// How many ticks to play in all
    #[arg(long, value_name = "N", default_value_t = 100_000_000)]
    ticks: u64,
    /// The seed for every run and every key press
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    pack: PackOption,
    #[command(flatten)]
    output: Output,
}

#[derive(Default, Serialize)]
struct SoakStats {
    ticks: u64,
    runs: u64,
    /// Ticks in each mode, by the bots and by random input.
    modes: BTreeMap<String, u64>,
    /// Ticks of random keys on each screen.
    worlds: BTreeMap<String, u64>,
}

impl fmt::Display for SoakStats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Nothing broke in {} ticks: {} runs, and the screens.", self.ticks, self.runs)?;
        self.modes.iter().try_for_each(|(mode, ticks)| writeln!(f, "{ticks:>12}  {mode}"))?;
        self.worlds.iter().try_for_each(|(world, ticks)| writeln!(f, "{ticks:>12}  screen {world}"))
    }
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        let pack = self.pack.open()?;
        let mut rng = Rng::new(self.seed);
        let mut stats = SoakStats::default();
        let share = |percent: u64| self.ticks.div_ceil(100) * percent;
        for mode in Mode::iter() {
            let contents = contents_of(&pack, mode)?;
            for (source, percent) in
                [(InputSource::Random, RANDOM_PERCENT), (InputSource::Bot, BOT_PERCENT)]
            {
                let ticks = share(percent).div_ceil(Mode::iter().len() as u64);
                play_runs(&contents, source, ticks, &mut rng, &mut stats)?;
            }
            eprintln!("{} ticks, to the end of {mode}", stats.ticks);
        }
        let goal = stats.ticks + share(MENU_PERCENT);
        while stats.ticks < goal {
            fuzz_menus(&pack, (goal - stats.ticks).min(TICKS_PER_HOME), &mut rng, &mut stats)?;
        }
        self.output.print(&stats)
    }
}

/// The mode's content and, for survival, that of each other wave file that suits the pack.
fn contents_of(pack: &Pack, mode: Mode) -> Result<Vec<Content>, CliError> {
    let mut contents = vec![Content::load(pack, mode)?];
    if mode.info().has_waves {
        // The horde's 10,000 enemies would take most of the soak's time.
        let is_other = |path: &ContentPath| ![Waves::DEFAULT, "horde"].contains(&&*path.stem());
        for path in pack.by_stem(Waves::FOLDER, is_other).into_values() {
            let overrides = FileOverrides { waves: Some(path), room: None };
            let loaded = Content::load_with_overrides(pack, mode, &overrides);
            contents.extend(loaded.ok().map(|(content, _)| content));
        }
    }
    Ok(contents)
}

fn play_runs(
    contents: &[Content],
    source: InputSource,
    mut left: u64,
    rng: &mut Rng,
    stats: &mut SoakStats,
) -> Result<(), CliError> {
    while left > 0 {
        let mut run = random_run(&contents[rng.below(contents.len() as u32) as usize], rng);
        let attempt = AssertUnwindSafe(|| {
            play_and_check(&mut run, source, left.try_into().unwrap_or(Ticks::MAX), rng)?;
            if rng.one_in(REPLAY_ONE_RUN_IN) { check_replay(&run) } else { Ok(()) }
        });
        if let Err(error) = catch_unwind(attempt).unwrap_or_else(|_| Err("it crashed".into())) {
            let saved = crash::save_run(Some(&run), &Home::locate());
            let (mode, tick) = (run.mode(), run.ticks());
            return Err(CliError::Runtime(format!("in {mode} at tick {tick}, {error}. {saved}")));
        }
        let played = u64::from(run.ticks()).clamp(1, left);
        left -= played;
        stats.ticks += played;
        stats.runs += 1;
        *stats.modes.entry(run.mode().to_string()).or_default() += played;
    }
    Ok(())
}

/// Presses random keys from the title screen on, starting with no settings, saves or scores.
fn fuzz_menus(
    pack: &Pack,
    ticks: u64,
    rng: &mut Rng,
    stats: &mut SoakStats,
) -> Result<(), CliError> {
    let (home, _folder) = temporary_home()?;
    let agent = RefCell::new(agent_at_title(pack.clone(), home, &ServerOption::default())?);
    agent.borrow_mut().ctx.launcher.seed = Some(rng.bits().into());
    let error = crash::guard(&agent, || {
        let mut agent = agent.borrow_mut();
        (0..ticks).find_map(|tick| {
            stats.ticks += 1;
            *stats.worlds.entry(agent.world_id().to_string()).or_default() += 1;
            if tick < IDLE_TICKS { agent.tick_and_check(rng) } else { agent.fuzz_one_tick(rng) }
        })
    })?;
    let Some(error) = error else { return Ok(()) };
    let agent = agent.into_inner();
    let saved = crash::save_run(agent.latest_run(), &agent.ctx.launcher.home);
    Err(CliError::Runtime(format!("under random keys, {error}. {saved}")))
}
