//! The rules of the dungeon, the dark and survival. Start at `Scene::step`, which is one tick.
//!
//! They are a pure function of content, a setup and one input per tick. They use integers only, and
//! no clock, file, thread or hash order.

mod cheats;
mod collision;
mod dungeon;
mod enemies;
mod event;
mod flow_field;
mod game;
mod hero;
mod items;
mod knockback;
mod progress;
mod projectiles;
mod rulebook;
mod rules;
mod scene;
mod stage;
mod state_checks;
mod survival;

pub(crate) use dungeon::{Crawl, Passage, arrival};
pub(crate) use enemies::{Enemy, Pose};
pub(crate) use event::Event;
pub(crate) use game::{Director, Game};
pub(crate) use hero::{Hero, HeroState};
pub(crate) use items::{DenyReason, Inventory, Pickup, Presence, Shelf};
pub(crate) use projectiles::{Flight, Shot, Weapon};
pub use rulebook::EnemyReport;
pub(crate) use rulebook::Rulebook;
pub(crate) use rules::Rules;
pub(crate) use scene::Scene;
pub(crate) use stage::{Mobility, Place, Stage, Terrain, VIEW};
pub(crate) use survival::{Phase, Siege};

#[cfg(test)]
mod tests;
