//! Putting a name to a finished run, which saves its score.

use super::Player;
use super::buttons::{Buttons, Shortcut};
use super::high_scores::{Bookmark, heading_of};
use super::session::Session;
use super::text_field::TextField;
use super::world::{Transition, World};
use crate::base::{Controls, Ticks};
use crate::online::{Board, Name, Standing};
use crate::profile::{ScoreId, Server};
use crate::replay::{Replay, Report};
use crate::view::screens::{NameCard, draw_hint};
use crate::view::{Cue, Pen, Tune};

#[derive(Clone, Copy)]
enum Command {
    Save,
    Back,
}

pub(super) struct NameEntry {
    report: Report,
    replay: Replay,
    /// The run's score, if it lacks only the name.
    kept: Option<ScoreId>,
    card: NameCard,
    name: TextField,
    buttons: Buttons<Command>,
    mouse: Option<(i32, i32)>,
    clock: Ticks,
}

impl NameEntry {
    pub fn new(session: &Session, player: &Player) -> Self {
        let (run, scores) = (&session.run, &player.scores);
        let (board, report) = (Board::of(&run.content, &run.setup), run.report());
        let Report { score, kills, ticks, .. } = report;
        let standing = Standing::new(board.mode, score, kills, ticks);
        let mut rivals = scores.ranking(&board.id);
        rivals.retain(|entry| Some(&entry.id) != session.kept.as_ref());
        let ahead = rivals.partition_point(|entry| entry.standing() <= standing);
        let fate = match scores.server() {
            None => "Saved here, with its replay".into(),
            Some(Server::ThisComputer) => "Goes to the board that you host".into(),
            Some(Server::At(url)) => format!("Goes to {url}"),
        };
        let card = NameCard {
            mode: board.mode,
            board: heading_of(&board),
            score,
            kills,
            ticks,
            place: ahead + 1,
            fate,
            longest_name: Name::LONGEST,
        };
        let bindings = vec![
            (Shortcut::ACCEPT, "Save", Command::Save),
            (Shortcut::CANCEL, "Back", Command::Back),
        ];
        Self {
            report,
            replay: run.replay(),
            kept: session.kept.clone(),
            card,
            name: TextField::for_name(&player.settings().name),
            buttons: Buttons::in_rows([(NameCard::BUTTONS_Y, bindings)]),
            mouse: None,
            clock: 0,
        }
    }
}

impl World<Player> for NameEntry {
    fn name(&self, _: &Player) -> &'static str {
        "name_entry"
    }

    fn update(
        &mut self,
        player: &mut Player,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        self.clock += 1;
        self.mouse = controls.pointed().or(self.mouse);
        self.name.update(controls, cues);
        let (cue, transition) = match (self.buttons.pressed(controls)?, self.name.text().parse()) {
            (Command::Back, _) => (Cue::MenuBack, Some(Transition::Result)),
            (Command::Save, Err(_)) => (Cue::Refuse, None),
            (Command::Save, Ok(name)) => {
                let id = match self.kept.clone() {
                    Some(id) => player.name_score(name, id),
                    None => player.enter_score(name, &self.report, self.replay.clone()),
                };
                let at = Bookmark::at_new_score(id).within(self.card.mode);
                (Cue::MenuChoose, Some(Transition::HighScores(at)))
            }
        };
        cue.play(cues);
        transition
    }

    fn draw(&self, _: &Player, pen: &mut Pen<'_>) {
        self.card.draw(self.name.typing(), self.clock, pen);
        self.buttons.draw(self.mouse, pen);
        if pen.viewer.legend.is_pad {
            draw_hint(TextField::PAD_HELP, pen);
        }
    }

    fn tune(&self, _: &Player) -> Option<Tune> {
        Some(Tune::Title)
    }

    fn is_typing(&self) -> bool {
        true
    }
}
