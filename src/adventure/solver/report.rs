//! Turns the solver's results into errors and warnings at the cells that they concern.

use std::collections::BTreeMap;

use super::moves::Fact;
use super::proof::{Proof, TooLarge};
use super::room_model::{RoomModel, RoomModels, RoomState};
use super::{Move, Solvability};
use crate::adventure::data::{
    Behaviour, Cell, CellSet, DoorKind, Doorway, ItemCondition, ParsedDungeon, ParsedRoom,
    ShutterTrigger,
};
use crate::base::{Direction, Item, RoomId};
use crate::content::{Problem, Problems};

const UNREACHABLE: &str = "cannot be reached; clear a way to it, or move it";

pub(super) fn report_too_large(reason: TooLarge, parsed: &ParsedDungeon, problems: &mut Problems) {
    let problem = match reason {
        TooLarge::Room(room) => parsed[room].problem(
            "undecided: there are too many ways to push the blocks; \
             turn some push_block or crate cells into block",
        ),
        TooLarge::Search => Problem::in_file(
            &parsed.folder,
            "undecided: there are too many orders of moves to try; \
             put fewer locks within reach at once",
        ),
    };
    problems.push(problem.into_warning());
}

pub(super) fn report_answer(answer: &Solvability, parsed: &ParsedDungeon, problems: &mut Problems) {
    match answer {
        Solvability::Softlock(moves) => {
            let Some(last) = moves.last() else { return };
            let listed: Vec<_> = moves.iter().map(Move::to_string).collect();
            let message = format_args!(
                "the player is stranded after this: {}; add a key or a way back",
                listed.join(", then ")
            );
            parsed[last.room].report(problems, last.pos, message);
        }
        Solvability::Unfinishable => {
            let error = "the dungeon cannot be finished";
            for (_, parsed_room) in parsed.parsed_rooms() {
                for (pos, cell) in parsed_room.room.cells.iter() {
                    if cell.item() == Some(Item::Triforce) {
                        let why = "no order of moves gets this triforce; open a way to it";
                        parsed_room.report(problems, pos, format_args!("{error}: {why}"));
                        return;
                    }
                }
            }
            let message = format!("{error}: no room has a triforce; put one in the last");
            problems.push(Problem::in_file(&parsed.folder, message));
        }
        Solvability::AlwaysFinishable | Solvability::Undecided => {}
    }
}

pub(super) fn report_unreachable(
    models: &RoomModels<'_>,
    Proof { graph, zones, result }: &Proof,
    parsed: &ParsedDungeon,
    problems: &mut Problems,
) {
    let mut states_by_room = BTreeMap::<RoomId, Vec<&RoomState>>::new();
    for (state, &zone) in graph.states.iter().zip(&zones.zone_of_state) {
        if result.zones_reached[zone] {
            states_by_room.entry(state.room).or_default().push(state);
        }
    }
    let is_reached = |fact| zones.facts.find(&fact).is_some_and(|fact| result.facts_reached[fact]);
    let has_boomerang = is_reached(Fact::Has(Item::Boomerang))
        || graph.states.iter().any(|state| state.carried.tools.contains(Item::Boomerang));
    for (&id, model) in models {
        let parsed_room = &parsed[id];
        let Some(states) = states_by_room.get(&id) else {
            if !model.room.notes.off_map {
                let message = "this room cannot be reached; open a way to it, \
                               or set its off_map = true in rooms.toml";
                problems.push(parsed_room.problem(message).into_warning());
            }
            continue;
        };
        report_room(model, parsed_room, states, has_boomerang, problems);
        for side in Direction::ALL {
            let is_visited = states.iter().any(|it| it.reachable.contains(model.door_cell(side)));
            let is_locked = model.room.door(side) == Some(DoorKind::Locked);
            if is_locked && is_visited && !is_reached(Fact::Unlocked(id, side)) {
                let message = "no key can be had for this lock; put one before it";
                parsed_room.warn(problems, Doorway(side).first_cell(), message);
            }
        }
    }
}

