//! One thing to do in a dungeon room, and the next step toward it. Danger is ignored here.

use super::aim;
use super::pathfinder::{Pathfinder, snap_to_lanes};
use crate::adventure::data::Doorway;
use crate::adventure::rules::{Rules, Scene, Weapon};
use crate::adventure::solver::Blow;
use crate::base::{CellPos, Direction, HALF_TILE, Input, Item, Length, Point, px};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RoomGoal {
    Fight,
    Collect(Item),
    Push(CellPos, Direction),
    Bomb(Direction),
    Leave(Direction),
    TakeStairs(CellPos),
    StandOn(CellPos),
    /// Walks into a chest or a pit.
    WalkInto(CellPos),
    Use(Blow),
    Buy(CellPos),
    Wait,
}

impl RoomGoal {
    pub fn step(self, scene: &Scene, rules: &Rules, pathfinder: &mut Pathfinder) -> Input {
        if !scene.hero.is_free() {
            return Input::default();
        }
        if let Some(attack) = aim::sword_attack(scene, rules) {
            return attack;
        }
        let step = match self {
            Self::Fight => chase_enemy(scene, rules, pathfinder),
            _ => self.peaceful_step(scene, pathfinder),
        };
        let step = step.unwrap_or_default();
        let is_pot_ahead = step.walk.is_some_and(|direction| {
            let ahead = scene.stage.feet(scene.hero.position.moved(direction, px(2)));
            ahead.cell_positions().any(|pos| scene.stage.has_pot(pos))
        });
        if is_pot_ahead && !step.item { step.with_sword() } else { step }
    }

    pub fn is_possible(self, scene: &Scene, pathfinder: &mut Pathfinder) -> bool {
        self.peaceful_step(scene, pathfinder).is_some()
    }

    /// The next step, without attacking. `None` if the goal cannot be reached.
    fn peaceful_step(self, scene: &Scene, pathfinder: &mut Pathfinder) -> Option<Input> {
        let stage = &scene.stage;
        match self {
            Self::Collect(item) => {
                let mut pickups = scene.pickups.iter().filter(|it| it.item == item && it.is_free());
                pickups.find_map(|pickup| pathfinder.fetch(scene, pickup))
            }
            Self::Push(block, direction) => {
                // From below, only the feet collide, so the hero stands half a tile closer.
                let is_from_below = direction == Direction::Up && !stage.room.notes.side_view;
                let overlap = if is_from_below { HALF_TILE } else { Length::ZERO };
                let stand = block.next(direction.opposite()).corner().moved(direction, overlap);
                stage.movable_block(block)?;
                pathfinder.find_position(scene, stand).input_or(Input::walk(direction))
            }
            Self::Bomb(side) if stage.is_open(side) || scene.has_in_flight(Weapon::Bomb) => {
                Some(Input::default())
            }
            Self::Bomb(side) => pathfinder
                .find_position(scene, Doorway(side).threshold())
                .input_or(Input::walk(side).with_item().selecting(Item::Bombs)),
            Self::Leave(side) => {
                let past = |at: Point| at - Doorway(side).threshold();
                let is_in_line =
                    |at| past(at) == Point::along(side, past(at).manhattan_distance(Point::ZERO));
                pathfinder.find(scene, is_in_line).input_or(Input::walk(side))
            }
            Self::TakeStairs(pos) => {
                let onto = (pos.corner() - scene.hero.position).direction();
                pathfinder
                    .find(scene, |at| stage.feet(at).centre().cell_pos() == pos)
                    .input_or(Input { walk: onto, ..Input::default() })
            }
            Self::StandOn(pos) => {
                pathfinder.find_position(scene, pos.corner()).input_or(Input::default())
            }
            Self::Buy(pos) => pathfinder
                .find_position(scene, pos.corner())
                .input_or(Input::default().with_sword()),
            Self::WalkInto(pos) => {
                let toward = |at: Point| {
                    let is_in_line = at.x == pos.corner().x || at.y == pos.corner().y;
                    let beside =
                        |&direction: &Direction| stage.cell_under(at).next(direction) == pos;
                    Direction::ALL.into_iter().find(beside).filter(|_| is_in_line)
                };
                let hero = snap_to_lanes(scene.hero.position);
                let walk = toward(hero).or(Some(scene.hero.facing));
                let is_there = |at| toward(at).is_some() || stage.cell_under(at) == pos;
                pathfinder.find(scene, is_there).input_or(Input { walk, ..Input::default() })
            }
            Self::Use(Blow { item, from, direction }) => {
                let turn = Input::walk(direction);
                let press = match scene.hero.inventory.button_item(item) {
                    _ if item == Item::Sword => turn.with_sword(),
                    Some(item) if item != Item::Bow || scene.hero.inventory.rupees.count() > 0 => {
                        turn.with_item().selecting(item)
                    }
                    // The room will soon give the missing bomb or rupee.
                    _ => Input::default(),
                };
                pathfinder.find_position(scene, from.corner()).input_or(press)
            }
            Self::Fight | Self::Wait => Some(Input::default()),
        }
    }
}

fn chase_enemy(scene: &Scene, rules: &Rules, pathfinder: &mut Pathfinder) -> Option<Input> {
    let attackable = scene.enemies.iter().filter(|enemy| aim::is_attackable(enemy));
    if let Some(enemy) = aim::nearest(scene, attackable) {
        return aim::approach(scene, rules, enemy, pathfinder);
    }
    let should_wait = scene.enemies.iter().any(|enemy| enemy.appearing.is_running());
    // Enemies that are inside the walls come out only when the hero is beside a wall.
    let inner_floor = Doorway::floor().grown(-HALF_TILE - px(1));
    let is_beside_a_wall = |at| !inner_floor.contains(at + Point::HALF_TILE);
    pathfinder.find(scene, |at| should_wait || is_beside_a_wall(at)).input_or(Input::default())
}
