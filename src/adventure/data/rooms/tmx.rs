//! Rooms as Tiled maps. A tile or an object is known by its class, never by its id.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use tiled::{Layer, LayerType, Object, Properties, PropertyValue, TileLayer};

use super::footprint::{Footprint, Point};
use super::outline::Outline;
use super::tiled_guard::{GuardedFiles, parse, vetted};
use super::{Cell, Placed, RoomLoader};
use crate::adventure::data::EnemyTable;
use crate::base::{CellPos, Grid};
use crate::content::{ContentPath, Pack, Problem, Problems, Severity, Source, Span, names};

/// The custom properties that hold a cell's detail.
const DETAILS: [&str; 5] = ["detail", "to", "price", "on_clear", "on_push"];

/// What each id of the pack's tileset stands for, as a CSV would spell it.
pub(crate) struct TileNames(BTreeMap<u32, String>);

impl TileNames {
    pub const PATH: &str = "maps/tiles.tsx";
    pub const PICTURE: &str = "maps/tiles.png";
    pub const COLUMNS: u32 = 8;

    pub fn load(pack: &Pack) -> Result<Self, Problem> {
        let address = ContentPath::packed(Self::PATH);
        let files = GuardedFiles::new(pack, &address);
        let tileset = files.load(|loader| loader.load_tsx_tileset(address.path()))?;
        let classed = tileset.tiles().filter(|(_, tile)| !tile.user_type.is_empty());
        let named = classed.map(|(id, tile)| (id, spelling(&tile.user_type, [&tile.properties])));
        Ok(Self(named.collect()))
    }

    pub fn get(&self, id: u32) -> Option<&str> {
        self.0.get(&id).map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &str)> {
        self.0.iter().map(|(&id, name)| (id, name.as_str()))
    }
}

/// Checks a tileset or a template by itself. A tile that no map uses does no harm, so a class that is
/// not a cell is only a warning.
pub(crate) fn check_tileset(source: &Source, enemy_table: &EnemyTable, problems: &mut Problems) {
    let Some(document) = problems.note(vetted(source).and_then(|_| parse(source))) else { return };
    for node in document.root_element().children() {
        let class = node.attribute("type").or(node.attribute("class")).unwrap_or_default();
        let name = class.split(':').next().unwrap_or_default();
        if !name.is_empty()
            && Cell::named(name, enemy_table).is_none()
            && let Err(unknown) = Cell::parse(name, enemy_table)
        {
            source.warn(problems, node.range(), unknown);
        }
    }
}

/// A class with its detail, from the first set of properties that speaks of one.
fn spelling<'a>(class: &str, properties: impl IntoIterator<Item = &'a Properties>) -> String {
    let mut spoken = properties.into_iter().map(details);
    let details = spoken.find(|details| !details.is_empty()).unwrap_or_default();
    // Two different details are left together, to be refused as one that makes no sense.
    let given = details.iter().filter(|detail| !detail.is_empty());
    given.fold(class.to_owned(), |text, detail| text + ":" + detail)
}

/// What each property that can hold a detail says. One that is blank or unticked says "".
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
    address: &ContentPath,
    source: &Source,
    problems: &mut Problems,
) -> Option<Placed> {
    let outline = problems.note(Outline::of(source))?;
    let files = GuardedFiles::new(loader.pack, address);
    let map = problems.note(files.load(|tiled| tiled.load_tmx_map(address.path())))?;
    let mut painter = Painter {
        loader,
        source,
        problems,
        outline,
        cell_size: (map.tile_width.into(), map.tile_height.into()),
        cells: Grid::from_fn(map.width as i32, map.height as i32, |_| (Some(Cell::Floor), 0..0)),
        small_objects: BTreeSet::new(),
        checked_properties: BTreeSet::new(),
    };
    map.layers().for_each(|layer| painter.layer(layer, (0.0, 0.0)));
    Some(painter.cells)
}

/// Paints the layers from the bottom up, so that the uppermost thing in a cell is the cell.
struct Painter<'a> {
    loader: &'a RoomLoader<'a>,
    source: &'a Source,
    problems: &'a mut Problems,
    outline: Outline,
    cell_size: Point,
    cells: Placed,
    /// The cells whose uppermost thing is an object that covers no other cell.
    small_objects: BTreeSet<CellPos>,
    /// The names of tiles' properties so far, so that a misspelt one is reported once.
    checked_properties: BTreeSet<String>,
}

