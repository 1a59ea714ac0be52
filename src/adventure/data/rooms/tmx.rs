//! Reads a Tiled map as a room. A tile or an object is identified by its class, never by its id.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use tiled::{Layer, LayerType, Object, Properties, PropertyValue, TileLayer};

use super::footprint::{Footprint, Point};
use super::tiled_validation::load_validated;
#[cfg(native)]
use super::tiled_validation::{parse, validated_text};
use super::tmx_spans::MapSpans;
use super::{Cell, RoomLoader, SpannedCells};
use crate::adventure::data::EnemyTable;
use crate::base::{CellPos, Grid};
use crate::content::{ContentPath, Pack, Problem, Problems, Severity, Source, Span, names};

/// The custom properties that hold a cell's detail.
const DETAILS: [&str; 5] = ["detail", "to", "price", "on_clear", "on_push"];

/// Maps each id of the pack's tileset to the CSV text of its cell.
pub(crate) struct TileNames(BTreeMap<u32, String>);

impl TileNames {
    pub const PATH: &str = "maps/tiles.tsx";
    #[cfg(native)]
    pub const PICTURE: &str = "maps/tiles.png";
    #[cfg(native)]
    pub const COLUMNS: u32 = 8;

    pub fn load(pack: &Pack) -> Result<Self, Problem> {
        let path = ContentPath::packed(Self::PATH);
        let tileset = load_validated(pack, &path, |loader| loader.load_tsx_tileset(path.path()))?;
        let classed = tileset.tiles().filter(|(_, tile)| !tile.user_type.is_empty());
        let named = classed.map(|(id, tile)| (id, cell_text(&tile.user_type, [&tile.properties])));
        Ok(Self(named.collect()))
    }

    pub fn get(&self, id: u32) -> Option<&str> {
        self.0.get(&id).map(String::as_str)
    }

    #[cfg(native)]
    pub fn iter(&self) -> impl Iterator<Item = (u32, &str)> {
        self.0.iter().map(|(&id, name)| (id, name.as_str()))
    }
}

/// Checks a tileset or a template by itself. An unused tile is harmless, so a class that is not a
/// cell is only a warning.
#[cfg(native)]
pub(crate) fn check_tileset(source: &Source, enemies: &EnemyTable, problems: &mut Problems) {
    let Some(document) = problems.ok_or_report(validated_text(source).and_then(|_| parse(source)))
    else {
        return;
    };
    for node in document.root_element().children() {
        let class = node.attribute("type").or(node.attribute("class")).unwrap_or_default();
        let name = class.split(':').next().unwrap_or_default();
        if !name.is_empty()
            && let Err(error) = Cell::parse(name, enemies)
            && error.plain.is_none()
        {
            source.warn(problems, node.range(), error);
        }
    }
}

/// The CSV text for a class. The detail comes from the first set of properties that has one.
fn cell_text<'a>(class: &str, properties: impl IntoIterator<Item = &'a Properties>) -> String {
    let details = properties.into_iter().map(details).find(|set| !set.is_empty());
    // Two different details are both appended, so that parsing reports an error.
    let given = details.iter().flatten().filter(|detail| !detail.is_empty());
    given.fold(class.to_owned(), |text, detail| text + ":" + detail)
}

/// The value of each detail property. A blank or unticked property gives "".
fn details(properties: &Properties) -> BTreeSet<String> {
    let detail = |(typed, value): (&String, &PropertyValue)| {
        let name = DETAILS.into_iter().find(|name| names::same(typed, name))?;
        let flag = |set: bool| if set { name.to_owned() } else { String::new() };
        Some(match value {
            PropertyValue::BoolValue(set) => flag(*set),
            PropertyValue::StringValue(text) if name.starts_with("on_") => {
                flag(!["false", "no", "0"].iter().any(|no| names::same(text, no)))
            }
            PropertyValue::IntValue(number) if name.starts_with("on_") => flag(*number != 0),
            PropertyValue::StringValue(text) => text.trim().to_owned(),
            PropertyValue::IntValue(number) => number.to_string(),
            PropertyValue::FloatValue(number) => number.to_string(),
            _ => format!("{name} of a type that is not text"),
        })
    };
    properties.iter().filter_map(detail).collect()
}

