//! One classic room or basement, before it is joined to the others.

use super::chart::Chart;
use super::legend;
use super::legend::Meaning;
use super::plan::Plan;
use crate::adventure::data::{
    Cell, DoorKind, Doorway, KindId, Latch, Notes, ROOM_COLUMNS, ROOM_ROWS, Terms,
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
    pub plan: Plan,
    pub background: Background,
    pub off_map: bool,
}

impl ClassicRoom {
    /// Its stairs lead nowhere in particular until [`Self::lead_stairs_to`] is called.
    pub fn new(
        chart: Chart,
        background: Background,
        enemy: Option<KindId>,
        off_map: bool,
        problems: &mut Problems,
    ) -> Option<Self> {
        let is_basement = background == Background::Basement;
        if let size @ (columns, rows) = chart.size()
            && size != SIZE
        {
            let change =
                format!("it was cut or filled with floor to {ROOM_COLUMNS} by {ROOM_ROWS}");
            let message = format!("this room is {columns} by {rows} cells, so {change}");
            chart.warn(problems, CellPos::new(columns - 1, rows - 1), message);
        }
        let plan = Plan::new(chart, SIZE, problems, |chart, spot, meaning, problems| {
            let mut instead = |cell, message| {
                chart.warn(problems, spot, message);
                cell
            };
            let is_kept = is_basement || Doorway::floor().contains(spot.corner());
            match meaning {
                Meaning::Stairs | Meaning::Cell(Cell::Spawn | Cell::Item(..)) if !is_kept => {
                    instead(Cell::Wall, "this is inside the room's wall, so it was left out")
                }
                _ if !is_kept => Cell::Wall,
                Meaning::Door(..) if is_basement => {
                    instead(Cell::Wall, "a basement is left by stairs, so this door became wall")
                }
                Meaning::Door(..) => Cell::Floor,
                Meaning::Stairs => Cell::Stairs(RoomId::default()),
                Meaning::Cell(Cell::Spawn) => enemy.map_or(Cell::Floor, Cell::Enemy),
                Meaning::Cell(Cell::Barrier(_)) => {
                    instead(Cell::Floor, "barriers belong in survival, so this became floor")
                }
                Meaning::Cell(Cell::Item(item, _)) if REWARDS.contains(&item) && !is_basement => {
                    Cell::Item(item, Terms::OnClear)
                }
                Meaning::Cell(cell) => cell,
            }
        })?;
        let mut room = Self { plan, background, off_map: off_map || is_basement };
        if !is_basement {
            room.stamp_doors(problems);
        }
        Some(room)
    }

    fn stamp_doors(&mut self, problems: &mut Problems) {
        let has_block = self.has(|cell| matches!(cell, Cell::PushBlock { .. }));
        for (spot, id) in Vec::from_iter(self.plan.chart.numbers()) {
            let Some(Meaning::Door(own_side, mut kind)) = legend::meaning(id) else { continue };
            let placed = Direction::ALL.into_iter().find(|&side| door_spot(side) == spot);
            let side = placed.unwrap_or(own_side);
            if placed != Some(own_side) {
                let (own, wall) = (own_side.compass_name(), side.compass_name());
                let home = door_spot(own_side);
                let message =
                    format!("a {own} door belongs at {home}; this became the {wall} door");
                self.plan.chart.warn(problems, spot, message);
            }
            if kind == DoorKind::Shutter(Latch::OnPush) && !has_block {
                let message = "no push block opens this shutter, so it now opens on clearing";
                self.plan.chart.warn(problems, spot, message);
                kind = DoorKind::Shutter(Latch::OnClear);
            }
            self.set_doorway(side, Cell::Door(kind));
        }
    }

    pub fn has(&self, wanted: impl Fn(Cell) -> bool) -> bool {
        self.plan.cells.iter().any(|(_, &cell)| wanted(cell))
    }

    pub fn has_stairs(&self) -> bool {
        self.has(|cell| matches!(cell, Cell::Stairs(_)))
    }

    pub fn door(&self, side: Direction) -> Option<DoorKind> {
        let Cell::Door(kind) = self.plan.cells[Doorway(side).first_spot()] else { return None };
        Some(kind)
    }

    pub fn set_doorway(&mut self, side: Direction, cell: Cell) {
        Doorway(side).area().cell_positions().for_each(|spot| self.plan.cells[spot] = cell);
    }

    pub fn warn_of_door(&self, problems: &mut Problems, side: Direction, message: &str) {
        self.plan.chart.warn(problems, door_spot(side), message);
    }

    /// Our north and south doors are two cells wide, and every door needs room to step in.
    pub fn clear_thresholds(&mut self, problems: &mut Problems) {
        for side in Direction::ALL {
            for spot in Rect::tile(Doorway(side).threshold()).cell_positions() {
                if self.door(side).is_some() && self.plan.cells[spot].is_solid() {
                    let door = side.compass_name();
                    let message = format!("this blocked the {door} door, so it became floor");
                    self.plan.chart.warn(problems, spot, message);
                    self.plan.cells[spot] = Cell::Floor;
                }
            }
        }
    }

    pub fn lead_stairs_to(&mut self, room: Option<RoomId>, problems: &mut Problems) {
        for spot in self.plan.cells.cell_positions() {
            if matches!(self.plan.cells[spot], Cell::Stairs(_)) {
                self.plan.cells[spot] = room.map_or(Cell::Floor, Cell::Stairs);
                if room.is_none() {
                    let message = "there is no basement, so these stairs became floor";
                    self.plan.chart.warn(problems, spot, message);
                }
            }
        }
    }

    /// A basement is not `side_view`: the format has no ladders, and its hero needs no footing.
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
const fn door_spot(side: Direction) -> CellPos {
    match side {
        Direction::Up => CellPos::new(7, 0),
        Direction::Down => CellPos::new(7, 9),
        Direction::Left => CellPos::new(0, 4),
        Direction::Right => CellPos::new(14, 4),
    }
}
