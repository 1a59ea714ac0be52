//! The statistics in `resources/data/`. Their types bound every number, so that no table, even one
//! inside an untrusted replay, can overflow the rules.

mod cheats;
mod enemies;
mod hero;
mod items;
mod modes;
mod weapons;

use std::collections::BTreeMap;

use crate::content::tables::read_table;
use crate::content::{Pack, Problems};
pub(crate) use cheats::{CheatCode, CheatTable, DebugGrant};
pub(crate) use enemies::{Behaviour, BoomerangEffect, EnemyKind, EnemyTable, KindId};
pub(crate) use hero::{Drops, HeroTable, SwordDamage};
pub(crate) use items::ItemTable;
pub(crate) use modes::{ModeTable, Scaling, SceneRules};
pub(crate) use weapons::{WeaponStats, WeaponTable};

#[derive(Debug)]
pub(crate) struct Tables {
    pub hero: HeroTable,
    pub weapons: WeaponTable,
    pub enemies: EnemyTable,
    pub items: ItemTable,
    pub modes: ModeTable,
    pub cheats: CheatTable,
    /// Each file by its path, without comments and with its keys sorted.
    pub canonical: BTreeMap<String, String>,
}

impl Tables {
    #[cfg(native)]
    pub const ENEMIES: &str = "resources/data/enemies.toml";

    /// Loads the tables, and discards any warnings.
    pub fn of(pack: &Pack) -> Result<Self, Problems> {
        Problems::collect_from(|problems| Self::load(pack, problems)).map(|(tables, _)| tables)
    }

    pub fn load(pack: &Pack, problems: &mut Problems) -> Option<Self> {
        let mut canonical = BTreeMap::new();
        let hero = read_table(pack, "hero", &mut canonical, problems);
        let weapons = read_table(pack, "weapons", &mut canonical, problems);
        let enemies = read_table(pack, "enemies", &mut canonical, problems);
        let items = read_table(pack, "items", &mut canonical, problems);
        let modes = read_table(pack, "modes", &mut canonical, problems);
        let cheats = read_table(pack, "cheats", &mut canonical, problems);
        Some(Self {
            hero: hero?,
            weapons: weapons?,
            enemies: enemies?,
            items: items?,
            modes: modes?,
            cheats: cheats?,
            canonical,
        })
    }

    #[cfg(test)]
    pub fn built_in() -> &'static std::sync::Arc<Self> {
        static TABLES: std::sync::LazyLock<std::sync::Arc<Tables>> =
            std::sync::LazyLock::new(|| Tables::of(&Pack::built_in()).unwrap().into());
        &TABLES
    }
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
            ("enemies", "health = 2", "health = 0", "nonzero"),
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
