//! The boss: a face that bounces diagonally and summons minions. It is peaceful, then raging.

use super::{Behaviour, EnemyAction, Senses};
use crate::arcade::gauntlet::data::{BossPhase, GauntletTable};
use crate::arcade::gauntlet::rules::ROW_DISTANCE;
use crate::base::{Direction, Rng, Timer};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Boss {
    pub is_raging: bool,
    heading_x: Direction,
    heading_y: Direction,
    /// The boss moves one row for every two columns, which is 45 degrees on the screen.
    columns_since_row: i32,
    summon_timer: Timer,
    /// Minions of the current group that have not spawned yet. One spawns per tick.
    pending_summons: u16,
    /// The index into the phase's `summons`. Going in order makes sure that every kind appears.
    summoned: usize,
}

impl Boss {
    pub(super) const SIZE: (i32, i32) = (13, 7);

    pub(super) fn new(table: &GauntletTable, rng: &mut Rng) -> Self {
        let mut flip = |way: Direction| if rng.one_in(2) { way } else { way.opposite() };
        Self {
            is_raging: false,
            heading_x: flip(Direction::Left),
            heading_y: flip(Direction::Up),
            columns_since_row: 0,
            summon_timer: Timer::new(rng.between(table.boss.peaceful.summon_ticks.get())),
            pending_summons: 0,
            summoned: 0,
        }
    }

    /// Starts the second phase. Its first minions spawn as soon as the roar ends.
    pub(in crate::arcade::gauntlet::rules) fn enrage(&mut self) {
        self.is_raging = true;
        self.summon_timer = Timer::default();
    }

    pub(super) fn phase(self, table: &GauntletTable) -> &BossPhase {
        if self.is_raging { &table.boss.raging } else { &table.boss.peaceful }
    }
}

impl Behaviour for Boss {
    fn think(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> EnemyAction {
        let phase = self.phase(senses.table);
        let mut action = EnemyAction::default();
        if senses.can_step {
            self.columns_since_row = (self.columns_since_row + 1) % ROW_DISTANCE;
            action.step = Some(self.heading_x);
            action.second_step = (self.columns_since_row == 0).then_some(self.heading_y);
        }
        if self.summon_timer.tick() {
            self.summon_timer = Timer::new(rng.between(phase.summon_ticks.get()));
            self.pending_summons = phase.summon_count.get();
        }
        if self.pending_summons > 0 {
            action.summon = Some(phase.summons.nth(self.summoned));
            self.pending_summons -= 1;
            self.summoned += 1;
        }
        action
    }

    fn on_blocked(&mut self, direction: Direction) {
        let axis =
            if direction.is_horizontal() { &mut self.heading_x } else { &mut self.heading_y };
        *axis = direction.opposite();
    }
}
