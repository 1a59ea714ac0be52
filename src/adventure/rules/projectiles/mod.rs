//! Everything that is thrown, fired or placed, by the hero or by an enemy.

mod flight;
mod weapon;

use super::{Hero, Rules, Stage};
use crate::base::{Length, Point, Rect};
pub(crate) use flight::Flight;
pub(super) use flight::move_shots;
pub(super) use weapon::HitEffect;
pub(crate) use weapon::Weapon;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shot {
    pub weapon: Weapon,
    pub centre: Point,
    pub velocity: Point,
    pub flight: Flight,
}

impl Shot {
    /// Only the direction of `aim` matters.
    pub(super) fn new(rules: &Rules, weapon: Weapon, centre: Point, aim: Point) -> Self {
        let stats = weapon.stats(&rules.tables.weapons);
        let flight = weapon.first_flight(stats);
        Self { weapon, centre, velocity: aim.with_length(stats.speed), flight }
    }

    pub(super) fn is_live(&self) -> bool {
        self.flight != Flight::Spent
    }

    pub(super) fn bounds(&self, hero: &Hero, stage: &Stage, rules: &Rules) -> Rect {
        let size = self.weapon.stats(&rules.tables.weapons).size;
        if self.weapon != Weapon::Laser {
            return Rect::centred(self.centre, size, size);
        }
        let length = stage.viewport(hero.centre()).distance_to_edge(self.centre, hero.facing);
        Rect::strip(self.centre, hero.facing, length.max(Length::ZERO), size)
    }
}
