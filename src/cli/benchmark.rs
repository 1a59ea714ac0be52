//! `eaglekeep benchmark`: what frames cost on this machine.

use std::fmt;
use std::time::{Duration, Instant};

use serde::Serialize;
use tempfile::TempDir;

use super::options::ServerOption;
use super::output::Output;
use super::seat::{guest_home, title_screen};
use super::{Failure, display};
use crate::adventure::data::Waves;
use crate::base::Mode;
use crate::content::Pack;
use crate::desktop::window::Stopwatch;
use crate::worlds::GameStateAgent;

/// Frames from this many moments of the bot's way through the dungeon.
const MOMENTS: usize = 320;
const TICKS_APART: usize = 30;
/// The first frames also build pipelines and buffers.
const WARM_UP: usize = 20;
const HORDE: &str = "D,stalfos:2000,keese:2000,gel:2000,goriya:2000,wallmaster:2000";
/// The banner, the twenty seconds of spawning, and time to close in.
const MUSTER_TICKS: usize = 2000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Only open the window, show the title screen and close, for timing from outside
    #[arg(long, conflicts_with = "json")]
    launch: bool,
    #[command(flatten)]
    output: Output,
}

/// Each time is a median.
#[derive(Serialize)]
struct FrameTimes {
    bare_ms: f64,
    lit_ms: f64,
    dark_ms: f64,
    horde_enemies: usize,
    horde_sprites: usize,
    horde_build_ms: f64,
}

impl fmt::Display for FrameTimes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { bare_ms, lit_ms, dark_ms, horde_enemies, horde_sprites, horde_build_ms } = self;
        writeln!(f, "bare ggez   {bare_ms:5.2} ms")?;
        writeln!(f, "lit frame   {lit_ms:5.2} ms, {:.2} times bare", lit_ms / bare_ms)?;
        writeln!(f, "dark frame  {dark_ms:5.2} ms, {:.2} times lit", dark_ms / lit_ms)?;
        writeln!(
            f,
            "building    {horde_build_ms:5.2} ms for {horde_sprites} sprites, with {horde_enemies} enemies alive"
        )
    }
}

impl Args {
    pub fn execute(self) -> Result<(), Failure> {
        if self.launch {
            let (mut agent, _records) = guest(Pack::built_in())?;
            agent.quit();
            return display::show(agent, |_| Ok(()));
        }
        let ((mut lit, _lit_records), (mut dark, _dark_records)) =
            (played(Mode::Dungeon)?, played(Mode::Dark)?);
        let mut stopwatch = Stopwatch::open(&lit.atlas)?;
        let mut times: [Vec<Duration>; 3] = Default::default();
        // In turn, so that whatever else the machine is doing falls on all alike.
        for _ in 0..MOMENTS {
            for (agent, times) in [&mut lit, &mut dark].into_iter().zip(&mut times[1..]) {
                advance(agent, TICKS_APART - 1);
                times.push(stopwatch.game(|| advance(agent, 1).frame())?);
            }
            times[0].push(stopwatch.bare(&lit.frame())?);
        }
        let [bare_ms, lit_ms, dark_ms] = times.map(median_ms);

        let (mut horde, _records) = guest(Pack::built_in().with_file(Waves::DEFAULT_PATH, HORDE))?;
        horde.ctx.launcher.setup.invincible = true;
        horde.launch(Mode::Survival)?;
        advance(&mut horde, MUSTER_TICKS);
        let build = |_| {
            advance(&mut horde, 1);
            let began = Instant::now();
            std::hint::black_box(horde.frame());
            began.elapsed()
        };
        let horde_build_ms = median_ms((0..MOMENTS).map(build).collect());
        let (horde_enemies, horde_sprites) =
            (horde.report().enemies.len(), horde.frame().quads.len());
        self.output.print(&FrameTimes {
            bare_ms,
            lit_ms,
            dark_ms,
            horde_enemies,
            horde_sprites,
            horde_build_ms,
        })
    }
}

fn guest(pack: Pack) -> Result<(GameStateAgent, TempDir), Failure> {
    let (home, records) = guest_home()?;
    let mut agent = title_screen(pack, home, &ServerOption::default())?;
    agent.ctx.launcher.seed = Some(1);
    Ok((agent, records))
}

fn played(mode: Mode) -> Result<(GameStateAgent, TempDir), Failure> {
    let (mut agent, records) = guest(Pack::built_in())?;
    agent.ctx.launcher.setup.bot = true;
    agent.launch(mode)?;
    Ok((agent, records))
}

fn advance(agent: &mut GameStateAgent, ticks: usize) -> &GameStateAgent {
    for _ in 0..ticks {
        agent.tick();
    }
    agent
}

fn median_ms(mut times: Vec<Duration>) -> f64 {
    let settled = &mut times[WARM_UP..];
    settled.sort_unstable();
    1000.0 * settled[settled.len() / 2].as_secs_f64()
}
