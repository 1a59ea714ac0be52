//! Rows of buttons, each worked by its key, its gamepad button or the mouse.

use crate::base::{Action, Controls, Key, Legend, PadButton, SpareKey};
use crate::view::Pen;
use crate::view::screens::Button;

#[derive(Clone, Copy)]
pub(super) enum Shortcut {
    Action(Action),
    /// For a screen's own commands. It gives way to a key that the player has bound to work menus.
    Fixed(Key, PadButton),
    /// For a text field, where nothing is what it is bound to.
    Typing(Key, PadButton),
}

impl Shortcut {
    pub const ACCEPT: Self = Self::Typing(Key::Enter, PadButton::A);
    pub const CANCEL: Self = Self::Typing(Key::Escape, PadButton::B);
    pub const NEXT_TAB: Self = Self::Fixed(Key::Spare(SpareKey::Tab), PadButton::Rb);

    pub fn label(self, legend: &Legend) -> String {
        match self {
            Self::Action(action) => legend.key(action),
            Self::Fixed(_, button) | Self::Typing(_, button) if legend.is_pad => {
                Key::Pad(button).label()
            }
            Self::Fixed(key, _) | Self::Typing(key, _) => key.label(),
        }
    }

    pub fn is_pressed(self, controls: &Controls) -> bool {
        match self {
            Self::Action(action) => controls.did(action),
            Self::Fixed(..) if controls.actions().any(Action::works_menus) => false,
            Self::Fixed(key, button) | Self::Typing(key, button) => {
                [key, Key::Pad(button)].iter().any(|key| controls.pressed_keys().contains(key))
            }
        }
    }
}

/// A shortcut, a label and a command.
pub(super) type Binding<C> = (Shortcut, &'static str, C);

/// Each row comes with its height on the screen.
pub(super) struct Buttons<C>(Vec<(i32, Vec<Binding<C>>)>);

impl<C: Copy> Buttons<C> {
    pub fn in_rows(rows: impl IntoIterator<Item = (i32, Vec<Binding<C>>)>) -> Self {
        Self(rows.into_iter().collect())
    }

    fn placed(&self, legend: Legend) -> impl Iterator<Item = (&Binding<C>, Button)> {
        self.0.iter().flat_map(move |(y, bindings)| {
            let captions = bindings.iter().map(|&(key, label, _)| (key.label(&legend), label));
            bindings.iter().zip(Button::row(*y, captions.collect()))
        })
    }

    pub fn pressed(&self, controls: &Controls) -> Option<C> {
        let is_clicked =
            |button: &Button| controls.clicked().is_some_and(|at| button.area.contains(at));
        self.placed(controls.legend)
            .find(|((shortcut, ..), button)| shortcut.is_pressed(controls) || is_clicked(button))
            .map(|(&(.., command), _)| command)
    }

    pub fn draw(&self, mouse: Option<(i32, i32)>, pen: &mut Pen<'_>) {
        for (_, button) in self.placed(pen.viewer.legend) {
            button.draw(mouse.is_some_and(|at| button.area.contains(at)), pen);
        }
    }
}
