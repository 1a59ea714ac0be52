//! A colour text terminal of 80 by 25 cells, which is written to and then drawn in one go.

use crate::arcade::gauntlet::{BOARD, Block, CELL};
use crate::base::{Grid, Spot};
use crate::content::art::{Patch, Rgba};
use crate::view::{Font, Pen, colour};

pub(super) const COLUMNS: i32 = 80;
const ROWS: i32 = 25;
const SCREEN: Patch = Patch { x: 0, y: 0, width: COLUMNS * CELL.0, height: ROWS * CELL.1 };
/// The frame round the board.
pub(super) const FRAME: Block =
    Block { corner: Spot::new(0, 0), columns: BOARD.columns + 2, rows: BOARD.rows + 2 };
/// The frames of `terminal_box`.
const GRAPHICS: &str = "═║╔╗╚╝█▓▒░♥·";

/// The master palette's other colours that the terminal has.
pub(super) mod ink {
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

/// A colour at `percent` of its strength over the screen's own dark.
pub(super) fn dimmed(tint: Rgba, percent: i32) -> Rgba {
    mix(colour::INK, tint, percent)
}

#[derive(Clone, Copy)]
struct Cell {
    glyph: char,
    ink: Rgba,
    paper: Rgba,
}

const BLANK: Cell = Cell { glyph: ' ', ink: colour::WHITE, paper: colour::INK };

/// A word in letters made of half cells, which lies under everything else.
pub(super) struct Banner {
    pub text: String,
    pub row: i32,
    pub tint: Rgba,
}

pub(super) struct Terminal {
    cells: Grid<Cell>,
    pub banner: Option<Banner>,
}

impl Terminal {
    pub fn new() -> Self {
        Self { cells: Grid::from_fn(COLUMNS, ROWS, |_| BLANK), banner: None }
    }

    pub fn put(&mut self, spot: Spot, glyph: char, ink: Rgba) {
        if let Some(cell) = self.cells.get_mut(spot) {
            (cell.glyph, cell.ink) = (glyph, ink);
        }
    }

    /// Moves a cell's background `percent` of the way to a colour.
    pub fn wash(&mut self, spot: Spot, tint: Rgba, percent: i32) {
        if let Some(cell) = self.cells.get_mut(spot) {
            cell.paper = mix(cell.paper, tint, percent);
        }
    }

    /// Gives the place just after the text.
    pub fn write(&mut self, from: Spot, text: &str, ink: Rgba) -> Spot {
        text.chars().fold(from, |spot, glyph| {
            self.put(spot, glyph, ink);
            spot.offset(1, 0)
        })
    }

    /// Writes pieces of text in their own colours, one after another.
    pub fn phrase(&mut self, from: Spot, pieces: &[(&str, Rgba)]) -> Spot {
        pieces.iter().fold(from, |spot, &(text, ink)| self.write(spot, text, ink))
    }

    pub fn centre(&mut self, row: i32, pieces: &[(&str, Rgba)]) {
        self.phrase(Spot::new((COLUMNS - width_of(pieces)) / 2, row), pieces);
    }

    /// Ends a cell short of the right edge.
    pub fn right(&mut self, row: i32, pieces: &[(&str, Rgba)]) {
        self.phrase(Spot::new(COLUMNS - 1 - width_of(pieces), row), pieces);
    }

    pub fn frame(&mut self, ink: Rgba) {
        let line = "═".repeat(BOARD.columns as usize);
        let Spot { column: right, row: bottom } = FRAME.last();
        self.write(FRAME.corner, &format!("╔{line}╗"), ink);
        self.write(Spot::new(0, bottom), &format!("╚{line}╝"), ink);
        for row in 1..bottom {
            self.put(Spot::new(0, row), '║', ink);
            self.put(Spot::new(right, row), '║', ink);
        }
    }

    /// Leaves the board at `percent` of its brightness.
    pub fn fade_board(&mut self, percent: i32) {
        for spot in FRAME.grown(-1, -1).spots() {
            let cell = &mut self.cells[spot];
            (cell.ink, cell.paper) = (dimmed(cell.ink, percent), dimmed(cell.paper, percent));
        }
    }

    /// Draws the whole screen, jolted by some pixels.
    pub fn display(&self, (x, y): (i32, i32), pen: &mut Pen<'_>) {
        pen.set_screen(SCREEN.width, SCREEN.height);
        pen.fill(SCREEN, colour::INK);
        if let Some(Banner { text, row, tint }) = &self.banner {
            // At eight times its size, each pixel of the small font is half a cell.
            let (font, mut large) = (Font::Small, pen.zoomed(CELL.0));
            let (x, y) = ((COLUMNS - font.width_of(text)) / 2, 2 * row - 1);
            large.glyphs(font, text, x + 1, y + 1, dimmed(*tint, 30));
            large.text(font, text, x, y, *tint);
        }
        self.overlay(&mut pen.shifted(x, y));
        for y in (1..SCREEN.height).step_by(2) {
            pen.fill(SCREEN.part(0, y, SCREEN.width, 1), colour::faded(colour::BLACK, 40));
        }
    }

    /// Draws only the cells that have been written to.
    pub fn overlay(&self, pen: &mut Pen<'_>) {
        let (letters, graphics) =
            (pen.atlas.sprite("terminal_font"), pen.atlas.sprite("terminal_box"));
        for (spot, cell) in self.cells.iter() {
            let area = SCREEN.part(spot.column * CELL.0, spot.row * CELL.1, CELL.0, CELL.1);
            if cell.paper != BLANK.paper {
                pen.fill(area, cell.paper);
            }
            let glyph = match cell.glyph {
                ' ' => continue,
                letter @ '!'..='~' => letters.frame(u32::from(letter) - u32::from(' ')),
                other => match GRAPHICS.chars().position(|graphic| graphic == other) {
                    Some(index) => graphics.frame(index as u32),
                    None => {
                        // The bold font has the other letters. This puts them on the same baseline.
                        pen.glyphs(Font::Bold, &other.to_string(), area.x, area.y + 6, cell.ink);
                        continue;
                    }
                },
            };
            pen.patch(glyph, area.x, area.y).tinted(cell.ink);
        }
        #[cfg(test)]
        self.list_words(pen);
    }

    /// Each stretch of a line between wide gaps, so that tests can read the screen.
    #[cfg(test)]
    fn list_words(&self, pen: &mut Pen<'_>) {
        for (line, row) in self.cells.lines().zip(0..) {
            let mut column = 0;
            for words in String::from_iter(line.iter().map(|cell| cell.glyph)).split("  ") {
                let length = words.chars().count() as i32;
                let area = SCREEN.part(column * CELL.0, row * CELL.1, length * CELL.0, CELL.1);
                pen.frame
                    .words
                    .extend((!words.trim().is_empty()).then(|| (words.to_owned(), area)));
                column += length + 2;
            }
        }
    }
}

fn width_of(pieces: &[(&str, Rgba)]) -> i32 {
    pieces.iter().map(|(text, _)| text.chars().count() as i32).sum()
}
