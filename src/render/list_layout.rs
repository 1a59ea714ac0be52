//! A column of choices with a heart for a cursor.

use super::{Font, Pen, colour};
use crate::base::Ticks;
use crate::content::art::{PixelRect, Rgba};

const CURSOR_WIDTH: i32 = 13;

/// Where a list is on screen. If it has more rows than fit, it shows them a page at a time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ListLayout(pub PixelRect);

impl ListLayout {
    pub const ROW: i32 = 13;

    fn rows(self) -> usize {
        (self.0.height / Self::ROW).max(1) as usize
    }

    /// The entries on the cursor's page, each with its area.
    pub fn page(self, cursor: usize, entries: usize) -> impl Iterator<Item = (usize, PixelRect)> {
        let first = cursor - cursor % self.rows();
        let area = move |row: i32| self.0.part(0, row * Self::ROW, self.0.width, Self::ROW);
        let indices = first..entries.min(first + self.rows());
        indices.zip(0..).map(move |(index, row)| (index, area(row)))
    }

    pub fn draw(self, labels: &[(&str, Rgba)], cursor: usize, clock: Ticks, pen: &mut Pen<'_>) {
        let columns = ((self.0.width - CURSOR_WIDTH) / Font::Bold.advance()) as usize;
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
            let right = self.0.x + self.0.width;
            pen.text_ending_at(Font::Small, &pages, right, self.0.y - Self::ROW, colour::GREY);
        }
    }
}
