//! Everything that is thrown, fired or placed, by the hero or by an enemy.

mod flight;
mod weapon;

use super::enemies::EnemyId;
use super::{Hero, Rules, Stage};
use crate::adventure::data::KindId;
use crate::base::{CellPos, Length, Point, Rect};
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
    /// The kind of enemy that fired it.
    pub(super) owner: Option<KindId>,
    /// The cell in which the hero used its item. Only such a shot works a switch or a torch.
    pub origin: Option<CellPos>,
    /// How many enemies it has passed through. It cannot hit the last of them again.
    pub(super) hits: u16,
    pub(super) last_hit: Option<EnemyId>,
}

impl Shot {
    /// Only the direction of `aim` matters.
    pub(super) fn new(rules: &Rules, weapon: Weapon, centre: Point, aim: Point) -> Self {
        let stats = weapon.stats(&rules.tables);
        let flight = weapon.first_flight(stats);
        let velocity = aim.with_length(stats.speed);
        Self {
            weapon,
            centre,
            velocity,
            flight,
            owner: None,
            origin: None,
            hits: 0,
            last_hit: None,
        }
    }

    pub(super) fn is_live(&self) -> bool {
        self.flight != Flight::Spent
    }

    pub(super) fn can_hit(&self) -> bool {
        match self.flight {
            Flight::Fuse(_) => false,
            Flight::Orbiting { rest, .. } => !rest.is_running(),
            _ => true,
        }
    }

    pub(super) fn bounds(&self, hero: &Hero, stage: &Stage, rules: &Rules) -> Rect {
        let mut size = self.weapon.stats(&rules.tables).size;
        if self.weapon == Weapon::Blast {
            size = hero.blast_size(size);
        }
        if self.weapon != Weapon::Laser {
            return Rect::centred(self.centre, size, size);
        }
        let length = stage.viewport(hero.centre()).distance_to_edge(self.centre, hero.facing);
        Rect::strip(self.centre, hero.facing, length.max(Length::ZERO), size)
    }
}
