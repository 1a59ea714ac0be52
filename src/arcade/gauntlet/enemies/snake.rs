//! The snake, which runs straight behind an armoured head and turns round when it is stopped.

use super::{Intent, Mind, Senses};
use crate::arcade::gauntlet::Block;
use crate::base::{Dice, Direction};

const LENGTH: i32 = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Snake {
    pub heading: Direction,
}

impl Snake {
    pub(super) fn size(self) -> (i32, i32) {
        if self.heading.is_horizontal() { (LENGTH, 1) } else { (1, LENGTH) }
    }

    /// All of its body but the head.
    pub(super) fn tail(self, body: Block) -> Block {
        let (across, down) = self.heading.delta();
        Block {
            corner: body.corner.offset((-across).max(0), (-down).max(0)),
            columns: body.columns - across.abs(),
            rows: body.rows - down.abs(),
        }
    }
}

impl Mind for Snake {
    fn think(&mut self, senses: &Senses<'_>, _: &mut Dice) -> Intent {
        Intent { step: senses.may_step.then_some(self.heading), ..Intent::default() }
    }

    fn rebuff(&mut self, direction: Direction) {
        if direction == self.heading {
            self.heading = direction.opposite();
        }
    }
}
