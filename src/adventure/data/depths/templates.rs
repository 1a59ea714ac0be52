//! The room templates of `maps/depths/`. A pack's templates are added to the built-in ones.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::TOOLS;
use crate::adventure::data::room_checks::check_shape;
use crate::adventure::data::{
    Cell, DoorKind, Doorway, EnemyTable, ItemCondition, Notes, NotesFile, ParsedRoom, ROOM_COLUMNS,
    ROOM_ROWS, Room, RoomLoader, ShutterTrigger, Signal, Tables,
};
use crate::base::{CellPos, Direction, Grid, Item};
use crate::content::{CONTENT_VERSION, ContentPath, Pack, Problem, Problems};

const MAX_TEMPLATES: usize = 1024;
/// The generator adds two digits to each signal's name.
const MAX_SIGNAL_LETTERS: usize = Signal::MAX_LETTERS - 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RoomKind {
    Start,
    Fight,
    Quiet,
    Puzzle,
    Treasure,
    Shop,
    Boss,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Side {
    North,
    South,
    West,
    East,
}

/// A template's table in `rooms.toml`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TemplateNotes {
    kind: RoomKind,
    #[serde(default = "easiest")]
    difficulty: u8,
    entrance: Option<Side>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    needs: Vec<Item>,
    name: Option<String>,
    dialogue: Option<String>,
}

