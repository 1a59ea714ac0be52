//! What each signal of a dungeon connects. The rules and the solver both read signals through this.
//!
//! A room's *marks* are the cells that the hero has changed for good: a struck switch, a lit torch, a
//! filled pit, the home of a block that filled one, a broken pot, an opened chest, and a shutter or
//! an item whose signals have been on.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Cell, CellSet, Doorway, Room, Signal, Signals};
use crate::base::{CellPos, RoomId};

/// The cells of one room that give or read signals.
#[derive(Debug, Default)]
pub(crate) struct Fixtures {
    pub switches: Vec<(CellPos, Signal)>,
    pub plates: Vec<(CellPos, Signal)>,
    pub torches: Vec<(CellPos, Signal)>,
    /// Each with whether it is lowered while its signal is on.
    pub gates: Vec<(CellPos, Signal, bool)>,
    /// Shutters, by their first cell, and items. Each stays open or shown once its signals are on.
    pub latches: Vec<(CellPos, Signals)>,
}

impl Fixtures {
    fn of(room: &Room) -> Self {
        let mut fixtures = Self::default();
        for (pos, &cell) in room.cells.iter() {
            match cell {
                Cell::Switch(signal) => fixtures.switches.push((pos, signal)),
                Cell::Plate(signal) => fixtures.plates.push((pos, signal)),
                Cell::Torch(signal) => fixtures.torches.push((pos, signal)),
                Cell::Gate { signal, is_inverse } => {
                    fixtures.gates.push((pos, signal, !is_inverse))
                }
                Cell::Door(_) if Doorway::at(pos).is_none_or(|it| it.first_cell() != pos) => {}
                _ => fixtures.latches.extend(cell.signals_read().map(|signals| (pos, signals))),
            }
        }
        fixtures
    }

    /// Each signal that the room reads, with the cell that reads it.
    pub fn readers(&self) -> Vec<(CellPos, Signal)> {
        let mut readers: Vec<_> =
            self.gates.iter().map(|&(pos, signal, _)| (pos, signal)).collect();
        for &(pos, signals) in &self.latches {
            readers.extend(signals.iter().map(|signal| (pos, signal)));
        }
        readers
    }

    /// The marks after one blow has hit these switches or torches. A signal toggles once, however
    /// many of its switches were hit, and only its first switch holds the mark.
    pub fn after_strike(&self, mut marks: CellSet, struck: CellSet) -> CellSet {
        let mut toggled = CellSet::EMPTY;
        for &(_, signal) in self.switches.iter().filter(|(pos, _)| struck.contains(*pos)) {
            let first = self.switches.iter().find(|(_, other)| *other == signal);
            toggled.extend(first.map(|&(pos, _)| pos));
        }
        marks.extend(self.torches.iter().map(|&(pos, _)| pos).filter(|&pos| struck.contains(pos)));
        (marks - toggled) | (toggled - marks)
    }
}

#[derive(Debug, Default)]
struct Sources {
    switches: Vec<(RoomId, CellPos)>,
    torches: Vec<(RoomId, CellPos)>,
}

#[derive(Debug, Default)]
pub(crate) struct Wiring {
    rooms: BTreeMap<RoomId, Fixtures>,
    sources: BTreeMap<Signal, Sources>,
}

impl Wiring {
    pub fn of(rooms: &BTreeMap<RoomId, Arc<Room>>) -> Self {
        let mut wiring = Self::default();
        for (&id, room) in rooms {
            let fixtures = Fixtures::of(room);
            for &(pos, signal) in &fixtures.switches {
                wiring.sources.entry(signal).or_default().switches.push((id, pos));
            }
            for &(pos, signal) in &fixtures.torches {
                wiring.sources.entry(signal).or_default().torches.push((id, pos));
            }
            wiring.rooms.insert(id, fixtures);
        }
        wiring
    }

    pub fn fixtures(&self, room: RoomId) -> &Fixtures {
        &self.rooms[&room]
    }

    /// Whether anything can turn a signal on while the hero is in this room.
    pub fn can_turn_on(&self, signal: Signal, room: RoomId) -> bool {
        self.sources.contains_key(&signal)
            || self.fixtures(room).plates.iter().any(|&(_, own)| own == signal)
    }

    /// The rooms with a switch or a torch whose signal another room reads.
    pub fn shared_sources(&self) -> BTreeSet<RoomId> {
        let mut shared = BTreeSet::new();
        for (&reader, fixtures) in &self.rooms {
            for sources in fixtures.readers().iter().filter_map(|(_, it)| self.sources.get(it)) {
                let rooms = sources.switches.iter().chain(&sources.torches).map(|&(room, _)| room);
                shared.extend(rooms.filter(|&room| room != reader));
            }
        }
        shared
    }
}

/// The signals at one moment, as they are in one room.
#[derive(Clone, Copy)]
pub(crate) struct Circuit<'a> {
    pub wiring: &'a Wiring,
    pub room: RoomId,
    pub marks: CellSet,
    /// The cells with a block or the hero on them.
    pub weights: CellSet,
    /// The marks of the other rooms.
    pub saved: &'a BTreeMap<RoomId, CellSet>,
}

impl Circuit<'_> {
    pub fn is_on(&self, signal: Signal) -> bool {
        let mut plates = self.wiring.fixtures(self.room).plates.iter();
        if plates.any(|&(pos, own)| own == signal && self.weights.contains(pos)) {
            return true;
        }
        let Some(sources) = self.wiring.sources.get(&signal) else { return false };
        let is_marked = |&(room, pos): &(RoomId, CellPos)| {
            let marks = if room == self.room { Some(&self.marks) } else { self.saved.get(&room) };
            marks.is_some_and(|marks| marks.contains(pos))
        };
        let toggles = sources.switches.iter().filter(|it| is_marked(it)).count();
        toggles % 2 == 1 || (!sources.torches.is_empty() && sources.torches.iter().all(is_marked))
    }

    pub fn switches_on(&self) -> CellSet {
        let switches = self.wiring.fixtures(self.room).switches.iter();
        switches.filter(|&&(_, signal)| self.is_on(signal)).map(|&(pos, _)| pos).collect()
    }

    pub fn lowered_gates(&self) -> CellSet {
        let gates = self.wiring.fixtures(self.room).gates.iter();
        gates.filter(|&&(_, signal, when)| self.is_on(signal) == when).map(|gate| gate.0).collect()
    }

    /// The marks, with the shutters and items whose signals are all on now.
    pub fn latched_marks(&self) -> CellSet {
        let latches = self.wiring.fixtures(self.room).latches.iter();
        let on = latches.filter(|(_, signals)| signals.iter().all(|signal| self.is_on(signal)));
        self.marks | on.map(|&(pos, _)| pos).collect()
    }
}
