//! The bot playing the dungeon, while the title screen is left alone.

use super::session::Session;
use super::world::{Transition, World};
use crate::base::{Controls, Input, TICKS_PER_SECOND, Ticks};
use crate::online::outbox::Scorekeeper;
use crate::replay::Run;
use crate::sim::Outcome;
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

impl World<Scorekeeper> for Demo {
    fn name(&self, _: &Scorekeeper) -> &'static str {
        "demo"
    }

    fn update(
        &mut self,
        _: &mut Scorekeeper,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        self.0.play(Input::default(), cues);
        let is_over = self.0.run.outcome() != Outcome::Running || self.0.game().ticks >= DEMO_TICKS;
        (is_over || !controls.is_idle()).then_some(Transition::Title)
    }

    fn draw(&self, _: &Scorekeeper, pen: &mut Pen<'_>) {
        self.0.draw(pen);
        draw_band("Demo. Press any key", "", pen);
    }

    fn tune(&self, _: &Scorekeeper) -> Option<Tune> {
        Some(Tune::of(self.0.game()))
    }
}
