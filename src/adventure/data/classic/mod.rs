//! The classic CSV format, converted to a pack. Whatever has to change on the way gets a warning.

mod chart;
mod dungeon;
mod folder;
mod legend;
mod plan;
mod room;
mod survival;

use std::path::Path;

use super::{AdventureData, EnemyTable, Scaffold, Tables, Waves};
use crate::content::{ContentPath, FileOverrides, Pack, Problem, Problems};
use folder::Folder;

/// The pack, and warnings about what was changed to make it.
pub(crate) fn import(classic: &Path) -> Result<(Scaffold, Problems), Problems> {
    let tables = Tables::of(&Pack::built_in())?;
    let folder = Folder::open(classic)?;
    let mut scaffold = Scaffold::new(&tables.enemies)?;
    let ((), warnings) = Problems::gather(|problems| {
        dungeon::convert(&folder, &tables.enemies, &mut scaffold, problems);
        survival::convert(&folder, &tables.enemies, &mut scaffold, problems);
        convert_waves(&folder, &tables.enemies, &mut scaffold, problems);
        Some(())
    })?;
    if scaffold.paths().next().is_none() {
        let message = "there is nothing to import here; name the folder that holds Rooms/, \
                       Shop/ or SurvivalWaves.csv";
        return Err(Problem::in_file(classic.display(), message).into());
    }
    let pack = scaffold.pack();
    let overrides = FileOverrides::default();
    Problems::gather(|problems| AdventureData::load_dungeon(&pack, &overrides, problems))
        .and_then(|_| {
            Problems::gather(|problems| AdventureData::load_survival(&pack, &overrides, problems))
        })
        .map_err(|problems| problems.within("the converted pack"))?;
    Ok((scaffold, warnings))
}

fn convert_waves(
    folder: &Folder,
    enemy_table: &EnemyTable,
    scaffold: &mut Scaffold,
    problems: &mut Problems,
) -> Option<()> {
    let address = ContentPath::Loose(folder.find("SurvivalWaves.csv")?.into());
    let waves = Waves::load(&Pack::built_in(), &address, enemy_table, problems)?;
    scaffold.add(Waves::DEFAULT_PATH.to_owned(), waves.canonical(enemy_table));
    Some(())
}

#[cfg(test)]
mod tests;
