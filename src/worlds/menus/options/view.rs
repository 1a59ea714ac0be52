//! The options: tabs, a table of rows, and a panel of help.

use crate::base::Ticks;
use crate::content::art::PixelRect;
use crate::render::{Font, Pen, Typing, colour, fitted};
use crate::worlds::menus::draw_landscape;

const PANEL: PixelRect = PixelRect { x: 4, y: 4, width: 248, height: 144 };
const HELP: PixelRect = PixelRect { x: 4, y: 150, width: 248, height: 56 };
const ROW_HEIGHT: i32 = 12;
const CELL_WIDTH: i32 = 46;
const VALUE_WIDTH: i32 = 108;

pub(crate) enum Cells {
    /// A value that Left and Right change.
    Dial(String),
    Text(String),
    /// One for each column of bindings.
    Keys([String; 3]),
    Nothing,
}

pub(crate) struct OptionRow {
    pub label: String,
    pub cells: Cells,
    /// Whether it now keeps runs off the leaderboard.
    pub is_assisting: bool,
}

pub(crate) struct OptionSheet<'a> {
    pub tabs: Vec<&'static str>,
    pub tab: usize,
    /// Those that fit, from the top.
    pub rows: Vec<OptionRow>,
    pub has_more: [bool; 2],
    /// A row and a column, or none while the tabs are being chosen among.
    pub cursor: Option<(usize, usize)>,
    /// Takes the place of the cursor's row.
    pub typing: Option<Typing<'a>>,
    pub help: String,
    pub warning: String,
}

impl OptionSheet<'_> {
    pub const ROWS: usize = 8;

    pub fn tab_area(index: usize) -> PixelRect {
        PANEL.part(9 + 46 * index as i32, 10, 46, 13)
    }

    pub fn row_area(index: usize) -> PixelRect {
        PANEL.part(9, 38 + ROW_HEIGHT * index as i32, PANEL.width - 18, ROW_HEIGHT)
    }

    pub fn cell_area(row: usize, column: usize) -> PixelRect {
        let row = Self::row_area(row);
        row.part(row.width - CELL_WIDTH * (3 - column as i32), 0, CELL_WIDTH, row.height)
    }

    pub fn value_area(row: usize) -> PixelRect {
        let row = Self::row_area(row);
        row.part(row.width - VALUE_WIDTH, 0, VALUE_WIDTH, row.height)
    }

    /// The arrows that scroll up and down.
    pub const ARROWS: [PixelRect; 2] = [PANEL.part(22, 26, 16, 11), PANEL.part(40, 26, 16, 11)];

    pub fn draw(&self, clock: Ticks, pen: &mut Pen<'_>) {
        draw_landscape(clock, pen);
        pen.panel("panel_gold", PANEL);
        self.draw_tabs(pen);
        self.rows.iter().enumerate().for_each(|(index, row)| self.draw_row(index, row, clock, pen));
        if self.rows.iter().any(|row| matches!(row.cells, Cells::Keys(_))) {
            for (column, head) in ["Key", "Or", "Pad"].into_iter().enumerate() {
                let cell = Self::cell_area(0, column);
                pen.text_centred(
                    Font::Small,
                    head,
                    cell.x + cell.width / 2,
                    cell.y - 10,
                    colour::BLUE,
                );
            }
            for ((area, has_more), turns) in Self::ARROWS.into_iter().zip(self.has_more).zip([3, 1])
            {
                let tint = if has_more { colour::UNTINTED } else { colour::SLATE };
                pen.sprite("pointer", 0, area.x + 4, area.y + 1).tinted(tint).quarter_turns = turns;
            }
        }
        pen.panel("panel", HELP);
        let text = HELP.part(9, 8, HELP.width - 18, 30);
        pen.paragraph(&self.help, text, colour::WHITE);
        pen.text(Font::Small, &fitted(&self.warning, text.width), text.x, text.y + 31, colour::RED);
    }

    fn draw_tabs(&self, pen: &mut Pen<'_>) {
        for (index, name) in self.tabs.iter().enumerate() {
            let area = Self::tab_area(index);
            let (face, tint) = match (index == self.tab, self.cursor) {
                (true, None) => (colour::GOLD, colour::INK),
                (true, Some(_)) => (colour::NAVY, colour::WHITE),
                (false, _) => (colour::INK, colour::GREY),
            };
            pen.fill(area, face);
            pen.text_centred(Font::Small, name, area.x + area.width / 2 + 1, area.y + 3, tint);
        }
        pen.fill(PANEL.part(9, 23, PANEL.width - 18, 1), colour::NAVY);
    }

    fn draw_row(&self, index: usize, row: &OptionRow, clock: Ticks, pen: &mut Pen<'_>) {
        let (area, value) = (Self::row_area(index), Self::value_area(index));
        let column = self.cursor.filter(|&(row, _)| row == index).map(|(_, column)| column);
        let (y, middle) = (area.y + 2, value.x + value.width / 2);
        if column.is_some() {
            pen.sprite("cursor", clock / 20, area.x, y);
            if let Some(typing) = self.typing {
                return typing.draw(area.part(12, 0, area.width - 12, area.height + 1), pen);
            }
        }
        let usual = if column.is_some() { colour::GOLD } else { colour::WHITE };
        pen.text(Font::Small, &row.label, area.x + 12, y, usual);
        let tint = if row.is_assisting { colour::RED } else { usual };
        match &row.cells {
            Cells::Dial(text) => {
                pen.text_centred(Font::Small, text, middle, y, tint);
                if column.is_some() {
                    pen.text(Font::Small, "<", value.x + 8, y, colour::GREY);
                    pen.text(Font::Small, ">", value.x + value.width - 14, y, colour::GREY);
                }
            }
            Cells::Text(text) => {
                pen.text_centred(Font::Small, &fitted(text, value.width), middle, y, tint)
            }
            Cells::Keys(keys) => {
                for (own, key) in keys.iter().enumerate() {
                    let (cell, is_chosen) = (Self::cell_area(index, own), column == Some(own));
                    let face = if is_chosen { colour::GOLD } else { colour::DUSK };
                    pen.fill(cell.part(1, 0, cell.width - 2, cell.height - 1), face);
                    let tint = if is_chosen { colour::INK } else { colour::WHITE };
                    pen.text_centred(Font::Small, key, cell.x + cell.width / 2 + 1, y, tint);
                }
            }
            Cells::Nothing => {}
        }
    }
}
