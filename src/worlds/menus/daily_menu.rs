//! The daily challenges: today's, with the streak and the time left, and past days for practice.

use std::collections::BTreeSet;

use web_time::Instant;

use super::{LoadErrorWorld, draw_landscape};
use crate::adventure::data::Tables;
use crate::adventure::view::draw_kit_icon;
use crate::base::{
    Action, Controls, Daily, DailySource, Date, Direction, Key, Mode, PadButton, Point, Ticks,
    UnixTime, WorldId, counted,
};
use crate::content::art::PixelRect;
use crate::online::leaderboard::DailyChallenge;
use crate::online::leaderboard::outbox::{Pending, ScoreService};
use crate::render::{Cue, Font, ListLayout, Pen, SCREEN, colour, ellipsize};
use crate::replay::Board;
use crate::worlds::scores::{HighScoresWorld, ScoreCursor};
use crate::worlds::widgets::{Buttons, List, Shortcut};
use crate::worlds::{Context, Transition, World};

const MIDDLE: i32 = SCREEN.width / 2;
const PANEL: PixelRect = PixelRect { x: 8, y: 4, width: 240, height: 80 };
const RULES: PixelRect = PixelRect { x: 8, y: 84, width: 240, height: 72 };
const STATUS: PixelRect = PixelRect { x: 8, y: 156, width: 240, height: 48 };
/// To the day before, and to the day after.
const DAY_ARROWS: [PixelRect; 2] = [PANEL.part(34, 21, 20, 16), PANEL.part(186, 21, 20, 16)];
const SCORES: Shortcut =
    Shortcut::Fixed([Key::Char('h'), Key::Function(8)], [PadButton::Y, PadButton::Rs]);

#[derive(Clone, Copy)]
enum Command {
    Play,
    Scores,
    Back,
}

enum Seeds {
    Asking(Pending<Vec<DailyChallenge>>),
    FromServer(Vec<DailyChallenge>),
    /// They come from the date. The text says why.
    Local(&'static str),
}

pub(in crate::worlds) struct DailyMenu {
    list: List<Mode>,
    buttons: Buttons<Command>,
    tables: Option<Tables>,
    /// By the server's clock, once it has answered.
    today: Date,
    /// How many seconds of today were left, and when that was.
    time_left: (u64, Instant),
    shown: Date,
    seeds: Seeds,
    clock: Ticks,
}

impl DailyMenu {
    pub fn new(ctx: &mut Context) -> Self {
        let now = UnixTime::now();
        let choices = Daily::MODES.map(|mode| (mode.info().label, mode));
        let row = vec![
            (Shortcut::Action(Action::Confirm), "Play", Command::Play),
            (SCORES, "Scores", Command::Scores),
            (Shortcut::Action(Action::Back), "Back", Command::Back),
        ];
        Self {
            list: List::new(PANEL.part(76, 43, 100, 2 * ListLayout::ROW), choices),
            buttons: Buttons(vec![(SCREEN.height - 15, row)]),
            tables: Tables::of_survival(&ctx.launcher.pack).ok(),
            today: now.date(),
            time_left: (now.seconds_left_today(), Instant::now()),
            shown: now.date(),
            seeds: ask_for_seeds(None, &mut ctx.profile.scores),
            clock: 0,
        }
    }

    fn seconds_left(&self) -> u64 {
        self.time_left.0.saturating_sub(self.time_left.1.elapsed().as_secs())
    }

    fn take_answer(&mut self) {
        let Seeds::Asking(pending) = &self.seeds else { return };
        let Some(answer) = pending.take() else { return };
        let challenges = answer.unwrap_or_default();
        let Some(first) = challenges.first() else {
            self.seeds = Seeds::Local("None from the server; scores stay here");
            return;
        };
        self.shown = first.date;
        if first.seconds_left > 0 {
            self.today = first.date;
            self.time_left = (first.seconds_left, Instant::now());
        }
        self.seeds = Seeds::FromServer(challenges);
    }

    fn change_day(&mut self, controls: &Controls, ctx: &mut Context) {
        let is_chosen = |direction, arrow: PixelRect| {
            controls.just_pressed(Action::Move(direction))
                || controls.clicked().is_some_and(|pixel| arrow.contains(pixel))
        };
        let day = if is_chosen(Direction::Left, DAY_ARROWS[0]) {
            self.shown.yesterday()
        } else if is_chosen(Direction::Right, DAY_ARROWS[1]) && self.shown < self.today {
            self.shown.tomorrow()
        } else {
            return;
        };
        self.shown = day.unwrap_or(self.shown);
        let past_day = Some(self.shown).filter(|&day| day < self.today);
        self.seeds = ask_for_seeds(past_day, &mut ctx.profile.scores);
        ctx.play_sound(Cue::MenuMove);
    }

    /// The challenge under the cursor: its seed, and its board if it is a server's.
    fn challenge(&self) -> Option<(u64, Option<&str>)> {
        let mode = *self.list.current();
        match &self.seeds {
            Seeds::Asking(_) => None,
            Seeds::Local(_) => Some((Daily::local_seed(mode, self.shown), None)),
            Seeds::FromServer(challenges) => {
                let challenge = challenges.iter().find(|challenge| challenge.mode == mode)?;
                Some((challenge.seed, Some(&challenge.board)))
            }
        }
    }

