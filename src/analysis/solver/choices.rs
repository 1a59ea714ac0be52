//! Everything that the hero can do from one stance. These are the rules of `sim`, a cell at a time.

use std::collections::BTreeMap;

use super::deed::{Act, Deed, Fact};
use super::floor::{Floor, Stance};
use crate::base::{Direction, Item, RoomId, Spot};
use crate::content::Dungeon;
use crate::content::rooms::{Cell, DoorKind, Latch, Terms};

pub(super) type Floors<'a> = BTreeMap<RoomId, Floor<'a>>;

/// Each act, and how he stands after it.
pub(super) fn of(dungeon: &Dungeon, floors: &Floors<'_>, stance: Stance) -> Vec<(Act, Stance)> {
    let floor = &floors[&stance.room];
    let mut choices = Choices { dungeon, floors, floor, stance, found: Vec::new() };
    let fight = choices.after_clearing(Act::of(Deed::Fight));
    choices.stay(Act::of(Deed::Fight).granting(fight.grants));
    for &(spot, cell) in &floor.features {
        match cell {
            Cell::Item(item, terms) => choices.item(spot, item, terms),
            Cell::Stairs(to) => choices.stairs(spot, to),
            Cell::PushBlock { once_clear } => {
                Direction::ALL.into_iter().for_each(|way| choices.push(spot, way, once_clear));
            }
            _ => {}
        }
    }
    Direction::ALL.into_iter().for_each(|side| choices.door(side));
    choices.found
}

struct Choices<'a> {
    dungeon: &'a Dungeon,
    floors: &'a Floors<'a>,
    floor: &'a Floor<'a>,
    stance: Stance,
    found: Vec<(Act, Stance)>,
}

impl Choices<'_> {
    fn stay(&mut self, act: Act) {
        self.found.push((act, self.stance));
    }

    /// He kills what he can from here, and must have killed the rest from elsewhere.
    fn after_clearing(&self, mut act: Act) -> Act {
        for &(home, kind) in &self.floor.foes {
            let can_kill = self.floor.can_kill(self.stance, home, kind);
            let facts = if can_kill { &mut act.grants } else { &mut act.needs };
            facts.push(Fact::Slain(self.floor.id, home));
        }
        act
    }

    fn item(&mut self, spot: Spot, item: Item, terms: Terms) {
        let can_walk = self.stance.reach.contains(spot);
        let act = match item {
            Item::Key if can_walk => Act::of(Deed::TakeKey(spot)),
            Item::Key if self.floor.is_within_a_throw(self.stance, spot) => {
                Act::of(Deed::TakeKey(spot)).needing([Fact::HasBoomerang])
            }
            Item::Boomerang if can_walk => {
                Act::of(Deed::TakeBoomerang(spot)).granting([Fact::HasBoomerang])
            }
            Item::Triforce if can_walk => Act::of(Deed::Win),
            _ => return,
        };
        match terms {
            Terms::Usual | Terms::Price(0) => self.stay(act),
            Terms::OnClear => self.stay(self.after_clearing(act)),
            // Rupees are a matter of luck.
            Terms::Price(_) => {}
        }
    }

    fn stairs(&mut self, spot: Spot, to: RoomId) {
        if self.stance.reach.grown().contains(spot) {
            let there = self.floors.get(&to).unwrap_or(self.floor).arriving(Some(self.floor.id));
            self.found.push((Act::of(Deed::TakeStairs(spot)), there));
        }
    }

    fn push(&mut self, block: Spot, way: Direction, once_clear: bool) {
        let Some(after) = self.floor.after_push(self.stance, block, way) else { return };
        let (id, goal) = (self.floor.id, block.next(way));
        let mut act = Act::of(Deed::Push(block, way)).granting([Fact::Pushed(id)]);
        let mut needs_clearing = once_clear;
        // An item stops a block until it has been picked up.
        match self.floor.room.cells[goal] {
            Cell::Item(Item::Key, _) => act.needs.push(Fact::KeyTaken(id, goal)),
            Cell::Item(Item::Triforce, _) | Cell::Item(_, Terms::Price(_)) => return,
            Cell::Item(..) if !self.stance.reach.contains(goal) => return,
            Cell::Item(_, terms) => needs_clearing |= terms == Terms::OnClear,
            _ => {}
        }
        self.found.push((if needs_clearing { self.after_clearing(act) } else { act }, after));
    }

    fn door(&mut self, side: Direction) {
        let (id, doorstep) = (self.floor.id, self.floor.doorstep(side));
        let kind = self.floor.room.door(side).filter(|_| self.stance.reach.contains(doorstep));
        let Some(kind) = kind else { return };
        let (to, door) = self.dungeon.beyond(id, side);
        let next = &self.floors[&to];
        let far_lock =
            (next.room.door(door) == Some(DoorKind::Locked)).then_some(Fact::Unlocked(to, door));
        let leave = Act::of(Deed::Leave(side));
        let leave = match kind {
            DoorKind::Plain => leave,
            DoorKind::Locked => {
                self.stay(Act::of(Deed::Unlock(side)).granting(far_lock));
                leave.needing([Fact::Unlocked(id, side)])
            }
            DoorKind::Bombable => {
                self.stay(Act::of(Deed::Bomb(side)).granting(far_lock));
                leave.granting(far_lock)
            }
            DoorKind::Shutter(Latch::OnClear) => self.after_clearing(leave),
            DoorKind::Shutter(Latch::OnPush) if !self.floor.is_untouched(self.stance) => leave,
            // If he can always push again, the search need not remember that he did.
            DoorKind::Shutter(Latch::OnPush) if self.can_push_and_reach(doorstep) => return,
            DoorKind::Shutter(Latch::OnPush) => leave.needing([Fact::Pushed(id)]),
        };
        self.found.push((leave, next.entering(door)));
    }

    fn can_push_and_reach(&self, spot: Spot) -> bool {
        self.found.iter().any(|(act, after)| {
            matches!(act.deed, Deed::Push(..)) && act.needs.is_empty() && after.reach.contains(spot)
        })
    }
}
