//! The menu of arcade games.

use strum::IntoEnumIterator;

use crate::base::{Controls, Mode, Ticks, WorldId};
use crate::content::art::PixelRect;
use crate::render::{Font, ListLayout, Pen, SCREEN, Tune, colour, draw_menu_hint};
use crate::worlds::menus::draw_landscape;
use crate::worlds::widgets::{List, back_pressed};
use crate::worlds::{Context, Transition, World};

const PANEL: PixelRect = PixelRect { x: 16, y: 36, width: 224, height: 144 };

pub(in crate::worlds) struct ArcadeMenu {
    /// Each game, and its picture.
    list: List<(Mode, &'static str)>,
    age: Ticks,
}

impl ArcadeMenu {
    /// The cursor starts on the game that was played last.
    pub fn new(ctx: &Context) -> Self {
        let games = Mode::iter()
            .filter_map(|mode| Some((mode.info().label, (mode, mode.info().arcade_picture?))));
        let mut list = List::new(PANEL.part(24, 38, 100, 3 * ListLayout::ROW), games);
        if let Some(session) = &ctx.session {
            list.move_to(|&(mode, _)| mode == session.run.mode());
        }
        Self { list, age: 0 }
    }
}

impl World for ArcadeMenu {
    fn id(&self) -> WorldId {
        WorldId::Arcade
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.age += 1;
        if back_pressed(controls, &mut ctx.cues) {
            return Some(Transition::Pop);
        }
        let &(mode, _) = self.list.update(controls, &mut ctx.cues)?;
        Some(ctx.choose_mode(mode))
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        let &(mode, picture) = self.list.current();
        draw_landscape(self.age, pen);
        pen.panel("panel_gold", PANEL);
        pen.text_centred(Font::Bold, "THE ARCADE", SCREEN.width / 2, PANEL.y + 14, colour::RED);
        self.list.draw(pen);
        pen.sprite(picture, 0, PANEL.x + 146, PANEL.y + 37);
        let text = PANEL.part(16, 94, PANEL.width - 32, 40);
        pen.paragraph(mode.info().description, text, colour::WHITE);
        draw_menu_hint("plays", pen);
    }

    fn tune(&self, _: &Context) -> Option<Tune> {
        Some(Tune::Arcade)
    }

    fn on_resume(&mut self, ctx: &mut Context) -> Option<Transition> {
        Some(Transition::replace(Self::new(ctx)))
    }
}
