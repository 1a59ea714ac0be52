//! An enemy tank's AI. It roams or hunts the player, and avoids walls.

use super::{Tanks, Walls};
use crate::arcade::tanks::data::{EnemyKind, TankTable};
use crate::arcade::tanks::rules::field::percent;
use crate::arcade::tanks::rules::{Body, TANK_SIZE, Tank, TankId};
use crate::base::{Direction, Point, Rng, Timer};

#[derive(Clone, Debug)]
pub(crate) struct Enemy {
    pub id: TankId,
    pub kind: EnemyKind,
    /// A hunting enemy drives to the player's row or column, and then turns toward the player.
    is_hunting: bool,
    think_timer: Timer,
}

impl Tanks {
    /// A new enemy must reload before its first shot.
    pub(super) fn spawn_enemy(&mut self, kind: EnemyKind, corner: (i32, i32)) -> &mut Tank {
        let (stats, scaling) = (self.data.table.enemy(kind), self.scaling);
        let tank = self.field.add(corner, self.rng.direction());
        tank.health = stats.health.get();
        tank.speed = percent(percent(tank.speed, stats.speed.get()), scaling.speed.get()).max(1);
        tank.reload_ticks = percent(stats.reload_ticks.get(), scaling.reload.get());
        tank.reload = Timer::new(tank.reload_ticks);
        let think_timer = Timer::new(self.rng.between(stats.think_ticks.get()));
        self.enemies.push(Enemy { id: tank.id, kind, is_hunting: false, think_timer });
        tank
    }
}

impl Enemy {
    /// Where to drive in this tick, and whether to fire.
    pub(super) fn decide(
        &mut self,
        tank: &Tank,
        player: Body,
        walls: &Walls,
        table: &TankTable,
        rng: &mut Rng,
    ) -> (Direction, bool) {
        let preferred = self.think(tank, player, table, rng);
        let look_ahead = table.ai.look_ahead.get().into();
        let is_open = |&direction: &_| !walls.blocks(tank.body.swept(direction, look_ahead));
        let direction = [preferred, tank.direction]
            .into_iter()
            .find(is_open)
            .or_else(|| rng.pick(Direction::ALL.into_iter().filter(is_open)))
            .unwrap_or(preferred);
        let (ahead, sideways) = tank.body.bearing(direction, player);
        (direction, ahead > 0 && sideways <= table.ai.aim_tolerance.get().into())
    }

    fn think(&mut self, tank: &Tank, player: Body, table: &TankTable, rng: &mut Rng) -> Direction {
        let stats = table.enemy(self.kind);
        let (x, y) = tank.body.offset_to(player);
        let toward = |x, y| Point::pixels(x, y).direction().unwrap_or(tank.direction);
        if self.is_hunting && x.abs().min(y.abs()) <= TANK_SIZE.0 / 2 {
            self.is_hunting = false;
            return toward(x, y);
        }
        if !self.think_timer.tick() {
            return tank.direction;
        }
        self.think_timer = Timer::new(rng.between(stats.think_ticks.get()));
        self.is_hunting = rng.below(100) < stats.hunt_percent.get().into();
        if !self.is_hunting {
            return rng.direction();
        }
        if x.abs() < y.abs() { toward(x, 0) } else { toward(0, y) }
    }
}
