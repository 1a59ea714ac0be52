//! The shop's changing stock, and buying with the sword button.

use crate::adventure::data::{Arena, Cell, ItemCondition, SurvivalTable};
use crate::adventure::rules::{Pickup, PickupState, Rules, SaleState, Scene};
use crate::base::{CellPos, Item, Length, Rng, px};

/// The hero can buy a good from this near.
const BUYING_RANGE: Length = px(14);

/// Puts a different good in each `changes` cell.
pub(super) fn change_stock(scene: &mut Scene, table: &SurvivalTable, mut rng: Rng) {
    let mut stock: Vec<_> = table.changing_stock.iter().collect();
    for (pos, cell) in scene.stage.room.cells.iter() {
        if matches!(cell, Cell::Item(_, ItemCondition::Changes)) && !stock.is_empty() {
            let (&item, &price) = stock.remove(rng.below(stock.len() as u32) as usize);
            let mut good = for_sale(item, price, pos);
            good.is_last_one = true;
            scene.pickups.retain(|pickup| pickup.position != pos.corner());
            scene.pickups.push(good);
        }
    }
}

/// The goods that a wave file lists for one visit.
pub(super) fn listed_stock(stock: &[(Item, u16)], arena: &Arena) -> Vec<Pickup> {
    let placed = stock.iter().zip(arena.stock_places());
    placed.map(|(&(item, price), pos)| for_sale(item, price, pos)).collect()
}

fn for_sale(item: Item, price: u16, pos: CellPos) -> Pickup {
    Pickup::new(item, pos.corner(), PickupState::ForSale { price, sale: SaleState::Offered })
}

impl Scene {
    /// The index of the pickup that the sword button would buy.
    pub fn good_in_reach(&self, rules: &Rules) -> Option<usize> {
        rules.survival()?;
        let hero = self.hero.centre();
        let goods = self.pickups.iter().enumerate().filter(|(_, pickup)| {
            matches!(pickup.state, PickupState::ForSale { .. })
                && pickup.centre().is_within(BUYING_RANGE, hero)
        });
        goods.min_by_key(|(_, good)| good.centre().manhattan_distance(hero)).map(|(index, _)| index)
    }
}

pub fn buy(index: usize, scene: &mut Scene, rules: &Rules) {
    let good = &mut scene.pickups[index];
    let event = good.buy(&mut scene.hero, rules);
    if let PickupState::ForSale { sale, .. } = &mut good.state {
        *sale = SaleState::Offered;
    }
    scene.events.extend(event);
}
