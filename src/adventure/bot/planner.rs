//! Finds the nearest thing worth doing in a dungeon, by a search over the solver's moves. It knows
//! the dungeon's rooms, as a player with a map would, and nothing of how they were made.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::sync::Arc;

use super::shopping;
use crate::adventure::data::{Cell, DoorKind};
use crate::adventure::rules::{Adventure, DungeonState, Pickup, PickupState};
use crate::adventure::solver::{
    Abilities, After, Carried, Fact, MoveKind, MoveRule, RoomModel, RoomModels, RoomState, as_tool,
    possible_moves,
};
use crate::base::{CellPos, Item, RoomId};

/// A lock costs more than a long detour, so keys are kept for doors with no way around.
const LOCK_COST: u32 = 1000;
/// The triforce ends the dungeon, so everything else comes first.
const WIN_COST: u32 = 10 * LOCK_COST;
const FALL_COST: u32 = 60;
const MAX_STATES: usize = 50_000;

/// The first thing to do on the way to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Step {
    Move(MoveKind),
    /// An item, a chest or a good in this cell.
    Fetch(CellPos),
}

pub(super) struct Planner<'a> {
    pub game: &'a Adventure,
    pub dungeon: &'a DungeonState,
    pub models: &'a RoomModels<'a>,
}

