//! Collisions, in three passes: find the contacts, turn each into commands, and execute those in
//! order. Detection changes nothing, and a contact has no effect except through a command.

mod commands;
mod contacts;
mod grid;
mod table;

use self::commands::Command;
use self::contacts::Contact;
use self::grid::EnemyGrid;
use super::{Rules, Scene};

/// Working space, kept so that a steady tick allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Collisions {
    grid: EnemyGrid,
    contacts: Vec<Contact>,
    commands: Vec<Command>,
}

impl Scene {
    pub(super) fn collide(&mut self, rules: &Rules) {
        let mut work = std::mem::take(&mut self.collisions);
        work.grid.fill(self, rules);
        contacts::gather(self, rules, &work.grid, &mut work.contacts);
        for contact in work.contacts.drain(..) {
            table::respond(self, rules, contact, &mut work.commands);
        }
        for command in work.commands.drain(..) {
            self.execute(command, rules);
        }
        self.collisions = work;
    }
}
