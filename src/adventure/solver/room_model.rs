//! One room as the solver sees it: where the hero can walk and attack, and how blocks move.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::cell_set::CellSet;
use crate::adventure::data::{Behaviour, Cell, Doorway, EnemyKind, Room, Tables};
use crate::adventure::rules::{Mobility, Place, Stage, arrival_position};
use crate::base::{CellPos, Direction, Length, RoomId, TILE};

/// The hero's room, the positions of its blocks, and the cells that the hero can walk to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RoomState {
    pub room: RoomId,
    pub reachable: CellSet,
    open: CellSet,
    unmoved_blocks: CellSet,
}

pub(super) type RoomModels<'a> = BTreeMap<RoomId, RoomModel<'a>>;

pub(super) struct RoomModel<'a> {
    pub id: RoomId,
    pub room: &'a Room,
    /// The items, stairs and push blocks.
    pub features: Vec<(CellPos, Cell)>,
    /// The enemies that must be killed to clear the room.
    pub enemies: Vec<(CellPos, &'a EnemyKind)>,
    pub tables: &'a Tables,
    stage: Stage,
    ground: CellSet,
    air: CellSet,
    stairs: CellSet,
    blocks: CellSet,
    /// The cells that a block can be pushed onto while they are empty.
    block_targets: CellSet,
    beside_walls: CellSet,
}

impl<'a> RoomModel<'a> {
    pub fn new(id: RoomId, room: &'a Arc<Room>, tables: &'a Tables) -> Self {
        let stage = Stage::new(Place::Room(id), room.clone());
        let cells_where = |is_in: &dyn Fn(CellPos) -> bool| -> CellSet {
            room.cells.cell_positions().filter(|&pos| is_in(pos)).collect()
        };
        let cells = || room.cells.iter().map(|(pos, &cell)| (pos, cell));
        let is_feature = |(_, cell): &(CellPos, Cell)| {
            matches!(cell, Cell::Item(..) | Cell::Stairs(_) | Cell::PushBlock { .. })
        };
        let enemies = cells().filter_map(|(pos, cell)| match cell {
            Cell::Enemy(kind) => tables.enemies[kind].health.map(|_| (pos, &tables.enemies[kind])),
            _ => None,
        });
        let blocks = stage.blocks.iter().map(|block| block.home).collect();
        Self {
            id,
            room,
            features: cells().filter(is_feature).collect(),
            enemies: enemies.collect(),
            tables,
            ground: cells_where(&|pos| stage.is_passable(Mobility::Walk, pos)),
            air: cells_where(&|pos| stage.is_passable(Mobility::Fly, pos)),
            stairs: cells_where(&|pos| matches!(stage.cell(pos), Cell::Stairs(_))),
            block_targets: cells_where(&|pos| stage.accepts_block(pos)) | blocks,
            beside_walls: cells_where(&|pos| !Doorway::floor().grown(-TILE).contains(pos.corner())),
            blocks,
            stage,
        }
    }

    /// The state after taking the stairs from a room or, with `None`, at the start of the game.
    pub fn state_on_arrival(&self, by_stairs_from: Option<RoomId>) -> RoomState {
        self.initial_state(self.stage.cell_under(arrival_position(&self.stage, by_stairs_from)))
    }

    pub fn state_at_door(&self, door: Direction) -> RoomState {
        self.initial_state(self.door_cell(door))
    }

    pub fn door_cell(&self, side: Direction) -> CellPos {
        self.stage.cell_under(Doorway(side).threshold())
    }

    pub fn has_moved_block(&self, state: RoomState) -> bool {
        state.unmoved_blocks != self.blocks
    }

    /// The state after a push. `None` if the hero cannot get behind the block or it cannot move.
    pub fn push(
        &self,
        state: RoomState,
        block: CellPos,
        direction: Direction,
    ) -> Option<RoomState> {
        let (behind, goal) = (block.next(direction.opposite()), block.next(direction));
        let can_push = state.unmoved_blocks.contains(block)
            && state.reachable.contains(behind)
            && (state.open & self.block_targets).contains(goal);
        can_push.then(|| {
            let open = (state.open | CellSet::single(block)) - CellSet::single(goal);
            self.state(behind, open, state.unmoved_blocks - CellSet::single(block))
        })
    }

    /// Whether the sword or a bomb can hit an enemy. Beams and arrows do not count, because the
    /// hero may be hurt and have no rupees.
    pub fn can_kill(&self, state: RoomState, home: CellPos, kind: &EnemyKind) -> bool {
        if kind.behaviour == Behaviour::Grabber {
            return state.reachable.intersects(self.beside_walls);
        }
        // A bomb is placed one tile ahead, and walls do not stop its blast.
        let blast = self.tables.weapons.blast.size / 2;
        let bombed = state.reachable.with_lines(1 + blast.pixels() / TILE.pixels(), CellSet::ALL);
        bombed.intersects(self.enemy_area(state, home, kind))
    }

    /// The cells that an enemy can get to.
    pub fn enemy_area(&self, state: RoomState, home: CellPos, kind: &EnemyKind) -> CellSet {
        let home = CellSet::single(home);
        if kind.speed == Length::ZERO {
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

    pub fn is_in_boomerang_range(&self, state: RoomState, pos: CellPos) -> bool {
        let cells = self.tables.weapons.boomerang.range.pixels() / TILE.pixels();
        state.reachable.with_lines(cells, self.air).contains(pos)
    }

    fn initial_state(&self, hero: CellPos) -> RoomState {
        self.state(hero, self.ground, self.blocks)
    }

    fn state(&self, hero: CellPos, open: CellSet, unmoved_blocks: CellSet) -> RoomState {
        let reachable = CellSet::single(hero).flood_fill(open - self.stairs);
        RoomState { room: self.id, reachable, open, unmoved_blocks }
    }
}
