//! Shortest ways for the hero, over the half-tile lanes that he walks.

use crate::base::{Direction, Grid, HALF_TILE, Input, Item, Length, Point, Rect, Spot, px};
use crate::content::rooms::Cell;
use crate::sim::{Pickup, Place, Presence, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Go(Direction),
    There,
    Blocked,
}

impl Way {
    /// Walks on, or does `on_arrival` when there. None if there is no way.
    pub fn then(self, on_arrival: Input) -> Option<Input> {
        match self {
            Self::Go(direction) => Some(Input::walk(direction)),
            Self::There => Some(on_arrival),
            Self::Blocked => None,
        }
    }
}

/// The straight stretch that a way begins with.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    pub direction: Direction,
    pub length: Length,
    has_turned: bool,
}

impl Leg {
    fn continued(leg: Option<Self>, direction: Direction) -> Self {
        let leg = leg.unwrap_or(Self { direction, length: Length::ZERO, has_turned: false });
        let has_turned = leg.has_turned || direction != leg.direction;
        Self { length: if has_turned { leg.length } else { leg.length + HALF_TILE }, has_turned, ..leg }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    fits: Option<bool>,
    /// The search that last reached it.
    search: u32,
}

#[derive(Debug, Default)]
pub(super) struct Pathfinder {
    /// A node's row is one more than its lane, as the hero's head may be above the map.
    nodes: Grid<Node>,
    made_for: Option<(Place, u32, [bool; 4])>,
    search: u32,
    /// Each node to visit, with how the way to it begins.
    queue: Vec<(Spot, Option<Leg>)>,
    /// How the way that was found last begins.
    pub first_leg: Option<Leg>,
}

pub(super) fn on_lanes(position: Point) -> Point {
    Point::new(position.x.snapped(HALF_TILE), position.y.snapped(HALF_TILE))
}

fn position_of(node: Spot) -> Point {
    Point::new(HALF_TILE * node.column, HALF_TILE * (node.row - 1))
}

impl Pathfinder {
    /// The way to the nearest position that `is_goal` accepts.
    pub fn find(&mut self, scene: &Scene, is_goal: impl Fn(Point) -> bool) -> Way {
        let (stage, hero) = (&scene.stage, scene.hero.position);
        let key =
            Some((stage.place, stage.revision(), Direction::ALL.map(|side| stage.is_open(side))));
        if std::mem::replace(&mut self.made_for, key) != key {
            self.nodes.reset(
                2 * stage.grid().columns(),
                2 * stage.grid().rows() + 1,
                Node::default(),
            );
        }
        let here = on_lanes(hero);
        if is_goal(here) {
            return Way::There;
        }
        let shunned: Vec<_> = scene.pickups.iter().filter_map(shunned_area).collect();
        let is_a_mistake = |at: Point| {
            matches!(stage.cell(stage.feet(at).centre().spot()), Cell::Stairs(_) | Cell::Exit)
                || shunned.iter().any(|area| area.contains(at))
        };
        self.search += 1;
        self.queue.clear();
        self.queue.push((Spot::new(here.x.steps(HALF_TILE), here.y.steps(HALF_TILE) + 1), None));
        let is_trapped = is_a_mistake(here);
        let mut visited = 0;
        while let Some(&(from, leg)) = self.queue.get(visited) {
            visited += 1;
            for direction in Direction::ALL {
                let (spot, leg) = (from.next(direction), Leg::continued(leg, direction));
                let Some(node) = self.nodes.get_mut(spot) else { continue };
                let at = position_of(spot);
                if std::mem::replace(&mut node.search, self.search) == self.search
                    || !*node.fits.get_or_insert_with(|| stage.hero_fits(at))
                {
                    continue;
                } else if is_goal(at) {
                    self.first_leg = Some(leg);
return Way::Go(leg.direction);
                } else if !is_a_mistake(at) || (is_trapped && at.walk_to(here) <= HALF_TILE * 2) {
                    self.queue.push((spot, Some(leg)));
                }
            }
        }
        Way::Blocked
    }

    pub fn find_place(&mut self, scene: &Scene, place: Point) -> Way {
        self.find(scene, |at| at == place)
    }

    /// The step that brings the hero onto a pickup.
    pub fn fetch(&mut self, scene: &Scene, pickup: &Pickup) -> Option<Input> {
        let touching = touching_area(pickup);
        let last_inch = (pickup.position - scene.hero.position).direction();
        self.find(scene, |at| touching.contains(at))
            .then(Input { walk: last_inch, ..Input::default() })
    }
}

/// The positions from which the hero is sure to touch a pickup.
fn touching_area(pickup: &Pickup) -> Rect {
    pickup.hitbox().shifted(-Point::HALF_TILE).grown(px(3))
}

/// Where he would spend money or end the game without meaning to.
fn shunned_area(pickup: &Pickup) -> Option<Rect> {
    let is_costly =
        matches!(pickup.presence, Presence::ForSale { .. }) || pickup.item == Item::Triforce;
    is_costly.then(|| touching_area(pickup).grown(px(3)))
}