pub(super) fn read(
    loader: &RoomLoader<'_>,
    path: &ContentPath,
    source: &Source,
    problems: &mut Problems,
) -> Option<SpannedCells> {
    let spans = problems.ok_or_report(MapSpans::of(source))?;
    let map = load_validated(loader.pack, path, |tiled| tiled.load_tmx_map(path.path()));
    let map = problems.ok_or_report(map)?;
    let mut reader = LayerReader {
        enemies: loader.enemies,
        source,
        problems,
        spans,
        cell_size: (map.tile_width.into(), map.tile_height.into()),
        cells: Grid::from_fn(map.width as i32, map.height as i32, |_| (Some(Cell::Floor), 0..0)),
        small_objects: BTreeSet::new(),
        checked_properties: BTreeSet::new(),
    };
    for layer in map.layers() {
        reader.layer(layer, (0.0, 0.0));
    }
    Some(reader.cells)
}

/// Reads the layers from the bottom up, so that the top tile or object decides each cell.
struct LayerReader<'a> {
    enemies: &'a EnemyTable,
    source: &'a Source,
    problems: &'a mut Problems,
    spans: MapSpans,
    cell_size: Point,
    cells: SpannedCells,
    /// The cells that have a one-cell object on top.
    small_objects: BTreeSet<CellPos>,
    /// The tile property names that were checked, so that a misspelt one is reported once.
    checked_properties: BTreeSet<String>,
}

