//! The paused world: the menu that Escape opens over a run of any mode.

use super::move_hints::draw_move_list;
use crate::base::{Action, Controls, Input, Order, WorldId};
use crate::content::art::PixelRect;
use crate::render::{Cue, Font, ListLayout, Pen, SCREEN, Tune, colour, dim};
use crate::worlds::menus::OptionsWorld;
use crate::worlds::widgets::List;
use crate::worlds::{Context, Placement, Transition, World};

#[derive(Clone, Copy)]
enum Command {
    Resume,
    EndRun,
    Options,
    Title,
    Restart,
}

const KEYS: [(Action, Command); 4] = [
    (Action::Pause, Command::Resume),
    (Action::Back, Command::Resume),
    (Action::Inventory, Command::Resume),
    (Action::StartOver, Command::Restart),
];

pub(in crate::worlds) struct PausedWorld {
    list: List<Command>,
    panel: PixelRect,
}

impl PausedWorld {
    pub fn new(ctx: &Context) -> Self {
        let mut choices = vec![("Resume", Command::Resume)];
        if !ctx.session().run.mode().is_ranked_by_time() {
            choices.push(("End run", Command::EndRun));
        }
        choices.extend([("Options", Command::Options), ("Title", Command::Title)]);
        let height = choices.len() as i32 * ListLayout::ROW;
        let panel = PixelRect { x: 72, y: 84, width: 112, height: (height + 44) / 8 * 8 };
        Self { list: List::new(panel.part(18, 26, 80, height), choices), panel }
    }
}

impl World for PausedWorld {
    fn id(&self) -> WorldId {
        WorldId::Paused
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        ctx.session_mut().animate();
        let chosen = self.list.update(controls, &mut ctx.cues).copied();
        match chosen.or(controls.commands(&KEYS).next())? {
            Command::Resume => ctx.play_sound(Cue::Unpause),
            Command::EndRun => ctx.step(Input::default().with_order(Order::EndRun)),
            Command::Options => return Some(Transition::push(OptionsWorld::default())),
            Command::Title => return Some(ctx.go_to_title()),
            Command::Restart => return ctx.press_restart(),
        }
        Some(Transition::Pop)
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        let session = ctx.session();
        session.draw_scene(pen);
        dim(pen);
        session.draw_prompt(pen);
        let pen = &mut pen.inset();
        let middle = SCREEN.width / 2;
        if let Some((_, game)) = session.adventure() {
            draw_move_list(game, pen);
        }
        if session.run.mode().info().shows_seed {
            let seed = format!("Seed {}", session.run.setup.seed);
            pen.caption(Font::Small, &seed, middle, SCREEN.height - 14, colour::GOLD);
        }
        pen.panel("panel", self.panel);
        pen.text_centred(Font::Bold, "PAUSED", middle, self.panel.y + 12, colour::BLUE);
        self.list.draw(pen);
        if session.autosave.is_some() {
            let mut hint = "Leaving saves the run".to_owned();
            if !pen.options.key_labels.is_touch {
                hint += &format!(". {} quits", pen.key(Action::Quit));
            }
            let (width, y) = (Font::Small.width_of(&hint) + 8, self.panel.y + self.panel.height);
            let backing = SCREEN.part((SCREEN.width - width) / 2, y + 3, width, 13);
            pen.fill(backing, colour::INK);
            #[cfg(test)]
            pen.frame.hide_words(pen.area_on_screen(backing));
            pen.text_centred(Font::Small, &hint, middle, y + 6, colour::GREY);
        }
    }

    fn tune(&self, _: &Context) -> Option<Tune> {
        None
    }

    fn on_resume(&mut self, ctx: &mut Context) -> Option<Transition> {
        Some(Transition::replace(Self::new(ctx)))
    }

    fn placement(&self) -> Placement {
        Placement::Inset
    }
}
