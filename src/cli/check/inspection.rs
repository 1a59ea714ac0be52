//! Runs every check that suits a path, going on past each fault.

use std::path::Path;
use std::sync::Arc;

use super::resources;
use super::summary::{Contents, WaveSummary};
use crate::analysis::solver::{self, Move, Verdict};
use crate::content::arcade::{GauntletData, MazeData, TanksData};
use crate::content::rooms::RoomLoader;
use crate::content::tables::Tables;
use crate::content::{Address, Arena, Blueprint, Choice, Pack, Problem, Problems, Waves};

pub(super) struct Inspection {
    pub pack: Pack,
    pub tables: Arc<Tables>,
    pub contents: Option<Contents>,
    pub blueprint: Option<Blueprint>,
    pub softlock: Vec<Move>,
}

impl Inspection {
    pub fn of(path: &Path, pack: Pack, problems: &mut Problems) -> Option<Self> {
        let tables = Tables::load(&pack, problems).or_else(|| stand_in_tables(&pack, problems))?;
        let tables = Arc::new(tables);
        let mut inspection =
            Self { pack, tables, contents: None, blueprint: None, softlock: Vec::new() };
        let address = Address::Loose(path.into());
        inspection.contents = if path.is_dir() {
            inspection.check_pack(problems)
        } else if MazeData::is_held_by(&inspection.pack, &address) {
            inspection.check_maze(address, problems)
        } else if inspection.loader().holds_a_room(&address) {
            inspection.check_room(&address, problems)
        } else {
            inspection.check_waves(&address, problems)
        };
        Some(inspection)
    }

    fn loader(&self) -> RoomLoader<'_> {
        RoomLoader::new(&self.pack, &self.tables.enemies)
    }

    fn check_waves(&self, address: &Address, problems: &mut Problems) -> Option<Contents> {
        let bestiary = &self.tables.enemies;
        let waves = Waves::load(&self.pack, address, bestiary, problems)?;
        let summaries = waves.all().iter().map(|wave| WaveSummary::of(wave, bestiary));
        Some(Contents::Waves(summaries.collect()))
    }

    fn check_maze(&self, address: Address, problems: &mut Problems) -> Option<Contents> {
        let choice = Choice { room: Some(address), waves: None };
        MazeData::load(&self.pack, &choice, problems).map(|maze| Contents::of_maze(&maze.layout))
    }

    fn check_room(&mut self, address: &Address, problems: &mut Problems) -> Option<Contents> {
        let bestiary = &self.tables.enemies;
        let draft = self.loader().load(address, problems)?;
        let cells = draft.is_whole().then(|| Contents::Cells(draft.room.names(bestiary)));
        if !Arena::check_if_survival(address, &draft, bestiary, problems) {
            let blueprint = self.blueprint.insert(Blueprint::of_one_room(address, draft, problems));
            if let Some(dungeon) = blueprint.link(problems) {
                solver::inspect_room(&dungeon, blueprint, &self.tables, problems);
            }
        }
        cells
    }

    fn check_pack(&mut self, problems: &mut Problems) -> Option<Contents> {
        let dungeon = self.check_dungeon(problems);
        Arena::load(&self.pack, &Choice::default(), &self.tables.enemies, problems);
        let mut others = self.pack.by_stem(Waves::FOLDER, |_| true);
        others.remove(Waves::DEFAULT);
        for address in others.values() {
            self.check_waves(address, problems);
        }
        GauntletData::load(&self.pack, problems);
        MazeData::load(&self.pack, &Choice::default(), problems);
        TanksData::load(&self.pack, problems);
        resources::check(&self.pack, problems);
        dungeon
    }

    fn check_dungeon(&mut self, problems: &mut Problems) -> Option<Contents> {
        let blueprint = Blueprint::read(&self.pack, &self.tables.enemies, problems)?;
        let blueprint = self.blueprint.insert(blueprint);
        blueprint.check_if_alone(problems);
        let dungeon = blueprint.link(problems)?;
        let verdict = solver::solve(&dungeon, blueprint, &self.tables, problems);
        let contents = Contents::of_dungeon(dungeon.rooms.len(), &verdict);
        if let Verdict::Softlock(moves) = verdict {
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
