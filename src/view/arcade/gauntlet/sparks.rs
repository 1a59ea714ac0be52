//! Hits, deaths and other flourishes, as characters that fly about and fade.

use std::f32::consts::TAU;

use super::cast::tint_of;
use super::scene::on_screen;
use super::terminal::{Terminal, dimmed, ink};
use crate::arcade::gauntlet::{BOARD, Block, Event, Kind, ROW};
use crate::base::{Dice, Spot};
use crate::content::art::Rgba;
use crate::view::colour;

const MOST_SPARKS: usize = 600;
/// No spark is ever a letter that stands for something on the board.
const DEBRIS: &str = "#%*+:.";
const EMBERS: &str = "*+'.";

#[derive(Clone, Copy, Debug)]
struct Spark {
    from: Spot,
    /// How far it gets, in columns across and down.
    reach: (f32, f32),
    /// What it looks like over its life.
    glyphs: &'static str,
    tint: Rgba,
    /// Below zero while it waits its turn.
    age: i32,
    life: i32,
}

impl Spark {
    fn still(from: Spot, glyphs: &'static str, tint: Rgba, life: i32) -> Self {
        Self { from, reach: (0.0, 0.0), glyphs, tint, age: 0, life }
    }

    /// It starts fast and slows to a stop.
    fn spot(&self) -> Spot {
        let gone = 1.0 - (1.0 - self.age as f32 / self.life as f32).powi(2);
        let (across, down) = (self.reach.0 * gone, self.reach.1 * gone / ROW as f32);
        self.from.offset(across.round() as i32, down.round() as i32)
    }
}

#[derive(Debug)]
pub(super) struct Sparks {
    sparks: Vec<Spark>,
    dice: Dice,
}

impl Sparks {
    pub fn new() -> Self {
        Self { sparks: Vec::new(), dice: Dice::new(0) }
    }

    pub fn observe(&mut self, event: Event) {
        match event {
            Event::Arrived => self.sparks.clear(),
            Event::Fired(_) => {}
            Event::Fizzled(at) => {
                let last = BOARD.last();
                let inside = Spot::new(at.column.clamp(0, last.column), at.row.clamp(0, last.row));
                self.add(Spark::still(inside, "*+.", colour::GREY, 9));
            }
            Event::Deflected(at) => self.ring(Spark::still(at, "-'.", colour::GREY, 10), 4, 2.5),
            Event::Wounded(at) => self.burst(Spark::still(at, EMBERS, colour::WHITE, 14), 4, 4.0),
            Event::Killed(Kind::Boss, body) => self.shatter(body, colour::GOLD, 300, 34.0),
            Event::Killed(kind, body) => self.shatter(body, tint_of(kind), 16, 7.0),
            Event::Hatched(body) => {
                self.ring(Spark::still(body.middle(), "+:.", ink::LILAC, 24), 10, 5.0);
            }
            Event::Raged(body) => self.shatter(body, colour::RED, 90, 22.0),
            Event::PlayerHurt(at) => self.burst(Spark::still(at, EMBERS, colour::RED, 26), 14, 8.0),
            Event::PlayerHealed(at) | Event::EnemyHealed(at) => {
                self.ring(Spark::still(at, "♥♥♥·", colour::PINK, 26), 6, 4.5);
            }
            Event::Doused(at) => {
                for (puff, across) in [0.0, -2.0, 2.0].into_iter().enumerate() {
                    let smoke = Spark::still(at, "▒░░:.", ink::STEEL, 32);
                    self.add(Spark { reach: (across, -5.0), age: -4 * puff as i32, ..smoke });
                }
            }
            Event::ExitOpened(at) => self.beckon(at, colour::GREEN),
        }
    }

    /// Ripples that draw the eye to a cell.
    pub fn beckon(&mut self, at: Spot, tint: Rgba) {
        for ripple in 0..2 {
            self.ring(Spark { age: -20 * ripple, ..Spark::still(at, "*+:.", tint, 36) }, 20, 11.0);
        }
    }

    pub fn shatter(&mut self, body: Block, tint: Rgba, pieces: i32, reach: f32) {
        let each = (pieces / (body.columns * body.rows)).max(1);
        for spot in body.spots() {
            let life = 24 + reach as i32;
            self.burst(Spark::still(spot, DEBRIS, tint, life), each, reach);
            self.add(Spark::still(spot, "█▓▒░", tint, life / 2));
        }
    }

    fn ring(&mut self, spark: Spark, count: i32, reach: f32) {
        for index in 0..count {
            self.fling(spark, (index as f32 + 0.5) / count as f32, reach);
        }
    }

    fn burst(&mut self, spark: Spark, count: i32, reach: f32) {
        for _ in 0..count {
            let [turn, share] = [(); 2].map(|()| self.dice.below(1000) as f32 / 1000.0);
            self.fling(spark, turn, reach * (0.4 + 0.6 * share));
        }
    }

    fn fling(&mut self, spark: Spark, turn: f32, reach: f32) {
        let (down, across) = (turn * TAU).sin_cos();
        self.add(Spark { reach: (across * reach, down * reach), ..spark });
    }

    fn add(&mut self, spark: Spark) {
        if self.sparks.len() < MOST_SPARKS {
            self.sparks.push(spark);
        }
    }

    pub fn tick(&mut self) {
        self.sparks.retain_mut(|spark| {
            spark.age += 1;
            spark.age < spark.life
        });
    }

    pub fn draw(&self, terminal: &mut Terminal) {
        for spark in self.sparks.iter().filter(|it| it.age >= 0 && BOARD.contains(it.spot())) {
            let stage = spark.age as usize * spark.glyphs.chars().count() / spark.life as usize;
            let tint = dimmed(spark.tint, 100 - 60 * spark.age / spark.life);
            terminal.put(
                on_screen(spark.spot()),
                spark.glyphs.chars().nth(stage).unwrap_or('.'),
                tint,
            );
        }
    }
}
