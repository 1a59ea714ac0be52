//! The title screen and its menu.

use super::Player;
use super::high_scores::Bookmark;
use super::list::List;
use super::world::{Transition, World};
use crate::base::{Action, Controls, Mode, TICKS_PER_SECOND, Ticks};
use crate::content::art::Patch;
use crate::view::screens::{ListLayout, draw_hint, draw_title};
use crate::view::{Cue, Pen, Tune};

const DEMO_AFTER_TICKS: Ticks = 20 * TICKS_PER_SECOND;
/// The panel at its tallest.
const PANEL: Patch = Patch { x: 64, y: 88, width: 128, height: 120 };

pub(super) struct Menu {
    list: List<Transition>,
    panel: Patch,
    clock: Ticks,
    idle_ticks: Ticks,
}

impl Menu {
    pub const NAME: &str = "menu";

    pub fn new(player: &Player) -> Self {
        let latest = player.saves.slots().into_iter().next();
        let latest = latest.map(|slot| ("Continue", Transition::Continue(slot)));
        let usual = [
            ("Dungeon", Transition::Begin(Mode::Dungeon.into())),
            ("Dark", Transition::Begin(Mode::Dark.into())),
            ("Survival", Transition::ChooseWaves),
            ("Arcade", Transition::Arcade),
            ("High scores", Transition::HighScores(Bookmark::default())),
            ("Options", Transition::Options),
            ("Quit", Transition::Quit),
        ];
        let choices = Vec::from_iter(latest.into_iter().chain(usual));
        let rows = choices.len() as i32 * ListLayout::ROW;
        let height = (rows + 21) / 8 * 8;
        let panel = PANEL.part(0, PANEL.height - height, PANEL.width, height);
        let area = panel.part(13, (height - rows) / 2, panel.width - 20, rows);
        Self { list: List::new(area, choices), panel, clock: 0, idle_ticks: 0 }
    }
}

impl World<Player> for Menu {
    fn name(&self, _: &Player) -> &'static str {
        Self::NAME
    }

    fn update(
        &mut self,
        _: &mut Player,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        self.clock += 1;
        let is_idle = controls.is_idle() && controls.pointed().is_none();
        self.idle_ticks = if is_idle { self.idle_ticks + 1 } else { 0 };
        let demo = (self.idle_ticks >= DEMO_AFTER_TICKS).then_some(Transition::Demo);
        self.list.update(controls, cues).cloned().or(demo)
    }

    fn draw(&self, _: &Player, pen: &mut Pen<'_>) {
        draw_title(self.clock, pen);
        pen.panel("panel_gold", self.panel);
        self.list.draw(pen);
        let hint = match self.list.current() {
            Transition::Continue(slot) => &match slot.label() {
                Some(label) => format!("{}: {label}", slot.mode.label()),
                None => format!("{}, from where you stopped", slot.mode.label()),
            },
            Transition::Begin(request) if request.mode == Mode::Dark => {
                "The same keep, by lantern light"
            }
            Transition::Begin(..) => {
                &format!("Find the triforce. {} to begin", pen.key(Action::Confirm))
            }
            Transition::ChooseWaves => "Wave after wave, and a shop between",
            Transition::Arcade => "Gauntlet, Maze and Tanks",
            Transition::HighScores(_) => "The best runs, and their replays",
            Transition::Options => "Difficulty, comfort, sound and keys",
            _ => "Farewell",
        };
        draw_hint(hint, pen);
    }

    fn tune(&self, _: &Player) -> Option<Tune> {
        Some(Tune::Title)
    }
}
