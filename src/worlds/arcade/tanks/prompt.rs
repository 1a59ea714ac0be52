//! The cards that come over a round online, and what can be chosen on each.

use super::Entrant;
use crate::arcade::tanks::protocol::Verdict;
use crate::arcade::tanks::view::Dialog;
use crate::base::{Action, Controls, Ticks};
use crate::online::tanks::Trouble;
use crate::render::{Cue, Pen, colour};
use crate::worlds::widgets::List;

/// How long the round's last moment is left in sight before its result covers it.
const CURTAIN_TICKS: Ticks = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Answer {
    Stay,
    Register,
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Connecting,
    Leaving,
    Result(Verdict, u32),
    Failure(Trouble),
}

pub(super) struct Prompt {
    pub topic: Topic,
    list: List<Answer>,
    age: Ticks,
}

impl Prompt {
    pub fn new(topic: Topic) -> Self {
        let leave = ("Leave", Answer::Leave);
        let choices = match topic {
            Topic::Connecting => vec![("Cancel", Answer::Leave)],
            Topic::Leaving => vec![("Play on", Answer::Stay), leave],
            Topic::Result(..) => vec![("Play again", Answer::Register), leave],
            Topic::Failure(_) => vec![("Try again", Answer::Register), leave],
        };
        Self { topic, list: List::new(Dialog::CHOICES, choices), age: 0 }
    }

    pub fn update(&mut self, controls: &Controls, cues: &mut Vec<Cue>) -> Option<Answer> {
        self.age += 1;
        let can_register = matches!(self.topic, Topic::Result(..) | Topic::Failure(_));
        if can_register && controls.did(Action::Reset) {
            Cue::MenuChoose.play(cues);
            return Some(Answer::Register);
        }
        // The button that fires must not choose from a list that has yet to be seen.
        if !self.is_shown() {
            return None;
        }
        if controls.did(Action::Back)
            || (controls.did(Action::Pause) && !controls.did(Action::Confirm))
        {
            Cue::MenuBack.play(cues);
            return Some(if self.topic == Topic::Leaving { Answer::Stay } else { Answer::Leave });
        }
        let clicked_anywhere =
            controls.clicked().filter(|_| can_register).map(|_| Answer::Register);
        self.list.update(controls, cues).copied().or(clicked_anywhere)
    }

    pub fn draw(&self, entrant: &Entrant, pen: &mut Pen<'_>) {
        if !self.is_shown() {
            return;
        }
        let (tank, flag) = (("tank_own", self.age / 4), ("tanks_flag", 0));
        let (emblem, heading, tint, words) = match &self.topic {
            Topic::Connecting => {
                let words = format!("Joining {} at {}", entrant.room, entrant.broker.address());
                (tank, "CONNECTING", colour::BLUE, vec![words])
            }
            Topic::Leaving => {
                let words = "A round cannot pause: your tank is driving on.".into();
                (tank, "LEAVE?", colour::BLUE, vec![words])
            }
            Topic::Failure(trouble) => {
                (("tank_wreck", 0), heading_of(trouble), colour::RED, vec![trouble.to_string()])
            }
            Topic::Result(verdict, score) => {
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
        !matches!(self.topic, Topic::Result(..)) || self.age >= CURTAIN_TICKS
    }
}

fn heading_of(trouble: &Trouble) -> &'static str {
    match trouble {
        Trouble::NoBroker(_) => "NO BROKER",
        Trouble::NoServer => "NO SERVER",
        Trouble::RoomFull(_) => "ROOM FULL",
        Trouble::Lost | Trouble::Quiet | Trouble::Forgotten => "CUT OFF",
        _ => "CANNOT JOIN",
    }
}
