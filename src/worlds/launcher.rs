//! Starts runs, from the pack, the flags that the game was opened with and the player's options.

use crate::base::{Difficulty, Mode, Setup};
use crate::content::{ContentPath, FileOverrides, Pack, Problems};
use crate::profile::{Home, Settings};
use crate::replay::{Content, Run};

/// A run that a menu asks for.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub mode: Mode,
    pub waves: Option<ContentPath>,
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
    pub overrides: FileOverrides,
    /// The mode that the chosen room is for, if the command line named one.
    pub room_mode: Option<Mode>,
    /// What the flags ask of every run. The options fill in the rest.
    pub setup: Setup,
    pub difficulty: Option<Difficulty>,
    /// With none, each run gets a fresh one.
    pub seed: Option<u64>,
    pub home: Home,
}

impl Launcher {
    pub fn new(pack: Pack, home: Home) -> Self {
        let (overrides, setup) = Default::default();
        Self { pack, overrides, room_mode: None, setup, difficulty: None, seed: None, home }
    }

    /// A new run, and any warnings about its files.
    pub fn launch(
        &self,
        request: Request,
        settings: &Settings,
    ) -> Result<(Run, Problems), Problems> {
        let Request { mode, waves, level } = request;
        let suits = |own: Mode| own == mode || (own.info().has_rooms && mode.info().has_rooms);
        let room = self.overrides.room.clone().filter(|_| self.room_mode.is_none_or(suits));
        let overrides = FileOverrides { waves: waves.or(self.overrides.waves.clone()), room };
        let (content, warnings) = Content::load_with_overrides(&self.pack, mode, &overrides)?;
        let setup = self.setup_for(&content, settings);
        Ok((Run::start(&content, Setup { level: level.or(setup.level), ..setup })?, warnings))
    }

    /// A flag that means nothing to a mode is left out of its runs.
    fn setup_for(&self, content: &Content, settings: &Settings) -> Setup {
        let (mode, flags) = (content.mode, self.setup.clone());
        let room = match &content.overrides.room {
            _ if !mode.info().takes_room_file => None,
            Some(file) => Some(file.stem().parse().unwrap_or_default()),
            None => flags.room.filter(|_| mode.info().has_rooms),
        };
        Setup {
            seed: self.next_seed(),
            difficulty: self.difficulty.unwrap_or(settings.difficulty),
            hearts: flags.hearts.or(Some(settings.hearts.get() as u8).filter(|&hearts| hearts > 0)),
            invincible: self.is_invincible(settings),
            room,
            wave: flags.wave.filter(|_| mode.info().has_waves),
            level: flags.level.filter(|&level| level <= mode.info().levels),
            give: if mode.info().has_hero { flags.give } else { Vec::new() },
            ..flags
        }
    }

    pub(super) fn is_invincible(&self, settings: &Settings) -> bool {
        self.setup.invincible || settings.invincible
    }

    pub(super) fn again(&self, run: &Run, settings: &Settings) -> Run {
        // A continued run may have older rules, but a new run has the latest.
        let content = &Content { rules_version: run.mode().rules_version(), ..run.content.clone() };
        // After a reload its own setup is that of the reload, and not of its beginning.
        let mut afresh = self.setup_for(content, settings);
        if content.mode.info().has_level_boards {
            afresh.level = run.setup.level;
        }
        Run::begin_here_or_at_the_entrance(content, afresh)
    }

    pub(super) fn next_seed(&self) -> u64 {
        // Small enough to be exact in any program that reads JSON.
        self.seed
            .unwrap_or_else(|| getrandom::u64().expect("the system gives random numbers") >> 16)
    }
}
