//! The replay file: gzipped JSON that holds everything needed to play a run again.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::input_log::InputLog;
use super::signature::SignedName;
use super::{Content, Report, Run, run};
use crate::base::{Fingerprint, Mode, Outcome, Setup, Ticks};
use crate::content::{Pack, Problem, Problems, read_file};

const FORMAT: &str = "eaglekeep-replay";
/// Version 2 added the player's key, the signature and daily challenges. Other runs are still version 1.
const FORMAT_VERSION: u32 = 2;
const GAME_VERSION: &str = env!("CARGO_PKG_VERSION");
const MAX_REPLAY_MB: usize = 16;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// The state of a run at its last tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RunResult {
    pub outcome: Outcome,
    pub ticks: Ticks,
    pub score: u32,
    pub ranked: bool,
    pub hash: Fingerprint,
}

impl RunResult {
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
    fn has_newer_format_or_rules(&self) -> bool {
        let has_newer_rules = |mode: Mode| self.rules > mode.rules_version();
        self.version > FORMAT_VERSION || self.mode.parse().is_ok_and(has_newer_rules)
    }

    /// A later game may add to the tables without changing the format or the rules.
    fn is_from_newer_game(&self) -> bool {
        let numbers = |version: &str| -> Vec<u32> {
            version.split(['.', '-']).map_while(|part| part.parse().ok()).collect()
        };
        numbers(&self.game) > numbers(GAME_VERSION)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ReplayJson {
    format: String,
    version: u32,
    rules: u32,
    game: String,
    mode: Mode,
    /// The wave file's name, which does not affect play.
    title: Option<String>,
    setup: Setup,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    signed: Option<SignedName>,
    result: RunResult,
    content: BTreeMap<String, String>,
    inputs: InputLog,
    checkpoints: Vec<Fingerprint>,
}

/// A recorded run. It carries its own maps and tables, so it plays the same wherever it is opened.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The replay's name in messages.
    pub(super) name: String,
    pub(super) content: Content,
    pub(super) setup: Setup,
    pub(super) inputs: InputLog,
    pub(super) checkpoints: Vec<Fingerprint>,
    pub(super) result: RunResult,
    pub(super) signed: Option<SignedName>,
}

impl Replay {
    /// Opens a replay file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Problems> {
        let path = path.as_ref();
        Self::decode(&path.display().to_string(), &Self::read_bytes(path)?, |_, _| Ok(()))
    }

