//! Places a floor's rooms on a grid, and adds loops and shortcuts between those that touch.

use super::TOOLS;
use super::plan::{Link, PlannedRoom, Role};
use crate::adventure::data::{DoorKind, ShutterTrigger};
use crate::base::{CellPos, Direction, Rng, RoomId};

/// The pause screen's map and the jump map show this many rooms each way.
const MAX_SIDE: i32 = 6;

pub(super) struct PlacedRoom {
    pub plan: PlannedRoom,
    pub id: RoomId,
    /// By side. A plain door may become a shutter later.
    pub doors: [Option<DoorKind>; 4],
    /// The side that faces its parent.
    pub entrance: Direction,
}

pub(super) struct Layout(pub Vec<PlacedRoom>);

impl Layout {
    /// Returns `None` if the rooms did not fit this time, or if the tool's room has no shortcut.
    pub fn place(plan: Vec<PlannedRoom>, rng: &mut Rng) -> Option<Self> {
        let mut places = vec![CellPos::default()];
        let mut entrances = vec![Direction::Down];
        let (mut first, mut last) = (places[0], places[0]);
        for room in &plan[1..] {
            let from = places[room.parent];
            let is_free = |&side: &Direction| {
                let CellPos { column, row } = from.next(side);
                (last.column - MAX_SIDE + 1..first.column + MAX_SIDE).contains(&column)
                    && (last.row - MAX_SIDE + 1..first.row + MAX_SIDE).contains(&row)
                    && !places.contains(&from.next(side))
            };
            let side = rng.pick(Direction::ALL.into_iter().filter(is_free))?;
            let pos = from.next(side);
            first = CellPos::new(first.column.min(pos.column), first.row.min(pos.row));
            last = CellPos::new(last.column.max(pos.column), last.row.max(pos.row));
            places.push(pos);
            entrances.push(side.opposite());
        }

        let mut layout = Self(Vec::new());
        for ((plan, pos), entrance) in plan.into_iter().zip(places).zip(entrances) {
            let (row, column) = ((pos.row - first.row) as u16, (pos.column - first.column) as u16);
            layout.0.push(PlacedRoom {
                plan,
                id: RoomId { row, column },
                doors: [None; 4],
                entrance,
            });
        }
        for index in 1..layout.0.len() {
            let PlacedRoom { plan, entrance, .. } = layout.0[index];
            let kind = match plan.link {
                Link::Open => DoorKind::Plain,
                Link::Locked => DoorKind::Locked,
                Link::Cracked => DoorKind::Bombable,
                Link::Boss => DoorKind::Boss,
            };
            layout.connect(index, entrance, plan.parent, [kind; 2]);
        }
        layout.add_loops(rng).then_some(layout)
    }

    fn connect(&mut self, from: usize, side: Direction, to: usize, [near, far]: [DoorKind; 2]) {
        self.0[from].doors[side as usize] = Some(near);
        self.0[to].doors[side.opposite() as usize] = Some(far);
    }

    /// Joins junctions of one zone. Across a lock, the door opens only from the later room.
    /// Returns whether the tool's room got such a shortcut.
    fn add_loops(&mut self, rng: &mut Rng) -> bool {
        let mut has_shortcut = false;
        for later in 0..self.0.len() {
            for side in Direction::ALL {
                let room = &self.0[later];
                let beside = self.0.iter().position(|other| Some(other.id) == room.id.next(side));
                let Some(earlier) = beside else { continue };
                let (own, other) = (room.plan, self.0[earlier].plan);
                if room.doors[side as usize].is_some()
                    || !(own.is_junction() && other.is_junction())
                    || own.zone != other.zone
                    || (own.locks, later) < (other.locks, earlier)
                {
                    continue;
                }
                let has_tool = own.prize.is_some_and(|prize| TOOLS.contains(&prize));
                if own.locks == other.locks {
                    if !rng.one_in(4) {
                        self.connect(later, side, earlier, [DoorKind::Plain; 2]);
                    }
                } else if has_tool || own.role == Role::Quiet {
                    let barred = DoorKind::Shutter(ShutterTrigger::FromBehind);
                    self.connect(later, side, earlier, [DoorKind::Plain, barred]);
                    has_shortcut |= has_tool;
                }
            }
        }
        has_shortcut
    }
}
