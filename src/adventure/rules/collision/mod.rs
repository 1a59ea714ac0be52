//! Collisions, in three passes: find the contacts, turn each into collision commands, and execute
//! those in order. A contact has no effect except through a command.

mod commands;
mod contacts;
mod fixtures;
mod grid;
mod responses;

use super::{Rules, Scene};
use commands::Command;
use contacts::Contact;
pub(crate) use fixtures::blast_cells;
pub(super) use grid::EnemyGrid;

/// Kept between ticks, so that a steady tick allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct CollisionBuffers {
    pub grid: EnemyGrid,
    contacts: Vec<Contact>,
    commands: Vec<Command>,
}

pub(super) fn resolve_collisions(scene: &mut Scene, buffers: &mut CollisionBuffers, rules: &Rules) {
    buffers.grid.fill(scene, rules);
    contacts::find(scene, rules, &buffers.grid, &mut buffers.contacts);
    for contact in buffers.contacts.drain(..) {
        responses::respond(scene, rules, contact, &mut buffers.commands);
    }
    for command in buffers.commands.drain(..) {
        commands::execute(command, scene, rules);
    }
}
