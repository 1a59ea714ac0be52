//! One thing to do in a dungeon room, and the next step toward it, heedless of danger.

use super::aim;
use super::pathfinder::Pathfinder;
use crate::base::{Direction, HALF_TILE, Input, Item, Length, Point, Spot, px};
use crate::content::rooms::Doorway;
use crate::sim::{Pickup, Rules, Scene, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Chore {
    Fight,
    Collect(Item),
    Push(Spot, Direction),
    Bomb(Direction),
    Leave(Direction),
    TakeStairs(Spot),
    Wait,
}

impl Chore {
    pub fn step(self, scene: &Scene, rules: &Rules, pathfinder: &mut Pathfinder) -> Input {
        if !scene.hero.is_free() {
            return Input::default();
        }
        let work = || {
            if self == Self::Fight {
                hunt(scene, rules, pathfinder)
            } else {
                self.errand(scene, pathfinder)
            }
        };
        aim::strike(scene, rules).or_else(work).unwrap_or_default()
    }

    /// The next step of anything but a fight, or none if there is no way to do it.
    pub fn errand(self, scene: &Scene, pathfinder: &mut Pathfinder) -> Option<Input> {
        let stage = &scene.stage;
        match self {
            Self::Collect(item) => {
                let wanted = |pickup: &&Pickup| pickup.item == item && pickup.is_free();
                scene
                    .pickups
                    .iter()
                    .filter(wanted)
                    .find_map(|pickup| pathfinder.fetch(scene, pickup))
            }
            Self::Push(block, direction) => {
                // Coming from below, only his feet are stopped, so he stands half a tile nearer.
                let overlap = if direction == Direction::Up && !stage.room.notes.side_view {
                    HALF_TILE
                } else {
                    Length::ZERO
                };
                let stand = block.next(direction.opposite()).corner().moved(direction, overlap);
                stage.unmoved_block(block)?;
                pathfinder.find_place(scene, stand).then(Input::walk(direction))
            }
            Self::Bomb(side) if stage.is_open(side) || scene.has_in_flight(Weapon::Bomb) => {
                Some(Input::default())
            }
            Self::Bomb(side) => pathfinder
                .find_place(scene, Doorway(side).threshold())
                .then(Input::walk(side).with_item().selecting(Item::Bombs)),
            Self::Leave(side) => {
                let past = |at: Point| at - Doorway(side).threshold();
                let is_in_line = |at| past(at) == Point::along(side, past(at).walk_to(Point::ZERO));
                pathfinder.find(scene, is_in_line).then(Input::walk(side))
            }
            Self::TakeStairs(spot) => {
                let onto = (spot.corner() - scene.hero.position).direction();
                pathfinder
                    .find(scene, |at| stage.feet(at).centre().spot() == spot)
                    .then(Input { walk: onto, ..Input::default() })
            }
            Self::Fight | Self::Wait => Some(Input::default()),
        }
    }
}

fn hunt(scene: &Scene, rules: &Rules, pathfinder: &mut Pathfinder) -> Option<Input> {
    let Some(prey) =
        aim::nearest(scene, scene.enemies.iter().filter(|enemy| aim::is_target(enemy)))
    else {
        // Whatever is left is in the walls, and comes out only for someone beside them.
        let away_from_walls = Doorway::floor().grown(-HALF_TILE - px(1));
        let is_lurking = scene.enemies.iter().all(|enemy| !enemy.appearing.is_running());
        let is_beside_a_wall = |at| !away_from_walls.contains(at + Point::HALF_TILE);
        return pathfinder
            .find(scene, |at| !is_lurking || is_beside_a_wall(at))
            .then(Input::default());
    };
    aim::approach(scene, rules, prey, pathfinder)
}
