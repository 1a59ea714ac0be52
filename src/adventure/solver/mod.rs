//! Proves that a dungeon can be finished whatever the player does, or finds a softlock.
//!
//! `move_generator` has the rules, `state_graph` applies them to every room, `zone_graph` merges
//! the states that are equivalent, and `search` tries the remaining moves in every order. The bot
//! plans with the first of these, which is all that the browser compiles.

#[cfg(native)]
mod checks;
#[cfg(native)]
mod memory;
mod move_generator;
mod moves;
#[cfg(native)]
mod proof;
#[cfg(native)]
mod report;
mod room_model;
#[cfg(native)]
mod search;
#[cfg(native)]
mod state_graph;
mod strikes;
#[cfg(native)]
mod templates;
#[cfg(native)]
mod zone_graph;

#[cfg(native)]
pub(crate) use checks::{QuestSolver, Solvability, inspect_room};
pub(super) use move_generator::{Abilities, After, as_tool, possible_moves};
#[cfg(native)]
pub(crate) use moves::Move;
pub(super) use moves::{Fact, MoveKind, MoveRule};
pub(super) use room_model::{Carried, RoomModel, RoomModels, RoomState, room_models};
pub(super) use strikes::Blow;
#[cfg(native)]
pub(crate) use templates::prove_template;

#[cfg(test)]
mod tests;
