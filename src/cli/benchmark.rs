//! `eaglekeep benchmark`: what a lit frame and a dark one cost on this display.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::Failure;
use super::options::{ServerOption, guest_home, title_screen};
use super::output::Output;
use crate::base::Mode;
use crate::content::Pack;
use crate::shell;
use crate::view::Frame;

/// Moments spread over the bot's way through the whole keep.
const MOMENTS: usize = 300;
const TICKS_APART: usize = 40;
/// The first frames also compile the shaders.
const WARM_UP: usize = 10;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct FrameTimes {
    lit_ms: f64,
    dark_ms: f64,
}

impl fmt::Display for FrameTimes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { lit_ms, dark_ms } = self;
        writeln!(
            f,
            "lit {lit_ms:.1} ms, dark {dark_ms:.1} ms: {:.2} times as much",
            dark_ms / lit_ms
        )
    }
}

impl Args {
    pub fn execute(self) -> Result<(), Failure> {
        let (home, _records) = guest_home()?;
        let mut agent = title_screen(Pack::built_in(), home, &ServerOption::default())?;
        (agent.launcher.seed, agent.launcher.setup.bot) = (Some(1), true);
        let mut film = |mode| -> Result<Vec<Frame>, Failure> {
            agent.launch(mode)?;
            let moment = |_| {
                (0..TICKS_APART).for_each(|_| agent.tick().for_each(drop));
                agent.frame()
            };
            Ok((0..MOMENTS).map(moment).collect())
        };
        // In turn, so that whatever else the machine is doing falls on both alike.
        let pairs = film(Mode::Dungeon)?.into_iter().zip(film(Mode::Dark)?);
        let frames: Vec<_> = pairs.flat_map(<[Frame; 2]>::from).collect();
        let times = shell::time_frames(&frames, &agent.atlas)?;
        let mean = |first: usize| {
            let total: Duration = times[2 * WARM_UP + first..].iter().step_by(2).sum();
            1000.0 * total.as_secs_f64() / (MOMENTS - WARM_UP) as f64
        };
        self.output.print(&FrameTimes { lit_ms: mean(0), dark_ms: mean(1) })
    }
}
