//! `eaglekeep soak`: play every mode and menu for a long time, and check that nothing breaks.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;
use strum::IntoEnumIterator;

use super::options::{PackOption, ServerOption};
use super::output::Output;
use super::seat::{guest_home, title_screen};
use super::{Failure, crash};
use crate::base::{Mode, Rng, Ticks};
use crate::content::Pack;
use crate::profile::Home;
use crate::replay::{Content, InputSource, check_replay, play_and_check, random_run};

/// Of every hundred ticks, how many the bots play and how many go through the menus. They cost the
/// most by far. Chance plays the rest.
const BOT_PERCENT: u64 = 5;
const MENU_PERCENT: u64 = 2;
/// One run in this many is also stored, read back and played again.
const REPLAYED: u32 = 10;
const TICKS_A_HOME: u64 = 50_000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// How many ticks to play in all
    #[arg(long, value_name = "N", default_value_t = 100_000_000)]
    ticks: u64,
    /// Decides every run and every press
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    pack: PackOption,
    #[command(flatten)]
    output: Output,
}

#[derive(Default, Serialize)]
struct Tally {
    ticks: u64,
    runs: u64,
    /// Ticks in each mode, by the bots and by chance.
    modes: BTreeMap<String, u64>,
    /// Ticks of random keys on each screen.
    worlds: BTreeMap<String, u64>,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Nothing broke in {} ticks: {} runs, and the screens.", self.ticks, self.runs)?;
        self.modes.iter().try_for_each(|(mode, ticks)| writeln!(f, "{ticks:>12}  {mode}"))?;
        self.worlds.iter().try_for_each(|(world, ticks)| writeln!(f, "{ticks:>12}  screen {world}"))
    }
}

impl Args {
    pub fn execute(self) -> Result<(), Failure> {
        let (pack, mut rng, mut tally) = (self.pack.open()?, Rng::new(self.seed), Tally::default());
        let share = |percent: u64| self.ticks.div_ceil(100) * percent;
        for mode in Mode::iter() {
            let content = Content::load(&pack, mode)?;
            for (driver, percent) in [
                (InputSource::Random, 100 - BOT_PERCENT - MENU_PERCENT),
                (InputSource::Bot, BOT_PERCENT),
            ] {
                let ticks = share(percent).div_ceil(Mode::iter().len() as u64);
                play(&content, driver, ticks, &mut rng, &mut tally)?;
            }
            eprintln!("{} ticks, to the end of {mode}", tally.ticks);
        }
        let goal = tally.ticks + share(MENU_PERCENT);
        while tally.ticks < goal {
            browse(&pack, (goal - tally.ticks).min(TICKS_A_HOME), &mut rng, &mut tally)?;
        }
        self.output.print(&tally)
    }
}

fn play(
    content: &Content,
    driver: InputSource,
    mut left: u64,
    rng: &mut Rng,
    tally: &mut Tally,
) -> Result<(), Failure> {
    while left > 0 {
        let mut run = random_run(content, rng);
        let attempt = AssertUnwindSafe(|| {
            play_and_check(&mut run, driver, left.try_into().unwrap_or(Ticks::MAX), rng)?;
            if rng.one_in(REPLAYED) { check_replay(&run) } else { Ok(()) }
        });
        if let Err(fault) = catch_unwind(attempt).unwrap_or_else(|_| Err("it crashed".into())) {
            let (mode, tick, kept) =
                (run.mode(), run.ticks(), crash::keep(Some(&run), &Home::locate()));
            return Err(Failure::Machine(format!("in {mode} at tick {tick}, {fault}. {kept}")));
        }
        let played = u64::from(run.ticks()).clamp(1, left);
        (left, tally.ticks, tally.runs) = (left - played, tally.ticks + played, tally.runs + 1);
        *tally.modes.entry(run.mode().to_string()).or_default() += played;
    }
    Ok(())
}

/// Random keys from the title screen on, with settings, saves and scores that begin empty.
fn browse(pack: &Pack, ticks: u64, rng: &mut Rng, tally: &mut Tally) -> Result<(), Failure> {
    let (home, _records) = guest_home()?;
    let agent = RefCell::new(title_screen(pack.clone(), home, &ServerOption::default())?);
    agent.borrow_mut().ctx.launcher.seed = Some(rng.bits().into());
    let broken = crash::guard(&agent, || {
        let mut agent = agent.borrow_mut();
        (0..ticks).find_map(|_| {
            tally.ticks += 1;
            *tally.worlds.entry(agent.world_id().to_string()).or_default() += 1;
            agent.fuzz_one_tick(rng)
        })
    })?;
    let agent = agent.into_inner();
    broken.map_or(Ok(()), |fault| {
        let kept = crash::keep(agent.latest_run(), &agent.ctx.launcher.home);
        Err(Failure::Machine(format!("under random keys, {fault}. {kept}")))
    })
}
