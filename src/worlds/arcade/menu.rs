//! The arcade's three cabinets.

use crate::base::{Controls, Mode, Ticks};
use crate::content::art::Patch;
use crate::view::screens::{ListLayout, draw_landscape, draw_menu_hint};
use crate::view::{Cue, Font, Pen, SCREEN, Tune, colour};
use crate::worlds::Player;
use crate::worlds::list::{List, backs_out};
use crate::worlds::world::{Transition, World};

const PANEL: Patch = Patch { x: 16, y: 36, width: 224, height: 144 };
const CABINETS: [(Mode, &str, &str); 3] = [
    (
        Mode::Gauntlet,
        "arcade_gauntlet",
        "Shoot your way through six rooms of letters, to the face that waits in the last.",
    ),
    (
        Mode::Maze,
        "arcade_maze",
        "Gather every note in the library, with four ghosts at your heels. Then try it by lantern.",
    ),
    (
        Mode::Tanks,
        "arcade_tanks",
        "A tank never stops. Fight ever larger rounds alone, or other people online.",
    ),
];

pub(in crate::worlds) struct ArcadeMenu {
    list: List<(Mode, &'static str, &'static str)>,
    clock: Ticks,
}

impl ArcadeMenu {
    pub fn at(mode: Option<Mode>) -> Self {
        let area = PANEL.part(24, 38, 100, 3 * ListLayout::ROW);
        let mut list = List::new(area, CABINETS.map(|cabinet| (cabinet.0.label(), cabinet)));
        list.move_to(|cabinet| Some(cabinet.0) == mode);
        Self { list, clock: 0 }
    }
}

impl World<Player> for ArcadeMenu {
    fn name(&self, _: &Player) -> &'static str {
        "arcade"
    }

    fn update(
        &mut self,
        _: &mut Player,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        self.clock += 1;
        if backs_out(controls, cues) {
            return Some(Transition::Title);
        }
        Some(match self.list.update(controls, cues)?.0 {
            Mode::Maze => Transition::MazeStart,
            Mode::Tanks => Transition::TanksMenu,
            mode => Transition::Begin(mode.into()),
        })
    }

    fn draw(&self, _: &Player, pen: &mut Pen<'_>) {
        let &(_, picture, blurb) = self.list.current();
        draw_landscape(self.clock, pen);
        pen.panel("panel_gold", PANEL);
        pen.text_centred(Font::Bold, "THE ARCADE", SCREEN.width / 2, PANEL.y + 14, colour::RED);
        self.list.draw(pen);
        pen.sprite(picture, 0, PANEL.x + 146, PANEL.y + 37);
        pen.paragraph(blurb, PANEL.part(16, 94, PANEL.width - 32, 40), colour::WHITE);
        draw_menu_hint("plays", pen);
    }

    fn tune(&self, _: &Player) -> Option<Tune> {
        Some(Tune::Arcade)
    }
}
