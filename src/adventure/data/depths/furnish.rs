//! Turns a layout into a dungeon: chooses each room's template, and fills in its blanks.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::layout::{Layout, PlacedRoom};
use super::plan::{Role, ToolUse};
use super::templates::{Mirror, RoomKind, Template, Templates};
use crate::adventure::data::tables::{DepthsTable, Floor};
use crate::adventure::data::{
    Cell, DoorKind, Doorway, Dungeon, ItemCondition, Room, ShutterTrigger, Signal, Tables,
};
use crate::base::{CellPos, Direction, Item, Rng};

/// No enemy starts within this many steps of a door.
const DOOR_CLEARANCE: u32 = 2;
const KINDS_PER_FIGHT: usize = 3;
const PUZZLE_ENEMIES: usize = 2;

pub(super) struct Furnisher<'a> {
    pub templates: &'a Templates,
    pub tables: &'a Tables,
    pub table: &'a DepthsTable,
    pub floor: &'a Floor,
    /// The tools of the earlier floors, and then this floor's.
    pub tools: &'a [Item],
    /// The templates of the earlier floors, by index.
    pub seen: &'a BTreeSet<usize>,
}

impl Furnisher<'_> {
    /// Returns `None` if no template fits one of the rooms.
    pub fn furnish(&self, layout: &Layout, rng: &mut Rng) -> Option<(Dungeon, Vec<usize>)> {
        let (mut used, mut mirrors) = (Vec::new(), Vec::new());
        for placed in &layout.0 {
            let (index, mirror) = self.choose_template(placed, &used, rng)?;
            used.push(index);
            mirrors.push(mirror);
        }
        let mut rooms = BTreeMap::new();
        for (number, placed) in layout.0.iter().enumerate() {
            let template = &self.templates.all[used[number]];
            let mut room = template.mirrored(mirrors[number]);
            set_doors(&mut room, placed);
            number_signals(&mut room, number);
            self.place_items(&mut room, placed, rng);
            self.place_enemies(&mut room, placed, template, rng);
            room.notes.look = Some(self.floor.look.clone());
            room.notes.music = Some(self.floor.music.clone());
            room.notes.dark = self.tool() == Item::Torch && placed.plan.role != Role::Shop;
            if placed.plan.role == Role::Start {
                room.notes.dialogue = Some(self.start_sign(layout, &used));
            }
            rooms.insert(placed.id, Arc::new(room));
        }
        Some((Dungeon::new(rooms, layout.0[0].id), used))
    }

    fn tool(&self) -> Item {
        self.tools[self.tools.len() - 1]
    }

    fn choose_template(
        &self,
        placed: &PlacedRoom,
        used: &[usize],
        rng: &mut Rng,
    ) -> Option<(usize, Mirror)> {
        let mut choices = Vec::new();
        for (index, template) in self.templates.all.iter().enumerate() {
            if used.contains(&index) || !self.suits(template, placed.plan.role) {
                continue;
            }
            let fits = |&mirror: &Mirror| {
                let has_door = |side| template.room.door(mirror.side(side)).is_some();
                template.entrance.is_none_or(|side| mirror.side(side) == placed.entrance)
                    && Direction::ALL
                        .into_iter()
                        .all(|side| placed.doors[side as usize].is_none() || has_door(side))
            };
            if let Some(mirror) = rng.pick(Mirror::ALL.into_iter().filter(fits)) {
                choices.push((index, mirror, self.weight(index, placed)));
            }
        }
        let mut roll = rng.below(choices.iter().map(|choice| choice.2).sum::<u32>().max(1));
        for (index, mirror, weight) in choices {
            if roll < weight {
                return Some((index, mirror));
            }
            roll -= weight;
        }
        None
    }

    fn suits(&self, template: &Template, role: Role) -> bool {
        let needs = &template.needs;
        let has_tools = |tool_use| {
            needs.iter().all(|tool| self.tools.contains(tool))
                && needs.contains(&self.tool()) == (tool_use == ToolUse::New)
        };
        match (role, template.kind) {
            (Role::Passage(tool_use), RoomKind::Puzzle) => has_tools(tool_use),
            (Role::Vault(tool_use), RoomKind::Puzzle) => template.has_prize && has_tools(tool_use),
            (Role::Start, RoomKind::Start)
            | (Role::Fight, RoomKind::Fight)
            | (Role::Quiet, RoomKind::Quiet)
            | (Role::Treasure | Role::Secret, RoomKind::Treasure)
            | (Role::Shop, RoomKind::Shop)
            | (Role::Boss, RoomKind::Boss) => true,
            _ => false,
        }
    }

    /// It favours the planned difficulty, puzzles that combine tools, and rooms new to this run.
    fn weight(&self, index: usize, placed: &PlacedRoom) -> u32 {
        let template = &self.templates.all[index];
        let by_difficulty = match template.difficulty.abs_diff(placed.plan.difficulty) {
            0 => 40,
            1 => 4,
            _ => 1,
        };
        let by_tools = if template.needs.len() > 1 { 3 } else { 1 };
        by_difficulty * by_tools * if self.seen.contains(&index) { 1 } else { 30 }
    }

    fn place_items(&self, room: &mut Room, placed: &PlacedRoom, rng: &mut Rng) {
        let prize = match placed.plan.role {
            Role::Secret => rng.pick(self.table.secrets.iter().copied()),
            _ => placed.plan.prize,
        };
        let mut goods: Vec<_> = self.floor.shop.iter().collect();
        goods.sort_by_key(|&(_, price)| price);
        let mut dearest = goods.pop();
        for pos in room.cells.cell_positions() {
            let cell = &mut room.cells[pos];
            *cell = match *cell {
                Cell::Item(Item::Key, ItemCondition::Price(_)) => {
                    let mut other = || {
                        (!goods.is_empty())
                            .then(|| goods.remove(rng.below(goods.len() as u32) as usize))
                    };
                    let good = dearest.take().or_else(&mut other);
                    good.map_or(Cell::Floor, |(&item, &price)| {
                        Cell::Item(item, ItemCondition::Price(price))
                    })
                }
                Cell::Item(Item::Key, condition) => {
                    Cell::Item(prize.unwrap_or(Item::FiveRupees), condition)
                }
                Cell::Chest(Item::Key) => Cell::Chest(prize.unwrap_or(Item::FiveRupees)),
                other => other,
            };
        }
    }

    fn place_enemies(
        &self,
        room: &mut Room,
        placed: &PlacedRoom,
        template: &Template,
        rng: &mut Rng,
    ) {
        let enemies = &self.tables.enemies;
        let mut spawns: Vec<_> = room.find(Cell::Spawn).collect();
        for &pos in &spawns {
            room.cells[pos] = Cell::Floor;
        }
        let (names, count) = match template.kind {
            RoomKind::Boss => (std::slice::from_ref(&self.floor.boss), 1),
            RoomKind::Fight => {
                let count = self.floor.enemy_counts[usize::from(placed.plan.difficulty) - 1];
                (&self.floor.enemies[..], count.get().into())
            }
            _ => (&self.floor.enemies[..self.floor.enemies.len().min(1)], PUZZLE_ENEMIES),
        };
        if template.kind != RoomKind::Boss {
            spawns.retain(|&pos| !is_near_a_door(pos, room));
        }
        // An enemy that a pack has removed is left out.
        let mut kinds: Vec<_> = names.iter().filter_map(|name| enemies.find(name)).collect();
        while kinds.len() > KINDS_PER_FIGHT {
            kinds.remove(rng.below(kinds.len() as u32) as usize);
        }
        if kinds.is_empty() {
            return;
        }
        // The floor lists its plainest enemies first, and those are the most numerous.
        let order =
            [0, 1, 0, 2, 1].into_iter().cycle().filter_map(|index| kinds.get(index % kinds.len()));
        for &kind in order.take(count.min(spawns.len())) {
            let pos = spawns.remove(rng.below(spawns.len() as u32) as usize);
            room.cells[pos] = Cell::Enemy(kind);
        }
    }

    /// Names the floor's tool, and says where its secret is.
    fn start_sign(&self, layout: &Layout, used: &[usize]) -> String {
        let tool = self.tables.items.name(self.tool()).to_lowercase();
        let mut text = format!("The {tool} lies behind a lock.");
        if let Some(secret) = layout.0.iter().find(|room| room.plan.role == Role::Secret) {
            let notes = &self.templates.all[used[secret.plan.parent]].room.notes;
            let (side, room) = (secret.entrance.opposite().compass_name(), notes.name.as_deref());
            text += &format!(" Bomb the {side} wall of {}.", room.unwrap_or("a room"));
        }
        text
    }
}

