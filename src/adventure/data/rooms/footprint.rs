//! Which cells of a Tiled map an object covers.

use std::f64::consts::FRAC_PI_2;

use tiled::{Object, ObjectAlignment, ObjectShape, ObjectTile};

use crate::base::CellPos;

/// In cells. It absorbs rounding, and gives a point on a grid line to the cell right of or below it.
const EPSILON: f64 = 1e-4;
const SEGMENTS_PER_CORNER: u32 = 16;
/// How many points of a line are sampled for each cell of its length.
const SAMPLES_PER_CELL: f64 = 4.0;

pub(super) type Point = (f64, f64);

/// A shape on the map, measured in cells.
pub(super) struct Footprint {
    points: Vec<Point>,
    is_closed: bool,
}

impl Footprint {
    /// `offset` is that of the object's layer, in pixels. A text object has no footprint.
    pub fn of(object: &Object<'_>, offset: Point, cell_size: Point) -> Option<Self> {
        let points: Vec<Point> = match object.shape {
            ObjectShape::Text { .. } => return None,
            ObjectShape::Polygon { ref points } | ObjectShape::Polyline { ref points } => {
                points.iter().map(|&(x, y)| (x.into(), y.into())).collect()
            }
            ObjectShape::Point(..) => vec![(0.0, 0.0)],
            ObjectShape::Rect { width, height }
            | ObjectShape::Ellipse { width, height }
            | ObjectShape::Capsule { width, height } => {
                box_outline(object, (width.into(), height.into()), cell_size)
            }
        };
        let (sin, cos) = f64::from(object.rotation).to_radians().sin_cos();
        let (left, top) = (offset.0 + f64::from(object.x), offset.1 + f64::from(object.y));
        let place = |(x, y): Point| {
            let (x, y) = (left + x * cos - y * sin, top + x * sin + y * cos);
            (x / cell_size.0 + EPSILON, y / cell_size.1 + EPSILON)
        };
        let is_closed = !matches!(object.shape, ObjectShape::Polyline { .. });
        Some(Self { points: points.into_iter().map(place).collect(), is_closed })
    }

    /// The cell at the middle of the shape.
    pub fn centre(&self) -> CellPos {
        let (min, max) = self.bounds();
        cell_at(((min.0 + max.0) / 2.0, (min.1 + max.1) / 2.0))
    }

    /// The cells whose centres are inside the shape, or that a line runs through. A shape that is too
    /// small for either gets the cell at its middle. The error is a cell that is not `is_on_map`.
    pub fn cells(&self, is_on_map: impl Fn(CellPos) -> bool) -> Result<Vec<CellPos>, CellPos> {
        // This also bounds the work below, whatever the shape's size.
        let (min, max) = self.bounds();
        let first = cell_at((min.0 + 0.5, min.1 + 0.5));
        let last = cell_at((max.0 - 0.5, max.1 - 0.5));
        let centre = self.centre();
        let first = CellPos::new(first.column.min(centre.column), first.row.min(centre.row));
        let last = CellPos::new(last.column.max(centre.column), last.row.max(centre.row));
        if let Some(outside) = [first, last].into_iter().find(|&pos| !is_on_map(pos)) {
            return Err(outside);
        }
        let mut cells = if self.is_closed { self.inside(first, last) } else { self.along() };
        cells.retain(|&pos| is_on_map(pos));
        if cells.is_empty() {
            cells.push(centre);
        }
        Ok(cells)
    }

    fn bounds(&self) -> (Point, Point) {
        let first = self.points.first().copied().unwrap_or_default();
        let (mut min, mut max) = (first, first);
        for &(x, y) in &self.points {
            min = (min.0.min(x), min.1.min(y));
            max = (max.0.max(x), max.1.max(y));
        }
        (min, max)
    }

    /// Fills each row between pairs of the edges that cross its centre line.
    fn inside(&self, first: CellPos, last: CellPos) -> Vec<CellPos> {
        let mut cells = Vec::new();
        for row in first.row..=last.row {
            let y = f64::from(row) + 0.5;
            let mut crossings = Vec::new();
            for (from, to) in self.points.iter().zip(self.points.iter().cycle().skip(1)) {
                if (from.1 < y) != (to.1 < y) {
                    crossings.push(from.0 + (y - from.1) / (to.1 - from.1) * (to.0 - from.0));
                }
            }
            crossings.sort_by(f64::total_cmp);
            for pair in crossings.chunks_exact(2) {
                let left = ((pair[0] - 0.5).ceil() as i32).max(first.column);
                let right = ((pair[1] - 0.5).floor() as i32).min(last.column);
                cells.extend((left..=right).map(|column| CellPos::new(column, row)));
            }
        }
        cells
    }

