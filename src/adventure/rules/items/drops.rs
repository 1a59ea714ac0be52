//! The items that killed enemies drop.

use super::{Pickup, PickupState};
use crate::adventure::rules::flow_field::FlowField;
use crate::adventure::rules::{Hero, Mobility, Rules, Stage};
use crate::base::{Item, Point, Rng, Timer};

/// Rolls the drop for an enemy that died at `at`. It lands on the nearest floor that the hero can
/// walk to.
pub fn roll_drop(
    at: Point,
    hero: &Hero,
    stage: &Stage,
    walk_field: &mut FlowField,
    rules: &Rules,
    rng: &mut Rng,
) -> Option<Pickup> {
    let item = choose_drop(rules, rng)?;
    let (hero_pos, pos) = (stage.cell_under(hero.position), (at + Point::HALF_TILE).cell_pos());
    let field = walk_field.update(stage, hero_pos);
    let position = if field.steps_from(pos).is_some() && stage.fits(Mobility::Walk, at) {
        at
    } else {
        let floor = field.reached().iter().filter(|&&near| stage.is_passable(Mobility::Walk, near));
        floor.min_by_key(|near| near.steps_to(pos)).unwrap_or(&hero_pos).corner()
    };
    Some(Pickup::new(
        item,
        position,
        PickupState::Dropped(Timer::new(rules.tables.hero.drops.ticks)),
    ))
}

fn choose_drop(rules: &Rules, rng: &mut Rng) -> Option<Item> {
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
