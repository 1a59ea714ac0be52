//! Game Over, which stands for a few seconds and then gives way to the start screen.

use crate::arcade::Maze;
use crate::base::{Controls, Outcome, Ticks};
use crate::replay::Report;
use crate::view::{Cue, Pen, Tune};
use crate::worlds::session::Session;
use crate::worlds::world::{Transition, World};

pub(in crate::worlds) struct GameOver {
    age: Ticks,
}

impl GameOver {
    pub fn new(session: &Session, cues: &mut Vec<Cue>) -> Self {
        if session.run.outcome() == Outcome::Won { Cue::Win } else { Cue::MazeGameOver }.play(cues);
        Self { age: 0 }
    }
}

impl World<Session> for GameOver {
    fn name(&self, session: &Session) -> &'static str {
        Report::world_of(&session.run)
    }

    fn update(
        &mut self,
        session: &mut Session,
        _: &Controls,
        _: &mut Vec<Cue>,
    ) -> Option<Transition> {
        self.age += 1;
        session.idle();
        let stay = session.game::<Maze>()?.data.table.game_over_ticks;
        (self.age >= stay.into()).then_some(Transition::MazeStart)
    }

    fn draw(&self, session: &Session, pen: &mut Pen<'_>) {
        session.draw_finale(self.age, pen);
    }

    fn tune(&self, _: &Session) -> Option<Tune> {
        None
    }
}
