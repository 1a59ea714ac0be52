//! Rows of buttons. Each shows a key and a label, and is pressed with the key, a gamepad or the mouse.

use crate::base::{Action, Controls, Key, KeyLabels, PadButton};
use crate::content::art::PixelRect;
use crate::render::{Font, Pen, SCREEN, colour};

const HEIGHT: i32 = 11;
const CAP_MARGIN: i32 = 2;
const GAP: i32 = 8;

#[derive(Clone, Copy)]
pub(in crate::worlds) enum Shortcut {
    Action(Action),
    /// For a screen's own commands: a key and a gamepad button. The second of each pair is used if
    /// the player has bound the first to a menu action.
    Fixed([Key; 2], [PadButton; 2]),
    /// For a text field, where the player's bindings do not apply.
    Typing(Key, PadButton),
}

impl Shortcut {
    pub const ACCEPT: Self = Self::Typing(Key::Enter, PadButton::A);
    pub const CANCEL: Self = Self::Typing(Key::Escape, PadButton::B);

    pub fn label(self, key_labels: &KeyLabels) -> String {
        match self {
            Self::Action(action) => key_labels.key(action),
            Self::Fixed(..) if key_labels.is_touch => "Tap".into(),
            _ => key_labels.label(self.keys(key_labels)[usize::from(key_labels.is_pad)]),
        }
    }

    pub fn is_pressed(self, controls: &Controls) -> bool {
        let is_down = |key: &Key| controls.pressed_keys().contains(key);
        match self {
            Self::Action(action) => controls.just_pressed(action),
            _ => self.keys(&controls.key_labels).iter().flatten().any(is_down),
        }
    }

    /// The key and the gamepad button, unless the shortcut is an action.
    fn keys(self, key_labels: &KeyLabels) -> [Option<Key>; 2] {
        let is_free =
            |key: &Key| !key_labels.bindings.actions_of(*key).any(Action::is_active_in_menus);
        match self {
            Self::Action(_) => [None; 2],
            Self::Fixed(keys, buttons) => {
                [keys, buttons.map(Key::Pad)].map(|keys| keys.into_iter().find(is_free))
            }
            Self::Typing(key, button) => [Some(key), Some(Key::Pad(button))],
        }
    }
}

/// A shortcut, a label and a command.
type Button<C> = (Shortcut, &'static str, C);

/// Each row has its y position, and is centred on the screen.
pub(in crate::worlds) struct Buttons<C>(pub Vec<(i32, Vec<Button<C>>)>);

#[derive(Clone, Copy)]
pub(in crate::worlds) enum FormCommand {
    Accept,
    Cancel,
}

impl Buttons<FormCommand> {
    pub fn for_form(y: i32, accept: &'static str, cancel: &'static str) -> Self {
        let accept = (Shortcut::ACCEPT, accept, FormCommand::Accept);
        Self(vec![(y, vec![accept, (Shortcut::CANCEL, cancel, FormCommand::Cancel)])])
    }
}

impl<C: Copy> Buttons<C> {
    fn layout(&self, key_labels: &KeyLabels) -> Vec<(Button<C>, PixelRect)> {
        let width_of = |(shortcut, label, _): &Button<C>| {
            Font::Small.width_of(&shortcut.label(key_labels))
                + 3 * CAP_MARGIN
                + Font::Small.width_of(label)
        };
        let mut placed = Vec::new();
        for (y, row) in &self.0 {
            let row_width = row.iter().map(|button| width_of(button) + GAP).sum::<i32>() - GAP;
            let mut x = (SCREEN.width - row_width) / 2;
            for button in row {
                let width = width_of(button);
                placed.push((*button, PixelRect { x, y: *y, width, height: HEIGHT }));
                x += width + GAP;
            }
        }
        placed
    }

    pub fn pressed(&self, controls: &Controls) -> Option<C> {
        for ((shortcut, _, command), area) in self.layout(&controls.key_labels) {
            if shortcut.is_pressed(controls)
                || controls.clicked().is_some_and(|at| area.contains(at))
            {
                return Some(command);
            }
        }
        None
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        for ((shortcut, label, _), area) in self.layout(&pen.options.key_labels) {
            let key = shortcut.label(&pen.options.key_labels);
            let cap = area.part(0, 0, Font::Small.width_of(&key) + 2 * CAP_MARGIN - 1, HEIGHT);
            let is_hovered = pen.options.mouse.is_some_and(|at| area.contains(at));
            let face = if is_hovered { colour::GOLD } else { colour::GREY };
            let tint = if is_hovered { colour::GOLD } else { colour::WHITE };
            pen.fill(cap.part(1, 1, cap.width - 2, HEIGHT - 1), colour::SLATE);
            pen.fill(cap.part(0, 1, cap.width, HEIGHT - 2), colour::SLATE);
            pen.fill(cap.part(1, 0, cap.width - 2, HEIGHT - 2), face);
            pen.fill(cap.part(0, 1, cap.width, HEIGHT - 3), face);
            pen.text(Font::Small, &key, cap.x + CAP_MARGIN, cap.y + 1, colour::INK);
            let middle = area.x + area.width - Font::Small.width_of(label) / 2;
            pen.caption(Font::Small, label, middle, cap.y + 1, tint);
        }
    }
}
