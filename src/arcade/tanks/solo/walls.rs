//! The brick walls.

use super::Event;
use crate::arcade::tanks::{Body, FIELD_HEIGHT, FIELD_WIDTH};
use crate::base::{Dice, Grid, Spot};
use crate::content::arcade::tanks::TankTable;

const BRICK: i32 = 20;
const COLUMNS: i32 = FIELD_WIDTH / BRICK;
const ROWS: i32 = FIELD_HEIGHT / BRICK;
/// Bricks left clear between two walls, and along each edge, so that a tank can always get round.
const LANE: i32 = 3;
const TRIES_A_WALL: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Walls(Grid<bool>);

impl Walls {
    pub(super) fn of(is_brick: impl FnMut(Spot) -> bool) -> Self {
        Self(Grid::from_fn(COLUMNS, ROWS, is_brick))
    }

    /// Straight walls at random, away from the player and off the food.
    pub(super) fn build(
        table: &TankTable,
        player: Body,
        food: Option<Body>,
        dice: &mut Dice,
    ) -> Self {
        let mut walls = Self::of(|_| false);
        for _ in 0..table.walls.count {
            let is_free = |&(first, last): &(Spot, Spot)| {
                let wall = Self::body_of(first, last);
                let lanes = Self::body_of(first.offset(-LANE, -LANE), last.offset(LANE, LANE));
                wall.gap(player) >= table.walls.clearance.into()
                    && food.is_none_or(|food| !wall.overlaps(food))
                    && !walls.blocks(lanes)
            };
            let site =
                std::iter::repeat_with(|| survey(table, dice)).take(TRIES_A_WALL).find(is_free);
            for spot in site.into_iter().flat_map(|(first, last)| Spot::span(first, last)) {
                walls.0[spot] = true;
            }
        }
        walls
    }

    pub fn brick(spot: Spot) -> Body {
        Self::body_of(spot, spot)
    }

    pub fn bricks(&self) -> impl Iterator<Item = Spot> {
        self.0.iter().filter(|(_, is_brick)| **is_brick).map(|(spot, _)| spot)
    }

    pub fn blocks(&self, body: Body) -> bool {
        spots_near(body).any(|spot| self.is_touched(spot, body))
    }

    /// Breaks every brick that a body touches, and says whether there was one.
    pub(super) fn smash(&mut self, body: Body, events: &mut Vec<Event>) -> bool {
        let before = events.len();
        for spot in spots_near(body) {
            if self.is_touched(spot, body) {
                self.0[spot] = false;
                events.push(Event::BrickBroken(spot));
            }
        }
        events.len() > before
    }

    fn is_touched(&self, spot: Spot, body: Body) -> bool {
        self.0[spot] && Self::brick(spot).overlaps(body)
    }

    fn body_of(first: Spot, last: Spot) -> Body {
        let (columns, rows) = (last.column - first.column + 1, last.row - first.row + 1);
        Body::new((first.column * BRICK, first.row * BRICK), (columns * BRICK, rows * BRICK))
    }
}

/// The first and last bricks of a wall that might be built.
fn survey(table: &TankTable, dice: &mut Dice) -> (Spot, Spot) {
    let [length, thickness] =
        [table.walls.length, table.walls.thickness].map(|span| i32::from(dice.between(span)));
    let (columns, rows) = if dice.one_in(2) { (length, thickness) } else { (thickness, length) };
    let mut start = |room: i32| LANE + dice.below((room - 2 * LANE + 1) as u32) as i32;
    let first = Spot::new(start(COLUMNS - columns), start(ROWS - rows));
    (first, first.offset(columns - 1, rows - 1))
}

fn spots_near(body: Body) -> impl Iterator<Item = Spot> {
    let ((x, y), (width, height)) = (body.corner(), body.size());
    let last = Spot::new((x + width) / BRICK, (y + height) / BRICK);
    Spot::span(Spot::new(x / BRICK, y / BRICK), last)
        .map(|spot| Spot::new(spot.column % COLUMNS, spot.row % ROWS))
}
