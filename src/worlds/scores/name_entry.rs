//! Putting a name to a score, which sends it.

use super::name_entry_view::NameCard;
use super::sheet::heading_of;
use super::{HighScoresWorld, ScoreCursor};
use crate::base::{Controls, Ticks, WorldId};
use crate::online::leaderboard::{Name, without_password};
use crate::profile::{ScoreId, Server};
use crate::render::{Cue, Pen, draw_hint};
use crate::replay::{Report, Standing};
use crate::worlds::menus::MenuWorld;
use crate::worlds::widgets::{Buttons, Shortcut, TextField};
use crate::worlds::{Context, Transition, World};

#[derive(Clone, Copy)]
enum Command {
    Save,
    Back,
}

pub(in crate::worlds) struct NameEntryWorld {
    id: ScoreId,
    menu_below: Option<&'static str>,
    card: NameCard,
    name: TextField,
    buttons: Buttons<Command>,
    clock: Ticks,
}

impl NameEntryWorld {
    /// `None` if the latest run has no score. `menu_below` names the menu that it is opened over, if
    /// it is not opened over the run.
    pub fn new(ctx: &Context, menu_below: Option<&'static str>) -> Option<Self> {
        let (session, player) = (ctx.session(), &ctx.profile);
        let id = session.score_id.clone()?;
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
            board: heading_of(&board, None),
            score,
            kills,
            ticks,
            place: ahead + 1,
            fate,
            longest_name: Name::MAX_LENGTH,
        };
        let bindings = vec![
            (Shortcut::ACCEPT, "Save", Command::Save),
            (Shortcut::CANCEL, "Back", Command::Back),
        ];
        Some(Self {
            id,
            menu_below,
            card,
            name: TextField::for_name(&player.settings().name),
            buttons: Buttons::in_rows([(NameCard::BUTTONS_Y, bindings)]),
            clock: 0,
        })
    }
}

impl World for NameEntryWorld {
    fn id(&self) -> WorldId {
        WorldId::NameEntry
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.clock += 1;
        self.name.update(controls, &mut ctx.cues);
        if let Command::Back = self.buttons.pressed(controls)? {
            ctx.play_sound(Cue::MenuBack);
            return Some(Transition::Pop);
        }
        let Ok(name) = self.name.text().parse() else {
            ctx.play_sound(Cue::Refuse);
            return None;
        };
        ctx.play_sound(Cue::MenuChoose);
        ctx.profile.name_score(name, &self.id);
        let cursor = ScoreCursor::at_new_score(self.id.clone());
        let high_scores =
            Box::new(HighScoresWorld::new(ctx, cursor, self.menu_below.unwrap_or("Title")));
        Some(match self.menu_below {
            Some(_) => Transition::Replace(high_scores),
            None => Transition::ReplaceAll(vec![Box::new(MenuWorld::new(ctx)), high_scores]),
        })
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        self.card.draw(self.name.typing(), self.clock, pen);
        self.buttons.draw(pen);
        if pen.options.legend.is_pad {
            draw_hint(TextField::PAD_HELP, pen);
        }
    }

    fn is_typing(&self) -> bool {
        true
    }
}