impl LayerReader<'_> {
    fn layer(&mut self, layer: Layer<'_>, (x, y): Point) {
        let offset = (x + f64::from(layer.offset_x), y + f64::from(layer.offset_y));
        match layer.layer_type() {
            LayerType::Tiles(tiles) => self.tiles(&tiles, offset),
            LayerType::Objects(group) => {
                for object in group.objects() {
                    self.object(&object, offset);
                }
            }
            LayerType::Group(group) => {
                for inner in group.layers() {
                    self.layer(inner, offset);
                }
            }
            LayerType::Image(_) => {}
        }
    }

    fn tiles(&mut self, layer: &TileLayer<'_>, offset: Point) {
        let spans = self.spans.layers.pop_front().unwrap_or_default();
        for pos in self.cells.cell_positions() {
            let Some(tile) = layer.get_tile(pos.column, pos.row) else { continue };
            let span = spans.span(pos);
            let pos = self.drawn_at(pos, offset, tile.get_tileset());
            let Some(classed) = tile.get_tile().filter(|tile| !tile.user_type.is_empty()) else {
                let (id, set) = (tile.id(), &tile.get_tileset().name);
                let fix = "set its Class in the tileset to a cell's name, like wall";
                self.report(pos, span, format_args!("tile {id} of {set} has no class; {fix}"));
                continue;
            };
            let text = cell_text(&classed.user_type, [&classed.properties]);
            if self.cells.get(pos).is_none() {
                self.report_outside(pos, span, &text);
                continue;
            }
            self.check_tile_properties(&classed.properties, pos, &span);
            self.fill(&[pos], span, &text);
        }
    }

    /// The cell in which Tiled shows the tile that is stored at `pos`.
    fn drawn_at(&self, pos: CellPos, (mut x, mut y): Point, tileset: &tiled::Tileset) -> CellPos {
        // The drawing offset of a larger or smaller tile only lines it up with its cell.
        if (tileset.tile_width.into(), tileset.tile_height.into()) == self.cell_size {
            x += f64::from(tileset.offset_x);
            y += f64::from(tileset.offset_y);
        }
        let column = f64::from(pos.column) + 0.5 + x / self.cell_size.0;
        let row = f64::from(pos.row) + 0.5 + y / self.cell_size.1;
        CellPos::new(column.floor() as i32, row.floor() as i32)
    }

    fn object(&mut self, object: &Object<'_>, offset: Point) {
        let span = self.spans.objects.pop_front().unwrap_or_default();
        let Some(footprint) = Footprint::of(object, offset, self.cell_size) else { return };
        let tile = object.get_tile().and_then(|tile| tile.get_tile());
        let mut class = &object.user_type;
        if let Some(tile) = &tile
            && class.is_empty()
        {
            class = &tile.user_type;
        }
        if class.is_empty() {
            let fix = "set its Class to a cell's name, like stalfos, or delete it";
            let message = format_args!("this object has no class; {fix}");
            return self.report(footprint.centre(), span, message);
        }
        let properties = [Some(&object.properties), tile.as_ref().map(|tile| &tile.properties)];
        let text = cell_text(class, properties.into_iter().flatten());
        let positions = match footprint.cells(|pos| self.cells.get(pos).is_some()) {
            Ok(positions) => positions,
            Err(outside) => return self.report_outside(outside, span, &text),
        };
        for name in object.properties.keys().collect::<BTreeSet<_>>() {
            self.check_property(name, positions[0], &span);
        }
        if let Some(tile) = &tile {
            self.check_tile_properties(&tile.properties, positions[0], &span);
        }
        self.fill(&positions, span, &text);
        if let [pos] = positions[..] {
            self.small_objects.insert(pos);
        }
    }

    fn check_tile_properties(&mut self, properties: &Properties, pos: CellPos, span: &Span) {
        for name in properties.keys().collect::<BTreeSet<_>>() {
            if self.checked_properties.insert(name.clone()) {
                self.check_property(name, pos, span);
            }
        }
    }

    /// Warns if a property's name looks like a misspelt detail name.
    fn check_property(&mut self, name: &str, pos: CellPos, span: &Span) {
        if let Some(likely) = names::closest(name, DETAILS.into_iter())
            && !names::same(name, likely)
        {
            let name = names::quoted(name);
            let message = format_args!("the property {name} is ignored; did you mean {likely}?");
            self.warn(pos, span, message);
        }
    }

    fn warn(&mut self, pos: CellPos, span: &Span, message: impl Display) {
        let warning = || self.source.cell_problem(span.clone(), pos, message);
        self.problems.push_with(Severity::Warning, warning);
    }

    fn report_outside(&mut self, pos: CellPos, span: Span, text: &str) {
        self.report(pos, span, format_args!("{text} is outside the map; move it inside"));
    }

    fn report(&mut self, pos: CellPos, span: Span, message: impl Display) {
        self.source.report_cell(self.problems, span, pos, message);
        if let Some((cell, _)) = self.cells.get_mut(pos) {
            *cell = None;
        }
    }

    /// `positions` must not be empty, and must all be on the map.
    fn fill(&mut self, positions: &[CellPos], span: Span, text: &str) {
        let cell = match Cell::parse(text, self.enemies) {
            Ok(cell) => cell,
            Err(error) => {
                let hint = " (in Tiled a detail is a custom property named detail)";
                let hint = if error.plain.is_some() { hint } else { "" };
                return self.report(positions[0], span, format_args!("{error}{hint}"));
            }
        };
        for &pos in positions {
            let (below, _) = std::mem::replace(&mut self.cells[pos], (Some(cell), span.clone()));
            let was_object = self.small_objects.remove(&pos);
            if let Some(below) = below.filter(|&below| was_object || is_lost_under(below, cell)) {
                let below = below.csv_text(self.enemies);
                let fix = "a cell holds one thing, so move one of them";
                let message = format_args!("this {text} replaces the {below} under it; {fix}");
                self.warn(pos, &span, message);
            }
        }
    }
}

/// Whether covering a tile loses something. Covering ground is normal, and an object may be put on
/// a tile of the same item to give it a detail.
fn is_lost_under(below: Cell, above: Cell) -> bool {
    use Cell::{Enemy, Exit, Item, Landing, Shopkeeper, Spawn, Stairs, Start};
    match below {
        Item(old, _) => !matches!(above, Item(new, _) if new == old),
        Enemy(_) | Stairs(_) | Start | Landing | Spawn | Exit | Shopkeeper => below != above,
        _ => false,
    }
}
