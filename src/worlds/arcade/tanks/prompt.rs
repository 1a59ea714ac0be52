//! The dialogs that cover an online round, and the choices in each.

use super::OnlineSetup;
use crate::arcade::tanks::protocol::RoundOutcome;
use crate::arcade::tanks::view::Dialog;
use crate::base::{Action, Controls, Ticks};
use crate::online::tanks::NetworkError;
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
    Result(RoundOutcome, u32),
    Error(NetworkError),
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
        if can_register && controls.just_pressed(Action::StartOver) {
            Cue::MenuChoose.play(cues);
            return Some(Choice::Register);
        }
        // Ignore input until the list is visible, so that the fire button does not select an entry.
        if !self.is_shown() {
            return None;
        }
        if controls.just_pressed(Action::Back)
            || (controls.just_pressed(Action::Pause) && !controls.just_pressed(Action::Confirm))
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

    pub fn draw(&self, setup: &OnlineSetup, pen: &mut Pen<'_>) {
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
            PromptKind::Result(round_outcome, score) => {
                let again = format!("{} or a click plays again", pen.key(Action::StartOver));
                let mut words = vec![format!("Score: {score}"), again];
                match round_outcome {
                    RoundOutcome::Won => (("tanks_medal", 0), "YOU WON", colour::GOLD, words),
                    RoundOutcome::Lost => (flag, "YOU LOST", colour::RED, words),
                    RoundOutcome::Kicked => {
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

fn heading_of(error: &NetworkError) -> &'static str {
    match error {
        NetworkError::NoBroker(_) => "NO BROKER",
        NetworkError::NoServer => "NO SERVER",
        NetworkError::RoomFull(_) => "ROOM FULL",
        NetworkError::Lost | NetworkError::ServerTimeout | NetworkError::UnknownTank => "CUT OFF",
        _ => "CANNOT JOIN",
    }
}
