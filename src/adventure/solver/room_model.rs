//! One room as the solver sees it: where the hero can walk and attack, and how blocks move.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::strikes::{self, StrikeGroup};
use crate::adventure::data::{
    Behaviour, Cell, CellSet, Circuit, DoorKind, Doorway, Dungeon, EnemyKind, Fixtures, MAX_CRATES,
    Room, ShutterTrigger, Tables,
};
use crate::adventure::rules::{HookCell, Mobility, Place, Stage, arrival_position, trace_hook};
use crate::base::{CellPos, Direction, ItemSet, Length, RoomId, TILE};

/// What the hero takes from room to room.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Carried {
    pub tools: ItemSet,
    /// The marks of the other rooms that the search keeps track of.
    pub saved: Arc<BTreeMap<RoomId, CellSet>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Blocks {
    unmoved: CellSet,
    /// The push blocks that have had their one move.
    moved: CellSet,
    /// In the order of their homes. A crate that has filled a pit is `None`.
    crates: [Option<CellPos>; MAX_CRATES],
}

impl Blocks {
    fn cells(&self) -> CellSet {
        self.unmoved | self.moved | self.crates.into_iter().flatten().collect()
    }
}

/// The hero's room, what has changed in it, and the cells that the hero can walk to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RoomState {
    pub room: RoomId,
    pub reachable: CellSet,
    /// Without chests and pots, which the solver has no need to remember.
    pub marks: CellSet,
    pub carried: Carried,
    /// Where a pit returns the hero to. It is `None` in a room without pits.
    entry: Option<CellPos>,
    open: CellSet,
    blocks: Blocks,
}

pub(crate) type RoomModels<'a> = BTreeMap<RoomId, RoomModel<'a>>;

pub(crate) fn room_models<'a>(dungeon: &'a Dungeon, tables: &'a Tables) -> RoomModels<'a> {
    dungeon.rooms.keys().map(|&id| (id, RoomModel::new(id, dungeon, tables))).collect()
}

pub(crate) struct RoomModel<'a> {
    pub id: RoomId,
    pub room: &'a Room,
    pub dungeon: &'a Dungeon,
    pub tables: &'a Tables,
    pub fixtures: &'a Fixtures,
    /// The items, chests and stairs.
    pub features: Vec<(CellPos, Cell)>,
    /// The enemies that must be killed to clear the room.
    pub enemies: Vec<(CellPos, &'a EnemyKind)>,
    pub(super) strikes: Vec<StrikeGroup>,
    pub pits: CellSet,
    stage: Stage,
    /// With pots and the homes of blocks, and without gates and pits.
    ground: CellSet,
    air: CellSet,
    stairs: CellSet,
    push_blocks: CellSet,
    crate_homes: Vec<CellPos>,
    /// The cells that a block can be pushed onto while they are empty.
    block_targets: CellSet,
    /// The cells that the grapple catches on, besides movable blocks.
    anchors: CellSet,
    /// The cells whose marks can change what the hero can do.
    markable: CellSet,
    beside_walls: CellSet,
}

impl<'a> RoomModel<'a> {
    fn new(id: RoomId, dungeon: &'a Dungeon, tables: &'a Tables) -> Self {
        let (room, fixtures) = (&dungeon.rooms[&id], dungeon.wiring.fixtures(id));
        let stage = Stage::new(Place::Room(id), room.clone());
        let cells_where = |is_in: &dyn Fn(CellPos) -> bool| -> CellSet {
            room.cells.cell_positions().filter(|&pos| is_in(pos)).collect()
        };
        let cells = || room.cells.iter().map(|(pos, &cell)| (pos, cell));
        let enemies = cells().filter_map(|(pos, cell)| match cell {
            Cell::Enemy(kind) => tables.enemies[kind].health.map(|_| (pos, &tables.enemies[kind])),
            _ => None,
        });
        let blocks: CellSet = stage.block_cells().collect();
        let pits = room.cells_where(|cell| cell == Cell::Pit);
        let mut markable =
            room.cells_where(|cell| matches!(cell, Cell::Switch(_) | Cell::Torch(_)));
        markable.extend(fixtures.latches.iter().map(|&(pos, _)| pos));
        if pits != CellSet::EMPTY && blocks != CellSet::EMPTY {
            markable = markable | pits | blocks;
        }
        let walkable =
            cells_where(&|pos| stage.is_passable(Mobility::Walk, pos) || stage.has_pot(pos));
        Self {
            id,
            room,
            dungeon,
            tables,
            fixtures,
            features: cells()
                .filter(|(_, cell)| cell.item().is_some() || cell.is_stairs())
                .collect(),
            enemies: enemies.collect(),
            strikes: strikes::of_room(&stage, fixtures, tables),
            pits,
            ground: walkable | blocks,
            air: cells_where(&|pos| stage.is_passable(Mobility::Fly, pos)),
            stairs: room.cells_where(Cell::is_stairs),
            push_blocks: room.cells_where(|cell| matches!(cell, Cell::PushBlock { .. })),
            crate_homes: room.find(Cell::Crate).take(MAX_CRATES).collect(),
            block_targets: cells_where(&|pos| stage.accepts_block(pos)) | blocks,
            anchors: room.cells_where(|cell| HookCell::of(cell, false) == HookCell::Anchor),
            markable,
            beside_walls: cells_where(&|pos| !Doorway::floor().grown(-TILE).contains(pos.corner())),
            stage,
        }
    }

