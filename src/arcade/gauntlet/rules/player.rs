//! The player: how held and tapped directions become steps and shots.

use super::step_timer::{FULL_SPEED, StepTimer};
use crate::arcade::gauntlet::data::GauntletTable;
use crate::base::{CellPos, Direction, Input, Timer};

#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    pub pos: CellPos,
    pub health: u16,
    /// While this runs, the player cannot be hurt again.
    pub safe: Timer,
    walk: BufferedDirection,
    aim: BufferedDirection,
    step_timer: StepTimer,
    repeat_delay: Timer,
    reload: Timer,
}

/// A direction input. It remembers a tap that comes too early, until the tap can be used.
#[derive(Clone, Copy, Debug, Default)]
struct BufferedDirection {
    held: Option<Direction>,
    tapped: Option<Direction>,
}

impl BufferedDirection {
    fn update(&mut self, pressed: Option<Direction>) {
        if pressed != self.held {
            self.tapped = pressed.or(self.tapped);
        }
        self.held = pressed;
    }

    fn take(&mut self) -> Option<Direction> {
        self.tapped.take().or(self.held)
    }
}

impl Player {
    pub(super) fn new(health: u16) -> Self {
        Self { health, ..Self::default() }
    }

    /// The direction of this tick's step, if there is one.
    pub(super) fn next_step(&mut self, input: Input, table: &GauntletTable) -> Option<Direction> {
        let is_first_step = self.walk.held.is_none() && input.walk.is_some();
        self.walk.update(input.walk);
        let is_due = self.step_timer.tick(table.player.speed.get(), FULL_SPEED);
        let is_delay_over = self.repeat_delay.tick();
        if !is_due || !is_delay_over {
            return None;
        }
        let direction = self.walk.take()?;
        self.step_timer.step(direction);
        if is_first_step {
            self.repeat_delay = Timer::new(table.player.tap_ticks);
        }
        Some(direction)
    }

    /// The direction of this tick's shot, if there is one.
    pub(super) fn next_shot(&mut self, input: Input, table: &GauntletTable) -> Option<Direction> {
        self.aim.update(input.aim);
        if !self.reload.tick() {
            return None;
        }
        let direction = self.aim.take()?;
        self.reload = Timer::new(table.player.reload_ticks);
        Some(direction)
    }
}
