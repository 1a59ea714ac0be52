//! Chooses the dungeon bot's goals. It visits every room that it can, and takes the triforce last.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::lookahead;
use super::pathfinder::Pathfinder;
use super::room_goal::RoomGoal;
use crate::adventure::data::{Cell, DoorKind, Doorway, ItemCondition, ShutterTrigger};
use crate::adventure::rules::{Adventure, DungeonState, Mobility, PickupState, Scene, Terrain};
use crate::base::{CellPos, Direction, Input, Item, Rng, RoomId};

/// A locked door costs more than a long detour, so keys are kept for doors with no way around.
const LOCK_COST: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Door(Direction),
    Stairs(CellPos),
}

#[derive(Debug, Default)]
pub(super) struct DungeonBot {
    pathfinder: Pathfinder,
    /// Rooms with nothing left to do in them.
    finished: BTreeSet<RoomId>,
    /// Exits that the hero could not walk to.
    unreachable_exits: BTreeSet<(RoomId, Exit)>,
}

impl DungeonBot {
    pub fn next_steps(
        &mut self,
        game: &Adventure,
        dungeon: &DungeonState,
        rng: &mut Rng,
    ) -> Vec<Input> {
        let goal = self.choose_goal(dungeon, &game.scene);
        lookahead::plan(goal, game, &mut self.pathfinder, rng)
    }

    fn choose_goal(&mut self, dungeon: &DungeonState, scene: &Scene) -> RoomGoal {
        for pickup in scene.pickups.iter().filter(|it| it.is_free() && it.item != Item::Triforce) {
            let is_wanted = scene.hero.deny_reason(pickup.item).is_none();
            let goal = RoomGoal::Collect(pickup.item);
            if is_wanted && goal.is_possible(scene, &mut self.pathfinder) {
                return goal;
            }
        }
        if let Some(goal) = room_puzzle(scene, &mut self.pathfinder) {
            return goal;
        }
        self.finished.insert(dungeon.room);

        let holds_triforce = |room: RoomId| {
            let has = |terms| dungeon.map.rooms[&room].find(Cell::Item(Item::Triforce, terms));
            has(ItemCondition::Normal).chain(has(ItemCondition::OnClear)).next().is_some()
        };
        let mut exit = self.route(dungeon, scene, |room| !self.finished.contains(&room), true);
        if exit.is_none() {
            if RoomGoal::Collect(Item::Triforce).is_possible(scene, &mut self.pathfinder) {
                return RoomGoal::Collect(Item::Triforce);
            }
            exit = self.route(dungeon, scene, holds_triforce, false);
        }
        let Some(exit) = exit else {
            // Start again: entering a room from another side may make other exits reachable.
            self.unreachable_exits.clear();
            self.finished.clear();
            return RoomGoal::Wait;
        };
        goal_for_exit(exit, scene, &mut self.pathfinder).unwrap_or_else(|| {
            self.unreachable_exits.insert((dungeon.room, exit));
            RoomGoal::Wait
        })
    }

    /// The first exit of the cheapest route to another room that `is_goal` accepts. With
    /// `seek_secrets`, a room behind a wall that has not been bombed yet is also a goal.
    fn route(
        &self,
        dungeon: &DungeonState,
        scene: &Scene,
        is_goal: impl Fn(RoomId) -> bool,
        seek_secrets: bool,
    ) -> Option<Exit> {
        let inventory = &scene.hero.inventory;
        let mut seen = BTreeSet::new();
        let mut queue = BinaryHeap::from([Reverse((0, dungeon.room, None, false))]);
        while let Some(Reverse((cost, room, first_exit, is_secret))) = queue.pop() {
            if first_exit.is_some() && (is_secret || (room != dungeon.room && is_goal(room))) {
                return first_exit;
            }
            if !seen.insert(room) {
                continue;
            }
            for (exit, to) in exits(dungeon, room) {
                let closed_door = match exit {
                    _ if self.unreachable_exits.contains(&(room, exit)) => continue,
                    Exit::Door(side) if !dungeon.is_open(room, side) => {
                        dungeon.map.rooms[&room].door(side)
                    }
                    _ => None,
                };
                let extra = match closed_door {
                    Some(DoorKind::Locked) if inventory.keys.count() == 0 => continue,
                    Some(DoorKind::Bombable) if inventory.bombs.count() == 0 => continue,
                    Some(DoorKind::Locked) => LOCK_COST,
                    _ => 1,
                };
                let is_secret = seek_secrets && closed_door == Some(DoorKind::Bombable);
                queue.push(Reverse((cost + extra, to, first_exit.or(Some(exit)), is_secret)));
            }
        }
        None
    }
}

