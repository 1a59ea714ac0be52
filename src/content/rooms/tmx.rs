//! Rooms as Tiled maps. A tile or an object is known by its class, never by its id.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use tiled::{Layer, LayerType, Object, ObjectShape, Properties, PropertyValue, TileLayer};

use super::outline::Outline;
use super::tiled_guard::GuardedFiles;
use super::{Cell, Placed, RoomLoader};
use crate::base::{Grid, Spot};
use crate::content::{Address, Pack, Problem, Problems, Source, Span, names};

/// The custom properties that hold a cell's detail.
const DETAILS: [&str; 5] = ["detail", "to", "price", "on_clear", "on_push"];

/// What each id of the pack's tileset stands for, as a CSV would spell it.
pub(crate) struct TileNames(BTreeMap<u32, String>);

impl TileNames {
    pub const PATH: &str = "maps/tiles.tsx";
    pub const PICTURE: &str = "maps/tiles.png";
    pub const COLUMNS: u32 = 8;

    pub fn load(pack: &Pack) -> Result<Self, Problem> {
        let address = Address::packed(Self::PATH);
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
    address: &Address,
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
        cell_size: (map.tile_width as f32, map.tile_height as f32),
        cells: Grid::from_fn(map.width as i32, map.height as i32, |_| (Some(Cell::Floor), 0..0)),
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
    cell_size: (f32, f32),
    cells: Placed,
}

impl Painter<'_> {
    fn layer(&mut self, layer: Layer<'_>, (x, y): (f32, f32)) {
        let offset = (x + layer.offset_x, y + layer.offset_y);
        match layer.layer_type() {
            LayerType::Tiles(tiles) => self.tiles(&tiles, offset),
            LayerType::Objects(group) => group.objects().for_each(|o| self.object(&o, offset)),
            LayerType::Group(group) => group.layers().for_each(|inner| self.layer(inner, offset)),
            LayerType::Image(_) => {}
        }
    }

    fn tiles(&mut self, layer: &TileLayer<'_>, (x, y): (f32, f32)) {
        let rows = self.outline.next_layer();
        let (width, height) = self.cell_size;
        for spot in self.cells.spots() {
            let Some(tile) = layer.get_tile(spot.column, spot.row) else { continue };
            let span = rows.span(spot);
            let centre_x = x + (spot.column as f32 + 0.5) * width;
            let spot = self.spot_at(centre_x, y + (spot.row as f32 + 0.5) * height);
            match tile.get_tile().filter(|tile| !tile.user_type.is_empty()) {
                Some(tile) => {
                    self.paint(spot, span, &spelling(&tile.user_type, [&tile.properties]))
                }
                None => {
                    let (id, set) = (tile.id(), &tile.get_tileset().name);
                    let cure = "set its Class in the tileset to a cell's name, like wall";
                    self.refuse(
                        spot,
                        span,
                        format_args!("tile {id} of {set} has no class; {cure}"),
                    );
                }
            }
        }
    }

    fn object(&mut self, object: &Object<'_>, (x, y): (f32, f32)) {
        let span = self.outline.next_object();
        let (width, height) = match object.shape {
            ObjectShape::Text { .. } => return,
            ObjectShape::Rect { width, height }
            | ObjectShape::Ellipse { width, height }
            | ObjectShape::Capsule { width, height } => (width, height),
            _ => (0.0, 0.0),
        };
        let placed_tile = object.get_tile();
        let (anchor_x, anchor_y) = placed_tile.as_ref().map_or((0.0, 0.0), anchor);
        let (sin, cos) = object.rotation.to_radians().sin_cos();
        let (across, down) = (width * (0.5 - anchor_x), height * (0.5 - anchor_y));
        let centre_x = x + object.x + across * cos - down * sin;
        let centre_y = y + object.y + across * sin + down * cos;

        let tile = placed_tile.and_then(|tile| tile.get_tile());
        let inherited = tile.as_ref().map(|tile| &tile.user_type);
        let Some(class) = [Some(&object.user_type), inherited]
            .into_iter()
            .flatten()
            .find(|class| !class.is_empty())
        else {
            let spot = self.spot_at(centre_x, centre_y);
            let cure = "set its Class to a cell's name, like stalfos, or delete it";
            return self.refuse(spot, span, format_args!("this object has no class; {cure}"));
        };
        let properties = [Some(&object.properties), tile.as_ref().map(|tile| &tile.properties)];
        let text = spelling(class, properties.into_iter().flatten());

        // An object that is stretched over several cells fills them all.
        let (width, height) = if sin.abs() > cos.abs() { (height, width) } else { (width, height) };
        let reach_x = (width - self.cell_size.0).max(0.0) / 2.0;
        let reach_y = (height - self.cell_size.1).max(0.0) / 2.0;
        let first = self.spot_at(centre_x - reach_x, centre_y - reach_y);
        let last = self.spot_at(centre_x + reach_x, centre_y + reach_y);
        match [first, last].into_iter().find(|&corner| self.cells.get(corner).is_none()) {
            Some(outside) => self.paint(outside, span, &text),
            None => self.fill(Spot::span(first, last), span, &text),
        }
    }

    fn spot_at(&self, x: f32, y: f32) -> Spot {
        Spot::new((x / self.cell_size.0).floor() as i32, (y / self.cell_size.1).floor() as i32)
    }

    fn paint(&mut self, spot: Spot, span: Span, text: &str) {
        if self.cells.get(spot).is_some() {
            self.fill(std::iter::once(spot), span, text);
        } else {
            self.refuse(spot, span, format_args!("{text} is outside the map; move it inside"));
        }
    }

    fn refuse(&mut self, spot: Spot, span: Span, message: impl Display) {
        self.source.report_cell(self.problems, span, spot, message);
        if let Some((cell, _)) = self.cells.get_mut(spot) {
            *cell = None;
        }
    }

    fn fill(&mut self, spots: impl Iterator<Item = Spot>, span: Span, text: &str) {
        let mut spots = spots.peekable();
        match (Cell::parse(text, self.loader.bestiary), spots.peek()) {
            (Ok(cell), _) => spots.for_each(|spot| self.cells[spot] = (Some(cell), span.clone())),
            (Err(bad), Some(&spot)) => {
                let hint = "in Tiled a detail is a custom property named detail";
                let known =
                    Cell::named(text.split(':').next().unwrap_or(text), self.loader.bestiary);
                let hint = known.map_or(String::new(), |_| format!(" ({hint})"));
                self.refuse(spot, span, format_args!("{bad}{hint}"));
            }
            (Err(_), None) => {}
        }
    }
}

/// Where a tile object's position lies within it, as shares of its width and height.
fn anchor(tile: &tiled::ObjectTile<'_>) -> (f32, f32) {
    use tiled::ObjectAlignment as Alignment;
    match tile.get_tileset().object_alignment {
        Alignment::TopLeft => (0.0, 0.0),
        Alignment::Top => (0.5, 0.0),
        Alignment::TopRight => (1.0, 0.0),
        Alignment::Left => (0.0, 0.5),
        Alignment::Center => (0.5, 0.5),
        Alignment::Right => (1.0, 0.5),
        Alignment::Unspecified | Alignment::BottomLeft => (0.0, 1.0),
        Alignment::Bottom => (0.5, 1.0),
        Alignment::BottomRight => (1.0, 1.0),
    }
}
