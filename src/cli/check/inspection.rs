//! Runs every check that suits a path, going on past each fault.

use std::sync::Arc;

use super::playable;
use super::summary::{Contents, WaveSummary};
use crate::adventure::data::{Arena, DungeonDraft, RoomLoader, Tables, Waves, check_unused_files};
use crate::adventure::solver;
use crate::adventure::solver::{Move, Solvability};
use crate::adventure::view::{check_art, check_sounds};
use crate::arcade::gauntlet::data::GauntletData;
use crate::arcade::maze::data::MazeData;
use crate::arcade::tanks::data::TanksData;
use crate::content::{ContentPath, FileOverrides, Pack, Problem, Problems};

pub(super) struct Inspection {
    pub pack: Pack,
    pub tables: Arc<Tables>,
    pub contents: Option<Contents>,
    pub blueprint: Option<DungeonDraft>,
    pub softlock: Vec<Move>,
}

impl Inspection {
    pub fn new(pack: Pack, problems: &mut Problems) -> Option<Self> {
        let tables = Tables::load(&pack, problems).or_else(|| stand_in_tables(&pack, problems))?;
        let tables = Arc::new(tables);
        Some(Self { pack, tables, contents: None, blueprint: None, softlock: Vec::new() })
    }

    pub fn of_pack(pack: Pack, problems: &mut Problems) -> Option<Self> {
        let mut inspection = Self::new(pack, problems)?;
        inspection.contents = inspection.check_pack(problems);
        Some(inspection)
    }

    pub fn loader(&self) -> RoomLoader<'_> {
        RoomLoader::new(&self.pack, &self.tables.enemies)
    }

    pub fn check_waves(&self, address: &ContentPath, problems: &mut Problems) -> Option<Contents> {
        let enemy_table = &self.tables.enemies;
        let waves = Waves::load(&self.pack, address, enemy_table, problems)?;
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

    pub fn check_room(
        &mut self,
        address: &ContentPath,
        problems: &mut Problems,
    ) -> Option<Contents> {
        let enemy_table = &self.tables.enemies;
        let draft = self.loader().load(address, problems)?;
        let cells = draft.is_whole().then(|| Contents::Cells(draft.room.names(enemy_table)));
        if !Arena::check_if_survival(address, &draft, enemy_table, problems) {
            let blueprint =
                self.blueprint.insert(DungeonDraft::of_one_room(address, draft, problems));
            if let Some(dungeon) = blueprint.link(problems) {
                solver::inspect_room(&dungeon, blueprint, &self.tables, problems);
            }
        }
        cells
    }

    fn check_pack(&mut self, problems: &mut Problems) -> Option<Contents> {
        let dungeon = self.check_dungeon(problems);
        Arena::load(&self.pack, &FileOverrides::default(), &self.tables.enemies, problems);
        let mut others = self.pack.by_stem(Waves::FOLDER, |_| true);
        others.remove(Waves::DEFAULT);
        for address in others.values() {
            self.check_waves(address, problems);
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
        let blueprint = DungeonDraft::read(&self.pack, &self.tables.enemies, problems)?;
        let blueprint = self.blueprint.insert(blueprint);
        blueprint.check_if_alone(problems);
        playable::check_bombs(&self.pack, &self.tables, blueprint, problems);
        let dungeon = blueprint.link(problems)?;
        let verdict = solver::solve(&dungeon, blueprint, &self.tables, problems);
        let contents = Contents::of_dungeon(dungeon.rooms.len(), &verdict);
        if let Solvability::Softlock(moves) = verdict {
            self.softlock = moves;
        }
        Some(contents)
    }
}

/// Built-in tables to check the rest with while the pack's are broken, with its enemies if possible.
fn stand_in_tables(pack: &Pack, problems: &mut Problems) -> Option<Tables> {
    let enemies = pack.text(Tables::ENEMIES).ok();
    let with_own_enemies = enemies.and_then(|enemies| {
        let pack = Pack::built_in().with_file(Tables::ENEMIES, enemies.text());
        Tables::load(&pack, &mut Problems::default())
    });
    with_own_enemies.or_else(|| {
        let message = "until this file is mended, the rest is checked with the built-in enemies";
        problems.push(Problem::in_file(Tables::ENEMIES, message).into_warning());
        Tables::load(&Pack::built_in(), problems)
    })
}
