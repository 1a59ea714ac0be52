//! A colour text terminal of 80 by 25 cells. The view fills the cells, then draws them all.

use crate::arcade::gauntlet::rules::{BOARD, CELL_HEIGHT, CELL_WIDTH, CellRect};
use crate::base::{CellPos, Grid};
use crate::content::art::{PixelRect, Rgba};
use crate::render::{Font, Pen, colour};

const COLUMNS: i32 = 80;
const ROWS: i32 = 25;
const SCREEN: PixelRect = pixel_area(CellPos::new(0, 0), COLUMNS, ROWS);
/// The border around the board.
pub(super) const BORDER: CellRect = CellRect { corner: CellPos::new(0, 0), ..BOARD.grown(1, 1) };
/// The characters of the `terminal_box` sprite, in the order of its frames.
const GRAPHICS: &str = "═║╔╗╚╝█▓▒░♥·";

/// Colours of the master palette that `colour` does not name.
pub(super) mod palette {
    use crate::content::art::Rgba;

    pub const STEEL: Rgba = [0x64, 0x68, 0x85, 0xff];
    pub const ICE: Rgba = [0xaa, 0xdf, 0xff, 0xff];
    pub const COBALT: Rgba = [0x2f, 0x62, 0xc4, 0xff];
    pub const MINT: Rgba = [0x8f, 0xe0, 0xbb, 0xff];
    pub const TEAL: Rgba = [0x3c, 0xa3, 0x8f, 0xff];
    pub const LIME: Rgba = [0xd2, 0xf0, 0x7c, 0xff];
    pub const FERN: Rgba = [0x3a, 0x91, 0x36, 0xff];
    pub const CREAM: Rgba = [0xff, 0xf3, 0xa6, 0xff];
    pub const COPPER: Rgba = [0xa8, 0x53, 0x1c, 0xff];
    pub const AMBER: Rgba = [0xe5, 0x8b, 0x22, 0xff];
    pub const RUST: Rgba = [0x5e, 0x2a, 0x17, 0xff];
    pub const CRIMSON: Rgba = [0xc7, 0x2c, 0x36, 0xff];
    pub const VIOLET: Rgba = [0xa4, 0x6a, 0xde, 0xff];
    pub const LILAC: Rgba = [0xdc, 0xb4, 0xfa, 0xff];
}

/// `percent` of the way from one colour to another.
pub(super) fn mix(from: Rgba, to: Rgba, percent: i32) -> Rgba {
    let percent = percent.clamp(0, 100);
    let channel = |from: u8, to: u8| i32::from(from) * (100 - percent) + i32::from(to) * percent;
    std::array::from_fn(|index| (channel(from[index], to[index]) / 100) as u8)
}

/// A colour at `percent` of its strength over the background.
pub(super) fn dimmed(tint: Rgba, percent: i32) -> Rgba {
    mix(colour::INK, tint, percent)
}

#[derive(Clone, Copy)]
struct Cell {
    glyph: char,
    foreground: Rgba,
    background: Rgba,
}

const BLANK: Cell = Cell { glyph: ' ', foreground: colour::WHITE, background: colour::INK };

/// Large text, with pixels of half a cell, that is drawn behind everything else.
pub(super) struct Banner {
    pub text: String,
    pub row: i32,
    pub tint: Rgba,
}

pub(super) struct Terminal {
    cells: Grid<Cell>,
    pub banner: Option<Banner>,
    /// Whether the banner is part of the map: a floor marking that the game is played over.
    pub is_banner_on_map: bool,
}

impl Terminal {
    pub fn new() -> Self {
        Self {
            cells: Grid::from_fn(COLUMNS, ROWS, |_| BLANK),
            banner: None,
            is_banner_on_map: false,
        }
    }

    pub fn put(&mut self, pos: CellPos, glyph: char, foreground: Rgba) {
        if let Some(cell) = self.cells.get_mut(pos) {
            (cell.glyph, cell.foreground) = (glyph, foreground);
        }
    }

    /// Blends a cell's background `percent` of the way to a colour.
    pub fn tint_background(&mut self, pos: CellPos, tint: Rgba, percent: i32) {
        if let Some(cell) = self.cells.get_mut(pos) {
            cell.background = mix(cell.background, tint, percent);
        }
    }

    /// Returns the cell after the text.
    pub fn write(&mut self, from: CellPos, text: &str, foreground: Rgba) -> CellPos {
        let mut pos = from;
        for glyph in text.chars() {
            self.put(pos, glyph, foreground);
            pos = pos.offset(1, 0);
        }
        pos
    }

    /// Writes pieces of text in their own colours, one after another.
    pub fn write_spans(&mut self, from: CellPos, spans: &[(&str, Rgba)]) -> CellPos {
        spans.iter().fold(from, |pos, &(text, foreground)| self.write(pos, text, foreground))
    }