    fn along(&self) -> Vec<CellPos> {
        let mut cells = std::collections::BTreeSet::new();
        for pair in self.points.windows(2) {
            let (from, across, down) = (pair[0], pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
            let samples = (across.hypot(down) * SAMPLES_PER_CELL).ceil();
            for sample in 0..samples as u32 {
                let share = (f64::from(sample) + 0.5) / samples;
                cells.insert(cell_at((from.0 + share * across, from.1 + share * down)));
            }
        }
        cells.into_iter().collect()
    }
}

fn cell_at((x, y): Point) -> CellPos {
    CellPos::new(x.floor() as i32, y.floor() as i32)
}

/// The outline of a rectangle, ellipse, capsule or tile, in pixels from the object's position.
fn box_outline(object: &Object<'_>, size: Point, cell_size: Point) -> Vec<Point> {
    let ((x, y), (width, height)) = match object.get_tile() {
        Some(tile) => tile_box(&tile, size),
        None => ((size.0 / 2.0, size.1 / 2.0), size),
    };
    if width <= cell_size.0 && height <= cell_size.1 {
        return vec![(x, y)];
    }
    // A thin shape still covers one cell's width.
    let (half_x, half_y) = (width.max(cell_size.0) / 2.0, height.max(cell_size.1) / 2.0);
    let (radius_x, radius_y) = match object.shape {
        ObjectShape::Ellipse { .. } => (half_x, half_y),
        ObjectShape::Capsule { .. } => (half_x.min(half_y), half_x.min(half_y)),
        _ => (0.0, 0.0),
    };
    let mut points = Vec::new();
    let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
    for ((side_x, side_y), corner) in corners.into_iter().zip(0..) {
        let pivot_x = x + side_x * (half_x - radius_x);
        let pivot_y = y + side_y * (half_y - radius_y);
        for step in 0..=SEGMENTS_PER_CORNER {
            let turns = f64::from(corner) + f64::from(step) / f64::from(SEGMENTS_PER_CORNER);
            let (sin, cos) = (turns * FRAC_PI_2).sin_cos();
            points.push((pivot_x + radius_x * cos, pivot_y + radius_y * sin));
        }
    }
    points.dedup();
    points
}

/// The centre and size of a tile object's picture as Tiled draws it.
fn tile_box(tile: &ObjectTile<'_>, (width, height): Point) -> (Point, Point) {
    let tileset = tile.get_tileset();
    let own_image = tile.get_tile().and_then(|tile| tile.image.clone());
    let natural: Point = match own_image {
        Some(image) => (image.width.into(), image.height.into()),
        None => (tileset.tile_width.into(), tileset.tile_height.into()),
    };
    let width = if width == 0.0 { natural.0 } else { width };
    let height = if height == 0.0 { natural.1 } else { height };
    // Where the object's position lies within the picture, as fractions of its width and height.
    let (anchor_x, anchor_y) = match tileset.object_alignment {
        ObjectAlignment::TopLeft => (0.0, 0.0),
        ObjectAlignment::Top => (0.5, 0.0),
        ObjectAlignment::TopRight => (1.0, 0.0),
        ObjectAlignment::Left => (0.0, 0.5),
        ObjectAlignment::Center => (0.5, 0.5),
        ObjectAlignment::Right => (1.0, 0.5),
        ObjectAlignment::Unspecified | ObjectAlignment::BottomLeft => (0.0, 1.0),
        ObjectAlignment::Bottom => (0.5, 1.0),
        ObjectAlignment::BottomRight => (1.0, 1.0),
    };
    // The tileset's drawing offset is stretched with the picture.
    let x = width * (0.5 - anchor_x + f64::from(tileset.offset_x) / natural.0.max(1.0));
    let y = height * (0.5 - anchor_y + f64::from(tileset.offset_y) / natural.1.max(1.0));
    ((x, y), (width, height))
}
