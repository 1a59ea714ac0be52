//! A short wait before a continued run plays on, to show the player where it is. Any key skips it.

use super::PausedWorld;
use crate::base::{Action, Controls, Mode, Timer, WorldId};
use crate::render::{Pen, draw_band};
use crate::worlds::{Context, Transition, World};

const WAIT_TICKS: u16 = 90;

pub(in crate::worlds) struct ResumeCountdown {
    mode: Mode,
    timer: Timer,
}

impl ResumeCountdown {
    pub fn new(mode: Mode) -> Self {
        Self { mode, timer: Timer::new(WAIT_TICKS) }
    }
}

impl World for ResumeCountdown {
    fn id(&self) -> WorldId {
        self.mode.info().world
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        ctx.session_mut().animate();
        if controls.just_pressed(Action::Pause) {
            return Some(Transition::replace(PausedWorld::new(ctx)));
        }
        (self.timer.tick() || !controls.is_idle()).then_some(Transition::Pop)
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        ctx.session().draw(pen);
        draw_band("Get ready", "", pen);
    }

    fn on_focus_lost(&mut self, ctx: &Context) -> Option<Transition> {
        Some(Transition::replace(PausedWorld::new(ctx)))
    }
}
