//! Decides what the dungeon bot does next. It sees every room that it can, and takes the triforce last.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::chore::Chore;
use super::pathfinder::Pathfinder;
use crate::base::{Direction, Item, RoomId, Spot};
use crate::content::rooms::{Cell, DoorKind, Doorway, Latch, Terms};
use crate::sim::{Crawl, Mobility, Presence, Scene, Terrain};

/// A lock is worth a long detour, so that keys go last to the doors that have no way round.
const LOCK_COST: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Door(Direction),
    Stairs(Spot),
}

#[derive(Debug, Default)]
pub(super) struct Explorer {
    /// Rooms with nothing left to do in them.
    finished: BTreeSet<RoomId>,
    /// Exits that proved to be out of reach from where he stood.
    barred: BTreeSet<(RoomId, Exit)>,
}

impl Explorer {
    pub fn choose(&mut self, crawl: &Crawl, scene: &Scene, pathfinder: &mut Pathfinder) -> Chore {
        let mut is_possible = |chore: &Chore| chore.errand(scene, pathfinder).is_some();
        let wanted = scene.pickups.iter().filter(|pickup| {
            pickup.is_free()
                && pickup.item != Item::Triforce
                && scene.hero.objection_to(pickup.item).is_none()
        });
        let here = wanted.map(|pickup| Chore::Collect(pickup.item)).find(&mut is_possible);
        if let Some(chore) = here.or_else(|| room_work(scene, &mut is_possible)) {
            return chore;
        }
        self.finished.insert(crawl.room);

        let holds_triforce = |room: RoomId| {
            let mut cells = [Terms::Usual, Terms::OnClear]
                .map(|terms| Cell::Item(Item::Triforce, terms))
                .into_iter();
            cells.any(|cell| crawl.map.rooms[&room].find(cell).next().is_some())
        };
        let prize = Some(Chore::Collect(Item::Triforce));
        let exit = match self.route(crawl, scene, |room| !self.finished.contains(&room), true) {
            None if prize.filter(&mut is_possible).is_some() => {
                return Chore::Collect(Item::Triforce);
            }
            None => self.route(crawl, scene, holds_triforce, false),
            found => found,
        };
        let Some(exit) = exit else {
            // Coming at the rooms from other sides may show other ways on.
            self.barred.clear();
            self.finished.clear();
            return Chore::Wait;
        };
        pass(exit, scene, &mut is_possible).unwrap_or_else(|| {
            self.barred.insert((crawl.room, exit));
            Chore::Wait
        })
    }

    /// The first exit on the cheapest way to another room that `is_goal` accepts or, for a
    /// `curious` bot, through a wall that is yet to be bombed.
    fn route(
        &self,
        crawl: &Crawl,
        scene: &Scene,
        is_goal: impl Fn(RoomId) -> bool,
        curious: bool,
    ) -> Option<Exit> {
        let carried = &scene.hero.inventory;
        let mut seen = BTreeSet::new();
        let mut frontier = BinaryHeap::from([Reverse((0, crawl.room, None, false))]);
        while let Some(Reverse((cost, room, first_exit, is_secret))) = frontier.pop() {
            if first_exit.is_some() && (is_secret || (room != crawl.room && is_goal(room))) {
                return first_exit;
            }
            if !seen.insert(room) {
                continue;
            }
            for (exit, to) in
                exits(crawl, room).filter(|&(exit, _)| !self.barred.contains(&(room, exit)))
            {
                let shut = match exit {
                    Exit::Door(side) if !crawl.is_open(room, side) => {
                        crawl.map.rooms[&room].door(side)
                    }
                    _ => None,
                };
                let toll = match shut {
                    Some(DoorKind::Locked) if carried.keys.count() == 0 => continue,
                    Some(DoorKind::Bombable) if carried.bombs.count() == 0 => continue,
                    Some(DoorKind::Locked) => LOCK_COST,
                    _ => 1,
                };
                let is_secret = curious && shut == Some(DoorKind::Bombable);
                frontier.push(Reverse((cost + toll, to, first_exit.or(Some(exit)), is_secret)));
            }
        }
        None
    }
}

