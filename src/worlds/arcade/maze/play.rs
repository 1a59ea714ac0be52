//! The world in which the maze is played.

use crate::base::{Action, Controls, Input, Outcome};
use crate::replay::Report;
use crate::view::arcade::maze::{EXIT_BUTTON, MazeShow};
use crate::view::{Cue, Pen, Tune};
use crate::worlds::session::Session;
use crate::worlds::world::{Transition, World};

#[derive(Default)]
pub(super) struct MazePlay {
    is_on_exit: bool,
}

impl World<Session> for MazePlay {
    fn name(&self, session: &Session) -> &'static str {
        Report::world_of(&session.run)
    }

    fn update(
        &mut self,
        session: &mut Session,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        self.is_on_exit = controls.pointed().map_or(self.is_on_exit, |at| EXIT_BUTTON.contains(at));
        if self.is_on_exit && controls.clicked().is_some() {
            Cue::MenuBack.play(cues);
            return Some(Transition::MazeStart);
        }
        if controls.did(Action::Pause) {
            Cue::Pause.play(cues);
            return Some(Transition::PauseMenu);
        }
        if controls.did(Action::Reset) && session.confirm_reset(cues) {
            return Some(Transition::Restart);
        }
        session.play(Input { walk: controls.direction(), ..Input::default() }, cues);
        (session.run.outcome() != Outcome::Running).then_some(Transition::Resume)
    }

    fn draw(&self, session: &Session, pen: &mut Pen<'_>) {
        session.draw_scene(pen);
        if let Some((show, maze)) = session.staged::<MazeShow>() {
            show.draw_buttons(maze, self.is_on_exit, pen);
        }
        session.draw_question(pen);
    }

    fn tune(&self, session: &Session) -> Option<Tune> {
        session.tune()
    }

    fn blur(&mut self) -> Option<Transition> {
        Some(Transition::PauseMenu)
    }
}
