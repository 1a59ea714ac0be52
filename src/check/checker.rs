//! Runs every check that applies to a path, and continues after each error.

use std::cell::OnceCell;
use std::sync::Arc;

use super::playable;
use super::summary::{Contents, DungeonSummary, WaveFileSummary};
use crate::adventure::data::{
    Arena, Depths, ParsedDungeon, QuestFile, RoomLoader, SurvivalMaps, Tables, Templates, Waves,
    check_unused_files, load_survival_maps,
};
use crate::adventure::solver::{self, Move, QuestSolver, Solvability};
use crate::adventure::view::{check_art, check_sounds};
use crate::arcade::gauntlet::data::GauntletData;
use crate::arcade::maze::data::MazeData;
use crate::arcade::tanks::data::TanksData;
use crate::content::{ContentPath, FileOverrides, Pack, Problem, Problems};

pub(crate) struct Checker {
    pub pack: Pack,
    pub tables: Arc<Tables>,
    /// The same tables, with the enemies that only survival has.
    pub survival_tables: Tables,
    survival_maps: OnceCell<Option<SurvivalMaps>>,
    /// `None` if the quest's file has errors, and an inner `None` if there is no such file.
    quest: Option<Option<QuestFile>>,
    pub contents: Option<Contents>,
    /// The dungeons that were checked, each with the moves that strand the player in it.
    pub dungeons: Vec<(ParsedDungeon, Vec<Move>)>,
}