    /// Writes a replay file. If that fails, an existing file is left unchanged.
    #[cfg(native)]
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), Problems> {
        Ok(crate::content::write_file(path.as_ref(), &self.to_bytes())?)
    }

    /// Reads the bytes of a replay file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problems> {
        Self::decode("replay", bytes, |_, _| Ok(()))
    }

    /// The bytes of a replay file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.encode(GAME_VERSION)
    }

    /// `game` is the game version to record in the file.
    pub(super) fn encode(&self, game: &str) -> Vec<u8> {
        let fits_version_1 = self.setup.player.is_none() && self.setup.daily.is_none();
        let document = ReplayJson {
            format: FORMAT.into(),
            version: if fits_version_1 { 1 } else { FORMAT_VERSION },
            rules: self.content.rules_version,
            game: game.into(),
            mode: self.content.mode,
            title: self.content.title.clone(),
            setup: self.setup.clone(),
            signed: self.signed.clone(),
            result: self.result,
            content: self.content.canonical(),
            inputs: self.inputs.clone(),
            checkpoints: self.checkpoints.clone(),
        };
        let json = serde_json::to_vec_pretty(&document).expect("a replay serializes to JSON");
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
        encoder.write_all(&json).and_then(|()| encoder.finish()).expect("memory can be written to")
    }

    /// Plays the run again, and reports it if every checkpoint and its result come out the same.
    /// A signature must match too.
    pub fn verify(&self) -> Result<Report, Problems> {
        self.signed_name()?;
        Ok(self.play(|_| Ok::<(), Problem>(()))?.report())
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.result.outcome != Outcome::Running
    }

    /// Whether this is the same run as `earlier`, at the same tick or a later one.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.setup == earlier.setup
            && self.inputs.starts_with(&earlier.inputs)
            && self.content.canonical() == earlier.content.canonical()
    }

    pub(crate) fn ticks(&self) -> Ticks {
        self.result.ticks
    }

    pub(crate) fn score(&self) -> u32 {
        self.result.score
    }

    pub(crate) fn is_ranked(&self) -> bool {
        self.result.ranked
    }

    /// Whether these bytes are a replay that a later version of the game wrote.
    pub(crate) fn is_newer(bytes: &[u8]) -> bool {
        let Some(header) = read_header(bytes) else { return false };
        header.has_newer_format_or_rules() || header.is_from_newer_game()
    }

    /// The tables, maps and waves that the run was played on.
    pub fn content(&self) -> &Content {
        &self.content
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The canonical text of the inputs. It identifies a run, however its file is formatted.
    #[cfg(native)]
    pub(crate) fn canonical_inputs(&self) -> String {
        serde_json::to_string(&self.inputs.normalized()).expect("inputs serialize to JSON")
    }

    /// The bytes of a file that may be a replay.
    pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
        read_file(path, MAX_REPLAY_MB)
    }

    /// `check_files` can reject the mode and its files before an untrusted map is loaded.
    pub(crate) fn decode(
        name: &str,
        bytes: &[u8],
        check_files: impl FnOnce(Mode, &BTreeMap<String, String>) -> Result<(), String>,
    ) -> Result<Self, Problems> {
        let problem = |message: &str| Problems::from(Problem::in_file(name, message));
        let damaged =
            |cause: &str| problem(&format!("the replay is damaged: {cause}; {COPY_AGAIN}"));
        let bad_json = |error: serde_json::Error| damaged(&format!("{error} of its unpacked text"));
        let json = decompress(bytes).map_err(|message| problem(&message))?;
        let header: Header = serde_json::from_slice(&json).map_err(bad_json)?;
        let Header { version, rules, .. } = header;
        if header.format != FORMAT {
            return Err(problem(NOT_A_REPLAY));
        } else if version == 0 || rules == 0 {
            return Err(damaged("it has version 0"));
        } else if header.has_newer_format_or_rules() {
            let cause =
                format!("format {version} and rules {rules}, which this game does not have");
            return Err(problem(&format!(
                "the replay has {cause}; open it with a newer Eaglekeep"
            )));
        }
        let is_newer = header.is_from_newer_game();
        let unless_newer = |problems| if is_newer { problem(FROM_NEWER_GAME) } else { problems };
        let document: ReplayJson =
            serde_json::from_slice(&json).map_err(|error| unless_newer(bad_json(error)))?;
        check_files(document.mode, &document.content).map_err(|message| problem(&message))?;
        let (setup, content) = Content::load(&Pack::of_texts(document.content), document.mode)
            .and_then(|content| Ok((run::checked_setup(&content, document.setup)?, content)))
            .map_err(|problems| unless_newer(problems.within(name)))?;
        Ok(Self {
            name: name.into(),
            content: Content { title: document.title, rules_version: document.rules, ..content },
            setup,
            inputs: document.inputs,
            checkpoints: document.checkpoints,
            result: document.result,
            signed: document.signed,
        })
    }
}

const NOT_A_REPLAY: &str = "from byte 0 this is not a replay; choose a file written by --record";
const FROM_NEWER_GAME: &str =
    "a newer Eaglekeep wrote what this one cannot read; open it with that";
const COPY_AGAIN: &str = "copy or record it again";

/// The version of the game that wrote a file.
#[cfg(native)]
pub(super) fn game_version(bytes: &[u8]) -> Option<String> {
    read_header(bytes).map(|header| header.game)
}

fn read_header(bytes: &[u8]) -> Option<Header> {
    serde_json::from_slice(&decompress(bytes).ok()?).ok()
}

pub(super) fn decompress(bytes: &[u8]) -> Result<Vec<u8>, String> {
    if !bytes.starts_with(&GZIP_MAGIC) {
        return Err(NOT_A_REPLAY.into());
    }
    let mut unread = bytes;
    let mut json = Vec::new();
    let limit = MAX_REPLAY_MB << 20;
    let decoder = flate2::bufread::GzDecoder::new(&mut unread);
    let result = decoder.take(limit as u64 + 1).read_to_end(&mut json);
    let offset = bytes.len() - unread.len();
    match result {
        Ok(size) if size > limit => Err(format!("it unpacks past the limit of {MAX_REPLAY_MB} MB")),
        Ok(_) if !unread.is_empty() => {
            Err(format!("the replay ends at byte {offset}, but the file goes on; {COPY_AGAIN}"))
        }
        Ok(_) => Ok(json),
        Err(error) if error.kind() == std::io::ErrorKind::UnexpectedEof => {
            Err(format!("the replay is cut off after byte {offset}; {COPY_AGAIN}"))
        }
        Err(_) => Err(format!("the replay is damaged at or before byte {offset}; {COPY_AGAIN}")),
    }
}
