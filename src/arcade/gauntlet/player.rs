//! The player: how held and tapped directions become steps and shots.

use super::pace::{FULL_SPEED, Pace};
use crate::base::{Direction, Input, Spot, Timer};
use crate::content::arcade::gauntlet::GauntletTable;

#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub spot: Spot,
    pub health: u16,
    /// Runs after he is hurt.
    pub safe: Timer,
    walk: Stick,
    aim: Stick,
    pace: Pace,
    first_step: Timer,
    reload: Timer,
}

/// A direction control that keeps a tap which comes too early, until it can be acted on.
#[derive(Clone, Copy, Debug, Default)]
struct Stick {
    held: Option<Direction>,
    tapped: Option<Direction>,
}

impl Stick {
    fn feel(&mut self, pushed: Option<Direction>) {
        if pushed != self.held {
            self.tapped = pushed.or(self.tapped);
        }
        self.held = pushed;
    }

    fn take(&mut self) -> Option<Direction> {
        self.tapped.take().or(self.held)
    }
}

impl Player {
    pub(super) fn new(health: u16) -> Self {
        Self {
            spot: Spot::default(),
            health,
            safe: Timer::default(),
            walk: Stick::default(),
            aim: Stick::default(),
            pace: Pace::default(),
            first_step: Timer::default(),
            reload: Timer::default(),
        }
    }

    /// The step that he takes in this tick, if any.
    pub(super) fn stride(&mut self, input: Input, table: &GauntletTable) -> Option<Direction> {
        let sets_out = self.walk.held.is_none() && input.walk.is_some();
        self.walk.feel(input.walk);
        let is_due = self.pace.tick(table.player.speed.get(), FULL_SPEED) & self.first_step.tick();
        let direction = is_due.then(|| self.walk.take()).flatten()?;
        self.pace.step(direction);
        if sets_out {
            self.first_step = Timer::new(table.player.tap_ticks);
        }
        Some(direction)
    }

    /// The way that he shoots in this tick, if he does.
    pub(super) fn trigger(&mut self, input: Input, table: &GauntletTable) -> Option<Direction> {
        self.aim.feel(input.aim);
        let direction = self.reload.tick().then(|| self.aim.take()).flatten()?;
        self.reload = Timer::new(table.player.reload_ticks);
        Some(direction)
    }
}
