//! Checks a wave file or a zipped pack that a player wants to publish, and finds its boards.

use std::collections::BTreeSet;

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};
use strum::IntoEnumIterator;

use super::catalog::{BoardInfo, Catalog};
use crate::adventure::data::{MAX_WAVE_FILE_MB, Waves};
use crate::base::{Difficulty, Mode, PlayerId, UnixTime, is_printable};
use crate::check::Checker;
use crate::content::{ContentPath, FileOverrides, Pack, Problems, Source, is_zip};
use crate::replay::{Board, Content, fingerprint};

const MAX_FILE_NAME_CHARS: usize = 64;
const MAX_WAVE_FILES: usize = 32;

pub(super) struct Publication {
    pub id: String,
    pub title: String,
    pub author: Option<String>,
    /// A public key, or empty.
    pub publisher: String,
    pub file_name: String,
    pub file: Vec<u8>,
    /// It is never empty, and the main board is first.
    pub boards: Vec<PublishedBoard>,
}

pub(super) struct PublishedBoard {
    pub info: BoardInfo,
    /// If not, it opens with its first run.
    pub opens_at_once: bool,
}

/// What a file holds.
struct Loaded {
    title: String,
    author: Option<String>,
    /// Each mode's content, with the title for its boards.
    contents: Vec<(Content, String)>,
}

impl Publication {
    /// The error is the reason to give the publisher.
    pub fn check(
        catalog: &Catalog,
        name: &str,
        file: Vec<u8>,
        key: Option<PlayerId>,
        now: UnixTime,
    ) -> Result<Self, String> {
        let file_name = plain_file_name(name, is_zip(&file));
        let loaded = if is_zip(&file) {
            load_pack(&file_name, &file)
        } else {
            load_waves(&file_name, &file)
        };
        let Loaded { title, author, contents } = loaded?;
        let (mut boards, mut ids) = (Vec::new(), BTreeSet::new());
        for (content, title) in contents {
            for setup in Difficulty::ALL.into_iter().flat_map(|it| Board::setups(&content, it)) {
                let mut info = catalog.board_info(&content, &setup);
                let is_servers = !info.custom && catalog.has_content(&content, setup.difficulty);
                if is_servers || !ids.insert(info.board.id.clone()) {
                    continue;
                }
                info.mark_published();
                info.board.title =
                    setup.level.map_or(title.clone(), |level| format!("{title}, level {level}"));
                let opens_at_once = setup.difficulty == info.terms.difficulty.unwrap_or_default();
                boards.push(PublishedBoard { info, opens_at_once });
            }
        }
        boards.sort_by_key(|board| !board.opens_at_once);
        let Some(main) = boards.first().filter(|board| board.opens_at_once) else {
            return Err(
                "it plays the same as this server's own content; change a map, a wave or a number"
                    .into(),
            );
        };
        if let Some(closes) = main.info.terms.closes.filter(|_| main.info.terms.has_closed(now)) {
            return Err(format!("this contest closed at {closes}; give `closes` a later time"));
        }
        let publisher = key.map(String::from).unwrap_or_default();
        let id = fingerprint([publisher.clone(), HEXLOWER.encode(&Sha256::digest(&file))]);
        Ok(Self { id, title, author, publisher, file_name, file, boards })
    }
}

/// The name without its folder, with an extension that matches what the file is.
fn plain_file_name(name: &str, is_pack: bool) -> String {
    let name = name.rsplit(['/', '\\']).next().unwrap_or_default();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let stem: String =
        stem.chars().filter(|&c| is_printable(c)).take(MAX_FILE_NAME_CHARS).collect();
    let stem = if stem.trim().is_empty() { "untitled" } else { stem.trim() };
    if is_pack {
        format!("{stem}.zip")
    } else if extension.eq_ignore_ascii_case("csv") {
        format!("{stem}.csv")
    } else {
        format!("{stem}.txt")
    }
}

fn load_waves(name: &str, file: &[u8]) -> Result<Loaded, String> {
    if file.len() > MAX_WAVE_FILE_MB << 20 {
        return Err(format!("a wave file may be {MAX_WAVE_FILE_MB} MB; make it smaller"));
    }
    let pack = Pack::built_in().with_file(name, Source::decode(name.to_owned(), file).text());
    let content = load(&pack, Mode::Survival, Some(ContentPath::packed(name)))?;
    let title = content.display_title().unwrap_or(name).to_owned();
    let author = content.waves().and_then(|waves| waves.settings.author.clone());
    Ok(Loaded { contents: vec![(content, title.clone())], title, author })
}

/// A pack has to pass everything that `eaglekeep check` checks.
fn load_pack(name: &str, file: &[u8]) -> Result<Loaded, String> {
    let pack = Pack::from_zip(name, file).map_err(|problems| problems.short_message())?;
    let own_waves = pack.own_files(Waves::FOLDER);
    if own_waves.len() > MAX_WAVE_FILES {
        return Err(format!("a published pack may have {MAX_WAVE_FILES} wave files; remove some"));
    }
    let mut problems = Problems::default();
    Checker::of_pack(pack.clone(), &mut problems);
    if problems.first_error().is_some() {
        return Err(problems.short_message());
    }

    let manifest = pack.manifest();
    let title = manifest.title.unwrap_or_else(|| ContentPath::packed(name).stem().into());
    let mut contents = Vec::new();
    for mode in Mode::iter() {
        let mut wave_files = vec![None];
        if mode.info().has_waves {
            let mut files = Vec::from_iter(pack.by_stem(Waves::FOLDER, |_| true).into_values());
            files.retain(|path| path.stem() == Waves::DEFAULT || own_waves.contains(path));
            files.sort_by_key(|path| (!own_waves.contains(path), path.stem() != Waves::DEFAULT));
            wave_files = files.into_iter().map(Some).collect();
        }
        for waves in wave_files {
            let content = load(&pack, mode, waves)?;
            let wave_title = content
                .display_title()
                .filter(|it| mode.info().has_waves && ![Waves::DEFAULT, &title].contains(it));
            let board_title = wave_title.map_or(title.clone(), |waves| format!("{title}: {waves}"));
            contents.push((content, board_title));
        }
    }
    Ok(Loaded { title, author: manifest.author, contents })
}

fn load(pack: &Pack, mode: Mode, waves: Option<ContentPath>) -> Result<Content, String> {
    let loaded = Content::load_with_overrides(pack, mode, &FileOverrides { waves, room: None });
    loaded.map(|(content, _)| content).map_err(|problems| problems.short_message())
}
