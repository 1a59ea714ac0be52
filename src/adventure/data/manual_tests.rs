//! The reference tables of the manual's survival page must match the data.

use super::Tables;
use crate::content::Pack;

const MANUAL: &str = include_str!("../../../docs/survival.md");

/// Checks that the table with this header has exactly these rows, in any order.
#[track_caller]
fn assert_table(header: &str, mut expected: Vec<String>) {
    let lines = MANUAL.lines().skip_while(|line| *line != header).skip(2);
    let mut rows: Vec<_> = lines.take_while(|line| line.starts_with('|')).collect();
    rows.sort_unstable();
    expected.sort_unstable();
    assert!(rows == expected, "the rows under {header} should be:\n{}", expected.join("\n"));
}

#[test]
fn the_manual_lists_every_relic_bonus_and_kit() {
    let table = Tables::of_survival(&Pack::built_in()).unwrap().relics;
    let (mut relics, mut bonuses) = (Vec::new(), Vec::new());
    for (_, name, relic) in table.iter() {
        let (family, title, text) = (&relic.family, &relic.title, &relic.text);
        let cost = relic.cost.as_ref().map_or(String::new(), |cost| format!(". **{cost}**"));
        match relic.needs {
            Some(needs) => {
                bonuses.push(format!("| {family} | {} | {title} | {text} |", needs.get()))
            }
            None => {
                relics.push(format!("| {family} | `{name}` | {} | {text}{cost} |", relic.rarity))
            }
        }
    }
    assert_table("| Family | Relic | Rarity | Does |", relics);
    assert_table("| Family | Relics | Bonus | Does |", bonuses);
    let kits = table.kits.iter().map(|(name, kit)| format!("| `{name}` | {} |", kit.text));
    assert_table("| Kit | Starts with |", kits.collect());
}

#[test]
fn the_manual_lists_every_enemy_and_boss_of_survival() {
    let table = Tables::of_survival(&Pack::built_in()).unwrap().enemies;
    let (mut enemies, mut bosses) = (Vec::new(), Vec::new());
    for (_, name, kind) in table.iter() {
        let (Some(text), Some(health)) = (&kind.text, kind.health) else { continue };
        if kind.is_boss() {
            let attacks: Vec<_> = kind.attacks.iter().map(|(name, _)| &**name).collect();
            let (phases, attacks) = (kind.phases.len(), attacks.join(", "));
            bosses.push(format!("| `{name}` | {health} | {phases} | {attacks} | {text} |"));
        } else {
            enemies.push(format!("| `{name}` | {health} | {text} |"));
        }
    }
    assert_table("| Enemy | Health | Does |", enemies);
    assert_table("| Boss | Health | Phases | Attacks | Hint |", bosses);
}
