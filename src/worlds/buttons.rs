//! Rows of buttons, each worked by its key or by the mouse.

use crate::base::{Controls, Key};
use crate::view::Pen;
use crate::view::screens::Button;

/// A key, its name on the screen, a label and a command.
pub(super) type Binding<C> = (Key, &'static str, &'static str, C);

pub(super) struct Buttons<C>(Vec<(Key, Button, C)>);

impl<C: Copy> Buttons<C> {
    /// Each row comes with its height on the screen.
    pub fn in_rows(rows: impl IntoIterator<Item = (i32, Vec<Binding<C>>)>) -> Self {
        let place = |(y, bindings): (i32, Vec<Binding<C>>)| {
            let captions: Vec<_> =
                bindings.iter().map(|&(_, key, label, _)| (key, label)).collect();
            let placed = bindings.into_iter().zip(Button::row(y, &captions));
            placed.map(|((key, .., command), button)| (key, button, command))
        };
        Self(rows.into_iter().flat_map(place).collect())
    }

    pub fn pressed(&self, controls: &Controls) -> Option<C> {
        let is_clicked =
            |button: &Button| controls.clicked().is_some_and(|at| button.area.contains(at));
        self.0
            .iter()
            .find(|(key, button, _)| controls.pressed_keys().contains(key) || is_clicked(button))
            .map(|&(.., command)| command)
    }

    pub fn draw(&self, mouse: Option<(i32, i32)>, pen: &mut Pen<'_>) {
        for (_, button, _) in &self.0 {
            button.draw(mouse.is_some_and(|at| button.area.contains(at)), pen);
        }
    }
}
