//! Runs every check that applies to a path, and continues after each error.

use std::sync::Arc;

use super::playable;
use super::summary::{Contents, WaveSummary};
use crate::adventure::data::{Arena, ParsedDungeon, RoomLoader, Tables, Waves, check_unused_files};
use crate::adventure::solver::{self, Move, Solvability};
use crate::adventure::view::{check_art, check_sounds};
use crate::arcade::gauntlet::data::GauntletData;
use crate::arcade::maze::data::MazeData;
use crate::arcade::tanks::data::TanksData;
use crate::content::{ContentPath, FileOverrides, Pack, Problem, Problems};

pub(super) struct Checker {
    pub pack: Pack,
    pub tables: Arc<Tables>,
    /// The same tables, with the enemies that only survival has.
    pub survival_tables: Tables,
    pub contents: Option<Contents>,
    pub draft: Option<ParsedDungeon>,
    pub softlock: Vec<Move>,
}

impl Checker {
    pub fn new(pack: Pack, problems: &mut Problems) -> Option<Self> {
        let tables = Tables::load(&pack, problems).or_else(|| fallback_tables(&pack, problems))?;
        let tables = Arc::new(tables);
        let survival_tables = survival_tables(&pack, &tables, problems)?;
        Some(Self {
            pack,
            tables,
            survival_tables,
            contents: None,
            draft: None,
            softlock: Vec::new(),
        })
    }

    pub fn of_pack(pack: Pack, problems: &mut Problems) -> Option<Self> {
        let mut checker = Self::new(pack, problems)?;
        checker.contents = checker.check_pack(problems);
        Some(checker)
    }

    pub fn loader(&self) -> RoomLoader<'_> {
        RoomLoader::new(&self.pack, &self.tables.enemies)
    }

    pub fn check_waves(&self, path: &ContentPath, problems: &mut Problems) -> Option<Contents> {
        let enemy_table = &self.survival_tables.enemies;
        let waves = Waves::load(&self.pack, path, enemy_table, problems)?;
        let summaries = waves.all().iter().map(|wave| WaveSummary::of(wave, enemy_table));
        Some(Contents::Waves(summaries.collect()))
    }

    /// Checks the maze's table, and `map` or else the pack's own map.
    pub fn check_maze(
        &self,
        map: Option<ContentPath>,
        problems: &mut Problems,
    ) -> Option<Contents> {
        let maze = MazeData::load(&self.pack, &FileOverrides { room: map, waves: None }, problems)?;
        playable::check_maze(&self.pack, &maze.table, problems);
        Some(Contents::of_maze(&maze.layout))
    }

    /// The adventure's tables depend on one another, so naming one of them checks them all.
    pub fn check_table(&self, name: &str, problems: &mut Problems) {
        match name {
            "gauntlet" => drop(GauntletData::load(&self.pack, problems)),
            "maze" => drop(self.check_maze(None, problems)),
            "tanks" => drop(TanksData::load(&self.pack, problems)),
            _ => playable::check_tables(&self.pack, &self.tables, problems),
        }
    }

    pub fn check_room(&mut self, path: &ContentPath, problems: &mut Problems) -> Option<Contents> {
        let enemy_table = &self.tables.enemies;
        let room = self.loader().load(path, problems)?;
        let cells = room.is_complete().then(|| Contents::Cells(room.room.names(enemy_table)));
        if !Arena::check_if_survival(path, &room, enemy_table, problems) {
            let draft = self.draft.insert(ParsedDungeon::of_one_room(path, room, problems));
            if let Some(dungeon) = draft.link(problems) {
                solver::inspect_room(&dungeon, draft, &self.tables, problems);
            }
        }
        cells
    }

    fn check_pack(&mut self, problems: &mut Problems) -> Option<Contents> {
        let dungeon = self.check_dungeon(problems);
        Arena::load(&self.pack, &FileOverrides::default(), &self.survival_tables.enemies, problems);
        let mut wave_files = self.pack.by_stem(Waves::FOLDER, |_| true);
        wave_files.remove(Waves::DEFAULT);
        for path in wave_files.values() {
            self.check_waves(path, problems);
        }
        for table in ["hero", "gauntlet", "maze", "tanks"] {
            self.check_table(table, problems);
        }
        check_art(&self.pack, problems);
        check_sounds(&self.pack, problems);
        check_unused_files(&self.pack, problems);
        dungeon
    }

    pub fn check_dungeon(&mut self, problems: &mut Problems) -> Option<Contents> {
        let draft = ParsedDungeon::read(&self.pack, &self.tables.enemies, problems)?;
        let draft = self.draft.insert(draft);
        draft.check_single_room(problems);
        playable::check_bombs(&self.pack, &self.tables, draft, problems);
        let dungeon = draft.link(problems)?;
        let solvability = solver::solve(&dungeon, draft, &self.tables, problems);
        let contents = Contents::of_dungeon(dungeon.rooms.len(), &solvability);
        if let Solvability::Softlock(moves) = solvability {
            self.softlock = moves;
        }
        Some(contents)
    }
}

/// Checks survival's own tables against `tables`, which are known to load. If they have errors, the
/// built-in ones take their place.
fn survival_tables(pack: &Pack, tables: &Tables, problems: &mut Problems) -> Option<Tables> {
    let with_tables = |mut pack: Pack| {
        for (path, text) in &tables.canonical {
            pack = pack.with_file(path, text);
        }
        pack
    };
    let own = Tables::load_with_survival(&with_tables(pack.clone()), problems);
    own.or_else(|| Tables::of_survival(&with_tables(Pack::built_in())).ok())
}

/// The built-in tables, for when the pack's have errors. The pack's enemies are kept if they load.
fn fallback_tables(pack: &Pack, problems: &mut Problems) -> Option<Tables> {
    if let Ok(enemies) = pack.text(Tables::ENEMIES) {
        let pack = Pack::built_in().with_file(Tables::ENEMIES, enemies.text());
        if let Some(tables) = Tables::load(&pack, &mut Problems::default()) {
            return Some(tables);
        }
    }
    let message = "until this file is fixed, the rest is checked with the built-in enemies";
    problems.push(Problem::in_file(Tables::ENEMIES, message).into_warning());
    Tables::load(&Pack::built_in(), problems)
}
