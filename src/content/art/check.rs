//! Finds art that loads but will not look as its author meant.

use std::collections::BTreeSet;

use super::atlas::{SheetIndex, sheet_index_path};
use super::bake::Sheet;
use super::{Atlas, Picture, SHEET_FOLDER, bake_sheet, text_art};
use crate::content::{ContentPath, MAX_FILE_MB, Pack, Problem, Problems, suggest};

/// Checks the pack's own text art against the sheets that were baked from it.
pub(crate) fn check_text_art(pack: &Pack, problems: &mut Problems) {
    if pack.root().is_none() {
        return;
    }
    for path in text_art(pack) {
        let Some(sheet) = problems.ok_or_report(bake_sheet(pack, &path)) else { continue };
        let stem = path.stem();
        if !is_baked(pack, &stem, &sheet) {
            let cause = format!("the game starts with {SHEET_FOLDER}/{stem}.png");
            let message =
                format!("this art is not baked, and {cause}; run eaglekeep bake on the pack");
            problems.push(Problem::in_file(sheet.index.name(), message).into_warning());
        }
    }
}

fn is_baked(pack: &Pack, stem: &str, sheet: &Sheet) -> bool {
    let picture = Picture::load(pack, &ContentPath::packed(format!("{SHEET_FOLDER}/{stem}.png")));
    let index = pack.text(&sheet_index_path(stem)).and_then(|source| source.toml::<SheetIndex>());
    picture.as_ref() == Ok(&sheet.picture) && index.ok() == sheet.index.toml().ok()
}

/// Checks the names and sizes in one of the pack's sheets. `used` has every sprite name that the game
/// may ask for. What stops a sheet from loading is left for `Atlas::load` to report.
pub(crate) fn check_sheet(
    pack: &Pack,
    path: &ContentPath,
    built_in: &Atlas,
    used: &BTreeSet<String>,
    problems: &mut Problems,
) {
    let Ok(source) = pack.text(&sheet_index_path(&path.stem())) else { return };
    let Ok(index) = source.toml::<SheetIndex>() else { return };
    let (mut right, mut bottom) = (0, 0);
    for (name, entry) in &index {
        let [x, y, width, height, frames] = entry.get_ref().map(i32::from);
        right = right.max(x.saturating_add(width.saturating_mul(frames)));
        bottom = bottom.max(y + height);
        if !used.contains(name) {
            let guess = suggest(name, "a sprite's name", used.iter().map(String::as_str));
            source.warn(problems, entry.span(), format!("nothing draws this sprite; {guess}"));
            continue;
        }
        // Every look's tiles are the size of the default look's. Other sprites may differ a little.
        let tile = name.split_once('/').map(|(_, tile)| match tile {
            "sand_edge" => "court/sand_edge".into(),
            _ => format!("{}/{tile}", Atlas::DEFAULT_LOOK),
        });
        let Some(original) = built_in.find(tile.as_ref().unwrap_or(name)) else { continue };
        let original = original.frame(0);
        let is_doubled = width >= 2 * original.width && height >= 2 * original.height;
        if is_doubled || (tile.is_some() && (width, height) != (original.width, original.height)) {
            let fix = format!("draw it {} by {}", original.width, original.height);
            let message =
                format!("{name} is {width} by {height} pixels and is not scaled to fit; {fix}");
            source.warn(problems, entry.span(), message);
        }
    }

    let Ok((file, bytes)) = pack.bytes(path, MAX_FILE_MB) else { return };
    let Ok(picture) = Picture::from_png(&file, &bytes) else { return };
    let is_drawn = |y| (right..picture.width).any(|x| picture.get(x, y)[3] > 0);
    if (bottom..picture.height).any(is_drawn) {
        let message = format!(
            "the index covers only {right} by {bottom} pixels of this {} by {} sheet; \
             if it is enlarged, save it at 100%",
            picture.width, picture.height
        );
        problems.push(Problem::in_file(file, message).into_warning());
    }
}
