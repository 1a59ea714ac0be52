//! Reads a CSV room. Each cell is a name, or a tile id as Tiled exports it.

use std::fmt::Display;

use super::{Cell, RoomLoader, SpannedCells, TileNames};
#[cfg(native)]
use crate::adventure::data::WaveKind;
use crate::base::Grid;
use crate::content::{Problem, Problems, Source, names, spreadsheet};

/// Tiled keeps a tile's flips and rotation in the top four bits of its id.
const ID_BITS: i64 = 0x0fff_ffff;
const EMPTY_TILE: i64 = -1;
/// A row with this many cells and no enemy is a row of a map, whatever its cells are called.
#[cfg(native)]
const MIN_MAP_WIDTH: usize = 8;
const MAX_CODES_LISTED: usize = 6;

pub fn read(loader: &RoomLoader, source: &Source, problems: &mut Problems) -> Option<SpannedCells> {
    if let Some(error) = unknown_codes(loader, source) {
        problems.push(error);
        return None;
    }
    let rows = spreadsheet::read_map(source, problems, |field| is_cell(loader, field.text))?;
    let Some(width) = spreadsheet::check_widths(source, &rows, problems) else {
        source.report(problems, 0..0, "there are no cells here; add rows like wall,floor,wall");
        return None;
    };
    let spanned = Grid::from_fn(width as i32, rows.len() as i32, |pos| {
        let Some(field) = rows[pos.row as usize].get(pos.column as usize) else {
            return (None, 0..0);
        };
        let text = spreadsheet::half_width(field.text);
        let cell = parse_cell(loader, &text)
            .map_err(|error| source.report_cell(problems, field.span.clone(), pos, error));
        (cell.ok(), field.span.clone())
    });
    // In a row of the wrong length, the column of each cell is unknown.
    rows.iter().all(|row| row.len() == width).then_some(spanned)
}

fn is_cell(loader: &RoomLoader<'_>, text: &str) -> bool {
    let text = spreadsheet::half_width(text);
    let name = text.split(':').next().unwrap_or_default();
    spreadsheet::whole_number(name).is_some() || Cell::named(name, loader.enemies).is_some()
}

/// The error for a map that is written entirely in its author's own codes, such as WL and FL.
fn unknown_codes(loader: &RoomLoader<'_>, source: &Source) -> Option<Problem> {
    let (mut codes, mut first) = (Vec::new(), None);
    spreadsheet::read_rows(source, &mut Problems::default(), |row, _| {
        for field in row.iter().filter(|field| !field.text.is_empty()) {
            if is_cell(loader, field.text) {
                return None;
            }
            let code = names::quoted(field.text);
            if row.len() > 1 && codes.len() < MAX_CODES_LISTED && !codes.contains(&code) {
                first.get_or_insert(field.span.clone());
                codes.push(code);
            }
        }
        Some(())
    })?;
    let fix = format!("replace {} with names like wall, floor and door", codes.join(", "));
    Some(source.problem(first?, format!("this room has no cell that the game knows; {fix}")))
}

/// Whether most of the first rows begin with a tile id or with a cell that is not an enemy, or are long
/// rows of codes.
#[cfg(native)]
pub(super) fn looks_like_room(loader: &RoomLoader<'_>, source: &Source) -> bool {
    const SAMPLE: usize = 16;
    let mut votes = Vec::new();
    spreadsheet::read_rows(source, &mut Problems::default(), |row, _| {
        let mut filled: Vec<_> = row.iter().map(|field| field.text).collect();
        filled.retain(|text| !text.is_empty());
        let is_enemy = |name: &str| loader.enemies.find(name).is_some();
        let has_enemy_count =
            filled.iter().any(|text| text.split_once(':').is_some_and(|(name, _)| is_enemy(name)));
        let is_code = |text: &&str| text.chars().count() <= 3 || Cell::is_reserved(text);
        let is_codes = filled.len() >= MIN_MAP_WIDTH
            && filled.iter().all(|text| !is_enemy(text))
            && (filled.iter().all(is_code) || filled[0] == filled[1]);
        // A wave's row starts with its type, which may follow the wave's number.
        let is_number = |text: &&&str| spreadsheet::whole_number(text).is_some();
        let is_wave = filled.iter().take(2).find(|text| !is_number(text)).is_some_and(|text| {
            WaveKind::named(text.split([':', ' ']).next().unwrap_or_default()).is_some()
        });
        // Only a wave file has settings and clauses.
        let is_wave = is_wave || filled.iter().any(|text| text.contains('='));
        if let Some(first) = filled.first() {
            let is_ground = !first.contains(':') && is_cell(loader, first) && !is_enemy(first);
            votes.push((is_ground || is_codes) && !has_enemy_count && !is_wave);
        }
        (votes.len() < SAMPLE).then_some(())
    });
    2 * votes.iter().filter(|&&is_ground| is_ground).count() > votes.len()
}

/// Parses a cell's name and detail, or a tile id. The error is formatted only if it is shown.
fn parse_cell<'a>(loader: &'a RoomLoader, text: &'a str) -> Result<Cell, Box<dyn Display + 'a>> {
    let text = match spreadsheet::whole_number(text) {
        None if text.is_empty() => "floor",
        None => text,
        Some(EMPTY_TILE) => "floor",
        Some(id) => tile_name(loader, id).map_err(|error| Box::new(error) as Box<dyn Display>)?,
    };
    Cell::parse(text, loader.enemies).map_err(|error| Box::new(error) as _)
}

fn tile_name<'a>(loader: &'a RoomLoader, id: i64) -> Result<&'a str, String> {
    let names = loader.tile_names.get_or_init(|| TileNames::load(loader.pack)).as_ref();
    let names = names.map_err(|error| format!("ids need {}: {}", error.file, error.message))?;
    let fits_32_bits = (i64::from(i32::MIN)..=i64::from(u32::MAX)).contains(&id);
    match names.get((id & ID_BITS) as u32) {
        Some(name) if fits_32_bits => Ok(name),
        _ => Err(format!("the tileset has no tile {id} with a class; use a cell's name")),
    }
}
