//! Checks on an adventure's state: the fingerprint that replays compare, and the invariants.

use super::{Adventure, Place};
#[cfg(native)]
use super::{Mobility, Pose};
#[cfg(native)]
use crate::base::MAX_HEARTS;
use crate::base::{Direction, Fingerprint, Point};

pub(super) fn fingerprint(game: &Adventure, hash: &mut Fingerprint) {
    let (scene, hero) = (&game.scene, &game.scene.hero);
    let held = &hero.inventory;
    hash.numbers([game.is_party()]);
    match scene.stage.place {
        Place::Room(id) => hash.numbers([id.row, id.column]),
        place => hash.text(&place.to_string()),
    }
    hash.numbers(Direction::ALL.map(|side| scene.stage.is_open(side)));
    // Runs from release 0.1.0 have no marks and one floor, and their hashes must stay the same.
    for pos in scene.stage.marks.iter() {
        add_object(hash, "mark", pos.corner());
    }
    hash.numbers(game.dungeon().map(|dungeon| dungeon.floor as u32).filter(|&floor| floor > 0));
    for block in &scene.stage.blocks {
        add_object(hash, "block", block.position);
    }

    add_object(hash, hero.facing.compass_name(), hero.position);
    hash.numbers([hero.health, hero.max_health]);
    hash.numbers([held.rupees, held.keys, held.bombs].map(|counter| counter.count()));
    hash.text(held.selected().map_or("", |item| item.name()));
    hash.unordered_names(held.items().map(|item| item.name()));

    for enemy in scene.enemies.iter() {
        add_object(hash, game.rules.tables.enemies.name(enemy.kind), enemy.position());
        hash.numbers(enemy.health);
    }
    for shot in &scene.shots {
        add_object(hash, "shot", shot.centre);
    }
    for pickup in scene.pickups.iter().filter(|pickup| !pickup.is_hidden()) {
        add_object(hash, pickup.item.name(), pickup.position);
    }

    for hazard in &scene.hazards {
        add_object(hash, "hazard", hazard.area.centre());
    }
    let offered = game.offer().into_iter().flat_map(|offer| &offer.relics);
    for &relic in hero.build.relics().iter().chain(offered) {
        hash.text(game.rules.tables.relics.name(relic));
    }
    if game.rules.survival().is_some() {
        hash.numbers([scene.tally.points]);
    }
}

fn add_object(hash: &mut Fingerprint, name: &str, at: Point) {
    hash.text(name);
    hash.numbers(<[i32; 2]>::from(at.to_pixels()));
}

#[cfg(native)]
pub(super) fn broken_invariant(game: &Adventure) -> Option<&'static str> {
    let (scene, hero) = (&game.scene, &game.scene.hero);
    let is_walled_in = scene.enemies.iter().any(|enemy| {
        let lives_in_walls = enemy.grabs() && enemy.pose() != Pose::Moving;
        !lives_in_walls && !scene.stage.fits(Mobility::Fly, enemy.position())
    });
    let checks = [
        (
            !scene.stage.hero_fits(hero.position) && !hero.is_in_the_air(),
            "the hero is inside something solid",
        ),
        (hero.health > hero.max_health, "the hero has more health than hearts"),
        (hero.max_health > 2 * u16::from(MAX_HEARTS), "the hero has too many hearts"),
        (is_walled_in, "an enemy is inside a wall"),
        (scene.enemies.iter().any(|enemy| enemy.health == Some(0)), "a dead enemy is still there"),
    ];
    checks.into_iter().find_map(|(is_broken, error)| is_broken.then_some(error))
}
