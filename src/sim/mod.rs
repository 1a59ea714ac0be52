//! The rules. They are a pure function of content, a setup and one input a tick: integers only,
//! and no clock, file, thread or hash order.

mod cheats;
mod collision;
mod dungeon;
mod enemies;
mod event;
mod flow;
mod game;
mod hero;
mod items;
mod knock;
mod observed;
mod progress;
mod projectiles;
mod rulebook;
mod rules;
mod scene;
mod stage;
mod survival;

pub(crate) use dungeon::{Crawl, Passage, arrival};
pub(crate) use enemies::{Enemy, Pose};
pub(crate) use event::Event;
pub(crate) use game::{Director, Game};
pub(crate) use hero::{Hero, HeroState};
pub(crate) use items::{Inventory, Pickup, Presence, Refusal, Shelf};
pub(crate) use projectiles::{Flight, Shot, Weapon};
pub use rulebook::EnemyReport;
pub(crate) use rulebook::Rulebook;
pub(crate) use rules::Rules;
pub(crate) use scene::{Scene, VIEW};
pub(crate) use stage::{Mobility, Place, Stage, Terrain};
pub(crate) use survival::{Phase, Siege};

#[cfg(test)]
mod tests;
