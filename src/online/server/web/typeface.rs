//! Turns one of the game's pixel fonts into a TrueType file, so that a page's words stay text.

use crate::content::art::{Picture, Strip};

/// Font units to a pixel. An em is eight pixels, so sizes that are multiples of eight are sharp.
const PIXEL: i32 = 128;
const EM: i32 = 8 * PIXEL;
/// The rows of a glyph that are above the baseline.
const ASCENT: i32 = 7;
const FIRST_CHARACTER: i32 = b' ' as i32;

/// `glyphs` holds a frame for each character from the space on.
pub(super) fn true_type(family: &str, picture: &Picture, glyphs: Strip) -> Vec<u8> {
    let cell = glyphs.frame(0);
    let (width, top, bottom) = (cell.width * PIXEL, ASCENT * PIXEL, (ASCENT - cell.height) * PIXEL);
    // Glyph 0 is the format's own, and is left empty.
    let (count, last) = (glyphs.frames() as i32 + 1, FIRST_CHARACTER + glyphs.frames() as i32 - 1);
    let (mut outlines, mut offsets, mut most_bars) = (Vec::new(), vec![0, 0], 0);
    for frame in 0..glyphs.frames() {
        let bars = bars(picture, glyphs, frame);
        most_bars = most_bars.max(bars.len() as i32);
        outlines.extend(outline(&bars, [0, bottom, width, top]));
        offsets.push(outlines.len() as i32 / 2);
    }
    let name: Vec<i32> = family.encode_utf16().map(i32::from).collect();
    let name_record = |id| [3, 1, 0x409, id, name.len() as i32 * 2, 0];

    #[rustfmt::skip]
    let tables = [
        (b"OS/2", words(&[
            &[1, width, 400, 5, 0], &[0; 11], &[0; 5], &[0, 1, 0, 0, 0, 0, 0, 0], &[0x2020, 0x2020],
            &[0x40, FIRST_CHARACTER, last, top, bottom, 0, top, -bottom], &[0, 1, 0, 0],
        ])),
        (b"cmap", words(&[
            &[0, 1, 3, 1, 0, 12], &[4, 32, 0, 4, 4, 1, 0],
            &[last, 0xffff, 0], &[FIRST_CHARACTER, 0xffff], &[1 - FIRST_CHARACTER, 1], &[0, 0],
        ])),
        (b"glyf", outlines),
        (b"head", words(&[
            &[1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, EM], &[0; 8],
            &[0, bottom, width, top], &[0, 8, 2, 0, 0],
        ])),
        (b"hhea", words(&[&[1, 0, top, bottom, 0, width, 0, 0, width, 1], &[0; 7], &[1]])),
        (b"hmtx", words(&[&[width], &vec![0; count as usize]])),
        (b"loca", words(&[&offsets])),
        (b"maxp", words(&[&[1, 0, count, most_bars * 4, most_bars, 0, 0, 1], &[0; 8]])),
        (b"name", words(&[&[0, 3, 42], &name_record(1), &name_record(4), &name_record(6), &name])),
        (b"post", words(&[&[3, 0, 0, 0, -PIXEL, PIXEL, 0, 1], &[0; 8]])),
    ];
    bind(tables)
}

/// Each row's stretches of inked pixels, as left, right and top in font units.
fn bars(picture: &Picture, glyphs: Strip, frame: u32) -> Vec<[i32; 3]> {
    let cell = glyphs.frame(frame);
    let mut bars: Vec<[i32; 3]> = Vec::new();
    for y in 0..cell.height {
        for x in (0..cell.width).filter(|x| picture.get(cell.x + x, cell.y + y)[3] > 0) {
            let (left, top) = (x * PIXEL, (ASCENT - y) * PIXEL);
            match bars.last_mut() {
                Some([_, right, row]) if (*right, *row) == (left, top) => *right += PIXEL,
                _ => bars.push([left, left + PIXEL, top]),
            }
        }
    }
    bars
}

/// A glyph with a clockwise contour round each bar.
fn outline(bars: &[[i32; 3]], bounds: [i32; 4]) -> Vec<u8> {
    const ON_CURVE: u8 = 1;
    if bars.is_empty() {
        return Vec::new();
    }
    let steps = |corners: fn([i32; 3]) -> [i32; 4]| -> Vec<i32> {
        let places = bars.iter().copied().flat_map(corners);
        places.scan(0, |last, place| Some(place - std::mem::replace(last, place))).collect()
    };
    let across = steps(|[left, right, _]| [left, right, right, left]);
    let up = steps(|[_, _, top]| [top, top, top - PIXEL, top - PIXEL]);
    let ends: Vec<i32> = (1..=bars.len() as i32).map(|bar| bar * 4 - 1).collect();
    let heading = words(&[&[bars.len() as i32], &bounds, &ends, &[0]]);
    [heading, vec![ON_CURVE; across.len()], words(&[&across, &up])].concat()
}

/// The directory and then the tables, which must come in the order of their tags.
fn bind(tables: [(&[u8; 4], Vec<u8>); 10]) -> Vec<u8> {
    let mut directory = words(&[&[1, 0, tables.len() as i32, 128, 3, 32]]);
    let start = directory.len() + 16 * tables.len();
    let mut contents = Vec::new();
    for (tag, mut table) in tables {
        let length = table.len();
        table.resize(length.next_multiple_of(4), 0);
        let longs = table.as_chunks().0.iter().copied().map(u32::from_be_bytes);
        let entry =
            [longs.fold(0, u32::wrapping_add), (start + contents.len()) as u32, length as u32];
        directory.extend(tag.iter().copied().chain(entry.into_iter().flat_map(u32::to_be_bytes)));
        contents.extend(table);
    }
    [directory, contents].concat()
}

/// Big-endian 16-bit numbers, signed or not.
fn words(groups: &[&[i32]]) -> Vec<u8> {
    groups.concat().into_iter().flat_map(|word| (word as u16).to_be_bytes()).collect()
}
