//! A bot for any mode. It uses the same inputs as a player, and finds paths in the loaded maps.

use super::{Game, Run};
use crate::adventure::bot::AdventureBot;
use crate::arcade::gauntlet::bot::GauntletBot;
use crate::arcade::maze::bot::MazeBot;
use crate::arcade::tanks::bot::TanksBot;
use crate::base::{Input, Rng};

#[derive(Debug)]
enum GameBot {
    Adventure(Box<AdventureBot>),
    Gauntlet(GauntletBot),
    Maze(MazeBot),
    Tanks(TanksBot),
}

/// Plays a run. Give it a run whose [`Setup::bot`](crate::Setup::bot) is set.
#[derive(Debug)]
pub struct Bot {
    game_bot: GameBot,
    rng: Rng,
}

impl Bot {
    /// Creates a bot that can play only this run.
    pub fn new(run: &Run) -> Self {
        let game_bot = match run.game {
            Game::Adventure(_) => GameBot::Adventure(Box::default()),
            Game::Gauntlet(_) => GameBot::Gauntlet(GauntletBot::default()),
            Game::Maze(_) => GameBot::Maze(MazeBot::default()),
            Game::Tanks(_) => GameBot::Tanks(TanksBot::default()),
        };
        Self { game_bot, rng: Rng::new(!run.setup.seed) }
    }

    /// The input for the run's next tick.
    pub fn input(&mut self, run: &Run) -> Input {
        let rng = &mut self.rng;
        match (&mut self.game_bot, &run.game) {
            (GameBot::Adventure(bot), Game::Adventure(game)) => bot.input(game, rng),
            (GameBot::Gauntlet(bot), Game::Gauntlet(game)) => bot.input(game, rng),
            (GameBot::Maze(bot), Game::Maze(game)) => bot.input(game, rng),
            (GameBot::Tanks(bot), Game::Tanks(game)) => bot.input(game, rng),
            // The run is not the one that this bot was made for.
            (
                GameBot::Adventure(_) | GameBot::Gauntlet(_) | GameBot::Maze(_) | GameBot::Tanks(_),
                _,
            ) => Input::default(),
        }
    }
}
