//! The bot plays the dungeon while the title menu is left alone.

use crate::base::{Controls, Input, Mode, Outcome, Setup, TICKS_PER_SECOND, Ticks, WorldId};
use crate::render::{Pen, Tune, draw_band};
use crate::replay::{Content, Run};
use crate::worlds::{Context, Launcher, Session, Transition, World};

/// Long enough to show the game, and too short to show its secrets.
const DEMO_TICKS: Ticks = 45 * TICKS_PER_SECOND;

pub(super) struct DemoWorld(Session);

impl DemoWorld {
    /// `None` if the pack's dungeon does not load.
    pub fn new(launcher: &Launcher) -> Option<Self> {
        let setup =
            Setup { seed: launcher.next_seed(Mode::Dungeon), bot: true, ..Setup::default() };
        let run = Run::start(&Content::load(&launcher.pack, Mode::Dungeon).ok()?, setup).ok()?;
        Some(Self(Session::new(run, &mut Vec::new())))
    }
}

impl World for DemoWorld {
    fn id(&self) -> WorldId {
        WorldId::Demo
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.0.play(Input::default(), &mut ctx.cues);
        let is_over = self.0.run.outcome() != Outcome::Running || self.0.run.ticks() >= DEMO_TICKS;
        (is_over || !controls.is_idle()).then_some(Transition::Pop)
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        self.0.draw(pen);
        draw_band(&format!("Demo. {}", pen.options.key_labels.press_anything()), "", pen);
    }

    fn tune(&self, _: &Context) -> Option<Tune> {
        self.0.tune()
    }
}
