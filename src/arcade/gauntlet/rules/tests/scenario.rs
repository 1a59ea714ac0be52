//! Builds a game from a text map, and steps it while checking the invariants.

use std::ops::{Deref, DerefMut};
use std::sync::LazyLock;

use super::*;
use crate::arcade::gauntlet::data::Minion;

/// The board cell of a text map's top-left corner.
pub(super) const ORIGIN: CellPos = CellPos::new(20, 6);

static DATA: LazyLock<Arc<GauntletData>> =
    LazyLock::new(|| GauntletData::edited(&[]).unwrap().into());

pub(super) fn shooting(direction: Direction) -> Input {
    Input { aim: Some(direction), ..Input::default() }
}

pub(super) struct Scenario {
    game: Gauntlet,
    pub history: Vec<Event>,
}

impl Scenario {
    pub fn with(setup: Setup) -> Self {
        Self { game: Gauntlet::new(DATA.clone(), &setup), history: Vec::new() }
    }

    pub fn level(level: u8, seed: u64) -> Self {
        Self::with(Setup { seed, level: Some(level), ..Setup::default() })
    }

    pub fn from_map(map: &str) -> Self {
        Self::from_map_with_seed(0, map)
    }

    /// The letters are those on the screen. An enemy is only its top-left cell, a snake is `<`, `>`
    /// or `^`, and the boss is `@`. All enemies stand still until `wake`.
    pub fn from_map_with_seed(seed: u64, map: &str) -> Self {
        let mut scenario = Self::level(if map.contains('@') { 6 } else { 1 }, seed);
        let game = &mut scenario.game;
        game.enemies.clear();
        game.ground.reset(BOARD.columns, BOARD.rows, Ground::Empty);
        game.exit = game.exit.and(Some(BOARD.bottom_right()));
        for (line, row) in map.lines().zip(0..) {
            for (letter, column) in line.trim_start().chars().zip(0..) {
                place(game, letter, ORIGIN.offset(column, row));
            }
        }
        scenario
    }

    pub fn wake(mut self) -> Self {
        for enemy in &mut self.enemies {
            enemy.stun = Timer::default();
        }
        self
    }

    pub fn hold(&mut self, input: Input, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if self.outcome() == Outcome::Running {
                self.game.step(input);
                self.history.extend(&self.game.events);
                assert_eq!(self.broken_invariant(), None);
            }
        }
        self
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(Input::default(), ticks)
    }

    /// Fires once, and waits for the shot to fly ten columns and for the player to reload.
    pub fn fire(&mut self, direction: Direction) -> &mut Self {
        self.hold(shooting(direction), 1).wait(14)
    }

    #[track_caller]
    pub fn until(&mut self, input: Input, is_done: impl Fn(&Gauntlet) -> bool) -> &mut Self {
        let reached = (0..3000).any(|_| is_done(self) || is_done(self.hold(input, 1)));
        assert!(reached, "it never happened");
        self
    }

    pub fn fire_times(&mut self, direction: Direction, times: u32) {
        for _ in 0..times {
            self.fire(direction);
        }
    }

    pub fn count(&self, matches: impl Fn(Event) -> bool) -> usize {
        self.history.iter().filter(|&&event| matches(event)).count()
    }

    pub fn ground_count(&self, ground: Ground) -> usize {
        self.ground.iter().filter(|(_, it)| **it == ground).count()
    }

    /// Each move of the first enemy's corner over some ticks, in columns and rows.
    pub fn moves(&mut self, ticks: u32) -> Vec<(i32, i32)> {
        let each_tick = (0..ticks).map(|_| {
            let from = self.enemies[0].body.corner;
            let to = self.wait(1).enemies[0].body.corner;
            (to.column - from.column, to.row - from.row)
        });
        each_tick.filter(|&step| step != (0, 0)).collect()
    }
}

fn place(game: &mut Gauntlet, letter: char, pos: CellPos) {
    match letter {
        'p' => game.player.pos = pos,
        'e' => game.exit = Some(pos),
        'x' => game.ground[pos] = Ground::Fire,
        'h' => game.ground[pos] = Ground::Health,
        _ => {}
    }
    let (table, rng) = (&game.data.table, &mut game.rng);
    let enemy = match letter {
        'a' => Enemy::minion(Minion::Walker, table, rng),
        'b' => Enemy::minion(Minion::Stalker, table, rng),
        'c' => Enemy::minion(Minion::Popup, table, rng),
        '<' => Enemy::snake(Left, table),
        '>' => Enemy::snake(Right, table),
        '^' => Enemy::snake(Up, table),
        '@' => Enemy::boss(table, rng),
        _ => return,
    };
    let mut enemy = enemy.at(pos);
    enemy.stun = Timer::new(u16::MAX);
    game.enemies.push(enemy);
}

impl Deref for Scenario {
    type Target = Gauntlet;
    fn deref(&self) -> &Gauntlet {
        &self.game
    }
}

impl DerefMut for Scenario {
    fn deref_mut(&mut self) -> &mut Gauntlet {
        &mut self.game
    }
}
