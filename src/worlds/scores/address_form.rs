//! Typing a server's address, in the lower panel of the high scores.

use super::ScoreSheet;
use super::table_view::Status;
use crate::base::Controls;
use crate::profile::Server;
use crate::render::Cue;
use crate::worlds::widgets::{Buttons, Shortcut, TextField};

#[derive(Clone, Copy)]
pub(super) enum Command {
    Accept,
    Cancel,
}

pub(super) enum Reply {
    Chosen(Option<Server>),
    Cancelled,
}

pub(super) struct AddressForm {
    pub field: TextField,
    pub buttons: Buttons<Command>,
    complaint: Option<String>,
}

impl AddressForm {
    pub fn new(present: Option<&Server>) -> Self {
        let bindings = vec![
            (Shortcut::ACCEPT, "Use it", Command::Accept),
            (Shortcut::CANCEL, "Cancel", Command::Cancel),
        ];
        let buttons = Buttons::in_rows([(ScoreSheet::BUTTONS_Y[1], bindings)]);
        Self { field: TextField::for_server(present), buttons, complaint: None }
    }

    pub fn update(&mut self, controls: &Controls, cues: &mut Vec<Cue>) -> Option<Reply> {
        self.field.update(controls, cues);
        let (cue, reply) = match (self.buttons.pressed(controls)?, self.field.server()) {
            (Command::Cancel, _) => (Cue::MenuBack, Some(Reply::Cancelled)),
            (Command::Accept, Ok(server)) => (Cue::MenuChoose, Some(Reply::Chosen(server))),
            (Command::Accept, Err(complaint)) => {
                self.complaint = Some(complaint);
                (Cue::Refuse, None)
            }
        };
        cue.play(cues);
        reply
    }

    pub fn message(&self) -> (Option<Status>, String) {
        let prompt = "Type the server's address, like https://scores.example.org, or leave it \
                      empty to have no server.";
        self.complaint.clone().map_or((None, prompt.into()), |why| (Some(Status::Failed), why))
    }
}
