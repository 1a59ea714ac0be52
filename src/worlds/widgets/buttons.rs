//! Rows of buttons, each worked by its key, its gamepad button or the mouse.

use super::button_view::Button;
use crate::base::{Action, Controls, Key, Legend, PadButton};
use crate::render::Pen;

#[derive(Clone, Copy)]
pub(in crate::worlds) enum Shortcut {
    Action(Action),
    /// For a screen's own commands: a key and a button, each with another that stands in for it
    /// if the player has bound it to something that menus hear.
    Fixed([Key; 2], [PadButton; 2]),
    /// For a text field, where nothing is what it is bound to.
    Typing(Key, PadButton),
}

impl Shortcut {
    pub const ACCEPT: Self = Self::Typing(Key::Enter, PadButton::A);
    pub const CANCEL: Self = Self::Typing(Key::Escape, PadButton::B);

    pub fn label(self, legend: &Legend) -> String {
        match self {
            Self::Action(action) => legend.key(action),
            _ => legend.label(self.keys(legend)[usize::from(legend.is_pad)]),
        }
    }

    pub fn is_pressed(self, controls: &Controls) -> bool {
        let is_down = |key: &Key| controls.pressed_keys().contains(key);
        match self {
            Self::Action(action) => controls.did(action),
            _ => self.keys(&controls.legend).iter().flatten().any(is_down),
        }
    }

    /// Its own key and button.
    fn keys(self, legend: &Legend) -> [Option<Key>; 2] {
        let is_free = |key: &Key| !legend.bindings.actions_of(*key).any(Action::is_heard_in_menus);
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
pub(in crate::worlds) type Binding<C> = (Shortcut, &'static str, C);

/// Each row comes with its height on the screen.
pub(in crate::worlds) struct Buttons<C>(Vec<(i32, Vec<Binding<C>>)>);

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

    pub fn draw(&self, pen: &mut Pen<'_>) {
        for (_, button) in self.placed(pen.options.legend) {
            button.draw(pen.options.mouse.is_some_and(|at| button.area.contains(at)), pen);
        }
    }
}
