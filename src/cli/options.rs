//! The flags that `play` and `run` share.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use super::CliError;
use super::game_setup::agent_at_title;
use crate::base::{Daily, Difficulty, Item, MAX_HEARTS, Mode, RoomId, Setup};
use crate::content::{ContentPath, FileOverrides, Pack, Problem, Problems};
use crate::online::leaderboard::{Name, parse_server};
use crate::profile::{Home, KeyRing, ServerSetting};
use crate::replay::Replay;
use crate::worlds::{GameStateAgent, Launcher, TankController};

/// Accepts any of an enum's names, and lets clap list them and suggest one.
pub(super) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}

/// The first argument of `play` and `run`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StartScreen {
    Title,
    Mode(Mode),
    /// A round on a tank server, which has no replay and so is no `Mode`.
    Online(TankController),
}

impl StartScreen {
    /// Accepts any mode's name, and `title` if it is among `others`.
    pub fn parser(others: &[&'static str]) -> impl TypedValueParser<Value = Self> {
        let names =
            [Mode::VARIANTS, &TankController::ALL.map(TankController::mode), others].concat();
        PossibleValuesParser::new(names).map(|name| {
            let online =
                TankController::ALL.into_iter().find(|controller| controller.mode() == name);
            online.map(Self::Online).or(name.parse().ok().map(Self::Mode)).unwrap_or(Self::Title)
        })
    }

    pub fn mode(self) -> Option<Mode> {
        if let Self::Mode(mode) = self { Some(mode) } else { None }
    }
}

#[derive(clap::Args)]
pub(super) struct PackOption {
    /// A folder or a zip of maps, waves and resources to use over the built-in ones
    #[arg(long, value_name = "DIR|ZIP", env = "EAGLEKEEP_PACK")]
    pack: Option<PathBuf>,
}

impl PackOption {
    pub fn open(&self) -> Result<Pack, Problems> {
        self.pack.as_ref().map_or(Ok(Pack::built_in()), Pack::open)
    }

    /// The folder that `--pack` names, unless it is the default from the environment.
    pub fn flag_value(&self) -> Option<&Path> {
        let default = std::env::var_os("EAGLEKEEP_PACK");
        self.pack.as_deref().filter(|pack| Some(pack.as_os_str()) != default.as_deref())
    }
}

#[derive(Default, clap::Args)]
pub(super) struct ServerOption {
    /// The leaderboard to send scores to, in place of the remembered one
    #[arg(long, value_name = "URL", value_parser = parse_server)]
    pub server: Option<ServerSetting>,
}

/// Who the runs belong to.
pub(super) enum Identity {
    Guest,
    /// The key in the game's own home, or a guest if that cannot be read.
    Stored,
    Keys(KeyRing),
}

#[derive(clap::Args)]
pub(super) struct RunOptions {
    /// The seed for everything that is random
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pack: PackOption,
    /// The wave file for survival
    #[arg(long, value_name = "FILE")]
    waves: Option<PathBuf>,
    /// Start survival at this line of the wave file
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    wave: Option<u32>,
    /// Start in this room of the dungeon, or play this room or maze file by itself; online, room-N
    #[arg(long, value_name = "R-C|FILE")]
    pub room: Option<PathBuf>,
    /// The RabbitMQ for tanks-online and tanks-ai, like amqp://user:password@host:5672
    /// [env: EAGLEKEEP_BROKER]
    #[arg(long, value_name = "URL")]
    pub broker: Option<String>,
    /// Start the Depths on this floor, or Gauntlet or Maze at this level
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    level: Option<u8>,
    /// Start with an item; may be repeated
    #[arg(long, value_name = "ITEM", value_parser = one_of::<Item>())]
    give: Vec<Item>,
    /// Start survival or the Depths with this kit: knight, archer, sapper or gambler
    #[arg(long, value_name = "NAME")]
    kit: Option<String>,
    /// Start survival or the Depths with a relic, unranked; may be repeated
    #[arg(long, value_name = "NAME")]
    relic: Vec<String>,
    /// Scales enemy speed, damage and drops
    #[arg(long, value_parser = one_of::<Difficulty>())]
    difficulty: Option<Difficulty>,
    /// Start with this many hearts
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_HEARTS)))]
    hearts: Option<u8>,
    /// Let nothing hurt the hero
    #[arg(long)]
    invincible: bool,
    /// Let the bot play
    #[arg(long)]
    pub bot: bool,
    /// Race this replay's hero, on its maps, seed and difficulty
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["seed", "difficulty", "waves", "wave", "room", "level"])]
    ghost: Option<PathBuf>,
    /// Play today's challenge of survival or depths, from the server if there is one
    #[arg(long)]
    #[arg(conflicts_with_all = ["seed", "difficulty", "kit", "waves", "room", "ghost"])]
    daily: bool,
    /// Fetch this board's content from the server, and play it
    #[arg(long, value_name = "ID")]
    #[arg(conflicts_with_all = ["difficulty", "waves", "room", "ghost", "daily"])]
    board: Option<String>,
    /// Write the latest run's replay here at the end
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Sign the --record file with this name, in place of the remembered one
    #[arg(long, requires = "record")]
    pub name: Option<Name>,
    #[command(flatten)]
    server: ServerOption,
}

