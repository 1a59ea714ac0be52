//! Says why a run could not begin.

use super::Player;
use super::world::{Transition, World};
use crate::base::Controls;
use crate::content::Problems;
use crate::content::art::Patch;
use crate::view::screens::{draw_hint, draw_landscape};
use crate::view::{Cue, Font, Pen, Tune, colour};

const PANEL: Patch = Patch { x: 8, y: 56, width: 240, height: 112 };

pub(super) struct Notice(String);

impl Notice {
    pub fn about(problems: &Problems) -> Self {
        Self(problems.headline())
    }
}

impl World<Player> for Notice {
    fn name(&self, _: &Player) -> &'static str {
        "notice"
    }

    fn update(
        &mut self,
        _: &mut Player,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        (!controls.is_idle()).then(|| {
            Cue::MenuBack.play(cues);
            Transition::Title
        })
    }

    fn draw(&self, _: &Player, pen: &mut Pen<'_>) {
        draw_landscape(0, pen);
        pen.panel("panel", PANEL);
        pen.text_centred(
            Font::Bold,
            "THAT WILL NOT LOAD",
            PANEL.x + PANEL.width / 2,
            PANEL.y + 12,
            colour::RED,
        );
        pen.paragraph(&self.0, PANEL.part(12, 30, PANEL.width - 24, 70), colour::WHITE);
        draw_hint("Press any key", pen);
    }

    fn tune(&self, _: &Player) -> Option<Tune> {
        Some(Tune::Title)
    }
}
