//! Gauntlet's content. Its levels are generated, so all it has is a table.

mod table;

pub(crate) use table::{BossPhase, GauntletScaling, GauntletTable, LevelPlan, Minion};

use super::table_data::{Table, TableData};

pub(crate) type GauntletData = TableData<GauntletTable>;

impl Table for GauntletTable {
    const NAME: &str = "gauntlet";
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
