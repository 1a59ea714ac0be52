//! The credits and the failure screen.

use crate::base::{Action, Controls, Outcome, Ticks};
use crate::replay::{Report, Run};
use crate::view::arcade::gauntlet::{CURTAIN_TICKS, draw_prompt};
use crate::view::{Cue, Pen, Tune};
use crate::worlds::session::Session;
use crate::worlds::world::{Transition, World};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Screen {
    Failure,
    Credits { is_ranked: bool },
}

pub(in crate::worlds) struct Ending {
    screen: Screen,
    age: Ticks,
}

impl Ending {
    pub fn new(run: &Run, cues: &mut Vec<Cue>) -> Self {
        let screen = if run.outcome() == Outcome::Won {
            Screen::Credits { is_ranked: run.unranked().is_none() }
        } else {
            Cue::Death.play(cues);
            Screen::Failure
        };
        Self { screen, age: 0 }
    }

    fn is_shown(&self) -> bool {
        self.age >= CURTAIN_TICKS
    }
}

impl World<Session> for Ending {
    fn name(&self, session: &Session) -> &'static str {
        Report::world_of(&session.run)
    }

    fn update(
        &mut self,
        session: &mut Session,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        // The keys of the last fight must not dismiss a screen that he has not seen yet.
        let was_shown = self.is_shown();
        self.age += 1;
        session.idle();
        let transition = match self.screen {
            _ if !was_shown => return None,
            Screen::Failure if !controls.is_idle() => Transition::Leave,
            Screen::Credits { is_ranked: true } if controls.did(Action::Confirm) => {
                Transition::NameEntry
            }
            _ if controls.did(Action::Confirm) || controls.did(Action::Back) => Transition::Leave,
            _ => return None,
        };
        Cue::MenuChoose.play(cues);
        Some(transition)
    }

    fn draw(&self, session: &Session, pen: &mut Pen<'_>) {
        session.draw_finale(self.age, pen);
        let (confirm, back) = (pen.key(Action::Confirm), pen.key(Action::Back));
        let prompt = match self.screen {
            _ if !self.is_shown() => return,
            Screen::Failure => "Press any key".to_owned(),
            Screen::Credits { is_ranked: true } => {
                format!("{confirm}: sign your time    {back}: leave")
            }
            Screen::Credits { is_ranked: false } => format!("{confirm}: leave"),
        };
        draw_prompt(&prompt, pen);
    }

    fn tune(&self, _: &Session) -> Option<Tune> {
        (self.screen != Screen::Failure && self.is_shown()).then_some(Tune::GauntletCredits)
    }

    fn heeds_quit(&self) -> bool {
        self.screen != Screen::Failure && self.is_shown()
    }

    fn skip_to_the_end(&mut self) {
        self.age = CURTAIN_TICKS;
    }
}
