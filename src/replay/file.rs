//! The replay file: gzipped JSON that holds everything needed to play a run again.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::input_log::InputLog;
use super::{Content, Report, Run, run};
use crate::base::{Fingerprint, Mode, Outcome, Setup, Ticks};
use crate::content::{Pack, Problem, Problems, read_file, write_file};

const FORMAT: &str = "eaglekeep-replay";
const FORMAT_VERSION: u32 = 1;
const GAME_VERSION: &str = env!("CARGO_PKG_VERSION");
const LARGEST_MB: usize = 16;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// How a run stood at its last tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ending {
    pub outcome: Outcome,
    pub ticks: Ticks,
    pub score: u32,
    pub ranked: bool,
    pub hash: Fingerprint,
}

impl Ending {
    pub fn of(run: &Run) -> Self {
        Self {
            outcome: run.outcome(),
            ticks: run.ticks(),
            score: run.rules().score(),
            ranked: run.unranked().is_none(),
            hash: run.fingerprint(),
        }
    }
}

/// The part that every version of the format begins with.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
    rules: u32,
    /// The version of the game that wrote it.
    game: String,
    #[serde(default)]
    mode: String,
}

impl Header {
    /// Whether its format or its rules are later than this game's.
    fn is_of_a_later_version(&self) -> bool {
        let has_later_rules =
            self.mode.parse().is_ok_and(|mode: Mode| self.rules > mode.rules_version());
        self.version > FORMAT_VERSION || has_later_rules
    }

    /// A later game may add to the tables without changing the format or the rules.
    fn is_of_a_later_game(&self) -> bool {
        let numbers = |version: &str| -> Vec<u32> {
            version.split(['.', '-']).map_while(|part| part.parse().ok()).collect()
        };
        numbers(&self.game) > numbers(GAME_VERSION)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    format: String,
    version: u32,
    rules: u32,
    game: String,
    mode: Mode,
    /// The wave file's name, which has no bearing on play.
    title: Option<String>,
    setup: Setup,
    result: Ending,
    content: BTreeMap<String, String>,
    inputs: InputLog,
    checkpoints: Vec<Fingerprint>,
}

/// A recorded run. It carries its own maps and tables, so it plays the same wherever it is opened.
#[derive(Clone, Debug)]
pub struct Replay {
    /// What to call it in messages.
    pub(super) name: String,
    pub(super) content: Content,
    pub(super) setup: Setup,
    pub(super) inputs: InputLog,
    pub(super) checkpoints: Vec<Fingerprint>,
    pub(super) ending: Ending,
}

impl Replay {
    pub(super) fn new(run: &Run, inputs: InputLog, checkpoints: Vec<Fingerprint>) -> Self {
        let (content, setup) = (run.content.clone(), run.setup.clone());
        Self { name: "replay".into(), content, setup, inputs, checkpoints, ending: Ending::of(run) }
    }

    /// Opens a replay file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Problems> {
        let path = path.as_ref();
        Self::decode(&path.display().to_string(), &Self::read_bytes(path)?, |_, _| Ok(()))
    }

