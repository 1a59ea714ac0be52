//! The boss, a face that bounces diagonally and summons the others: first at peace, then in a rage.

use super::{Intent, Mind, Senses};
use crate::arcade::gauntlet::ROW;
use crate::base::{Dice, Direction, Timer};
use crate::content::arcade::gauntlet::{BossPhase, GauntletTable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mood {
    Peaceful,
    Raging,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Boss {
    mood: Mood,
    across: Direction,
    down: Direction,
    /// It takes a row for every two columns, which on the screen is a true diagonal.
    columns_since_row: i32,
    next_litter: Timer,
    /// How many of the present litter are still to come, at one a tick.
    unborn: u16,
    /// It goes through its list in turn, so that every kind on it is sure to come.
    summoned: usize,
}

impl Boss {
    pub(super) const SIZE: (i32, i32) = (13, 7);

    pub(super) fn new(table: &GauntletTable, dice: &mut Dice) -> Self {
        let mut either = |way: Direction| if dice.one_in(2) { way } else { way.opposite() };
        Self {
            mood: Mood::Peaceful,
            across: either(Direction::Left),
            down: either(Direction::Up),
            columns_since_row: 0,
            next_litter: Timer::new(dice.between(table.boss.peaceful.summon_ticks.get())),
            unborn: 0,
            summoned: 0,
        }
    }

    pub fn is_raging(self) -> bool {
        self.mood == Mood::Raging
    }

    /// Its first litter comes as soon as it has finished roaring.
    pub(in crate::arcade::gauntlet) fn enrage(&mut self) {
        self.mood = Mood::Raging;
        self.next_litter = Timer::default();
    }

    pub(super) fn phase(self, table: &GauntletTable) -> &BossPhase {
        match self.mood {
            Mood::Peaceful => &table.boss.peaceful,
            Mood::Raging => &table.boss.raging,
        }
    }
}

impl Mind for Boss {
    fn think(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent {
        let (phase, mut intent) = (self.phase(senses.table), Intent::default());
        if senses.may_step {
            self.columns_since_row = (self.columns_since_row + 1) % ROW;
            intent.step = Some(self.across);
            intent.veer = (self.columns_since_row == 0).then_some(self.down);
        }
        if self.next_litter.tick() {
            self.next_litter = Timer::new(dice.between(phase.summon_ticks.get()));
            self.unborn = phase.litter.get();
        }
        if self.unborn > 0 {
            intent.summon = Some(phase.summons.nth(self.summoned));
            self.unborn -= 1;
            self.summoned += 1;
        }
        intent
    }

    fn rebuff(&mut self, direction: Direction) {
        let heading = if direction.is_horizontal() { &mut self.across } else { &mut self.down };
        *heading = direction.opposite();
    }
}
