//! The hero, a state machine driven by the player's input.

mod walking;

use super::knock::Knock;
use super::{Event, Inventory, Mobility, Rules, Scene, Weapon};
use crate::base::{Direction, HALF_TILE, Input, Item, MOST_HEARTS, Point, Rect, Setup, Timer, px};
use crate::content::tables::HeroTable;

/// How long before the star wears off he is warned.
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
    Knocked(Knock),
    /// Holding a treasure overhead, while the scene waits.
    Holding(Item, Timer),
    /// In a Wall Master's fist, and taken to the entrance when the time is up.
    Grabbed(Timer),
}

#[derive(Clone, Debug)]
pub(crate) struct Hero {
    /// The top-left corner of his tile.
    pub position: Point,
    pub facing: Direction,
    pub state: HeroState,
    /// In half-hearts, like `max_health`.
    pub health: u16,
    pub max_health: u16,
    pub inventory: Inventory,
    /// Runs after a hit.
    pub safe: Timer,
    pub star: Timer,
    /// The party cheat is on.
    pub revelling: bool,
}

impl Hero {
    pub(super) fn new(rules: &Rules, setup: &Setup) -> Self {
        let hearts = setup.hearts.unwrap_or(rules.scene().hearts).clamp(1, MOST_HEARTS);
        let mut hero = Self {
            position: Point::ZERO,
            facing: Direction::Up,
            state: HeroState::Standing,
            health: 2 * u16::from(hearts),
            max_health: 2 * u16::from(hearts),
            inventory: Inventory::new(rules),
            safe: Timer::default(),
            star: Timer::default(),
            revelling: false,
        };
        setup.progress.iter().for_each(|progress| hero.inherit(progress, rules));
        for &item in &setup.give {
            hero.receive(item, rules);
            if item != Item::Bombs {
                hero.inventory.select(item);
            }
        }
        hero
    }

    pub(super) fn put_down(&mut self, position: Point) {
        self.position = position;
        self.state = HeroState::Standing;
    }

    pub fn centre(&self) -> Point {
        self.position + Point::HALF_TILE
    }

    /// A little smaller than he looks, so that a near miss is a miss.
    pub fn hitbox(&self) -> Rect {
        Rect::new(self.position + Point::pixels(3, 3), px(10), px(12))
    }

    /// Whether he would act on a button now.
    pub fn is_free(&self) -> bool {
        matches!(self.state, HeroState::Standing | HeroState::Walking | HeroState::Leaning(_))
    }

    pub fn kills_by_touch(&self) -> bool {
        self.revelling || self.star.is_running()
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
        // It starts within him, to catch whatever is already upon him.
        let length = HALF_TILE + table.swing.reach;
        Rect::strip(position + Point::HALF_TILE, facing, length, table.swing.breadth)
    }

    /// The blade, in the part of a swing when it hurts.
    pub fn blade(&self, table: &HeroTable) -> Option<Rect> {
        let [first, end] = table.swing.sharp;
        let sharp =
            matches!(self.state, HeroState::Swinging { age, .. } if (first..end).contains(&age));
        sharp.then(|| Self::reach(self.position, self.facing, table))
    }
}

impl Scene {
    pub(super) fn move_hero(&mut self, rules: &Rules, input: Input) {
        let (hero, table) = (&mut self.hero, &rules.tables.hero);
        hero.safe.tick();
        hero.star.tick();
        if hero.star.left() == STAR_WARNING_TICKS {
            self.events.push(Event::StarFading);
        }
        match &mut hero.state {
            HeroState::Standing | HeroState::Walking | HeroState::Leaning(_) => {
                self.act(rules, input)
            }
            HeroState::Swinging { age, again } => {
                *age += 1;
                let left = table.swing.ticks.saturating_sub(*age);
                *again |= input.sword && left <= table.swing.buffer_ticks;
                if left == 0 {
                    let sword = *again;
                    self.act(rules, Input { sword, ..input });
                } else if *age == table.swing.sharp[0] {
                    self.throw_beam(rules);
                }
            }
            HeroState::Using(timer) => {
                if timer.tick() || input.sword {
                    self.act(rules, input);
                }
            }
            HeroState::Knocked(knock) => {
                // A hit never pushes him out through a door.
                let stage = &self.stage;
                let on_floor =
                    |at| stage.feet(at).spots().all(|spot| stage.admits(Mobility::Walk, spot));
                let rest = knock.push(&mut hero.position, table.knockback_speed, on_floor);
                hero.state = rest.map_or(HeroState::Standing, HeroState::Knocked);
            }
            HeroState::Grabbed(timer) | HeroState::Holding(_, timer) => _ = timer.tick(),
        }
    }

    fn act(&mut self, rules: &Rules, input: Input) {
        let table = &rules.tables.hero;
        let turned = input.walk.is_some_and(|direction| direction != self.hero.facing);
        self.hero.facing = input.walk.unwrap_or(self.hero.facing);
        self.hero.state = if input.sword {
            self.events.push(Event::Swung(self.hero.inventory.sword()));
            HeroState::Swinging { age: 0, again: false }
        } else if input.item && self.use_selected_item(rules) {
            HeroState::Using(Timer::new(table.item_ticks))
        } else if let Some(direction) = input.walk {
            let from = self.hero.position;
            self.hero.position = walking::step(&self.stage, table, from, direction);
            match self.hero.state {
                _ if self.hero.position != from => HeroState::Walking,
                HeroState::Leaning(ticks) if !turned => HeroState::Leaning(ticks.saturating_add(1)),
                _ => HeroState::Leaning(1),
            }
        } else {
            HeroState::Standing
        };
    }

    pub fn would_throw_beam(&self) -> bool {
        self.hero.health == self.hero.max_health && !self.has_in_flight(Weapon::Beam)
    }

    fn throw_beam(&mut self, rules: &Rules) {
        if self.would_throw_beam() {
            self.fire_ahead(rules, Weapon::Beam);
            self.events.push(Event::Launched(Weapon::Beam));
        }
    }
}