/// Warns about what the hero can never reach in one room, given every state reached there.
pub(super) fn report_room(
    model: &RoomModel<'_>,
    parsed_room: &ParsedRoom,
    states: &[&RoomState],
    has_boomerang: bool,
    problems: &mut Problems,
) {
    let mut warn = |pos, message: &str| parsed_room.warn(problems, pos, message);
    let reachable = states.iter().fold(CellSet::EMPTY, |all, state| all | state.reachable);
    let can_kill = |home, kind| states.iter().any(|&state| model.can_kill(state, home, kind));
    let can_throw_to = |pos| states.iter().any(|&state| model.is_in_boomerang_range(state, pos));
    let can_fetch = |item, pos| has_boomerang && item == Item::Key && can_throw_to(pos);
    // A signal that nothing gives has been reported already.
    let wiring = &model.dungeon.wiring;
    let is_ever_marked = |pos| {
        let is_unwired =
            model.room.cells[pos].signals().any(|it| !wiring.can_turn_on(it, model.id));
        is_unwired || states.iter().any(|state| state.marks.contains(pos))
    };
    let unkillable = model.enemies.iter().find(|&&(home, kind)| !can_kill(home, kind));
    let never_cleared = unkillable.map(|(home, _)| format!("the enemy at {home} cannot be killed"));

    for &(pos, cell) in &model.features {
        match (cell, &never_cleared) {
            (Cell::Item(item, _), _) if !reachable.contains(pos) && !can_fetch(item, pos) => {
                warn(pos, &format!("this {item} {UNREACHABLE}"));
            }
            (Cell::Chest(_), _) if !reachable.with_neighbours().contains(pos) => {
                warn(pos, &format!("this chest {UNREACHABLE}"));
            }
            (Cell::Item(item, ItemCondition::OnSignal(signal)), _) if !is_ever_marked(pos) => {
                warn(
                    pos,
                    &format!(
                        "this {item} never appears, as {signal} is never on; clear a way to what gives it"
                    ),
                );
            }
            (Cell::Item(item, ItemCondition::OnClear), Some(why)) => {
                warn(pos, &format!("this {item} never appears, as {why}; clear a way to that"));
            }
            (Cell::Item(item @ (Item::Key | Item::Triforce), ItemCondition::Price(1..)), _) => {
                let why = "as the player may have no rupees; make it free if it is needed";
                warn(pos, &format!("the solver does not count on this {item}, {why}"));
            }
            (Cell::Stairs(_), _) if !reachable.with_neighbours().contains(pos) => {
                warn(pos, "these stairs cannot be reached; clear a way to them");
            }
            _ => {}
        }
    }
    for &(home, kind) in &model.enemies {
        let meets_hero =
            |state: &&RoomState| model.enemy_area(state, home, kind).intersects(reachable);
        let walks = !matches!(kind.behaviour, Behaviour::Flier | Behaviour::Grabber);
        if (walks && !states.iter().any(meets_hero)) || !can_kill(home, kind) {
            let name = model.room.cells[home].csv_text(&model.tables.enemies);
            warn(home, &format!("this {name} {UNREACHABLE}"));
        }
    }
    let can_push = states.iter().any(|&state| model.has_moved_block(state));
    for side in Direction::ALL {
        let why = match (model.room.door(side), &never_cleared) {
            (Some(DoorKind::Shutter(ShutterTrigger::OnClear)), Some(why)) => why,
            (Some(DoorKind::Shutter(ShutterTrigger::OnPush)), _) if !can_push => {
                "no block can be pushed"
            }
            (Some(DoorKind::Shutter(ShutterTrigger::OnSignals(_))), _)
                if !is_ever_marked(Doorway(side).first_cell()) =>
            {
                "its signals are never on together"
            }
            _ => continue,
        };
        let message = format!("the {} shutter never opens, as {why}", side.compass_name());
        warn(Doorway(side).first_cell(), &format!("{message}; change that, or the door"));
    }
}