fn exits(crawl: &Crawl, id: RoomId) -> impl Iterator<Item = (Exit, RoomId)> {
    let room = &crawl.map.rooms[&id];
    let doors = Direction::ALL.into_iter().filter(|&side| room.door(side).is_some());
    let stairs = room.cells.iter().filter_map(|(spot, cell)| match cell {
        Cell::Stairs(to) if crawl.map.rooms.contains_key(to) => Some((Exit::Stairs(spot), *to)),
        _ => None,
    });
    doors.map(move |side| (Exit::Door(side), crawl.map.beyond(id, side).0)).chain(stairs)
}

/// The fight or the push that the room's rewards and shutters are waiting for.
fn room_work(scene: &Scene, is_possible: &mut impl FnMut(&Chore) -> bool) -> Option<Chore> {
    let stage = &scene.stage;
    let awaits = |latch| {
        let is_shut =
            |side| stage.room.door(side) == Some(DoorKind::Shutter(latch)) && !stage.is_open(side);
        Direction::ALL.into_iter().any(is_shut)
    };
    let has_reward = scene.pickups.iter().any(|pickup| pickup.presence == Presence::Hidden);
    let has_stuck_block = stage.blocks.iter().any(|block| block.once_clear);
    if has_reward
        || awaits(Latch::OnClear)
        || (awaits(Latch::OnPush) && has_stuck_block && !scene.enemies.is_beaten())
    {
        Some(Chore::Fight)
    } else if !awaits(Latch::OnPush) {
        None
    } else if stage.blocks.iter().any(|block| block.goal.is_some()) {
        Some(Chore::Wait)
    } else {
        pushes(scene).map(|(block, direction)| Chore::Push(block, direction)).find(is_possible)
    }
}

fn pushes(scene: &Scene) -> impl Iterator<Item = (Spot, Direction)> {
    let unmoved = scene.stage.blocks.iter().filter(|block| block.goal.is_none());
    let every_way =
        unmoved.flat_map(|block| Direction::ALL.map(|direction| (block.home, direction)));
    every_way.filter(|&(block, direction)| scene.stage.takes_a_block(block.next(direction)))
}

/// The chore that gets him through an exit, pushing a block aside first if he must.
fn pass(exit: Exit, scene: &Scene, is_possible: &mut impl FnMut(&Chore) -> bool) -> Option<Chore> {
    let stage = &scene.stage;
    let (chore, target) = match exit {
        Exit::Stairs(spot) => (Chore::TakeStairs(spot), spot),
        Exit::Door(side) => {
            let is_walled_up =
                stage.room.door(side) == Some(DoorKind::Bombable) && !stage.is_open(side);
            let chore = if is_walled_up { Chore::Bomb(side) } else { Chore::Leave(side) };
            (chore, Doorway(side).threshold().spot())
        }
    };
    if is_possible(&chore) {
        return Some(chore);
    }
    if stage.blocks.iter().any(|block| block.goal.is_some() && !block.has_arrived()) {
        return Some(Chore::Wait);
    }
    let clears_the_way = |&(block, direction): &(Spot, Direction)| {
        let is_open = |spot, &terrain: &Terrain| {
            spot != block.next(direction) && Mobility::Walk.crosses(terrain)
        };
        stage.grid().region(block, is_open).contains(&target)
    };
    let (block, direction) = pushes(scene)
        .filter(clears_the_way)
        .find(|&(block, direction)| is_possible(&Chore::Push(block, direction)))?;
    let is_stuck = stage.unmoved_block(block).is_some_and(|block| block.once_clear)
        && !scene.enemies.is_beaten();
    Some(if is_stuck { Chore::Fight } else { Chore::Push(block, direction) })
}
