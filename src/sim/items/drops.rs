//! What the dead leave behind.

use super::{Pickup, Presence};
use crate::base::{Item, Point, Timer};
use crate::sim::{Mobility, Rules, Scene};

impl Scene {
    pub(in crate::sim) fn roll_drop(&mut self, rules: &Rules, at: Point) {
        let Some(item) = self.choose_drop(rules) else { return };
        let hero = self.hero_spot();
        let flow = self.walk_flow.lead_to(&self.stage, hero);
        let spot = (at + Point::HALF_TILE).spot();
        let position = if flow.steps_from(spot).is_some() && self.stage.fits(Mobility::Walk, at) {
            at
        } else {
            let floor =
                flow.reached().iter().filter(|&&near| self.stage.admits(Mobility::Walk, near));
            floor.min_by_key(|near| near.steps_to(spot)).unwrap_or(&hero).corner()
        };
        let presence = Presence::Dropped(Timer::new(rules.tables.hero.drops.ticks));
        self.pickups.push(Pickup::new(item, position, presence));
    }

    fn choose_drop(&mut self, rules: &Rules) -> Option<Item> {
        let table = rules.scene();
        let scaled = |weight: u16| u32::from(weight) * u32::from(rules.scaling.drops.min(1000));
        let something: u32 = table.drops.values().map(|&weight| scaled(weight)).sum();
        let mut roll = self.dice.below(something + 100 * u32::from(table.no_drop));
        let drawn = table.drops.iter().find(|&(_, &weight)| {
            let is_drawn = roll < scaled(weight);
            roll = roll.saturating_sub(scaled(weight));
            is_drawn
        });
        drawn.map(|(&item, _)| item)
    }
}
