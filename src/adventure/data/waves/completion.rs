//! The words that an editor can offer at a place in a wave file.

use serde::Serialize;
use strum::{IntoEnumIterator, VariantNames};

use super::scan::{CLAUSE_KEYS, Mask};
use super::settings::{self, SettingsReader};
use super::text::SEPARATORS;
use super::{Entrance, WaveKind, WaveNames, gifts, variants};
use crate::adventure::data::{EnemyKind, EnemyTable, Tables};
use crate::base::Difficulty;
use crate::content::art::Ramp;
use crate::content::{Problems, Source};

const WAVE_TYPES: [(WaveKind, &str); 4] = [
    (WaveKind::Fight, "a fight"),
    (WaveKind::Shop, "a shop"),
    (WaveKind::Party, "a party"),
    (WaveKind::Boss, "a boss, who is the first enemy"),
];

#[derive(Debug, Serialize)]
pub(crate) struct Completion {
    /// It replaces the word that is being typed.
    pub label: String,
    pub detail: String,
}

#[derive(Default)]
struct Completions(Vec<Completion>);

/// `before` is the cursor's line, up to the start of the word that is being typed. The file may
/// have errors.
pub(crate) fn complete(
    source: &Source,
    before: &str,
    names: &WaveNames<'_>,
    tables: &Tables,
) -> Vec<Completion> {
    let mut mask = Mask(source.text().into());
    let enemies = SettingsReader::read(source, names, &mut mask, &mut Problems::default()).enemies;
    let before = before.trim_start().to_ascii_lowercase();
    let first_word = before.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let mut all = Completions::default();
    let is_in_comment_or_quotes = before.contains('#') || before.matches('"').count() % 2 == 1;
    if is_in_comment_or_quotes {
        return all.0;
    }
    match first_word {
        _ if before.is_empty() => all.add_line_starts(),
        "enemy" => all.add_variant_part(&before, &enemies),
        "ending" => all.add(["win", "endless"], "", ""),
        "relics" => all.add(["on", "off"], "", ""),
        "difficulty" => all.add(Difficulty::VARIANTS, "", ""),
        "start" if !before.ends_with(':') => {
            all.add(gifts::COUNTERS, ":", "a number to start with");
            all.add_gifts(tables);
        }
        _ if settings::KEYS.contains(&first_word) => {}
        _ => all.add_wave_part(&before, &WaveNames { enemies: &enemies, ..names.clone() }, tables),
    }
    all.0
}

impl Completions {
    fn add(&mut self, words: impl IntoIterator<Item = impl ToString>, sign: &str, detail: &str) {
        for word in words {
            self.0.push(Completion { label: word.to_string() + sign, detail: detail.into() });
        }
    }

    fn add_line_starts(&mut self) {
        for (kind, detail) in WAVE_TYPES {
            self.add([kind.letter()], ",", detail);
        }
        self.add(settings::KEYS, "=", "a setting");
        self.add(["enemy"], " ", "a variant: enemy king=stalfos health:20");
    }

    fn add_variant_part(&mut self, before: &str, enemies: &EnemyTable) {
        match before.split_once('=').map(|(_, rest)| rest.trim()) {
            Some("") => self.add_enemies(enemies, "", |_| true),
            Some(rest) if rest.ends_with("colours:") => {
                self.add(Ramp::iter().filter(|&it| it != Ramp::Solid).map(<&str>::from), "", "");
            }
            Some(rest) if rest.ends_with("heavy:") => self.add(["yes", "no"], "", ""),
            Some(rest) if !rest.ends_with(':') => self.add(variants::FIELDS, ":", "a field"),
            _ => {}
        }
    }

