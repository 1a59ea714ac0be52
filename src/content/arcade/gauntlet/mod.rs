//! Gauntlet's content. Its levels are generated, so all it has is a table.

mod table;

use std::collections::BTreeMap;

pub(crate) use table::{BossPhase, GauntletScaling, GauntletTable, LevelPlan, Minion};

use crate::content::{Choice, Pack, Problems, tables};

#[derive(Debug)]
pub(crate) struct GauntletData {
    pub table: GauntletTable,
    canonical: BTreeMap<String, String>,
}

impl GauntletData {
    pub fn load(pack: &Pack, _: &Choice, problems: &mut Problems) -> Option<Self> {
        let mut canonical = BTreeMap::new();
        let table = tables::read(pack, "gauntlet", &mut canonical, problems)?;
        Some(Self { table, canonical })
    }

    pub fn canonical(&self) -> BTreeMap<String, String> {
        self.canonical.clone()
    }

    /// The built-in table, with each of `edits` made where its text first appears.
    #[cfg(test)]
    pub fn edited(edits: &[(&str, &str)]) -> Result<Self, Problems> {
        let path = "resources/data/gauntlet.toml";
        let mut text = Pack::built_in().text(path).unwrap().text().to_owned();
        for (from, to) in edits {
            assert!(text.contains(from), "the table has no {from}");
            text = text.replacen(from, to, 1);
        }
        let pack = Pack::built_in().with_file(path, &text);
        Ok(Problems::gather(|problems| Self::load(&pack, &Choice::default(), problems))?.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_value_is_named_with_its_line_and_what_would_do() {
        for (from, to, cure) in [
            ("speed = 20", "speed = 61", "from 1 to 60"),
            ("health = 3", "health = 0", "from 1 to 99"),
            ("fires = 8", "fires = -1", "from 0 to 60"),
            ("enemies = [5, 7]", "enemies = [5, 700]", "from 1 to 30"),
            ("steps = [3, 9]", "steps = [9, 3]", "the smaller number first"),
            ("kinds = [\"walker\"]", "kinds = []", "1 to 16 kinds"),
            ("kinds = [\"walker\"]", "kinds = [\"boss\"]", "`stalker`"),
            ("litter = 1", "liter = 1", "litter"),
        ] {
            let problems = GauntletData::edited(&[(from, to)]).unwrap_err();
            let said = problems.first_error().unwrap().to_string();
            assert!(said.contains("gauntlet.toml:") && said.contains(to), "{said}");
            assert!(said.contains(cure), "{said}");
        }
    }
}