fn easiest() -> u8 {
    1
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct TemplateNotesFile {
    rooms: BTreeMap<String, TemplateNotes>,
}

#[derive(Debug)]
pub(crate) struct Template {
    pub stem: String,
    /// It has every door that it may have.
    pub room: Room,
    pub kind: RoomKind,
    pub difficulty: u8,
    /// The door that a puzzle is first entered by.
    pub entrance: Option<Direction>,
    pub needs: Vec<Item>,
    pub has_prize: bool,
    notes: TemplateNotes,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Mirror {
    left_to_right: bool,
    top_to_bottom: bool,
}

impl Mirror {
    pub const ALL: [Self; 4] = [
        Self { left_to_right: false, top_to_bottom: false },
        Self { left_to_right: true, top_to_bottom: false },
        Self { left_to_right: false, top_to_bottom: true },
        Self { left_to_right: true, top_to_bottom: true },
    ];

    pub fn side(self, side: Direction) -> Direction {
        let flips = if side.is_horizontal() { self.left_to_right } else { self.top_to_bottom };
        if flips { side.opposite() } else { side }
    }

    fn cell(self, CellPos { column, row }: CellPos) -> CellPos {
        let column = if self.left_to_right { ROOM_COLUMNS - 1 - column } else { column };
        CellPos::new(column, if self.top_to_bottom { ROOM_ROWS - 1 - row } else { row })
    }
}

impl Template {
    /// A key that is not for sale stands for the room's prize.
    pub fn is_prize(cell: Cell) -> bool {
        cell.item() == Some(Item::Key) && !matches!(cell, Cell::Item(_, ItemCondition::Price(_)))
    }

    fn new(stem: String, mut room: Room, notes: TemplateNotes) -> Self {
        let (name, dialogue) = (notes.name.clone(), notes.dialogue.clone());
        room.notes = Notes { name, dialogue, ..Notes::default() };
        let entrance = notes.entrance.map(|side| match side {
            Side::North => Direction::Up,
            Side::South => Direction::Down,
            Side::West => Direction::Left,
            Side::East => Direction::Right,
        });
        let TemplateNotes { kind, difficulty, .. } = notes;
        let (needs, has_prize) = (notes.needs.clone(), room.has(Self::is_prize));
        Self { stem, room, kind, difficulty, entrance, needs, has_prize, notes }
    }

    pub(super) fn mirrored(&self, mirror: Mirror) -> Room {
        let cells = Grid::from_fn(ROOM_COLUMNS, ROOM_ROWS, |pos| self.room.cells[mirror.cell(pos)]);
        Room { cells, notes: self.room.notes.clone() }
    }

    /// The room with the first floor's enemies on its spawns. Its doors lead back into it.
    pub fn trial_room(&self, tables: &Tables) -> Room {
        let mut room = self.room.clone();
        room.notes.off_map = true;
        let names = tables.depths.as_ref().map_or(&[][..], |table| match self.kind {
            RoomKind::Boss => std::slice::from_ref(&table.floors[0].boss),
            _ => &table.floors[0].enemies,
        });
        let mut kinds = names.iter().filter_map(|name| tables.enemies.find(name)).cycle();
        for (index, pos) in self.room.find(Cell::Spawn).enumerate() {
            let kind = kinds.next().filter(|_| self.kind != RoomKind::Boss || index == 0);
            room.cells[pos] = kind.map_or(Cell::Floor, Cell::Enemy);
        }
        let mut doorstep = self.entrance.into_iter().flat_map(|side| Doorway(side).doorstep());
        if let Some(pos) = doorstep.find(|&pos| room.cells[pos] == Cell::Floor) {
            room.cells[pos] = Cell::Start;
        }
        room
    }

    /// What stops the generator from using it as its kind says.
    fn error(&self) -> Option<&'static str> {
        let count =
            |is_it: fn(Cell) -> bool| self.room.cells.iter().filter(|it| is_it(*it.1)).count();
        let is_puzzle = self.kind == RoomKind::Puzzle;
        let doors: Vec<_> =
            Direction::ALL.iter().filter_map(|&side| self.room.door(side)).collect();
        let is_allowed = |door: &DoorKind| match door {
            DoorKind::Plain => true,
            DoorKind::Shutter(trigger) => is_puzzle && *trigger != ShutterTrigger::FromBehind,
            _ => false,
        };
        let has_long_signal =
            |cell: Cell| cell.signals().any(|it| it.to_string().len() > MAX_SIGNAL_LETTERS);
        let needs_prize = matches!(self.kind, RoomKind::Fight | RoomKind::Treasure)
            || (is_puzzle && doors.len() == 1);
        let is_boss = self.kind == RoomKind::Boss;
        let checks = [
            (!(1..=3).contains(&self.difficulty), "set its difficulty to 1, 2 or 3"),
            (doors.is_empty(), "it has no door; draw each door that it may have"),
            (!doors.iter().all(is_allowed), "use plain doors; only a puzzle may have shutters"),
            (
                is_puzzle != self.entrance.is_some(),
                "give an entrance to a puzzle, and to no other kind",
            ),
            (
                self.entrance.is_some_and(|side| self.room.door(side) != Some(DoorKind::Plain)),
                "put a plain door at its entrance",
            ),
            (!is_puzzle && !self.needs.is_empty(), "only a puzzle may need tools; remove needs"),
            (
                self.needs.iter().any(|item| !TOOLS.contains(item)),
                "it may need only boomerang, bow, world_boomerang, torch and grapple",
            ),
            (count(Self::is_prize) > 1, "keep only one key, which stands for the prize"),
            (
                needs_prize && !self.has_prize,
                "add a key or a chest:key, which stands for the prize",
            ),
            (
                count(|cell| cell == Cell::Start) != usize::from(self.kind == RoomKind::Start),
                "put one start cell in a start room, and none in any other",
            ),
            (
                count(|cell| cell.item() == Some(Item::Triforce)) != usize::from(is_boss),
                "put one triforce:on_clear in a boss's room, and none in any other",
            ),
            (
                (is_boss || self.kind == RoomKind::Fight)
                    && !self.room.has(|cell| cell == Cell::Spawn),
                "add spawn cells, where its enemies may stand",
            ),
            (self.room.has(Cell::is_stairs), "a template cannot have stairs; use doors"),
            (self.room.has(has_long_signal), "shorten its signals' names to 10 letters"),
        ];
        checks.into_iter().find_map(|(is_wrong, error)| is_wrong.then_some(error))
    }
}

/// A template with the source of its cells, for error messages.
pub(crate) struct ParsedTemplate {
    pub template: Template,
    #[cfg_attr(web, expect(dead_code, reason = "only check reads it"))]
    pub parsed: ParsedRoom,
}

#[derive(Debug)]
pub(crate) struct Templates {
    /// In order of name.
    pub all: Vec<Template>,
}

impl Templates {
    pub const FOLDER: &str = "maps/depths";

    /// Whether a map's file is in a pack's folder of templates.
    pub fn holds(path: &ContentPath) -> bool {
        path.is_in_folder(Self::FOLDER)
    }

    pub fn load(pack: &Pack, problems: &mut Problems) -> Option<Self> {
        let mut by_stem = BTreeMap::new();
        for (layers, files) in pack.stacked_lists(Self::FOLDER) {
            for ParsedTemplate { template, .. } in Self::read_layer(&layers, files, problems)? {
                by_stem.insert(template.stem.clone(), template);
            }
        }
        Some(Self { all: by_stem.into_values().collect() })
    }

    /// Reads the templates among one layer's files. Returns `None` if any has an error.
    pub fn read_layer(
        pack: &Pack,
        files: Vec<ContentPath>,
        problems: &mut Problems,
    ) -> Option<Vec<ParsedTemplate>> {
        let notes_path = NotesFile::path(Self::FOLDER);
        let mut notes_file = TemplateNotesFile::default();
        if files.contains(&ContentPath::packed(&notes_path)) {
            notes_file = problems.ok_or_report(pack.text(&notes_path))?.toml_reporting(problems)?;
        }
        let files = RoomLoader::files_by_stem(files, problems);
        if files.len() > MAX_TEMPLATES {
            let message = format!("there may be {MAX_TEMPLATES} templates; remove some");
            problems.push(Problem::in_file(Self::FOLDER, message));
            return None;
        }
        // The generator chooses the enemies, so a pack's enemy cannot take the name of a cell here.
        let no_enemies = EnemyTable::default();
        let loader = RoomLoader::new(pack, &no_enemies);
        let mut templates = Vec::new();
        for (stem, path) in files {
            let notes = notes_file.rooms.remove(&stem);
            let parsed = loader.load(&path, problems);
            templates.push(parsed.and_then(|parsed| checked(stem, parsed, notes, problems)));
        }
        for stem in notes_file.rooms.keys() {
            let message = format!("there is no template {stem}; rename or remove [rooms.{stem}]");
            problems.push(Problem::in_file(&notes_path, message));
        }
        templates.into_iter().collect()
    }

    pub fn canonical(&self) -> Vec<(String, String)> {
        let (mut files, mut notes_file) = (Vec::new(), TemplateNotesFile::default());
        for Template { stem, room, notes, .. } in &self.all {
            files.push((
                format!("{}/{stem}.csv", Self::FOLDER),
                room.canonical(&EnemyTable::default()),
            ));
            notes_file.rooms.insert(stem.clone(), notes.clone());
        }
        let notes = toml::to_string(&notes_file).expect("notes hold only what TOML can");
        files
            .push((NotesFile::path(Self::FOLDER), format!("version = {CONTENT_VERSION}\n{notes}")));
        files
    }
}

fn checked(
    stem: String,
    parsed: ParsedRoom,
    notes: Option<TemplateNotes>,
    problems: &mut Problems,
) -> Option<ParsedTemplate> {
    let Some(notes) = notes else {
        problems.push(parsed.problem(format!("add [rooms.{stem}] to rooms.toml, with its kind")));
        return None;
    };
    if !check_shape(&parsed, problems) || !parsed.is_complete() {
        return None;
    }
    let template = Template::new(stem, parsed.room.clone(), notes);
    if let Some(error) = template.error() {
        problems.push(parsed.problem(error));
        return None;
    }
    Some(ParsedTemplate { template, parsed })
}