impl Painter<'_> {
    fn layer(&mut self, layer: Layer<'_>, (x, y): Point) {
        let offset = (x + f64::from(layer.offset_x), y + f64::from(layer.offset_y));
        match layer.layer_type() {
            LayerType::Tiles(tiles) => self.tiles(&tiles, offset),
            LayerType::Objects(group) => group.objects().for_each(|o| self.object(&o, offset)),
            LayerType::Group(group) => group.layers().for_each(|inner| self.layer(inner, offset)),
            LayerType::Image(_) => {}
        }
    }

    fn tiles(&mut self, layer: &TileLayer<'_>, offset: Point) {
        let rows = self.outline.next_layer();
        for spot in self.cells.cell_positions() {
            let Some(tile) = layer.get_tile(spot.column, spot.row) else { continue };
            let span = rows.span(spot);
            let spot = self.drawn_at(spot, offset, tile.get_tileset());
            let Some(classed) = tile.get_tile().filter(|tile| !tile.user_type.is_empty()) else {
                let (id, set) = (tile.id(), &tile.get_tileset().name);
                let cure = "set its Class in the tileset to a cell's name, like wall";
                self.refuse(spot, span, format_args!("tile {id} of {set} has no class; {cure}"));
                continue;
            };
            let text = spelling(&classed.user_type, [&classed.properties]);
            if self.cells.get(spot).is_none() {
                self.refuse_outside(spot, span, &text);
                continue;
            }
            self.check_tile_properties(&classed.properties, spot, &span);
            self.fill(&[spot], span, &text);
        }
    }

    /// The cell in which Tiled shows the tile that is stored at `spot`.
    fn drawn_at(&self, spot: CellPos, (mut x, mut y): Point, tileset: &tiled::Tileset) -> CellPos {
        // The drawing offset of a larger or smaller tile only lines it up with its cell.
        if (tileset.tile_width.into(), tileset.tile_height.into()) == self.cell_size {
            x += f64::from(tileset.offset_x);
            y += f64::from(tileset.offset_y);
        }
        let column = f64::from(spot.column) + 0.5 + x / self.cell_size.0;
        let row = f64::from(spot.row) + 0.5 + y / self.cell_size.1;
        CellPos::new(column.floor() as i32, row.floor() as i32)
    }

    fn object(&mut self, object: &Object<'_>, offset: Point) {
        let span = self.outline.next_object();
        let Some(footprint) = Footprint::of(object, offset, self.cell_size) else { return };
        let tile = object.get_tile().and_then(|tile| tile.get_tile());
        let inherited = tile.as_ref().map(|tile| &tile.user_type);
        let Some(class) = [Some(&object.user_type), inherited]
            .into_iter()
            .flatten()
            .find(|class| !class.is_empty())
        else {
            let cure = "set its Class to a cell's name, like stalfos, or delete it";
            return self.refuse(
                footprint.centre(),
                span,
                format_args!("this object has no class; {cure}"),
            );
        };
        let properties = [Some(&object.properties), tile.as_ref().map(|tile| &tile.properties)];
        let text = spelling(class, properties.into_iter().flatten());
        let cell_positions = match footprint.cells(|spot| self.cells.get(spot).is_some()) {
            Ok(cell_positions) => cell_positions,
            Err(outside) => return self.refuse_outside(outside, span, &text),
        };
        for name in BTreeSet::from_iter(object.properties.keys()) {
            self.check_property(name, cell_positions[0], &span);
        }
        if let Some(tile) = &tile {
            self.check_tile_properties(&tile.properties, cell_positions[0], &span);
        }
        self.fill(&cell_positions, span, &text);
        if let [spot] = cell_positions[..] {
            self.small_objects.insert(spot);
        }
    }

    fn check_tile_properties(&mut self, properties: &Properties, spot: CellPos, span: &Span) {
        for name in BTreeSet::from_iter(properties.keys()) {
            if self.checked_properties.insert(name.clone()) {
                self.check_property(name, spot, span);
            }
        }
    }

    /// Warns of a property that is ignored although its name is nearly that of a detail.
    fn check_property(&mut self, name: &str, spot: CellPos, span: &Span) {
        if let Some(likely) = names::closest(name, DETAILS.into_iter())
            && !names::same(name, likely)
        {
            let name = names::quoted(name);
            self.warn(
                spot,
                span,
                format_args!("the property {name} is ignored; did you mean {likely}?"),
            );
        }
    }

    fn warn(&mut self, spot: CellPos, span: &Span, message: impl Display) {
        let warning = || self.source.cell_problem(span.clone(), spot, message);
        self.problems.push_with(Severity::Warning, warning);
    }

    fn refuse_outside(&mut self, spot: CellPos, span: Span, text: &str) {
        self.refuse(spot, span, format_args!("{text} is outside the map; move it inside"));
    }

    fn refuse(&mut self, spot: CellPos, span: Span, message: impl Display) {
        self.source.report_cell(self.problems, span, spot, message);
        if let Some((cell, _)) = self.cells.get_mut(spot) {
            *cell = None;
        }
    }

    /// `cell_positions` is not empty, and they are all on the map.
    fn fill(&mut self, cell_positions: &[CellPos], span: Span, text: &str) {
        let enemy_table = self.loader.enemy_table;
        let cell = match Cell::parse(text, enemy_table) {
            Ok(cell) => cell,
            Err(bad) => {
                let hint = "in Tiled a detail is a custom property named detail";
                let known = Cell::named(text.split(':').next().unwrap_or(text), enemy_table);
                let hint = known.map_or(String::new(), |_| format!(" ({hint})"));
                return self.refuse(cell_positions[0], span, format_args!("{bad}{hint}"));
            }
        };
        for &spot in cell_positions {
            let (below, _) = std::mem::replace(&mut self.cells[spot], (Some(cell), span.clone()));
            let was_object = self.small_objects.remove(&spot);
            if let Some(below) = below.filter(|&below| was_object || is_lost_under(below, cell)) {
                let below = below.spelled(enemy_table);
                let fix = "a cell holds one thing, so move one of them";
                self.warn(
                    spot,
                    &span,
                    format_args!("this {text} replaces the {below} under it; {fix}"),
                );
            }
        }
    }
}

/// Whether covering a tile loses something. Ground is there to be covered, and an object may be put on
/// the tile of the same item to give it a detail.
fn is_lost_under(below: Cell, above: Cell) -> bool {
    match (below, above) {
        (Cell::Item(old, _), Cell::Item(new, _)) => old != new,
        (Cell::Enemy(_) | Cell::Item(..) | Cell::Stairs(_), _) => below != above,
        (Cell::Start | Cell::Landing | Cell::Spawn | Cell::Exit | Cell::Shopkeeper, _) => {
            below != above
        }
        _ => false,
    }
}