impl RunOptions {
    /// An agent at the title screen, or already playing `mode`.
    pub fn agent(
        &self,
        mode: Option<Mode>,
        seed: Option<u64>,
        home: Home,
        identity: Identity,
    ) -> Result<GameStateAgent, CliError> {
        let room: Option<RoomId> = self.room.as_ref().and_then(|room| room.to_str()?.parse().ok());
        if self.broker.is_some() {
            return Err(CliError::Usage("--broker is for tanks-online and tanks-ai"));
        }
        if let Some(mode) = mode {
            self.check_flags(mode, room).map_err(CliError::Usage)?;
        }
        let Self { difficulty, hearts, invincible, wave, level, bot, .. } = *self;
        let give = self.give.clone();
        let setup = Setup { hearts, invincible, room, wave, level, give, bot, ..Setup::default() };
        let setup = Setup { kit: self.kit.clone(), relics: self.relic.clone(), ..setup };
        let overrides = FileOverrides {
            room: if room.is_some() { None } else { self.room.clone().map(ContentPath::OnDisk) },
            waves: self.waves.clone().map(ContentPath::OnDisk),
        };
        let mut agent = self.title_agent(home)?;
        agent.ctx.launcher = Launcher { overrides, setup, difficulty, seed, ..agent.ctx.launcher };
        match identity {
            Identity::Guest => {}
            Identity::Stored => agent.ctx.play_with_stored_key(),
            Identity::Keys(keys) => agent.ctx.play_with(keys),
        }
        if let Some(path) = &self.ghost {
            race(&mut agent, path, mode)?;
        } else if let Some(id) = &self.board {
            if agent.ctx.profile.scores.server().is_none() {
                return Err(CliError::Usage("--board needs --server, with the board's address"));
            }
            agent.launch_board(id, mode)?;
        } else if self.daily {
            let mode = mode.filter(|mode| Daily::MODES.contains(mode));
            agent
                .launch_daily(mode.ok_or(CliError::Usage("--daily is for survival and depths"))?)?;
        } else if let Some(mode) = mode {
            let mode = agent.ctx.launcher.fit_to_room_file(mode);
            eprint!("{}", agent.launch(mode)?);
        } else if self.has_kit_or_relics() {
            // A misspelt name is reported now, and not when the player reaches survival.
            agent.ctx.launcher.launch(Mode::Survival.into(), agent.ctx.profile.settings())?;
        }
        Ok(agent)
    }

    /// An agent at the title screen, which ignores the flags that set up a run.
    pub fn title_agent(&self, home: Home) -> Result<GameStateAgent, CliError> {
        agent_at_title(self.pack.open()?, home, &self.server)
    }

    /// Whether a flag is set that only works for a local run.
    pub fn has_local_run_flags(&self) -> bool {
        let sets_start = self.level.is_some() || self.wave.is_some() || self.waves.is_some();
        let sets_hero = self.hearts.is_some() || self.invincible || !self.give.is_empty();
        let sets_rules = self.difficulty.is_some() || self.seed.is_some() || self.ghost.is_some();
        let sets_board = self.daily || self.board.is_some();
        sets_start
            || sets_hero
            || sets_board
            || sets_rules
            || self.has_kit_or_relics()
            || self.record.is_some()
    }

    fn has_kit_or_relics(&self) -> bool {
        self.kit.is_some() || !self.relic.is_empty()
    }

    /// Returns an error for the first flag that does not apply to the mode.
    fn check_flags(&self, mode: Mode, room: Option<RoomId>) -> Result<(), &'static str> {
        let info = mode.info();
        if room.is_some() && !info.has_rooms {
            Err("--room R-C is for dungeon and dark; survival and maze take --room FILE")
        } else if self.room.is_some() && !info.takes_room_file {
            Err("this mode has no rooms; leave out --room")
        } else if (self.wave.is_some() || self.waves.is_some()) && !info.has_waves {
            Err("--wave and --waves are for survival")
        } else if self.has_kit_or_relics() && !info.has_relics {
            Err("--kit and --relic are for survival and depths")
        } else if self.level > Some(info.levels) {
            Err("--level is 1 to 5 in depths, 1 to 6 in gauntlet, and 1 or 2 in maze")
        } else if !self.give.is_empty() && !info.has_hero {
            Err("--give is for dungeon, dark, survival and depths")
        } else {
            Ok(())
        }
    }

    pub fn record(&self, agent: &GameStateAgent) -> Result<(), CliError> {
        match (&self.record, agent.latest_run()) {
            (Some(path), Some(run)) => {
                agent.ctx.profile.signed_replay(run, self.name.clone()).write(path)?
            }
            (Some(_), None) => eprintln!("No run began, so there is nothing to record."),
            (None, _) => {}
        }
        Ok(())
    }
}

/// The ghost is named after its file.
fn race(agent: &mut GameStateAgent, path: &Path, mode: Option<Mode>) -> Result<(), Problems> {
    let replay = Replay::read(path)?;
    let recorded = replay.content().mode;
    if mode != Some(recorded) {
        let message = format!("this is a replay of {recorded}; choose that mode to race it");
        return Err(Problem::in_file(path.display(), message).into());
    }
    replay.verify()?;
    agent.launch_race(replay, &path.file_stem().unwrap_or_default().to_string_lossy())
}
