//! The content that the server takes runs on: its own pack's, and that of every release.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use crate::adventure::data::{MAX_WAVE_FILE_MB, Waves};
use crate::base::Mode;
use crate::content::{FileOverrides, Pack, Problems};
use crate::replay::{Board, Content, Replay, fingerprint, released};

type Files = BTreeMap<String, String>;

/// The one file of a replay's content that may be the player's own.
const WAVE_FILE: &str = Waves::DEFAULT_PATH;
/// How much larger than the server's a run's maps and tables may be, which allows other wording.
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
    /// Whether it is played on anything but the server's present content.
    pub is_earlier: bool,
    /// The `Catalog::id` that all this holds for.
    pub catalog_id: String,
}

struct WaveFile {
    title: String,
    is_present: bool,
}

pub(super) struct Catalog {
    /// It changes with the program's version and with the pack.
    pub id: String,
    /// The pack's content for each mode.
    present: BTreeMap<String, Content>,
    /// By their text, so that no player can retitle their boards.
    wave_files: BTreeMap<String, WaveFile>,
    /// The size of the largest content of any mode, without its wave file.
    max_bytes: usize,
}

impl Catalog {
    pub fn new(pack: &Pack) -> Result<Self, Problems> {
        let mut id_parts = vec![env!("CARGO_PKG_VERSION").to_owned()];
        let mut present = BTreeMap::new();
        for mode in Mode::iter() {
            let content = Content::load(pack, mode)?;
            id_parts.push(content.rules_version.to_string());
            id_parts.extend(content.canonical().into_values());
            present.insert(mode.to_string(), content);
        }

        let mut wave_files = BTreeMap::new();
        for (title, address) in pack.by_stem(Waves::FOLDER, |_| true) {
            let overrides = FileOverrides { waves: Some(address), room: None };
            // A broken file has no board, and does not stop the others having theirs.
            if let Ok((content, _)) = Content::load_with_overrides(pack, Mode::Survival, &overrides)
                && let Some(text) = content.canonical().remove(WAVE_FILE)
            {
                id_parts.extend([title.clone(), text.clone()]);
                wave_files.entry(text).or_insert(WaveFile { title, is_present: true });
            }
        }
        for (title, text) in released::wave_files() {
            wave_files.entry(text).or_insert(WaveFile { title, is_present: false });
        }

        let sizes = present.values().chain(released::all()).map(|own| size(&own.canonical()));
        let max_bytes = sizes.max().unwrap_or_default();
        Ok(Self { id: fingerprint(id_parts), present, wave_files, max_bytes })
    }

    /// Reads a replay, if it plays like the pack's content or a release's.
    pub fn decode(&self, file: &[u8]) -> Result<(Replay, BoardInfo), String> {
        let mut foreign = None;
        let decoded = Replay::decode("replay", file, |mode, files| {
            foreign = self.describe_difference(mode, files);
            self.check_before_loading(files, foreign.as_deref())
        });
        let replay = match decoded {
            Ok(replay) => replay,
            Err(problems) => {
                let headline = problems.headline();
                return Err(
                    foreign.unwrap_or_else(|| headline.trim_start_matches("replay: ").into())
                );
            }
        };
        let info = self.board_info(&replay);
        let (content, difficulty) = (replay.content(), replay.setup().difficulty);
        let mut known = self.present.values().chain(released::all());
        let plays_like =
            |own: &Content| own.mode == content.mode && content.plays_like(own, difficulty);
        if !info.is_earlier || known.any(plays_like) {
            return Ok((replay, info));
        }
        let version = content.rules_version;
        Err(foreign
            .unwrap_or(format!("this server has no boards for these maps with rules {version}")))
    }

    pub fn board_info(&self, replay: &Replay) -> BoardInfo {
        let (content, setup) = (replay.content(), replay.setup());
        let mut board = Board::of_replay(replay);
        let mut is_earlier = !content.plays_like(self.present(content.mode), setup.difficulty);
        let waves = content.canonical().remove(WAVE_FILE);
        let known = waves.as_ref().and_then(|text| self.wave_files.get(text));
        if let Some(known) = known {
            board.title.clone_from(&known.title);
            is_earlier |= !known.is_present;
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

    fn present(&self, mode: Mode) -> &Content {
        &self.present[&mode.to_string()]
    }

    /// Refuses files that would be costly to load. The game writes only CSV, TOML and the wave file.
    fn check_before_loading(&self, files: &Files, foreign: Option<&str>) -> Result<(), String> {
        let is_plain =
            |path: &String| path == WAVE_FILE || path.ends_with(".csv") || path.ends_with(".toml");
        if let Some(foreign) = foreign
            && (size(files) > self.max_bytes + MAX_EXTRA_BYTES || !files.keys().all(is_plain))
        {
            return Err(foreign.into());
        }
        let limit = MAX_WAVE_FILE_MB;
        if files.get(WAVE_FILE).is_some_and(|waves| waves.len() > limit << 20) {
            return Err(format!("the run's wave file is over the limit of {limit} MB"));
        }
        Ok(())
    }

    /// The reason to give if the files turn out not to play like any that the server knows. There
    /// is none if they are the pack's or a release's to the letter.
    fn describe_difference(&self, mode: Mode, files: &Files) -> Option<String> {
        let first_difference = |own: &Content| {
            let own = own.canonical();
            let mut paths = own.keys().chain(files.keys());
            paths.find(|&path| path != WAVE_FILE && files.get(path) != own.get(path)).cloned()
        };
        let path = first_difference(self.present(mode))?;
        for own in released::all().iter().filter(|own| own.mode == mode) {
            first_difference(own)?;
        }
        Some(format!(
            "the run's maps or tables are not this server's ({path} differs); \
             only the wave file may be your own"
        ))
    }
}

fn size(files: &Files) -> usize {
    let maps_and_tables = files.iter().filter(|(path, _)| *path != WAVE_FILE);
    maps_and_tables.map(|(path, text)| path.len() + text.len()).sum()
}
