//! Turns the page's keyboard, pointer and gamepad events into presses.

use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;

use super::game::Game;
use crate::base::{Action, Bindings, ExtraKey, Gamepads, Key, PadButton, WorldId};

/// The buttons of the W3C's standard gamepad, in order.
const STANDARD_BUTTONS: [PadButton; 16] = {
    use PadButton::*;
    [A, B, X, Y, Lb, Rb, Lt, Rt, Select, Start, Ls, Rs, Up, Down, Left, Right]
};

#[derive(Default)]
pub(super) struct Devices {
    pub gamepads: Gamepads,
    /// What each held key pressed in the game, by its code.
    held_keys: BTreeMap<String, Key>,
}

impl Devices {
    pub fn release_keys(&mut self) {
        self.held_keys.clear();
    }
}

#[wasm_bindgen]
extern "C" {
    /// The parts of a DOM `KeyboardEvent` that the game reads.
    #[wasm_bindgen(typescript_type = "KeyboardEvent")]
    pub type KeyEvent;
    #[wasm_bindgen(method, getter)]
    fn code(this: &KeyEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn key(this: &KeyEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn repeat(this: &KeyEvent) -> bool;
    #[wasm_bindgen(method, getter, js_name = shiftKey)]
    fn shift(this: &KeyEvent) -> bool;
    #[wasm_bindgen(method, getter, js_name = ctrlKey)]
    fn control(this: &KeyEvent) -> bool;
    #[wasm_bindgen(method, getter, js_name = altKey)]
    fn alt(this: &KeyEvent) -> bool;
    #[wasm_bindgen(method, getter, js_name = metaKey)]
    fn command(this: &KeyEvent) -> bool;
}

/// The key at a position. The game names keys as the W3C does, without a prefix.
fn key_at(code: &str) -> Option<Key> {
    let prefixes = ["Key", "Digit", "Numpad", "Arrow"];
    let name = prefixes.iter().find_map(|prefix| code.strip_prefix(prefix)).unwrap_or(code);
    Key::all().find(|key| key.to_string().replace('_', "").eq_ignore_ascii_case(name))
}

/// While NumLock is off a digit of the keypad is an arrow, unless the player has bound only the digit.
fn key_of(event: &KeyEvent, bindings: &Bindings) -> Option<Key> {
    let key = key_at(&event.code())?;
    match key_at(&event.key()) {
        Some(other) if event.code().starts_with("Numpad") && bindings.is_bound(other) => {
            Some(other)
        }
        _ => Some(key),
    }
}

#[wasm_bindgen]
impl Game {
    /// Returns whether the game used the key, so that the browser must not.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, event: &KeyEvent) -> bool {
        let text = event.key();
        if !(event.shift() || event.control() || event.alt() || event.command()) {
            self.label_key(&event.code(), &text);
        }
        let is_typing = self.agent.is_typing();
        // These two use Tab, and the options can bind any key. Shift+Tab still leaves the canvas.
        let uses_every_key =
            matches!(self.agent.world_id(), WorldId::Options | WorldId::Codex) && !event.shift();
        let selects_items = self.agent.game_with_moves().is_some() && !event.shift();
        let controls = &mut self.agent.controls;
        let bindings = controls.key_labels.bindings;
        // Ctrl with Alt is AltGr on Windows, which types characters.
        let types = !event.command() && (!event.control() || event.alt());
        let is_character = types && text.chars().count() == 1;
        if text == "Backspace" {
            controls.erase();
        } else if is_character {
            controls.type_text(&text);
        }
        let is_shortcut =
            |key| event.command() || bindings.is_shortcut(key, event.control(), event.alt());
        let Some(key) = key_of(event, &bindings).filter(|&key| !is_shortcut(key)) else {
            return is_typing && is_character;
        };
        if !event.repeat() {
            self.devices.held_keys.insert(event.code(), key);
            controls.press(key);
            controls.key_labels.is_touch = false;
        }
        // Unless they are bound, these keep their jobs: reloading, moving the focus, and pasting.
        let is_browser_key =
            matches!(key, Key::Function(_) | Key::Extra(ExtraKey::Tab | ExtraKey::Insert));
        let is_paste = is_typing && event.control() && !is_character;
        // Tab is bound by default, but outside survival it must still move the focus.
        let is_used = bindings.actions_of(key).any(|own| own != Action::NextItem || selects_items);
        !is_paste && (uses_every_key || !is_browser_key || is_used)
    }

    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&mut self, code: &str) {
        let held = &mut self.devices.held_keys;
        held.remove(code);
        // macOS sends no release for a key that goes up while Command is down.
        if code.starts_with("Meta") {
            held.clear();
        }
        self.agent
            .controls
            .release_unless(|key| key.is_pad() || held.values().any(|&own| own == key));
    }

    /// Records what is printed on a key, for hints.
    #[wasm_bindgen(js_name = labelKey)]
    pub fn label_key(&mut self, code: &str, label: &str) {
        if !code.starts_with("Numpad")
            && let (Some(key), Ok(symbol)) = (key_at(code), label.parse::<char>())
        {
            // Caps Lock gives capitals.
            let symbol = symbol.to_lowercase().next().unwrap_or(symbol);
            self.agent.controls.key_labels.layout.set(key, symbol);
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.agent.controls.paste(text);
    }

    /// Replaces all of the text that is being typed.
    #[wasm_bindgen(js_name = replaceText)]
    pub fn replace_text(&mut self, text: String) {
        self.agent.controls.replace_text(text);
    }

    /// Moves the mouse to a pixel of the canvas.
    pub fn point(&mut self, x: f32, y: f32) {
        self.agent.controls.point(self.renderer.pixel_at(x, y));
    }

    pub fn click(&mut self, x: f32, y: f32) {
        self.agent.controls.click(self.renderer.pixel_at(x, y));
    }

    /// Takes the state of a standard gamepad. A button is 1 while it is down.
    #[wasm_bindgen(js_name = setGamepad)]
    pub fn set_gamepad(&mut self, index: usize, buttons: &[u8], axes: &[f32]) {
        let (gamepads, controls) = (&mut self.devices.gamepads, &mut self.agent.controls);
        gamepads.update(index, controls, |pad| {
            let down = STANDARD_BUTTONS.into_iter().zip(buttons).filter(|(_, state)| **state == 1);
            pad.buttons = down.map(|(button, _)| button).collect();
            for (stick, tilt) in pad.sticks.iter_mut().zip(axes.chunks_exact(2)) {
                stick.tilt(0, tilt[0]);
                stick.tilt(1, -tilt[1]);
            }
        });
        if gamepads.is_in_use(index) && !controls.pressed_keys().is_empty() {
            controls.key_labels.is_touch = false;
        }
    }

    #[wasm_bindgen(js_name = unplugGamepad)]
    pub fn unplug_gamepad(&mut self, index: usize) {
        self.set_gamepad(index, &[], &[0.0; 4]);
        if self.devices.gamepads.is_in_use(index) && !self.is_touch() {
            self.agent.lose_gamepad();
        }
    }
}
