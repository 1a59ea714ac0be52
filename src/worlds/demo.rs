//! The bot playing the dungeon, while the title screen is left alone.

use super::Player;
use super::session::Session;
use super::world::{Transition, World};
use crate::base::Outcome;
use crate::base::{Controls, Input, TICKS_PER_SECOND, Ticks};
use crate::replay::Run;
use crate::view::screens::draw_band;
use crate::view::{Cue, Pen, Tune};

/// Long enough to show the game, and too short to give away its secrets.
const DEMO_TICKS: Ticks = 45 * TICKS_PER_SECOND;

pub(super) struct Demo(Session);

impl Demo {
    pub fn new(run: Run) -> Self {
        Self(Session::new(run, &mut Vec::new()))
    }
}

impl World<Player> for Demo {
    fn name(&self, _: &Player) -> &'static str {
        "demo"
    }

    fn update(
        &mut self,
        _: &mut Player,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        self.0.play(Input::default(), cues);
        let is_over = self.0.run.outcome() != Outcome::Running || self.0.run.ticks() >= DEMO_TICKS;
        (is_over || !controls.is_idle()).then_some(Transition::Title)
    }

    fn draw(&self, _: &Player, pen: &mut Pen<'_>) {
        self.0.draw(pen);
        draw_band("Demo. Press any key", "", pen);
    }

    fn tune(&self, _: &Player) -> Option<Tune> {
        self.0.tune()
    }
}
