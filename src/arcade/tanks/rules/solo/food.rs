//! The food, a speed boost that appears at random times and disappears if it is not eaten.

use super::{Event, PLAYER, Tanks};
use crate::arcade::tanks::data::{TankScaling, TankTable};
use crate::arcade::tanks::rules::field::{find_free_space, percent};
use crate::arcade::tanks::rules::{Body, TANK_SIZE};
use crate::base::{Rng, Timer};

pub(super) const FOOD_SIZE: (i32, i32) = (21, 21);
/// The area around the food that has no bricks, so that a tank can reach it from any side.
const CLEAR_AREA: (i32, i32) = (FOOD_SIZE.0 + 2 * TANK_SIZE.0, FOOD_SIZE.1 + 2 * TANK_SIZE.1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Food {
    Waiting(Timer),
    OnField(Body, Timer),
}

impl Food {
    pub(super) fn waiting(table: &TankTable, scaling: TankScaling, rng: &mut Rng) -> Self {
        let ticks = rng.between(table.food.wait_ticks.get());
        Self::Waiting(Timer::new(percent(ticks, scaling.food_wait.get())))
    }

    pub fn body(self) -> Option<Body> {
        if let Self::OnField(body, _) = self { Some(body) } else { None }
    }
}

impl Tanks {
    pub(super) fn update_food(&mut self) {
        let (table, player) = (&self.data.table, self.player().body);
        if self.boost.is_running() && self.boost.tick() {
            self.field.set_speed(PLAYER, 100);
        }
        match &mut self.food {
            Food::Waiting(wait) => {
                if wait.tick() {
                    let gap =
                        |area| if self.walls.blocks(area) { i32::MIN } else { player.gap(area) };
                    let body = find_free_space(CLEAR_AREA, &mut self.rng, gap).resized(FOOD_SIZE);
                    self.food = Food::OnField(body, Timer::new(table.food.stay_ticks));
                    self.events.push(Event::FoodAppeared);
                }
            }
            Food::OnField(body, stay) => {
                let is_eaten = body.overlaps(player);
                if is_eaten {
                    self.boost = Timer::new(table.food.boost_ticks.max(1));
                    self.field.set_speed(PLAYER, table.food.boost_percent.get());
                    self.events.push(Event::FoodEaten(*body));
                }
                if stay.tick() || is_eaten {
                    self.food = Food::waiting(table, self.scaling, &mut self.rng);
                }
            }
        }
    }
}
