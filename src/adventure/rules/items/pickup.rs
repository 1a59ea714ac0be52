//! Items on the map: placed, dropped, hidden or for sale.

use super::DenyReason;
use crate::adventure::data::{Cell, ItemCondition, Stat};
use crate::adventure::rules::{Event, Hero, HeroState, Mobility, Place, Rules, Stage};
use crate::base::{Item, Point, Rect, Rng, Timer, px};

/// One chance in this many, each tick, that a fairy changes direction.
const FAIRY_TURN_ODDS: u32 = 24;

/// The state of an item for sale. It is offered once each time that the hero steps on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaleState {
    Offered,
    Refused,
    /// Sold. It comes back when the hero steps off.
    Restocking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PickupState {
    Placed,
    /// Appears when the room is cleared.
    Hidden,
    /// Appears when its signal is on.
    AwaitingSignal,
    Dropped(Timer),
    /// On its way to the hero.
    Fetched,
    ForSale {
        price: u16,
        sale: SaleState,
    },
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pickup {
    pub item: Item,
    /// The top-left corner of the tile that it is centred in.
    pub position: Point,
    pub state: PickupState,
    /// Whether it is a good that can be bought only once in this visit, even if it restocks.
    pub is_last_one: bool,
    fairy_velocity: Point,
}

impl Pickup {
    pub(in crate::adventure::rules) fn new(
        item: Item,
        position: Point,
        state: PickupState,
    ) -> Self {
        Self { item, position, state, is_last_one: false, fairy_velocity: Point::ZERO }
    }

    /// The items in the cells of a stage's map.
    pub(in crate::adventure::rules) fn all_on(stage: &Stage, rules: &Rules) -> Vec<Self> {
        let is_shop = stage.place == Place::Shop;
        let for_sale = |price| PickupState::ForSale { price, sale: SaleState::Offered };
        let pickups = stage.room.cells.iter().filter_map(|(pos, cell)| {
            let &Cell::Item(item, terms) = cell else { return None };
            let listed = if is_shop { rules.tables.items.price(item) } else { None };
            let state = match terms {
                ItemCondition::Price(price) => for_sale(price),
                ItemCondition::OnClear if !is_shop => PickupState::Hidden,
                ItemCondition::OnSignal(_) => PickupState::AwaitingSignal,
                _ => listed.map_or(PickupState::Placed, for_sale),
            };
            Some(Self::new(item, pos.corner(), state))
        });
        pickups.collect()
    }

    pub fn centre(&self) -> Point {
        self.position + Point::HALF_TILE
    }

    /// It is small for an item on sale, so that walking close by does not buy it.
    pub fn hitbox(&self) -> Rect {
        let side = if matches!(self.state, PickupState::ForSale { .. }) { px(4) } else { px(14) };
        Rect::centred(self.centre(), side, side)
    }

    pub fn is_hidden(&self) -> bool {
        matches!(self.state, PickupState::Hidden | PickupState::AwaitingSignal)
    }

    pub fn is_free(&self) -> bool {
        matches!(self.state, PickupState::Placed | PickupState::Dropped(_) | PickupState::Fetched)
    }

    pub(in crate::adventure::rules) fn is_live(&self) -> bool {
        self.state != PickupState::Gone
    }

    pub(in crate::adventure::rules) fn collect(
        &mut self,
        hero: &mut Hero,
        rules: &Rules,
    ) -> Option<Event> {
        if hero.has_room_for(self.item) {
            self.state = PickupState::Gone;
            give(self.item, hero, rules);
            return Some(Event::Collected(self.item));
        }
        if self.state == PickupState::Fetched {
            self.position = hero.position;
            self.state = PickupState::Dropped(Timer::new(rules.tables.hero.drops.ticks));
        }
        None
    }

    pub(in crate::adventure::rules) fn buy(
        &mut self,
        hero: &mut Hero,
        rules: &Rules,
    ) -> Option<Event> {
        let PickupState::ForSale { price, sale } = &mut self.state else { return None };
        let reason = hero.deny_reason(self.item);
        if reason.is_some() || !hero.inventory.rupees.spend(*price) {
            *sale = SaleState::Refused;
            return Some(Event::Refused(reason.unwrap_or(DenyReason::TooFewRupees)));
        }
        *sale = SaleState::Restocking;
        if self.is_last_one || !rules.tables.items.restocks(self.item) {
            self.state = PickupState::Gone;
        }
        give(self.item, hero, rules);
        Some(Event::Bought(self.item))
    }
}

pub fn give(item: Item, hero: &mut Hero, rules: &Rules) {
    hero.receive(item, rules);
    if item.is_treasure() && !matches!(hero.state, HeroState::Grabbed(_)) {
        hero.state = HeroState::Holding(item, Timer::new(rules.tables.hero.treasure_ticks));
    }
}

pub fn move_pickups(all: &mut [Pickup], hero: &Hero, stage: &Stage, rules: &Rules, rng: &mut Rng) {
    let tables = &rules.tables;
    let moves = rules.survival().map(|table| &table.moves);
    let magnet = moves.map(|moves| moves.magnet + px(hero.build.stat(Stat::Magnet)));
    for pickup in all {
        if matches!(pickup.state, PickupState::Dropped(_))
            && magnet.is_some_and(|range| pickup.centre().is_within(range, hero.centre()))
            && hero.deny_reason(pickup.item).is_none()
        {
            pickup.state = PickupState::Fetched;
        }
        let is_underfoot = pickup.hitbox().overlaps(hero.hitbox());
        match &mut pickup.state {
            PickupState::Dropped(timer) if timer.left() <= 1 => pickup.state = PickupState::Gone,
            PickupState::Dropped(timer) => _ = timer.tick(),
            PickupState::Fetched => {
                let speed = moves.map_or(tables.weapons.boomerang.speed, |moves| moves.loot_speed);
                let speed = speed.max(hero.speed(rules) + px(1));
                pickup.position = pickup.position.toward(hero.position, speed);
                continue;
            }
            PickupState::ForSale { sale, .. } if !is_underfoot => *sale = SaleState::Offered,
            _ => {}
        }
        if pickup.item == Item::Fairy && pickup.is_free() {
            // A fairy stays over ground that the hero can walk on.
            let next = pickup.position + pickup.fairy_velocity;
            if stage.fits(Mobility::Walk, next) && !rng.one_in(FAIRY_TURN_ODDS) {
                pickup.position = next;
            } else {
                let heading = Point::pixels(rng.below(3) as i32 - 1, rng.below(3) as i32 - 1);
                pickup.fairy_velocity = heading.with_length(tables.hero.drops.fairy_speed);
            }
        }
    }
}

/// Sends every drop that the hero can carry to the hero.
pub fn fetch_all_loot(pickups: &mut [Pickup], hero: &Hero) {
    for pickup in pickups {
        if matches!(pickup.state, PickupState::Dropped(_)) && hero.has_room_for(pickup.item) {
            pickup.state = PickupState::Fetched;
        }
    }
}

pub fn reveal_rewards(pickups: &mut [Pickup], events: &mut Vec<Event>) {
    for pickup in pickups.iter_mut().filter(|pickup| pickup.state == PickupState::Hidden) {
        pickup.state = PickupState::Placed;
        events.push(Event::Revealed(pickup.centre()));
    }
}
