//! Proves a room template of the Depths, for every set of doors that it allows.
//!
//! The template is put in a small dungeon, with an empty room behind each door. The triforce is put
//! in each of those rooms in turn, and in the place of the prize.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Solvability;
use super::move_generator::Abilities;
use super::proof::Proof;
use super::room_model::room_models;
use crate::adventure::data::{
    Behaviour, Cell, DoorKind, Doorway, Dungeon, ItemCondition, Notes, ROOM_COLUMNS, ROOM_ROWS,
    Room, RoomKind, ShutterTrigger, TOOLS, Tables, Template,
};
use crate::base::{CellPos, Direction, Grid, Item, ItemSet, RoomId};

const MIDDLE: RoomId = RoomId { row: 1, column: 1 };
/// A floor has about seven puzzles, and the solver must be able to prove the whole of it.
const MAX_STATES: usize = 3000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Door(Direction),
    Prize,
}

struct Trial<'a> {
    template: &'a Template,
    tables: &'a Tables,
    entrance: Direction,
    doors: Vec<Direction>,
}

/// Returns what is wrong with the template, if anything is.
pub(crate) fn prove_template(template: &Template, tables: &Tables) -> Result<(), String> {
    let all: Vec<_> =
        Direction::ALL.into_iter().filter(|&side| template.room.door(side).is_some()).collect();
    for subset in (1..1_usize << all.len()).rev() {
        let doors: Vec<_> =
            (0..all.len()).filter(|bit| subset >> bit & 1 == 1).map(|bit| all[bit]).collect();
        for &entrance in
            doors.iter().filter(|&&side| template.entrance.is_none_or(|own| own == side))
        {
            let trial = Trial { template, tables, entrance, doors: doors.clone() };
            for tools in tool_sets(template) {
                trial.prove(tools)?;
            }
        }
    }
    Ok(())
}

/// The sets of tools that make a difference in this room. A ranged tool comes with the weaker ones.
fn tool_sets(template: &Template) -> Vec<ItemSet> {
    let has = |is_it: fn(Cell) -> bool| template.room.has(is_it);
    let choices = |tool: Item, matters: bool| {
        if matters || template.needs.contains(&tool) { vec![None, Some(tool)] } else { vec![None] }
    };
    let has_switch = has(|cell| matches!(cell, Cell::Switch(_)))
        || TOOLS[..3].iter().any(|tool| template.needs.contains(tool));
    let mut sets = Vec::new();
    for ranged in 0..=if has_switch { 3 } else { 0 } {
        for torch in choices(Item::Torch, has(|cell| matches!(cell, Cell::Torch(_)))) {
            for grapple in
                choices(Item::Grapple, has(|cell| matches!(cell, Cell::Pit | Cell::Water)))
            {
                sets.push(TOOLS[..ranged].iter().copied().chain(torch).chain(grapple).collect());
            }
        }
    }
    sets
}

