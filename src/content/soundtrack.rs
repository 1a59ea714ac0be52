//! The tunes and effects of a pack: text songs, or WAV and Ogg files in their place.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::music::Song;
use super::{ContentPath, Pack, Problem, Problems, Source};
#[cfg(native)]
use super::{sound_file, suggest};

const MAX_SOUND_MB: usize = 64;

#[derive(Clone, Debug)]
pub(crate) enum SoundAsset {
    Song(Arc<Song>),
    /// The bytes of a WAV or Ogg file, and its name.
    #[cfg_attr(web, expect(dead_code, reason = "the browser plays only songs"))]
    Sampled(Arc<[u8]>, String),
}

#[derive(Debug)]
#[cfg_attr(not(feature = "interactive"), expect(dead_code, reason = "it is only checked"))]
pub(crate) struct Soundtrack(pub BTreeMap<String, SoundAsset>);

impl Soundtrack {
    pub const FOLDER: &str = "resources/sound";
    /// Within one layer a WAV or Ogg file wins, so that it can be added beside the text song.
    pub const EXTENSIONS: [&str; 3] = ["wav", "ogg", "txt"];

    pub fn load(pack: &Pack) -> Result<Self, Problems> {
        let (mut sounds, mut problems) = (BTreeMap::new(), Problems::default());
        for (name, path) in Self::files(pack) {
            sounds.extend(problems.ok_or_report(read(pack, &path)).map(|sound| (name, sound)));
        }
        if problems.listed().is_empty() { Ok(Self(sounds)) } else { Err(problems) }
    }

    /// The file that each name is played from.
    pub fn files(pack: &Pack) -> BTreeMap<String, ContentPath> {
        let mut files = BTreeMap::new();
        for layer in pack.layered_lists(Self::FOLDER) {
            // The browser plays no recordings, so there the song of the same name stays in use.
            for extension in Self::EXTENSIONS.into_iter().filter(|&it| cfg!(native) || it == "txt")
            {
                for path in layer.iter().filter(|path| path.has_extension(extension)) {
                    files.entry(path.stem().into_owned()).or_insert(path.clone());
                }
            }
        }
        files
    }

    /// Reports each sound that would never be heard. `played` has every name that the game asks for.
    #[cfg(native)]
    pub fn check(pack: &Pack, played: &[&str], problems: &mut Problems) {
        for (name, path) in Self::files(pack) {
            problems.ok_or_report(Self::check_file(pack, &path));
            if !played.contains(&name.as_str())
                && let Ok((file, _)) = pack.bytes(&path, MAX_SOUND_MB)
            {
                let message = suggest(&name, "the name of a sound", played.iter().copied());
                problems.push(Problem::in_file(file, message).into_warning());
            }
        }
    }

    /// Reads a song, or a recording that can be decoded. `load` does not decode, so that a pack with
    /// one bad recording can still be played.
    #[cfg(native)]
    pub fn check_file(pack: &Pack, path: &ContentPath) -> Result<SoundAsset, Problem> {
        let recording = read(pack, path)?;
        if let SoundAsset::Sampled(bytes, file) = &recording {
            sound_file::check(bytes).map_err(|message| Problem::in_file(file, message))?;
        }
        Ok(recording)
    }
}

fn read(pack: &Pack, path: &ContentPath) -> Result<SoundAsset, Problem> {
    let (name, bytes) = pack.bytes(path, MAX_SOUND_MB)?;
    if !path.has_extension("txt") {
        return Ok(SoundAsset::Sampled(bytes.into(), name));
    }
    let source = Source::decode(name, &bytes);
    let song = Song::parse(source.text())
        .map_err(|error| source.problem(source.span_at(error.line, error.column), error.message))?;
    Ok(SoundAsset::Song(song.into()))
}
