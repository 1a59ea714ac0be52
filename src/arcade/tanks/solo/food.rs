//! The food, a speed boost that appears at random times and disappears if it is not eaten.

use super::{Event, Walls, percent};
use crate::arcade::tanks::field::find_free_space;
use crate::arcade::tanks::{Body, TANK_SIZE};
use crate::base::{Dice, Timer};
use crate::content::arcade::tanks::{TankScaling, TankTable};

pub(super) const FOOD_SIZE: (i32, i32) = (21, 21);
/// The area around the food that has no bricks, so that a tank can reach it from any side.
const CLEAR_AREA: (i32, i32) = (FOOD_SIZE.0 + 2 * TANK_SIZE.0, FOOD_SIZE.1 + 2 * TANK_SIZE.1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Food {
    Waiting(Timer),
    OnField(Body, Timer),
}

impl Food {
    pub(super) fn waiting(table: &TankTable, scaling: TankScaling, dice: &mut Dice) -> Self {
        Self::Waiting(Timer::new(percent(
            dice.between(table.food.wait_ticks.get()),
            scaling.food_wait.get(),
        )))
    }

    pub fn body(self) -> Option<Body> {
        if let Self::OnField(body, _) = self { Some(body) } else { None }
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
            Self::Waiting(wait) => {
                if !wait.tick() {
                    return None;
                }
                let spare_room =
                    |area| if walls.blocks(area) { i32::MIN } else { player.gap(area) };
                let body = find_free_space(CLEAR_AREA, dice, spare_room).resized(FOOD_SIZE);
                *self = Self::OnField(body, Timer::new(table.food.stay_ticks));
                Some(Event::FoodAppeared)
            }
            Self::OnField(body, stay) => {
                let eaten = body.overlaps(player).then_some(Event::FoodEaten(*body));
                if stay.tick() || eaten.is_some() {
                    *self = Self::waiting(table, scaling, dice);
                }
                eaten
            }
        }
    }
}
