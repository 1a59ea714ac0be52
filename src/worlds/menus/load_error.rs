//! Says why a run could not start.

use super::draw_landscape;
use crate::base::{Controls, WorldId};
use crate::content::Problems;
use crate::content::art::PixelRect;
use crate::render::{Cue, Font, Pen, SCREEN, colour, draw_hint};
use crate::worlds::{Context, Transition, World};

const PANEL: PixelRect = PixelRect { x: 8, y: 56, width: 240, height: 112 };

pub(in crate::worlds) struct LoadErrorWorld(String);

impl LoadErrorWorld {
    pub fn new(problems: &Problems) -> Self {
        Self(problems.short_message())
    }
}

impl World for LoadErrorWorld {
    fn id(&self) -> WorldId {
        WorldId::Notice
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        if controls.is_idle() {
            return None;
        }
        ctx.play_sound(Cue::MenuBack);
        Some(ctx.go_to_title())
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        draw_landscape(0, pen);
        pen.panel("panel", PANEL);
        let middle = SCREEN.width / 2;
        pen.text_centred(Font::Bold, "CANNOT LOAD", middle, PANEL.y + 12, colour::RED);
        pen.paragraph(&self.0, PANEL.part(12, 30, PANEL.width - 24, 70), colour::WHITE);
        draw_hint(pen.options.key_labels.press_anything(), pen);
    }
}
