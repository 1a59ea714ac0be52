//! Scenarios: part of a board in a few lines of text, a few ticks, and what happened.

mod boss;
mod enemies;
mod levels;
mod objects;
mod player;
mod scenario;

use scenario::{ORIGIN, Scenario, shooting};

use super::Kind::{Popup, Snake, Stalker, Walker};
use super::*;
use crate::base::Direction::{self, Down, Left, Right, Up};
use crate::base::{Difficulty, Timer};
use crate::sim::Rulebook;
