//! Starts runs, from the pack, the flags that the game was opened with and the player's options.

use crate::adventure::data::Templates;
use crate::base::{Daily, Difficulty, Mode, Setup, UnixTime};
use crate::content::{ContentPath, FileOverrides, Pack, Problem, Problems};
use crate::profile::{Home, Settings};
use crate::replay::{Board, Content, Replay, Run};

/// A run that a menu asks for.
#[derive(Clone, Debug)]
pub(crate) struct RunRequest {
    pub mode: Mode,
    pub waves: Option<ContentPath>,
    pub level: Option<u8>,
    pub kit: Option<String>,
    pub seed: Option<u64>,
}

impl From<Mode> for RunRequest {
    fn from(mode: Mode) -> Self {
        Self { mode, waves: None, level: None, kit: None, seed: None }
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
    /// The difficulty of a board that the player has chosen to play, until the player leaves it.
    pub board_difficulty: Option<Difficulty>,
    /// `None` gives each run a random seed.
    pub seed: Option<u64>,
    pub home: Home,
}

impl Launcher {
    pub fn new(pack: Pack, home: Home) -> Self {
        let (overrides, setup) = Default::default();
        Self {
            pack,
            overrides,
            room_mode: None,
            setup,
            difficulty: None,
            board_difficulty: None,
            seed: None,
            home,
        }
    }

    /// A new run, and any warnings about its files.
    pub fn launch(
        &self,
        request: RunRequest,
        settings: &Settings,
    ) -> Result<(Run, Problems), Problems> {
        let RunRequest { mode, waves, level, kit, seed } = request;
        let shares_room =
            |own: Mode| own == mode || (own.info().has_rooms && mode.info().has_rooms);
        let uses_room = self.room_mode.is_none_or(shares_room);
        let room = if uses_room { self.overrides.room.clone() } else { None };
        let overrides = FileOverrides { waves: waves.or(self.overrides.waves.clone()), room };
        let (content, warnings) = Content::load_with_overrides(&self.pack, mode, &overrides)?;
        let setup = self.setup_for(&content, settings);
        let setup = Setup {
            level: level.or(setup.level),
            kit: kit.or(setup.kit),
            seed: seed.unwrap_or(setup.seed),
            ..setup
        };
        Ok((Run::start(&content, setup)?, warnings))
    }

    /// Tiled's F5 asks for the dungeon, whichever map is open. This gives the mode that the map
    /// belongs to, and starts an arena, the shop or a template where it can be tried.
    #[cfg(native)]
    pub fn fit_to_room_file(&mut self, mode: Mode) -> Mode {
        use crate::adventure::data::{Arena, TOOLS, WaveKind};

        let Some(file) = self.overrides.room.as_ref().filter(|_| mode.info().has_rooms) else {
            return mode;
        };
        if Templates::holds(file) {
            self.setup.give.extend(TOOLS);
        }
        if !file.is_in_folder(Arena::FOLDER) {
            return mode;
        }
        if file.stem().eq_ignore_ascii_case("shop") {
            self.overrides.room = None;
            let content = Content::load(&self.pack, Mode::Survival).ok();
            let waves = content.as_ref().and_then(Content::waves).map_or(&[][..], |it| it.all());
            let first_shop = waves.iter().position(|wave| wave.kind == WaveKind::Shop);
            self.setup.wave = first_shop.map(|index| index as u32 + 1);
        }
        Mode::Survival
    }

