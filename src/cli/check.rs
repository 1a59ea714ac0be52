//! `eaglekeep check`: everything that is wrong with a wave file, a room or a pack.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use super::Failure;
use super::options::PackOption;
use super::output::Output;
use crate::content::art::Atlas;
use crate::content::rooms::RoomLoader;
use crate::content::tables::{Bestiary, Tables};
use crate::content::{
    Address, Arena, Choice, Dungeon, Pack, Problem, Problems, Soundtrack, Wave, Waves,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A wave file, a room (.tmx or .csv) or a pack's folder
    path: PathBuf,
    #[command(flatten)]
    pack: PackOption,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Verdict<'a> {
    ok: bool,
    problems: &'a [Problem],
    #[serde(flatten)]
    contents: Option<Contents>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Contents {
    Waves(Vec<WaveSummary>),
    Cells(Vec<Vec<String>>),
    Dungeon { rooms: usize },
}

#[derive(Serialize)]
struct WaveSummary {
    r#type: char,
    enemies: BTreeMap<String, u32>,
}

impl WaveSummary {
    fn of(wave: &Wave, bestiary: &Bestiary) -> Self {
        let mut enemies = BTreeMap::new();
        for &(kind, count) in &wave.groups {
            *enemies.entry(bestiary.name(kind).into()).or_default() += count;
        }
        Self { r#type: wave.kind.letter(), enemies }
    }
}

impl fmt::Display for Verdict<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.contents.as_ref().filter(|_| self.ok) {
            Some(Contents::Waves(waves)) => writeln!(f, "ok: a wave file; waves: {}", waves.len()),
            Some(Contents::Cells(rows)) => {
                writeln!(f, "ok: a room of {} by {} cells", rows[0].len(), rows.len())
            }
            Some(Contents::Dungeon { rooms }) => writeln!(f, "ok: a pack; dungeon rooms: {rooms}"),
            None => Ok(()),
        }
    }
}

impl Args {
    pub fn execute(self) -> Result<(), Failure> {
        let pack = if self.path.is_dir() { Pack::open(&self.path) } else { self.pack.open() };
        let checked =
            pack.and_then(|pack| Problems::gather(|problems| self.check(&pack, problems)));
        let (contents, problems) =
            checked.map_or_else(|problems| (None, problems), |(found, notes)| (Some(found), notes));
        let ok = contents.is_some();
        self.output.print(&Verdict { ok, problems: problems.listed(), contents })?;
        if !ok {
            return Err(problems.into());
        }
        eprint!("{problems}");
        Ok(())
    }

    fn check(&self, pack: &Pack, problems: &mut Problems) -> Option<Contents> {
        let bestiary = &Tables::load(pack, problems)?.enemies;
        let (address, loader) =
            (Address::Loose(self.path.clone()), RoomLoader::new(pack, bestiary));
        if self.path.is_dir() {
            check_pack(pack, bestiary, problems)
        } else if loader.holds_a_room(&address) {
            Some(Contents::Cells(loader.load(&address, problems)?.room.names(bestiary)))
        } else {
            let waves = Waves::load(pack, &address, bestiary, problems)?;
            Some(Contents::Waves(
                waves.all().iter().map(|wave| WaveSummary::of(wave, bestiary)).collect(),
            ))
        }
    }
}

fn check_pack(pack: &Pack, bestiary: &Bestiary, problems: &mut Problems) -> Option<Contents> {
    let dungeon = Dungeon::load(pack, bestiary, problems);
    Arena::load(pack, &Choice::default(), bestiary, problems);
    let mut others = pack.by_stem(Waves::FOLDER, |_| true);
    others.remove(Waves::DEFAULT);
    for address in others.values() {
        Waves::load(pack, address, bestiary, problems);
    }
    problems.note(Atlas::load(pack));
    Soundtrack::read(pack, problems);
    Some(Contents::Dungeon { rooms: dungeon?.rooms.len() })
}
