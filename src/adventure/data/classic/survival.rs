//! The classic arena and shop, kept cell for cell.

use super::chart::Chart;
use super::folder::Folder;
use super::legend::Meaning;
use super::plan::Plan;
use crate::adventure::data::{Arena, Cell, EnemyTable, Notebook, Scaffold};
use crate::base::{CellPos, Direction};
use crate::content::{Pack, Problems};

/// In the shop this door and the cell to the right of it are the way out.
const SHOP_DOOR: i64 = 33;

struct Map {
    file: &'static str,
    name: &'static str,
    entry: CellPos,
    /// What the hero must be able to walk to.
    needs: Cell,
}

const MAPS: [Map; 2] = [
    Map {
        file: "Survival-Dungeon.csv",
        name: "arena",
        entry: CellPos::new(23, 2),
        needs: Cell::Spawn,
    },
    Map { file: "ShopTiles.csv", name: "shop", entry: CellPos::new(27, 60), needs: Cell::Exit },
];

pub(super) fn convert(
    folder: &Folder,
    enemy_table: &EnemyTable,
    scaffold: &mut Scaffold,
    problems: &mut Problems,
) -> Option<()> {
    let mut notebook = Notebook::load(&Pack::built_in(), Arena::FOLDER, problems)?;
    for map in &MAPS {
        let chart = folder.find(map.file).and_then(|path| Chart::read(path, problems));
        let Some(plan) = chart.and_then(|chart| map.plan(chart, enemy_table, problems)) else {
            continue;
        };
        scaffold.add_map(&format!("{}/{}", Arena::FOLDER, map.name), &plan.cells, enemy_table);
        // The built-in zones are places in another map.
        notebook.rooms.entry(map.name.into()).or_default().zones.clear();
        scaffold.add(Notebook::path(Arena::FOLDER), notebook.canonical());
    }
    Some(())
}

impl Map {
    fn plan(
        &self,
        chart: Chart,
        enemy_table: &EnemyTable,
        problems: &mut Problems,
    ) -> Option<Plan> {
        let size = chart.size();
        let mut plan = Plan::new(chart, size, problems, |chart, spot, meaning, problems| {
            let is_door = |spot| self.needs == Cell::Exit && chart.number(spot) == Some(SHOP_DOOR);
            let (cell, message) = match meaning {
                _ if is_door(spot) || is_door(spot.next(Direction::Left)) => return Cell::Exit,
                Meaning::Cell(cell) => return cell,
                Meaning::Door(..) => (Cell::Wall, "survival has no doors, so this became wall"),
                Meaning::Stairs => (Cell::Floor, "survival has no stairs, so these became floor"),
            };
            chart.warn(problems, spot, message);
            cell
        })?;
        let start = plan.mark(self.entry, Cell::Start, "the start", problems)?;
        plan.wall_the_outside(start);

        let reached = plan.cells.region(start, |_, cell| !cell.is_solid());
        if reached.iter().all(|&spot| plan.cells[spot] != self.needs) {
            let needed = self.needs.spelled(enemy_table);
            let fault = format!("no {needed} can be walked to from the start");
            let Some(&spot) = reached.iter().rfind(|&&spot| plan.cells[spot] == Cell::Floor) else {
                plan.chart.report(problems, start, format!("{fault}; clear the way to one"));
                return None;
            };
            plan.chart.warn(problems, spot, format!("{fault}, so one was put here"));
            plan.cells[spot] = self.needs;
        }
        Some(plan)
    }
}
