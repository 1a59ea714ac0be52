//! Scenario tests: each draws a small room, changes one thing, steps, and looks.

mod doors;
mod enemies;
mod hero;
mod random_play;
mod scenario;
mod shop;
mod waves;
mod weapons;

use self::scenario::{Scenario, room};
use super::*;
use crate::base::Direction::{Down, Left, Right, Up};
use crate::base::{Input, Item, Order, Outcome, Spot};
