//! The title screen and its menu.

use super::Player;
use super::high_scores::Bookmark;
use super::list::List;
use super::world::{Transition, World};
use crate::base::{Controls, Mode, TICKS_PER_SECOND, Ticks};
use crate::content::art::Patch;
use crate::view::screens::{ListLayout, draw_hint, draw_title};
use crate::view::{Cue, Pen, Tune};

const DEMO_AFTER_TICKS: Ticks = 20 * TICKS_PER_SECOND;
const PANEL: Patch = Patch { x: 64, y: 104, width: 128, height: 96 };

pub(super) struct Menu {
    list: List<Transition>,
    clock: Ticks,
    idle_ticks: Ticks,
}

impl Menu {
    pub fn new() -> Self {
        let choices = [
            ("Dungeon", Transition::Begin(Mode::Dungeon.into())),
            ("Dark", Transition::Begin(Mode::Dark.into())),
            ("Survival", Transition::ChooseWaves),
            ("Arcade", Transition::Arcade),
            ("High scores", Transition::HighScores(Bookmark::default())),
            ("Quit", Transition::Quit),
        ];
        let area = PANEL.part(13, 11, PANEL.width - 20, choices.len() as i32 * ListLayout::ROW);
        Self { list: List::new(area, choices), clock: 0, idle_ticks: 0 }
    }
}

impl World<Player> for Menu {
    fn name(&self, _: &Player) -> &'static str {
        "menu"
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
        pen.panel("panel_gold", PANEL);
        self.list.draw(pen);
        let hint = match self.list.current() {
            Transition::Begin(request) if request.mode == Mode::Dark => {
                "The same keep, by lantern light"
            }
            Transition::Begin(..) => "Find the triforce. Enter to begin",
            Transition::ChooseWaves => "Wave after wave, and a shop between",
            Transition::HighScores(_) => "The best runs, and their replays",
            _ => "Farewell",
        };
        draw_hint(hint, pen);
    }

    fn tune(&self, _: &Player) -> Option<Tune> {
        Some(Tune::Title)
    }
}
