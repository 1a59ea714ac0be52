//! Finds what touches what. Nothing here changes the scene.

use super::grid::EnemyGrid;
use crate::base::{Direction, Rect, Spot, px};
use crate::content::rooms::Doorway;
use crate::sim::{Flight, HeroState, Rules, Scene, Shot, Terrain, Weapon};

/// A pair that touches. Numbers are indexes into the scene's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Contact {
    SwordEnemy {
        enemy: usize,
    },
    ShotEnemy {
        shot: usize,
        enemy: usize,
    },
    ShotHero {
        shot: usize,
    },
    ShotWall {
        shot: usize,
    },
    BlastDoor {
        side: Direction,
    },
    /// The sword or a boomerang is over a pickup.
    WeaponPickup {
        pickup: usize,
    },
    HeroEnemy {
        enemy: usize,
    },
    HeroPickup {
        pickup: usize,
    },
    HeroSolid {
        spot: Spot,
        ticks: u16,
    },
}

pub(super) fn gather(scene: &Scene, rules: &Rules, grid: &EnemyGrid, found: &mut Vec<Contact>) {
    let hero = &scene.hero;
    if let Some(blade) = hero.blade(&rules.tables.hero) {
        found.extend(grid.touching(blade).map(|(enemy, _)| Contact::SwordEnemy { enemy }));
        found.extend(pickups_in(scene, blade).map(|pickup| Contact::WeaponPickup { pickup }));
    }
    for (index, shot) in scene.shots.iter().enumerate().filter(|(_, shot)| shot.is_live()) {
        gather_for_shot(scene, rules, grid, (index, shot), found);
    }
    found.extend(pickups_in(scene, hero.hitbox()).map(|pickup| Contact::HeroPickup { pickup }));
    found.extend(grid.touching(hero.hitbox()).map(|(enemy, _)| Contact::HeroEnemy { enemy }));
    if let HeroState::Leaning(ticks) = hero.state {
        let ahead = scene.stage.feet(hero.position.moved(hero.facing, px(1)));
        let is_fixture = |&spot: &Spot| {
            let terrain = scene.stage.terrain(spot);
            matches!(terrain, Terrain::Door(_) | Terrain::Barrier(_))
                || scene.stage.unmoved_block(spot).is_some()
        };
        found.extend(ahead.spots().find(is_fixture).map(|spot| Contact::HeroSolid { spot, ticks }));
    }
}

fn gather_for_shot(
    scene: &Scene,
    rules: &Rules,
    grid: &EnemyGrid,
    (index, shot): (usize, &Shot),
    found: &mut Vec<Contact>,
) {
    let bounds = scene.shot_bounds(shot, rules);
    let is_reached = |area: Rect| {
        let radius = bounds.size().x / 2;
        shot.weapon != Weapon::Blast || area.nearest_to(shot.centre).is_within(radius, shot.centre)
    };
    if shot.weapon.is_hostile() {
        found.extend(
            bounds.overlaps(scene.hero.hitbox()).then_some(Contact::ShotHero { shot: index }),
        );
    } else if !matches!(shot.flight, Flight::Fuse(_)) {
        let struck = grid
            .touching(bounds)
            .filter(|&(enemy, hitbox)| scene.enemies[enemy].is_vulnerable() && is_reached(hitbox));
        let struck = struck.take(if shot.weapon.pierces() { usize::MAX } else { 1 });
        found.extend(struck.map(|(enemy, _)| Contact::ShotEnemy { shot: index, enemy }));
    }
    if shot.weapon.is_hero_boomerang() {
        found.extend(pickups_in(scene, bounds).map(|pickup| Contact::WeaponPickup { pickup }));
    }
    if shot.weapon == Weapon::Blast {
        let sides = Direction::ALL.into_iter().filter(|&side| is_reached(Doorway(side).area()));
        found.extend(sides.map(|side| Contact::BlastDoor { side }));
    }
    if shot.is_in_wall(&scene.stage) {
        found.push(Contact::ShotWall { shot: index });
    }
}

fn pickups_in(scene: &Scene, area: Rect) -> impl Iterator<Item = usize> {
    let pickups = scene.pickups.iter().enumerate();
    pickups.filter(move |(_, pickup)| pickup.hitbox().overlaps(area)).map(|(index, _)| index)
}
