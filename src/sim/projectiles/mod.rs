//! Everything that is thrown, fired or laid, by the hero or at him.

mod flight;

pub(crate) use flight::Flight;

use super::enemies::EnemyId;
use super::{Rules, Scene};
use crate::base::{Length, Point, Rect, Timer};
use crate::content::tables::{WeaponStats, WeaponTable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weapon {
    Beam,
    Arrow,
    SilverArrow,
    Flame,
    Boomerang,
    WorldBoomerang,
    Coin,
    Bomb,
    LaunchedBomb,
    Blast,
    Laser,
    Bait,
    Fireball,
    EnemyBoomerang(EnemyId),
}

impl Weapon {
    pub fn stats(self, table: &WeaponTable) -> &WeaponStats {
        match self {
            Self::Beam => &table.beam,
            Self::Arrow => &table.arrow,
            Self::SilverArrow => &table.silver_arrow,
            Self::Flame => &table.flame,
            Self::Boomerang => &table.boomerang,
            Self::WorldBoomerang => &table.world_boomerang,
            Self::Coin => &table.coin,
            Self::Bomb => &table.bomb,
            Self::LaunchedBomb => &table.launched_bomb,
            Self::Blast => &table.blast,
            Self::Laser => &table.laser,
            Self::Bait => &table.bait,
            Self::Fireball => &table.fireball,
            Self::EnemyBoomerang(_) => &table.enemy_boomerang,
        }
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Fireball | Self::EnemyBoomerang(_))
    }

    pub fn is_hero_boomerang(self) -> bool {
        matches!(self, Self::Boomerang | Self::WorldBoomerang)
    }

    /// Whether it strikes all that it touches, rather than the first thing.
    pub(super) fn pierces(self) -> bool {
        self.is_hero_boomerang() || matches!(self, Self::Blast | Self::Laser)
    }
}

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
        let (left, timer) = (stats.range, Timer::new(stats.ticks));
        let flight = match weapon {
            Weapon::Boomerang | Weapon::EnemyBoomerang(_) => Flight::Outbound { left },
            Weapon::WorldBoomerang => Flight::Circling,
            Weapon::Coin => Flight::Straight { left, bounces: stats.uses },
            Weapon::Bomb => Flight::Fuse(timer),
            Weapon::Blast => Flight::Flash { seen: false },
            Weapon::Laser => Flight::Ray(timer),
            Weapon::Bait => Flight::Lure { timer, bites: stats.uses, chewing: Timer::default() },
            _ => Flight::Straight { left, bounces: 0 },
        };
        Self { weapon, centre, velocity: aim.with_length(stats.speed), flight }
    }

    pub(super) fn is_live(&self) -> bool {
        self.flight != Flight::Spent
    }
}

impl Scene {
    pub fn has_in_flight(&self, weapon: Weapon) -> bool {
        self.shots.iter().any(|shot| shot.weapon == weapon)
    }

    /// The rectangle round all that a shot can touch.
    pub fn shot_bounds(&self, shot: &Shot, rules: &Rules) -> Rect {
        let size = shot.weapon.stats(&rules.tables.weapons).size;
        if shot.weapon != Weapon::Laser {
            return Rect::centred(shot.centre, size, size);
        }
        let length = self.viewport().room_ahead(shot.centre, self.hero.facing);
        Rect::strip(shot.centre, self.hero.facing, length.max(Length::ZERO), size)
    }
}
