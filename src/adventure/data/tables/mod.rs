//! The statistics in `resources/data/`. Their types bound every number, so that no table, even one
//! inside an untrusted replay, can overflow the rules.

mod attacks;
mod cheats;
mod depths;
mod enemies;
mod hero;
mod items;
mod modes;
mod relics;
mod survival;
mod weapons;

use std::collections::BTreeMap;

use super::QuestFile;
use crate::content::tables::{read_optional_table, read_table, table_path};
use crate::content::{Pack, Problems};
pub(crate) use attacks::{Attack, AttackAction, AttackMove, Minions};
pub(crate) use cheats::{CheatCode, CheatTable, DebugGrant};
pub(crate) use depths::{DepthsTable, FLOORS, Floor};
pub(crate) use enemies::{AttackId, Behaviour, BoomerangEffect, EnemyKind, EnemyTable, KindId};
pub(crate) use hero::{Drops, HeroTable, SwordDamage};
pub(crate) use items::ItemTable;
pub(crate) use modes::{ModeTable, Scaling, SceneRules};
pub(crate) use relics::{
    Aim, DamageSource, Effect, Kit, Rarity, Relic, RelicId, RelicShot, RelicTable, Stat,
    TargetCondition, TriggerKind,
};
pub(crate) use survival::{Elites, Moves, Points, RelicRun, SurvivalTable};
pub(crate) use weapons::{WeaponStats, WeaponTable};

#[derive(Debug)]
pub(crate) struct Tables {
    pub hero: HeroTable,
    pub weapons: WeaponTable,
    pub enemies: EnemyTable,
    pub items: ItemTable,
    pub modes: ModeTable,
    pub cheats: CheatTable,
    /// Only survival and the Depths load these two, and content from release 0.1.0 has neither.
    pub survival: Option<SurvivalTable>,
    pub relics: RelicTable,
    /// Only the Depths, and a quest with its rules, load this.
    pub depths: Option<DepthsTable>,
    /// Each file by its path, without comments and with its keys sorted.
    pub canonical: BTreeMap<String, String>,
}

impl Tables {
    #[cfg(native)]
    pub const ENEMIES: &str = "resources/data/enemies.toml";

    pub const EXTRA_ENEMY_TABLES: [&str; 2] = ["survival_enemies", "bosses"];

    /// Loads the tables, and discards any warnings.
    #[cfg(native)]
    pub fn of(pack: &Pack) -> Result<Self, Problems> {
        Problems::collect_from(|problems| Self::load(pack, problems)).map(|(tables, _)| tables)
    }

    /// Like `of`, with the tables that only survival has.
    pub fn of_survival(pack: &Pack) -> Result<Self, Problems> {
        let loaded = Problems::collect_from(|problems| Self::load_with_survival(pack, problems));
        loaded.map(|(tables, _)| tables)
    }

    pub fn load(pack: &Pack, problems: &mut Problems) -> Option<Self> {
        let mut canonical = BTreeMap::new();
        let hero = read_table(pack, "hero", &mut canonical, problems);
        let weapons = read_table(pack, "weapons", &mut canonical, problems);
        let enemies = read_table(pack, "enemies", &mut canonical, problems);
        let items = read_table(pack, "items", &mut canonical, problems);
        let modes = read_table(pack, "modes", &mut canonical, problems);
        let cheats = read_table(pack, "cheats", &mut canonical, problems);
        let enemies: EnemyTable = enemies?;
        report(enemies.minion_error(0), "enemies", pack, problems)?;
        Some(Self {
            hero: hero?,
            weapons: weapons?,
            enemies,
            items: items?,
            modes: modes?,
            cheats: cheats?,
            survival: None,
            relics: RelicTable::default(),
            depths: None,
            canonical,
        })
    }

    /// Loads the tables of every mode, and those that only survival has.
    pub fn load_with_survival(pack: &Pack, problems: &mut Problems) -> Option<Self> {
        let tables = Self::load(pack, problems);
        // `like` in the tables below reads the merged enemies.toml from here.
        let mut canonical = tables.as_ref().map(|it| it.canonical.clone()).unwrap_or_default();
        let survival = read_optional_table(pack, "survival", &mut canonical, problems);
        let relics = read_optional_table(pack, "relics", &mut canonical, problems);
        let extras = Self::EXTRA_ENEMY_TABLES
            .map(|name| (name, read_optional_table(pack, name, &mut canonical, problems)));

        let mut tables = tables?;
        tables.canonical = canonical;
        tables.survival = survival?;
        tables.relics = relics?.unwrap_or_default();
        report(tables.relics.kit_error(), "relics", pack, problems)?;
        for (name, extra) in extras {
            if let Some(extra) = extra? {
                let first = tables.enemies.iter().count();
                tables.enemies.append(extra);
                report(tables.enemies.minion_error(first), name, pack, problems)?;
            }
        }
        Some(tables)
    }

