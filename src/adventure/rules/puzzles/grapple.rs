//! The grapple: a hook on a chain, which pulls the hero over pits and water.

use crate::adventure::data::{Cell, WeaponStats};
use crate::adventure::rules::{Event, Stage, Terrain};
use crate::base::{CellPos, Direction, HALF_TILE, Length, Point, TILE, px};

/// What a cell does to the hook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HookCell {
    Floor,
    /// The hero can be pulled over it, but cannot land on it.
    Gap,
    Anchor,
    Blocker,
}

impl HookCell {
    /// For a cell with no movable block on it. The hook breaks a pot, and stops even at a lowered gate.
    pub fn of(cell: Cell, is_filled: bool) -> Self {
        match cell {
            Cell::Pit if is_filled => Self::Floor,
            Cell::Pit | Cell::Water => Self::Gap,
            Cell::Post | Cell::Chest(_) | Cell::Block => Self::Anchor,
            Cell::Pot | Cell::PushBlock { .. } | Cell::Crate => Self::Floor,
            _ if cell.is_solid() || cell.is_stairs() => Self::Blocker,
            _ => Self::Floor,
        }
    }
}

/// How many cells the hook flies, and where the hero lands if it catches. The solver uses this too.
pub(crate) fn trace_hook(
    from: CellPos,
    direction: Direction,
    range: Length,
    cell_at: impl Fn(CellPos) -> HookCell,
) -> (i32, Option<CellPos>) {
    let (range, mut last) = (range.steps(TILE), from);
    for cells in 1..=range {
        match cell_at(last.next(direction)) {
            HookCell::Anchor if cells > 1 && cell_at(last) == HookCell::Floor => {
                return (cells, Some(last));
            }
            HookCell::Anchor | HookCell::Blocker => return (cells, None),
            HookCell::Floor | HookCell::Gap => last = last.next(direction),
        }
    }
    (range, None)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grapple {
    /// From the hero's centre to the hook.
    pub length: Length,
    full_length: Length,
    landing: Option<CellPos>,
    is_going_out: bool,
}

impl Grapple {
    /// Throws the hook from a cell in which the hero stands squarely.
    pub(in crate::adventure::rules) fn throw(
        from: CellPos,
        direction: Direction,
        stage: &Stage,
        stats: &WeaponStats,
    ) -> Self {
        let cell_at = |pos| match stage.cell(pos) {
            _ if stage.room.notes.side_view => HookCell::Blocker,
            _ if stage.has_block_at(pos) => HookCell::Anchor,
            cell => HookCell::of(cell, stage.terrain(pos) == Terrain::Open),
        };
        let (cells, landing) = trace_hook(from, direction, stats.range, cell_at);
        let full_length = (TILE * cells - HALF_TILE).max(Length::ZERO);
        Self { length: Length::ZERO, full_length, landing, is_going_out: true }
    }

    pub fn is_pulling(self) -> bool {
        !self.is_going_out && self.landing.is_some()
    }

    /// Moves the hook or the hero for one tick, and returns whether it is over.
    pub(in crate::adventure::rules) fn step(
        &mut self,
        hero: &mut Point,
        stats: &WeaponStats,
        events: &mut Vec<Event>,
    ) -> bool {
        let speed = stats.speed.max(px(1));
        if self.is_going_out {
            self.length = self.length.toward(self.full_length, speed);
            self.is_going_out = self.length < self.full_length;
            if self.is_pulling() {
                events.push(Event::HookCaught);
            }
            return false;
        }
        let Some(landing) = self.landing else {
            self.length = self.length.toward(Length::ZERO, speed * 2);
            return self.length == Length::ZERO;
        };
        *hero = hero.toward(landing.corner(), speed);
        self.length = hero.manhattan_distance(landing.corner()) + HALF_TILE;
        *hero == landing.corner()
    }
}
