//! Gauntlet's data. The levels are generated, so the only file is a table.

mod table;

use crate::content::tables::{Table, TableData};
pub(crate) use table::{BossPhase, GauntletScaling, GauntletTable, LevelConfig, Minion};

pub(crate) type GauntletData = TableData<GauntletTable>;

impl Table for GauntletTable {
    const NAME: &str = "gauntlet";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_names_the_bad_value_its_line_and_the_fix() {
        for (from, to, fix) in [
            ("speed = 20", "speed = 61", "from 1 to 60"),
            ("health = 3", "health = 0", "from 1 to 99"),
            ("fires = 8", "fires = -1", "from 0 to 60"),
            ("enemies = [5, 7]", "enemies = [5, 700]", "from 1 to 30"),
            ("steps = [3, 9]", "steps = [9, 3]", "the smaller number first"),
            ("kinds = [\"walker\"]", "kinds = []", "1 to 16 kinds"),
            ("kinds = [\"walker\"]", "kinds = [\"boss\"]", "use one of walker, stalker"),
            ("litter = 1", "liter = 1", "litter"),
        ] {
            let problems = GauntletData::edited(&[(from, to)]).unwrap_err();
            let message = problems.first_error().unwrap().to_string();
            assert!(message.contains("gauntlet.toml:") && message.contains(to), "{message}");
            assert!(message.contains(fix), "{message}");
        }
    }
}
