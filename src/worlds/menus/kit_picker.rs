//! The panel of a menu in which left and right choose a kit.

use crate::adventure::data::{Kit, RelicTable};
use crate::adventure::view::draw_kit_icon;
use crate::base::{Action, Controls, Direction, Point};
use crate::content::art::PixelRect;
use crate::content::same_name;
use crate::profile::Codex;
use crate::render::{Cue, Font, Pen, colour, ellipsize};
use crate::worlds::codex::Feat;
use crate::worlds::widgets::wrap_index;

const KIT_PANEL: PixelRect = PixelRect { x: 8, y: 90, width: 240, height: 48 };
/// A click here goes back. One on the rest of the panel goes forward.
const PREVIOUS: PixelRect = KIT_PANEL.part(0, 0, 24, KIT_PANEL.height);

struct Choice {
    name: String,
    title: String,
    text: String,
    needs: Option<&'static Feat>,
}

#[derive(Default)]
pub(super) struct KitPicker {
    /// It is empty if the tables cannot be loaded.
    choices: Vec<Choice>,
    cursor: usize,
}

impl KitPicker {
    /// Starts on the kit of `--kit`, which needs no feat, or else on the one chosen last.
    pub fn new(table: &RelicTable, codex: &Codex, flag: Option<&str>) -> Self {
        let mut choices = Vec::new();
        for (name, Kit { title, text, .. }) in &table.kits {
            let is_flag = flag.is_some_and(|typed| same_name(typed, name));
            let needs = Feat::needed_for(name, codex).filter(|_| !is_flag);
            choices.push(Choice {
                name: name.clone(),
                title: title.clone(),
                text: text.clone(),
                needs,
            });
        }
        if !table.kits.contains_key(Kit::DEFAULT) {
            let (title, text) = ("Knight".into(), "The plain start".into());
            choices.push(Choice { name: Kit::DEFAULT.into(), title, text, needs: None });
        }
        choices.sort_by_key(|choice| (choice.name != Kit::DEFAULT, choice.needs.is_some()));
        let mut picker = Self { choices, cursor: 0 };
        if let Some(name) = flag.or(codex.kit.as_deref()) {
            picker.move_to(name);
        }
        picker
    }

    /// Moves to a kit, if it exists and is open.
    pub fn move_to(&mut self, name: &str) {
        let is_wanted = |choice: &Choice| same_name(name, &choice.name) && choice.needs.is_none();
        self.cursor = self.choices.iter().position(is_wanted).unwrap_or(self.cursor);
    }

    /// The kit under the cursor, unless it is locked.
    pub fn chosen(&self) -> Option<&str> {
        let choice = self.choices.get(self.cursor)?;
        choice.needs.is_none().then_some(&choice.name)
    }

    pub fn is_on_locked_kit(&self) -> bool {
        !self.choices.is_empty() && self.chosen().is_none()
    }

    pub fn update(&mut self, controls: &Controls, cues: &mut Vec<Cue>) {
        let mut steps = match controls.clicked() {
            Some(pixel) if PREVIOUS.contains(pixel) => -1,
            Some(pixel) if KIT_PANEL.contains(pixel) => 1,
            _ => 0,
        };
        for action in controls.actions().take_while(|&action| action != Action::Confirm) {
            match action {
                Action::Move(Direction::Left) => steps -= 1,
                Action::Move(Direction::Right) => steps += 1,
                _ => {}
            }
        }
        if steps != 0 && self.choices.len() > 1 {
            self.cursor = wrap_index(self.cursor, steps, self.choices.len());
            Cue::MenuMove.play(cues);
        }
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        pen.panel("panel", KIT_PANEL);
        let Some(choice) = self.choices.get(self.cursor) else { return };
        let (x, middle) = (KIT_PANEL.x, KIT_PANEL.y + KIT_PANEL.height / 2);
        pen.sprite("pointer", 0, x + 8, middle - 4).mirror(true, false);
        pen.sprite("pointer", 0, x + 40, middle - 4);
        let icon = draw_kit_icon(&choice.name, Point::pixels(x + 28, middle), pen);
        let area = KIT_PANEL.part(54, 9, 180, 32);
        let (text, tint) = match choice.needs {
            Some(feat) => {
                icon.tinted(colour::SLATE);
                pen.centred("feat_locked", 0, Point::pixels(x + 28, middle));
                (&format!("Needs the feat {}: {}", feat.title, feat.text), colour::RED)
            }
            None => (&choice.text, colour::WHITE),
        };
        let title = ellipsize(&format!("Kit: {}", choice.title), area.width - 48);
        pen.text(Font::Small, &title, area.x, area.y, colour::GOLD);
        let place = format!("{}/{}", self.cursor + 1, self.choices.len());
        pen.text_ending_at(Font::Small, &place, area.x + area.width - 3, area.y, colour::GREY);
        pen.paragraph(text, area.part(0, 11, area.width, 20), tint);
    }
}
