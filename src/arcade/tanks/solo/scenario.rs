//! For tests: a bare field, and ways to put things on it and let time pass.

use super::round::Arrival;
use super::*;
use crate::base::Direction::{Right, Up};
use crate::sim::Rulebook;

pub(super) const WAIT: Input =
    Input { walk: None, aim: None, sword: false, item: false, order: None };
pub(super) const FIRE: Input = Input { sword: true, ..WAIT };

pub(super) fn seeded(seed: u64) -> Tanks {
    Tanks::new(TanksData::built_in().clone(), &Setup { seed, ..Setup::default() })
}

/// The player alone at (100, 100), facing right, with no walls and nothing on its way.
pub(super) fn bare_with(setup: &Setup) -> Tanks {
    let mut game = Tanks::new(TanksData::built_in().clone(), setup);
    game.walls = Walls::of(|_| false);
    (game.food, game.round.lull) = (Food::Awaited(Timer::new(u16::MAX)), Timer::new(u16::MAX));
    game.put_player((100, 100), Right);
    game
}

pub(super) fn bare() -> Tanks {
    bare_with(&Setup::default())
}

impl Tanks {
    pub(super) fn put_player(&mut self, corner: (i32, i32), direction: Direction) {
        let tank = self.field.tank_mut(PLAYER).unwrap();
        (tank.body, tank.direction) = (Body::new(corner, TANK_SIZE), direction);
    }

    pub(super) fn put_foe(
        &mut self,
        kind: FoeKind,
        corner: (i32, i32),
        direction: Direction,
    ) -> &mut Tank {
        let arrival = Arrival { kind, body: Body::new(corner, TANK_SIZE), wait: Timer::default() };
        let table = &self.data.table;
        let foe = Foe::enlist(&arrival, &mut self.field, table, self.scaling, &mut self.dice);
        let tank = self.field.tank_mut(foe.id).unwrap();
        tank.direction = direction;
        self.foes.push(foe);
        tank
    }

    /// A computer tank that neither moves nor fires.
    pub(super) fn put_target(&mut self, kind: FoeKind, corner: (i32, i32)) {
        let tank = self.put_foe(kind, corner, Up);
        (tank.speed, tank.reload) = (0, Timer::new(u16::MAX));
    }

    /// A bullet from a tank that has since left the field.
    pub(super) fn shoot_from(&mut self, corner: (i32, i32), direction: Direction) {
        let id = self.field.add(corner, direction).id;
        self.field.fire(id);
        self.field.remove(id);
    }

    pub(super) fn put_wall(&mut self, columns: &[i32]) {
        self.walls = Walls::of(|spot| columns.contains(&spot.column));
    }

    pub(super) fn after(&mut self, ticks: u32, input: Input) -> &mut Self {
        (0..ticks).for_each(|_| self.step(input));
        self
    }

    /// How many ticks pass before an event.
    #[track_caller]
    pub(super) fn until(&mut self, event: &Event) -> u32 {
        (1..5000).find(|_| self.after(1, WAIT).events.contains(event)).expect("it never happened")
    }

    pub(super) fn corner(&self) -> (i32, i32) {
        self.player().body.corner()
    }

    pub(super) fn bullet_x(&self) -> i32 {
        self.field.bullets()[0].body.corner().0
    }
}
