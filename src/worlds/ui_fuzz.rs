//! Presses keys and buttons and clicks at random, on whatever screen that leads to.

use super::GameStateAgent;
use crate::base::{Action, Column, Key, Rng, Slot, WorldId};

/// Drawing costs far more than a tick, so only some are drawn.
const TICKS_A_FRAME: u32 = 16;

impl GameStateAgent {
    /// One tick of it. It gives the first invariant that the run then breaks.
    pub fn fuzz_one_tick(&mut self, rng: &mut Rng) -> Option<&'static str> {
        if rng.one_in(6) {
            self.controls.release_unless(|_| false);
            self.press_at_random(rng);
        }
        self.tick();
        self.ctx.profile.wait_until_idle();
        if rng.one_in(TICKS_A_FRAME) {
            self.is_wide = rng.one_in(2);
            self.frame();
        }
        self.latest_run()?.rules().broken_invariant()
    }

    fn press_at_random(&mut self, rng: &mut Rng) {
        // A random address would name a stranger's server, so every form but one is left at once.
        if self.is_typing() && self.world_id() != WorldId::NameEntry {
            return self.controls.strike(Key::Escape);
        }
        let bindings = self.controls.legend.bindings;
        let bound = |action| bindings.get(Slot(action, Column::Key));
        let key = match rng.below(40) {
            0 => return self.lose_focus(),
            1..4 => {
                let screen = self.frame().screen;
                let [x, y] =
                    [screen.width, screen.height].map(|side| rng.below(side as u32) as i32);
                return self.controls.click((x, y));
            }
            4..10 => rng.pick(Key::all()),
            10..15 => bound(Action::Confirm),
            15..28 => rng.pick(Action::all().take(4)).and_then(bound),
            _ => rng.pick(Action::all()).and_then(bound),
        };
        key.into_iter().for_each(|key| self.controls.strike(key));
    }
}
