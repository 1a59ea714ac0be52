//! The worlds of Tanks: its menu, single player, and a round online.

mod broker_form;
mod driver;
mod menu;
mod online;
mod prompt;

use crate::arcade::tanks::protocol::RoomName;
use crate::base::Mode;
use crate::online::tanks::{Broker, Trouble};
use crate::replay::Report;
use crate::worlds::{GameStateAgent, Transition};
pub(crate) use driver::Driver;
pub(in crate::worlds) use menu::TanksMenu;
use online::Online;

/// Where to play online, and who drives.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub broker: Broker,
    pub room: RoomName,
    pub driver: Driver,
}

/// How a round online stands.
#[derive(Debug)]
pub(crate) enum Bulletin {
    Connecting,
    Joined(Box<Report>),
    Failed(Trouble),
}

impl GameStateAgent {
    /// Goes straight into a round online, which is left for the shell.
    pub fn join_tanks(&mut self, entrant: Entrant) {
        self.apply(Transition::ReplaceAll(vec![Box::new(Online::new(entrant))]));
    }

    /// Opens the Tanks menu, asking for the broker that a round online needs.
    pub fn ask_for_a_broker(&mut self, room: RoomName, driver: Driver) {
        self.ctx.profile.change_settings(|settings| settings.room = room.to_string());
        self.apply(Transition::ReplaceAll(self.ctx.menus_of(Mode::Tanks)));
        self.apply(Transition::replace(TanksMenu::asking_for_a_broker(driver)));
    }
}

#[cfg(test)]
mod tests;
