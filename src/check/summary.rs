//! What `check` prints.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::adventure::data::{Notes, WaveSettings, Waves};
use crate::adventure::solver::Solvability;
use crate::arcade::maze::data::{Ground, Layout, Piece};
use crate::base::{Difficulty, UnixTime};
use crate::content::{Problem, SoundAsset, Source};

#[derive(Serialize)]
pub(crate) struct Summary<'a> {
    pub ok: bool,
    pub problems: &'a [Problem],
    /// A pack's, from its `pack.toml`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    #[serde(flatten)]
    pub contents: Option<&'a Contents>,
}

/// Width, height and number of frames.
type SpriteSize = [u16; 3];

/// The names are JSON fields. `Score` is a song, and `File` only says what kind of file it is.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Contents {
    Cells(Vec<Vec<String>>),
    Dungeon(DungeonSummary),
    Dungeons(Vec<DungeonSummary>),
    Maze {
        pellets: u16,
        power_pellets: u16,
        house: bool,
        tunnel: bool,
    },
    Table(toml::Table),
    Notes(BTreeMap<String, Notes>),
    Sprites(BTreeMap<String, SpriteSize>),
    Score {
        seconds: f64,
        notes: usize,
        loops: bool,
    },
    File(&'static str),
    #[serde(untagged)]
    WaveFile(WaveFileSummary),
}

impl Contents {
    pub fn of_index(index: &Source) -> Result<Self, Problem> {
        let places: BTreeMap<String, [u16; 5]> = index.toml()?;
        let sizes = places.into_iter().map(|(name, [_, _, size @ ..])| (name, size));
        Ok(Self::Sprites(sizes.collect()))
    }

    pub fn of_sound(sound: &SoundAsset) -> Self {
        let SoundAsset::Song(song) = sound else { return Self::File("a recording") };
        let (mut steps, mut notes) = (0, 0);
        for voice in song.voices() {
            steps = steps.max(voice.notes.iter().map(|note| note.steps).sum::<u32>());
            notes += voice.notes.iter().filter(|note| note.pitch.is_some()).count();
        }
        let seconds = f64::from(steps) * song.step_seconds();
        Self::Score { seconds, notes, loops: song.loops() }
    }

    pub fn of_maze(layout: &Layout) -> Self {
        Self::Maze {
            pellets: layout.count(Piece::is_food),
            power_pellets: layout.count(|piece| piece == Piece::PowerPellet),
            house: layout.has(Ground::House),
            tunnel: layout.has(Ground::Tunnel),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct DungeonSummary {
    rooms: usize,
    finishable: Option<bool>,
    softlock: Option<Vec<String>>,
}

impl DungeonSummary {
    pub fn new(rooms: usize, solvability: &Solvability) -> Self {
        let (finishable, softlock) = match solvability {
            Solvability::AlwaysFinishable => (Some(true), None),
            Solvability::Softlock(moves) => {
                (Some(true), Some(moves.iter().map(ToString::to_string).collect()))
            }
            Solvability::Unfinishable => (Some(false), None),
            Solvability::Undecided => (None, None),
        };
        Self { rooms, finishable, softlock }
    }
}

#[derive(Serialize)]
pub(crate) struct WaveFileSummary {
    title: Option<String>,
    author: Option<String>,
    ending: &'static str,
    relics: bool,
    start: String,
    seed: Option<u64>,
    difficulty: Option<Difficulty>,
    closes: Option<UnixTime>,
    waves: Vec<WaveSummary>,
}

#[derive(Serialize)]
struct WaveSummary {
    r#type: char,
    name: Option<String>,
    dark: bool,
    /// The most of each enemy, with a repeated group counted once.
    enemies: BTreeMap<String, u32>,
    /// The wave as the game read it.
    line: String,
}

impl WaveFileSummary {
    pub fn of(file: &Waves) -> Self {
        let mut waves = Vec::new();
        for (wave, line) in file.all().iter().zip(file.wave_lines()) {
            let mut enemies = BTreeMap::new();
            for group in wave.groups() {
                *enemies.entry(file.enemies.name(group.kind).into()).or_default() += group.count[1];
            }
            let (name, dark) = (wave.name.clone(), wave.is_dark);
            waves.push(WaveSummary { r#type: wave.kind.letter(), name, dark, enemies, line });
        }
        let WaveSettings {
            title,
            author,
            ends_in_win,
            has_relics,
            start,
            seed,
            difficulty,
            closes,
        } = file.settings.clone();
        let (ending, start) = (if ends_in_win { "win" } else { "endless" }, start.to_string());
        Self { title, author, ending, relics: has_relics, start, seed, difficulty, closes, waves }
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dungeons = match self.contents {
            Some(Contents::Dungeon(dungeon)) => std::slice::from_ref(dungeon),
            Some(Contents::Dungeons(dungeons)) => dungeons,
            _ => &[],
        };
        for (dungeon, number) in dungeons.iter().zip(1..) {
            let Some(moves) = &dungeon.softlock else { continue };
            let name =
                if dungeons.len() > 1 { format!("Dungeon {number}") } else { "The dungeon".into() };
            writeln!(f, "{name} can be finished, but not after these moves:")?;
            for (step, number) in moves.iter().zip(1..) {
                writeln!(f, "{number:3}. {step}")?;
            }
        }
        match self.contents {
            _ if !self.ok => Ok(()),
            Some(Contents::WaveFile(file)) => {
                writeln!(f, "ok: a wave file; waves: {}", file.waves.len())
            }
            Some(Contents::Cells(rows)) => {
                writeln!(f, "ok: a room of {} by {} cells", rows[0].len(), rows.len())
            }
            Some(Contents::Dungeon(_) | Contents::Dungeons(_)) => {
                let rooms: Vec<_> = dungeons.iter().map(|it| it.rooms.to_string()).collect();
                let is_decided = dungeons.iter().all(|it| it.finishable.is_some());
                let solvability = if is_decided { "finishable in any order" } else { "undecided" };
                writeln!(f, "ok: a pack; dungeon rooms: {}; {solvability}", rooms.join(", "))
            }
            Some(Contents::Maze { pellets, .. }) => {
                writeln!(f, "ok: a maze; pellets: {pellets}, all within reach")
            }
            Some(Contents::Table(_)) => writeln!(f, "ok: a table"),
            Some(Contents::Notes(rooms)) => writeln!(f, "ok: room notes; rooms: {}", rooms.len()),
            Some(Contents::Sprites(sprites)) => writeln!(f, "ok: art; sprites: {}", sprites.len()),
            Some(Contents::Score { seconds, .. }) => {
                writeln!(f, "ok: a text score of {seconds:.1} s")
            }
            Some(Contents::File(kind)) => writeln!(f, "ok: {kind}"),
            None => Ok(()),
        }
    }
}
