//! The content that the server accepts runs on: that of its own pack, and that of every release.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use crate::adventure::data::{MAX_WAVE_FILE_MB, Waves};
use crate::base::Mode;
use crate::content::{Pack, Problems};
use crate::replay::{Board, Content, Replay, fingerprint, released};

type Files = BTreeMap<String, String>;

/// The one file of a replay's content that may be the player's own.
const WAVE_FILE: &str = Waves::DEFAULT_PATH;
/// A run's maps and tables may be this much larger than the server's, to allow for other wording.
const MAX_EXTRA_BYTES: usize = 32 << 10;

/// How the server lists a run's board.
pub(super) struct BoardInfo {
    pub board: Board,
    pub id_in_0_1_0: String,
    pub rules_version: u32,
    /// The wave file, in survival.
    pub waves: Option<String>,
    /// Whether neither the server nor a release has that file.
    pub custom: bool,
    /// Whether the board uses any content other than the server's current content.
    pub is_earlier: bool,
    /// The `Catalog::id` that these fields were computed for.
    pub catalog_id: String,
}

struct WaveFile {
    title: String,
    is_current: bool,
}

pub(super) struct Catalog {
    /// It changes with the program's version and with the pack.
    pub id: String,
    /// The pack's content for each mode.
    current: BTreeMap<String, Content>,
    /// The built-in content of this program and of every release, and the pack as each release played it.
    released: Vec<Content>,
    /// The key is the file's text, so that a player cannot change the title of a known file.
    wave_files: BTreeMap<String, WaveFile>,
    /// The size of the largest content of any mode, without its wave file.
    max_bytes: usize,
}

impl Catalog {
    pub fn new(pack: &Pack) -> Result<Self, Problems> {
        let mut id_parts = vec![env!("CARGO_PKG_VERSION").to_owned()];
        let mut current = BTreeMap::new();
        for mode in Mode::iter() {
            let content = Content::load(pack, mode)?;
            id_parts.push(content.rules_version.to_string());
            id_parts.extend(content.canonical().into_values());
            current.insert(mode.to_string(), content);
        }

        let mut wave_files = BTreeMap::new();
        for (title, text) in released::wave_files_of(pack) {
            id_parts.extend([title.clone(), text.clone()]);
            wave_files.entry(text).or_insert(WaveFile { title, is_current: true });
        }
        for (title, text) in
            released::wave_files_of(&Pack::built_in()).into_iter().chain(released::wave_files())
        {
            wave_files.entry(text).or_insert(WaveFile { title, is_current: false });
        }

        let mut released = released::all(pack);
        for mode in Mode::iter() {
            released.push(Content::load(&Pack::built_in(), mode)?);
        }
        let known = current.values().chain(&released);
        let max_bytes = known.map(|own| size_without_waves(&own.canonical())).max().unwrap_or(0);
        Ok(Self { id: fingerprint(id_parts), current, released, wave_files, max_bytes })
    }

    /// Reads a replay, if it plays like the pack's content or a release's.
    pub fn decode(&self, file: &[u8]) -> Result<(Replay, BoardInfo), String> {
        let mut mismatch = None;
        let decoded = Replay::decode("replay", file, |mode, files| {
            mismatch = self.describe_difference(mode, files);
            self.check_before_loading(files, mismatch.as_deref())
        });
        let replay = decoded.map_err(|problems| {
            let short_message = problems.short_message();
            mismatch.clone().unwrap_or_else(|| short_message.trim_start_matches("replay: ").into())
        })?;
        let info = self.board_info(&replay);
        let (content, difficulty) = (replay.content(), replay.setup().difficulty);
        let (mode, version) = (content.mode, content.rules_version);
        let mut known = self.current.values().chain(&self.released);
        let plays_like = |it: &Content| it.mode == mode && content.plays_like(it, difficulty);
        if !info.is_earlier || known.any(plays_like) {
            return Ok((replay, info));
        }
        let other_rules = format!("this server has no boards for these maps with rules {version}");
        Err(mismatch.unwrap_or(other_rules))
    }

    pub fn board_info(&self, replay: &Replay) -> BoardInfo {
        let (content, setup) = (replay.content(), replay.setup());
        let mut board = Board::of_replay(replay);
        let mut is_earlier = !content.plays_like(self.current(content.mode), setup.difficulty);
        let waves = content.canonical().remove(WAVE_FILE);
        let known = waves.as_ref().and_then(|text| self.wave_files.get(text));
        if let Some(known) = known {
            board.title.clone_from(&known.title);
            is_earlier |= !known.is_current;
        }
        BoardInfo {
            board,
            id_in_0_1_0: Board::id_in_0_1_0(content, setup),
            rules_version: content.rules_version,
            custom: waves.is_some() && known.is_none(),
            waves,
            is_earlier,
            catalog_id: self.id.clone(),
        }
    }

    pub fn current(&self, mode: Mode) -> &Content {
        &self.current[&mode.to_string()]
    }

    /// Refuses files that would be costly to load. The game writes only CSV, TOML and the wave file.
    fn check_before_loading(&self, files: &Files, mismatch: Option<&str>) -> Result<(), String> {
        let is_plain =
            |path: &String| path == WAVE_FILE || path.ends_with(".csv") || path.ends_with(".toml");
        let is_too_large = || size_without_waves(files) > self.max_bytes + MAX_EXTRA_BYTES;
        if let Some(mismatch) = mismatch
            && (is_too_large() || !files.keys().all(is_plain))
        {
            return Err(mismatch.into());
        }
        let limit = MAX_WAVE_FILE_MB;
        if files.get(WAVE_FILE).is_some_and(|waves| waves.len() > limit << 20) {
            return Err(format!("the run's wave file is over the limit of {limit} MB"));
        }
        Ok(())
    }

    /// The error message to use if the files do not play like any known content. Returns `None` if
    /// they are exactly the same as the pack's or a release's.
    fn describe_difference(&self, mode: Mode, files: &Files) -> Option<String> {
        let first_difference = |own: &Content| {
            let own = own.canonical();
            let mut paths = own.keys().chain(files.keys());
            paths.find(|&path| path != WAVE_FILE && files.get(path) != own.get(path)).cloned()
        };
        let path = first_difference(self.current(mode))?;
        for own in self.released.iter().filter(|own| own.mode == mode) {
            first_difference(own)?;
        }
        Some(format!(
            "the run's maps or tables are not this server's ({path} differs); \
             only the wave file may be your own"
        ))
    }
}

fn size_without_waves(files: &Files) -> usize {
    let maps_and_tables = files.iter().filter(|(path, _)| *path != WAVE_FILE);
    maps_and_tables.map(|(path, text)| path.len() + text.len()).sum()
}
