//! The worlds of Tanks: its menu, single player, and an online round.

mod broker_form;
mod controller;
mod menu;
mod online;
mod prompt;

use crate::arcade::tanks::protocol::RoomName;
use crate::base::Mode;
use crate::online::tanks::{Broker, NetworkError};
use crate::replay::Report;
use crate::worlds::{GameStateAgent, Transition};
pub(crate) use controller::TankController;
pub(in crate::worlds) use menu::TanksMenu;
use online::OnlineTanksWorld;

/// Where to play online, and who controls the tank.
#[derive(Clone, Debug)]
pub(crate) struct OnlineSetup {
    pub broker: Broker,
    pub room: RoomName,
    pub controller: TankController,
}

/// The state of an online round.
#[derive(Debug)]
pub(crate) enum OnlineStatus {
    Connecting,
    Joined(Box<Report>),
    Failed(NetworkError),
}

impl GameStateAgent {
    /// Joins an online round without the menus. Leaving it quits the game.
    pub fn join_tanks(&mut self, setup: OnlineSetup) {
        self.apply(Transition::ReplaceAll(vec![Box::new(OnlineTanksWorld::new(setup))]));
    }

    /// Opens the Tanks menu, asking for the broker that an online round needs.
    pub fn ask_for_a_broker(&mut self, room: RoomName, controller: TankController) {
        self.ctx.profile.change_settings(|settings| settings.room = room.to_string());
        self.apply(Transition::ReplaceAll(self.ctx.menus_of(Mode::Tanks)));
        self.apply(Transition::replace(TanksMenu::asking_for_a_broker(controller)));
    }
}

#[cfg(test)]
mod tests;