    /// Whether the hero can change the room in a way that lasts after leaving it.
    #[cfg(native)]
    pub fn has_memory(&self) -> bool {
        self.markable != CellSet::EMPTY
    }

    pub fn has_push_shutter(&self) -> bool {
        self.room.has(|cell| cell == Cell::Door(DoorKind::Shutter(ShutterTrigger::OnPush)))
    }

    /// Where the hero stands after taking the stairs from a room or, with `None`, at the start.
    pub fn arrival_cell(&self, by_stairs_from: Option<RoomId>) -> CellPos {
        self.stage.cell_under(arrival_position(&self.stage, by_stairs_from))
    }

    pub fn door_cell(&self, side: Direction) -> CellPos {
        self.stage.cell_under(Doorway(side).threshold())
    }

    /// The state on coming in at `entry`. Every block that has not filled a pit is at home.
    pub fn enter(&self, entry: CellPos, marks: CellSet, carried: Carried) -> RoomState {
        let marks = marks & self.markable;
        let mut crates = [None; MAX_CRATES];
        for (place, &home) in crates.iter_mut().zip(&self.crate_homes) {
            *place = (!marks.contains(home)).then_some(home);
        }
        let blocks = Blocks { unmoved: self.push_blocks - marks, moved: CellSet::EMPTY, crates };
        let (room, reachable, open) = (self.id, CellSet::EMPTY, CellSet::EMPTY);
        let falls_to = (self.pits != CellSet::EMPTY).then_some(entry);
        self.settled(
            RoomState { room, reachable, marks, carried, entry: falls_to, open, blocks },
            entry,
        )
    }

    /// The state of a room that is being played.
    pub fn state_of(&self, stage: &Stage, hero: CellPos, carried: Carried) -> RoomState {
        let mut state = self.enter(stage.cell_under(stage.entry), stage.marks, carried);
        for block in stage.blocks.iter().filter(|block| block.goal.is_some() && !block.is_sunk) {
            if let Some(index) = self.crate_homes.iter().position(|&home| home == block.home) {
                state.blocks.crates[index] = Some(block.cell());
            } else {
                state.blocks.unmoved = state.blocks.unmoved - CellSet::single(block.home);
                state.blocks.moved.extend([block.cell()]);
            }
        }
        // `enter` may have latched what the blocks would hold at home.
        state.marks = stage.marks & self.markable;
        self.settled(state, hero)
    }

    fn circuit<'b>(&'b self, state: &'b RoomState) -> Circuit<'b> {
        let (wiring, weights) = (&self.dungeon.wiring, state.blocks.cells());
        Circuit { wiring, room: self.id, marks: state.marks, weights, saved: &state.carried.saved }
    }

    /// Works the gates and latches, and finds where the hero can walk from a cell.
    fn settled(&self, mut state: RoomState, hero: CellPos) -> RoomState {
        let circuit = self.circuit(&state);
        let (lowered, marks) = (circuit.lowered_gates(), circuit.latched_marks());
        state.marks = marks;
        state.open = (self.ground | lowered | (self.pits & marks)) - state.blocks.cells();
        self.moved_to(state, hero)
    }

    fn moved_to(&self, state: RoomState, hero: CellPos) -> RoomState {
        RoomState { reachable: CellSet::single(hero).flood_fill(state.open - self.stairs), ..state }
    }

    pub fn has_moved_block(&self, state: &RoomState) -> bool {
        let at_home =
            self.crate_homes.iter().zip(state.blocks.crates).all(|(&home, at)| at == Some(home));
        state.blocks.unmoved != self.push_blocks || !at_home
    }

    pub fn is_crate(&self, state: &RoomState, pos: CellPos) -> bool {
        state.blocks.crates.contains(&Some(pos))
    }

    /// The cells of the blocks that can still be pushed.
    pub fn movable_blocks(&self, state: &RoomState) -> CellSet {
        state.blocks.cells() - state.blocks.moved
    }

    /// The state after a push. `None` if the hero cannot get behind the block or it cannot move.
    pub fn push(
        &self,
        state: &RoomState,
        block: CellPos,
        direction: Direction,
    ) -> Option<RoomState> {
        let (behind, goal) = (block.next(direction.opposite()), block.next(direction));
        let fills_pit = (self.pits - state.marks).contains(goal);
        let can_push = state.reachable.contains(behind)
            && !self.stage.cell(behind).is_gate()
            && self.block_targets.contains(goal)
            && (fills_pit || state.open.contains(goal));
        if !can_push {
            return None;
        }
        let (mut after, rests_at) = (state.clone(), (!fills_pit).then_some(goal));
        let mut home = block;
        if let Some(index) = state.blocks.crates.iter().position(|&at| at == Some(block)) {
            after.blocks.crates[index] = rests_at;
            home = self.crate_homes[index];
        } else {
            after.blocks.unmoved = after.blocks.unmoved - CellSet::single(block);
            after.blocks.moved.extend(rests_at);
        }
        if fills_pit {
            after.marks.extend([home, goal]);
        }
        Some(self.settled(after, behind))
    }

