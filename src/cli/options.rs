//! The flags that `play` and `run` share.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use super::Failure;
use super::seat::title_screen;
use crate::base::{Difficulty, Item, MAX_HEARTS, Mode, RoomId, Setup};
use crate::content::{ContentPath, FileOverrides, Pack, Problems};
use crate::online::leaderboard::server_at;
use crate::profile::{Home, Server};
use crate::worlds::{GameStateAgent, Launcher};

/// Takes any of an enum's names, and lets clap list them and suggest one.
pub(super) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}

#[derive(clap::Args)]
pub(super) struct PackOption {
    /// A folder of maps, waves and resources to use over the built-in ones
    #[arg(long, value_name = "DIR", env = "EAGLEKEEP_PACK")]
    pack: Option<PathBuf>,
}

impl PackOption {
    pub fn open(&self) -> Result<Pack, Problems> {
        self.pack.as_ref().map_or(Ok(Pack::built_in()), Pack::open)
    }

    /// The folder that `--pack` names, as opposed to the default that the environment sets.
    pub fn given(&self) -> Option<&std::path::Path> {
        let default = std::env::var_os("EAGLEKEEP_PACK");
        self.pack.as_deref().filter(|pack| Some(pack.as_os_str()) != default.as_deref())
    }
}

#[derive(Default, clap::Args)]
pub(super) struct ServerOption {
    /// The leaderboard to send scores to, in place of the remembered one
    #[arg(long, value_name = "URL", value_parser = server_at)]
    pub server: Option<Server>,
}

#[derive(clap::Args)]
pub(super) struct RunOptions {
    /// Decides everything that is left to chance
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
    /// Start Gauntlet or Maze at this level
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    level: Option<u8>,
    /// Start with an item; may be repeated
    #[arg(long, value_name = "ITEM", value_parser = one_of::<Item>())]
    give: Vec<Item>,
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
    /// Write the latest run's replay here at the end
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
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
    ) -> Result<GameStateAgent, Failure> {
        let room: Option<RoomId> = self.room.as_ref().and_then(|room| room.to_str()?.parse().ok());
        if self.broker.is_some() {
            return Err(Failure::Usage("--broker is for tanks-online and tanks-ai"));
        }
        if let Some(misuse) = mode.and_then(|mode| self.misuse(mode, room)) {
            return Err(Failure::Usage(misuse));
        }
        let Self { difficulty, hearts, invincible, wave, level, bot, .. } = *self;
        let give = self.give.clone();
        let setup = Setup { hearts, invincible, room, wave, level, give, bot, ..Setup::default() };
        let overrides = FileOverrides {
            room: self.room.clone().filter(|_| room.is_none()).map(ContentPath::Loose),
            waves: self.waves.clone().map(ContentPath::Loose),
        };
        let mut agent = title_screen(self.pack.open()?, home, &self.server)?;
        agent.ctx.launcher = Launcher { overrides, setup, difficulty, seed, ..agent.ctx.launcher };
        if let Some(mode) = mode {
            eprint!("{}", agent.launch(mode)?);
        }
        Ok(agent)
    }

    /// An agent at the title screen, which takes none of the flags that start a run.
    pub fn plain_agent(&self, home: Home) -> Result<GameStateAgent, Failure> {
        title_screen(self.pack.open()?, home, &self.server)
    }

    /// Whether a flag asks for what only a run on this computer can give.
    pub fn changes_the_run(&self) -> bool {
        let Self { hearts, invincible, level, wave, .. } = *self;
        let has_start = level.is_some() || wave.is_some() || self.waves.is_some();
        hearts.is_some()
            || self.difficulty.is_some()
            || self.seed.is_some()
            || invincible
            || has_start
            || !self.give.is_empty()
            || self.record.is_some()
    }

    /// A flag that the mode has no use for.
    fn misuse(&self, mode: Mode, room: Option<RoomId>) -> Option<&'static str> {
        let misuses = [
            (
                room.is_some() && !mode.info().has_rooms,
                "--room R-C is for dungeon and dark; survival and maze take --room FILE",
            ),
            (
                self.room.is_some() && !mode.info().takes_room_file,
                "this mode has no rooms; leave out --room",
            ),
            (
                (self.wave.is_some() || self.waves.is_some()) && !mode.info().has_waves,
                "--wave and --waves are for survival",
            ),
            (
                self.level > Some(mode.info().levels),
                "--level is 1 to 6 in gauntlet, and 1 or 2 in maze",
            ),
            (
                !self.give.is_empty() && !mode.info().has_hero,
                "--give is for dungeon, dark and survival",
            ),
        ];
        misuses.into_iter().find_map(|(is_misused, cure)| is_misused.then_some(cure))
    }

    pub fn record(&self, agent: &GameStateAgent) -> Result<(), Failure> {
        match (&self.record, agent.latest_run()) {
            (Some(path), Some(run)) => run.replay().write(path)?,
            (Some(_), None) => eprintln!("No run began, so there is nothing to record."),
            (None, _) => {}
        }
        Ok(())
    }
}
