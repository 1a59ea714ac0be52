//! Putting a name to a score, which sends it.

use super::Player;
use super::buttons::{Buttons, Shortcut};
use super::high_scores::{Bookmark, heading_of};
use super::session::Session;
use super::text_field::TextField;
use super::world::{Transition, World};
use crate::base::{Controls, Ticks};
use crate::online::{Name, Standing, without_password};
use crate::profile::{ScoreId, Server};
use crate::replay::Report;
use crate::view::screens::{NameCard, draw_hint};
use crate::view::{Cue, Pen, Tune};

#[derive(Clone, Copy)]
enum Command {
    Save,
    Back,
}

pub(super) struct NameEntry {
    id: ScoreId,
    card: NameCard,
    name: TextField,
    buttons: Buttons<Command>,
    clock: Ticks,
}

impl NameEntry {
    pub const NAME: &str = "name_entry";

    /// None if the run has no score.
    pub fn new(session: &Session, player: &Player) -> Option<Self> {
        let id = session.kept.clone()?;
        let (run, scores) = (&session.run, &player.scores);
        let (board, report) = (player.scores.board_of(&run.content, &run.setup), run.report());
        let Report { score, kills, ticks, .. } = report;
        let standing = Standing::new(board.mode, score, kills, ticks);
        let mut rivals = scores.ranking(&board.id);
        rivals.retain(|entry| entry.id != id);
        let ahead = rivals.partition_point(|entry| entry.standing() <= standing);
        let fate = match scores.server() {
            None => "Saved here, with its replay".into(),
            Some(Server::ThisComputer) => "Goes to the board that you host".into(),
            Some(Server::At(url)) => format!("Goes to {}", without_password(url)),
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
        Some(Self {
            id,
            card,
            name: TextField::for_name(&player.settings().name),
            buttons: Buttons::in_rows([(NameCard::BUTTONS_Y, bindings)]),
            clock: 0,
        })
    }
}

impl World<Player> for NameEntry {
    fn name(&self, _: &Player) -> &'static str {
        Self::NAME
    }

    fn update(
        &mut self,
        player: &mut Player,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        self.clock += 1;
        self.name.update(controls, cues);
        let (cue, transition) = match (self.buttons.pressed(controls)?, self.name.text().parse()) {
            (Command::Back, _) => (Cue::MenuBack, Some(Transition::Result)),
            (Command::Save, Err(_)) => (Cue::Refuse, None),
            (Command::Save, Ok(name)) => {
                player.name_score(name, &self.id);
                let at = Bookmark::at_new_score(self.id.clone()).within(self.card.mode);
                (Cue::MenuChoose, Some(Transition::HighScores(at)))
            }
        };
        cue.play(cues);
        transition
    }

    fn draw(&self, _: &Player, pen: &mut Pen<'_>) {
        self.card.draw(self.name.typing(), self.clock, pen);
        self.buttons.draw(pen);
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
