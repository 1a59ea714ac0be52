//! What survival is played on: the arena, the shop and a list of waves.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Cell, Draft, EnemyTable, Notebook, Room, RoomLoader, Waves};
use crate::content::{ContentPath, FileOverrides, Pack, Problem, Problems};

const FOLDER: &str = "maps/survival";

#[derive(Debug)]
pub(crate) struct Arena {
    pub field: Arc<Room>,
    pub shop: Arc<Room>,
    pub waves: Waves,
}

impl Arena {
    pub const FOLDER: &str = FOLDER;

    /// The arena, and the name of its wave file.
    pub fn load(
        pack: &Pack,
        overrides: &FileOverrides,
        enemy_table: &EnemyTable,
        problems: &mut Problems,
    ) -> Option<(Self, String)> {
        let loader = RoomLoader::new(pack, enemy_table);
        let mut notebook = Notebook::load(pack, FOLDER, problems).unwrap_or_default();
        let layers = pack.stacked_lists(FOLDER);
        let files = BTreeMap::from_iter(
            layers.flat_map(|(_, files)| RoomLoader::files_by_stem(files, problems)),
        );
        let mut load = |name: &str, chosen: Option<&ContentPath>, needed: Cell| {
            let missing = || Problem::in_file(FOLDER, format!("add {name}.tmx or {name}.csv"));
            let notes = notebook.take(name);
            let address = problems.note(chosen.or(files.get(name)).ok_or_else(missing))?;
            let mut draft = loader.load(address, problems)?;
            check(&draft, needed, enemy_table, problems);
            draft.room.notes = notes;
            draft.room.notes.side_view = false;
            draft.is_whole().then(|| Arc::new(draft.room))
        };
        let field = load("arena", overrides.room.as_ref(), Cell::Spawn);
        let shop = load("shop", None, Cell::Exit);
        notebook.report_leftovers(FOLDER, problems);

        let default = || pack.by_stem(Waves::FOLDER, |_| true).remove(Waves::DEFAULT);
        let missing = || Problem::in_file(Waves::FOLDER, "add default.txt");
        let address =
            problems.note(overrides.waves.clone().or_else(default).ok_or_else(missing))?;
        let waves = Waves::load(pack, &address, enemy_table, problems);
        Some((Self { field: field?, shop: shop?, waves: waves? }, address.stem().into()))
    }

    /// Checks a room as an arena or a shop if it looks like one, and says whether it does.
    pub fn check_if_survival(
        address: &ContentPath,
        draft: &Draft,
        enemy_table: &EnemyTable,
        problems: &mut Problems,
    ) -> bool {
        let has = |wanted: fn(&Cell) -> bool| draft.room.cells.iter().any(|(_, cell)| wanted(cell));
        let needed = match &*address.stem() {
            _ if has(|cell| matches!(cell, Cell::Door(_) | Cell::Stairs(_))) => return false,
            "arena" => Cell::Spawn,
            _ if has(|cell| *cell == Cell::Exit) => Cell::Exit,
            "shop" => Cell::Exit,
            _ if has(|cell| matches!(cell, Cell::Spawn | Cell::Barrier(_))) => Cell::Spawn,
            _ => return false,
        };
        check(draft, needed, enemy_table, problems);
        true
    }

    pub fn canonical(&self, enemy_table: &EnemyTable) -> [(String, String); 4] {
        let notes = [("arena", &self.field), ("shop", &self.shop)];
        let notes = notes.map(|(name, room)| (name.to_owned(), room.notes.clone()));
        [
            (format!("{FOLDER}/arena.csv"), self.field.canonical(enemy_table)),
            (format!("{FOLDER}/shop.csv"), self.shop.canonical(enemy_table)),
            (Notebook::path(FOLDER), Notebook { rooms: notes.into() }.canonical()),
            (Waves::DEFAULT_PATH.to_owned(), self.waves.canonical(enemy_table)),
        ]
    }
}

/// A survival map has one start, from which a `needed` cell can be walked to.
fn check(draft: &Draft, needed: Cell, enemy_table: &EnemyTable, problems: &mut Problems) {
    let cells = &draft.room.cells;
    for (spot, cell) in cells.iter() {
        if matches!(cell, Cell::Door(_) | Cell::Stairs(_) | Cell::Enemy(_)) {
            let message = "doors, stairs and enemies belong in the dungeon; \
                           use a barrier, an exit or a spawn";
            draft.report(problems, spot, message);
        }
    }
    if !draft.is_whole() {
        return;
    }
    let mut starts = draft.room.find(Cell::Start);
    let Some(start) = starts.next() else {
        return problems
            .push(draft.problem("there is no start cell; put one where the hero enters"));
    };
    for spot in starts {
        draft.report(problems, spot, format!("cell {start} is the start already; keep only one"));
    }
    if !cells.region(start, |_, cell| !cell.is_solid()).iter().any(|&spot| cells[spot] == needed) {
        let needed = needed.spelled(enemy_table);
        draft.report(problems, start, format!("no {needed} can be walked to from here; add one"));
    }
    let mut is_reached = cells.map(|_, _| false);
    let opens = |_, cell: &Cell| !cell.is_solid() || matches!(cell, Cell::Barrier(_));
    cells.region(start, opens).into_iter().for_each(|spot| is_reached[spot] = true);
    for (spot, cell) in cells.iter().filter(|&(spot, _)| !is_reached[spot]) {
        if matches!(cell, Cell::Spawn | Cell::Exit | Cell::Item(..)) {
            let name = cell.spelled(enemy_table);
            let message = format_args!("this {name} cannot be reached; clear a way to it");
            draft.warn(problems, spot, message);
        }
    }
}
