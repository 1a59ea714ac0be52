//! Cell coordinates, a grid of values, and the flood fill.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Direction, Point, Rect, TILE};

/// A cell's column and row in a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CellPos {
    pub column: i32,
    pub row: i32,
}

impl CellPos {
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    /// Every cell of the rectangle from `first` to `last` inclusive, row by row.
    pub fn span(first: Self, last: Self) -> impl Iterator<Item = Self> {
        // Collisions call this for very small areas, where `flat_map` is slow.
        let mut next = first;
        std::iter::from_fn(move || {
            let pos = next;
            next = if pos.column < last.column {
                pos.offset(1, 0)
            } else {
                Self::new(first.column, pos.row + 1)
            };
            (pos.row <= last.row && pos.column <= last.column).then_some(pos)
        })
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

impl fmt::Display for CellPos {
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
    pub fn from_fn(columns: i32, rows: i32, value: impl FnMut(CellPos) -> T) -> Self {
        let values =
            CellPos::span(CellPos::new(0, 0), CellPos::new(columns - 1, rows - 1)).map(value);
        Self { columns, rows, values: values.collect() }
    }

    pub fn map<U>(&self, mut value: impl FnMut(CellPos, &T) -> U) -> Grid<U> {
        Grid::from_fn(self.columns, self.rows, |pos| value(pos, &self[pos]))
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

    pub fn get(&self, pos: CellPos) -> Option<&T> {
        self.values.get(self.index_of(pos)?)
    }

    pub fn get_mut(&mut self, pos: CellPos) -> Option<&mut T> {
        let index = self.index_of(pos)?;
        self.values.get_mut(index)
    }

    pub fn cell_positions(&self) -> impl Iterator<Item = CellPos> + use<T> {
        CellPos::span(CellPos::new(0, 0), CellPos::new(self.columns - 1, self.rows - 1))
    }

    pub fn iter(&self) -> impl Iterator<Item = (CellPos, &T)> {
        self.cell_positions().zip(&self.values)
    }

    pub fn lines(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.columns.max(1) as usize)
    }

    /// The cells connected to `from` through cells that `can_enter` accepts, nearest first.
    pub fn region(&self, from: CellPos, can_enter: impl Fn(CellPos, &T) -> bool) -> Vec<CellPos> {
        let reached = self.flood_fill([from], CellPos::next, |pos, _| can_enter(pos, &self[pos]));
        reached.into_iter().map(|(pos, _)| pos).collect()
    }

    /// Breadth-first search. Returns each cell reached with its steps from `starts`, nearest first.
    /// `neighbour` may wrap around the edges. `can_enter` receives a cell and the steps to it.
    pub fn flood_fill(
        &self,
        starts: impl IntoIterator<Item = CellPos>,
        neighbour: impl Fn(CellPos, Direction) -> CellPos,
        can_enter: impl Fn(CellPos, u16) -> bool,
    ) -> Vec<(CellPos, u16)> {
        let mut reached: Vec<_> = starts.into_iter().map(|pos| (pos, 0_u16)).collect();
        let mut seen = self.map(|_, _| false);
        for index in reached.iter().filter_map(|&(pos, _)| self.index_of(pos)) {
            seen.values[index] = true;
        }
        let mut visited = 0;
        while let Some(&(pos, steps)) = reached.get(visited) {
            visited += 1;
            let steps = steps.saturating_add(1);
            for next in Direction::ALL.map(|direction| neighbour(pos, direction)) {
                if seen.get(next) == Some(&false) && can_enter(next, steps) {
                    seen[next] = true;
                    reached.push((next, steps));
                }
            }
        }
        reached
    }

    /// The values, row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// The cell at an index of `values`.
    pub fn position_of(&self, index: usize) -> CellPos {
        CellPos::new(index as i32 % self.columns, index as i32 / self.columns)
    }

    /// The index of a cell in `values`.
    pub fn index_of(&self, pos: CellPos) -> Option<usize> {
        let inside = (0..self.columns).contains(&pos.column) && (0..self.rows).contains(&pos.row);
        inside.then(|| (pos.row * self.columns + pos.column) as usize)
    }
}

impl<T: Clone> Grid<T> {
    /// Takes a new size and fills it with `value`, reusing the memory.
    pub fn reset(&mut self, columns: i32, rows: i32, value: T) {
        self.columns = columns;
        self.rows = rows;
        self.values.clear();
        self.values.resize((columns * rows) as usize, value);
    }
}

impl<T> Index<CellPos> for Grid<T> {
    type Output = T;
    fn index(&self, pos: CellPos) -> &T {
        self.get(pos).expect("the cell is inside the grid")
    }
}

impl<T> IndexMut<CellPos> for Grid<T> {
    fn index_mut(&mut self, pos: CellPos) -> &mut T {
        self.get_mut(pos).expect("the cell is inside the grid")
    }
}
