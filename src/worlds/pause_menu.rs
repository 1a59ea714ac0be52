//! The menu that Escape opens over a run.

use super::list::List;
use super::session::Session;
use super::world::{Transition, World};
use crate::base::{Action, Controls, Input, Order};
use crate::content::art::Patch;
use crate::view::screens::{ListLayout, dim};
use crate::view::{Cue, Font, Pen, SCREEN, Tune, colour};

#[derive(Clone, Copy)]
enum Command {
    Resume,
    EndRun,
    Options,
    Title,
    Reset,
}

const KEYS: [(Action, Command); 4] = [
    (Action::Pause, Command::Resume),
    (Action::Back, Command::Resume),
    (Action::Inventory, Command::Resume),
    (Action::Reset, Command::Reset),
];

pub(super) struct PauseMenu {
    list: List<Command>,
    panel: Patch,
}

impl PauseMenu {
    pub fn new(session: &Session) -> Self {
        let end_run = (!session.run.mode().is_race()).then_some(("End run", Command::EndRun));
        let choices = [
            Some(("Resume", Command::Resume)),
            end_run,
            Some(("Options", Command::Options)),
            Some(("Title", Command::Title)),
        ];
        let choices: Vec<_> = choices.into_iter().flatten().collect();
        let rows = choices.len() as i32 * ListLayout::ROW;
        let panel = Patch { x: 72, y: 84, width: 112, height: (rows + 44) / 8 * 8 };
        Self { list: List::new(panel.part(18, 26, 80, rows), choices), panel }
    }
}

impl World<Session> for PauseMenu {
    fn name(&self, _: &Session) -> &'static str {
        "paused"
    }

    fn update(
        &mut self,
        session: &mut Session,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        session.idle();
        match self.list.update(controls, cues).copied().or(controls.commands(&KEYS).next())? {
            Command::Resume => Cue::Unpause.play(cues),
            Command::EndRun => session.step(Input::default().with_order(Order::EndRun), cues),
            Command::Options => return Some(Transition::Options),
            Command::Title => return Some(Transition::Title),
            Command::Reset => return session.confirm_reset(cues).then_some(Transition::Restart),
        }
        Some(Transition::Resume)
    }

    fn draw(&self, session: &Session, pen: &mut Pen<'_>) {
        session.draw_scene(pen);
        dim(pen);
        session.draw_question(pen);
        let pen = &mut pen.inset();
        pen.panel("panel", self.panel);
        pen.text_centred(
            Font::Bold,
            "PAUSED",
            self.panel.x + self.panel.width / 2,
            self.panel.y + 12,
            colour::BLUE,
        );
        self.list.draw(pen);
        if session.autosave.is_some() {
            let hint = format!("Leaving saves the run. {} quits", pen.key(Action::Quit));
            let (width, y) = (Font::Small.width_of(&hint) + 8, self.panel.y + self.panel.height);
            pen.fill(SCREEN.part((SCREEN.width - width) / 2, y + 3, width, 13), colour::INK);
            pen.text_centred(Font::Small, &hint, SCREEN.width / 2, y + 6, colour::GREY);
        }
    }

    fn is_inset(&self) -> bool {
        true
    }

    fn tune(&self, _: &Session) -> Option<Tune> {
        None
    }
}