    fn execute(&self, command: Command, ctx: &mut Context) -> Option<Transition> {
        if let Command::Back = command {
            ctx.play_sound(Cue::MenuBack);
            return Some(Transition::Pop);
        }
        let Some((seed, board)) = self.challenge() else {
            ctx.cues = vec![Cue::Refuse];
            return None;
        };
        let source = match board {
            _ if self.shown < self.today => DailySource::Practice,
            Some(_) => DailySource::Server,
            None => DailySource::Local,
        };
        let (daily, settings) = (Daily { date: self.shown, source }, ctx.profile.settings());
        let is_online = board.is_some();
        Some(match ctx.launcher.daily(*self.list.current(), daily, seed, board, settings) {
            Err(problems) => Transition::push(LoadErrorWorld::new(&problems)),
            Ok(run) if matches!(command, Command::Play) => {
                ctx.is_command_line_run = false;
                ctx.start_or_ask(run, None)
            }
            Ok(run) => {
                let board = Board::of(&run.content, &run.setup);
                let cursor = if is_online {
                    ScoreCursor::online(board)
                } else {
                    ScoreCursor::at_board(board)
                };
                Transition::push(HighScoresWorld::new(ctx, cursor, "Daily"))
            }
        })
    }

    fn draw_rules(&self, pen: &mut Pen<'_>) {
        pen.panel("panel", RULES);
        let relics = self.tables.as_ref().map(|tables| &tables.relics);
        let choice = self.challenge().and_then(|(seed, _)| relics?.daily_choice(seed));
        let (Some(relics), Some((kit, twist))) = (relics, choice) else {
            let is_asking = matches!(self.seeds, Seeds::Asking(_));
            let text =
                if is_asking { "Asking the server..." } else { "There is no such challenge." };
            pen.text_centred(Font::Small, text, MIDDLE, RULES.y + 32, colour::GREY);
            return;
        };
        draw_kit_icon(kit, Point::pixels(RULES.x + 17, RULES.y + 19), pen);
        let rows = [("Kit", &relics.kits[kit], 7), ("Twist", &relics.twists[twist], 38)];
        for (label, row, y) in rows {
            let area = RULES.part(29, y, 204, 30);
            let title = ellipsize(&format!("{label}: {}", row.title), area.width);
            pen.text(Font::Small, &title, area.x, area.y, colour::GOLD);
            pen.paragraph(&row.text, area.part(0, 10, area.width, 20), colour::WHITE);
        }
        pen.centred("twinkle", 2, Point::pixels(RULES.x + 17, RULES.y + 47));
    }

    fn draw_status(&self, scores: &ScoreService, pen: &mut Pen<'_>) {
        let minutes = self.seconds_left().div_ceil(60);
        let time = if self.shown < self.today {
            "A past day is unranked practice".into()
        } else {
            format!("{} h {} min left; your best counts", minutes / 60, minutes % 60)
        };
        let played = scores.entries().iter().filter_map(|entry| Some(entry.score.daily?.date));
        let streak = match streak(&played.collect(), self.today) {
            0 => "Finish a run to start a streak".into(),
            days => format!("Streak: {}", counted(days, "day", "days")),
        };
        let place = match self.seeds {
            Seeds::Local(reason) => reason,
            _ => "Everyone plays the same seed",
        };
        pen.panel("panel", STATUS);
        let lines = [(&*streak, colour::GOLD), (&time, colour::WHITE), (place, colour::GREY)];
        for ((text, tint), row) in lines.into_iter().zip(0..) {
            pen.text_centred(Font::Small, text, MIDDLE, STATUS.y + 9 + 11 * row, tint);
        }
    }
}

/// `None` asks for today, which only the server's clock decides.
fn ask_for_seeds(day: Option<Date>, scores: &mut ScoreService) -> Seeds {
    if scores.server().is_none() {
        return Seeds::Local("With no server, scores stay here");
    }
    Seeds::Asking(scores.request(async move |client| client.daily(day).await))
}

/// How many days in a row have been played. Today does not break the streak until it is over.
fn streak(played: &BTreeSet<Date>, today: Date) -> u64 {
    let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
    let days = days.skip(usize::from(!played.contains(&today)));
    days.take_while(|day| played.contains(day)).count() as u64
}

impl World for DailyMenu {
    fn id(&self) -> WorldId {
        WorldId::DailyMenu
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.clock += 1;
        if self.seconds_left() == 0 {
            *self = Self::new(ctx);
        }
        self.take_answer();
        self.change_day(controls, ctx);
        let is_chosen = self.list.update(controls, &mut ctx.cues).is_some();
        let command = self.buttons.pressed(controls).or(is_chosen.then_some(Command::Play))?;
        self.execute(command, ctx)
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        draw_landscape(self.clock, pen);
        pen.panel("panel_gold", PANEL);
        pen.text_centred(Font::Bold, "DAILY CHALLENGE", MIDDLE, PANEL.y + 10, colour::RED);
        let is_today = self.shown == self.today;
        let day = format!("{}{}", if is_today { "Today, " } else { "" }, self.shown);
        let [before, after] = DAY_ARROWS;
        pen.text_centred(Font::Small, &day, MIDDLE, before.y + 4, colour::BLUE);
        pen.sprite("pointer", 0, before.x + 6, before.y + 4).point(Direction::Left);
        if !is_today {
            pen.sprite("pointer", 0, after.x + 6, after.y + 4);
        }
        self.list.draw(pen);
        self.draw_rules(pen);
        self.draw_status(&ctx.profile.scores, pen);
        self.buttons.draw(pen);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_counts_back_from_today_or_yesterday_to_the_first_gap() {
        let day = |day| Date::constant(2030, 3, day);
        let played = BTreeSet::from([Date::constant(2030, 2, 28), day(1), day(2), day(4)]);
        assert_eq!([2, 3, 4, 5, 6].map(|today| streak(&played, day(today))), [3, 3, 1, 1, 0]);
    }
}
