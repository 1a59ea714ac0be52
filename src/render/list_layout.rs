//! A column of choices with a heart for a cursor.

use super::{Font, Pen, colour};
use crate::base::Ticks;
use crate::content::art::{PixelRect, Rgba};

const CURSOR_WIDTH: i32 = 13;

/// Where a list is on screen. If it has more rows than fit, it shows them a page at a time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ListLayout {
    pub area: PixelRect,
    /// If the list has two columns, the index of the first entry of the second.
    pub second_column: Option<usize>,
}

impl ListLayout {
    pub const ROW: i32 = 13;

    fn rows(self) -> usize {
        if self.second_column.is_some() {
            usize::MAX
        } else {
            (self.area.height / Self::ROW).max(1) as usize
        }
    }

    fn column_width(self) -> i32 {
        if self.second_column.is_some() { self.area.width / 2 } else { self.area.width }
    }

    /// The entries on the cursor's page, each with its area.
    pub fn page(self, cursor: usize, entries: usize) -> impl Iterator<Item = (usize, PixelRect)> {
        let first = cursor - cursor % self.rows();
        let width = self.column_width();
        (first..entries.min(first + self.rows())).map(move |index| {
            let second = self.second_column.filter(|&second| index >= second);
            let (x, row) = second.map_or((0, index - first), |second| (width, index - second));
            (index, self.area.part(x, row as i32 * Self::ROW, width, Self::ROW))
        })
    }

    pub fn draw(self, labels: &[(&str, Rgba)], cursor: usize, clock: Ticks, pen: &mut Pen<'_>) {
        let columns = ((self.column_width() - CURSOR_WIDTH) / Font::Bold.advance()) as usize;
        for (index, area) in self.page(cursor, labels.len()) {
            let (label, tint) = labels[index];
            let label: String = label.chars().take(columns).collect();
            let tint = if index == cursor && tint == colour::WHITE { colour::GOLD } else { tint };
            pen.text(Font::Bold, &label, area.x + CURSOR_WIDTH, area.y + 3, tint);
            if index == cursor {
                pen.sprite("cursor", clock / 20, area.x, area.y + 3);
            }
        }
        if labels.len() > self.rows() {
            let pages =
                format!("{}/{}", cursor / self.rows() + 1, labels.len().div_ceil(self.rows()));
            let right = self.area.x + self.area.width;
            pen.text_ending_at(Font::Small, &pages, right, self.area.y - Self::ROW, colour::GREY);
        }
    }
}
