//! The brick walls.

use super::Event;
use crate::arcade::tanks::data::TankTable;
use crate::arcade::tanks::rules::{Body, FIELD_HEIGHT, FIELD_WIDTH};
use crate::base::{CellPos, Grid, Rng};

const BRICK_SIZE: i32 = 20;
const COLUMNS: i32 = FIELD_WIDTH / BRICK_SIZE;
const ROWS: i32 = FIELD_HEIGHT / BRICK_SIZE;
/// The gap in bricks between two walls, and along each edge, so that a tank can always pass.
const GAP: i32 = 3;
const MAX_ATTEMPTS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Walls(Grid<bool>);

impl Walls {
    pub(super) fn from_fn(is_brick: impl FnMut(CellPos) -> bool) -> Self {
        Self(Grid::from_fn(COLUMNS, ROWS, is_brick))
    }

    /// Generates straight walls at random, away from the player and not on the food.
    pub(super) fn generate(
        table: &TankTable,
        player: Body,
        food: Option<Body>,
        rng: &mut Rng,
    ) -> Self {
        let mut walls = Self::from_fn(|_| false);
        for _ in 0..table.walls.count.get() {
            let is_free = |&(first, last): &(CellPos, CellPos)| {
                let wall = Self::body_of(first, last);
                let padded = Self::body_of(first.offset(-GAP, -GAP), last.offset(GAP, GAP));
                wall.gap(player) >= table.walls.clearance.get().into()
                    && food.is_none_or(|food| !wall.overlaps(food))
                    && !walls.blocks(padded)
            };
            let mut attempts = (0..MAX_ATTEMPTS).map(|_| random_wall(table, rng));
            let Some((first, last)) = attempts.find(is_free) else { continue };
            for pos in CellPos::span(first, last) {
                walls.0[pos] = true;
            }
        }
        walls
    }

    pub fn brick(pos: CellPos) -> Body {
        Self::body_of(pos, pos)
    }

    pub fn bricks(&self) -> impl Iterator<Item = CellPos> {
        self.0.iter().filter(|(_, is_brick)| **is_brick).map(|(pos, _)| pos)
    }

    pub fn blocks(&self, body: Body) -> bool {
        cells_near(body).any(|pos| self.is_touched(pos, body))
    }

    /// Breaks every brick that a body touches. Returns whether it broke any.
    pub(super) fn break_bricks(&mut self, body: Body, events: &mut Vec<Event>) -> bool {
        let before = events.len();
        for pos in cells_near(body) {
            if self.is_touched(pos, body) {
                self.0[pos] = false;
                events.push(Event::BrickBroken(pos));
            }
        }
        events.len() > before
    }

    fn is_touched(&self, pos: CellPos, body: Body) -> bool {
        self.0[pos] && Self::brick(pos).overlaps(body)
    }

    fn body_of(first: CellPos, last: CellPos) -> Body {
        let (columns, rows) = (last.column - first.column + 1, last.row - first.row + 1);
        let corner = (first.column * BRICK_SIZE, first.row * BRICK_SIZE);
        Body::new(corner, (columns * BRICK_SIZE, rows * BRICK_SIZE))
    }
}

/// The first and last bricks of a random wall.
fn random_wall(table: &TankTable, rng: &mut Rng) -> (CellPos, CellPos) {
    let length = i32::from(rng.between(table.walls.length.get()));
    let thickness = i32::from(rng.between(table.walls.thickness.get()));
    let (columns, rows) = if rng.one_in(2) { (length, thickness) } else { (thickness, length) };
    let mut start = |space: i32| GAP + rng.below((space - 2 * GAP + 1) as u32) as i32;
    let first = CellPos::new(start(COLUMNS - columns), start(ROWS - rows));
    (first, first.offset(columns - 1, rows - 1))
}

fn cells_near(body: Body) -> impl Iterator<Item = CellPos> {
    let ((x, y), (width, height)) = (body.corner(), body.size());
    let last = CellPos::new((x + width) / BRICK_SIZE, (y + height) / BRICK_SIZE);
    CellPos::span(CellPos::new(x / BRICK_SIZE, y / BRICK_SIZE), last)
        .map(|pos| CellPos::new(pos.column % COLUMNS, pos.row % ROWS))
}
