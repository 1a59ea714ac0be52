//! The state of the game that a run is playing.

use super::Content;
use super::content::GameData;
use crate::adventure::rules::Adventure;
use crate::arcade::gauntlet::rules::Gauntlet;
use crate::arcade::maze::rules::Maze;
use crate::arcade::tanks::rules::Tanks;
use crate::base::{Setup, Simulation};

/// To add a game, add a variant. The compiler then lists the view, bot and worlds that it needs.
#[derive(Clone, Debug, strum::EnumTryAs)]
pub(crate) enum Game {
    Adventure(Box<Adventure>),
    Gauntlet(Box<Gauntlet>),
    Maze(Box<Maze>),
    Tanks(Box<Tanks>),
}

impl Game {
    pub(super) fn new(content: &Content, setup: &Setup) -> Self {
        let mode = content.mode;
        match &content.data {
            GameData::Adventure(data) => Self::Adventure(Adventure::new(data, mode, setup).into()),
            GameData::Gauntlet(data) => Self::Gauntlet(Gauntlet::new(data.clone(), setup).into()),
            GameData::Maze(data) => Self::Maze(Maze::new(data.clone(), setup).into()),
            GameData::Tanks(data) => Self::Tanks(Tanks::new(data.clone(), setup).into()),
        }
    }

    pub(super) fn rules(&self) -> &dyn Simulation {
        match self {
            Self::Adventure(game) => &**game,
            Self::Gauntlet(game) => &**game,
            Self::Maze(game) => &**game,
            Self::Tanks(game) => &**game,
        }
    }

    pub(super) fn rules_mut(&mut self) -> &mut dyn Simulation {
        match self {
            Self::Adventure(game) => &mut **game,
            Self::Gauntlet(game) => &mut **game,
            Self::Maze(game) => &mut **game,
            Self::Tanks(game) => &mut **game,
        }
    }
}
