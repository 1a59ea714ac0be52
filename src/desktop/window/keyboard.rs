//! Turns keyboard events into presses, typed text and pastes.

use ggez::winit::event::KeyEvent;
use ggez::winit::keyboard::{
    Key as LogicalKey, KeyLocation, ModifiersState, NamedKey, PhysicalKey,
};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::key_codes::{key_at, keypad_key};
use crate::base::{Action, Bindings, Controls, ExtraKey, Key};

struct HeldKey {
    position: PhysicalKey,
    /// What it pressed in the game, if anything.
    key: Option<Key>,
    /// Whether it was pressed in another window. It does nothing until it is released.
    is_ignored: bool,
}

#[derive(Default)]
pub(super) struct Keyboard {
    pub modifiers: ModifiersState,
    held: Vec<HeldKey>,
}

impl Keyboard {
    /// A synthetic press reports a key that was already down when the window gained focus.
    pub fn handle_event(
        &mut self,
        event: &KeyEvent,
        is_synthetic: bool,
        is_typing: bool,
        controls: &mut Controls,
    ) {
        let position = event.physical_key;
        if !event.state.is_pressed() {
            self.held.retain(|held| held.position != position);
            let is_held = |key| self.held.iter().any(|held| held.key == Some(key));
            controls.release_unless(|key| key.is_pad() || is_held(key));
            return;
        }
        learn_label(event, controls);
        let bindings = controls.key_labels.bindings;
        let key = key_of(event, &bindings);
        let held = self.held.iter().find(|held| held.position == position);
        if held.is_some_and(|held| held.is_ignored) {
            return;
        }
        let is_repeat = held.is_some() || event.repeat;
        if is_synthetic {
            // A direction that is pressed just as focus arrives is reported both ways, and must work.
            let mut actions = key.into_iter().flat_map(|key| bindings.actions_of(key));
            if !actions.any(|action| matches!(action, Action::Move(_))) {
                self.held.push(HeldKey { position, key: None, is_ignored: true });
            }
            return;
        }
        if !is_repeat {
            let key = key.filter(|&key| !self.is_shortcut(key, &bindings));
            self.held.push(HeldKey { position, key, is_ignored: false });
            if let Some(key) = key {
                controls.press(key);
            }
        }
        if key.is_some_and(|key| self.is_paste(controls.key_labels.layout.by_symbol(key))) {
            if is_typing && !is_repeat {
                let text = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text());
                controls.paste(&text.unwrap_or_default());
            }
        } else if event.logical_key == NamedKey::Backspace {
            controls.erase();
        } else if let Some(text) = &event.text
            && !self.holds_control_or_command()
        {
            controls.type_text(text);
        }
    }

    pub fn lose_focus(&mut self) {
        self.held.clear();
    }

    fn is_shortcut(&self, key: Key, bindings: &Bindings) -> bool {
        let held = self.modifiers;
        held.super_key() || bindings.is_shortcut(key, held.control_key(), held.alt_key())
    }

    fn is_paste(&self, letter: Key) -> bool {
        (letter == Key::Char('v') && self.holds_control_or_command())
            || (letter == Key::Extra(ExtraKey::Insert) && self.modifiers == ModifiersState::SHIFT)
    }

    /// Ctrl with Alt is AltGr on Windows, which types characters.
    fn holds_control_or_command(&self) -> bool {
        self.modifiers.super_key() || (self.modifiers.control_key() && !self.modifiers.alt_key())
    }
}

/// Records the symbol of the pressed key, so that hints follow a layout that changes during play.
fn learn_label(event: &KeyEvent, controls: &mut Controls) {
    if event.location == KeyLocation::Standard
        && let Some(key) = key_at(event.physical_key)
        && let LogicalKey::Character(text) = event.key_without_modifiers()
        && let Ok(symbol) = text.parse()
    {
        controls.key_labels.layout.set(key, symbol);
    }
}

fn key_of(event: &KeyEvent, bindings: &Bindings) -> Option<Key> {
    let key = key_at(event.physical_key)?;
    let is_keypad_digit = event.location == KeyLocation::Numpad && matches!(key, Key::Char(_));
    if !is_keypad_digit || matches!(event.logical_key, LogicalKey::Character(_)) {
        return Some(key);
    }
    let without_num_lock = match event.logical_key {
        LogicalKey::Named(name) => keypad_key(name),
        _ => None,
    };
    // A player who has bound the digit, and not the arrow, means the digit.
    if bindings.is_bound(key) && !without_num_lock.is_some_and(|other| bindings.is_bound(other)) {
        return Some(key);
    }
    without_num_lock
}
