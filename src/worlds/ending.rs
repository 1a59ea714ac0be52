//! The game-over and win worlds.

use super::list::List;
use super::session::Session;
use super::world::{Transition, World};
use crate::base::{Action, Controls, Input, Mode, Order, Outcome, Ticks};
use crate::content::art::Patch;
use crate::replay::{Report, Run};
use crate::view::screens::ListLayout;
use crate::view::{Cue, Finale, Pen, Tune};

const CHOICES: Patch = Patch { x: 132, y: 128, width: 100, height: 3 * ListLayout::ROW };
/// The win's jingle is over by now.
const ENCORE_TICKS: Ticks = 330;

#[derive(Clone, Copy)]
enum Command {
    Revive,
    EnterName,
    StartOver,
    Leave,
}

const KEYS: [(Action, Command); 2] =
    [(Action::Reset, Command::StartOver), (Action::Back, Command::Leave)];

pub(super) struct Ending {
    list: List<Command>,
    age: Ticks,
}

/// Sounds the end of a run.
pub(super) fn toll(run: &Run, cues: &mut Vec<Cue>) {
    if run.outcome() == Outcome::Won { Cue::Win } else { Cue::Death }.play(cues);
}

impl Ending {
    pub fn new(session: &Session, cues: &mut Vec<Cue>) -> Self {
        toll(&session.run, cues);
        let run = &session.run;
        let way_out = if run.mode() == Mode::Tanks { "Leave" } else { "Title" };
        let (again, title) = (("Start over", Command::StartOver), (way_out, Command::Leave));
        let mut choices = match run.outcome() {
            Outcome::Won => vec![title, again],
            _ if run.can_revive() => vec![("Revive", Command::Revive), again, title],
            _ => vec![again, title],
        };
        if session.kept.is_some() {
            choices.insert(0, ("Enter name", Command::EnterName));
        }
        let area =
            Patch { y: CHOICES.y + (3 - choices.len() as i32) * ListLayout::ROW / 2, ..CHOICES };
        Self { list: List::new(area, choices), age: 0 }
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
        self.age += 1;
        session.idle();
        // The keys of his last stand must not work a menu that he cannot see yet.
        let is_shown = self.age >= Finale::CURTAIN_TICKS;
        if !is_shown && controls.did(Action::Confirm) {
            self.age = Finale::CURTAIN_TICKS;
        }
        let chosen = is_shown.then(|| self.list.update(controls, cues).copied()).flatten();
        // A late attempt to pause must not skip a score's name, and on a gamepad Back is the item button.
        let is_heard = is_shown || !(controls.legend.is_pad || session.kept.is_some());
        Some(match chosen.or(controls.commands(&KEYS).next().filter(|_| is_heard))? {
            Command::Revive => {
                session.step(Input::default().with_order(Order::Revive), cues);
                Transition::Resume
            }
            Command::EnterName => Transition::NameEntry,
            Command::StartOver => Transition::Restart,
            Command::Leave if session.run.mode() == Mode::Tanks => Transition::Leave,
            Command::Leave => Transition::Title,
        })
    }

    fn draw(&self, session: &Session, pen: &mut Pen<'_>) {
        session.draw_finale(self.age, pen);
        if self.age >= Finale::CURTAIN_TICKS {
            self.list.draw(&mut pen.inset());
        }
    }

    fn is_inset(&self) -> bool {
        true
    }

    fn skip_to_the_end(&mut self) {
        self.age = Finale::CURTAIN_TICKS;
    }

    fn tune(&self, session: &Session) -> Option<Tune> {
        (session.run.outcome() == Outcome::Won && self.age >= ENCORE_TICKS).then_some(Tune::Title)
    }
}
