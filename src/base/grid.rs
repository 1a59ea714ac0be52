//! Cell coordinates, and a rectangle of values addressed by them.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Direction, Point, Rect, TILE};

/// The place of a cell in a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub column: i32,
    pub row: i32,
}

impl Spot {
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    /// Every spot from `first` to `last` inclusive, row by row.
    pub fn span(first: Self, last: Self) -> impl Iterator<Item = Self> {
        let columns = first.column..last.column + 1;
        (first.row..last.row + 1)
            .flat_map(move |row| columns.clone().map(move |column| Self::new(column, row)))
    }

    pub const fn offset(self, columns: i32, rows: i32) -> Self {
        Self::new(self.column + columns, self.row + rows)
    }

    pub const fn next(self, direction: Direction) -> Self {
        let (columns, rows) = direction.delta();
        self.offset(columns, rows)
    }

    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.next(direction))
    }

    pub const fn steps_to(self, other: Self) -> u32 {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row)
    }

    /// The cell's top-left corner.
    pub fn corner(self) -> Point {
        Point::new(TILE * self.column, TILE * self.row)
    }

    pub fn centre(self) -> Point {
        self.corner() + Point::HALF_TILE
    }

    pub fn area(self) -> Rect {
        Rect::tile(self.corner())
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.column, self.row)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    columns: i32,
    rows: i32,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(columns: i32, rows: i32, value: impl FnMut(Spot) -> T) -> Self {
        let values = Spot::span(Spot::new(0, 0), Spot::new(columns - 1, rows - 1)).map(value);
        Self { columns, rows, values: values.collect() }
    }

    pub fn map<U>(&self, mut value: impl FnMut(Spot, &T) -> U) -> Grid<U> {
        Grid::from_fn(self.columns, self.rows, |spot| value(spot, &self[spot]))
    }

    pub const fn columns(&self) -> i32 {
        self.columns
    }

    pub const fn rows(&self) -> i32 {
        self.rows
    }

    pub fn area(&self) -> Rect {
        Rect::new(Point::ZERO, TILE * self.columns, TILE * self.rows)
    }

    pub fn get(&self, spot: Spot) -> Option<&T> {
        self.values.get(self.index_of(spot)?)
    }

    pub fn get_mut(&mut self, spot: Spot) -> Option<&mut T> {
        let index = self.index_of(spot)?;
        self.values.get_mut(index)
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<T> {
        Spot::span(Spot::new(0, 0), Spot::new(self.columns - 1, self.rows - 1))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Spot, &T)> {
        self.spots().zip(&self.values)
    }

    pub fn lines(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.columns.max(1) as usize)
    }

    /// The spots joined to `from` through spots that `joins` accepts, nearest first.
    pub fn region(&self, from: Spot, joins: impl Fn(Spot, &T) -> bool) -> Vec<Spot> {
        let mut seen = self.map(|spot, _| spot == from);
        let mut region = vec![from];
        let mut visited = 0;
        while let Some(&spot) = region.get(visited) {
            visited += 1;
            for next in spot.neighbours() {
                if seen.get(next) == Some(&false) && joins(next, &self[next]) {
                    seen[next] = true;
                    region.push(next);
                }
            }
        }
        region
    }

    fn index_of(&self, spot: Spot) -> Option<usize> {
        let inside = (0..self.columns).contains(&spot.column) && (0..self.rows).contains(&spot.row);
        inside.then(|| (spot.row * self.columns + spot.column) as usize)
    }
}

impl<T: Clone> Grid<T> {
    /// Takes a new size and fills it with `value`, reusing the memory.
    pub fn reset(&mut self, columns: i32, rows: i32, value: T) {
        (self.columns, self.rows) = (columns, rows);
        self.values.clear();
        self.values.resize((columns * rows) as usize, value);
    }
}

impl<T> Index<Spot> for Grid<T> {
    type Output = T;
    fn index(&self, spot: Spot) -> &T {
        self.get(spot).expect("the spot is inside the grid")
    }
}

impl<T> IndexMut<Spot> for Grid<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        self.get_mut(spot).expect("the spot is inside the grid")
    }
}
