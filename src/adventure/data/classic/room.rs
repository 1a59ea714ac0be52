//! One classic room or basement, before it is joined to the others.

use super::cell_ids::{self, ClassicCell};
use super::converted_map::ConvertedMap;
use super::number_grid::NumberGrid;
use crate::adventure::data::{
    Cell, DoorKind, Doorway, ItemCondition, KindId, Notes, ROOM_COLUMNS, ROOM_ROWS, ShutterTrigger,
};
use crate::base::{CellPos, Direction, Item, Rect, RoomId};
use crate::content::Problems;

const SIZE: (i32, i32) = (ROOM_COLUMNS, ROOM_ROWS);
const REWARDS: [Item; 3] = [Item::Key, Item::Boomerang, Item::HeartContainer];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Background {
    Standard,
    Basement,
    Black,
}

pub(super) struct ClassicRoom {
    pub map: ConvertedMap,
    pub background: Background,
    pub off_map: bool,
}

impl ClassicRoom {
    /// Its stairs have a placeholder destination until [`Self::set_stairs_destination`] is called.
    pub fn new(
        source: NumberGrid,
        background: Background,
        enemy: Option<KindId>,
        off_map: bool,
        problems: &mut Problems,
    ) -> Option<Self> {
        let is_basement = background == Background::Basement;
        let (columns, rows) = source.size();
        if (columns, rows) != SIZE {
            let change = format!("cut or filled with floor to {ROOM_COLUMNS} by {ROOM_ROWS}");
            let message = format!("this room is {columns} by {rows} cells, so it was {change}");
            source.warn(problems, CellPos::new(columns - 1, rows - 1), message);
        }
        let map = ConvertedMap::new(source, SIZE, problems, |source, pos, classic, problems| {
            let mut instead = |cell, message| {
                source.warn(problems, pos, message);
                cell
            };
            let is_kept = is_basement || Doorway::floor().contains(pos.corner());
            match classic {
                ClassicCell::Stairs | ClassicCell::Cell(Cell::Spawn | Cell::Item(..))
                    if !is_kept =>
                {
                    instead(Cell::Wall, "this is inside the room's wall, so it was left out")
                }
                _ if !is_kept => Cell::Wall,
                ClassicCell::Door(..) if is_basement => {
                    instead(Cell::Wall, "a basement is left by stairs, so this door became wall")
                }
                ClassicCell::Door(..) => Cell::Floor,
                ClassicCell::Stairs => Cell::Stairs(RoomId::default()),
                ClassicCell::Cell(Cell::Spawn) => enemy.map_or(Cell::Floor, Cell::Enemy),
                ClassicCell::Cell(Cell::Barrier(_)) => {
                    instead(Cell::Floor, "barriers belong in survival, so this became floor")
                }
                ClassicCell::Cell(Cell::Item(item, _))
                    if REWARDS.contains(&item) && !is_basement =>
                {
                    Cell::Item(item, ItemCondition::OnClear)
                }
                ClassicCell::Cell(cell) => cell,
            }
        })?;
        let mut room = Self { map, background, off_map: off_map || is_basement };
        if !is_basement {
            room.place_doors(problems);
        }
        Some(room)
    }

    fn place_doors(&mut self, problems: &mut Problems) {
        let is_block = |(_, cell): (_, &Cell)| matches!(cell, Cell::PushBlock { .. });
        let has_block = self.map.cells.iter().any(is_block);
        for (pos, id) in self.map.source.numbers().collect::<Vec<_>>() {
            let Some(ClassicCell::Door(own_side, mut kind)) = cell_ids::decode(id) else {
                continue;
            };
            let placed = Direction::ALL.into_iter().find(|&side| door_cell(side) == pos);
            let side = placed.unwrap_or(own_side);
            if placed != Some(own_side) {
                let (own, wall) = (own_side.compass_name(), side.compass_name());
                let at = door_cell(own_side);
                let message = format!("a {own} door belongs at {at}; this became the {wall} door");
                self.map.source.warn(problems, pos, message);
            }
            if kind == DoorKind::Shutter(ShutterTrigger::OnPush) && !has_block {
                let message = "no push block opens this shutter, so it now opens on clearing";
                self.map.source.warn(problems, pos, message);
                kind = DoorKind::Shutter(ShutterTrigger::OnClear);
            }
            self.set_doorway(side, Cell::Door(kind));
        }
    }

    pub fn has_stairs(&self) -> bool {
        self.map.cells.iter().any(|(_, cell)| cell.is_stairs())
    }

    pub fn door(&self, side: Direction) -> Option<DoorKind> {
        let Cell::Door(kind) = self.map.cells[Doorway(side).first_cell()] else { return None };
        Some(kind)
    }

    pub fn set_doorway(&mut self, side: Direction, cell: Cell) {
        for pos in Doorway(side).area().cell_positions() {
            self.map.cells[pos] = cell;
        }
    }

    pub fn warn_about_door(&self, problems: &mut Problems, side: Direction, message: &str) {
        self.map.source.warn(problems, door_cell(side), message);
    }

    /// Clears the cells just inside each door. North and south doors are now two cells wide.
    pub fn clear_thresholds(&mut self, problems: &mut Problems) {
        for side in Direction::ALL {
            for pos in Rect::tile(Doorway(side).threshold()).cell_positions() {
                if self.door(side).is_some() && self.map.cells[pos].is_solid() {
                    let door = side.compass_name();
                    let message = format!("this blocked the {door} door, so it became floor");
                    self.map.source.warn(problems, pos, message);
                    self.map.cells[pos] = Cell::Floor;
                }
            }
        }
    }

    pub fn set_stairs_destination(&mut self, room: Option<RoomId>, problems: &mut Problems) {
        for pos in self.map.cells.cell_positions() {
            if self.map.cells[pos].is_stairs() {
                self.map.cells[pos] = room.map_or(Cell::Floor, Cell::Stairs);
                if room.is_none() {
                    let message = "there is no basement, so these stairs became floor";
                    self.map.source.warn(problems, pos, message);
                }
            }
        }
    }

    /// A basement is not `side_view`: the classic format has no ladders, and the hero walks freely.
    pub fn notes(&self) -> Notes {
        let look = match self.background {
            Background::Standard => None,
            Background::Basement => Some("cellar".into()),
            Background::Black => Some("void".into()),
        };
        Notes { look, off_map: self.off_map, ..Notes::default() }
    }
}

/// The one cell that a classic door takes up.
const fn door_cell(side: Direction) -> CellPos {
    match side {
        Direction::Up => CellPos::new(7, 0),
        Direction::Down => CellPos::new(7, 9),
        Direction::Left => CellPos::new(0, 4),
        Direction::Right => CellPos::new(14, 4),
    }
}
