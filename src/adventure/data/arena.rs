//! The survival maps (the arena and the shop) and the list of waves.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Cell, EnemyTable, NotesFile, ParsedRoom, Room, RoomLoader, Tables, WaveNames, Waves};
use crate::base::CellPos;
use crate::content::{ContentPath, Pack, Problem, Problems};

const FOLDER: &str = "maps/survival";

/// All of survival's content but the waves. Any number of wave files can be read against it.
pub(crate) struct SurvivalMaps {
    pub tables: Tables,
    field: Arc<Room>,
    shop: Arc<Room>,
}

impl SurvivalMaps {
    /// Loads the tables and maps, and discards any warnings.
    pub fn of(pack: &Pack) -> Result<Self, Problems> {
        let load = |problems: &mut Problems| {
            Self::load(pack, None, Tables::load_with_survival(pack, problems)?, problems)
        };
        Problems::collect_from(load).map(|(maps, _)| maps)
    }

    /// `arena` replaces the pack's own.
    pub fn load(
        pack: &Pack,
        arena: Option<&ContentPath>,
        tables: Tables,
        problems: &mut Problems,
    ) -> Option<Self> {
        let [field, shop] = load_maps(pack, arena, &tables.enemies, problems)?;
        Some(Self { tables, field, shop })
    }

    pub fn names(&self) -> WaveNames<'_> {
        let mut spawns = BTreeSet::new();
        for (_, &cell) in self.field.cells.iter() {
            if let Cell::NamedSpawn(name) = cell {
                spawns.insert(name);
            }
        }
        let (spawns, shop_places) = (Vec::from_iter(spawns), stock_places(&self.shop).len());
        WaveNames { spawns, shop_places, ..WaveNames::of_tables(&self.tables) }
    }

    /// The tables, which now have the wave file's variants, and the arena.
    pub fn with_waves(self, waves: Waves) -> (Tables, Arena) {
        let Self { tables, field, shop } = self;
        (Tables { enemies: waves.enemies.clone(), ..tables }, Arena { field, shop, waves })
    }
}

/// The arena and the shop.
pub(crate) fn load_maps(
    pack: &Pack,
    arena: Option<&ContentPath>,
    enemies: &EnemyTable,
    problems: &mut Problems,
) -> Option<[Arc<Room>; 2]> {
    let loader = RoomLoader::new(pack, enemies);
    let mut notes_file = NotesFile::load(pack, FOLDER, problems).unwrap_or_default();
    let mut files = BTreeMap::new();
    for (_, layer) in pack.stacked_lists(FOLDER) {
        files.extend(RoomLoader::files_by_stem(layer, problems));
    }
    let mut load = |name: &str, chosen: Option<&ContentPath>, needed: Cell| {
        let missing = || Problem::in_file(FOLDER, format!("add {name}.tmx or {name}.csv"));
        let notes = notes_file.take(name);
        let path = problems.ok_or_report(chosen.or(files.get(name)).ok_or_else(missing))?;
        let mut parsed = loader.load(path, problems)?;
        check_map(&parsed, needed, enemies, problems);
        parsed.room.notes = notes;
        parsed.room.notes.side_view = false;
        parsed.is_complete().then(|| Arc::new(parsed.room))
    };
    let field = load("arena", arena, Cell::Spawn);
    let shop = load("shop", None, Cell::Exit);
    notes_file.report_unknown_rooms(FOLDER, problems);
    Some([field?, shop?])
}

/// The cells that a wave file's stock can stand on: the goods that need no key, nearest first.
fn stock_places(shop: &Room) -> Vec<CellPos> {
    let start = shop.find(Cell::Start).next().unwrap_or_default();
    let mut places = shop.cells.region(start, |_, cell| !cell.is_solid());
    places.retain(|&pos| matches!(shop.cells[pos], Cell::Item(..)));
    places.sort_by_key(|pos| (pos.steps_to(start), pos.row, pos.column));
    places
}

