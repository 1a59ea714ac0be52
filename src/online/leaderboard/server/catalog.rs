//! The content that the server accepts runs on: that of its own pack, and that of every release.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::terms::Terms;
use crate::adventure::data::{MAX_WAVE_FILE_MB, Waves};
use crate::base::{Difficulty, Mode, Setup, UnixTime};
use crate::content::{Pack, Problems};
use crate::online::leaderboard::{BoardStatus, BoardSummary};
use crate::replay::{Board, Content, Replay, fingerprint, released};

type Files = BTreeMap<String, String>;

/// The one file of a replay's content that may be the player's own.
const WAVE_FILE: &str = Waves::DEFAULT_PATH;
/// A run's maps and tables may be this much larger than the server's, to allow for other wording.
pub(super) const MAX_EXTRA_BYTES: usize = 32 << 10;

/// How the server lists a run's board.
#[derive(Clone)]
pub(super) struct BoardInfo {
    pub board: Board,
    pub id_in_0_1_0: String,
    pub rules_version: u32,
    /// The wave file, in survival.
    pub waves: Option<String>,
    /// Whether neither the server nor a release has that file, or the content was published.
    pub custom: bool,
    /// Whether the board uses any content other than the server's current content.
    pub is_earlier: bool,
    /// The `Catalog::id` that these fields were computed for.
    pub catalog_id: String,
    pub terms: Terms,
    /// The size of the maps and tables.
    pub content_bytes: usize,
}

impl BoardInfo {
    pub fn mark_published(&mut self) {
        self.custom = true;
        self.is_earlier = false;
    }

    /// How one of the server's own boards is listed before its first run.
    pub fn empty_summary(&self, now: UnixTime) -> BoardSummary {
        let Board { id, mode, difficulty, title } = self.board.clone();
        let Terms { daily, seed, closes, .. } = self.terms;
        BoardSummary {
            play_id: Some(id.clone()),
            id,
            mode,
            difficulty,
            title,
            custom: false,
            entries: 0,
            status: if self.terms.has_closed(now) {
                BoardStatus::Closed
            } else {
                BoardStatus::Open
            },
            leader: None,
            created: None,
            pack: None,
            author: None,
            version: None,
            daily,
            seed,
            closes,
        }
    }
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
    /// The key is the file's gameplay text, so that a player cannot change the title of a known file.
    wave_files: BTreeMap<String, WaveFile>,
    /// The size of each mode's largest content, without its wave file.
    max_bytes: BTreeMap<String, usize>,
    pack: Pack,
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
        let mut max_bytes = BTreeMap::new();
        for content in current.values().chain(&released) {
            let largest: &mut usize = max_bytes.entry(content.mode.to_string()).or_default();
            *largest = size_without_waves(&content.canonical()).max(*largest);
        }
        let (id, pack) = (fingerprint(id_parts), pack.clone());
        Ok(Self { id, current, released, wave_files, max_bytes, pack })
    }

    /// The pack's boards on normal difficulty. A broken wave file is left out.
    pub fn own_boards(&self) -> Vec<BoardInfo> {
        let mut contents: Vec<Content> =
            Mode::iter().map(|mode| self.current(mode).clone()).collect();
        contents.extend(Content::of_each_wave_file(&self.pack, Mode::Survival));
        let mut boards: Vec<BoardInfo> = Vec::new();
        for content in &contents {
            for setup in Board::setups(content, Difficulty::Normal) {
                let info = self.board_info(content, &setup);
                if boards.iter().all(|other| other.board.id != info.board.id) {
                    boards.push(info);
                }
            }
        }
        boards
    }

    /// Reads a replay. If it plays like neither the pack's content nor a release's, this also
    /// returns the reason to refuse it with, unless its content was published.
    pub fn decode(
        &self,
        file: &[u8],
        published_sizes: &BTreeMap<String, usize>,
    ) -> Result<(Replay, BoardInfo, Option<String>), String> {
        let (mut mismatch, mut is_padded) = (None, false);
        let decoded = Replay::decode("replay", file, |mode, files| {
            mismatch = self.describe_difference(mode, files);
            let own_size = self.max_bytes[&mode.to_string()];
            is_padded = size_without_waves(files) > own_size + MAX_EXTRA_BYTES;
            let published_size = published_sizes.get(&mode.to_string()).copied().unwrap_or(0);
            check_before_loading(files, own_size.max(published_size), mismatch.as_deref())
        });
        let replay = decoded.map_err(|problems| {
            let short_message = problems.short_message();
            mismatch.clone().unwrap_or_else(|| short_message.trim_start_matches("replay: ").into())
        })?;
        let (content, setup) = (replay.content(), replay.setup());
        let info = self.board_info(content, setup);
        if !is_padded && (!info.is_earlier || self.has_content(content, setup.difficulty)) {
            return Ok((replay, info, None));
        }
        let version = content.rules_version;
        let other_rules = format!("this server has no boards for these maps with rules {version}");
        Ok((replay, info, Some(mismatch.unwrap_or(other_rules))))
    }

    /// Whether the maps and tables play like the pack's or a release's.
    pub fn has_content(&self, content: &Content, difficulty: Difficulty) -> bool {
        let mut known = self.current.values().chain(&self.released);
        known.any(|it| it.mode == content.mode && content.plays_like(it, difficulty))
    }

    pub fn board_info(&self, content: &Content, setup: &Setup) -> BoardInfo {
        let mut board = Board::of(content, setup);
        let mut is_earlier = !content.plays_like(self.current(content.mode), setup.difficulty);
        let mut files = content.canonical();
        let waves = files.remove(WAVE_FILE);
        let known = content.waves().and_then(|waves| self.wave_files.get(&waves.gameplay_text()));
        if let Some(known) = known {
            if setup.daily.is_none() {
                board.title.clone_from(&known.title);
            }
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
            terms: Terms::of(content, setup),
            content_bytes: size_without_waves(&files),
        }
    }

    pub fn current(&self, mode: Mode) -> &Content {
        &self.current[&mode.to_string()]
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
        if self.released.iter().any(|own| own.mode == mode && first_difference(own).is_none()) {
            return None;
        }
        Some(format!(
            "the run's maps or tables are not this server's ({path} differs); \
             only the wave file may be your own"
        ))
    }
}

/// Refuses files that would be costly to load. The game writes only CSV, TOML and the wave file.
fn check_before_loading(
    files: &Files,
    max_bytes: usize,
    mismatch: Option<&str>,
) -> Result<(), String> {
    let is_plain =
        |path: &String| path == WAVE_FILE || path.ends_with(".csv") || path.ends_with(".toml");
    let is_too_large = || size_without_waves(files) > max_bytes + MAX_EXTRA_BYTES;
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

fn size_without_waves(files: &Files) -> usize {
    let maps_and_tables = files.iter().filter(|(path, _)| *path != WAVE_FILE);
    maps_and_tables.map(|(path, text)| path.len() + text.len()).sum()
}
