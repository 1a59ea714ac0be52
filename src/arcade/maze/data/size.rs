//! A maze's size, and the geometry that depends on it: mirroring, and wrapping at the edges.

use crate::base::{CellPos, Direction, Grid};

/// How many steps away each cell is, if it can be reached.
pub(crate) type Distances = Grid<Option<u16>>;

/// The size of the whole maze, in cells. The columns are always even in number, and the rows odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MazeSize {
    pub columns: i32,
    pub rows: i32,
}

impl MazeSize {
    /// The size of the built-in maze.
    pub const DEFAULT: Self = Self { columns: 28, rows: 29 };

    /// The quarter's last row is the maze's middle row, which is not repeated.
    pub(super) fn of_quarter(columns: i32, rows: i32) -> Self {
        Self { columns: 2 * columns, rows: 2 * rows - 1 }
    }

    pub(super) fn of<T>(grid: &Grid<T>) -> Self {
        Self { columns: grid.columns(), rows: grid.rows() }
    }

    /// The cell of the top-left quarter that touches the centre.
    pub(super) fn centre(self) -> CellPos {
        CellPos::new(self.columns / 2 - 1, self.rows / 2)
    }

    /// The cell of the top-left quarter that a cell is a reflection of.
    pub(super) fn original(self, CellPos { column, row }: CellPos) -> CellPos {
        CellPos::new(column.min(self.columns - 1 - column), row.min(self.rows - 1 - row))
    }

    pub(super) fn reflections(self, CellPos { column, row }: CellPos) -> [CellPos; 4] {
        let (right, bottom) = (self.columns - 1 - column, self.rows - 1 - row);
        [(column, row), (right, row), (column, bottom), (right, bottom)]
            .map(|(x, y)| CellPos::new(x, y))
    }

    /// The next cell in a direction. It wraps around at the edges.
    pub fn next_cell(self, pos: CellPos, direction: Direction) -> CellPos {
        let CellPos { column, row } = pos.next(direction);
        CellPos::new(column.rem_euclid(self.columns), row.rem_euclid(self.rows))
    }

    pub fn is_at_edge(self, pos: CellPos) -> bool {
        [0, self.columns - 1].contains(&pos.column) || [0, self.rows - 1].contains(&pos.row)
    }

    /// A flood fill from some cells. `admits` decides whether a cell may be entered at a distance.
    pub fn distances(
        self,
        from: impl IntoIterator<Item = CellPos>,
        admits: impl Fn(CellPos, u16) -> bool,
    ) -> Distances {
        let mut distances = Grid::from_fn(self.columns, self.rows, |_| None);
        let neighbour = |pos, direction| self.next_cell(pos, direction);
        for (pos, steps) in distances.flood_fill(from, neighbour, admits) {
            distances[pos] = Some(steps);
        }
        distances
    }

    /// The direction of a neighbour that is one step nearer, or `None` at distance zero.
    pub fn direction_to_nearer(self, distances: &Distances, pos: CellPos) -> Option<Direction> {
        let nearer = distances[pos]?.checked_sub(1)?;
        Direction::ALL.into_iter().find(|&way| distances[self.next_cell(pos, way)] == Some(nearer))
    }
}
