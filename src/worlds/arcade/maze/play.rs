//! The world in which the maze is played.

use crate::base::{Controls, Input};
use crate::replay::Report;
use crate::view::arcade::maze::{EXIT_BUTTON, MazeShow};
use crate::view::{Cue, Pen, Tune};
use crate::worlds::arcade::joystick::Joystick;
use crate::worlds::session::Session;
use crate::worlds::world::{Transition, World};

pub(in crate::worlds) struct MazePlay {
    stick: Joystick,
    is_on_exit: bool,
}

impl Default for MazePlay {
    fn default() -> Self {
        let read =
            |controls: &Controls| Input { walk: controls.last_direction(), ..Input::default() };
        Self { stick: Joystick { read, is_wary_of_quit: false }, is_on_exit: false }
    }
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
        self.stick.update(session, controls, cues)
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
