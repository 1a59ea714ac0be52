//! What the wave editor's page asks of the game: checking, completion, forecasts, links and publishing.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::storage::{BrowserStorage, FileStore};
use super::to_js;
use crate::adventure::data::{
    MAX_WAVE_FILE_MB, SurvivalMaps, Wave, WaveKind, Waves, completion, link,
};
use crate::adventure::forecast::{ForecastOptions, Forecaster};
use crate::base::Mode;
use crate::content::{ContentPath, Pack, Problem, Problems, Severity, Source, set_file};
use crate::online::leaderboard::Client;
use crate::profile::KeyRing;
use crate::replay::Content;

const DRAFT_PATH: &str = "editor/draft.txt";

/// A problem, with its place in UTF-16 units from the start of the text, as JavaScript counts.
#[derive(Serialize)]
struct Diagnostic {
    severity: Severity,
    line: usize,
    from: usize,
    to: usize,
    message: String,
}

impl Diagnostic {
    /// `lines` has the text of each line, and the position at which it starts.
    fn new(problem: &Problem, lines: &[(usize, &str)]) -> Self {
        let line = problem.line.unwrap_or(1).clamp(1, lines.len());
        let (start, text) = lines[line - 1];
        let position = |chars| start + text.chars().take(chars).map(char::len_utf16).sum::<usize>();
        let before = problem.column.map_or(0, |column| column - 1);
        let marked = problem.excerpt.as_ref().map(|it| it.text[it.marked.clone()].chars().count());
        let (from, to) = (position(before), position(before + marked.unwrap_or(0).max(1)));
        Self { severity: problem.severity, line, from, to, message: problem.message.clone() }
    }
}

#[derive(Serialize)]
struct WaveLine {
    line: usize,
    name: String,
}

#[derive(Default, Serialize)]
struct Outline {
    title: Option<String>,
    waves: Vec<WaveLine>,
    problems: Vec<Diagnostic>,
}

/// The wave's own name, or else its enemies.
fn name_of(wave: &Wave, waves: &Waves) -> String {
    match &wave.name {
        Some(name) => name.clone(),
        None if wave.kind == WaveKind::Shop => "Shop".into(),
        None => wave.groups().map(|it| waves.enemies.name(it.kind)).collect::<Vec<_>>().join(", "),
    }
}

/// Reads wave files against the built-in tables and maps.
#[wasm_bindgen]
pub struct WaveEditor(SurvivalMaps);

#[wasm_bindgen]
impl WaveEditor {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<WaveEditor, JsError> {
        Ok(Self(SurvivalMaps::of(&Pack::built_in())?))
    }

    /// The file's title, waves and problems. Its lines must end in `\n`.
    pub fn check(&self, text: &str) -> JsValue {
        let (mut outline, mut problems) = (Outline::default(), Problems::default());
        let source = Source::new(DRAFT_PATH, text);
        if text.len() > MAX_WAVE_FILE_MB << 20 {
            problems.push(Problem::in_file(DRAFT_PATH, link::LinkError::TooLarge));
        } else if let Some(waves) = Waves::read(&source, &self.0.names(), &mut problems) {
            outline.title.clone_from(&waves.settings.title);
            for (wave, &line) in waves.all().iter().zip(&waves.line_numbers) {
                outline.waves.push(WaveLine { line, name: name_of(wave, &waves) });
            }
        }
        let (mut lines, mut start) = (Vec::new(), 0);
        for line in text.split('\n') {
            lines.push((start, line));
            start += line.encode_utf16().count() + 1;
        }
        outline.problems = problems.listed().iter().map(|it| Diagnostic::new(it, &lines)).collect();
        outline.problems.sort_by_key(|problem| problem.from);
        to_js(&outline)
    }

    /// The words that fit after `before`, which is the start of one of the file's lines.
    pub fn complete(&self, text: &str, before: &str) -> JsValue {
        let source = Source::new(DRAFT_PATH, text);
        to_js(&completion::complete(&source, before, &self.0.names(), &self.0.tables))
    }
}

/// A forecast that is made one run at a time.
#[wasm_bindgen]
pub struct WaveForecaster(Forecaster);

#[wasm_bindgen]
impl WaveForecaster {
    /// It has the defaults of `eaglekeep forecast`, and throws if the file has errors.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, runs: u32) -> Result<WaveForecaster, JsError> {
        let pack = Pack::built_in().with_file(Waves::DEFAULT_PATH, text);
        let content = Content::load(&pack, Mode::Survival)?;
        let options = ForecastOptions { runs, seed: 1, ..ForecastOptions::default() };
        let forecaster = content.adventure().and_then(|data| Forecaster::new(data, options));
        Ok(Self(forecaster.expect("survival's content has waves")))
    }

    /// Plays one more run, and returns the forecast so far.
    #[wasm_bindgen(js_name = playNext)]
    pub fn play_next(&mut self) -> JsValue {
        self.0.play_next();
        to_js(&self.0.forecast())
    }
}

#[wasm_bindgen(js_name = packLink)]
pub fn pack_link(text: &str) -> String {
    link::pack(text)
}

#[wasm_bindgen(js_name = unpackLink)]
pub fn unpack_link(packed: &str) -> Result<String, JsError> {
    Ok(link::unpack(packed)?)
}

/// The text of a file in any encoding that the game reads.
#[wasm_bindgen(js_name = decodeWaveFile)]
pub fn decode_wave_file(bytes: &[u8]) -> Result<String, JsError> {
    if bytes.len() > MAX_WAVE_FILE_MB << 20 {
        return Err(link::LinkError::TooLarge.into());
    }
    Ok(Source::decode(DRAFT_PATH, bytes).text().into())
}

/// Publishes a wave file with the player's key, and returns the address of its board.
#[wasm_bindgen(js_name = publishWaves)]
pub async fn publish_waves(
    store: FileStore,
    server: String,
    name: String,
    text: String,
) -> Result<String, JsError> {
    let keys = KeyRing::read_or_create(&BrowserStorage(store.into())).map_err(Problems::from)?;
    Ok(Client::new(&server)?.publish(&name, text.as_bytes(), &keys.key).await?.url)
}

#[wasm_bindgen]
impl Game {
    /// Plays a wave file from one of its lines.
    #[wasm_bindgen(js_name = playDraft)]
    pub fn play_draft(&mut self, text: &str, wave: u32) {
        set_file(DRAFT_PATH.into(), Some(text.into()));
        self.agent.play_from_wave(ContentPath::OnDisk(DRAFT_PATH.into()), wave);
    }
}
