//! What a player could see of a run, as plain data.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::Run;
use crate::adventure::data::{Kit, RelicId};
use crate::adventure::rules::{Adventure, SurvivalState};
use crate::base::{EnemyReport, Item, Outcome, WorldId};
use crate::content::printable;

/// A run at one moment. It serializes to the JSON that `eaglekeep run --json` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The mode's name, or `title` if no run has begun.
    pub mode: String,
    /// The screen that is showing.
    pub world: String,
    /// Whether the run is still going, won or lost.
    pub outcome: Outcome,
    /// Ticks simulated, at 60 a second. Time in menus does not count.
    pub ticks: u32,
    /// A fingerprint of the state, equal for equal runs on any machine.
    pub hash: String,
    /// Whether the run could go on a leaderboard.
    pub ranked: bool,
    /// Fights cleared in survival, floors in the Depths, kills in the dungeon, and points in the arcade.
    pub score: u32,
    /// Enemies killed.
    pub kills: u32,
    /// `R-C`, `arena` or `shop`.
    pub room: Option<String>,
    /// The line of the wave file being played, counting on through every lap.
    pub wave: Option<u32>,
    /// The number of survival's present fight, from 1. Shops do not count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fight: Option<u32>,
    /// The floor of the Depths, or the dungeon of a quest, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<u32>,
    /// The points of survival or the Depths.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    /// In survival, the names of the relics on offer. It is empty unless the player is choosing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<Vec<String>>,
    /// The kit that survival began with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kit: Option<String>,
    /// Whether a party wave or the party cheat is on.
    pub party: bool,
    /// The hero of the dungeon, the dark or survival.
    pub hero: Option<HeroReport>,
    /// Every enemy in the room or arena, oldest first.
    pub enemies: Vec<EnemyReport>,
    #[serde(flatten)]
    pub(crate) figures: BTreeMap<String, i64>,
}

/// The hero's position, health and inventory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HeroReport {
    /// The left edge of the hero's sprite, in pixels within the map.
    pub x: i32,
    /// The top edge of the hero's sprite, in pixels within the map.
    pub y: i32,
    /// In half-hearts.
    pub health: u16,
    /// In half-hearts.
    pub max_health: u16,
    /// Rupees in hand.
    pub rupees: u16,
    /// Keys in hand.
    pub keys: u16,
    /// Bombs in hand.
    pub bombs: u16,
    /// The other items that the hero carries.
    pub items: Vec<Item>,
    /// What is on the item button.
    pub selected: Option<Item>,
    /// In survival, the names of the hero's relics in the order taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relics: Option<Vec<String>>,
}

fn has_build(game: &Adventure) -> bool {
    game.survival().is_some() || game.rules.has_relics
}

fn relic_names(relics: &[RelicId], game: &Adventure) -> Vec<String> {
    relics.iter().map(|&id| game.rules.tables.relics.name(id).into()).collect()
}

impl HeroReport {
    fn of(game: &Adventure) -> Self {
        let hero = &game.scene.hero;
        let (x, y) = hero.position.to_pixels();
        Self {
            x,
            y,
            health: hero.health,
            max_health: hero.max_health,
            rupees: hero.inventory.rupees.count(),
            keys: hero.inventory.keys.count(),
            bombs: hero.inventory.bombs.count(),
            items: hero.inventory.items().collect(),
            selected: hero.inventory.selected(),
            relics: has_build(game).then(|| relic_names(hero.build.relics(), game)),
        }
    }
}

impl Report {
    /// One of an arcade game's own fields, such as `level`, `lives` or `pellets`.
    pub fn figure(&self, name: &str) -> Option<i64> {
        self.figures.get(name).copied()
    }