    pub fn write_centred(&mut self, row: i32, spans: &[(&str, Rgba)]) {
        self.write_spans(CellPos::new((COLUMNS - width_of(spans)) / 2, row), spans);
    }

    /// The text ends one cell before the right edge.
    pub fn write_right(&mut self, row: i32, spans: &[(&str, Rgba)]) {
        self.write_spans(CellPos::new(COLUMNS - 1 - width_of(spans), row), spans);
    }

    pub fn draw_border(&mut self, foreground: Rgba) {
        let line = "═".repeat(BOARD.columns as usize);
        let CellPos { column: right, row: bottom } = BORDER.bottom_right();
        self.write(BORDER.corner, &format!("╔{line}╗"), foreground);
        self.write(CellPos::new(0, bottom), &format!("╚{line}╝"), foreground);
        for row in 1..bottom {
            self.put(CellPos::new(0, row), '║', foreground);
            self.put(CellPos::new(right, row), '║', foreground);
        }
    }

    /// Dims the board to `percent` of its brightness.
    pub fn fade_board(&mut self, percent: i32) {
        for pos in BORDER.grown(-1, -1).cell_positions() {
            let cell = &mut self.cells[pos];
            cell.foreground = dimmed(cell.foreground, percent);
            cell.background = dimmed(cell.background, percent);
        }
    }

    /// Draws the whole screen, offset by the screen shake in pixels.
    pub fn draw(&self, (x, y): (i32, i32), pen: &mut Pen<'_>) {
        pen.set_screen(SCREEN.width, SCREEN.height);
        pen.fill(SCREEN, colour::INK);
        if let Some(Banner { text, row, tint }) = &self.banner {
            // At eight times its size, each pixel of the small font is half a cell.
            let (font, mut large) = (Font::Small, pen.zoomed(CELL_WIDTH));
            if self.is_banner_on_map {
                large = large.moving();
            }
            let (x, y) = ((COLUMNS - font.width_of(text)) / 2, 2 * row - 1);
            large.glyphs(font, text, x + 1, y + 1, dimmed(*tint, 30));
            large.text(font, text, x, y, *tint);
        }
        self.draw_cells(&mut pen.shifted(x, y));
        for y in (1..SCREEN.height).step_by(2) {
            pen.fill(SCREEN.part(0, y, SCREEN.width, 1), colour::faded(colour::BLACK, 40));
        }
    }

    /// Draws only the cells that have been written to.
    pub fn draw_cells(&self, pen: &mut Pen<'_>) {
        let letters = pen.atlas.sprite("terminal_font");
        let graphics = pen.atlas.sprite("terminal_box");
        for (pos, cell) in self.cells.iter() {
            let area = pixel_area(pos, 1, 1);
            if cell.background != BLANK.background {
                pen.fill(area, cell.background);
            }
            let glyph = match cell.glyph {
                ' ' => continue,
                letter @ '!'..='~' => letters.frame(u32::from(letter) - u32::from(' ')),
                other => match GRAPHICS.chars().position(|graphic| graphic == other) {
                    Some(index) => graphics.frame(index as u32),
                    None => {
                        // The bold font has the other letters. This puts them on the same baseline.
                        let text = other.to_string();
                        pen.glyphs(Font::Bold, &text, area.x, area.y + 6, cell.foreground);
                        continue;
                    }
                },
            };
            pen.region(glyph, area.x, area.y).tinted(cell.foreground);
        }
        #[cfg(test)]
        self.list_words(pen);
    }

    /// Records the text of each line, split at wide gaps, so that tests can read the screen.
    #[cfg(test)]
    fn list_words(&self, pen: &mut Pen<'_>) {
        // The screen shake is left out.
        let (x, y) = pen.on_screen(0, 0);
        let pen = &mut pen.shifted(-x, -y);
        for (line, row) in self.cells.lines().zip(0..) {
            let mut column = 0;
            for words in String::from_iter(line.iter().map(|cell| cell.glyph)).split("  ") {
                let length = words.chars().count() as i32;
                if !words.trim().is_empty() {
                    let area = pixel_area(CellPos::new(column, row), length, 1);
                    pen.record_text(words, area);
                }
                column += length + 2;
            }
        }
    }
}

const fn pixel_area(corner: CellPos, columns: i32, rows: i32) -> PixelRect {
    let (x, y) = (corner.column * CELL_WIDTH, corner.row * CELL_HEIGHT);
    PixelRect { x, y, width: columns * CELL_WIDTH, height: rows * CELL_HEIGHT }
}

fn width_of(spans: &[(&str, Rgba)]) -> i32 {
    spans.iter().map(|(text, _)| text.chars().count() as i32).sum()
}
