//! The map of a scene: a room's cells, and the current state of its doors, blocks and barriers.

use std::fmt;
use std::sync::Arc;

use super::blocks::PushBlock;
use crate::adventure::data::{BarrierCost, Cell, CellSet, Doorway, Room};
use crate::base::{CellPos, Direction, Grid, HALF_TILE, Length, Point, Rect, RoomId, TILE, px};

/// How much of a map the screen shows.
pub(crate) const VIEW: Point = Point::pixels(256, 176);
/// The four steps of a walker, and then the diagonals that a flier adds, in columns and rows.
pub(super) const STEPS: [(i32, i32); 8] =
    [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    Room(RoomId),
    Arena,
    Shop,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Room(id) => id.fmt(f),
            Self::Arena => f.write_str("arena"),
            Self::Shop => f.write_str("shop"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terrain {
    Open,
    /// Stops walkers, but not fliers or shots.
    Obstacle,
    /// An obstacle to all but the hero, who falls in.
    Pit,
    Wall,
    Door(Direction),
    Barrier(BarrierCost),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mobility {
    Walk,
    Fly,
}

impl Mobility {
    pub fn can_cross(self, terrain: Terrain) -> bool {
        terrain == Terrain::Open
            || (self == Self::Fly && matches!(terrain, Terrain::Obstacle | Terrain::Pit))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub place: Place,
    pub room: Arc<Room>,
    pub blocks: Vec<PushBlock>,
    /// The cells that the hero has changed for good. `data/wiring.rs` lists their kinds.
    pub marks: CellSet,
    pub pressed_plates: CellSet,
    pub switches_on: CellSet,
    /// Whether it has any puzzle cell. The puzzle systems skip a stage that has none.
    pub has_puzzle: bool,
    /// Where a pit returns the hero to.
    pub entry: Point,
    terrain: Grid<Terrain>,
    open_doors: [bool; 4],
    /// Counts changes to the terrain, so that a flow field knows when it is out of date.
    revision: u32,
}

impl Stage {
    /// The room in its initial state, with every door shut.
    pub fn new(place: Place, room: Arc<Room>) -> Self {
        let blocks = room.cells.iter().filter_map(|(home, &cell)| PushBlock::of(home, cell));
        Self {
            place,
            blocks: blocks.collect(),
            marks: CellSet::EMPTY,
            pressed_plates: CellSet::EMPTY,
            switches_on: CellSet::EMPTY,
            has_puzzle: room.has(|cell| cell.is_puzzle_piece() || cell.signals_read().is_some()),
            entry: Point::ZERO,
            terrain: room.cells.map(|pos, _| terrain_of(&room, pos)),
            open_doors: [false; 4],
            revision: 0,
            room,
        }
    }

    pub fn area(&self) -> Rect {
        self.terrain.area()
    }

    pub fn grid(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn terrain(&self, pos: CellPos) -> Terrain {
        self.terrain.get(pos).copied().unwrap_or(Terrain::Wall)
    }

    pub fn cell(&self, pos: CellPos) -> Cell {
        self.room.cells.get(pos).copied().unwrap_or(Cell::Wall)
    }

    pub fn is_passable(&self, mobility: Mobility, pos: CellPos) -> bool {
        mobility.can_cross(self.terrain(pos))
    }

    /// A bit for each of `STEPS` that can be taken from `pos` without cutting a corner.
    pub(super) fn exits(&self, mobility: Mobility, pos: CellPos) -> u8 {
        let mut exits = 0;
        for (bit, (columns, rows)) in STEPS.into_iter().enumerate() {
            let is_open = |columns, rows| self.is_passable(mobility, pos.offset(columns, rows));
            let can_step = if columns == 0 || rows == 0 {
                is_open(columns, rows)
            } else {
                mobility == Mobility::Fly
                    && is_open(columns, 0)
                    && is_open(0, rows)
                    && is_open(columns, rows)
            };
            exits |= u8::from(can_step) << bit;
        }
        exits
    }

    /// Whether a one-tile footprint with this corner is clear.
    pub fn fits(&self, mobility: Mobility, corner: Point) -> bool {
        Rect::tile(corner).cell_positions().all(|pos| self.is_passable(mobility, pos))
    }

    /// Whether a large enemy's picture would be clear of walls if it stood here.
    pub fn has_room_for_large(&self, pos: CellPos) -> bool {
        let mut covered = CellPos::span(pos.offset(-1, -1), pos.offset(1, 0));
        covered.all(|pos| self.is_passable(Mobility::Fly, pos))
    }

    /// The part of the hero that collides with walls: the lower half, or all in a side view.
    pub fn feet(&self, hero: Point) -> Rect {
        if self.room.notes.side_view {
            Rect::tile(hero)
        } else {
            Rect::new(hero.moved(Direction::Down, HALF_TILE), TILE, HALF_TILE)
        }
    }

    /// The cell under the feet of a hero at this position.
    pub fn cell_under(&self, hero: Point) -> CellPos {
        self.feet(hero).centre().cell_pos()
    }

    /// The part of the map on screen. It is centred on `focus`, and stops at the map's edges.
    pub fn viewport(&self, focus: Point) -> Rect {
        let follow = |focus: Length, map: Length, view: Length| match map - view {
            spare if spare < Length::ZERO => spare / 2,
            spare => (focus - view / 2).clamp(Length::ZERO, spare),
        };
        let map = self.area().max;
        let corner = Point::new(follow(focus.x, map.x, VIEW.x), follow(focus.y, map.y, VIEW.y));
        Rect::new(corner, VIEW.x, VIEW.y)
    }

    pub fn hero_fits(&self, hero: Point) -> bool {
        let feet = self.feet(hero);
        feet.cell_positions().all(|pos| match self.terrain(pos) {
            Terrain::Door(side) => self.is_open(side) && Doorway(side).is_in_line(feet),
            terrain => matches!(terrain, Terrain::Open | Terrain::Pit),
        })
    }

    pub fn is_open(&self, side: Direction) -> bool {
        self.open_doors[side as usize]
    }

    pub(super) fn set_door(&mut self, side: Direction, open: bool) {
        self.open_doors[side as usize] = open;
    }

    /// The nearest cell where the hero can stand that is not stairs.
    pub(super) fn nearest_floor(&self, near: CellPos) -> CellPos {
        let floor = self.terrain.cell_positions().filter(|&pos| self.is_plain_floor(pos));
        floor.min_by_key(|pos| pos.steps_to(near)).unwrap_or(near)
    }

    pub fn is_plain_floor(&self, pos: CellPos) -> bool {
        self.is_passable(Mobility::Walk, pos) && !matches!(self.cell(pos), Cell::Stairs(_))
    }

    pub fn has_pot(&self, pos: CellPos) -> bool {
        self.cell(pos) == Cell::Pot && !self.marks.contains(pos)
    }

    pub(super) fn break_pot(&mut self, pos: CellPos) {
        self.marks.extend([pos]);
        self.set_terrain(pos, Terrain::Open);
    }

    pub(super) fn set_gate(&mut self, pos: CellPos, is_lowered: bool) {
        self.set_terrain(pos, if is_lowered { Terrain::Open } else { Terrain::Obstacle });
    }

    /// The hero falls only when the very middle of the feet has no floor under it.
    pub(super) fn is_over_pit(&self, hero: Point) -> bool {
        let middle = Rect::centred(self.feet(hero).centre(), px(2), px(2));
        middle.cell_positions().all(|pos| self.terrain(pos) == Terrain::Pit)
    }

    /// Like `hero_fits`, but with no part of the feet over a pit.
    pub fn hero_can_stand(&self, hero: Point) -> bool {
        let is_at_pit =
            || self.feet(hero).cell_positions().any(|pos| self.terrain(pos) == Terrain::Pit);
        self.hero_fits(hero) && !(self.has_puzzle && is_at_pit())
    }

    /// Makes the changes that the hero left in the room.
    pub fn with_marks(mut self, marks: CellSet) -> Self {
        self.marks = marks;
        for pos in marks.iter() {
            if matches!(
                self.cell(pos),
                Cell::Pit | Cell::Pot | Cell::Crate | Cell::PushBlock { .. }
            ) {
                self.set_terrain(pos, Terrain::Open);
            }
        }
        for block in &mut self.blocks {
            block.is_sunk = marks.contains(block.home);
        }
        self
    }

    /// Opens every cell of the barrier that `pos` is part of, and returns them.
    pub(super) fn open_barrier(&mut self, pos: CellPos) -> Vec<CellPos> {
        let barrier = self.terrain.region(pos, |_, &terrain| terrain == self.terrain(pos));
        for &pos in &barrier {
            self.set_terrain(pos, Terrain::Open);
        }
        barrier
    }

    pub(super) fn set_terrain(&mut self, pos: CellPos, terrain: Terrain) {
        self.terrain[pos] = terrain;
        self.revision += 1;
    }
}

fn terrain_of(room: &Room, pos: CellPos) -> Terrain {
    let below = room.cells.get(pos.next(Direction::Down));
    let has_footing = below.is_none_or(|&below| below.is_solid() || below == Cell::Ladder);
    match room.cells[pos] {
        Cell::Wall => Terrain::Wall,
        Cell::Door(_) => Doorway::at(pos).map_or(Terrain::Wall, |doorway| Terrain::Door(doorway.0)),
        Cell::Barrier(toll) => Terrain::Barrier(toll),
        Cell::Pit => Terrain::Pit,
        Cell::Ladder | Cell::Stairs(_) => Terrain::Open,
        cell if cell.is_solid() || (room.notes.side_view && !has_footing) => Terrain::Obstacle,
        _ => Terrain::Open,
    }
}
