//! Builds an empty field, puts things on it, and steps it.

use super::*;

pub(super) const WAIT: Input = Input {
    walk: None,
    strafe: None,
    aim: None,
    sword: false,
    item: false,
    dash: false,
    order: None,
};
pub(super) const FIRE: Input = Input { sword: true, ..WAIT };

pub(super) fn seeded(seed: u64) -> Tanks {
    Tanks::new(TanksData::built_in().clone(), &Setup { seed, ..Setup::default() })
}

/// The player alone at (100, 100), facing right. No walls, food or enemies appear.
pub(super) fn empty_field_with(setup: &Setup) -> Tanks {
    let mut game = Tanks::new(TanksData::built_in().clone(), setup);
    game.walls = Walls::from_fn(|_| false);
    game.food = Food::Waiting(Timer::new(u16::MAX));
    game.round.delay = Timer::new(u16::MAX);
    game.put_player((100, 100), Right);
    game
}

pub(super) fn empty_field() -> Tanks {
    empty_field_with(&Setup::default())
}

impl Tanks {
    pub(super) fn put_player(&mut self, corner: (i32, i32), direction: Direction) {
        let tank = self.field.tank_mut(PLAYER).unwrap();
        (tank.body, tank.direction) = (Body::new(corner, TANK_SIZE), direction);
    }

    pub fn put_enemy(&mut self, kind: EnemyKind, at: (i32, i32), way: Direction) -> &mut Tank {
        let tank = self.spawn_enemy(kind, at);
        tank.direction = way;
        tank
    }

    /// Adds an enemy that neither moves nor fires.
    pub(super) fn put_target(&mut self, kind: EnemyKind, corner: (i32, i32)) {
        let tank = self.put_enemy(kind, corner, Up);
        tank.speed = 0;
        tank.reload = Timer::new(u16::MAX);
    }

    /// Adds a bullet whose owner is no longer on the field.
    pub(super) fn shoot_from(&mut self, corner: (i32, i32), direction: Direction) {
        let id = self.field.add(corner, direction).id;
        self.field.fire(id);
        self.field.remove(id);
    }

    pub(super) fn put_wall(&mut self, columns: &[i32]) {
        self.walls = Walls::from_fn(|pos| columns.contains(&pos.column));
    }

    pub(super) fn after(&mut self, ticks: u32, input: Input) -> &mut Self {
        for _ in 0..ticks {
            self.step(input);
        }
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
