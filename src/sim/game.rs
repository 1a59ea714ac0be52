//! A whole run's state: the scene, whoever directs it, and whether the run still counts.

use serde::{Deserialize, Serialize};

use super::{Crawl, Event, Hero, Rules, Scene, Siege};
use crate::base::{Input, Item, Mode, Order, Setup, TICKS_PER_SECOND, Ticks};
use crate::content::{Content, Maps};

pub(crate) const LONGEST_RUN: Ticks = 6 * 60 * 60 * TICKS_PER_SECOND;

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    /// It takes more input.
    Running,
    /// The hero holds the triforce.
    Won,
    /// The hero fell, or the run was ended.
    Lost,
}

/// The first thing that took a run off the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Unranked {
    #[strum(to_string = "the bot played")]
    Bot,
    #[strum(to_string = "an assist was on")]
    Assist,
    #[strum(to_string = "it had a custom start")]
    CustomStart,
    #[strum(to_string = "a cheat was used")]
    Cheat,
    #[strum(to_string = "a debug key was used")]
    DebugKey,
    #[strum(to_string = "the jump map was used")]
    Jump,
}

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
    pub unranked: Option<Unranked>,
    given_up: bool,
}

impl Game {
    pub fn new(content: &Content, setup: &Setup) -> Self {
        let rules = Rules::new(content.tables.clone(), content.mode, setup);
        let hero = Hero::new(&rules, setup);
        let (director, scene) = match &content.maps {
            Maps::Dungeon(map) => {
                let (crawl, scene) = Crawl::begin(map.clone(), &rules, setup, hero);
                (Director::Dungeon(crawl), scene)
            }
            Maps::Survival(arena) => {
                let (siege, scene) = Siege::begin(arena.clone(), &rules, setup, hero);
                (Director::Survival(siege), scene)
            }
        };
        let unranked = if setup.bot {
            Some(Unranked::Bot)
        } else if setup.invincible || setup.hearts.is_some_and(|own| own != rules.scene().hearts) {
            Some(Unranked::Assist)
        } else {
            let custom = setup.room.is_some() || setup.wave.is_some() || !setup.give.is_empty();
            (custom || setup.progress.is_some()).then_some(Unranked::CustomStart)
        };
        Self { rules, scene, director, ticks: 0, unranked, given_up: false }
    }

    pub fn outcome(&self) -> Outcome {
        let hero = &self.scene.hero;
        if hero.inventory.has(Item::Triforce) && !self.rules.is_survival() {
            Outcome::Won
        } else if hero.health == 0 || self.given_up || self.ticks >= LONGEST_RUN {
            Outcome::Lost
        } else {
            Outcome::Running
        }
    }

    pub fn can_revive(&self) -> bool {
        let fell = self.outcome() == Outcome::Lost && !self.given_up && self.ticks < LONGEST_RUN;
        fell && !self.rules.is_survival()
    }

    /// Plays one tick, and says whether it did: a run that is over takes only the order to revive.
    pub fn step(&mut self, mut input: Input) -> bool {
        self.scene.events.clear();
        let revives = input.order == Some(Order::Revive) && self.can_revive();
        if self.outcome() != Outcome::Running && !revives {
            return false;
        }
        if let Some(order) = input.order {
            self.obey(order, &mut input);
        }
        match &mut self.director {
            Director::Dungeon(crawl) => crawl.step(&mut self.scene, &self.rules, input),
            Director::Survival(siege) => siege.step(&mut self.scene, &self.rules, input),
        }
        self.ticks += 1;
        true
    }

    fn obey(&mut self, order: Order, input: &mut Input) {
        let (can_revive, scene, rules) = (self.can_revive(), &mut self.scene, &self.rules);
        let mut taint = None;
        match (order, &mut self.director) {
            (Order::Select(item), _) => scene.hero.inventory.select(item),
            (Order::EndRun, _) => self.given_up = true,
            (Order::Revive, Director::Dungeon(crawl)) if can_revive => crawl.revive(scene, rules),
            (Order::Jump(room), Director::Dungeon(crawl))
                if crawl.map.rooms.contains_key(&room) =>
            {
                crawl.jump(scene, rules, room);
                taint = Some(Unranked::Jump);
            }
            (Order::Cheat(cheat), Director::Dungeon(_)) => {
                scene.hero.cheat(cheat, rules);
                scene.events.push(Event::Cheated);
                taint = Some(Unranked::Cheat);
            }
            (Order::Debug(key), _) if scene.press_debug_key(key, rules, input) => {
                taint = Some(Unranked::DebugKey);
            }
            (Order::Peek, _) if rules.mode == Mode::Dark => taint = Some(Unranked::DebugKey),
            _ => {}
        }
        self.unranked = self.unranked.or(taint);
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

    /// Fights cleared in survival, and kills in the dungeon.
    pub fn score(&self) -> u32 {
        self.siege().map_or(self.scene.kills, |siege| siege.fights_cleared)
    }

    pub fn is_party(&self) -> bool {
        self.scene.hero.revelling || self.siege().is_some_and(Siege::is_party)
    }
}
