//! A moment in which to see where a continued run stands. Any key cuts it short.

use super::session::Session;
use super::world::{Transition, World};
use crate::base::{Action, Controls, Ticks};
use crate::replay::Report;
use crate::view::screens::draw_band;
use crate::view::{Cue, Pen, Tune};

const BREATHER_TICKS: Ticks = 90;

#[derive(Default)]
pub(super) struct Breather(Ticks);

impl World<Session> for Breather {
    fn name(&self, session: &Session) -> &'static str {
        Report::world_of(&session.run)
    }

    fn update(
        &mut self,
        session: &mut Session,
        controls: &Controls,
        _: &mut Vec<Cue>,
    ) -> Option<Transition> {
        self.0 += 1;
        session.idle();
        if controls.did(Action::Pause) {
            return Some(Transition::PauseMenu);
        }
        (self.0 >= BREATHER_TICKS || !controls.is_idle()).then_some(Transition::Resume)
    }

    fn draw(&self, session: &Session, pen: &mut Pen<'_>) {
        session.draw(pen);
        draw_band("Get ready", "", pen);
    }

    fn tune(&self, session: &Session) -> Option<Tune> {
        session.tune()
    }

    fn blur(&mut self) -> Option<Transition> {
        Some(Transition::PauseMenu)
    }
}
