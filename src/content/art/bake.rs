//! Bakes each file of text art into a PNG sheet and its index.

use std::fmt::Write;

#[cfg(native)]
use super::SHEET_FOLDER;
use super::atlas::WIDTH;
#[cfg(native)]
use super::atlas::sheet_index_path;
use super::palette::Palette;
use super::text_sprites::{self, NamedFrames};
use super::{Picture, TEXT_FOLDER};
use crate::content::{ContentPath, MAX_FILE_MB, Pack, Problem, Source};

/// A sheet has this width, unless one sprite's frames need more.
const DEFAULT_WIDTH: i32 = 512;

/// One file of text art, baked.
pub(crate) struct Sheet {
    pub picture: Picture,
    /// Named after the file of text art.
    pub index: Source,
}

/// The text art in the pack's top layer. The built-in art is left out, because its sheets would
/// overwrite or hide sheets that the pack's author has painted.
pub(crate) fn text_art(pack: &Pack) -> Vec<ContentPath> {
    let mut files = match pack.root() {
        Some(_) => pack.own_files(TEXT_FOLDER),
        None => pack.layered_lists(TEXT_FOLDER).next().unwrap_or_default(),
    };
    files.retain(|file| file.has_extension("txt") && *file != ContentPath::packed(Palette::PATH));
    files
}

pub(crate) fn bake_sheet(pack: &Pack, path: &ContentPath) -> Result<Sheet, Problem> {
    let source = pack.source(path, MAX_FILE_MB)?;
    let (picture, index) = lay_out(text_sprites::read(&source, &Palette::load(pack)?)?)
        .map_err(|message| Problem::in_file(source.name(), message))?;
    Ok(Sheet { picture, index: Source::new(source.name(), &index) })
}

/// Each baked file's path in the pack, and its bytes.
#[cfg(native)]
pub(crate) fn bake_sheets(pack: &Pack) -> Result<Vec<(String, Vec<u8>)>, Problem> {
    let mut files = Vec::new();
    for path in text_art(pack) {
        let (name, sheet) = (path.stem(), bake_sheet(pack, &path)?);
        files.push((format!("{SHEET_FOLDER}/{name}.png"), sheet.picture.to_png()));
        files.push((sheet_index_path(&name), sheet.index.text().into()));
    }
    Ok(files)
}

/// Packs sprites into rows, tallest first. Returns the sheet and the text of its index.
fn lay_out(mut sprites: Vec<NamedFrames>) -> Result<(Picture, String), String> {
    let length = |frames: &[Picture]| frames[0].width * frames.len() as i32;
    let longest = sprites.iter().map(|(_, frames)| length(frames)).max();
    let width = longest.ok_or("there is no sprite here; draw one")?.max(DEFAULT_WIDTH);
    if width > WIDTH {
        return Err(format!("a sprite's frames may be {WIDTH} pixels wide together; draw fewer"));
    }
    sprites.sort_by_key(|(_, frames)| -frames[0].height);

    let mut index =
        String::from("# Baked from resources/art: x, y, width, height, frames.\nversion = 1\n");
    let mut places = Vec::new();
    let (mut x, mut y, mut bottom) = (0, 0, 0);
    for (name, frames) in &sprites {
        if x + length(frames) > width {
            (x, y) = (0, bottom);
        }
        let Picture { width, height, .. } = frames[0];
        let _ = writeln!(index, "{name:?} = [{x}, {y}, {width}, {height}, {}]", frames.len());
        places.extend(frames.iter().zip(0..).map(|(frame, number)| (frame, x + number * width, y)));
        (x, bottom) = (x + length(frames), bottom.max(y + height));
    }
    let mut sheet = Picture::blank(width, bottom);
    for (frame, x, y) in places {
        sheet.paste(frame, frame.whole(), x, y);
    }
    Ok((sheet, index))
}
