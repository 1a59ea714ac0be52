//! The world in which the dungeon, the dark and survival are played.

use super::session::Session;
use super::world::{Transition, World};
use crate::base::Outcome;
use crate::base::{Action, Controls, DebugKey, Input, Key, Mode, Order};
use crate::content::tables::Code;
use crate::replay::Report;
use crate::sim::Game;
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
    (Action::Pause, Command::PauseMenu),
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
    fn order_for(&mut self, key: Key, codes: &[Code], controls: &Controls) -> Option<Order> {
        self.typed.push(controls.legend.in_a_code(key));
        let longest = codes.iter().map(|code| code.keys.len()).max().unwrap_or(0);
        self.typed.drain(..self.typed.len().saturating_sub(longest));
        let entered =
            codes.iter().find(|code| !code.keys.is_empty() && self.typed.ends_with(&code.keys));
        match (entered, key) {
            (Some(code), _) => Some(Order::Cheat(code.effect)),
            // A digit that the player has bound to something is no debug key.
            (None, Key::Char(character))
                if controls.legend.bindings.actions_of(key).count() == 0 =>
            {
                Some(Order::Debug(DebugKey(character.to_digit(10)? as u8)))
            }
            _ => None,
        }
    }

    /// A quit key does not count if it starts a code, or follows the key before it in one. Earlier
    /// keys are not compared, so that a code with a slip in it does not quit either.
    fn is_asked_to_quit(&self, codes: &[Code], controls: &Controls) -> bool {
        let mut previous = self.typed.last().copied();
        controls.pressed_keys().iter().any(|&key| {
            let letter = Some(controls.legend.in_a_code(key));
            let pair = [std::mem::replace(&mut previous, letter), letter];
            let is_in_a_code = codes.iter().any(|code| {
                code.keys.first().copied() == letter
                    || code.keys.windows(2).any(|keys| pair == [Some(keys[0]), Some(keys[1])])
            });
            !is_in_a_code && controls.legend.bindings.actions_of(key).any(|own| own == Action::Quit)
        })
    }
}

impl World<Session> for Play {
    fn name(&self, session: &Session) -> &'static str {
        Report::world_of(&session.run)
    }

    fn update(
        &mut self,
        session: &mut Session,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        let game: &Game = session.game()?;
        let (has_rooms, codes) = (game.crawl().is_some(), &game.rules.tables.cheats.codes);
        if self.is_asked_to_quit(codes, controls) {
            return Some(Transition::Quit);
        }
        let pressed = controls.pressed_keys().iter();
        let orders: Vec<_> =
            pressed.filter_map(|&key| self.order_for(key, codes, controls)).collect();
        // The Start that ends a code does not also pause.
        let has_cheated = has_rooms && orders.iter().any(|order| matches!(order, Order::Cheat(_)));
        let is_allowed = session.allows_debug_keys;
        let rules = game.rules.clone();
        for order in orders {
            let is_given = match order {
                Order::Debug(key) => {
                    is_allowed
                        && rules.debug_grant(key).is_some()
                        && session.confirm_debug_key(order, key.0.to_string())
                }
                _ => true,
            };
            session.orders.extend(is_given.then_some(order));
        }
        for command in controls.commands(&KEYS).filter(|_| !has_cheated) {
            let screen = match command {
                Command::Inventory => Transition::Inventory,
                Command::PauseMenu => Transition::PauseMenu,
                Command::JumpMap if has_rooms && is_allowed => Transition::JumpMap,
                Command::Reset if session.confirm_reset(cues) => return Some(Transition::Restart),
                Command::Overlay if is_allowed => {
                    // The overlay unranks only the dark, where it shows what is hidden.
                    let label = controls.legend.key(Action::Overlay);
                    if rules.mode != Mode::Dark || session.confirm_debug_key(Order::Peek, label) {
                        session.overlay = !session.overlay;
                        session.orders.extend(session.overlay.then_some(Order::Peek));
                    }
                    continue;
                }
                Command::JumpMap | Command::Overlay | Command::Reset => continue,
            };
            Cue::Pause.play(cues);
            return Some(screen);
        }
        let (sword, item) = (controls.did(Action::Sword), controls.did(Action::Item));
        session.play(Input { walk: controls.direction(), sword, item, ..Input::default() }, cues);
        (session.run.outcome() != Outcome::Running).then_some(Transition::Resume)
    }

    fn draw(&self, session: &Session, pen: &mut Pen<'_>) {
        session.draw(pen);
    }

    fn tune(&self, session: &Session) -> Option<Tune> {
        session.tune()
    }

    /// `update` quits instead, because a code's letter can be on that key: A on a French keyboard.
    fn heeds_quit(&self) -> bool {
        false
    }

    fn blur(&mut self) -> Option<Transition> {
        Some(Transition::PauseMenu)
    }
}
