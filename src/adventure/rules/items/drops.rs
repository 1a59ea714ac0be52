//! The items that killed enemies drop.

use super::{Pickup, PickupState};
use crate::adventure::rules::{Mobility, Rules, Scene};
use crate::base::{Item, Point, Rng, Timer};

/// Drops an item at the corner `at`, or on the nearest floor that the hero can walk to.
pub fn drop_item(item: Item, at: Point, scene: &mut Scene, rules: &Rules) {
    let Scene { hero, stage, flows, pickups, .. } = scene;
    let (hero_pos, pos) = (stage.cell_under(hero.position), (at + Point::HALF_TILE).cell_pos());
    let field = flows.walk.update(stage, hero_pos);
    let position = if field.steps_from(pos).is_some() && stage.fits(Mobility::Walk, at) {
        at
    } else {
        let floor = field.reached().filter(|&near| stage.is_passable(Mobility::Walk, near));
        floor.min_by_key(|near| near.steps_to(pos)).unwrap_or(hero_pos).corner()
    };
    let state = PickupState::Dropped(Timer::new(rules.tables.hero.drops.ticks));
    pickups.push(Pickup::new(item, position, state));
}

/// Rolls what a killed enemy drops. Survival with relics keeps only a share of each item's drops.
pub fn choose_drop(rules: &Rules, rng: &mut Rng) -> Option<Item> {
    let item = roll_drop_table(rules, rng)?;
    let Some(run) = rules.relic_run().filter(|_| rules.is_arena()) else { return Some(item) };
    let percent = run.drop_percent.get(&item)?.get();
    (rng.below(100) < percent.into()).then_some(item)
}

fn roll_drop_table(rules: &Rules, rng: &mut Rng) -> Option<Item> {
    let table = rules.scene();
    let scaled = |weight: u16| u32::from(weight) * u32::from(rules.scaling.drops.min(1000));
    let total: u32 = table.drops.values().map(|&weight| scaled(weight)).sum();
    let mut roll = rng.below(total + 100 * u32::from(table.no_drop));
    for (&item, &weight) in &table.drops {
        if roll < scaled(weight) {
            return Some(item);
        }
        roll -= scaled(weight);
    }
    None
}
