//! Items that are out in the scene: placed, dropped, hidden or for sale.

use crate::base::{Item, Point, Rect, Timer, px};
use crate::content::rooms::{Cell, Terms};
use crate::sim::{Event, HeroState, Mobility, Place, Refusal, Rules, Scene, Stage};

/// One chance in this many, each tick, that a fairy changes course.
const FAIRY_WHIM: u32 = 24;

/// How a good stands with the hero. It is offered once each time that he steps on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shelf {
    Offered,
    Refused,
    /// Sold, and back as soon as he steps off.
    Restocking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Placed,
    /// Appears when the room is cleared.
    Hidden,
    Dropped(Timer),
    /// On its way to the hero.
    Fetched,
    ForSale {
        price: u16,
        shelf: Shelf,
    },
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pickup {
    pub item: Item,
    /// The top-left corner of the tile that it is centred in.
    pub position: Point,
    pub presence: Presence,
    /// A fairy's velocity.
    drift: Point,
}

impl Pickup {
    pub(in crate::sim) fn new(item: Item, position: Point, presence: Presence) -> Self {
        Self { item, position, presence, drift: Point::ZERO }
    }

    /// The items that the author of a stage put on it.
    pub(in crate::sim) fn all_on(stage: &Stage, rules: &Rules) -> Vec<Self> {
        let for_sale = |price| Presence::ForSale { price, shelf: Shelf::Offered };
        let pickups = stage.room.cells.iter().filter_map(|(spot, cell)| {
            let &Cell::Item(item, terms) = cell else { return None };
            let listed = rules.tables.items.price(item).filter(|_| stage.place == Place::Shop);
            let presence = match terms {
                Terms::Price(price) => for_sale(price),
                Terms::OnClear if stage.place != Place::Shop => Presence::Hidden,
                _ => listed.map_or(Presence::Placed, for_sale),
            };
            Some(Self::new(item, spot.corner(), presence))
        });
        pickups.collect()
    }

    pub fn centre(&self) -> Point {
        self.position + Point::HALF_TILE
    }

    /// Generous, except for a good, which nobody should buy by brushing past it.
    pub fn hitbox(&self) -> Rect {
        let side = if matches!(self.presence, Presence::ForSale { .. }) { px(4) } else { px(14) };
        Rect::centred(self.centre(), side, side)
    }

    pub fn is_free(&self) -> bool {
        matches!(self.presence, Presence::Placed | Presence::Dropped(_) | Presence::Fetched)
    }

    pub(in crate::sim) fn remains(&self) -> bool {
        self.presence != Presence::Gone
    }
}

impl Scene {
    pub(in crate::sim) fn move_pickups(&mut self, rules: &Rules) {
        let tables = &rules.tables;
        for pickup in &mut self.pickups {
            let is_underfoot = pickup.hitbox().overlaps(self.hero.hitbox());
            match &mut pickup.presence {
                Presence::Dropped(timer) if timer.left() <= 1 => pickup.presence = Presence::Gone,
                Presence::Dropped(timer) => _ = timer.tick(),
                Presence::Fetched => {
                    let speed = tables.weapons.boomerang.speed.max(tables.hero.speed + px(1));
                    pickup.position = pickup.position.toward(self.hero.position, speed);
                    continue;
                }
                Presence::ForSale { shelf, .. } if !is_underfoot => *shelf = Shelf::Offered,
                _ => {}
            }
            if pickup.item == Item::Fairy && pickup.is_free() {
                // She keeps over ground that he can walk.
                let next = pickup.position + pickup.drift;
                if self.stage.fits(Mobility::Walk, next) && !self.dice.one_in(FAIRY_WHIM) {
                    pickup.position = next;
                } else {
                    let [x, y] = [(); 2].map(|()| self.dice.below(3) as i32 - 1);
                    pickup.drift = Point::pixels(x, y).with_length(tables.hero.drops.fairy_speed);
                }
            }
        }
    }

    pub(in crate::sim) fn reveal_rewards(&mut self) {
        for pickup in self.pickups.iter_mut().filter(|pickup| pickup.presence == Presence::Hidden) {
            pickup.presence = Presence::Placed;
            self.events.push(Event::Revealed(pickup.centre()));
        }
    }

    pub(in crate::sim) fn collect(&mut self, index: usize, rules: &Rules) {
        let pickup = &mut self.pickups[index];
        if pickup.item.is_one_use() && self.hero.objection_to(pickup.item).is_some() {
            if pickup.presence == Presence::Fetched {
                pickup.position = self.hero.position;
                pickup.presence = Presence::Dropped(Timer::new(rules.tables.hero.drops.ticks));
            }
            return;
        }
        pickup.presence = Presence::Gone;
        let item = pickup.item;
        self.events.push(Event::Collected(item));
        self.hand_over(item, rules);
    }

    pub(in crate::sim) fn buy(&mut self, index: usize, rules: &Rules) {
        let Pickup { item, presence, .. } = &mut self.pickups[index];
        let (item, &mut Presence::ForSale { price, .. }) = (*item, &mut *presence) else { return };
        let refusal = self.hero.objection_to(item);
        let refusal = refusal
            .or_else(|| (!self.hero.inventory.rupees.spend(price)).then_some(Refusal::TooPoor));
        if let Some(refusal) = refusal {
            *presence = Presence::ForSale { price, shelf: Shelf::Refused };
            return self.events.push(Event::Refused(refusal));
        }
        let restocking = Presence::ForSale { price, shelf: Shelf::Restocking };
        *presence = if rules.tables.items.restocks(item) { restocking } else { Presence::Gone };
        self.events.push(Event::Bought(item));
        self.hand_over(item, rules);
    }

    fn hand_over(&mut self, item: Item, rules: &Rules) {
        self.hero.receive(item, rules);
        if item.is_treasure() && !matches!(self.hero.state, HeroState::Grabbed(_)) {
            self.hero.state =
                HeroState::Holding(item, Timer::new(rules.tables.hero.treasure_ticks));
        }
    }
}
