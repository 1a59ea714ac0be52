//! What the hero can do in a room, and what the dungeon remembers of it.

use std::fmt;

use crate::base::{Direction, RoomId, Spot};

/// Something that, once true, stays true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fact {
    Slain(RoomId, Spot),
    KeyTaken(RoomId, Spot),
    Unlocked(RoomId, Direction),
    /// Any block of the room has been pushed, which opens its `on_push` shutters for good.
    Pushed(RoomId),
    HasBoomerang,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Deed {
    Leave(Direction),
    TakeStairs(Spot),
    Unlock(Direction),
    Bomb(Direction),
    Push(Spot, Direction),
    Fight,
    TakeKey(Spot),
    TakeBoomerang(Spot),
    Win,
}

/// A deed, with what must be true before it and what is true after.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Act {
    pub deed: Deed,
    pub needs: Vec<Fact>,
    pub grants: Vec<Fact>,
}

impl Act {
    pub fn of(deed: Deed) -> Self {
        Self { deed, needs: Vec::new(), grants: Vec::new() }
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

/// One step of a way to be stranded. The walks between steps go without saying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub room: RoomId,
    /// The door, block, stairs or item, or where the hero fights.
    pub spot: Spot,
    pub(super) deed: Deed,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let room = self.room;
        match self.deed {
            Deed::Leave(side) => write!(f, "leave {room} by the {} door", side.compass_name()),
            Deed::TakeStairs(spot) => write!(f, "take the stairs at {spot} in {room}"),
            Deed::Unlock(side) => write!(f, "unlock the {} door of {room}", side.compass_name()),
            Deed::Bomb(side) => write!(f, "bomb the {} wall of {room}", side.compass_name()),
            Deed::Push(spot, way) => {
                write!(f, "push the block at {spot} in {room} {}", way.compass_name())
            }
            Deed::Fight => write!(f, "kill the enemies within reach in {room}"),
            Deed::TakeKey(spot) => write!(f, "take the key at {spot} in {room}"),
            Deed::TakeBoomerang(spot) => write!(f, "take the boomerang at {spot} in {room}"),
            Deed::Win => write!(f, "take the triforce in {room}"),
        }
    }
}
