//! A list of choices, controlled with keys or the mouse.

use crate::base::{Action, Controls, Direction, Ticks};
use crate::content::art::{PixelRect, Rgba};
use crate::render::{Cue, ListLayout, Pen, colour};

pub(in crate::worlds) struct Entry<T> {
    pub label: String,
    pub tint: Rgba,
    pub value: T,
}

pub(in crate::worlds) struct List<T> {
    /// Never empty.
    entries: Vec<Entry<T>>,
    layout: ListLayout,
    cursor: usize,
    clock: Ticks,
}

impl<T> List<T> {
    pub fn new(area: PixelRect, choices: impl IntoIterator<Item = (&'static str, T)>) -> Self {
        let entry =
            |(label, value): (&str, T)| Entry { label: label.into(), tint: colour::WHITE, value };
        Self::of_entries(area, choices.into_iter().map(entry).collect())
    }

    pub fn of_entries(area: PixelRect, entries: Vec<Entry<T>>) -> Self {
        Self { entries, layout: ListLayout { area, second_column: None }, cursor: 0, clock: 0 }
    }

    /// Puts the entries from this index on in a second column. Up and Down still go through them all.
    pub fn with_second_column(mut self, first: usize) -> Self {
        self.layout.second_column = Some(first);
        self
    }

    pub fn current(&self) -> &T {
        &self.entries[self.cursor].value
    }

    pub fn move_to(&mut self, is_wanted: impl Fn(&T) -> bool) {
        self.cursor = self.entries.iter().position(|entry| is_wanted(&entry.value)).unwrap_or(0);
    }

    /// Moves the cursor, and gives the entry that was chosen, if any.
    pub fn update(&mut self, controls: &Controls, cues: &mut Vec<Cue>) -> Option<&T> {
        self.clock += 1;
        let (before, count) = (self.cursor, self.entries.len());
        let under =
            |pixel| self.layout.page(before, count).find(|(_, place)| place.contains(pixel));
        let clicked = controls.clicked().and_then(under);
        self.cursor = controls.hovered().and_then(under).map_or(before, |(index, _)| index);
        // After a slow frame, moves that follow Confirm were meant for the next screen.
        for action in controls.actions().take_while(|&action| action != Action::Confirm) {
            match action {
                Action::Move(Direction::Up) => self.cursor = wrap_index(self.cursor, -1, count),
                Action::Move(Direction::Down) => self.cursor = wrap_index(self.cursor, 1, count),
                Action::Move(_) if let Some(second) = self.layout.second_column => {
                    let across = self.cursor.checked_sub(second).map(|row| row.min(second - 1));
                    self.cursor = across.unwrap_or((second + self.cursor).min(count - 1));
                }
                _ => {}
            }
        }
        if clicked.is_some() || controls.just_pressed(Action::Confirm) {
            Cue::MenuChoose.play(cues);
            return Some(self.current());
        }
        if self.cursor != before {
            Cue::MenuMove.play(cues);
        }
        None
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        let labels: Vec<_> =
            self.entries.iter().map(|entry| (entry.label.as_str(), entry.tint)).collect();
        self.layout.draw(&labels, self.cursor, self.clock, pen);
    }
}

/// Adds `steps` to an index, and wraps around at `count`.
pub(in crate::worlds) fn wrap_index(index: usize, steps: i32, count: usize) -> usize {
    (index as i32 + steps).rem_euclid(count as i32) as usize
}

/// Whether the player pressed Back. If so, plays its sound.
pub(in crate::worlds) fn back_pressed(controls: &Controls, cues: &mut Vec<Cue>) -> bool {
    let is_pressed = controls.just_pressed(Action::Back);
    cues.extend(is_pressed.then_some(Cue::MenuBack));
    is_pressed
}
