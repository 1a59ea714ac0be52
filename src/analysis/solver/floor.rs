//! The ground of one room: where the hero can walk, what he can hit, and how blocks move.

use std::sync::Arc;

use super::area::Area;
use crate::base::{Direction, Length, Point, RoomId, Spot, TILE};
use crate::content::rooms::{Cell, Doorway, Room};
use crate::content::tables::{Behaviour, EnemyKind, Tables};
use crate::sim::{Mobility, Place, Stage, arrival};

/// How the hero stands in a room: what he can walk to, given the blocks that he has pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stance {
    pub room: RoomId,
    pub reach: Area,
    open: Area,
    unmoved: Area,
}

pub(super) struct Floor<'a> {
    pub id: RoomId,
    pub room: &'a Room,
    /// The items, stairs and push blocks.
    pub features: Vec<(Spot, Cell)>,
    /// The enemies that count in clearing the room.
    pub foes: Vec<(Spot, &'a EnemyKind)>,
    pub tables: &'a Tables,
    stage: Stage,
    ground: Area,
    air: Area,
    stairs: Area,
    blocks: Area,
    /// Where a block may be pushed to, if nothing is there.
    berths: Area,
    beside_walls: Area,
}

impl<'a> Floor<'a> {
    pub fn new(id: RoomId, room: &'a Arc<Room>, tables: &'a Tables) -> Self {
        let stage = Stage::new(Place::Room(id), room.clone());
        let area = |is_in: &dyn Fn(Spot) -> bool| -> Area {
            room.cells.spots().filter(|&spot| is_in(spot)).collect()
        };
        let cells = || room.cells.iter().map(|(spot, &cell)| (spot, cell));
        let is_feature = |(_, cell): &(Spot, Cell)| {
            matches!(cell, Cell::Item(..) | Cell::Stairs(_) | Cell::PushBlock { .. })
        };
        let foes = cells().filter_map(|(spot, cell)| match cell {
            Cell::Enemy(kind) => tables.enemies[kind].health.map(|_| (spot, &tables.enemies[kind])),
            _ => None,
        });
        let blocks = stage.blocks.iter().map(|block| block.home).collect();
        Self {
            id,
            room,
            features: cells().filter(is_feature).collect(),
            foes: foes.collect(),
            tables,
            ground: area(&|spot| stage.admits(Mobility::Walk, spot)),
            air: area(&|spot| stage.admits(Mobility::Fly, spot)),
            stairs: area(&|spot| matches!(stage.cell(spot), Cell::Stairs(_))),
            berths: area(&|spot| stage.takes_a_block(spot)) | blocks,
            beside_walls: area(&|spot| !Doorway::floor().grown(-TILE).contains(spot.corner())),
            blocks,
            stage,
        }
    }

    /// Where he stands on coming by the stairs from a room, or at the start.
    pub fn arriving(&self, by_stairs_from: Option<RoomId>) -> Stance {
        self.standing_at(self.underfoot(arrival(&self.stage, by_stairs_from)))
    }

    pub fn entering(&self, door: Direction) -> Stance {
        self.standing_at(self.doorstep(door))
    }

    pub fn doorstep(&self, side: Direction) -> Spot {
        self.underfoot(Doorway(side).threshold())
    }

    pub fn is_untouched(&self, stance: Stance) -> bool {
        stance.unmoved == self.blocks
    }

    /// How he stands after pushing a block, if he can get behind it and the ground takes it.
    pub fn after_push(&self, stance: Stance, block: Spot, way: Direction) -> Option<Stance> {
        let (behind, goal) = (block.next(way.opposite()), block.next(way));
        let can_push = stance.unmoved.contains(block)
            && stance.reach.contains(behind)
            && (stance.open & self.berths).contains(goal);
        can_push.then(|| {
            let open = (stance.open | Area::of(block)) - Area::of(goal);
            self.stance(behind, open, stance.unmoved - Area::of(block))
        })
    }

    /// Whether he can land a blow or a bomb on an enemy. Beams and arrows do not count, since he
    /// may be hurt and have no rupees.
    pub fn can_kill(&self, stance: Stance, home: Spot, kind: &EnemyKind) -> bool {
        if kind.behaviour == Behaviour::Grabber {
            return stance.reach.meets(self.beside_walls);
        }
        // A bomb is laid a tile ahead, and no wall stops its blast.
        let blast = self.tables.weapons.blast.size / 2;
        let bombed = stance.reach.in_line(1 + blast.pixels() / TILE.pixels(), Area::WHOLE);
        bombed.meets(self.haunt(stance, home, kind))
    }

    /// The cells that an enemy can get to.
    pub fn haunt(&self, stance: Stance, home: Spot, kind: &EnemyKind) -> Area {
        let home = Area::of(home);
        match kind.behaviour {
            _ if kind.speed == Length::ZERO => home,
            Behaviour::Dragon | Behaviour::Hermit | Behaviour::Trap => home,
            Behaviour::Flier => home.flooded(self.air),
            _ => home.flooded(stance.open),
        }
    }

    pub fn is_within_a_throw(&self, stance: Stance, spot: Spot) -> bool {
        let cells = self.tables.weapons.boomerang.range.pixels() / TILE.pixels();
        stance.reach.in_line(cells, self.air).contains(spot)
    }

    fn underfoot(&self, hero: Point) -> Spot {
        self.stage.feet(hero).centre().spot()
    }

    fn standing_at(&self, spot: Spot) -> Stance {
        self.stance(spot, self.ground, self.blocks)
    }

    fn stance(&self, spot: Spot, open: Area, unmoved: Area) -> Stance {
        Stance { room: self.id, reach: Area::of(spot).flooded(open - self.stairs), open, unmoved }
    }
}
