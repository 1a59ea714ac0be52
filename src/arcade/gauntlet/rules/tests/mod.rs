//! Scenarios: part of a board in a few lines of text, a few ticks, and what happened.

mod boss;
mod enemies;
mod levels;
mod objects;
mod player;
mod scenario;

use super::EnemyKind::{Popup, Snake, Stalker, Walker};
use crate::base::Direction::{Down, Left, Right, Up};
use crate::base::{Difficulty, Direction, Simulation, Timer};
use scenario::{ORIGIN, Scenario, shooting};

use super::*;