    /// A flag that means nothing to a mode is left out of its runs.
    fn setup_for(&self, content: &Content, settings: &Settings) -> Setup {
        let (mode, flags) = (content.mode, self.setup.clone());
        let room = match &content.overrides.room {
            _ if !mode.info().takes_room_file => None,
            Some(file) if Templates::holds(file) => Some(Default::default()),
            Some(file) => Some(file.stem().parse().unwrap_or_default()),
            None if mode.info().has_rooms => flags.room,
            None => None,
        };
        Setup {
            seed: self.next_seed(mode),
            difficulty: self.board_difficulty.or(self.difficulty).unwrap_or(settings.difficulty),
            hearts: flags.hearts.or(Some(settings.hearts.get() as u8).filter(|&hearts| hearts > 0)),
            invincible: self.is_invincible(settings),
            room,
            wave: if mode.info().has_waves { flags.wave } else { None },
            level: flags.level.filter(|&level| level <= mode.info().levels),
            give: if mode.info().has_hero { flags.give } else { Vec::new() },
            kit: if mode.info().has_relics { flags.kit } else { None },
            relics: if mode.info().has_relics { flags.relics } else { Vec::new() },
            ..flags
        }
    }

    pub(super) fn is_invincible(&self, settings: &Settings) -> bool {
        self.setup.invincible || settings.invincible
    }

    /// Starts a new run on the same content as `run`, with the same kit and daily challenge.
    pub(super) fn restart(&self, run: &Run, settings: &Settings) -> Run {
        let content = &with_latest_rules(&run.content);
        // The run's own setup is not reused, because after a reload it starts in a later room.
        let mut setup = self.setup_for(content, settings);
        if content.mode.info().has_level_boards {
            setup.level = run.setup.level;
        }
        setup.kit.clone_from(&run.setup.kit);
        if run.setup.daily.is_some() {
            let Setup { daily, seed, difficulty, .. } = run.setup;
            setup = Setup { daily, seed, difficulty, ..setup };
        }
        Run::begin_after_reload(content, setup)
    }

    /// Starts a new run on a replay's content, seed, difficulty and daily challenge. The other
    /// options are the player's.
    pub(super) fn race(&self, replay: &Replay, settings: &Settings) -> Result<Run, Problems> {
        let content = &with_latest_rules(replay.content());
        let Setup { seed, difficulty, daily, .. } = *replay.setup();
        let daily = daily.map(|daily| daily.repeated_on(UnixTime::now().date()));
        let own = self.setup_for(content, settings);
        Run::start(
            content,
            Setup { seed, difficulty, daily, room: None, wave: None, level: None, ..own },
        )
    }

    /// Starts a run on the board that `example` is a setup for. The other options are the player's.
    pub(super) fn on_board(
        &self,
        content: &Content,
        example: &Setup,
        settings: &Settings,
    ) -> Result<Run, Problems> {
        let content = &with_latest_rules(content);
        let own = self.setup_for(content, settings);
        let Setup { difficulty, daily, .. } = *example;
        let seed = if daily.is_some() { example.seed } else { own.seed };
        let level = if content.mode.info().has_level_boards { example.level } else { own.level };
        Run::start(content, Setup { seed, difficulty, daily, level, ..own })
    }

    /// Starts a daily challenge. A server's `board` is played on the pack in use if that matches
    /// it, and otherwise on the built-in content.
    pub(super) fn daily(
        &self,
        mode: Mode,
        daily: Daily,
        seed: u64,
        board: Option<&str>,
        settings: &Settings,
    ) -> Result<Run, Problems> {
        let example = Setup { seed, daily: Some(daily), ..Setup::default() };
        for pack in [&self.pack, &Pack::built_in()] {
            let content = Content::load(pack, mode)?;
            if board.is_none_or(|id| Board::of(&content, &example).id == id) {
                return self.on_board(&content, &example, settings);
            }
        }
        let message = "the server plays it on a pack or a version that this game lacks";
        Err(Problem::in_file("daily", message).into())
    }

    pub(super) fn next_seed(&self, mode: Mode) -> u64 {
        // Small enough to be exact in any program that reads JSON or, if it is shown, to be typed.
        let limit = if mode.info().shows_seed { 100_000_000 } else { 1 << 48 };
        self.seed
            .unwrap_or_else(|| getrandom::u64().expect("the system gives random numbers") % limit)
    }
}

/// A save or a replay may have older rules, but a new run on its content has the latest.
fn with_latest_rules(content: &Content) -> Content {
    Content { rules_version: content.mode.rules_version(), ..content.clone() }
}
