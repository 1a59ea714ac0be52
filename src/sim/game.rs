//! The whole state of the dungeon, the dark or survival: the scene and the mode's own state.

use super::{Crawl, EnemyReport, Event, Hero, Place, Rulebook, Rules, Scene, Siege};
use super::{cheats, state_checks};
use crate::base::{Fingerprint, Input, Item, Mode, Order, Outcome, Setup, Ticks, Unranked};
use crate::content::{Maps, Quest};

#[derive(Clone, Debug)]
pub(crate) enum Director {
    Dungeon(Crawl),
    Survival(Siege),
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub rules: Rules,
    pub scene: Scene,
    pub director: Director,
    pub ticks: Ticks,
    taint: Option<Unranked>,
}

impl Game {
    pub fn new(quest: &Quest, mode: Mode, setup: &Setup) -> Self {
        let rules = Rules::new(quest.tables.clone(), mode, setup);
        let hero = Hero::new(&rules, setup);
        let (director, scene) = match &quest.maps {
            Maps::Dungeon(map) => {
                let (crawl, scene) = Crawl::begin(map.clone(), &rules, setup, hero);
                (Director::Dungeon(crawl), scene)
            }
            Maps::Survival(arena) => {
                let (siege, scene) = Siege::begin(arena.clone(), &rules, setup, hero);
                (Director::Survival(siege), scene)
            }
        };
        Self { rules, scene, director, ticks: 0, taint: None }
    }

    fn apply_order(&mut self, order: Order, input: &mut Input) {
        let (can_revive, scene, rules) = (self.can_revive(), &mut self.scene, &self.rules);
        let mut taint = None;
        match (order, &mut self.director) {
            (Order::Select(item), _) => scene.hero.inventory.select(item),
            (Order::Revive, Director::Dungeon(crawl)) if can_revive => crawl.revive(scene, rules),
            (Order::Jump(room), Director::Dungeon(crawl))
                if crawl.map.rooms.contains_key(&room) =>
            {
                crawl.jump(scene, rules, room);
                taint = Some(Unranked::Jump);
            }
            (Order::Cheat(cheat), Director::Dungeon(_)) => {
                cheats::apply(cheat, &mut scene.hero, rules);
                scene.events.push(Event::Cheated);
                taint = Some(Unranked::Cheat);
            }
            (Order::Debug(key), _) if cheats::debug_key(key, scene, rules, input) => {
                taint = Some(Unranked::DebugKey);
            }
            (Order::Peek, _) if rules.is_dark() => taint = Some(Unranked::DebugKey),
            _ => {}
        }
        self.taint = self.taint.or(taint);
    }

    pub fn crawl(&self) -> Option<&Crawl> {
        match &self.director {
            Director::Dungeon(crawl) => Some(crawl),
            Director::Survival(_) => None,
        }
    }

    pub fn siege(&self) -> Option<&Siege> {
        match &self.director {
            Director::Survival(siege) => Some(siege),
            Director::Dungeon(_) => None,
        }
    }

    pub fn is_party(&self) -> bool {
        self.scene.hero.party_cheat || self.siege().is_some_and(Siege::is_party)
    }
}

impl Rulebook for Game {
    fn step(&mut self, mut input: Input) {
        self.scene.events.clear();
        if let Some(order) = input.order {
            self.apply_order(order, &mut input);
        }
        match &mut self.director {
            Director::Dungeon(crawl) => crawl.step(&mut self.scene, &self.rules, input),
            Director::Survival(siege) => siege.step(&mut self.scene, &self.rules, input),
        }
        self.ticks += 1;
    }

    fn outcome(&self) -> Outcome {
        let hero = &self.scene.hero;
        if hero.inventory.has(Item::Triforce) && !self.rules.is_arena() {
            Outcome::Won
        } else if hero.health == 0 {
            Outcome::Lost
        } else {
            Outcome::Running
        }
    }

    /// Fights cleared in survival, and kills in the dungeon.
    fn score(&self) -> u32 {
        self.siege().map_or(self.scene.kills, |siege| siege.fights_cleared)
    }

    fn kills(&self) -> u32 {
        self.scene.kills
    }

    fn chapter(&self) -> u32 {
        match self.scene.stage.place {
            Place::Room(id) => u32::from(id.row) << 16 | u32::from(id.column),
            _ => self.siege().map_or(0, Siege::number),
        }
    }

    fn usual_hearts(&self) -> u8 {
        self.rules.scene().hearts
    }

    fn set_invincible(&mut self, invincible: bool) {
        self.rules.invincible = invincible;
    }

    fn work(&self) -> u64 {
        (self.scene.enemies.len() + self.scene.shots.len() + self.scene.pickups.len()) as u64
    }

    fn fingerprint(&self, hash: &mut Fingerprint) {
        state_checks::fingerprint(self, hash);
    }

    fn sightings(&self) -> Vec<EnemyReport> {
        let bestiary = &self.rules.tables.enemies;
        let enemies = self.scene.enemies.iter().map(|enemy| {
            let (x, y) = enemy.corner(&bestiary[enemy.kind]).to_pixels();
            EnemyReport { kind: bestiary.name(enemy.kind).into(), x, y, health: enemy.health }
        });
        enemies.collect()
    }

    fn broken_invariant(&self) -> Option<&'static str> {
        state_checks::broken_invariant(self)
    }

    fn taint(&self) -> Option<Unranked> {
        self.taint
    }

    fn can_revive(&self) -> bool {
        self.outcome() == Outcome::Lost && !self.rules.is_arena()
    }
}
