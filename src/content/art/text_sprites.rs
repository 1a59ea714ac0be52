//! Parses sprites that are drawn as text: one character for each pixel, with frames side by side.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::palette::Palette;
use super::{Picture, text_art};
use crate::content::{MAX_FILE_MB, Pack, Problem, Source, suggest};

/// One frame's rows of palette characters.
type TextFrame = Vec<Vec<char>>;

/// A sprite's name and frames.
pub(super) type NamedFrames = (String, Vec<Picture>);

struct Parser<'a> {
    palette: &'a Palette,
    /// In the order first written.
    named: Vec<(String, Vec<TextFrame>)>,
    /// The index of the sprite being read, and of its first frame that can still get rows.
    open: Option<(usize, usize)>,
    is_built_in: bool,
}

/// The game's own sprites, which a pack's text art may recolour.
static BUILT_IN: LazyLock<Vec<(String, Vec<TextFrame>)>> = LazyLock::new(|| {
    let pack = Pack::built_in();
    let Ok(palette) = Palette::load(&pack) else { return Vec::new() };
    let sources = text_art(&pack).into_iter().flat_map(|path| pack.source(&path, MAX_FILE_MB));
    sources.flat_map(|source| parse(&source, &palette, true).unwrap_or_default()).collect()
});

pub(super) fn read(source: &Source, palette: &Palette) -> Result<Vec<NamedFrames>, Problem> {
    let pictures =
        |frames: &[TextFrame]| frames.iter().map(|frame| paint(frame, palette)).collect();
    Ok(parse(source, palette, false)?
        .into_iter()
        .map(|(name, frames)| (name, pictures(&frames)))
        .collect())
}

fn parse(
    source: &Source,
    palette: &Palette,
    is_built_in: bool,
) -> Result<Vec<(String, Vec<TextFrame>)>, Problem> {
    let mut parser = Parser { palette, named: Vec::new(), open: None, is_built_in };
    let mut headers = BTreeMap::new();
    for (offset, line) in source.uncommented_lines() {
        let span = offset..offset + line.len();
        let added = match line.trim().strip_prefix("==") {
            Some(header) => parser.begin(header),
            None if source.text()[span.end..].starts_with('#') && line.trim().is_empty() => Ok(()),
            None => parser.add_row(line),
        };
        added.map_err(|message| source.problem(span.clone(), message))?;
        headers.entry(parser.named.len()).or_insert(span);
    }
    for (index, (name, frames)) in parser.named.iter().enumerate() {
        let size = |frame: &TextFrame| (frame[0].len(), frame.len());
        if frames.is_empty() || frames.iter().any(|frame| size(frame) != size(&frames[0])) {
            let header = headers.range(index + 1..).next().map_or(0..0, |(_, span)| span.clone());
            return Err(source.problem(header, format!("give {name} frames that are all one size")));
        }
    }
    Ok(parser.named)
}

fn paint(frame: &TextFrame, palette: &Palette) -> Picture {
    let pixels = frame.iter().flatten().map(|&symbol| palette.colour(symbol).unwrap_or_default());
    Picture { width: frame[0].len() as i32, height: frame.len() as i32, pixels: pixels.collect() }
}

fn check_colours(symbols: &str, palette: &Palette) -> Result<(), String> {
    match symbols.chars().find(|&symbol| palette.colour(symbol).is_none()) {
        Some(symbol) => Err(format!("{symbol} is not a colour; use one from {}", Palette::PATH)),
        None => Ok(()),
    }
}

impl Parser<'_> {
    fn put(&mut self, name: String, frames: Vec<TextFrame>) -> usize {
        let Some(index) = self.named.iter().position(|(known, _)| *known == name) else {
            self.named.push((name, frames));
            return self.named.len() - 1;
        };
        self.named[index].1 = frames;
        index
    }

    fn begin(&mut self, header: &str) -> Result<(), String> {
        self.open = None;
        match header.split_whitespace().collect::<Vec<_>>()[..] {
            [name] => self.open = Some((self.put(name.into(), Vec::new()), 0)),
            [name, "=", original, ref swaps @ ..] => self.recolour(name, original, swaps)?,
            _ => return Err("write \"== name\", or \"== name = original abc>xyz\"".into()),
        }
        Ok(())
    }

    fn recolour(&mut self, name: &str, original: &str, swaps: &[&str]) -> Result<(), String> {
        let mut table = BTreeMap::new();
        for swap in swaps {
            let halves = swap.split_once('>').filter(|(from, to)| from.len() == to.len());
            let (from, to) = halves.ok_or("swap as many colours as you name, like abc>xyz")?;
            check_colours(to, self.palette)?;
            table.extend(from.chars().zip(to.chars()));
        }
        let renamed = |known: &str| match name.strip_suffix('*').zip(original.strip_suffix('*')) {
            Some((new, old)) => known.strip_prefix(old).map(|rest| format!("{new}{rest}")),
            None => (known == original).then(|| name.to_owned()),
        };
        let copy = |(old, frames): &(String, Vec<TextFrame>)| Some((renamed(old)?, frames.clone()));
        let mut copies: Vec<_> = self.named.iter().filter_map(copy).collect();
        if copies.is_empty() && !self.is_built_in {
            copies = BUILT_IN.iter().filter_map(copy).collect();
        }
        if copies.is_empty() {
            let built_in = if self.is_built_in { &[][..] } else { &BUILT_IN };
            let known = self.named.iter().chain(built_in);
            return Err(suggest(
                original,
                "a sprite above this line or a built-in one",
                known.map(|(name, _)| name.as_str()),
            ));
        }
        for (name, mut frames) in copies {
            for symbol in frames.iter_mut().flatten().flatten() {
                *symbol = *table.get(symbol).unwrap_or(symbol);
            }
            self.put(name, frames);
        }
        Ok(())
    }

    fn add_row(&mut self, line: &str) -> Result<(), String> {
        let rows: Vec<_> = line.split_whitespace().collect();
        let Some((sprite, first)) = &mut self.open else {
            return if rows.is_empty() { Ok(()) } else { Err("put \"== name\" above this".into()) };
        };
        let frames = &mut self.named[*sprite].1;
        if rows.is_empty() {
            *first = frames.len();
        } else if *first == frames.len() {
            frames.resize(*first + rows.len(), TextFrame::new());
        }
        let count = frames.len() - *first;
        if rows.len() != count {
            return Err(format!("give this row {count} frames, like the one above"));
        }
        for (frame, row) in frames[*first..].iter_mut().zip(rows) {
            check_colours(row, self.palette)?;
            let row: Vec<_> = row.chars().collect();
            let width = frame.first().map_or(row.len(), Vec::len);
            if row.len() != width {
                return Err(format!("make each frame {width} pixels wide, like the row above"));
            }
            frame.push(row);
        }
        Ok(())
    }
}
