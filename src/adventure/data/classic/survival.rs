//! Imports the classic arena and shop, cell for cell.

use std::path::Path;

use super::cell_ids::ClassicCell;
use super::converted_map::ConvertedMap;
use super::folder::ClassicFolder;
use super::number_grid::NumberGrid;
use crate::adventure::data::{Arena, Cell, EnemyTable, NotesFile, Scaffold};
use crate::base::{CellPos, Direction};
use crate::content::{Pack, Problems};

/// In the shop this door and the cell to the right of it are the exit.
const SHOP_DOOR: i64 = 33;

pub fn convert(
    folder: &ClassicFolder,
    scaffold: &mut Scaffold,
    problems: &mut Problems,
) -> Option<()> {
    let mut notes_file = NotesFile::load(&Pack::built_in(), Arena::FOLDER, problems)?;
    for (file, name, entry, needs) in [
        ("Survival-Dungeon.csv", "arena", CellPos::new(23, 2), Cell::Spawn),
        ("ShopTiles.csv", "shop", CellPos::new(27, 60), Cell::Exit),
    ] {
        let Some(path) = folder.find(file) else { continue };
        let Some(map) = convert_map(path, entry, needs, &scaffold.enemies, problems) else {
            continue;
        };
        scaffold.add_map(&format!("{}/{name}", Arena::FOLDER), &map.cells);
        // The built-in zones are positions in the built-in map, so they do not fit this one.
        notes_file.rooms.entry(name.into()).or_default().zones.clear();
        scaffold.add(NotesFile::path(Arena::FOLDER), notes_file.canonical());
    }
    Some(())
}

/// The hero starts at `entry`, and must be able to walk to a cell of the kind `needs`.
fn convert_map(
    path: &Path,
    entry: CellPos,
    needs: Cell,
    enemies: &EnemyTable,
    problems: &mut Problems,
) -> Option<ConvertedMap> {
    let source = NumberGrid::read(path, problems)?;
    let size = source.size();
    let mut map = ConvertedMap::new(source, size, problems, |source, pos, classic, problems| {
        let is_door = |pos| needs == Cell::Exit && source.number(pos) == Some(SHOP_DOOR);
        let (cell, message) = match classic {
            _ if is_door(pos) || is_door(pos.next(Direction::Left)) => return Cell::Exit,
            ClassicCell::Cell(cell) => return cell,
            ClassicCell::Door(..) => (Cell::Wall, "survival has no doors, so this became wall"),
            ClassicCell::Stairs => (Cell::Floor, "survival has no stairs, so these became floor"),
        };
        source.warn(problems, pos, message);
        cell
    })?;
    let start = map.mark(entry, Cell::Start, problems)?;
    map.fill_outside_with_wall(start);

    let reached = map.cells.region(start, |_, cell| !cell.is_solid());
    if reached.iter().all(|&pos| map.cells[pos] != needs) {
        let needed = needs.csv_text(enemies);
        let error = format!("no {needed} can be walked to from the start");
        let Some(&pos) = reached.iter().rfind(|&&pos| map.cells[pos] == Cell::Floor) else {
            map.source.report(problems, start, format!("{error}; clear the way to one"));
            return None;
        };
        map.source.warn(problems, pos, format!("{error}, so one was put here"));
        map.cells[pos] = needs;
    }
    Some(map)
}
