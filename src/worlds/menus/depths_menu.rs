//! The menu of the Depths: a kit, and a seed that the player may type.

use super::draw_landscape;
use super::kit_picker::KitPicker;
use crate::adventure::data::Tables;
use crate::base::{Action, Controls, Mode, Ticks, WorldId};
use crate::content::art::PixelRect;
use crate::render::{Cue, Font, ListLayout, Pen, SCREEN, colour, draw_hint};
use crate::worlds::widgets::{Buttons, FormCommand, List, TextField};
use crate::worlds::{Context, RunRequest, Transition, World};

const PANEL: PixelRect = PixelRect { x: 8, y: 18, width: 240, height: 72 };
const SEED_PANEL: PixelRect = PixelRect { x: 8, y: 138, width: 240, height: 64 };

#[derive(Clone, Copy)]
enum Command {
    Descend,
    TypeSeed,
    Back,
}

pub(in crate::worlds) struct DepthsMenu {
    list: List<Command>,
    kits: KitPicker,
    seed: u64,
    /// The seed's field and its buttons, while the player types.
    form: Option<(TextField, Buttons<FormCommand>)>,
    clock: Ticks,
}

impl DepthsMenu {
    pub fn new(ctx: &Context) -> Self {
        let (codex, flag) = (ctx.profile.codex.get(), ctx.launcher.setup.kit.as_deref());
        let tables = Tables::of_survival(&ctx.launcher.pack);
        let choices = vec![
            ("Descend", Command::Descend),
            ("Type a seed", Command::TypeSeed),
            ("Back", Command::Back),
        ];
        Self {
            list: List::new(PANEL.part(64, 25, 120, 3 * ListLayout::ROW), choices),
            kits: tables.map(|it| KitPicker::new(&it.relics, codex, flag)).unwrap_or_default(),
            seed: ctx.launcher.next_seed(Mode::Depths),
            form: None,
            clock: 0,
        }
    }

    fn descend(&self, ctx: &mut Context) -> Option<Transition> {
        if self.kits.is_on_locked_kit() {
            ctx.cues = vec![Cue::Refuse];
            return None;
        }
        let kit = self.kits.chosen().map(String::from);
        ctx.profile.codex.change(|codex| codex.kit.clone_from(&kit));
        Some(ctx.launch(RunRequest { kit, seed: Some(self.seed), ..Mode::Depths.into() }))
    }
}

impl World for DepthsMenu {
    fn id(&self) -> WorldId {
        WorldId::DepthsMenu
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.clock += 1;
        if let Some((field, buttons)) = &mut self.form {
            field.update(controls, &mut ctx.cues);
            if matches!(buttons.pressed(controls)?, FormCommand::Accept) {
                self.seed = field.text().parse().unwrap_or(self.seed);
            }
            self.form = None;
            self.list.move_to(|command| matches!(command, Command::Descend));
            ctx.play_sound(Cue::MenuChoose);
            return None;
        }
        self.kits.update(controls, &mut ctx.cues);
        let chosen = self.list.update(controls, &mut ctx.cues).copied();
        match chosen.or(controls.just_pressed(Action::Back).then_some(Command::Back))? {
            Command::Descend => self.descend(ctx),
            Command::TypeSeed => {
                let is_seed = |text: &str| {
                    text.is_empty() || (!text.starts_with('+') && text.parse::<u64>().is_ok())
                };
                let buttons = Buttons::for_form(SCREEN.height - 13, "Use it", "Cancel");
                self.form = Some((TextField::new(&self.seed.to_string(), is_seed), buttons));
                None
            }
            Command::Back => {
                ctx.play_sound(Cue::MenuBack);
                Some(Transition::Pop)
            }
        }
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        let middle = SCREEN.width / 2;
        draw_landscape(self.clock, pen);
        pen.panel("panel_gold", PANEL);
        pen.text_centred(Font::Bold, "THE DEPTHS", middle, PANEL.y + 10, colour::RED);
        self.list.draw(pen);
        self.kits.draw(pen);
        pen.panel("panel", SEED_PANEL);
        let text = "A seed gives everyone the same five floors.";
        pen.paragraph(text, SEED_PANEL.part(10, 34, SEED_PANEL.width - 20, 20), colour::GREY);
        if let Some((field, buttons)) = &self.form {
            field.typing().draw(SEED_PANEL.part(48, 12, SEED_PANEL.width - 96, 14), pen);
            buttons.draw(pen);
        } else {
            pen.text_centred(
                Font::Bold,
                &format!("Seed {}", self.seed),
                middle,
                SEED_PANEL.y + 15,
                colour::GOLD,
            );
            draw_hint("Left and right choose a kit", pen);
        }
    }

    fn is_typing(&self) -> bool {
        self.form.is_some()
    }
}