    fn add_wave_part(&mut self, before: &str, names: &WaveNames<'_>, tables: &Tables) {
        let Some((earlier, cell)) = before.rsplit_once(SEPARATORS) else { return };
        let kind = earlier.split(SEPARATORS).find_map(|word| WaveKind::named(word.trim()));
        match cell.trim() {
            "wait=" => self.add(["clear"], "", "until the field is empty"),
            "reward=" => {
                self.add(["rupees"], ":", "a number of rupees");
                self.add_gifts(tables);
            }
            "" if kind == Some(WaveKind::Shop) => {
                self.add_items(tables, ":");
                self.add(["name", "say"], "=", "a clause");
            }
            "" => {
                self.add_enemies(names.enemies, ":", |_| true);
                self.add(CLAUSE_KEYS, "=", "a clause");
                self.add(["dark"], "", "fought by lantern");
                self.add(["elite"], " ", "makes the next group elite");
            }
            "elite" => self.add_enemies(names.enemies, ":", |kind| !kind.is_boss()),
            group if group.ends_with('@') && !group.contains('=') => {
                let named = names.spawns.iter().map(|&name| Entrance::Named(name));
                self.add(Entrance::built_in().chain(named), "", "an entrance");
            }
            _ => {}
        }
    }

    fn add_enemies(&mut self, enemies: &EnemyTable, sign: &str, fits: fn(&EnemyKind) -> bool) {
        for (_, name, kind) in enemies.iter().filter(|it| it.2.survival.is_some() && fits(it.2)) {
            let role = if kind.is_boss() { "boss" } else { "enemy" };
            let health = kind.health.map(|health| format!(", health {health}"));
            self.add([name], sign, &format!("{role}{}", health.unwrap_or_default()));
        }
    }

    fn add_items(&mut self, tables: &Tables, sign: &str) {
        for item in gifts::items() {
            self.add([item], sign, tables.items.effect(item));
        }
    }

    fn add_gifts(&mut self, tables: &Tables) {
        self.add_items(tables, "");
        for (_, name, relic) in tables.relics.offerable() {
            self.add([name], "", &relic.text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adventure::data::{SurvivalMaps, Waves};
    use crate::content::Pack;

    const VARIANT: &str = "enemy king=stalfos health:20\n";

    fn labels(maps: &SurvivalMaps, before: &str) -> Vec<String> {
        let source = Source::new("draft", &format!("{VARIANT}D,no such enemy\n{before}"));
        let all = complete(&source, before, &maps.names(), &maps.tables);
        all.into_iter().map(|completion| completion.label).collect()
    }

    #[test]
    fn each_place_offers_its_own_words() {
        let maps = SurvivalMaps::of(&Pack::built_in()).unwrap();
        for (before, offered, not_offered) in [
            ("", "B,", "gel:"),
            ("", "title=", "wait="),
            ("D,gel:3, ", "king:", "bombs:"),
            ("2;party;", "reward=", "title="),
            ("D,elite ", "gel:", "dark"),
            ("S,", "fairy:", "gel:"),
            ("D,gel:3@", "north", "gel:"),
            ("D,gel:3,reward=", "split_arrow", "triforce"),
            ("start=bow ", "hearts:", "gel:"),
            ("enemy boss=", "king", "health:"),
            ("enemy boss=king ", "health:", "king"),
            ("enemy boss=king colours:", "red", "health:"),
        ] {
            let all = labels(&maps, before);
            let has = |word: &str| all.iter().any(|label| label == word);
            assert!(has(offered) && !has(not_offered), "{before}: {all:?}");
        }
        for before in ["# D,", "title=", "D,name=The ", "D,say=\"Run, ", "D,gel:", "enemy "] {
            assert_eq!(labels(&maps, before), [""; 0], "{before}");
        }
    }

    #[test]
    fn the_parser_accepts_every_name_that_is_offered() {
        let maps = SurvivalMaps::of(&Pack::built_in()).unwrap();
        for before in [
            "D,gel:1,elite ",
            "D,gel:1@",
            "D,gel:1,reward=",
            "D,gel:1,wait=",
            "start=",
            "ending=",
            "difficulty=",
            "enemy boss=",
            "enemy boss=gel colours:",
        ] {
            for label in labels(&maps, before) {
                let number = if label.ends_with(':') { "2" } else { "" };
                let more = if before.starts_with('D') { ",gel:1" } else { "\nD,gel:1" };
                let text = format!("{VARIANT}{before}{label}{number}{more}\n");
                let mut problems = Problems::default();
                let waves = Waves::read(&Source::new("draft", &text), &maps.names(), &mut problems);
                assert!(waves.is_some(), "{problems}");
            }
        }
    }
}
