//! The map of a scene: a room's cells, and the current state of its doors, blocks and barriers.

use std::fmt;
use std::sync::Arc;

use crate::adventure::data::{BarrierCost, Cell, Doorway, Room};
use crate::base::{CellPos, Direction, Grid, HALF_TILE, Length, Point, Rect, RoomId, TILE, px};

/// How much of a map the screen shows.
pub(crate) const VIEW: Point = Point::pixels(256, 176);
const BLOCK_SPEED: Length = px(1);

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
        terrain == Terrain::Open || (terrain == Terrain::Obstacle && self == Self::Fly)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PushBlock {
    pub home: CellPos,
    pub position: Point,
    pub once_clear: bool,
    /// Where it was pushed to. A block moves only once.
    pub goal: Option<CellPos>,
}

impl PushBlock {
    pub fn has_arrived(&self) -> bool {
        self.goal.is_some_and(|goal| goal.corner() == self.position)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub place: Place,
    pub room: Arc<Room>,
    pub blocks: Vec<PushBlock>,
    terrain: Grid<Terrain>,
    open_doors: [bool; 4],
    /// Counts changes to the terrain, so that a flow field knows when it is out of date.
    revision: u32,
}

impl Stage {
    /// The room in its initial state, with every door shut.
    pub fn new(place: Place, room: Arc<Room>) -> Self {
        let blocks = room.cells.iter().filter_map(|(home, cell)| match *cell {
            Cell::PushBlock { once_clear } => {
                Some(PushBlock { home, position: home.corner(), once_clear, goal: None })
            }
            _ => None,
        });
        let terrain = room.cells.map(|pos, _| terrain_of(&room, pos));
        Self { place, blocks: blocks.collect(), room, terrain, open_doors: [false; 4], revision: 0 }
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
            terrain => terrain == Terrain::Open,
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

    fn is_plain_floor(&self, pos: CellPos) -> bool {
        self.is_passable(Mobility::Walk, pos) && !matches!(self.cell(pos), Cell::Stairs(_))
    }

    pub fn unmoved_block(&self, pos: CellPos) -> Option<&PushBlock> {
        self.blocks.iter().find(|block| block.home == pos && block.goal.is_none())
    }

    pub fn accepts_block(&self, pos: CellPos) -> bool {
        let doorstep = |side| self.room.door(side).map(|_| Rect::tile(Doorway(side).threshold()));
        let blocks_a_door =
            Direction::ALL.into_iter().filter_map(doorstep).any(|step| step.overlaps(pos.area()));
        self.is_plain_floor(pos) && !blocks_a_door
    }

    /// Starts a block sliding. It fills both cells until it arrives.
    pub(super) fn push_block(&mut self, home: CellPos, goal: CellPos) {
        for block in self.blocks.iter_mut().filter(|block| block.home == home) {
            block.goal = Some(goal);
        }
        self.set_terrain(goal, Terrain::Obstacle);
    }

    pub(super) fn slide_blocks(&mut self) {
        for index in 0..self.blocks.len() {
            let block = &mut self.blocks[index];
            let (Some(goal), false) = (block.goal, block.has_arrived()) else { continue };
            block.position = block.position.toward(goal.corner(), BLOCK_SPEED);
            if block.has_arrived() {
                let home = block.home;
                self.set_terrain(home, Terrain::Open);
            }
        }
    }

    /// Opens every cell of the barrier that `pos` is part of, and returns them.
    pub(super) fn open_barrier(&mut self, pos: CellPos) -> Vec<CellPos> {
        let barrier = self.terrain.region(pos, |_, &terrain| terrain == self.terrain(pos));
        for &pos in &barrier {
            self.set_terrain(pos, Terrain::Open);
        }
        barrier
    }

    fn set_terrain(&mut self, pos: CellPos, terrain: Terrain) {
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
        Cell::Ladder | Cell::Stairs(_) => Terrain::Open,
        cell if cell.is_solid() || (room.notes.side_view && !has_footing) => Terrain::Obstacle,
        _ => Terrain::Open,
    }
}
