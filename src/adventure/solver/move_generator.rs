//! Lists the moves that are possible in one state. These are the game's rules, on whole cells.

use super::moves::{Fact, MoveKind, MoveRule};
use super::room_model::{RoomModel, RoomModels, RoomState};
use crate::adventure::data::{
    Cell, CellSet, DoorKind, Doorway, ItemCondition, ShutterTrigger, TOOLS,
};
use crate::base::{CellPos, Direction, Item, RoomId};

/// What the solver may count on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Abilities {
    /// Whether a state records the tools that were picked up. It multiplies the states, so it is off
    /// where tools open no way.
    pub tracks_tools: bool,
    /// Whether the hero may jump into a pit, to get back to the door.
    pub may_fall: bool,
}

pub(crate) enum After {
    InRoom(RoomState),
    /// The hero goes to this cell of another room.
    Exit(RoomId, CellPos),
}

/// Each possible move, with what follows it.
pub(crate) fn possible_moves(
    models: &RoomModels<'_>,
    state: &RoomState,
    abilities: Abilities,
) -> Vec<(MoveRule, After)> {
    let model = &models[&state.room];
    let mut generator = MoveGenerator { models, model, state, abilities, moves: Vec::new() };
    let fight = generator.after_clearing(MoveRule::new(MoveKind::Fight));
    if !fight.grants.is_empty() {
        generator.add_in_place(MoveRule::new(MoveKind::Fight).granting(fight.grants));
    }
    for &(pos, cell) in &model.features {
        match cell {
            Cell::Item(item, condition) => generator.add_item(pos, item, condition),
            Cell::Chest(item) => generator.add_item(pos, item, ItemCondition::Normal),
            Cell::Stairs(to) => generator.add_stairs(pos, to),
            _ => {}
        }
    }
    for block in model.movable_blocks(state).iter() {
        for direction in Direction::ALL {
            generator.add_push(block, direction);
        }
    }
    for side in Direction::ALL {
        generator.add_door(side);
    }
    generator.add_strikes();
    generator.add_plates_and_crossings();
    generator.moves
}

/// The tool that an item counts as.
pub(crate) fn as_tool(item: Item) -> Option<Item> {
    let item = if item == Item::Firebow { Item::Bow } else { item };
    TOOLS.contains(&item).then_some(item)
}

struct MoveGenerator<'a> {
    models: &'a RoomModels<'a>,
    model: &'a RoomModel<'a>,
    state: &'a RoomState,
    abilities: Abilities,
    moves: Vec<(MoveRule, After)>,
}