    pub fn load_with_depths(pack: &Pack, problems: &mut Problems) -> Option<Self> {
        let tables = Self::load_with_survival(pack, problems);
        let mut canonical = BTreeMap::new();
        let depths = read_table(pack, "depths", &mut canonical, problems);
        let mut tables = tables?;
        tables.canonical.extend(canonical);
        tables.depths = Some(depths?);
        Some(tables)
    }

    pub fn load_for_quest(
        pack: &Pack,
        file: Option<&QuestFile>,
        problems: &mut Problems,
    ) -> Option<Self> {
        if file.is_some_and(|file| file.depths_rules) {
            Self::load_with_depths(pack, problems)
        } else {
            Self::load(pack, problems)
        }
    }

    #[cfg(test)]
    pub fn built_in() -> &'static std::sync::Arc<Self> {
        static TABLES: std::sync::LazyLock<std::sync::Arc<Tables>> =
            std::sync::LazyLock::new(|| Tables::of(&Pack::built_in()).unwrap().into());
        &TABLES
    }
}

/// Reports an error about a whole table, and returns `None` if there is one.
/// An error that is found only when a row is compared with the other rows.
struct RowError {
    /// The dotted key in its table.
    key: String,
    message: String,
}

fn report(
    error: Option<RowError>,
    table: &str,
    pack: &Pack,
    problems: &mut Problems,
) -> Option<()> {
    let Some(RowError { key, message }) = error else { return Some(()) };
    let source = problems.ok_or_report(pack.text(&table_path(table)))?;
    problems.push(source.problem(source.toml_span(&key), format!("{key}: {message}")));
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Problem;

    /// The problems of an edited table, and the line of text that each one points at.
    fn problems_after(path: &str, edits: &[(&str, &str)]) -> (Problems, Vec<String>) {
        let pack = Pack::edited(path, edits);
        let text = pack.text(path).unwrap().text().to_owned();
        let problems = Tables::of(&pack).unwrap_err();
        let line = |problem: &Problem| text.lines().nth(problem.line.unwrap() - 1).unwrap().into();
        let lines = problems.listed().iter().map(line).collect();
        (problems, lines)
    }

    #[test]
    fn an_unknown_minion_or_kit_relic_is_reported_at_its_line() {
        let blob = "[kinds.blob]\nlike = \"gel\"\nsplits = { enemy = \"gell\", count = 2 }";
        let kit = "[kits.knight]\nrelics = [\"no_such_relic\"]";
        for (table, text, line, cause) in
            [("enemies", blob, 2, "did you mean gel"), ("relics", kit, 3, "no_such_relic")]
        {
            let pack = Pack::built_in().with_file(&table_path(table), &format!("# mine\n{text}"));
            let problems = Tables::of_survival(&pack).unwrap_err();
            let error = problems.first_error().unwrap();
            assert!(error.message.contains(cause), "{}", error.message);
            assert_eq!(error.line, Some(line));
        }
    }

    #[test]
    fn every_bad_value_of_a_table_is_reported_at_once() {
        let edits =
            [("speed = 1.5", "speed = 90"), ("[3, 12]", "[3, -1]"), ("sword = 1", "sword = true")];
        let (problems, lines) = problems_after("resources/data/hero.toml", &edits);
        let keys: Vec<_> = lines.iter().filter_map(|line| line.split(' ').next()).collect();
        assert_eq!(keys, ["speed", "sharp", "damage"], "{problems}");
    }

    #[test]
    fn a_bad_value_is_reported_with_its_line_and_a_fix() {
        for (file, from, to, fix) in [
            ("hero", "speed = 1.5", "speed = 900", "from 0 to 8"),
            ("hero", "speed = 1.5", "speed = nan", "from 0 to 8"),
            ("hero", "nudge", "nodge", "nudge"),
            ("enemies", "\"walker\"", "\"waker\"", "walker"),
            ("enemies", "health = 2", "health = 0", "from 1 to 65535"),
            ("items", "price = 100", "price = 1.000", "write 1000"),
            ("items", "price = 100", "price = 1,000", "write 1000"),
            ("modes", "version = 1", "version = 2", "newer Eaglekeep"),
        ] {
            let path = format!("resources/data/{file}.toml");
            let (problems, lines) = problems_after(&path, &[(from, to)]);
            let problem = problems.first_error().unwrap();
            assert!(problem.file == path && lines[0].contains(to), "{problem}");
            assert!(problem.message.contains(fix), "{problem}");
        }
    }
}
