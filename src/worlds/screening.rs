//! A score's replay, watched from the high scores. It has a session of its own, so that the
//! player's latest run is still the one that is reported and recorded.

use super::Player;
use super::high_scores::Bookmark;
use super::session::Session;
use super::theatre::Theatre;
use super::world::{Transition, World};
use crate::base::Controls;
use crate::replay::Replay;
use crate::view::{Cue, Pen, Tune};

pub(super) struct Screening {
    theatre: Theatre,
    session: Session,
    way_back: Bookmark,
}

impl Screening {
    pub fn new(replay: Replay, way_back: Bookmark) -> Self {
        let (theatre, session) = Theatre::open(replay, &mut Vec::new());
        Self { theatre, session, way_back }
    }
}

impl World<Player> for Screening {
    fn name(&self, _: &Player) -> &'static str {
        self.theatre.name(&self.session)
    }

    fn update(
        &mut self,
        _: &mut Player,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        let leaving = self.theatre.update(&mut self.session, controls, cues);
        leaving.map(|_| Transition::HighScores(self.way_back.clone()))
    }

    fn draw(&self, _: &Player, pen: &mut Pen<'_>) {
        self.theatre.draw(&self.session, pen);
    }

    fn tune(&self, _: &Player) -> Option<Tune> {
        self.theatre.tune(&self.session)
    }

    fn blur(&mut self) -> Option<Transition> {
        self.theatre.blur()
    }
}
