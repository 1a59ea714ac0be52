//! The three worlds in which a run is played: the dungeon, the dark and survival.

use super::session::Session;
use super::world::{Transition, World};
use crate::base::{Action, Controls, DebugKey, Input, Key, Order};
use crate::content::tables::Code;
use crate::replay::Report;
use crate::sim::Outcome;
use crate::view::{Cue, Pen, Tune};

#[derive(Clone, Copy)]
enum Command {
    Inventory,
    PauseMenu,
    JumpMap,
    Overlay,
    Reset,
}

const KEYS: [(Action, Command); 5] = [
    (Action::Inventory, Command::Inventory),
    (Action::Back, Command::PauseMenu),
    (Action::JumpMap, Command::JumpMap),
    (Action::Overlay, Command::Overlay),
    (Action::Reset, Command::Reset),
];

#[derive(Default)]
pub(super) struct Play {
    /// The latest presses, as many as the longest cheat code has.
    typed: Vec<Key>,
}

impl Play {
    /// The order that a key gives by itself, or as the end of a code.
    fn order_for(&mut self, key: Key, codes: &[Code]) -> Option<Order> {
        self.typed.push(key);
        let longest = codes.iter().map(|code| code.keys.len()).max().unwrap_or(0);
        self.typed.drain(..self.typed.len().saturating_sub(longest));
        let entered =
            codes.iter().find(|code| !code.keys.is_empty() && self.typed.ends_with(&code.keys));
        match (entered, key) {
            (Some(code), _) => Some(Order::Cheat(code.effect)),
            (None, Key::Char(character)) => {
                Some(Order::Debug(DebugKey(character.to_digit(10)? as u8)))
            }
            _ => None,
        }
    }
}

impl World<Session> for Play {
    fn name(&self, session: &Session) -> &'static str {
        Report::world_of(session.game())
    }

    fn update(
        &mut self,
        session: &mut Session,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        for command in controls.commands(&KEYS) {
            let screen = match command {
                Command::Inventory => Transition::Inventory,
                Command::PauseMenu => Transition::PauseMenu,
                Command::JumpMap if session.game().crawl().is_some() => Transition::JumpMap,
                Command::Reset if session.confirm_reset(cues) => return Some(Transition::Restart),
                Command::Overlay => {
                    session.overlay = !session.overlay;
                    session.orders.extend(session.overlay.then_some(Order::Peek));
                    continue;
                }
                Command::JumpMap | Command::Reset => continue,
            };
            Cue::Pause.play(cues);
            return Some(screen);
        }
        for &key in controls.pressed_keys() {
            session.orders.extend(self.order_for(key, &session.run.game.rules.tables.cheats.codes));
        }
        let (sword, item) = (controls.did(Action::Sword), controls.did(Action::Item));
        session.play(Input { walk: controls.direction(), sword, item, order: None }, cues);
        (session.run.outcome() != Outcome::Running).then_some(Transition::Resume)
    }

    fn draw(&self, session: &Session, pen: &mut Pen<'_>) {
        session.draw(pen);
    }

    fn tune(&self, session: &Session) -> Option<Tune> {
        Some(Tune::of(session.game()))
    }

    fn blur(&mut self) -> Option<Transition> {
        Some(Transition::PauseMenu)
    }
}