    /// Writes a replay file, leaving any old one whole if that fails.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), Problems> {
        Ok(write_file(path.as_ref(), &self.to_bytes())?)
    }

    /// Reads the bytes of a replay file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problems> {
        Self::decode("replay", bytes, |_, _| Ok(()))
    }

    /// The bytes of a replay file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.encode(GAME_VERSION)
    }

    /// `game` is the version to name as the writer.
    pub(super) fn encode(&self, game: &str) -> Vec<u8> {
        let document = Document {
            format: FORMAT.into(),
            version: FORMAT_VERSION,
            rules: self.content.rules_version,
            game: game.into(),
            mode: self.content.mode,
            title: self.content.title.clone(),
            setup: self.setup.clone(),
            result: self.ending,
            content: self.content.canonical(),
            inputs: self.inputs.clone(),
            checkpoints: self.checkpoints.clone(),
        };
        let json = serde_json::to_vec_pretty(&document).expect("a replay holds only what JSON can");
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
        packer.write_all(&json).and_then(|()| packer.finish()).expect("memory can be written to")
    }

    /// Plays the run again, and reports it if every checkpoint and its result come out the same.
    pub fn verify(&self) -> Result<Report, Problems> {
        Ok(self.play(|_| Ok::<(), Problem>(()))?.report())
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.ending.outcome != Outcome::Running
    }

    /// Whether this is the same run as `earlier`, at the same tick or a later one.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.setup == earlier.setup
            && self.inputs.starts_with(&earlier.inputs)
            && self.content.canonical() == earlier.content.canonical()
    }

    pub(crate) fn ticks(&self) -> Ticks {
        self.ending.ticks
    }

    pub(crate) fn score(&self) -> u32 {
        self.ending.score
    }

    pub(crate) fn is_ranked(&self) -> bool {
        self.ending.ranked
    }

    /// Whether these bytes are a replay that a later version of the game wrote.
    pub(crate) fn is_newer(bytes: &[u8]) -> bool {
        let header = unpack(bytes).ok().and_then(|json| serde_json::from_slice(&json).ok());
        header.is_some_and(|header: Header| {
            header.is_of_a_later_version() || header.is_of_a_later_game()
        })
    }

    pub(crate) fn content(&self) -> &Content {
        &self.content
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The inputs in one spelling, by which a run is known again in a file packed another way.
    pub(crate) fn canonical_inputs(&self) -> String {
        serde_json::to_string(&self.inputs.joined()).expect("a tape holds only what JSON can")
    }

    /// The bytes of a file that may be a replay.
    pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
        read_file(path, LARGEST_MB)
    }

    /// `admit` sees the mode and its files first, so that a stranger's maps need never be loaded.
    pub(crate) fn decode(
        name: &str,
        bytes: &[u8],
        admit: impl FnOnce(Mode, &BTreeMap<String, String>) -> Result<(), String>,
    ) -> Result<Self, Problems> {
        let refuse = |message: String| Problem::in_file(name, message);
        let damaged = |error: serde_json::Error| {
            refuse(format!("the replay is damaged: {error} of its unpacked text; {COPY_AGAIN}"))
        };
        let json = unpack(bytes).map_err(refuse)?;
        let header: Header = serde_json::from_slice(&json).map_err(damaged)?;
        if header.format != FORMAT {
            return Err(refuse(NOT_A_REPLAY.into()).into());
        }
        if header.version == 0 || header.rules == 0 {
            return Err(
                refuse(format!("the replay is damaged: it has version 0; {COPY_AGAIN}")).into()
            );
        }
        if header.is_of_a_later_version() {
            let Header { version, rules, .. } = header;
            return Err(refuse(format!(
                "the replay has format {version} and rules {rules}, which this game does not have; \
                 open it with a newer Eaglekeep"
            ))
            .into());
        }
        let unless_newer = |problems: Problems| {
            if header.is_of_a_later_game() {
                refuse(OF_A_LATER_GAME.into()).into()
            } else {
                problems
            }
        };
        let document: Document =
            serde_json::from_slice(&json).map_err(|error| unless_newer(damaged(error).into()))?;
        admit(document.mode, &document.content).map_err(refuse)?;
        let content = Content::load(&Pack::of_texts(document.content), document.mode)
            .and_then(|content| Ok(run::check(&content, &document.setup).map(|()| content)?))
            .map_err(|problems| unless_newer(problems.within(name)))?;
        Ok(Self {
            name: name.into(),
            content: Content { title: document.title, rules_version: document.rules, ..content },
            setup: document.setup,
            inputs: document.inputs,
            checkpoints: document.checkpoints,
            ending: document.result,
        })
    }
}

const NOT_A_REPLAY: &str = "from byte 0 this is not a replay; choose a file written by --record";
const OF_A_LATER_GAME: &str =
    "a newer Eaglekeep wrote what this one cannot read; open it with that";
const COPY_AGAIN: &str = "copy or record it again";

/// The version of the game that wrote a file.
pub(super) fn game_version(bytes: &[u8]) -> Option<String> {
    let header: Header = serde_json::from_slice(&unpack(bytes).ok()?).ok()?;
    Some(header.game)
}

pub(super) fn unpack(bytes: &[u8]) -> Result<Vec<u8>, String> {
    if !bytes.starts_with(&GZIP_MAGIC) {
        return Err(NOT_A_REPLAY.into());
    }
    let mut unread = bytes;
    let mut json = Vec::new();
    let limit = LARGEST_MB << 20;
    let unpacked =
        flate2::bufread::GzDecoder::new(&mut unread).take(limit as u64 + 1).read_to_end(&mut json);
    let place = bytes.len() - unread.len();
    match unpacked {
        Ok(length) if length > limit => {
            Err(format!("it unpacks past the limit of {LARGEST_MB} MB"))
        }
        Ok(_) if !unread.is_empty() => {
            Err(format!("the replay ends at byte {place}, but the file goes on; {COPY_AGAIN}"))
        }
        Ok(_) => Ok(json),
        Err(error) if error.kind() == std::io::ErrorKind::UnexpectedEof => {
            Err(format!("the replay is cut off after byte {place}; {COPY_AGAIN}"))
        }
        Err(_) => Err(format!("the replay is damaged at or before byte {place}; {COPY_AGAIN}")),
    }
}
