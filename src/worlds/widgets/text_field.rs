//! A line of text that the player types.

use crate::base::{Controls, Key, PadButton, TextEdit, Ticks};
use crate::online::leaderboard::{Name, parse_server};
use crate::profile::ServerSetting;
use crate::render::{Cue, TextFieldView};

const MAX_ADDRESS_LENGTH: usize = 200;
/// The characters that Up and Down on a gamepad cycle through.
const PAD_ALPHABET: &str =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 .:/-_@!?%";

pub(in crate::worlds) struct TextField {
    text: String,
    /// Whether the field accepts a text.
    allows: fn(&str) -> bool,
    is_selected: bool,
    idle_ticks: Ticks,
}

impl TextField {
    pub const PAD_HELP: &str = "Up/Down turn, Right adds, Left erases";

    /// A space at the end is not part of the name yet, but counts toward its length.
    pub fn for_name(name: &str) -> Self {
        Self::new(name, |text| {
            text.chars().count() <= Name::MAX_LENGTH && text.parse::<Name>().is_ok()
        })
    }

    pub fn for_server(current: Option<&ServerSetting>) -> Self {
        let text = if let Some(ServerSetting::At(url)) = current { url } else { "" };
        Self::new(text, |text| text.len() <= MAX_ADDRESS_LENGTH && !text.contains(' '))
    }

    /// Typing replaces the text that it starts with, unless Backspace or Right comes first.
    pub fn new(text: &str, allows: fn(&str) -> bool) -> Self {
        let text = if allows(text) { text } else { "" };
        Self { text: text.into(), allows, is_selected: !text.is_empty(), idle_ticks: 0 }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The typed server, `None` if the field is empty, or an error for the player.
    pub fn server(&self) -> Result<Option<ServerSetting>, String> {
        if self.text.is_empty() {
            return Ok(None);
        }
        parse_server(&self.text).map(Some).map_err(|fix| format!("That is not valid: {fix}."))
    }

    pub fn update(&mut self, controls: &Controls, cues: &mut Vec<Cue>) {
        self.idle_ticks += 1;
        self.is_selected &= !controls.pressed_keys().contains(&Key::Right);
        for edit in controls.edits() {
            let mut text = self.text.clone();
            if self.is_selected && *edit != TextEdit::Erase {
                text.clear();
            }
            match edit {
                TextEdit::Insert(character) => text.push(*character),
                #[cfg(feature = "interactive")]
                TextEdit::Paste(pasted)
                    if pasted.is_empty() || pasted.contains(char::is_control) =>
                {
                    Cue::Refuse.play(cues);
                    continue;
                }
                #[cfg(feature = "interactive")]
                TextEdit::Paste(pasted) => text.push_str(pasted),
                #[cfg(web)]
                TextEdit::Replace(whole) => text.clone_from(whole),
                TextEdit::Erase if text.pop().is_none() => continue,
                TextEdit::Erase => {}
            }
            self.change_to(text, cues);
        }
        for key in controls.presses_and_repeats() {
            if let Key::Pad(button) = key
                && let Some(text) = self.edited_by_pad(button)
            {
                self.change_to(text, cues);
            }
        }
    }

    /// The text after a d-pad press. Left erases, Right adds, and Up and Down cycle the last character.
    fn edited_by_pad(&self, button: PadButton) -> Option<String> {
        let (alphabet, mut prefix) = (PAD_ALPHABET.as_bytes(), self.text.clone());
        let last = prefix.chars().last().and_then(|last| PAD_ALPHABET.find(last));
        let step = match button {
            PadButton::Left => return prefix.pop().map(|_| prefix),
            PadButton::Right => {
                return Some(format!("{prefix}{}", char::from(alphabet[last.unwrap_or(0)])));
            }
            PadButton::Down => 1,
            PadButton::Up => alphabet.len() - 1,
            _ => return None,
        };
        prefix.pop();
        let first = last.map_or(0, |last| last + step);
        (0..alphabet.len())
            .map(|steps| alphabet[(first + steps * step) % alphabet.len()])
            .map(|letter| format!("{prefix}{}", char::from(letter)))
            .find(|text| (self.allows)(text))
    }

    fn change_to(&mut self, text: String, cues: &mut Vec<Cue>) {
        if text.is_empty() || (self.allows)(&text) {
            self.text = text;
            self.is_selected = false;
            self.idle_ticks = 0;
            Cue::Letter.play(cues);
        } else {
            Cue::Refuse.play(cues);
        }
    }

    pub fn typing(&self) -> TextFieldView<'_> {
        TextFieldView {
            text: &self.text,
            is_selected: self.is_selected,
            idle_ticks: self.idle_ticks,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paste(field: &mut TextField, text: &str) -> Vec<Cue> {
        let (mut controls, mut cues) = (Controls::default(), Vec::new());
        controls.paste(text);
        field.update(&controls, &mut cues);
        cues
    }

    #[test]
    fn a_paste_replaces_the_offered_text_and_then_adds_to_it() {
        let mut field = TextField::for_name("Ann");
        paste(&mut field, " Zoë\r\n");
        assert_eq!(field.text(), "Zoë");
        paste(&mut field, "42");
        assert_eq!(field.text(), "Zoë42");
    }

    #[test]
    fn a_paste_that_does_not_fit_is_refused_whole() {
        let mut field = TextField::for_server(Some(&ServerSetting::At("http://old".into())));
        for text in ["", "two words", "two\nlines", &"a".repeat(MAX_ADDRESS_LENGTH + 1)] {
            assert_eq!(paste(&mut field, text), [Cue::Refuse]);
            assert_eq!(field.text(), "http://old");
        }
    }
}
