//! The dialogs that cover an online round, and the choices in each.

use super::Entrant;
use crate::arcade::tanks::protocol::Verdict;
use crate::arcade::tanks::view::Dialog;
use crate::base::{Action, Controls, Ticks};
use crate::online::tanks::Trouble;
use crate::render::{Cue, Pen, colour};
use crate::worlds::widgets::List;

/// How long the end of the round stays visible before the result covers it.
const RESULT_DELAY_TICKS: Ticks = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    Stay,
    Register,
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum PromptKind {
    Connecting,
    Leaving,
    Result(Verdict, u32),
    Error(Trouble),
}

pub(super) struct Prompt {
    pub kind: PromptKind,
    list: List<Choice>,
    age: Ticks,
}

impl Prompt {
    pub fn new(kind: PromptKind) -> Self {
        let leave = ("Leave", Choice::Leave);
        let choices = match kind {
            PromptKind::Connecting => vec![("Cancel", Choice::Leave)],
            PromptKind::Leaving => vec![("Play on", Choice::Stay), leave],
            PromptKind::Result(..) => vec![("Play again", Choice::Register), leave],
            PromptKind::Error(_) => vec![("Try again", Choice::Register), leave],
        };
        Self { kind, list: List::new(Dialog::CHOICES, choices), age: 0 }
    }

    pub fn update(&mut self, controls: &Controls, cues: &mut Vec<Cue>) -> Option<Choice> {
        self.age += 1;
        let can_register = matches!(self.kind, PromptKind::Result(..) | PromptKind::Error(_));
        if can_register && controls.did(Action::Reset) {
            Cue::MenuChoose.play(cues);
            return Some(Choice::Register);
        }
        // Ignore input until the list is visible, so that the fire button does not select an entry.
        if !self.is_shown() {
            return None;
        }
        if controls.did(Action::Back)
            || (controls.did(Action::Pause) && !controls.did(Action::Confirm))
        {
            Cue::MenuBack.play(cues);
            return Some(if self.kind == PromptKind::Leaving {
                Choice::Stay
            } else {
                Choice::Leave
            });
        }
        let is_clicked = can_register && controls.clicked().is_some();
        self.list.update(controls, cues).copied().or(is_clicked.then_some(Choice::Register))
    }

    pub fn draw(&self, setup: &Entrant, pen: &mut Pen<'_>) {
        if !self.is_shown() {
            return;
        }
        let (tank, flag) = (("tank_own", self.age / 4), ("tanks_flag", 0));
        let (emblem, heading, tint, words) = match &self.kind {
            PromptKind::Connecting => {
                let words = format!("Joining {} at {}", setup.room, setup.broker.address());
                (tank, "CONNECTING", colour::BLUE, vec![words])
            }
            PromptKind::Leaving => {
                let words = "A round cannot pause: your tank keeps moving.".into();
                (tank, "LEAVE?", colour::BLUE, vec![words])
            }
            PromptKind::Error(error) => {
                (("tank_wreck", 0), heading_of(error), colour::RED, vec![error.to_string()])
            }
            PromptKind::Result(verdict, score) => {
                let again = format!("{} or a click plays again", pen.key(Action::Reset));
                let mut words = vec![format!("Score: {score}"), again];
                match verdict {
                    Verdict::Won => (("tanks_medal", 0), "YOU WON", colour::GOLD, words),
                    Verdict::Lost => (flag, "YOU LOST", colour::RED, words),
                    Verdict::Kicked => {
                        words.insert(0, "Too long without a turn or a shot".into());
                        (flag, "KICKED", colour::RED, words)
                    }
                }
            }
        };
        Dialog { emblem, heading, tint, words }.draw(pen);
        self.list.draw(&mut pen.inset());
    }

    fn is_shown(&self) -> bool {
        !matches!(self.kind, PromptKind::Result(..)) || self.age >= RESULT_DELAY_TICKS
    }
}

fn heading_of(error: &Trouble) -> &'static str {
    match error {
        Trouble::NoBroker(_) => "NO BROKER",
        Trouble::NoServer => "NO SERVER",
        Trouble::RoomFull(_) => "ROOM FULL",
        Trouble::Lost | Trouble::Quiet | Trouble::Forgotten => "CUT OFF",
        _ => "CANNOT JOIN",
    }
}
