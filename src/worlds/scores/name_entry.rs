//! Asks for the name of a score, and then sends the score.

use super::table_contents::heading_of;
use super::{HighScoresWorld, ScoreCursor};
use crate::base::{Controls, Point, Ticks, WorldId, clock, precise_time};
use crate::content::art::PixelRect;
use crate::online::leaderboard::{Name, without_password};
use crate::profile::{ScoreId, ServerSetting};
use crate::render::{Cue, Font, Pen, SCREEN, colour, draw_hint, draw_stats, ellipsize};
use crate::replay::{Board, Report, Standing};
use crate::worlds::menus::{MenuWorld, draw_landscape};
use crate::worlds::widgets::{Buttons, FormCommand, TextField};
use crate::worlds::{Context, Transition, World};

const MIDDLE: i32 = SCREEN.width / 2;
const PANEL: PixelRect = PixelRect { x: 16, y: 24, width: 224, height: 160 };
const LETTER_BOX: PixelRect = PixelRect { x: 0, y: 118, width: 14, height: 16 };

pub(in crate::worlds) struct NameEntryWorld {
    id: ScoreId,
    menu_below: Option<&'static str>,
    board: Board,
    figures: Vec<(&'static str, String)>,
    /// Among the local scores of its board, from 1.
    rank: usize,
    /// Tells the player where the score will go.
    destination: String,
    name: TextField,
    buttons: Buttons<FormCommand>,
    clock: Ticks,
}

impl NameEntryWorld {
    /// `None` if the latest run has no score. `menu_below` names the menu that it is opened over, if
    /// it is not opened over the run.
    pub fn new(ctx: &Context, menu_below: Option<&'static str>) -> Option<Self> {
        let (id, run) = (ctx.session().score_id.clone()?, &ctx.session().run);
        let scores = &ctx.profile.scores;
        let board = scores.board_of(&run.content, &run.setup);
        let Report { score, kills, points, ticks, .. } = run.report();
        let standing = Standing::new(board.mode, score, points.unwrap_or(0), ticks);
        let mut others = scores.ranking(&board.id);
        others.retain(|entry| entry.id != id);
        let rank = 1 + others.partition_point(|entry| entry.standing() <= standing);
        let is_local_only = scores.entry(&id).is_some_and(|entry| entry.score.is_local_only());
        let destination = match scores.server().filter(|_| !is_local_only) {
            None => "Saved here, with its replay".into(),
            Some(ServerSetting::ThisComputer) => "Goes to the board that you host".into(),
            Some(ServerSetting::At(url)) => format!("Goes to {}", without_password(url)),
        };
        let kills = ("Kills", kills.to_string());
        let figures = if board.mode.is_ranked_by_time() {
            vec![("Time", precise_time(ticks)), kills]
        } else {
            let second = points.map_or(kills, |points| ("Points", points.to_string()));
            vec![("Score", score.to_string()), second, ("Time", clock(ticks))]
        };
        let buttons = Buttons::for_form(PANEL.y + PANEL.height - 22, "Save", "Back");
        let name = TextField::for_name(&ctx.profile.settings().name);
        Some(Self { id, menu_below, board, figures, rank, destination, name, buttons, clock: 0 })
    }

    /// The mode's portrait, and the run's figures beside it.
    fn draw_result(&self, area: PixelRect, pen: &mut Pen<'_>) {
        let (info, x) = (self.board.mode.info(), area.x + 48);
        let mut middle = Point::pixels(x + 8, area.y + 15);
        if info.has_rooms {
            // The hero holds the triforce overhead.
            pen.sprite("triforce", self.clock / 8, x, area.y - 1);
            middle += Point::pixels(0, 8);
        }
        pen.centred(info.portrait.0, self.clock / info.portrait.1, middle);
        let top = (area.height - 11 * self.figures.len() as i32) / 2;
        draw_stats(&self.figures, area.part(80, top, 96, 11), pen);
    }

    fn draw_name(&self, pen: &mut Pen<'_>) {
        let name = self.name.typing();
        let (pitch, typed) = (LETTER_BOX.width + 2, name.text.chars().count());
        let left = MIDDLE - pitch * Name::MAX_LENGTH as i32 / 2 + 1;
        let mut letters = name.text.chars();
        for index in 0..Name::MAX_LENGTH {
            let area = PixelRect { x: left + index as i32 * pitch, ..LETTER_BOX };
            let is_lit = name.is_selected && index < typed;
            pen.fill(area, if is_lit { colour::NAVY } else { colour::faded(colour::SLATE, 90) });
            let has_caret = index == typed && name.shows_caret();
            let underline = if has_caret { colour::GOLD } else { colour::SLATE };
            pen.fill(area.part(0, area.height, area.width, 2), underline);
            if let Some(letter) = letters.next() {
                pen.text(Font::Bold, &letter.to_string(), area.x + 3, area.y + 4, colour::WHITE);
            }
        }
    }
}

impl World for NameEntryWorld {
    fn id(&self) -> WorldId {
        WorldId::NameEntry
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.clock += 1;
        self.name.update(controls, &mut ctx.cues);
        if let FormCommand::Cancel = self.buttons.pressed(controls)? {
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
        let back_label = self.menu_below.unwrap_or("Title");
        let high_scores = Box::new(HighScoresWorld::new(ctx, cursor, back_label));
        Some(match self.menu_below {
            Some(_) => Transition::Replace(high_scores),
            None => Transition::ReplaceAll(vec![Box::new(MenuWorld::new(ctx)), high_scores]),
        })
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        draw_landscape(self.clock, pen);
        pen.panel("panel_gold", PANEL);
        pen.text_centred(Font::Bold, "ENTER YOUR NAME", MIDDLE, PANEL.y + 13, colour::RED);
        let board = ellipsize(&heading_of(&self.board, None), PANEL.width - 20);
        pen.text_centred(Font::Small, &board, MIDDLE, PANEL.y + 26, colour::BLUE);
        self.draw_result(PANEL.part(0, 42, PANEL.width, 32), pen);
        let (rank, tint) = match self.rank {
            1 => ("The best on this computer!".into(), colour::GOLD),
            rank => (format!("Number {rank} on this computer"), colour::WHITE),
        };
        pen.text_centred(Font::Small, &rank, MIDDLE, PANEL.y + 80, tint);
        self.draw_name(pen);
        let destination = ellipsize(&self.destination, PANEL.width - 20);
        pen.text_centred(Font::Small, &destination, MIDDLE, LETTER_BOX.y + 26, colour::GREY);
        self.buttons.draw(pen);
        if pen.options.key_labels.is_pad && !pen.options.key_labels.is_touch {
            draw_hint(TextField::PAD_HELP, pen);
        }
    }

    fn is_typing(&self) -> bool {
        true
    }
}
