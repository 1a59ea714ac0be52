//! Switches, plates and torches, and the gates, shutters and items that they work.

use std::collections::BTreeMap;

use crate::adventure::data::{Cell, CellSet, Circuit, DoorKind, Wiring};
use crate::adventure::rules::{Event, PickupState, Rules, Scene, Stage, Terrain, items};
use crate::base::{CellPos, Direction, Item, RoomId, Ticks};

const REFILL_TICKS: Ticks = 150;

/// One blow on switches or torches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    pub cells: CellSet,
    /// Where the hero stood to swing, shoot or place the bomb.
    pub from: CellPos,
}

/// Sets the gates and switches of a room that the hero is about to enter.
pub fn show_signals(stage: &mut Stage, circuit: Circuit<'_>) {
    stage.switches_on = circuit.switches_on();
    for pos in circuit.lowered_gates().iter() {
        stage.set_gate(pos, true);
    }
}

/// `saved` has the marks of the other rooms.
pub fn update_signals(
    scene: &mut Scene,
    wiring: &Wiring,
    room: RoomId,
    saved: &BTreeMap<RoomId, CellSet>,
) {
    let fixtures = wiring.fixtures(room);
    let mut weights: CellSet = scene.stage.block_cells().collect();
    if !scene.hero.is_in_the_air() {
        weights.extend([scene.hero_cell()]);
    }
    let mut circuit = Circuit { wiring, room, marks: scene.stage.marks, weights, saved };
    for strike in std::mem::take(&mut scene.strikes) {
        let after =
            Circuit { marks: fixtures.after_strike(circuit.marks, strike.cells), ..circuit };
        let at = strike.cells.iter().next().unwrap_or_default();
        let is_torch = matches!(scene.stage.cell(at), Cell::Torch(_));
        if after.marks == circuit.marks {
            continue;
        } else if cuts_off_hero(scene, after.lowered_gates(), strike.from) {
            scene.events.push(Event::Deflected(at.centre()));
        } else {
            circuit = after;
            scene.events.push(if is_torch {
                Event::TorchLit(at.centre())
            } else {
                Event::Switched(at.centre())
            });
        }
    }

    let Scene { stage, hero, pickups, events, .. } = scene;
    stage.marks = circuit.latched_marks();
    let pressed = weights & fixtures.plates.iter().map(|&(pos, _)| pos).collect();
    if pressed - stage.pressed_plates != CellSet::EMPTY {
        events.push(Event::PlatePressed);
    }
    stage.pressed_plates = pressed;
    stage.switches_on = circuit.switches_on();

    let (lowered, hero_cell) = (circuit.lowered_gates(), stage.cell_under(hero.position));
    for &(pos, ..) in &fixtures.gates {
        let is_lowered = stage.terrain(pos) == Terrain::Open;
        if lowered.contains(pos) == is_lowered || (is_lowered && pos == hero_cell) {
            continue;
        }
        // A rising gate pushes aside a hero who has a foot on it.
        if is_lowered && stage.feet(hero.position).overlaps(pos.area()) {
            hero.position = hero_cell.corner();
        }
        stage.set_gate(pos, !is_lowered);
        events.push(Event::GateMoved(pos.centre()));
    }
    for pickup in pickups.iter_mut().filter(|pickup| pickup.state == PickupState::AwaitingSignal) {
        if stage.marks.contains(pickup.centre().cell_pos()) {
            pickup.state = PickupState::Placed;
            events.push(Event::Revealed(pickup.centre()));
        }
    }
}

/// Whether the hero could not walk back to `from` with these gates lowered. Such a blow does
/// nothing, so that every blow on a switch can be undone, even one from a bomb that went off late.
fn cuts_off_hero(scene: &Scene, lowered: CellSet, from: CellPos) -> bool {
    let (stage, hero) = (&scene.stage, &scene.hero);
    let is_open = |pos, &terrain: &Terrain| match stage.cell(pos) {
        Cell::Gate { .. } => lowered.contains(pos),
        cell => {
            terrain == Terrain::Open || cell == Cell::Pot || matches!(terrain, Terrain::Door(_))
        }
    };
    let at = scene.hero_cell();
    hero.is_out_of_reach()
        || (stage.cell(at).is_gate() && !lowered.contains(at))
        || !stage.grid().region(at, is_open).contains(&from)
}

/// Where a bomb or an arrow may be the only way on, a hero who has none is soon given one.
pub fn refill_ammunition(scene: &mut Scene, has_switches: bool, room_ticks: Ticks, rules: &Rules) {
    if !room_ticks.is_multiple_of(REFILL_TICKS) {
        return;
    }
    let (stage, held) = (&scene.stage, &scene.hero.inventory);
    let is_cracked =
        |side| stage.room.door(side) == Some(DoorKind::Bombable) && !stage.is_open(side);
    let has_secret = rules.tables.depths.is_some()
        && scene.enemies.all_defeated()
        && Direction::ALL.into_iter().any(is_cracked);
    let item = if held.bombs.count() == 0 && (has_switches || has_secret) {
        Item::Bombs
    } else if held.rupees.count() == 0 && has_switches && held.bow().is_some() {
        Item::Rupee
    } else {
        return;
    };
    let is_dropped = |state| matches!(state, PickupState::Dropped(_) | PickupState::Fetched);
    if !scene.pickups.iter().any(|pickup| pickup.item == item && is_dropped(pickup.state)) {
        let at = scene.hero_cell().corner();
        items::drop_item(item, at, scene, rules);
        scene.events.push(Event::Revealed(scene.hero.centre()));
    }
}
