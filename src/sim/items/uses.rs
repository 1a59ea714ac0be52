//! What each item does when the item button is pressed.

use crate::base::{Item, Point, TILE, Timer};
use crate::sim::{Event, Mobility, Rules, Scene, Shot, Weapon};

/// How far the firebow's flames and the coins fly from straight ahead, as tangents in percent.
const FLAME_SPREAD: i32 = 36;
const COIN_SPREAD: i32 = 100;

impl Scene {
    /// Whether the item has its ammunition, and is not already at work.
    pub fn can_use(&self, item: Item, rules: &Rules) -> bool {
        let carried = &self.hero.inventory;
        match item {
            Item::Bow | Item::Firebow => {
                carried.rupees.count() > 0 && (carried.has_arrows() || !rules.is_survival())
            }
            Item::Bombs | Item::BombLauncher => carried.bombs.count() > 0,
            Item::Boomerang => !self.has_in_flight(Weapon::Boomerang),
            Item::WorldBoomerang => !self.has_in_flight(Weapon::WorldBoomerang),
            Item::AlchemyCoin => !self.has_in_flight(Weapon::Coin),
            Item::Laser => !self.has_in_flight(Weapon::Laser),
            Item::Bait => !self.has_in_flight(Weapon::Bait),
            Item::Clock => !self.freeze.is_running(),
            Item::Star => !self.hero.star.is_running() || self.hero.is_star_fading(),
            _ => false,
        }
    }

    /// Says whether anything happened.
    pub(in crate::sim) fn use_selected_item(&mut self, rules: &Rules) -> bool {
        let Some(item) = self.hero.inventory.selected().filter(|&item| self.can_use(item, rules))
        else {
            return false;
        };
        let carried = &mut self.hero.inventory;
        let arrow =
            if carried.has(Item::SilverArrow) { Weapon::SilverArrow } else { Weapon::Arrow };
        match item {
            Item::Bow | Item::Firebow => _ = carried.rupees.spend(1),
            Item::Bombs | Item::BombLauncher => _ = carried.bombs.spend(1),
            _ => carried.use_up(item),
        }
        match item {
            Item::Bow => self.fire_ahead(rules, arrow),
            Item::Firebow => {
                self.fire_ahead(rules, arrow);
                self.fire_pair(rules, Weapon::Flame, FLAME_SPREAD);
            }
            Item::Bombs => self.lay(rules, Weapon::Bomb, self.a_tile_ahead()),
            Item::BombLauncher => self.fire_ahead(rules, Weapon::LaunchedBomb),
            Item::Boomerang => self.fire_ahead(rules, Weapon::Boomerang),
            Item::WorldBoomerang => self.fire_ahead(rules, Weapon::WorldBoomerang),
            Item::AlchemyCoin => self.fire_pair(rules, Weapon::Coin, COIN_SPREAD),
            Item::Laser => self.fire_ahead(rules, Weapon::Laser),
            Item::Bait => {
                let ahead = self.a_tile_ahead().spot();
                let on_floor = self.stage.admits(Mobility::Walk, ahead);
                self.lay(
                    rules,
                    Weapon::Bait,
                    if on_floor { ahead } else { self.hero_spot() }.centre(),
                );
            }
            Item::Clock => self.freeze = Timer::new(rules.tables.weapons.clock_ticks),
            Item::Star => self.hero.star = Timer::new(rules.tables.weapons.star_ticks),
            _ => {}
        }
        self.events.push(Event::Used(item));
        true
    }

    fn a_tile_ahead(&self) -> Point {
        self.hero.centre().moved(self.hero.facing, TILE)
    }

    fn lay(&mut self, rules: &Rules, weapon: Weapon, at: Point) {
        self.shots.push(Shot::new(rules, weapon, at, Point::ZERO));
    }

    pub(in crate::sim) fn fire_ahead(&mut self, rules: &Rules, weapon: Weapon) {
        self.fire(rules, weapon, 0);
    }

    fn fire_pair(&mut self, rules: &Rules, weapon: Weapon, spread: i32) {
        self.fire(rules, weapon, -spread);
        self.fire(rules, weapon, spread);
    }

    fn fire(&mut self, rules: &Rules, weapon: Weapon, veer: i32) {
        let aim = Point::along(self.hero.facing, TILE).veered(veer);
        self.shots.push(Shot::new(rules, weapon, self.hero.centre(), aim));
    }
}