    /// The state after a blow from a cell. `None` if it does nothing, or would raise a gate there.
    pub fn strike(&self, state: &RoomState, cells: CellSet, from: CellPos) -> Option<RoomState> {
        let marks = self.fixtures.after_strike(state.marks, cells);
        let after = self.settled(RoomState { marks, ..state.clone() }, from);
        (marks != state.marks && after.open.contains(from)).then_some(after)
    }

    /// The state after standing on a plate, if that opens or shows anything.
    pub fn step_on(&self, state: &RoomState, plate: CellPos) -> Option<RoomState> {
        let circuit = self.circuit(state);
        let weights = circuit.weights | CellSet::single(plate);
        let marks = Circuit { weights, ..circuit }.latched_marks();
        (state.reachable.contains(plate) && marks != state.marks)
            .then(|| RoomState { marks, ..state.clone() })
    }

    /// Each use of the grapple that takes the hero somewhere new: its cell, its direction, the result.
    pub fn grapples(&self, state: &RoomState) -> Vec<(CellPos, Direction, RoomState)> {
        let (blocks, range) = (state.blocks.cells(), self.tables.weapons.grapple.range);
        let cell_at = |pos| match self.stage.cell(pos) {
            _ if self.room.notes.side_view => HookCell::Blocker,
            _ if blocks.contains(pos) => HookCell::Anchor,
            cell => HookCell::of(cell, state.marks.contains(pos)),
        };
        let (mut found, mut covered) = (Vec::new(), state.reachable);
        for anchor in (self.anchors | blocks).iter() {
            for direction in Direction::ALL {
                let landing = anchor.next(direction.opposite());
                if covered.contains(landing) || !state.open.contains(landing) {
                    continue;
                }
                let behind = std::iter::successors(Some(landing), |pos| {
                    Some(pos.next(direction.opposite()))
                });
                let mut starts = behind
                    .take(range.steps(TILE) as usize)
                    .filter(|&pos| state.reachable.contains(pos));
                if let Some(from) = starts
                    .find(|&from| trace_hook(from, direction, range, cell_at).1 == Some(landing))
                {
                    let after = self.moved_to(state.clone(), landing);
                    covered = covered | after.reachable;
                    found.push((from, direction, after));
                }
            }
        }
        found
    }

    /// A pit that takes the hero back to a door that cannot be walked to, and the state after it.
    pub fn fall(&self, state: &RoomState) -> Option<(CellPos, RoomState)> {
        let entry =
            state.entry.filter(|&it| state.open.contains(it) && !state.reachable.contains(it))?;
        let open_pits = self.pits - state.marks;
        let pit = (state.reachable.with_neighbours() & open_pits).iter().next()?;
        Some((pit, self.moved_to(state.clone(), entry)))
    }

    /// Whether the hero can touch an item or a chest. It may not have appeared yet.
    pub fn can_touch(&self, state: &RoomState, pos: CellPos) -> bool {
        let is_chest = matches!(self.stage.cell(pos), Cell::Chest(_));
        if is_chest { state.reachable.with_neighbours() } else { state.reachable }.contains(pos)
    }

    /// Whether the sword or a bomb can hit an enemy. Beams and arrows do not count, because the
    /// hero may be hurt and have no rupees.
    pub fn can_kill(&self, state: &RoomState, home: CellPos, kind: &EnemyKind) -> bool {
        if kind.behaviour == Behaviour::Grabber {
            return state.reachable.intersects(self.beside_walls);
        }
        // A bomb is placed one tile ahead, and walls do not stop its blast.
        let blast = self.tables.weapons.blast.size / 2;
        let bombed = state.reachable.with_lines(1 + blast.pixels() / TILE.pixels(), CellSet::ALL);
        bombed.intersects(self.enemy_area(state, home, kind))
    }

    /// The cells that an enemy can get to.
    pub fn enemy_area(&self, state: &RoomState, home: CellPos, kind: &EnemyKind) -> CellSet {
        let home = CellSet::single(home);
        let in_depths = kind.survival.as_ref().filter(|_| self.tables.depths.is_some());
        if in_depths.map_or(kind.speed, |stats| stats.speed) == Length::ZERO {
            return home;
        }
        match kind.behaviour {
            Behaviour::Dragon | Behaviour::Hermit | Behaviour::Trap => home,
            Behaviour::Flier => home.flood_fill(self.air),
            Behaviour::Walker
            | Behaviour::Hopper
            | Behaviour::Thrower
            | Behaviour::Grabber
            | Behaviour::Guard
            | Behaviour::Attacker
            | Behaviour::Spitter => home.flood_fill(state.open),
        }
    }

    pub fn is_in_boomerang_range(&self, state: &RoomState, pos: CellPos) -> bool {
        let cells = self.tables.weapons.boomerang.range.pixels() / TILE.pixels();
        state.reachable.with_lines(cells, self.air).contains(pos)
    }
}
