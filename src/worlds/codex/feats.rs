//! The feats, and the kits that they unlock.

use crate::adventure::data::DamageSource;
use crate::adventure::rules::{Adventure, SurvivalState, Tally};
use crate::base::{Difficulty, Setup};
use crate::profile::Codex;

/// What a feat's condition may read.
pub(super) struct RunFacts<'a> {
    pub game: &'a Adventure,
    pub survival: &'a SurvivalState,
    pub tally: &'a Tally,
    pub setup: &'a Setup,
    pub codex: &'a Codex,
}

type Condition = fn(&RunFacts<'_>) -> bool;

pub(in crate::worlds) struct Feat {
    /// What the codex's file calls it.
    pub name: &'static str,
    pub title: &'static str,
    pub text: &'static str,
    /// The kit that it unlocks.
    pub kit: Option<&'static str>,
    pub(super) is_done: Condition,
}

const fn feat(
    name: &'static str,
    title: &'static str,
    text: &'static str,
    is_done: Condition,
) -> Feat {
    Feat { name, title, text, kit: None, is_done }
}

pub(super) static FEATS: [Feat; 20] = [
    feat("first_fight", "First Fight", "Clear a fight", |run| run.survival.fights_cleared >= 1),
    feat("boss_slayer", "Boss Slayer", "Beat a boss", |run| run.tally.bosses_killed >= 1)
        .unlocking("archer"),
    feat("demolition", "Demolition", "Deal 100 blast damage in a run", |run| {
        run.tally.damage_by(DamageSource::Blast) >= 100
    })
    .unlocking("sapper"),
    feat("high_roller", "High Roller", "Reroll 3 times in a run", |run| run.survival.rerolls >= 3)
        .unlocking("gambler"),
    feat("untouched", "Untouched", "Clear the first 3 fights unhurt", |run| {
        run.survival.fights_cleared >= 3 && run.tally.hits_taken == 0
    }),
    feat("veteran", "Veteran", "Clear 10 fights in a run", |run| run.survival.fights_cleared >= 10),
    feat("on_a_roll", "On a Roll", "Kill 50 enemies without being hurt", |run| {
        run.tally.best_combo >= 50
    }),
    feat("unstoppable", "Unstoppable", "Kill 200 enemies without being hurt", |run| {
        run.tally.best_combo >= 200
    }),
    feat("elite_hunter", "Elite Hunter", "Kill 10 elites in a run", |run| {
        run.tally.elites_killed >= 10
    }),
    feat("high_scorer", "High Scorer", "Earn 50000 points in a run", |run| {
        run.tally.points >= 50_000
    }),
    feat("matched_set", "Matched Set", "Hold 3 relics of one family", |run| {
        largest_family(run.game) >= 3
    }),
    feat("specialist", "Specialist", "Hold 6 relics of one family", |run| {
        largest_family(run.game) >= 6
    }),
    feat("all_rounder", "All-Rounder", "Hold relics of 6 families", |run| {
        families_held(run.game) >= 6
    }),
    feat("fire_starter", "Fire Starter", "Deal 500 fire damage in a run", |run| {
        run.tally.damage_by(DamageSource::Fire) >= 500
    }),
    feat("cold_snap", "Cold Snap", "Deal 500 frost damage in a run", |run| {
        run.tally.damage_by(DamageSource::Frost) >= 500
    }),
    feat("collector", "Collector", "Meet 40 relics, over any number of runs", |run| {
        run.codex.relics.len() >= 40
    }),
    feat("champion", "Champion", "Beat the last boss", |run| run.survival.has_won),
    feat(
        "another_way",
        "Another Way",
        "Beat the last boss with a kit other than the knight's",
        |run| run.survival.has_won && run.setup.kit.is_some(),
    ),
    feat("legend", "Legend", "Beat the last boss on hard", |run| {
        run.survival.has_won && run.setup.difficulty == Difficulty::Hard
    }),
    feat("second_lap", "Second Lap", "Clear 25 fights in a run", |run| {
        run.survival.fights_cleared >= 25
    }),
];

impl Feat {
    const fn unlocking(self, kit: &'static str) -> Self {
        Self { kit: Some(kit), ..self }
    }

    /// The feat that the player still needs for a kit. A kit that no feat names is always open.
    pub fn needed_for(kit: &str, codex: &Codex) -> Option<&'static Self> {
        FEATS.iter().find(|feat| feat.kit == Some(kit) && !codex.feats.contains(feat.name))
    }
}

fn largest_family(game: &Adventure) -> usize {
    let (build, table) = (&game.scene.hero.build, &game.rules.tables.relics);
    let counts = build.relics().iter().map(|&id| build.family_count(&table[id].family, table));
    counts.max().unwrap_or(0)
}

fn families_held(game: &Adventure) -> usize {
    let (relics, table) = (game.scene.hero.build.relics(), &game.rules.tables.relics);
    let mut count = 0;
    for (index, &id) in relics.iter().enumerate() {
        if relics[..index].iter().all(|&earlier| table[earlier].family != table[id].family) {
            count += 1;
        }
    }
    count
}
