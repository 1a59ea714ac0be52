//! The snake, which moves straight and reverses when it is blocked. Its head cannot be hurt.

use super::{Behaviour, EnemyAction, Senses};
use crate::arcade::gauntlet::rules::CellRect;
use crate::base::{Direction, Rng};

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
    pub(super) fn tail(self, body: CellRect) -> CellRect {
        let (across, down) = self.heading.delta();
        CellRect {
            corner: body.corner.offset((-across).max(0), (-down).max(0)),
            columns: body.columns - across.abs(),
            rows: body.rows - down.abs(),
        }
    }
}

impl Behaviour for Snake {
    fn think(&mut self, senses: &Senses<'_>, _: &mut Rng) -> EnemyAction {
        EnemyAction { step: senses.can_step.then_some(self.heading), ..EnemyAction::default() }
    }

    fn on_blocked(&mut self, direction: Direction) {
        if direction == self.heading {
            self.heading = direction.opposite();
        }
    }
}
