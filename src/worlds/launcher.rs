//! Starts runs, from the pack, the flags that the game was opened with and the player's options.

use std::hash::{BuildHasher, RandomState};

use crate::base::{Difficulty, Mode, Setup};
use crate::content::{Address, Choice, Content, Pack, Problems};
use crate::profile::{Home, Settings};
use crate::replay::Run;

/// A run that a menu asks for.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub mode: Mode,
    pub waves: Option<Address>,
    pub level: Option<u8>,
}

impl From<Mode> for Request {
    fn from(mode: Mode) -> Self {
        Self { mode, waves: None, level: None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Launcher {
    pub pack: Pack,
    pub choice: Choice,
    /// What the flags ask of every run. The options fill in the rest.
    pub setup: Setup,
    pub difficulty: Option<Difficulty>,
    /// With none, each run gets a fresh one.
    pub seed: Option<u64>,
    pub home: Home,
}

impl Launcher {
    pub fn new(pack: Pack, home: Home) -> Self {
        let (choice, setup) = Default::default();
        Self { pack, choice, setup, difficulty: None, seed: None, home }
    }

    /// A new run, and any warnings about its files.
    pub fn launch(
        &self,
        request: Request,
        settings: &Settings,
    ) -> Result<(Run, Problems), Problems> {
        let Request { mode, waves, level } = request;
        let choice = Choice { waves: waves.or(self.choice.waves.clone()), ..self.choice.clone() };
        let (content, warnings) = Content::load_chosen(&self.pack, mode, &choice)?;
        let setup = self.setup_for(&content, settings);
        Ok((Run::start(&content, Setup { level: level.or(setup.level), ..setup })?, warnings))
    }

    /// A flag that means nothing to a mode is left out of its runs.
    fn setup_for(&self, content: &Content, settings: &Settings) -> Setup {
        let (mode, flags) = (content.mode, self.setup.clone());
        let room = match &content.choice.room {
            _ if matches!(mode, Mode::Gauntlet | Mode::Tanks) => None,
            Some(file) => Some(file.stem().parse().unwrap_or_default()),
            None => flags.room.filter(|_| matches!(mode, Mode::Dungeon | Mode::Dark)),
        };
        Setup {
            seed: self.next_seed(),
            difficulty: self.difficulty.unwrap_or(settings.difficulty),
            hearts: flags.hearts.or(Some(settings.hearts.get() as u8).filter(|&hearts| hearts > 0)),
            invincible: self.is_invincible(settings),
            room,
            wave: flags.wave.filter(|_| mode == Mode::Survival),
            level: flags.level.filter(|&level| level <= mode.levels()),
            give: if content.quest().is_some() { flags.give } else { Vec::new() },
            ..flags
        }
    }

    pub(super) fn is_invincible(&self, settings: &Settings) -> bool {
        self.setup.invincible || settings.invincible
    }

    pub(super) fn again(&self, run: &Run, settings: &Settings) -> Run {
        let content = &run.content;
        // After a reload its own setup is that of the reload, and not of its beginning.
        let mut afresh = self.setup_for(content, settings);
        if content.mode == Mode::Maze {
            afresh.level = run.setup.level;
        }
        let at_the_entrance = Setup { room: None, ..afresh.clone() };
        Run::start(content, afresh).unwrap_or_else(|_| Run::begin(content.clone(), at_the_entrance))
    }

    pub(super) fn demo(&self) -> Result<Run, Problems> {
        let setup = Setup { seed: self.next_seed(), bot: true, ..Setup::default() };
        Run::start(&Content::load(&self.pack, Mode::Dungeon)?, setup)
    }

    fn next_seed(&self) -> u64 {
        // Small enough to be exact in any program that reads JSON.
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 16)
    }
}
