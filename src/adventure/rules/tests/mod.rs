//! Scenario tests: each draws a small room, plays some ticks, and checks the result.

mod bosses;
mod doors;
mod enemies;
mod hero;
mod moves;
mod puzzles;
mod random_play;
mod relic_runs;
mod relics;
mod scenario;
mod shop;
mod survival_enemies;
mod training_ground;
mod wave_language;
mod waves;
mod weapons;

use std::collections::BTreeSet;

use super::*;
use crate::adventure::data::Tables;
use crate::base::Direction::{Down, Left, Right, Up};
use crate::base::{
    CellPos, Difficulty, Direction, Input, Item, Mode, Order, Outcome, Point, Setup, Simulation,
    Timer, px,
};
use scenario::{Scenario, room};
