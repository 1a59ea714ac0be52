//! Imports the classic CSV format as a pack. Everything that the import changes gets a warning.

mod cell_ids;
mod converted_map;
mod dungeon;
mod folder;
mod number_grid;
mod room;
mod survival;

use std::path::Path;

use super::{AdventureData, Scaffold, Tables, WaveNames, Waves};
use crate::content::{ContentPath, FileOverrides, Pack, Problem, Problems};
use folder::ClassicFolder;

/// Returns the pack, and warnings about what was changed.
pub(crate) fn import(classic: &Path) -> Result<(Scaffold, Problems), Problems> {
    let folder = ClassicFolder::open(classic)?;
    let tables = Tables::of(&Pack::built_in())?;
    let mut scaffold = Scaffold::new(tables.enemies.clone())?;
    let ((), warnings) = Problems::collect_from(|problems| {
        dungeon::convert(&folder, &mut scaffold, problems);
        survival::convert(&folder, &mut scaffold, problems);
        if let Some(file) = folder.find("SurvivalWaves.csv") {
            let path = ContentPath::OnDisk(file.into());
            let waves =
                Waves::load(&Pack::built_in(), &path, &WaveNames::of_tables(&tables), problems)?;
            scaffold.add(Waves::DEFAULT_PATH, waves.canonical());
        }
        Some(())
    })?;
    if scaffold.paths().next().is_none() {
        let message = "there is nothing to import here; name the folder that holds Rooms/, \
                       Shop/ or SurvivalWaves.csv";
        return Err(Problem::in_file(classic.display(), message).into());
    }
    let pack = scaffold.pack();
    let overrides = FileOverrides::default();
    let label = |problems: Problems| problems.within("the converted pack");
    Problems::collect_from(|all| AdventureData::load_dungeon(&pack, &overrides, all))
        .map_err(label)?;
    Problems::collect_from(|all| AdventureData::load_survival(&pack, &overrides, all))
        .map_err(label)?;
    Ok((scaffold, warnings))
}

#[cfg(test)]
mod tests;
