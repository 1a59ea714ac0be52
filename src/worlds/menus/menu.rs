//! The menu world: the title screen and its menu.

use strum::IntoEnumIterator;

use super::daily_menu::DailyMenu;
use super::demo::DemoWorld;
use super::pack_menu::PackMenu;
use super::{ContinuePrompt, OptionsWorld, draw_landscape};
use crate::base::{Action, Controls, Mode, TICKS_PER_SECOND, Ticks, WorldId};
use crate::content::art::PixelRect;
use crate::profile::SaveSlot;
use crate::render::{Font, ListLayout, Pen, SCREEN, colour, draw_hint, ellipsize};
use crate::worlds::arcade::ArcadeMenu;
use crate::worlds::scores::{HighScoresWorld, ScoreCursor};
use crate::worlds::widgets::List;
use crate::worlds::{Context, Transition, World};

const DEMO_AFTER_TICKS: Ticks = 20 * TICKS_PER_SECOND;
/// The panel at its tallest.
const PANEL: PixelRect = PixelRect { x: 12, y: 104, width: 232, height: 96 };

enum Command {
    Continue(SaveSlot),
    Play(Mode),
    Daily,
    Packs,
    Arcade,
    HighScores,
    Options,
    Quit,
}

pub(in crate::worlds) struct MenuWorld {
    list: List<Command>,
    panel: PixelRect,
    pack_title: Option<String>,
    age: Ticks,
    idle_ticks: Ticks,
}

impl MenuWorld {
    pub fn new(ctx: &Context) -> Self {
        let mut choices = Vec::new();
        if let Some(slot) = ctx.profile.saves.slots().into_iter().next() {
            choices.push(("Continue", Command::Continue(slot)));
        }
        for mode in Mode::iter().filter(|mode| mode.info().arcade_picture.is_none()) {
            choices.push((mode.info().label, Command::Play(mode)));
        }
        choices.push(("Daily", Command::Daily));
        let rows = choices.len();
        choices.extend([
            ("Packs", Command::Packs),
            ("Arcade", Command::Arcade),
            ("High scores", Command::HighScores),
            ("Options", Command::Options),
            ("Quit", Command::Quit),
        ]);
        let list_height = rows.max(choices.len() - rows) as i32 * ListLayout::ROW;
        let height = (list_height + 21) / 8 * 8;
        let panel = PANEL.part(0, PANEL.height - height, PANEL.width, height);
        let area = panel.part(13, (height - list_height) / 2, panel.width - 24, list_height);
        let list = List::new(area, choices).with_second_column(rows);
        Self { list, panel, pack_title: ctx.launcher.pack.title(), age: 0, idle_ticks: 0 }
    }
}

fn draw_title(clock: Ticks, pen: &mut Pen<'_>) {
    draw_landscape(clock, pen);
    let eagle_x = (clock / 3 + 90) as i32 % (2 * SCREEN.width) - 16;
    let bob = [0, 1, 2, 1][(clock / 24 % 4) as usize];
    pen.sprite("title_eagle", clock / 8, eagle_x, 88 + bob);
    pen.sprite("title_logo", 0, 24, 10);
    let twinkle = clock / 5 % 40;
    if twinkle < 4 {
        pen.sprite("twinkle", twinkle, 40 + (clock / 200 * 61 % 170) as i32, 40);
    }
}

impl World for MenuWorld {
    fn id(&self) -> WorldId {
        WorldId::Menu
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.age += 1;
        let is_idle = controls.is_idle() && controls.hovered().is_none();
        self.idle_ticks = if is_idle { self.idle_ticks + 1 } else { 0 };
        if self.idle_ticks >= DEMO_AFTER_TICKS {
            let demo = DemoWorld::new(&ctx.launcher);
            if demo.is_none() {
                self.idle_ticks = 0;
            }
            return demo.map(Transition::push);
        }
        Some(match self.list.update(controls, &mut ctx.cues)? {
            Command::Continue(slot) => {
                Transition::push(ContinuePrompt::new(ctx, slot.clone(), None))
            }
            Command::Play(mode) => ctx.choose_mode(*mode),
            Command::Daily => Transition::push(DailyMenu::new(ctx)),
            Command::Packs => Transition::push(PackMenu::new(ctx)),
            Command::Arcade => Transition::push(ArcadeMenu::new(ctx)),
            Command::HighScores => {
                Transition::push(HighScoresWorld::new(ctx, ScoreCursor::default(), "Title"))
            }
            Command::Options => Transition::push(OptionsWorld::default()),
            Command::Quit => Transition::Quit,
        })
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        draw_title(self.age, pen);
        pen.panel("panel_gold", self.panel);
        self.list.draw(pen);
        if let Some(title) = &self.pack_title {
            let title = ellipsize(title, PANEL.width);
            pen.caption(Font::Small, &title, SCREEN.width / 2, self.panel.y - 11, colour::GOLD);
        }
        let hint = match self.list.current() {
            Command::Continue(slot) => &match slot.label() {
                Some(label) => format!("{}: {label}", slot.mode.info().label),
                None => format!("{}, from where you stopped", slot.mode.info().label),
            },
            Command::Play(mode) => {
                &mode.info().description.replace("{confirm}", &pen.key(Action::Confirm))
            }
            Command::Daily => "A new challenge for everyone, every day",
            Command::Packs => "Dungeons and rules that others made",
            Command::Arcade => "Gauntlet, Maze and Tanks",
            Command::HighScores => "The best runs, and their replays",
            Command::Options => "Difficulty, comfort, sound and keys",
            Command::Quit => "Close the game",
        };
        draw_hint(hint, pen);
    }

    /// The menu is made again, because there may be another save to continue. After the demo, the
    /// cursor stays where it was.
    fn on_resume(&mut self, ctx: &mut Context) -> Option<Transition> {
        if self.idle_ticks >= DEMO_AFTER_TICKS {
            self.idle_ticks = 0;
            return None;
        }
        Some(ctx.go_to_title())
    }
}
