//! The ground that a scene is played on: a room's cells, with its doors, blocks and barriers as
//! they now stand.

use std::fmt;
use std::sync::Arc;

use crate::base::{Direction, Grid, HALF_TILE, Length, Point, Rect, RoomId, Spot, TILE, px};
use crate::content::rooms::{Cell, Doorway, Room, Toll};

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
    Barrier(Toll),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mobility {
    Walk,
    Fly,
}

impl Mobility {
    pub fn crosses(self, terrain: Terrain) -> bool {
        terrain == Terrain::Open || (terrain == Terrain::Obstacle && self == Self::Fly)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PushBlock {
    pub home: Spot,
    pub position: Point,
    pub once_clear: bool,
    /// Where it was pushed to. A block moves only once.
    pub goal: Option<Spot>,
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
    /// Counts changes to the terrain, so that routes over it know when they are stale.
    revision: u32,
}

impl Stage {
    /// The room as its author left it, with every door shut.
    pub fn new(place: Place, room: Arc<Room>) -> Self {
        let blocks = room.cells.iter().filter_map(|(home, cell)| match *cell {
            Cell::PushBlock { once_clear } => {
                Some(PushBlock { home, position: home.corner(), once_clear, goal: None })
            }
            _ => None,
        });
        let terrain = room.cells.map(|spot, _| terrain_of(&room, spot));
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

    pub fn terrain(&self, spot: Spot) -> Terrain {
        self.terrain.get(spot).copied().unwrap_or(Terrain::Wall)
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        self.room.cells.get(spot).copied().unwrap_or(Cell::Wall)
    }

    pub fn admits(&self, mobility: Mobility, spot: Spot) -> bool {
        mobility.crosses(self.terrain(spot))
    }

    /// Whether a one-tile footprint with this corner is clear.
    pub fn fits(&self, mobility: Mobility, corner: Point) -> bool {
        Rect::tile(corner).spots().all(|spot| self.admits(mobility, spot))
    }

    /// The part of the hero that meets walls: his lower half, or all of him when seen from the side.
    pub fn feet(&self, hero: Point) -> Rect {
        if self.room.notes.side_view {
            Rect::tile(hero)
        } else {
            Rect::new(hero.moved(Direction::Down, HALF_TILE), TILE, HALF_TILE)
        }
    }

    pub fn hero_fits(&self, hero: Point) -> bool {
        let feet = self.feet(hero);
        feet.spots().all(|spot| match self.terrain(spot) {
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

    /// The nearest cell where the hero can be put down without being whisked away.
    pub(super) fn standing_room(&self, near: Spot) -> Spot {
        let is_free = |&spot: &Spot| {
            self.admits(Mobility::Walk, spot) && !matches!(self.cell(spot), Cell::Stairs(_))
        };
        self.terrain.spots().filter(is_free).min_by_key(|spot| spot.steps_to(near)).unwrap_or(near)
    }

    pub fn unmoved_block(&self, spot: Spot) -> Option<&PushBlock> {
        self.blocks.iter().find(|block| block.home == spot && block.goal.is_none())
    }

    pub fn takes_a_block(&self, spot: Spot) -> bool {
        let doorstep = |side| self.room.door(side).map(|_| Rect::tile(Doorway(side).threshold()));
        let blocks_a_door =
            Direction::ALL.into_iter().filter_map(doorstep).any(|step| step.overlaps(spot.area()));
        self.admits(Mobility::Walk, spot)
            && !matches!(self.cell(spot), Cell::Stairs(_))
            && !blocks_a_door
    }

    /// Sets a block sliding. It fills both cells until it arrives.
    pub(super) fn push_block(&mut self, home: Spot, goal: Spot) {
        for block in self.blocks.iter_mut().filter(|block| block.home == home) {
            block.goal = Some(goal);
        }
        self.change(goal, Terrain::Obstacle);
    }

    pub(super) fn slide_blocks(&mut self) {
        for index in 0..self.blocks.len() {
            let block = &mut self.blocks[index];
            let Some(goal) = block.goal.filter(|_| !block.has_arrived()) else { continue };
            block.position = block.position.toward(goal.corner(), BLOCK_SPEED);
            if block.has_arrived() {
                let home = block.home;
                self.change(home, Terrain::Open);
            }
        }
    }

    /// Opens every cell of the barrier that `spot` is part of, and returns them.
    pub(super) fn open_barrier(&mut self, spot: Spot) -> Vec<Spot> {
        let barrier = self.terrain.region(spot, |_, &terrain| terrain == self.terrain(spot));
        barrier.iter().for_each(|&spot| self.change(spot, Terrain::Open));
        barrier
    }

    fn change(&mut self, spot: Spot, terrain: Terrain) {
        self.terrain[spot] = terrain;
        self.revision += 1;
    }
}

fn terrain_of(room: &Room, spot: Spot) -> Terrain {
    let below = room.cells.get(spot.next(Direction::Down));
    let has_footing = below.is_none_or(|&below| below.is_solid() || below == Cell::Ladder);
    match room.cells[spot] {
        Cell::Wall => Terrain::Wall,
        Cell::Door(_) => {
            Doorway::at(spot).map_or(Terrain::Wall, |doorway| Terrain::Door(doorway.0))
        }
        Cell::Barrier(toll) => Terrain::Barrier(toll),
        Cell::Ladder | Cell::Stairs(_) => Terrain::Open,
        cell if cell.is_solid() || (room.notes.side_view && !has_footing) => Terrain::Obstacle,
        _ => Terrain::Open,
    }
}
