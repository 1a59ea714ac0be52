//! The state of whichever game a run is of.

use crate::arcade::{Gauntlet, Maze, Tanks};
use crate::base::Setup;
use crate::content::{Content, Material};
use crate::sim::{Game, Rulebook};

/// To add a game, add a variant. The compiler then lists the view, bot and worlds that it needs.
#[derive(Clone, Debug, strum::EnumTryAs)]
pub(crate) enum AnyGame {
    Adventure(Box<Game>),
    Gauntlet(Box<Gauntlet>),
    Maze(Box<Maze>),
    Tanks(Box<Tanks>),
}

impl AnyGame {
    pub(super) fn new(content: &Content, setup: &Setup) -> Self {
        match &content.material {
            Material::Quest(data) => Self::Adventure(Game::new(data, content.mode, setup).into()),
            Material::Gauntlet(data) => Self::Gauntlet(Gauntlet::new(data.clone(), setup).into()),
            Material::Maze(data) => Self::Maze(Maze::new(data.clone(), setup).into()),
            Material::Tanks(data) => Self::Tanks(Tanks::new(data.clone(), setup).into()),
        }
    }

    pub(super) fn rules(&self) -> &dyn Rulebook {
        match self {
            Self::Adventure(game) => &**game,
            Self::Gauntlet(game) => &**game,
            Self::Maze(game) => &**game,
            Self::Tanks(game) => &**game,
        }
    }

    pub(super) fn rules_mut(&mut self) -> &mut dyn Rulebook {
        match self {
            Self::Adventure(game) => &mut **game,
            Self::Gauntlet(game) => &mut **game,
            Self::Maze(game) => &mut **game,
            Self::Tanks(game) => &mut **game,
        }
    }
}