fn exits(dungeon: &DungeonState, id: RoomId) -> impl Iterator<Item = (Exit, RoomId)> {
    let room = &dungeon.map.rooms[&id];
    let doors = Direction::ALL.into_iter().filter(|&side| room.door(side).is_some());
    let stairs = room.cells.iter().filter_map(|(pos, cell)| match cell {
        Cell::Stairs(to) if dungeon.map.rooms.contains_key(to) => Some((Exit::Stairs(pos), *to)),
        _ => None,
    });
    doors.map(move |side| (Exit::Door(side), dungeon.map.room_behind(id, side).0)).chain(stairs)
}

/// The fight or the push that the room's rewards and shutters need.
fn room_puzzle(scene: &Scene, pathfinder: &mut Pathfinder) -> Option<RoomGoal> {
    let stage = &scene.stage;
    let closed_doors = Direction::ALL.into_iter().filter(|&side| !stage.is_open(side));
    let closed_doors: Vec<_> = closed_doors.filter_map(|side| stage.room.door(side)).collect();
    let needs_push = closed_doors.contains(&DoorKind::Shutter(ShutterTrigger::OnPush));
    let has_reward = scene.pickups.iter().any(|pickup| pickup.state == PickupState::Hidden);
    let has_stuck_block = stage.blocks.iter().any(|block| block.once_clear);
    if has_reward
        || closed_doors.contains(&DoorKind::Shutter(ShutterTrigger::OnClear))
        || (needs_push && has_stuck_block && !scene.enemies.all_defeated())
    {
        Some(RoomGoal::Fight)
    } else if !needs_push {
        None
    } else if stage.blocks.iter().any(|block| block.goal.is_some()) {
        Some(RoomGoal::Wait)
    } else {
        let mut goals = pushes(scene).map(|(block, direction)| RoomGoal::Push(block, direction));
        goals.find(|goal| goal.is_possible(scene, pathfinder))
    }
}

fn pushes(scene: &Scene) -> impl Iterator<Item = (CellPos, Direction)> {
    let unmoved = scene.stage.blocks.iter().filter(|block| block.goal.is_none());
    let all = unmoved.flat_map(|block| Direction::ALL.map(|direction| (block.home, direction)));
    all.filter(|&(block, direction)| scene.stage.accepts_block(block.next(direction)))
}

/// The goal that takes the hero through an exit, after pushing a block aside if that is needed.
fn goal_for_exit(exit: Exit, scene: &Scene, pathfinder: &mut Pathfinder) -> Option<RoomGoal> {
    let stage = &scene.stage;
    let (goal, target) = match exit {
        Exit::Stairs(pos) => (RoomGoal::TakeStairs(pos), pos),
        Exit::Door(side) => {
            let is_wall = stage.room.door(side) == Some(DoorKind::Bombable) && !stage.is_open(side);
            let goal = if is_wall { RoomGoal::Bomb(side) } else { RoomGoal::Leave(side) };
            (goal, Doorway(side).threshold().cell_pos())
        }
    };
    if goal.is_possible(scene, pathfinder) {
        return Some(goal);
    }
    if stage.blocks.iter().any(|block| block.goal.is_some() && !block.has_arrived()) {
        return Some(RoomGoal::Wait);
    }
    for (block, direction) in pushes(scene) {
        let (push, new_pos) = (RoomGoal::Push(block, direction), block.next(direction));
        let is_open = |pos, &terrain: &Terrain| pos != new_pos && Mobility::Walk.can_cross(terrain);
        let clears_the_way = stage.grid().region(block, is_open).contains(&target);
        if clears_the_way && push.is_possible(scene, pathfinder) {
            let once_clear = stage.unmoved_block(block).is_some_and(|block| block.once_clear);
            let must_fight = once_clear && !scene.enemies.all_defeated();
            return Some(if must_fight { RoomGoal::Fight } else { push });
        }
    }
    None
}
