//! Comes out of the wall beside the hero, creeps along it, and goes back in. The Wall Master.

use super::{Agent, AgentEvent, DEFAULT_TRAITS, Intent, Senses, Traits};
use crate::adventure::data::Doorway;
use crate::adventure::rules::enemies::{Body, Pose, movement};
use crate::adventure::rules::{Mobility, Terrain};
use crate::base::{CellPos, Direction, Length, Rng, Timer, px};

/// How near a wall the hero's centre must be to be beside it.
const WALL_RANGE: Length = px(14);
/// It comes out this many cells from the hero, and creeps as many past where the hero stood.
const LEAD_CELLS: i32 = 2;

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(in crate::adventure::rules::enemies) enum Grabber {
    /// The timer runs only while the hero is beside a wall.
    Lurking(Timer),
    /// It is coming out of `wall`, and will creep along it toward `way`.
    Emerging { wall: Direction, way: Direction },
    /// It has `cells` left to go.
    Creeping { wall: Direction, way: Direction, cells: i32 },
    /// It is going back into the wall.
    Withdrawing { wall: Direction },
    /// It is pulling the hero into the wall.
    Dragging { wall: Direction },
}

impl Grabber {
    fn ambush(&mut self, senses: &Senses<'_>, wall: Direction, rng: &mut Rng) -> Option<Body> {
        let floor = Doorway::floor().grown(-px(1));
        let beside_hero = floor.nearest_to(senses.hero.moved(wall, WALL_RANGE)).cell_pos();
        let ways = [wall.clockwise(), wall.clockwise().opposite()].into_iter();
        let exit = |way: Direction| {
            let (columns, rows) = way.opposite().delta();
            beside_hero.offset(columns * LEAD_CELLS, rows * LEAD_CELLS)
        };
        let is_clear = |pos: CellPos| {
            senses.stage.is_passable(Mobility::Walk, pos)
                && senses.stage.terrain(pos.next(wall)) == Terrain::Wall
        };
        let way = rng.pick(ways.filter(|&way| is_clear(exit(way))))?;
        *self = Self::Emerging { wall, way };
        let goal = exit(way);
        Some(Body { position: goal.next(wall).corner(), facing: wall.opposite(), goal })
    }
}

/// The cell of wall behind a body, which a hit may have pushed some way from it.
fn wall_cell(body: Body, wall: Direction) -> CellPos {
    let floor = Doorway::floor();
    let edge = body.centre().moved(wall, floor.distance_to_edge(body.centre(), wall));
    edge.moved(wall, px(8)).cell_pos()
}

impl Agent for Grabber {
    const TRAITS: Traits = Traits { needs_room: true, grabs: true, ..DEFAULT_TRAITS };

    fn new(rest: Timer) -> Self {
        Self::Lurking(rest)
    }

    fn step(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> Intent {
        let mut body = senses.body;
        match *self {
            Self::Lurking(mut timer) => {
                let is_beside = |&wall: &Direction| {
                    Doorway::floor().distance_to_edge(senses.hero, wall) <= WALL_RANGE
                };
                let Some(wall) = rng.pick(Direction::ALL.into_iter().filter(is_beside)) else {
                    return senses.stay();
                };
                let is_ready = timer.tick();
                *self = Self::Lurking(timer);
                let emerged = if is_ready { self.ambush(senses, wall, rng) } else { None };
                return emerged.unwrap_or(body).into();
            }
            Self::Emerging { wall, way } if body.has_arrived() => {
                *self = Self::Creeping { wall, way, cells: 2 * LEAD_CELLS };
            }
            Self::Creeping { wall, way, cells } if body.has_arrived() => {
                if cells > 0 && senses.stage.is_passable(Mobility::Walk, body.goal.next(way)) {
                    body.goal = body.goal.next(way);
                    *self = Self::Creeping { wall, way, cells: cells - 1 };
                } else {
                    *self = Self::Withdrawing { wall };
                }
            }
            Self::Withdrawing { wall } | Self::Dragging { wall } => {
                body.goal = wall_cell(body, wall);
                if body.has_arrived() && matches!(self, Self::Withdrawing { .. }) {
                    *self = Self::Lurking(senses.random_rest(rng));
                }
            }
            Self::Emerging { .. } | Self::Creeping { .. } => {}
        }
        movement::advance(body, senses.speed).into()
    }

    fn notify(&mut self, event: AgentEvent) {
        if event == AgentEvent::GrabbedHero
            && let Self::Emerging { wall, .. }
            | Self::Creeping { wall, .. }
            | Self::Withdrawing { wall } = *self
        {
            *self = Self::Dragging { wall };
        }
    }

    fn pose(&self) -> Pose {
        match self {
            Self::Lurking(_) => Pose::Hidden,
            Self::Emerging { .. } | Self::Withdrawing { .. } => Pose::Emerging,
            Self::Creeping { .. } => Pose::Moving,
            Self::Dragging { .. } => Pose::Grabbing,
        }
    }
}
