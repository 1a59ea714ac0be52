//! Shortest paths for the hero, along the lanes that the hero walks on, half a tile apart.

use crate::adventure::data::{Cell, CellSet};
use crate::adventure::rules::{Pickup, PickupState, Place, Scene, Stage, Terrain};
use crate::base::{CellPos, Direction, Grid, HALF_TILE, Input, Item, Length, Point, Rect, px};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PathStep {
    Walk(Direction),
    Arrived,
    NoPath,
}

impl PathStep {
    /// The input that follows the path, or `on_arrival` at its end. `None` if there is no path.
    pub fn input_or(self, on_arrival: Input) -> Option<Input> {
        match self {
            Self::Walk(direction) => Some(Input::walk(direction)),
            Self::Arrived => Some(on_arrival),
            Self::NoPath => None,
        }
    }
}

/// The straight part at the start of a path.
#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    pub direction: Direction,
    pub length: Length,
    has_turned: bool,
}

impl Segment {
    fn extended(segment: Option<Self>, direction: Direction) -> Self {
        let mut next = segment.unwrap_or(Self { direction, length: px(0), has_turned: false });
        next.has_turned |= direction != next.direction;
        if next.has_turned { next } else { Self { length: next.length + HALF_TILE, ..next } }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    hero_fits: Option<bool>,
    /// The number of the last search that reached this node.
    search: u32,
}

#[derive(Debug, Default)]
pub(super) struct Pathfinder {
    /// A node's row is its lane plus one, because the hero's head can be above the map.
    nodes: Grid<Node>,
    cache_key: Option<(Place, u32, [bool; 4])>,
    search: u32,
    /// Each node to visit, with the first segment of the path to it.
    queue: Vec<(CellPos, Option<Segment>)>,
    /// The first segment of the most recent path.
    pub first_segment: Option<Segment>,
    /// Whether a path may cross goods, because walking over them buys nothing.
    pub crosses_goods: bool,
    /// In a puzzle, the cells to keep to. They include pots, and leave out gates that a plate holds.
    floor: Option<CellSet>,
    /// The cells that the hero can walk to, and the state of the stage that they are for.
    reachable: Grid<bool>,
    reachable_key: Option<(Place, u32)>,
}

pub(super) fn snap_to_lanes(position: Point) -> Point {
    Point::new(position.x.snapped(HALF_TILE), position.y.snapped(HALF_TILE))
}

fn position_of(node: CellPos) -> Point {
    Point::new(HALF_TILE * node.column, HALF_TILE * (node.row - 1))
}

fn can_stand(at: Point, stage: &Stage, floor: Option<CellSet>) -> bool {
    let mut under_feet = stage.feet(at).cell_positions();
    match floor {
        Some(floor) if !stage.feet(at).cell_positions().any(|pos| stage.cell(pos).is_door()) => {
            under_feet.all(|pos| floor.contains(pos) || stage.cell(pos).is_stairs())
        }
        _ => stage.hero_can_stand(at),
    }
}

impl Pathfinder {
    pub fn set_floor(&mut self, floor: Option<CellSet>) {
        if std::mem::replace(&mut self.floor, floor) != floor {
            self.cache_key = None;
        }
    }

    /// The first step toward the nearest position that `is_goal` accepts.
    pub fn find(&mut self, scene: &Scene, is_goal: impl Fn(Point) -> bool) -> PathStep {
        let (stage, hero) = (&scene.stage, scene.hero.position);
        let open_doors = Direction::ALL.map(|side| stage.is_open(side));
        let key = Some((stage.place, stage.revision(), open_doors));
        if self.cache_key != key {
            self.cache_key = key;
            let grid = stage.grid();
            self.nodes.reset(2 * grid.columns(), 2 * grid.rows() + 1, Node::default());
        }
        self.first_segment = None;
        let here = snap_to_lanes(hero);
        if is_goal(here) {
            return PathStep::Arrived;
        }
        let avoided: Vec<_> = scene
            .pickups
            .iter()
            .filter(|_| !self.crosses_goods)
            .filter_map(area_to_avoid)
            .collect();
        let should_avoid = |at: Point| {
            matches!(stage.cell(stage.feet(at).centre().cell_pos()), Cell::Stairs(_) | Cell::Exit)
                || avoided.iter().any(|area| area.contains(at))
        };
        self.search += 1;
        self.queue.clear();
        self.queue.push((CellPos::new(here.x.steps(HALF_TILE), here.y.steps(HALF_TILE) + 1), None));
        // A hero who starts in an avoided area may cross up to a tile of it to get out.
        let must_cross = should_avoid(here);
        let mut visited = 0;
        while let Some(&(from, segment)) = self.queue.get(visited) {
            visited += 1;
            for direction in Direction::ALL {
                let (pos, segment) = (from.next(direction), Segment::extended(segment, direction));
                let Some(node) = self.nodes.get_mut(pos) else { continue };
                let at = position_of(pos);
                if std::mem::replace(&mut node.search, self.search) == self.search
                    || !*node.hero_fits.get_or_insert_with(|| can_stand(at, stage, self.floor))
                {
                    continue;
                } else if is_goal(at) {
                    self.first_segment = Some(segment);
                    return PathStep::Walk(segment.direction);
                } else if !should_avoid(at)
                    || (must_cross && at.manhattan_distance(here) <= HALF_TILE * 2)
                {
                    self.queue.push((pos, Some(segment)));
                }
            }
        }
        PathStep::NoPath
    }

    /// Whether the hero can walk to a point. It is much quicker than a search that fails.
    pub fn can_reach(&mut self, scene: &Scene, point: Point) -> bool {
        let (stage, grid) = (&scene.stage, scene.stage.grid());
        let key = Some((stage.place, stage.revision()));
        if self.reachable_key != key || self.reachable.get(scene.hero_cell()) != Some(&true) {
            self.reachable_key = key;
            self.reachable.reset(grid.columns(), grid.rows(), false);
            for pos in grid.region(scene.hero_cell(), |_, &terrain| terrain == Terrain::Open) {
                self.reachable[pos] = true;
            }
        }
        self.reachable.get(point.cell_pos()) == Some(&true)
    }

    pub fn find_position(&mut self, scene: &Scene, place: Point) -> PathStep {
        self.find(scene, |at| at == place)
    }

    /// The step that brings the hero onto a pickup.
    pub fn fetch(&mut self, scene: &Scene, pickup: &Pickup) -> Option<Input> {
        let touching = touching_area(pickup);
        let walk = (pickup.position - scene.hero.position).direction();
        self.find(scene, |at| touching.contains(at)).input_or(Input { walk, ..Input::default() })
    }
}

/// The positions from which the hero is sure to touch a pickup.
fn touching_area(pickup: &Pickup) -> Rect {
    pickup.hitbox().shifted(-Point::HALF_TILE).grown(px(3))
}

/// The positions where the hero would buy something or end the game by accident.
fn area_to_avoid(pickup: &Pickup) -> Option<Rect> {
    let is_costly =
        matches!(pickup.state, PickupState::ForSale { .. }) || pickup.item == Item::Triforce;
    is_costly.then(|| touching_area(pickup).grown(px(3)))
}
