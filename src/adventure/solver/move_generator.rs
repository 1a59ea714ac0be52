//! Lists the moves that are possible in one state. These are the game's rules, on whole cells.

use super::moves::{Fact, MoveKind, MoveRule};
use super::room_model::{RoomModel, RoomModels, RoomState};
use crate::adventure::data::{Cell, DoorKind, Dungeon, ItemCondition, ShutterTrigger};
use crate::base::{CellPos, Direction, Item, RoomId};

/// Each possible move, with the state after it.
pub(super) fn possible_moves(
    dungeon: &Dungeon,
    models: &RoomModels<'_>,
    state: RoomState,
) -> Vec<(MoveRule, RoomState)> {
    let model = &models[&state.room];
    let mut generator = MoveGenerator { dungeon, models, model, state, moves: Vec::new() };
    let fight = generator.after_clearing(MoveRule::new(MoveKind::Fight));
    generator.add_in_place(MoveRule::new(MoveKind::Fight).granting(fight.grants));
    for &(pos, cell) in &model.features {
        match cell {
            Cell::Item(item, terms) => generator.add_item(pos, item, terms),
            Cell::Stairs(to) => generator.add_stairs(pos, to),
            Cell::PushBlock { once_clear } => {
                for direction in Direction::ALL {
                    generator.add_push(pos, direction, once_clear);
                }
            }
            _ => {}
        }
    }
    for side in Direction::ALL {
        generator.add_door(side);
    }
    generator.moves
}

struct MoveGenerator<'a> {
    dungeon: &'a Dungeon,
    models: &'a RoomModels<'a>,
    model: &'a RoomModel<'a>,
    state: RoomState,
    moves: Vec<(MoveRule, RoomState)>,
}

impl MoveGenerator<'_> {
    fn add_in_place(&mut self, rule: MoveRule) {
        self.moves.push((rule, self.state));
    }

    /// Makes a move kill the enemies in range, and require that the others are already dead.
    fn after_clearing(&self, mut rule: MoveRule) -> MoveRule {
        for &(home, kind) in &self.model.enemies {
            let can_kill = self.model.can_kill(self.state, home, kind);
            let facts = if can_kill { &mut rule.grants } else { &mut rule.needs };
            facts.push(Fact::Killed(self.model.id, home));
        }
        rule
    }

    fn add_item(&mut self, pos: CellPos, item: Item, terms: ItemCondition) {
        let can_walk = self.state.reachable.contains(pos);
        let rule = match item {
            Item::Key if can_walk => MoveRule::new(MoveKind::TakeKey(pos)),
            Item::Key if self.model.is_in_boomerang_range(self.state, pos) => {
                MoveRule::new(MoveKind::TakeKey(pos)).needing([Fact::HasBoomerang])
            }
            Item::Boomerang if can_walk => {
                MoveRule::new(MoveKind::TakeBoomerang(pos)).granting([Fact::HasBoomerang])
            }
            Item::Triforce if can_walk => MoveRule::new(MoveKind::Win),
            _ => return,
        };
        match terms {
            ItemCondition::Normal | ItemCondition::Changes | ItemCondition::Price(0) => {
                self.add_in_place(rule)
            }
            ItemCondition::OnClear => self.add_in_place(self.after_clearing(rule)),
            // Rupees drop at random, so the solver cannot rely on buying anything.
            ItemCondition::Price(_) => {}
        }
    }

    fn add_stairs(&mut self, pos: CellPos, to: RoomId) {
        if self.state.reachable.with_neighbours().contains(pos) {
            let next = self.models.get(&to).unwrap_or(self.model);
            let after = next.state_on_arrival(Some(self.model.id));
            self.moves.push((MoveRule::new(MoveKind::TakeStairs(pos)), after));
        }
    }

    fn add_push(&mut self, block: CellPos, direction: Direction, once_clear: bool) {
        let Some(after) = self.model.push(self.state, block, direction) else { return };
        let (id, goal) = (self.model.id, block.next(direction));
        let mut rule = MoveRule::new(MoveKind::Push(block, direction)).granting([Fact::Pushed(id)]);
        let mut needs_clearing = once_clear;
        // An item stops a block until it has been picked up.
        match self.model.room.cells[goal] {
            Cell::Item(Item::Key, _) => rule.needs.push(Fact::KeyTaken(id, goal)),
            Cell::Item(Item::Triforce, _) | Cell::Item(_, ItemCondition::Price(_)) => return,
            Cell::Item(..) if !self.state.reachable.contains(goal) => return,
            Cell::Item(_, terms) => needs_clearing |= terms == ItemCondition::OnClear,
            _ => {}
        }
        self.moves.push((if needs_clearing { self.after_clearing(rule) } else { rule }, after));
    }

    fn add_door(&mut self, side: Direction) {
        let (id, door_cell) = (self.model.id, self.model.door_cell(side));
        let Some(kind) = self.model.room.door(side) else { return };
        if !self.state.reachable.contains(door_cell) {
            return;
        }
        let (to, door) = self.dungeon.room_behind(id, side);
        let next = &self.models[&to];
        let far_lock =
            (next.room.door(door) == Some(DoorKind::Locked)).then_some(Fact::Unlocked(to, door));
        let leave = MoveRule::new(MoveKind::Leave(side));
        let leave = match kind {
            DoorKind::Plain => leave,
            DoorKind::Locked => {
                self.add_in_place(MoveRule::new(MoveKind::Unlock(side)).granting(far_lock));
                leave.needing([Fact::Unlocked(id, side)])
            }
            DoorKind::Bombable => {
                self.add_in_place(MoveRule::new(MoveKind::Bomb(side)).granting(far_lock));
                leave.granting(far_lock)
            }
            DoorKind::Shutter(ShutterTrigger::OnClear) => self.after_clearing(leave),
            DoorKind::Shutter(ShutterTrigger::OnPush) if self.model.has_moved_block(self.state) => {
                leave
            }
            // If the hero can always push again, the search need not remember an earlier push.
            DoorKind::Shutter(ShutterTrigger::OnPush) if self.can_push_and_reach(door_cell) => {
                return;
            }
            DoorKind::Shutter(ShutterTrigger::OnPush) => leave.needing([Fact::Pushed(id)]),
        };
        self.moves.push((leave, next.state_at_door(door)));
    }

    fn can_push_and_reach(&self, pos: CellPos) -> bool {
        let mut pushes = self.moves.iter().filter(|it| matches!(it.0.kind, MoveKind::Push(..)));
        pushes.any(|(rule, after)| rule.needs.is_empty() && after.reachable.contains(pos))
    }
}
