//! Typing a broker's address, with its password starred out from the first character.

use crate::base::Controls;
use crate::online::tanks::Broker;
use crate::render::{Cue, Typing};
use crate::worlds::widgets::{Shortcut, TextField};

const LONGEST_URL: usize = 300;
/// Offered at first, so that a gamepad is enough to join a broker on this computer.
const THIS_COMPUTER: &str = "amqp://127.0.0.1";
const GLIMPSE_TICKS: u32 = 60;

pub(super) enum Reply {
    /// A URL that parses, or nothing.
    Chosen(String),
    Cancelled,
}

pub(super) struct BrokerForm {
    field: TextField,
    starred: String,
    pub complaint: Option<&'static str>,
}

impl BrokerForm {
    pub fn new(present: &str) -> Self {
        let text = if present.is_empty() { THIS_COMPUTER } else { present };
        let field = TextField::new(text, |text| text.len() <= LONGEST_URL && !text.contains(' '));
        Self { starred: starred(field.text()), field, complaint: None }
    }

    pub fn update(&mut self, controls: &Controls, cues: &mut Vec<Cue>) -> Option<Reply> {
        self.field.update(controls, cues);
        let typed = self.field.text();
        self.starred = starred(typed);
        // A gamepad turns a character through the alphabet, which cannot be done blind.
        if controls.legend.is_pad
            && self.field.typing().idle_ticks < GLIMPSE_TICKS
            && !self.field.typing().is_selected
        {
            self.starred.pop();
            self.starred.extend(typed.chars().last());
        }
        if Shortcut::CANCEL.is_pressed(controls) {
            Cue::MenuBack.play(cues);
            return Some(Reply::Cancelled);
        }
        if !Shortcut::ACCEPT.is_pressed(controls) {
            return None;
        }
        let is_whole = typed.is_empty() || typed.contains("://");
        let url = if is_whole { typed.into() } else { format!("amqp://{typed}") };
        self.complaint = url.parse::<Broker>().err().filter(|_| !url.is_empty());
        if self.complaint.is_some() { Cue::Refuse } else { Cue::MenuChoose }.play(cues);
        self.complaint.is_none().then_some(Reply::Chosen(url))
    }

    pub fn typing(&self) -> Typing<'_> {
        Typing { text: &self.starred, ..self.field.typing() }
    }
}

/// Until the end a password cannot be told from a port or, as it may hold an `@`, from a host.
fn starred(url: &str) -> String {
    let is_scheme = |name: &str| ["amqp", "amqps"].contains(&name.to_ascii_lowercase().as_str());
    let mut colons = url.match_indices(':').map(|(index, _)| index);
    let Some(colon) =
        colons.find(|&at| !(is_scheme(&url[..at]) && "://".starts_with(head(&url[at..]))))
    else {
        return url.into();
    };
    let (shown, secret) = url.split_at(colon + 1);
    format!("{shown}{}", "*".repeat(secret.chars().count()))
}

/// As much of a text as `://` is long.
fn head(text: &str) -> &str {
    &text[..text.ceil_char_boundary(3)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_is_starred_at_every_keystroke() {
        for url in [
            "amqp://ann:XYZ@pit:99/v",
            "ann:X:Y/Z@pit",
            "amqp:XYZ@pit",
            "amqp://ann:X@YZ@pit",
            "ann://XYZ",
            "\u{e9}:X\u{e9}Z",
        ] {
            for (end, _) in url.char_indices().chain([(url.len(), ' ')]) {
                assert!(!starred(&url[..end]).contains(['X', 'Y', 'Z']), "{}", &url[..end]);
            }
        }
        assert_eq!(starred("amqp://ann:X@pit"), "amqp://ann:*****");
        assert_eq!(starred("AMQP:/"), "AMQP:/");
    }
}
