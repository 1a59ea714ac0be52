//! Finds what touches what. Nothing here changes the scene.

use super::fixtures;
use super::grid::EnemyGrid;
use crate::adventure::data::{Cell, Doorway, Stat};
use crate::adventure::rules::projectiles::HitEffect;
use crate::adventure::rules::puzzles::Strike;
use crate::adventure::rules::{HeroState, Rules, Scene, Terrain, Weapon};
use crate::base::{CellPos, Direction, Rect, px};

/// A pair that touches. Numbers are indexes into the scene's lists. `WeaponPickup` is the sword
/// or a boomerang over a pickup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Contact {
    SwordEnemy { enemy: usize },
    SwordShot { shot: usize },
    ShotEnemy { shot: usize, enemy: usize },
    ShotHero { shot: usize },
    ShotWall { shot: usize },
    BlastDoor { side: Direction },
    WeaponPickup { pickup: usize },
    WeaponFixture { strike: Strike, shot: Option<usize> },
    WeaponPot { pos: CellPos },
    HookEnemy { enemy: usize },
    HeroEnemy { enemy: usize },
    HeroPickup { pickup: usize },
    HeroSolid { pos: CellPos, ticks: u16 },
}

pub(super) fn find(scene: &Scene, rules: &Rules, grid: &EnemyGrid, found: &mut Vec<Contact>) {
    let hero = &scene.hero;
    if let Some(blade) = hero.blade(&rules.tables.hero) {
        found.extend(grid.touching(blade).map(|(enemy, _)| Contact::SwordEnemy { enemy }));
        found.extend(pickups_in(scene, blade).map(|pickup| Contact::WeaponPickup { pickup }));
    }
    for index in (0..scene.shots.len()).filter(|&index| scene.shots[index].is_live()) {
        find_hits(scene, rules, grid, index, found);
    }
    if scene.stage.has_puzzle {
        fixtures::find(scene, rules, found);
    }
    if let Some(hook) = hero.hook_area(rules) {
        found.extend(grid.touching(hook).map(|(enemy, _)| Contact::HookEnemy { enemy }));
    }
    if hero.is_out_of_reach() {
        return;
    }
    found.extend(pickups_in(scene, hero.hitbox()).map(|pickup| Contact::HeroPickup { pickup }));
    found.extend(grid.touching(hero.hitbox()).map(|(enemy, _)| Contact::HeroEnemy { enemy }));
    if let HeroState::Leaning(ticks) = hero.state {
        let ahead = scene.stage.feet(hero.position.moved(hero.facing, px(1)));
        let is_interactive = |&pos: &CellPos| {
            let terrain = scene.stage.terrain(pos);
            matches!(terrain, Terrain::Door(_) | Terrain::Barrier(_))
                || matches!(scene.stage.cell(pos), Cell::Chest(_))
                || scene.stage.movable_block(pos).is_some()
        };
        let solid = ahead.cell_positions().find(is_interactive);
        found.extend(solid.map(|pos| Contact::HeroSolid { pos, ticks }));
    }
}

fn find_hits(
    scene: &Scene,
    rules: &Rules,
    grid: &EnemyGrid,
    index: usize,
    found: &mut Vec<Contact>,
) {
    let shot = &scene.shots[index];
    let bounds = scene.shot_bounds(shot, rules);
    let is_reached = |area: Rect| {
        let radius = bounds.size().x / 2;
        shot.weapon != Weapon::Blast || area.nearest_to(shot.centre).is_within(radius, shot.centre)
    };
    let effect = shot.weapon.hit_effect();
    if effect == HitEffect::HurtHero {
        if is_parried(scene, rules, shot.weapon, bounds) {
            found.push(Contact::SwordShot { shot: index });
            return;
        }
        if bounds.overlaps(scene.hero.hitbox()) && !scene.are_shots_frozen(rules) {
            found.push(Contact::ShotHero { shot: index });
        }
    } else if shot.can_hit() {
        let hit = grid.touching(bounds).filter(|&(index, hitbox)| {
            let enemy = &scene.enemies[index];
            let is_open =
                if shot.weapon.is_relic() { !enemy.is_dead() } else { enemy.is_vulnerable() };
            is_open && shot.last_hit != Some(enemy.id) && is_reached(hitbox)
        });
        let pierces =
            matches!(effect, HitEffect::PiercingDamage | HitEffect::Boomerang | HitEffect::Burn);
        let hit = hit.take(if pierces { usize::MAX } else { 1 });
        found.extend(hit.map(|(enemy, _)| Contact::ShotEnemy { shot: index, enemy }));
    }
    if effect == HitEffect::Boomerang {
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

fn is_parried(scene: &Scene, rules: &Rules, weapon: Weapon, bounds: Rect) -> bool {
    weapon == Weapon::Fireball
        && scene.hero.build.stat(Stat::Parry) > 0
        && scene.hero.blade(&rules.tables.hero).is_some_and(|it| it.grown(px(4)).overlaps(bounds))
}

fn pickups_in(scene: &Scene, area: Rect) -> impl Iterator<Item = usize> {
    let pickups = scene.pickups.iter().enumerate();
    pickups.filter(move |(_, pickup)| pickup.hitbox().overlaps(area)).map(|(index, _)| index)
}
