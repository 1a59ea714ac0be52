//! The tunes and effects of a pack: text scores, or WAV and Ogg files in their place.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::score::Score;
use super::{Address, Pack, Problem, Problems, Source, suggest};

const FOLDER: &str = "resources/sound";
const LARGEST_RECORDING_MB: usize = 64;

#[derive(Clone, Debug)]
pub(crate) enum Recording {
    Score(Arc<Score>),
    /// The bytes of a WAV or Ogg file, and its name.
    Sampled(Arc<[u8]>, String),
}

#[derive(Debug)]
pub(crate) struct Soundtrack(pub BTreeMap<String, Recording>);

impl Soundtrack {
    pub fn load(pack: &Pack) -> Result<Self, Problems> {
        Problems::gather(|problems| Some(Self::read(pack, problems)))
            .map(|(soundtrack, _)| soundtrack)
    }

    /// Warns of each file that would never be heard: `played` has every name that the game asks for.
    pub fn warn_of_silence(pack: &Pack, played: &[&str], problems: &mut Problems) {
        for address in pack.layered_lists(FOLDER).flatten() {
            let Ok((name, bytes)) = pack.bytes(&address, LARGEST_RECORDING_MB) else { continue };
            let is_sampled = address.has_extension("wav") || address.has_extension("ogg");
            let is_readable =
                address.has_extension("txt") || (is_sampled && is_wav_or_vorbis(&bytes));
            let message = if !is_readable {
                "this is not a sound that the game plays; save it as WAV or Ogg Vorbis".to_owned()
            } else if !played.contains(&&*address.stem()) {
                suggest(&address.stem(), "the name of a sound", played.iter().copied())
            } else {
                continue;
            };
            problems.push(Problem::in_file(name, message).into_warning());
        }
    }

    /// Whatever can be read of it.
    pub fn read(pack: &Pack, problems: &mut Problems) -> Self {
        let mut files = BTreeMap::new();
        for layer in pack.layered_lists(FOLDER) {
            // Within one folder a recording wins, so that it can be dropped in beside the score.
            for extension in ["wav", "ogg", "txt"] {
                for address in layer.iter().filter(|address| address.has_extension(extension)) {
                    files.entry(address.stem().into_owned()).or_insert(address.clone());
                }
            }
        }
        let read = |(name, address)| Some((name, problems.note(read(pack, &address))?));
        Self(files.into_iter().filter_map(read).collect())
    }
}

fn is_wav_or_vorbis(bytes: &[u8]) -> bool {
    let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    (has(0, b"RIFF") && has(8, b"WAVE")) || (has(0, b"OggS") && has(28, b"\x01vorbis"))
}

fn read(pack: &Pack, address: &Address) -> Result<Recording, Problem> {
    let (name, bytes) = pack.bytes(address, LARGEST_RECORDING_MB)?;
    if !address.has_extension("txt") {
        return Ok(Recording::Sampled(bytes.into(), name));
    }
    let source = Source::decode(name, &bytes);
    let score = Score::parse(source.text())
        .map_err(|error| source.problem(source.span_at(error.line, error.column), error.message))?;
    Ok(Recording::Score(score.into()))
}