impl Trial<'_> {
    /// With the tools that it needs, the hero can always get everywhere. Without one of them the hero
    /// can only go back.
    fn prove(&self, tools: ItemSet) -> Result<(), String> {
        let is_equipped = self.template.needs.iter().all(|&tool| tools.contains(tool));
        let prize = (self.template.has_prize || self.template.kind == RoomKind::Boss)
            .then_some(Target::Prize);
        let has_pits = self.template.room.has(|cell| cell == Cell::Pit);
        for target in self.doors.iter().map(|&side| Target::Door(side)).chain(prize) {
            let must_reach = is_equipped || target == Target::Door(self.entrance);
            // A pit must never strand the hero, and must never be the only way on.
            for may_fall in [true, false].into_iter().take(1 + usize::from(has_pits && is_equipped))
            {
                let error = match self.solve(target, tools, may_fall) {
                    Solvability::Undecided => {
                        "there are too many ways to push the blocks; give them less room".into()
                    }
                    Solvability::AlwaysFinishable if must_reach => continue,
                    Solvability::Unfinishable if !must_reach => continue,
                    Solvability::Unfinishable => format!("{target} cannot be reached"),
                    Solvability::Softlock(moves) if must_reach => {
                        let moves: Vec<_> = moves.iter().map(ToString::to_string).collect();
                        format!("{target} cannot be reached after this: {}", moves.join(", then "))
                    }
                    _ => format!(
                        "{target} can be reached without all that it needs; correct its needs or the room"
                    ),
                };
                return Err(format!("{}: {error}", self.describe(tools, may_fall)));
            }
        }
        Ok(())
    }

    fn describe(&self, tools: ItemSet, may_fall: bool) -> String {
        let doors: Vec<_> = self.doors.iter().map(|side| side.compass_name()).collect();
        let tools: Vec<_> = tools.iter().map(Item::name).collect();
        let tools = if tools.is_empty() { "no tool".into() } else { tools.join(", ") };
        let pits = if may_fall { "" } else { ", and no fall into a pit" };
        format!(
            "with the doors {}, entered from the {} with {tools}{pits}",
            doors.join(", "),
            self.entrance.compass_name()
        )
    }

    fn solve(&self, target: Target, tools: ItemSet, may_fall: bool) -> Solvability {
        let behind = |side| MIDDLE.next(side).expect("the middle room has four neighbours");
        let mut rooms = BTreeMap::from([(MIDDLE, Arc::new(self.furnished(target)))]);
        for &side in &self.doors {
            rooms.insert(
                behind(side),
                Arc::new(empty_room(side.opposite(), target == Target::Door(side))),
            );
        }
        let dungeon = Dungeon::new(rooms, behind(self.entrance));
        let abilities = Abilities { tracks_tools: false, may_fall };
        match Proof::of(&dungeon, &room_models(&dungeon, self.tables), tools, abilities) {
            Ok(proof) if proof.graph.states.len() <= MAX_STATES => proof.answer(),
            _ => Solvability::Undecided,
        }
    }

    /// The room as the generator would make it, with an enemy on every spawn.
    fn furnished(&self, target: Target) -> Room {
        let mut enemies = self.tables.enemies.iter();
        let walker = enemies
            .find(|(_, _, kind)| kind.behaviour == Behaviour::Walker && kind.health.is_some());
        let prize = if target == Target::Prize { Item::Triforce } else { Item::Rupee };
        let mut room = self.template.room.clone();
        room.cells = room.cells.map(|_, &cell| match cell {
            Cell::Spawn => walker.map_or(Cell::Floor, |(id, ..)| Cell::Enemy(id)),
            Cell::Chest(Item::Key) => Cell::Chest(prize),
            Cell::Item(item, condition) if Template::is_prize(cell) || item == Item::Triforce => {
                Cell::Item(prize, condition)
            }
            other => other,
        });
        let is_fight = matches!(self.template.kind, RoomKind::Fight | RoomKind::Boss);
        for side in Direction::ALL {
            if !self.doors.contains(&side) {
                room.set_door(side, None);
            } else if is_fight {
                room.set_door(side, Some(DoorKind::Shutter(ShutterTrigger::OnClear)));
            }
        }
        room
    }
}

impl std::fmt::Display for Target {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Door(side) => write!(f, "the {} door", side.compass_name()),
            Self::Prize => f.write_str("the prize"),
        }
    }
}

fn empty_room(door: Direction, has_triforce: bool) -> Room {
    let cell = |pos: CellPos| {
        if Doorway::floor().contains(pos.corner()) { Cell::Floor } else { Cell::Wall }
    };
    let mut room =
        Room { cells: Grid::from_fn(ROOM_COLUMNS, ROOM_ROWS, cell), notes: Notes::default() };
    room.set_door(door, Some(DoorKind::Plain));
    if has_triforce {
        room.cells[CellPos::new(7, 5)] = Cell::Item(Item::Triforce, ItemCondition::Normal);
    }
    room
}
