//! The hero's moves, and the facts that they need and make true.

#[cfg(native)]
use std::fmt;

use super::Blow;
use crate::base::{CellPos, Direction, Item, RoomId};

/// Something about the dungeon that stays true once it is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fact {
    Killed(RoomId, CellPos),
    KeyTaken(RoomId, CellPos),
    Unlocked(RoomId, Direction),
    /// A block in the room has been pushed, which opens the room's `on_push` shutters permanently.
    Pushed(RoomId),
    /// The boomerang or the boss's key.
    Has(Item),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum MoveKind {
    Leave(Direction),
    TakeStairs(CellPos),
    Unlock(Direction),
    Bomb(Direction),
    Push(CellPos, Direction),
    Fight,
    TakeKey(CellPos),
    /// A tool or the boss's key.
    Take(CellPos, Item),
    /// A blow on the switch or torch in this cell.
    Strike(CellPos, Blow),
    StepOn(CellPos),
    Grapple(CellPos, Direction),
    Fall(CellPos),
    Win,
}

impl MoveKind {
    /// Whether it only changes the hero's room, or the hero's place in it.
    pub fn is_in_puzzle(self) -> bool {
        matches!(
            self,
            Self::Push(..) | Self::Strike(..) | Self::StepOn(_) | Self::Grapple(..) | Self::Fall(_)
        )
    }
}

/// A move, with the facts that must be true before it and the facts that it makes true.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MoveRule {
    pub kind: MoveKind,
    pub needs: Vec<Fact>,
    pub grants: Vec<Fact>,
}

impl MoveRule {
    pub fn new(kind: MoveKind) -> Self {
        Self { kind, needs: Vec::new(), grants: Vec::new() }
    }

    pub fn needing(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.needs.extend(facts);
        self
    }

    pub fn granting(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.grants.extend(facts);
        self
    }
}

/// One of the moves that lead to a softlock. Walking between moves is not listed.
#[cfg(native)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub room: RoomId,
    /// The door, block, stairs or item. For a fight, the centre of the room.
    pub pos: CellPos,
    pub(super) kind: MoveKind,
}

#[cfg(native)]
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let room = self.room;
        match self.kind {
            MoveKind::Leave(side) => write!(f, "leave {room} by the {} door", side.compass_name()),
            MoveKind::TakeStairs(pos) => write!(f, "take the stairs at {pos} in {room}"),
            MoveKind::Unlock(side) => {
                write!(f, "unlock the {} door of {room}", side.compass_name())
            }
            MoveKind::Bomb(side) => write!(f, "bomb the {} wall of {room}", side.compass_name()),
            MoveKind::Push(pos, direction) => {
                write!(f, "push the block at {pos} in {room} {}", direction.compass_name())
            }
            MoveKind::Fight => write!(f, "kill the enemies within reach in {room}"),
            MoveKind::TakeKey(pos) => write!(f, "take the key at {pos} in {room}"),
            MoveKind::Take(pos, item) => write!(f, "take the {item} at {pos} in {room}"),
            MoveKind::Strike(pos, Blow { item: Item::Torch, .. }) => {
                write!(f, "light the torch at {pos} in {room}")
            }
            MoveKind::Strike(pos, Blow { item, from, .. }) => {
                write!(f, "strike the switch at {pos} in {room} with the {item} from {from}")
            }
            MoveKind::StepOn(pos) => write!(f, "step on the plate at {pos} in {room}"),
            MoveKind::Grapple(pos, direction) => {
                write!(f, "grapple {} from {pos} in {room}", direction.compass_name())
            }
            MoveKind::Fall(pos) => write!(f, "fall into the pit at {pos} in {room}"),
            MoveKind::Win => write!(f, "take the triforce in {room}"),
        }
    }
}
