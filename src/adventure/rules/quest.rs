//! Going from one dungeon of a quest to the next, and what the rules of the Depths add to a room.

use super::enemies::Strength;
use super::relics::Trigger;
use super::{DungeonState, Event, Hero, RelicOffer, RoomTransition, Rules, Scene, survival};
use crate::adventure::data::{Quest, TOOLS, TriggerKind};
use crate::base::{Direction, Item, Rng, Timer};

/// These belong to one dungeon, as its keys do.
const LEFT_BEHIND: [Item; 4] = [Item::Triforce, Item::Map, Item::Compass, Item::BossKey];

impl DungeonState {
    pub fn is_last_floor(&self) -> bool {
        self.floor + 1 == self.quest.dungeons.len()
    }

    /// How many of the quest's dungeons the hero has finished in this run.
    pub fn floors_cleared(&self, hero: &Hero) -> u32 {
        (self.floor - self.first_floor) as u32 + u32::from(hero.inventory.has(Item::Triforce))
    }

    pub(super) fn enter_next_floor(&mut self, scene: &mut Scene, rules: &Rules) {
        let hero = &mut scene.hero;
        for item in LEFT_BEHIND {
            hero.inventory.unequip(item);
        }
        hero.inventory.keys.set(0);
        hero.health = hero.max_health;
        hero.facing = Direction::Up;
        self.begin_floor(self.floor + 1, scene, rules);
        scene.events.push(Event::NextFloor);
    }

    /// Offers a relic that was picked up, and ends a fight as survival does.
    pub(super) fn apply_depths_rules(&mut self, scene: &mut Scene, rules: &Rules) {
        let has = |is_it: fn(&Event) -> bool| scene.events.iter().any(is_it);
        let is_boss_dead = has(|event| matches!(event, Event::BossKilled(..)));
        let has_killed = has(|event| matches!(event, Event::Killed { .. }));
        let has_relic = has(|event| {
            matches!(event, Event::Collected(Item::Relic) | Event::Bought(Item::Relic))
        });
        if is_boss_dead || (has_killed && scene.enemies.all_defeated()) {
            survival::clear_arena(scene, rules);
            scene.triggers.push(Trigger::at(TriggerKind::FightEnd, scene.hero.centre()));
        }
        if has_relic {
            let rng = Rng::stream(self.seed, "offers", scene.hero.build.relics().len() as u32);
            if let Some(offer) = RelicOffer::new(&scene.hero.build, rules, rng) {
                scene.hero.place_at(scene.hero.position);
                scene.events.push(Event::RelicsOffered);
                self.transition = RoomTransition::Choosing(offer);
            }
        }
    }

    /// Makes the enemies as strong as this floor's, and protects the hero for a moment.
    pub(super) fn prepare_room(&self, scene: &mut Scene, rules: &Rules) {
        let Some(table) = &rules.tables.depths else { return };
        let floor = table.floor(self.floor);
        scene.enemies.strength = Strength {
            health_percent: floor.health_percent.get().into(),
            boss_health_percent: floor.boss_health_percent.get().into(),
            extra_damage: floor.extra_damage.into(),
        };
        scene.hero.dodge = Timer::new(table.safe_ticks);
    }
}

/// A run that starts on a later floor has the tools of those before it.
pub(super) fn give_skipped_tools(hero: &mut Hero, quest: &Quest, floor: usize, rules: &Rules) {
    for tool in TOOLS {
        if quest.dungeons[..floor].iter().any(|dungeon| dungeon.holds(tool)) {
            hero.receive(tool, rules);
        }
    }
}
