//! Presses keys and buttons and clicks at random, on whatever screen that leads to.

use super::GameStateAgent;
use crate::base::{Action, Key, KeyColumn, KeySlot, Rng, WorldId};

/// Drawing costs far more than a tick, so only some ticks are drawn.
const TICKS_PER_FRAME: u32 = 16;

impl GameStateAgent {
    /// Presses random keys for one tick. Gives the first invariant that the run then breaks.
    pub fn fuzz_one_tick(&mut self, rng: &mut Rng) -> Option<&'static str> {
        if rng.one_in(6) {
            self.controls.release_unless(|_| false);
            self.press_at_random(rng);
        }
        self.tick_and_check(rng)
    }

    /// Like `fuzz_one_tick`, but it presses no new key.
    pub fn tick_and_check(&mut self, rng: &mut Rng) -> Option<&'static str> {
        self.tick();
        self.ctx.profile.wait_until_idle();
        if rng.one_in(TICKS_PER_FRAME) {
            self.is_wide = rng.one_in(2);
            self.frame();
            self.tune();
        }
        self.latest_run()?.rules().broken_invariant()
    }

    fn press_at_random(&mut self, rng: &mut Rng) {
        // A random address would name a stranger's server, and a random answer could open a port to
        // the network. So every question, and every form but one, is left at once.
        let world = self.world_id();
        if world == WorldId::Question || (self.is_typing() && world != WorldId::NameEntry) {
            self.controls.press_and_type(Key::Escape);
            return;
        }
        let bindings = self.controls.key_labels.bindings;
        let bound = |action| bindings.get(KeySlot(action, KeyColumn::Key));
        let key = match rng.below(40) {
            0 => {
                self.lose_focus();
                None
            }
            1..4 => {
                let screen = self.frame().screen;
                let [x, y] =
                    [screen.width, screen.height].map(|side| rng.below(side as u32) as i32);
                self.controls.click((x, y));
                None
            }
            4..10 => rng.pick(Key::all()),
            10..15 => bound(Action::Confirm),
            15..28 => rng.pick(Action::all().take(4)).and_then(bound),
            _ => rng.pick(Action::all()).and_then(bound),
        };
        // A second key makes diagonals, and swings and dashes on the move.
        if rng.one_in(4)
            && !self.is_typing()
            && let Some(held) = rng.pick(Action::all().take(5)).and_then(bound)
        {
            self.controls.press(held);
        }
        if let Some(key) = key {
            self.controls.press_and_type(key);
        }
    }
}