    pub(super) fn of(run: &Run) -> Self {
        let rules = run.rules();
        let adventure = run.game.try_as_adventure_ref().map(Box::as_ref);
        let survival = adventure.filter(|game| has_build(game));
        let figures = rules.figures().into_iter().map(|(name, value)| (name.into(), value));
        let world = match run.outcome() {
            Outcome::Running => run.mode().info().world,
            outcome => WorldId::after_run(outcome == Outcome::Won),
        };
        Self {
            mode: run.mode().to_string(),
            world: world.to_string(),
            outcome: run.outcome(),
            ticks: run.ticks(),
            hash: run.fingerprint().to_string(),
            ranked: run.unranked().is_none(),
            score: rules.score(),
            kills: rules.kills(),
            room: adventure.map(|game| game.scene.stage.place.to_string()),
            wave: adventure.and_then(Adventure::survival).map(SurvivalState::number),
            fight: adventure.and_then(Adventure::survival).map(SurvivalState::fight),
            floor: adventure
                .and_then(Adventure::dungeon)
                .filter(|it| it.quest.dungeons.len() > 1)
                .map(|it| it.floor as u32 + 1),
            points: survival.map(Adventure::points),
            offer: survival
                .map(|game| relic_names(game.offer().map_or(&[], |it| &it.relics), game)),
            kit: survival.map(|_| run.setup.kit.as_deref().unwrap_or(Kit::DEFAULT).into()),
            party: adventure.is_some_and(Adventure::is_party),
            hero: adventure.map(HeroReport::of),
            enemies: rules.enemy_reports(),
            figures: figures.collect(),
        }
    }

    pub(crate) fn before_any_run() -> Self {
        Self {
            mode: "title".into(),
            world: WorldId::Menu.to_string(),
            outcome: Outcome::Running,
            ticks: 0,
            hash: "0".repeat(16),
            ranked: false,
            score: 0,
            kills: 0,
            room: None,
            wave: None,
            fight: None,
            floor: None,
            points: None,
            offer: None,
            kit: None,
            party: false,
            hero: None,
            enemies: Vec::new(),
            figures: BTreeMap::new(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { mode, world, outcome, ticks, hash, score, kills, .. } = self;
        if *mode == Self::before_any_run().mode {
            return writeln!(f, "No run began. The screen is {world}.");
        }
        let ranked = if self.ranked { "ranked" } else { "unranked" };
        let enemies = self.enemies.len();
        writeln!(f, "{mode}: {outcome} after {ticks} ticks, {ranked}")?;
        writeln!(f, "score    {score} ({kills} kills)")?;
        if let (Some(hero), Some(room)) = (&self.hero, &self.room) {
            let HeroReport { x, y, health, max_health, rupees, keys, bombs, .. } = hero;
            let wave = self.wave.map_or(String::new(), |wave| format!(", wave {wave}"));
            let items: Vec<_> = hero.items.iter().map(|item| item.name()).collect();
            writeln!(f, "place    {room}{wave}, at ({x}, {y}), with {enemies} enemies")?;
            write!(f, "hero     {health} of {max_health} half-hearts, ")?;
            writeln!(f, "{rupees} rupees, {keys} keys, {bombs} bombs")?;
            writeln!(f, "items    {}", items.join(" "))?;
            if let Some(floor) = self.floor {
                writeln!(f, "floor    {floor}")?;
            }
            if let (Some(points), Some(kit)) = (self.points, &self.kit) {
                match self.fight {
                    Some(fight) => writeln!(f, "fight    {fight}, with {points} points")?,
                    None => writeln!(f, "points   {points}")?,
                }
                writeln!(f, "kit      {}", printable(kit))?;
                writeln!(f, "relics   {}", hero.relics.as_deref().unwrap_or_default().join(" "))?;
            }
            if let Some(offer) = self.offer.as_ref().filter(|offer| !offer.is_empty()) {
                writeln!(f, "offer    {}", offer.join(" "))?;
            }
        } else {
            self.figures.iter().try_for_each(|(name, value)| writeln!(f, "{name:8} {value}"))?;
            writeln!(f, "enemies  {enemies}")?;
        }
        writeln!(f, "screen   {world}")?;
        writeln!(f, "hash     {hash}")
    }
}
