//! Every way to strike a room's switches and torches. Shots fly over blocks and gates, so this
//! depends only on the room's cells.

use std::collections::BTreeMap;

use crate::adventure::data::{Cell, CellSet, Doorway, Fixtures, ROOM_COLUMNS, Tables};
use crate::adventure::rules::{Mobility, Stage, blast_cells};
use crate::base::{CellPos, Direction, Item, Length, TILE};

/// Using an item, or the sword, from a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Blow {
    pub item: Item,
    pub from: CellPos,
    pub direction: Direction,
}

/// The blows that strike the same cells, with those that need no ammunition first.
pub(super) struct StrikeGroup {
    pub cells: CellSet,
    pub blows: Vec<Blow>,
}

pub(super) fn of_room(stage: &Stage, fixtures: &Fixtures, tables: &Tables) -> Vec<StrikeGroup> {
    if fixtures.switches.is_empty() && fixtures.torches.is_empty() {
        return Vec::new();
    }
    let mut groups = BTreeMap::<CellSet, Vec<Blow>>::new();
    for item in
        [Item::Sword, Item::Torch, Item::Boomerang, Item::WorldBoomerang, Item::Bow, Item::Bombs]
    {
        for from in Doorway::floor().cell_positions() {
            for direction in Direction::ALL {
                let blow = Blow { item, from, direction };
                let cells = struck_cells(blow, stage, tables);
                if cells != CellSet::EMPTY {
                    groups.entry(cells).or_default().push(blow);
                }
            }
        }
    }
    groups.into_iter().map(|(cells, blows)| StrikeGroup { cells, blows }).collect()
}

fn struck_cells(Blow { item, from, direction }: Blow, stage: &Stage, tables: &Tables) -> CellSet {
    let (ahead, weapons) = (from.next(direction), &tables.weapons);
    let is_switch = |pos: &CellPos| matches!(stage.cell(*pos), Cell::Switch(_));
    let line = std::iter::successors(Some(ahead), |pos| Some(pos.next(direction)))
        .take(ROOM_COLUMNS as usize);
    let shot = |range: Length| {
        let flight = line.clone().take(range.steps(TILE) as usize);
        flight.take_while(|&pos| stage.is_passable(Mobility::Fly, pos)).find(is_switch)
    };
    let struck = match item {
        Item::Bombs => return blast_cells(ahead).filter(is_switch).collect(),
        Item::Torch => matches!(stage.cell(ahead), Cell::Torch(_)).then_some(ahead),
        Item::Boomerang => shot(weapons.boomerang.range),
        Item::Bow => shot(weapons.arrow.range.min(weapons.silver_arrow.range)),
        Item::WorldBoomerang => line.clone().find(is_switch),
        _ => Some(ahead).filter(is_switch),
    };
    struck.into_iter().collect()
}
