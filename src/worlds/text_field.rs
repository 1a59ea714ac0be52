//! A line of text that the player types.

use crate::base::{Controls, Edit, Key, Ticks};
use crate::view::Cue;
use crate::view::screens::Typing;

pub(super) struct TextField {
    text: String,
    /// Whether it may come to hold a text.
    allows: fn(&str) -> bool,
    is_selected: bool,
    idle_ticks: Ticks,
}

impl TextField {
    /// Typing replaces the text that it starts with, unless Backspace or Right comes first.
    pub fn new(text: &str, allows: fn(&str) -> bool) -> Self {
        let text = if allows(text) { text } else { "" };
        Self { text: text.into(), allows, is_selected: !text.is_empty(), idle_ticks: 0 }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn update(&mut self, controls: &Controls, cues: &mut Vec<Cue>) {
        self.idle_ticks += 1;
        self.is_selected &= !controls.pressed_keys().contains(&Key::Right);
        for &edit in controls.edits() {
            let mut text = self.text.clone();
            match edit {
                Edit::Insert(character) if self.is_selected => text = character.into(),
                Edit::Insert(character) => text.push(character),
                Edit::Erase if text.pop().is_none() => continue,
                Edit::Erase => {}
            }
            if text.is_empty() || (self.allows)(&text) {
                (self.text, self.is_selected, self.idle_ticks) = (text, false, 0);
                Cue::Letter.play(cues);
            } else {
                Cue::Refuse.play(cues);
            }
        }
    }

    pub fn typing(&self) -> Typing<'_> {
        Typing { text: &self.text, is_selected: self.is_selected, idle_ticks: self.idle_ticks }
    }
}