impl MoveGenerator<'_> {
    fn add(&mut self, rule: MoveRule, after: RoomState) {
        self.moves.push((rule, After::InRoom(after)));
    }

    fn add_in_place(&mut self, rule: MoveRule) {
        self.add(rule, self.state.clone());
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

    fn add_item(&mut self, pos: CellPos, item: Item, condition: ItemCondition) {
        let (can_touch, mut after) = (self.model.can_touch(self.state, pos), self.state.clone());
        let is_loose = matches!(self.model.room.cells[pos], Cell::Item(..));
        let rule = match item {
            Item::Key if can_touch => MoveRule::new(MoveKind::TakeKey(pos)),
            Item::Key if is_loose && self.model.is_in_boomerang_range(self.state, pos) => {
                let lacks_it = !self.state.carried.tools.contains(Item::Boomerang);
                MoveRule::new(MoveKind::TakeKey(pos))
                    .needing(lacks_it.then_some(Fact::Has(Item::Boomerang)))
            }
            _ if !can_touch => return,
            Item::Triforce => MoveRule::new(MoveKind::Win),
            _ if let Some(tool) = as_tool(item).filter(|_| self.abilities.tracks_tools) => {
                after.carried.tools.insert(tool);
                MoveRule::new(MoveKind::Take(pos, item))
            }
            Item::Boomerang | Item::BossKey => {
                MoveRule::new(MoveKind::Take(pos, item)).granting([Fact::Has(item)])
            }
            _ => return,
        };
        match condition {
            ItemCondition::Normal | ItemCondition::Changes | ItemCondition::Price(0) => {
                self.add(rule, after)
            }
            ItemCondition::OnClear => self.add(self.after_clearing(rule), after),
            ItemCondition::OnSignal(_) if self.state.marks.contains(pos) => self.add(rule, after),
            // Rupees drop at random, so the solver cannot rely on buying anything.
            ItemCondition::Price(_) | ItemCondition::OnSignal(_) => {}
        }
    }

    fn add_stairs(&mut self, pos: CellPos, to: RoomId) {
        if self.state.reachable.with_neighbours().contains(pos) {
            let next = self.models.get(&to).unwrap_or(self.model);
            let after = After::Exit(next.id, next.arrival_cell(Some(self.model.id)));
            self.moves.push((MoveRule::new(MoveKind::TakeStairs(pos)), after));
        }
    }

    fn add_push(&mut self, block: CellPos, direction: Direction) {
        let Some(after) = self.model.push(self.state, block, direction) else { return };
        let (id, goal, cells) = (self.model.id, block.next(direction), &self.model.room.cells);
        let pushed = self.model.has_push_shutter().then_some(Fact::Pushed(id));
        let mut rule = MoveRule::new(MoveKind::Push(block, direction)).granting(pushed);
        let mut needs_clearing = cells[block] == Cell::PushBlock { once_clear: true }
            && !self.model.is_crate(self.state, block);
        // An item stops a block until it has been picked up.
        match cells[goal] {
            Cell::Item(Item::Key, _) => rule.needs.push(Fact::KeyTaken(id, goal)),
            Cell::Item(Item::Triforce, _) | Cell::Item(_, ItemCondition::Price(_)) => return,
            Cell::Item(_, ItemCondition::OnSignal(_)) if !self.state.marks.contains(goal) => return,
            Cell::Item(..) if !self.state.reachable.contains(goal) => return,
            Cell::Item(_, condition) => needs_clearing |= condition == ItemCondition::OnClear,
            _ => {}
        }
        self.add(if needs_clearing { self.after_clearing(rule) } else { rule }, after);
    }

    /// One blow for each result. Which side of a gate the hero strikes from can change the result.
    fn add_strikes(&mut self) {
        let (model, state) = (self.model, self.state);
        let has =
            |item| matches!(item, Item::Sword | Item::Bombs) || state.carried.tools.contains(item);
        for group in &model.strikes {
            let mut untried = state.reachable;
            for &blow in &group.blows {
                if untried.contains(blow.from) && has(blow.item) {
                    untried = untried - CellSet::single(blow.from);
                    if let Some(after) = model.strike(state, group.cells, blow.from) {
                        untried = untried - after.reachable;
                        let target = group.cells.iter().next().unwrap_or_default();
                        self.add(MoveRule::new(MoveKind::Strike(target, blow)), after);
                    }
                }
            }
        }
    }

    fn add_plates_and_crossings(&mut self) {
        let (model, state) = (self.model, self.state);
        for &(plate, _) in &model.fixtures.plates {
            if let Some(after) = model.step_on(state, plate) {
                self.add(MoveRule::new(MoveKind::StepOn(plate)), after);
            }
        }
        if state.carried.tools.contains(Item::Grapple) {
            for (from, direction, after) in model.grapples(state) {
                self.add(MoveRule::new(MoveKind::Grapple(from, direction)), after);
            }
        }
        if self.abilities.may_fall
            && let Some((pit, after)) = model.fall(state)
        {
            self.add(MoveRule::new(MoveKind::Fall(pit)), after);
        }
    }

    fn add_door(&mut self, side: Direction) {
        let (id, door_cell) = (self.model.id, self.model.door_cell(side));
        let Some(kind) = self.model.room.door(side) else { return };
        if !self.state.reachable.contains(door_cell) {
            return;
        }
        let (to, door) = self.model.dungeon.room_behind(id, side);
        let next = &self.models[&to];
        let opens_far =
            |far_kind| (next.room.door(door) == Some(far_kind)).then_some(Fact::Unlocked(to, door));
        let far_lock = opens_far(DoorKind::Locked);
        let far_bar = opens_far(DoorKind::Shutter(ShutterTrigger::FromBehind));
        let leave = MoveRule::new(MoveKind::Leave(side)).granting(far_bar);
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
            DoorKind::Boss => leave.needing([Fact::Has(Item::BossKey)]).granting(far_lock),
            DoorKind::Shutter(ShutterTrigger::OnClear) => self.after_clearing(leave),
            DoorKind::Shutter(ShutterTrigger::FromBehind) => {
                leave.needing([Fact::Unlocked(id, side)])
            }
            DoorKind::Shutter(ShutterTrigger::OnSignals(_)) => {
                if !self.state.marks.contains(Doorway(side).first_cell()) {
                    return;
                }
                leave
            }
            DoorKind::Shutter(ShutterTrigger::OnPush) if self.model.has_moved_block(self.state) => {
                leave
            }
            // If the hero can always push again, the search need not remember an earlier push.
            DoorKind::Shutter(ShutterTrigger::OnPush) if self.can_push_and_reach(door_cell) => {
                return;
            }
            DoorKind::Shutter(ShutterTrigger::OnPush) => leave.needing([Fact::Pushed(id)]),
        };
        self.moves.push((leave, After::Exit(to, next.door_cell(door))));
    }

    /// A push that changes the room for good is not one that the hero can always make again.
    fn can_push_and_reach(&self, pos: CellPos) -> bool {
        self.moves.iter().any(|(rule, after)| match (rule.kind, after) {
            (MoveKind::Push(..), After::InRoom(after)) => {
                rule.needs.is_empty()
                    && after.reachable.contains(pos)
                    && after.marks == self.state.marks
            }
            _ => false,
        })
    }
}