#[derive(Debug)]
pub(crate) struct Arena {
    pub field: Arc<Room>,
    pub shop: Arc<Room>,
    pub waves: Waves,
}

impl Arena {
    #[cfg(native)]
    pub const FOLDER: &str = FOLDER;

    pub fn stock_places(&self) -> Vec<CellPos> {
        stock_places(&self.shop)
    }

    /// Checks a room as an arena or a shop. Returns false if it does not look like either.
    #[cfg(native)]
    pub fn check_if_survival(
        path: &ContentPath,
        parsed: &ParsedRoom,
        enemies: &EnemyTable,
        problems: &mut Problems,
    ) -> bool {
        let (room, stem) = (&parsed.room, path.stem());
        if room.has(Cell::is_door) || room.has(Cell::is_stairs) {
            return false;
        }
        let needed = match &*stem {
            "arena" => Cell::Spawn,
            _ if stem == "shop" || room.has(|cell| cell == Cell::Exit) => Cell::Exit,
            _ if room.has(|cell| cell.is_spawn() || matches!(cell, Cell::Barrier(_))) => {
                Cell::Spawn
            }
            _ => return false,
        };
        check_map(parsed, needed, enemies, problems);
        true
    }

    pub fn canonical(&self, enemies: &EnemyTable) -> [(String, String); 4] {
        let notes = [("arena", &self.field), ("shop", &self.shop)];
        let notes = notes.map(|(name, room)| (name.to_owned(), room.notes.clone()));
        [
            (format!("{FOLDER}/arena.csv"), self.field.canonical(enemies)),
            (format!("{FOLDER}/shop.csv"), self.shop.canonical(enemies)),
            (NotesFile::path(FOLDER), NotesFile { rooms: notes.into() }.canonical()),
            (Waves::DEFAULT_PATH.to_owned(), self.waves.canonical()),
        ]
    }
}

/// Checks that a survival map has one start, and that the hero can walk from it to a `needed` cell.
fn check_map(parsed: &ParsedRoom, needed: Cell, enemies: &EnemyTable, problems: &mut Problems) {
    let cells = &parsed.room.cells;
    for (pos, cell) in cells.iter() {
        if matches!(cell, Cell::Door(_) | Cell::Stairs(_) | Cell::Enemy(_)) {
            let message = "doors, stairs and enemies belong in the dungeon; \
                           use a barrier, an exit or a spawn";
            parsed.report(problems, pos, message);
        }
        if cell.is_puzzle_piece() || cell.signals_read().is_some() {
            parsed.report(
                problems,
                pos,
                "puzzle cells belong in a dungeon; use a block or a barrier",
            );
        }
    }
    if !parsed.is_complete() {
        return;
    }
    let mut starts = parsed.room.find(Cell::Start);
    let Some(start) = starts.next() else {
        problems.push(parsed.problem("there is no start cell; put one where the hero enters"));
        return;
    };
    for pos in starts {
        parsed.report(problems, pos, format!("cell {start} is the start already; keep only one"));
    }
    let is_needed = |cell: Cell| cell == needed || (cell.is_spawn() && needed.is_spawn());
    if !cells.region(start, |_, cell| !cell.is_solid()).iter().any(|&pos| is_needed(cells[pos])) {
        let needed = needed.csv_text(enemies);
        parsed.report(problems, start, format!("no {needed} can be walked to from here; add one"));
    }
    let mut is_reached = cells.map(|_, _| false);
    for pos in cells.region(start, |_, cell| !cell.is_solid() || matches!(cell, Cell::Barrier(_))) {
        is_reached[pos] = true;
    }
    for (pos, cell) in cells.iter() {
        if !is_reached[pos] && (cell.is_spawn() || matches!(cell, Cell::Exit | Cell::Item(..))) {
            let name = cell.csv_text(enemies);
            let message = format_args!("this {name} cannot be reached; clear a way to it");
            parsed.warn(problems, pos, message);
        }
    }
}
