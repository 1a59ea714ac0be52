//! Push blocks and crates: where they can go, and how they slide.

use super::{Stage, Terrain};
use crate::adventure::data::{Cell, Doorway};
use crate::base::{CellPos, Direction, Length, Point, px};

const BLOCK_SPEED: Length = px(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PushBlock {
    pub home: CellPos,
    pub position: Point,
    pub once_clear: bool,
    /// A crate moves any number of times, and any other block once.
    pub is_crate: bool,
    /// Where it was last pushed to.
    pub goal: Option<CellPos>,
    /// Whether it has filled a pit.
    pub is_sunk: bool,
    /// The cell that it was last pushed from.
    from: CellPos,
}

impl PushBlock {
    pub(super) fn of(home: CellPos, cell: Cell) -> Option<Self> {
        let once_clear = match cell {
            Cell::PushBlock { once_clear } => once_clear,
            Cell::Crate => false,
            _ => return None,
        };
        let (position, is_crate) = (home.corner(), cell == Cell::Crate);
        Some(Self { home, position, once_clear, is_crate, goal: None, is_sunk: false, from: home })
    }

    pub fn has_arrived(&self) -> bool {
        self.goal.is_some_and(|goal| goal.corner() == self.position)
    }

    pub fn is_sliding(&self) -> bool {
        self.goal.is_some() && !self.has_arrived()
    }

    /// The cell that it stands in, or is sliding to.
    pub fn cell(&self) -> CellPos {
        self.goal.unwrap_or(self.home)
    }
}

impl Stage {
    /// The block in this cell, if it can still be pushed.
    pub fn movable_block(&self, pos: CellPos) -> Option<&PushBlock> {
        let can_move =
            |block: &&PushBlock| block.goal.is_none() || (block.is_crate && block.has_arrived());
        self.blocks.iter().filter(can_move).find(|block| !block.is_sunk && block.cell() == pos)
    }

    /// A sliding block counts as having arrived.
    pub fn block_cells(&self) -> impl Iterator<Item = CellPos> {
        self.blocks.iter().filter(|block| !block.is_sunk).map(PushBlock::cell)
    }

    /// A sliding block fills both of its cells.
    pub fn has_block_at(&self, pos: CellPos) -> bool {
        self.block_cells().any(|cell| cell == pos)
            || self.blocks.iter().any(|block| block.is_sliding() && block.from == pos)
    }

    /// A block fills a pit and crushes a pot. It never goes onto a gate or a doorstep.
    pub fn accepts_block(&self, pos: CellPos) -> bool {
        let mut doors = Direction::ALL.into_iter().filter(|&side| self.room.door(side).is_some());
        let blocks_a_door = doors.any(|side| Doorway(side).doorstep().any(|step| step == pos));
        let is_vacant =
            self.is_plain_floor(pos) || self.terrain(pos) == Terrain::Pit || self.has_pot(pos);
        is_vacant && !blocks_a_door && !self.cell(pos).is_gate()
    }

    /// Starts a block sliding. A pit counts as filled at once, in case the hero leaves.
    pub(super) fn push_block(&mut self, from: CellPos, goal: CellPos) {
        let fills_pit = self.terrain(goal) == Terrain::Pit;
        for block in self.blocks.iter_mut().filter(|block| !block.is_sunk && block.cell() == from) {
            (block.from, block.goal) = (from, Some(goal));
            if fills_pit {
                self.marks.extend([block.home, goal]);
            }
        }
        self.set_terrain(goal, Terrain::Obstacle);
    }

    /// Returns the cell of a pit that has just been filled.
    pub(super) fn slide_blocks(&mut self) -> Option<CellPos> {
        let mut filled = None;
        for index in 0..self.blocks.len() {
            let block = &mut self.blocks[index];
            let Some(goal) = block.goal.filter(|_| block.is_sliding()) else { continue };
            block.position = block.position.toward(goal.corner(), BLOCK_SPEED);
            if block.has_arrived() {
                block.is_sunk = self.marks.contains(block.home);
                let PushBlock { from, is_sunk, .. } = *block;
                self.set_terrain(from, Terrain::Open);
                if is_sunk {
                    self.set_terrain(goal, Terrain::Open);
                    filled = Some(goal);
                }
            }
        }
        filled
    }
}
