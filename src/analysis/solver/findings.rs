//! What the search found, as problems at the cells that they are about.

use std::collections::BTreeMap;

use super::Verdict;
use super::chart::Chart;
use super::choices::Floors;
use super::deed::{Fact, Move};
use super::floor::Stance;
use super::search::Outcome;
use super::visit::Visit;
use super::zones::Zones;
use crate::base::{Direction, Item, RoomId};
use crate::content::rooms::{Cell, DoorKind, Doorway};
use crate::content::{Blueprint, Problem, Problems};

pub(super) fn too_many_blocks(
    stance: Stance,
    blueprint: &Blueprint,
    problems: &mut Problems,
) -> Verdict {
    let message = "undecided: there are too many ways to push the blocks; \
                   turn some push_block cells into block";
    problems.push(blueprint[stance.room].problem(message).into_warning());
    Verdict::Undecided
}

pub(super) fn report_verdict(verdict: &Verdict, blueprint: &Blueprint, problems: &mut Problems) {
    match verdict {
        Verdict::Softlock(moves) => {
            let Some(last) = moves.last() else { return };
            let listed: Vec<_> = moves.iter().map(Move::to_string).collect();
            let message = format_args!(
                "the player is stranded after this: {}; add a key or a way back",
                listed.join(", then ")
            );
            blueprint[last.room].report(problems, last.spot, message);
        }
        Verdict::Unfinishable => {
            let mut prizes = blueprint.drafts().flat_map(|(_, draft)| {
                let cells = draft.room.cells.iter();
                let prizes =
                    cells.filter(|(_, cell)| matches!(cell, Cell::Item(Item::Triforce, _)));
                prizes.map(move |(spot, _)| (draft, spot))
            });
            let fault = "the dungeon cannot be finished";
            match prizes.next() {
                Some((draft, spot)) => {
                    let why = "no order of moves gets this triforce; open a way to it";
                    draft.report(problems, spot, format_args!("{fault}: {why}"));
                }
                None => {
                    let message = format!("{fault}: no room has a triforce; put one in the last");
                    problems.push(Problem::in_file(Blueprint::FOLDER, message));
                }
            }
        }
        Verdict::AlwaysFinishable | Verdict::Undecided => {}
    }
}

pub(super) fn report_unreached(
    floors: &Floors<'_>,
    chart: &Chart,
    zones: &Zones,
    outcome: &Outcome,
    blueprint: &Blueprint,
    problems: &mut Problems,
) {
    let mut visits = BTreeMap::<RoomId, Vec<Stance>>::new();
    for (&stance, &zone) in chart.stances.iter().zip(&zones.of_stance) {
        if outcome.zones_reached[zone] {
            visits.entry(stance.room).or_default().push(stance);
        }
    }
    let is_reached = |fact| zones.facts.find(&fact).is_some_and(|fact| outcome.facts_reached[fact]);
    let has_boomerang = is_reached(Fact::HasBoomerang);
    for (&id, floor) in floors {
        let draft = &blueprint[id];
        let Some(stances) = visits.get(&id) else {
            if !floor.room.notes.off_map {
                let message = "this room cannot be reached; open a way to it, \
                               or set its off_map = true in rooms.toml";
                problems.push(draft.problem(message).into_warning());
            }
            continue;
        };
        Visit { floor, draft, stances, has_boomerang }.warn(problems);
        for side in Direction::ALL {
            let is_met = stances.iter().any(|stance| stance.reach.contains(floor.doorstep(side)));
            let is_locked = floor.room.door(side) == Some(DoorKind::Locked);
            if is_locked && is_met && !is_reached(Fact::Unlocked(id, side)) {
                let message = "no key can be had for this lock; put one before it";
                draft.warn(problems, Doorway(side).first_spot(), message);
            }
        }
    }
}
