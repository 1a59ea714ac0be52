//! `eaglekeep benchmark`: measures frame times on this machine.

use std::fmt;
use std::time::{Duration, Instant};

use serde::Serialize;
use tempfile::TempDir;

use super::game_setup::{agent_at_title, temporary_home};
use super::options::ServerOption;
use super::output::Output;
use super::{CliError, window};
use crate::adventure::data::Waves;
use crate::base::Mode;
use crate::content::Pack;
use crate::desktop::window::FrameTimer;
use crate::worlds::GameStateAgent;

/// How many frames are timed while the bot plays the dungeon.
const SAMPLES: usize = 320;
const TICKS_PER_SAMPLE: usize = 30;
/// The first frames also build pipelines and buffers.
const WARM_UP_SAMPLES: usize = 20;
const HORDE_WAVE: &str =
    "relics=off\nD,stalfos:2000,keese:2000,gel:2000,goriya:2000,wallmaster:2000";
/// Covers the banner, twenty seconds of spawning, and time for the enemies to reach the hero.
const HORDE_SPAWN_TICKS: usize = 2000;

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
        write!(f, "building    {horde_build_ms:5.2} ms for {horde_sprites} sprites, ")?;
        writeln!(f, "with {horde_enemies} enemies alive")
    }
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        if self.launch {
            let (mut agent, _folder) = temporary_agent(Pack::built_in())?;
            agent.quit();
            return window::open(agent, |_| Ok(()));
        }
        let (mut lit, _folder) = bot_agent(Mode::Dungeon)?;
        let (mut dark, _folder) = bot_agent(Mode::Dark)?;
        let mut timer = FrameTimer::open(&lit.atlas)?;
        let mut times: [Vec<Duration>; 3] = Default::default();
        // The three kinds alternate, so that other load on the machine affects them equally.
        for _ in 0..SAMPLES {
            for (agent, times) in [&mut lit, &mut dark].into_iter().zip(&mut times[1..]) {
                advance(agent, TICKS_PER_SAMPLE - 1);
                times.push(timer.time_game(|| advance(agent, 1).frame())?);
            }
            times[0].push(timer.time_bare(&lit.frame())?);
        }
        let [bare_ms, lit_ms, dark_ms] = times.map(median_ms);

        let pack = Pack::built_in().with_file(Waves::DEFAULT_PATH, HORDE_WAVE);
        let (mut horde, _folder) = temporary_agent(pack)?;
        horde.ctx.launcher.setup.invincible = true;
        horde.launch(Mode::Survival)?;
        advance(&mut horde, HORDE_SPAWN_TICKS);
        let build = |_| {
            advance(&mut horde, 1);
            let start = Instant::now();
            std::hint::black_box(horde.frame());
            start.elapsed()
        };
        let horde_build_ms = median_ms((0..SAMPLES).map(build).collect());
        let horde_enemies = horde.report().enemies.len();
        let horde_sprites = horde.frame().quads.len();
        let times =
            FrameTimes { bare_ms, lit_ms, dark_ms, horde_enemies, horde_sprites, horde_build_ms };
        self.output.print(&times)
    }
}

fn temporary_agent(pack: Pack) -> Result<(GameStateAgent, TempDir), CliError> {
    let (home, folder) = temporary_home()?;
    let mut agent = agent_at_title(pack, home, &ServerOption::default())?;
    agent.ctx.launcher.seed = Some(1);
    Ok((agent, folder))
}

fn bot_agent(mode: Mode) -> Result<(GameStateAgent, TempDir), CliError> {
    let (mut agent, folder) = temporary_agent(Pack::built_in())?;
    agent.ctx.launcher.setup.bot = true;
    agent.launch(mode)?;
    Ok((agent, folder))
}

fn advance(agent: &mut GameStateAgent, ticks: usize) -> &GameStateAgent {
    for _ in 0..ticks {
        agent.tick();
    }
    agent
}

fn median_ms(mut times: Vec<Duration>) -> f64 {
    let samples = &mut times[WARM_UP_SAMPLES..];
    samples.sort_unstable();
    1000.0 * samples[samples.len() / 2].as_secs_f64()
}
