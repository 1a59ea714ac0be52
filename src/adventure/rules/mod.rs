//! The rules of the dungeon, the dark, survival and the Depths. Start at `Scene::step`, which is one tick.
//!
//! They are a pure function of content, a setup and one input per tick. They use integers only, and
//! no clock, file, thread or hash order.

mod adventure;
mod blocks;
mod cheats;
mod collision;
mod combat;
mod dungeon;
mod enemies;
mod event;
mod flow_field;
mod gifts;
mod hazards;
mod hero;
mod items;
mod knockback;
mod milestone;
mod progress;
mod projectiles;
mod puzzles;
mod quest;
mod relics;
mod run_rules;
mod scene;
mod stage;
mod state_checks;
mod survival;
mod tally;

pub(crate) use adventure::{Adventure, ModeState};
pub(crate) use collision::blast_cells;
pub(crate) use dungeon::{DungeonState, RoomTransition, arrival_position};
pub(crate) use enemies::{AttackStage, AttackState, Elite, Enemy, Pose};
pub(crate) use event::Event;
pub(crate) use hazards::{Hazard, HazardArea};
pub(crate) use hero::{Hero, HeroState};
pub(crate) use items::{DenyReason, Inventory, Pickup, PickupState, SaleState};
pub(crate) use milestone::{Location, Milestone, MilestoneWatcher};
pub(crate) use projectiles::{Flight, Shot, Weapon};
pub(crate) use puzzles::{HookCell, trace_hook};
pub(crate) use relics::Build;
pub(crate) use run_rules::Rules;
pub(crate) use scene::Scene;
pub(crate) use stage::{Mobility, Place, Stage, Terrain, VIEW};
pub(crate) use survival::{RelicOffer, SurvivalState, WavePhase};
pub(crate) use tally::Tally;

#[cfg(test)]
mod tests;
