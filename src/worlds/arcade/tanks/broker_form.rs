//! The form for a broker's address. The password is masked from its first character.

use crate::base::Controls;
use crate::online::tanks::Broker;
use crate::render::{Cue, TextFieldView};
use crate::worlds::widgets::{Shortcut, TextField};

const MAX_URL_LENGTH: usize = 300;
/// Offered at first, so that a gamepad is enough to join a broker on this computer.
const THIS_COMPUTER: &str = "amqp://127.0.0.1";
const REVEAL_TICKS: u32 = 60;

pub(super) enum FormResult {
    /// A URL that is valid or empty.
    Accepted(String),
    Cancelled,
}

pub(super) struct BrokerForm {
    field: TextField,
    masked: String,
    pub error: Option<&'static str>,
}

impl BrokerForm {
    pub fn new(current: &str) -> Self {
        let text = if current.is_empty() { THIS_COMPUTER } else { current };
        let field =
            TextField::new(text, |text| text.len() <= MAX_URL_LENGTH && !text.contains(' '));
        Self { masked: masked(field.text()), field, error: None }
    }

    pub fn update(&mut self, controls: &Controls, cues: &mut Vec<Cue>) -> Option<FormResult> {
        self.field.update(controls, cues);
        let typed = self.field.text();
        self.masked = masked(typed);
        // A gamepad cycles through the alphabet, so the player must see the last character.
        let TextFieldView { idle_ticks, is_selected, .. } = self.field.typing();
        if controls.key_labels.is_pad && idle_ticks < REVEAL_TICKS && !is_selected {
            self.masked.pop();
            self.masked.extend(typed.chars().last());
        }
        if Shortcut::CANCEL.is_pressed(controls) {
            Cue::MenuBack.play(cues);
            return Some(FormResult::Cancelled);
        }
        if !Shortcut::ACCEPT.is_pressed(controls) {
            return None;
        }
        let has_scheme = typed.is_empty() || typed.contains("://");
        let url = if has_scheme { typed.into() } else { format!("amqp://{typed}") };
        self.error = if url.is_empty() { None } else { url.parse::<Broker>().err() };
        if self.error.is_some() { Cue::Refuse } else { Cue::MenuChoose }.play(cues);
        self.error.is_none().then_some(FormResult::Accepted(url))
    }

    pub fn typing(&self) -> TextFieldView<'_> {
        TextFieldView { text: &self.masked, ..self.field.typing() }
    }
}

/// Masks everything after the first colon that is not the scheme's. While the URL is incomplete,
/// a password looks like a port or, because it may contain an `@`, like a host.
fn masked(url: &str) -> String {
    for (colon, _) in url.match_indices(':') {
        let (before, after) = (&url[..colon], &url[colon + 1..]);
        let is_scheme = ["amqp", "amqps"].contains(&before.to_ascii_lowercase().as_str());
        if !is_scheme || after.chars().take(2).any(|character| character != '/') {
            return format!("{before}:{}", "*".repeat(after.chars().count()));
        }
    }
    url.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_is_masked_at_every_keystroke() {
        for url in [
            "amqp://ann:XYZ@pit:99/v",
            "ann:X:Y/Z@pit",
            "amqp:XYZ@pit",
            "amqp://ann:X@YZ@pit",
            "ann://XYZ",
            "\u{e9}:X\u{e9}Z",
        ] {
            for (end, _) in url.char_indices().chain([(url.len(), ' ')]) {
                assert!(!masked(&url[..end]).contains(['X', 'Y', 'Z']), "{}", &url[..end]);
            }
        }
        assert_eq!(masked("amqp://ann:X@pit"), "amqp://ann:*****");
        assert_eq!(masked("AMQP:/"), "AMQP:/");
    }
}
