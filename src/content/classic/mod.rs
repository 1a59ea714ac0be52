//! The classic CSV format, converted to a pack. Whatever has to change on the way gets a warning.

mod chart;
mod dungeon;
mod folder;
mod legend;
mod plan;
mod room;
mod survival;

use std::path::Path;

use self::folder::Folder;
use super::scaffold::Scaffold;
use super::tables::{Bestiary, Tables};
use super::{Address, Content, Pack, Problem, Problems, Waves};
use crate::base::Mode;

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
    for mode in [Mode::Dungeon, Mode::Survival] {
        Content::load(&pack, mode).map_err(|problems| problems.within("the converted pack"))?;
    }
    Ok((scaffold, warnings))
}

fn convert_waves(
    folder: &Folder,
    bestiary: &Bestiary,
    scaffold: &mut Scaffold,
    problems: &mut Problems,
) -> Option<()> {
    let address = Address::Loose(folder.find("SurvivalWaves.csv")?.into());
    let waves = Waves::load(&Pack::built_in(), &address, bestiary, problems)?;
    scaffold.add(Waves::DEFAULT_PATH.to_owned(), waves.canonical(bestiary));
    Some(())
}

#[cfg(test)]
mod tests;
