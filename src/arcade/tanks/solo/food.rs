//! The food, which comes at random times and does not keep.

use super::{Event, Walls, percent};
use crate::arcade::tanks::field::roomy_place;
use crate::arcade::tanks::{Body, TANK_SIZE};
use crate::base::{Dice, Timer};
use crate::content::arcade::tanks::{TankScaling, TankTable};

pub(super) const FOOD_SIZE: (i32, i32) = (21, 21);
/// Free of bricks around the food, so that a tank can take it from any side unhurt.
const PLOT: (i32, i32) = (FOOD_SIZE.0 + 2 * TANK_SIZE.0, FOOD_SIZE.1 + 2 * TANK_SIZE.1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Food {
    Awaited(Timer),
    Lying(Body, Timer),
}

impl Food {
    pub(super) fn awaited(table: &TankTable, scaling: TankScaling, dice: &mut Dice) -> Self {
        Self::Awaited(Timer::new(percent(dice.between(table.food.wait_ticks), scaling.food_wait)))
    }

    pub fn body(self) -> Option<Body> {
        if let Self::Lying(body, _) = self { Some(body) } else { None }
    }

    pub(super) fn step(
        &mut self,
        player: Body,
        walls: &Walls,
        table: &TankTable,
        scaling: TankScaling,
        dice: &mut Dice,
    ) -> Option<Event> {
        match self {
            Self::Awaited(wait) => wait.tick().then(|| {
                let spare_room =
                    |plot| if walls.blocks(plot) { i32::MIN } else { player.gap(plot) };
                let body = roomy_place(PLOT, dice, spare_room).resized(FOOD_SIZE);
                *self = Self::Lying(body, Timer::new(table.food.stay_ticks));
                Event::FoodAppeared
            }),
            Self::Lying(body, stay) => {
                let eaten = body.overlaps(player).then_some(Event::Ate(*body));
                if stay.tick() || eaten.is_some() {
                    *self = Self::awaited(table, scaling, dice);
                }
                eaten
            }
        }
    }
}