impl Checker {
    pub fn new(pack: Pack, problems: &mut Problems) -> Option<Self> {
        let tables = Tables::load(&pack, problems).or_else(|| fallback_tables(&pack, problems))?;
        let survival_tables = survival_tables(&pack, &tables, problems)?;
        let quest = QuestFile::load(&pack, problems);
        let has_depths_rules = quest.iter().flatten().any(|file| file.depths_rules);
        let with_depths =
            has_depths_rules.then(|| depths_tables(&pack, &survival_tables, problems));
        let tables = Arc::new(with_depths.flatten().unwrap_or(tables));
        Some(Self {
            pack,
            tables,
            survival_tables,
            survival_maps: OnceCell::new(),
            quest,
            contents: None,
            dungeons: Vec::new(),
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
        // The errors of the pack's own maps are reported when those are checked.
        let load = |pack: &Pack| {
            let tables =
                Tables::of_survival(&with_tables(Pack::built_in(), &self.survival_tables)).ok()?;
            SurvivalMaps::load(pack, None, tables, &mut Problems::default())
        };
        let maps =
            self.survival_maps.get_or_init(|| load(&self.pack).or_else(|| load(&Pack::built_in())));
        let waves = Waves::load(&self.pack, path, &maps.as_ref()?.names(), problems)?;
        Some(Contents::WaveFile(WaveFileSummary::of(&waves)))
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
            "depths" => self.check_templates(None, problems),
            _ => playable::check_tables(&self.pack, &self.tables, problems),
        }
    }

    pub fn check_room(&mut self, path: &ContentPath, problems: &mut Problems) -> Option<Contents> {
        let enemy_table = &self.tables.enemies;
        let room = self.loader().load(path, problems)?;
        let cells = room.is_complete().then(|| Contents::Cells(room.room.names(enemy_table)));
        if !Arena::check_if_survival(path, &room, enemy_table, problems) {
            let parsed = ParsedDungeon::of_one_room(path, room, problems);
            if let Some(dungeon) = parsed.link(problems) {
                solver::inspect_room(&dungeon, &parsed, &self.tables, problems);
            }
            self.dungeons.push((parsed, Vec::new()));
        }
        cells
    }

    fn check_pack(&mut self, problems: &mut Problems) -> Option<Contents> {
        let dungeon = self.check_dungeon(problems);
        load_survival_maps(&self.pack, None, &self.survival_tables.enemies, problems);
        // A built-in wave file that does not suit this pack is only left out of its menu.
        let own = self.pack.own_files(Waves::FOLDER);
        for (stem, path) in self.pack.by_stem(Waves::FOLDER, |_| true) {
            if stem == Waves::DEFAULT || own.contains(&path) {
                self.check_waves(&path, problems);
            }
        }
        for table in ["hero", "depths", "gauntlet", "maze", "tanks"] {
            self.check_table(table, problems);
        }
        check_art(&self.pack, problems);
        check_sounds(&self.pack, problems);
        check_unused_files(&self.pack, problems);
        dungeon
    }

    /// The folders that hold a dungeon's rooms.
    pub fn dungeon_folders(&self) -> Vec<String> {
        QuestFile::folders(self.quest.as_ref().and_then(Option::as_ref))
    }

    /// Checks the pack's dungeon, or each dungeon of its quest.
    pub fn check_dungeon(&mut self, problems: &mut Problems) -> Option<Contents> {
        let (is_quest, folders) = (self.quest.as_ref()?.is_some(), self.dungeon_folders());
        let (mut solver, mut summaries) =
            (QuestSolver::new(&self.tables, folders.len()), Vec::new());
        for folder in &folders {
            let Some(parsed) =
                ParsedDungeon::read(&self.pack, folder, &self.tables.enemies, problems)
            else {
                solver.skip(None);
                continue;
            };
            parsed.check_single_room(problems);
            playable::check_bombs(&self.pack, &self.tables, &parsed, problems);
            let mut softlock = Vec::new();
            if let Some(dungeon) = parsed.link(problems) {
                let solvability = solver.solve_next(&dungeon, Some((&parsed, problems)));
                summaries.push(DungeonSummary::new(dungeon.rooms.len(), &solvability));
                if let Solvability::Softlock(moves) = solvability {
                    softlock = moves;
                }
            } else {
                solver.skip(None);
            }
            self.dungeons.push((parsed, softlock));
        }
        if summaries.len() < folders.len() {
            return None;
        }
        if is_quest {
            Some(Contents::Dungeons(summaries))
        } else {
            summaries.pop().map(Contents::Dungeon)
        }
    }

    /// Proves the pack's own templates of the Depths, or only the one with this name.
    pub fn check_templates(&self, only: Option<&str>, problems: &mut Problems) {
        let Some(tables) = depths_tables(&self.pack, &self.survival_tables, problems) else {
            return;
        };
        playable::check_depths(&self.pack, &tables, problems);
        let own = self.pack.own_files(Templates::FOLDER);
        let Some(templates) = Templates::read_layer(&self.pack, own, problems) else { return };
        for it in templates
            .iter()
            .filter(|it| only.is_none_or(|stem| stem.eq_ignore_ascii_case(&it.template.stem)))
        {
            if let Err(error) = solver::prove_template(&it.template, &tables) {
                problems.push(it.parsed.problem(error));
            }
        }
        if only.is_none() && problems.first_error().is_none() {
            Depths::load(&self.pack, &tables, problems);
        }
    }
}

/// Loads `depths.toml` over tables that are known to load.
fn depths_tables(pack: &Pack, tables: &Tables, problems: &mut Problems) -> Option<Tables> {
    let mut found = Problems::default();
    let loaded = Tables::load_with_depths(&with_tables(pack.clone(), tables), &mut found);
    for problem in found.listed() {
        if !problems.listed().contains(problem) {
            problems.push(problem.clone());
        }
    }
    loaded
}

fn with_tables(mut pack: Pack, tables: &Tables) -> Pack {
    for (path, text) in &tables.canonical {
        pack = pack.with_file(path, &format!("merge = false\n{text}"));
    }
    pack
}

/// Checks survival's own tables against `tables`, which are known to load. If they have errors, the
/// built-in ones take their place.
fn survival_tables(pack: &Pack, tables: &Tables, problems: &mut Problems) -> Option<Tables> {
    let own = Tables::load_with_survival(&with_tables(pack.clone(), tables), problems);
    own.or_else(|| Tables::of_survival(&with_tables(Pack::built_in(), tables)).ok())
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
