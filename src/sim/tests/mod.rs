//! Scenario tests: each draws a small room, plays some ticks, and checks the result.

mod doors;
mod enemies;
mod hero;
mod random_play;
mod scenario;
mod shop;
mod waves;
mod weapons;

use std::collections::BTreeSet;

use self::scenario::{Scenario, room};
use super::*;
use crate::base::Direction::{Down, Left, Right, Up};
use crate::base::{
    Difficulty, Direction, Input, Item, Mode, Order, Outcome, Point, Setup, Spot, Timer, px,
};
use crate::content::tables::Tables;