/// A fight shuts its plain doors, and a puzzle keeps the shutters that its template has.
fn set_doors(room: &mut Room, placed: &PlacedRoom) {
    for side in Direction::ALL {
        let kind = match placed.doors[side as usize] {
            Some(DoorKind::Plain) if placed.plan.role == Role::Fight => {
                Some(DoorKind::Shutter(ShutterTrigger::OnClear))
            }
            Some(DoorKind::Boss) if placed.plan.role == Role::Boss => {
                Some(DoorKind::Shutter(ShutterTrigger::OnClear))
            }
            Some(DoorKind::Plain) => room.door(side),
            other => other,
        };
        room.set_door(side, kind);
    }
}

/// Signals are shared across a dungeon, so the room's number is added to each one's name.
fn number_signals(room: &mut Room, number: usize) {
    let numbered = |signal| Signal::parse(&format!("{signal}{number:02}")).unwrap_or(signal);
    room.cells = room.cells.map(|_, cell| cell.with_signals_renamed(numbered));
}

fn is_near_a_door(pos: CellPos, room: &Room) -> bool {
    let mut doors = Direction::ALL.into_iter().filter(|&side| room.door(side).is_some());
    doors.any(|side| Doorway(side).doorstep().any(|step| step.steps_to(pos) <= DOOR_CLEARANCE))
}