impl Planner<'_> {
    pub fn present_state(&self) -> RoomState {
        let scene = &self.game.scene;
        let tools = scene.hero.inventory.items().filter_map(as_tool).collect();
        let mut saved = self.dungeon.marks.clone();
        saved.remove(&self.dungeon.room);
        let carried = Carried { tools, saved: Arc::new(saved) };
        self.models[&self.dungeon.room].state_of(&scene.stage, scene.hero_cell(), carried)
    }

    pub fn first_step(&self, start: &RoomState) -> Option<Step> {
        let shared = self.dungeon.map.wiring.shared_sources();
        let abilities = Abilities { tracks_tools: false, may_fall: true };
        let mut seen = BTreeSet::new();
        // A state of `None` is a goal.
        let mut queue = BinaryHeap::from([Reverse((0, None, Some(start.clone())))]);
        while let Some(Reverse((cost, first, state))) = queue.pop() {
            let Some(state) = state.filter(|state| self.dungeon.has_visited(state.room)) else {
                return first;
            };
            if seen.len() > MAX_STATES || !seen.insert(state.clone()) {
                continue;
            }
            let model = &self.models[&state.room];
            for (step, extra) in self.things_to_fetch(model, &state) {
                queue.push(Reverse((cost + extra, first.or(Some(step)), None)));
            }
            for (rule, after) in possible_moves(self.models, &state, abilities) {
                let Some(extra) = self.cost_of(&rule, state.room) else { continue };
                let next = match after {
                    _ if matches!(
                        rule.kind,
                        MoveKind::Unlock(_) | MoveKind::Bomb(_) | MoveKind::Fight
                    ) =>
                    {
                        None
                    }
                    After::InRoom(next) => Some(next),
                    After::Exit(to, entry) => {
                        // What the plan does in a room is forgotten, unless another room depends on it.
                        let mut carried = state.carried.clone();
                        if shared.contains(&state.room) || state.room == start.room {
                            let marks = if shared.contains(&state.room) {
                                state.marks
                            } else {
                                start.marks
                            };
                            Arc::make_mut(&mut carried.saved).insert(state.room, marks);
                        }
                        let marks = Arc::make_mut(&mut carried.saved).get(&to).copied();
                        Some(self.models[&to].enter(entry, marks.unwrap_or_default(), carried))
                    }
                };
                let must_fight = rule.grants.iter().any(|&fact| self.is_alive(fact));
                let step = Step::Move(if must_fight { MoveKind::Fight } else { rule.kind });
                queue.push(Reverse((cost + extra, first.or(Some(step)), next)));
            }
        }
        None
    }

    /// `None` if the move cannot be made now, or would gain nothing.
    fn cost_of(&self, rule: &MoveRule, room: RoomId) -> Option<u32> {
        let held = &self.game.scene.hero.inventory;
        let is_shut = |side| !self.dungeon.is_open(room, side);
        let is_true = |&fact: &Fact| match fact {
            Fact::Killed(..) => !self.is_alive(fact),
            Fact::KeyTaken(room, pos) => {
                self.pickups_in(room).iter().all(|it| it.position != pos.corner())
            }
            Fact::Unlocked(room, side) => self.dungeon.is_open(room, side),
            Fact::Pushed(_) => matches!(rule.kind, MoveKind::Leave(side) if !is_shut(side)),
            Fact::Has(item) => held.has(item),
        };
        let cost = match rule.kind {
            MoveKind::Unlock(side) if is_shut(side) && held.keys.count() > 0 => LOCK_COST,
            MoveKind::Bomb(side) if is_shut(side) && held.bombs.count() > 0 => 1,
            MoveKind::Leave(side)
                if is_shut(side)
                    && self.models[&room].room.door(side) == Some(DoorKind::Bombable) =>
            {
                return None;
            }
            // Other moves may wait on enemies that can be killed only from here.
            MoveKind::Fight if rule.grants.iter().any(|&fact| self.is_alive(fact)) => {
                WIN_COST + LOCK_COST
            }
            MoveKind::Fall(_) => FALL_COST,
            MoveKind::Leave(_) | MoveKind::TakeStairs(_) => 2,
            kind if kind.is_in_puzzle() => 1,
            _ => return None,
        };
        rule.needs.iter().all(is_true).then_some(cost)
    }

    fn is_alive(&self, fact: Fact) -> bool {
        let Fact::Killed(room, home) = fact else { return false };
        if room == self.dungeon.room {
            return self
                .game
                .scene
                .enemies
                .iter()
                .any(|enemy| enemy.home == home || enemy.is_minion);
        }
        self.dungeon
            .left_in(room)
            .is_none_or(|saved| saved.enemies.iter().any(|enemy| enemy.1 == home))
    }

    fn pickups_in(&self, room: RoomId) -> &[Pickup] {
        if room == self.dungeon.room {
            return &self.game.scene.pickups;
        }
        self.dungeon.left_in(room).map_or(&[], |saved| &saved.pickups)
    }

    /// The wanted items, chests and goods within reach, each with its cost.
    fn things_to_fetch(&self, model: &RoomModel<'_>, state: &RoomState) -> Vec<(Step, u32)> {
        let Adventure { scene, rules, .. } = self.game;
        let is_here = model.id == self.dungeon.room;
        let marks =
            if is_here { Some(&scene.stage.marks) } else { self.dungeon.marks.get(&model.id) };
        let mut found = Vec::new();
        for &(pos, cell) in model.features.iter().filter(|(pos, _)| model.can_touch(state, *pos)) {
            let Some(item) = cell.item().filter(|&item| scene.hero.deny_reason(item).is_none())
            else {
                continue;
            };
            let pickup = self
                .pickups_in(model.id)
                .iter()
                .find(|it| it.position == pos.corner() && it.item == item);
            let step = match pickup.map(|pickup| (pickup, pickup.state)) {
                _ if matches!(cell, Cell::Chest(_)) && marks.is_none_or(|it| !it.contains(pos)) => {
                    Step::Fetch(pos)
                }
                Some((_, PickupState::Placed)) => Step::Fetch(pos),
                Some((_, PickupState::AwaitingSignal)) if state.marks.contains(pos) => {
                    Step::Fetch(pos)
                }
                Some((good, PickupState::ForSale { .. }))
                    if rules.has_relics && shopping::is_wanted_in_dungeon(good, scene) =>
                {
                    Step::Fetch(pos)
                }
                Some((_, PickupState::Hidden)) => {
                    let is_in_reach = |&(home, kind)| {
                        !self.is_alive(Fact::Killed(model.id, home))
                            || model.can_kill(state, home, kind)
                    };
                    if !model.enemies.iter().all(is_in_reach) {
                        continue;
                    }
                    Step::Move(MoveKind::Fight)
                }
                _ => continue,
            };
            let is_last = item == Item::Triforce && step != Step::Move(MoveKind::Fight);
            found.push((step, if is_last { WIN_COST } else { 0 }));
        }
        found
    }
}
