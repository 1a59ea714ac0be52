//! The hero, a state machine driven by the player's input.

mod walking;

use super::knockback::Knockback;
use super::{Event, Inventory, Mobility, Rules, Shot, Stage, Weapon, items};
use crate::adventure::data::HeroTable;
use crate::base::{
    Direction, HALF_TILE, Input, Item, MAX_HEARTS, Point, Rect, Setup, TILE, Timer, px,
};

/// The warning comes this long before the star ends.
const STAR_WARNING_TICKS: u16 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum HeroState {
    Standing,
    Walking,
    /// Walking into something solid, for this many ticks so far.
    Leaning(u16),
    Swinging {
        age: u16,
        again: bool,
    },
    Using(Timer),
    Knocked(Knockback),
    /// Holding a treasure overhead, while the scene waits.
    Holding(Item, Timer),
    /// Held by a Wall Master, and taken to the entrance when the time is up.
    Grabbed(Timer),
}

#[derive(Clone, Debug)]
pub(crate) struct Hero {
    /// The top-left corner of the hero's tile.
    pub position: Point,
    pub facing: Direction,
    pub state: HeroState,
    /// In half-hearts, like `max_health`.
    pub health: u16,
    pub max_health: u16,
    pub inventory: Inventory,
    /// Runs after a hit, while the hero cannot be hurt again.
    pub safe: Timer,
    pub star: Timer,
    pub party_cheat: bool,
}

impl Hero {
    pub(super) fn new(rules: &Rules, setup: &Setup) -> Self {
        let hearts = setup.hearts.unwrap_or(rules.scene().hearts).clamp(1, MAX_HEARTS);
        let mut hero = Self {
            position: Point::ZERO,
            facing: Direction::Up,
            state: HeroState::Standing,
            health: 2 * u16::from(hearts),
            max_health: 2 * u16::from(hearts),
            inventory: Inventory::new(rules),
            safe: Timer::default(),
            star: Timer::default(),
            party_cheat: false,
        };
        if let Some(progress) = &setup.progress {
            hero.restore(progress, rules);
        }
        for &item in &setup.give {
            hero.receive(item, rules);
            if item != Item::Bombs {
                hero.inventory.select(item);
            }
        }
        hero
    }

    pub(super) fn place_at(&mut self, position: Point) {
        self.position = position;
        self.state = HeroState::Standing;
    }

    pub fn centre(&self) -> Point {
        self.position + Point::HALF_TILE
    }

    /// A little smaller than the sprite, so that a near miss does no damage.
    pub fn hitbox(&self) -> Rect {
        Rect::new(self.position + Point::pixels(3, 3), px(10), px(12))
    }

    /// Whether the hero would act on a button now.
    pub fn is_free(&self) -> bool {
        matches!(self.state, HeroState::Standing | HeroState::Walking | HeroState::Leaning(_))
    }

    pub fn kills_by_touch(&self) -> bool {
        self.party_cheat || self.star.is_running()
    }

    pub fn is_star_fading(&self) -> bool {
        (1..=STAR_WARNING_TICKS).contains(&self.star.left())
    }

    pub fn can_be_hurt(&self, rules: &Rules) -> bool {
        let shielded = rules.invincible || self.kills_by_touch() || self.safe.is_running();
        !shielded && !matches!(self.state, HeroState::Grabbed(_))
    }

    /// What the sword would touch if swung from `position`.
    pub fn reach(position: Point, facing: Direction, table: &HeroTable) -> Rect {
        // It starts at the hero's centre, so that it hits an enemy that overlaps the hero.
        let length = HALF_TILE + table.swing.reach;
        Rect::strip(position + Point::HALF_TILE, facing, length, table.swing.breadth)
    }

    /// The blade, in the part of a swing when it hurts.
    pub fn blade(&self, table: &HeroTable) -> Option<Rect> {
        let [first, end] = table.swing.sharp;
        let is_active =
            matches!(self.state, HeroState::Swinging { age, .. } if (first..end).contains(&age));
        is_active.then(|| Self::reach(self.position, self.facing, table))
    }

    /// A shot from the hero. `spread` is its angle from straight ahead, as a tangent in percent.
    pub(super) fn fire(&self, weapon: Weapon, spread: i32, rules: &Rules) -> Shot {
        Shot::new(rules, weapon, self.centre(), Point::along(self.facing, TILE).rotated(spread))
    }

    pub(super) fn can_fire_beam(&self, shots: &[Shot]) -> bool {
        self.health == self.max_health && !Weapon::Beam.is_in_flight(shots)
    }
}

/// Continues what the hero is doing. When that is over, the input starts the next thing.
pub(super) fn update_hero(
    hero: &mut Hero,
    mut input: Input,
    stage: &Stage,
    shots: &mut Vec<Shot>,
    freeze: &mut Timer,
    rules: &Rules,
    events: &mut Vec<Event>,
) {
    let table = &rules.tables.hero;
    hero.safe.tick();
    hero.star.tick();
    if hero.star.left() == STAR_WARNING_TICKS {
        events.push(Event::StarFading);
    }
    let can_act = match &mut hero.state {
        HeroState::Standing | HeroState::Walking | HeroState::Leaning(_) => true,
        HeroState::Swinging { age, again } => {
            *age += 1;
            let left = table.swing.ticks.saturating_sub(*age);
            *again |= input.sword && left <= table.swing.buffer_ticks;
            input.sword = *again;
            if left > 0 && *age == table.swing.sharp[0] && hero.can_fire_beam(shots) {
                shots.push(hero.fire(Weapon::Beam, 0, rules));
                events.push(Event::Launched(Weapon::Beam));
            }
            left == 0
        }
        HeroState::Using(timer) => timer.tick() || input.sword,
        HeroState::Knocked(knockback) => {
            // A hit never pushes the hero out through a door.
            let on_floor = |at| {
                stage.feet(at).cell_positions().all(|pos| stage.is_passable(Mobility::Walk, pos))
            };
            let rest = knockback.push(&mut hero.position, table.knockback_speed, on_floor);
            hero.state = rest.map_or(HeroState::Standing, HeroState::Knocked);
            false
        }
        HeroState::Grabbed(timer) | HeroState::Holding(_, timer) => {
            timer.tick();
            false
        }
    };
    if !can_act {
        return;
    }

    let turned = input.walk.is_some_and(|direction| direction != hero.facing);
    hero.facing = input.walk.unwrap_or(hero.facing);
    hero.state = if input.sword {
        events.push(Event::Swung(hero.inventory.sword()));
        HeroState::Swinging { age: 0, again: false }
    } else if input.item && items::use_selected_item(hero, stage, shots, freeze, rules, events) {
        HeroState::Using(Timer::new(table.item_ticks))
    } else if let Some(direction) = input.walk {
        let from = hero.position;
        hero.position = walking::step(stage, table, from, direction);
        match hero.state {
            _ if hero.position != from => HeroState::Walking,
            HeroState::Leaning(ticks) if !turned => HeroState::Leaning(ticks.saturating_add(1)),
            _ => HeroState::Leaning(1),
        }
    } else {
        HeroState::Standing
    };
}
