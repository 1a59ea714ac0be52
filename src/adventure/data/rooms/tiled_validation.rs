//! Validates each Tiled file before the tiled crate reads it, because that crate panics on some
//! files, aborts on others, and never says where an error is.

use std::io::{self, Cursor, Read};
use std::path::Path;

use base64::Engine;
use roxmltree::{Document, Node};
use tiled::{DefaultResourceCache, Loader};

use super::TileNames;
use crate::content::{
    ContentPath, MAX_FILE_MB, MAX_MAP_SIDE, Pack, Problem, Source, Span, too_large,
};

const MAX_FILES: u32 = 256;
const MAX_ELEMENTS: u32 = 600_000;
const MAX_TILES: usize = 65_536;
const MAX_LAYER_CELLS: usize = 8 * MAX_MAP_SIDE * MAX_MAP_SIDE;
const MAX_NESTING: usize = 32;

pub(crate) const JSON_MESSAGE: &str = "the game does not read Tiled's JSON formats; \
    use File > Save As, and save a map as TMX, a tileset as TSX or a template as TX";

/// Gives the tiled crate a map or tileset and the files that it refers to, validating each one.
pub(super) struct ValidatingReader<'a> {
    pack: &'a Pack,
    first: &'a ContentPath,
    reads: u32,
    /// Kept here, because the tiled crate would reduce it to a string.
    problem: Option<Problem>,
}

/// Calls `load` with a loader that validates the file at `path` and every file that it refers to.
pub(super) fn load_validated<'a, T>(
    pack: &'a Pack,
    path: &'a ContentPath,
    load: impl FnOnce(&mut Loader<DefaultResourceCache, ValidatingReader<'a>>) -> tiled::Result<T>,
) -> Result<T, Problem> {
    let mut loader =
        Loader::with_reader(ValidatingReader { pack, first: path, reads: 0, problem: None });
    load(&mut loader).map_err(|error| {
        let message = format!("{error}; open it in Tiled and save it again");
        loader
            .reader_mut()
            .problem
            .take()
            .unwrap_or(Problem::in_file(path.path().display(), message))
    })
}

impl ValidatingReader<'_> {
    fn read(&mut self, path: &Path) -> Result<String, Problem> {
        self.reads += 1;
        if self.reads > MAX_FILES {
            let message = format!("a map may use {MAX_FILES} tilesets and templates; use fewer");
            return Err(Problem::in_file(self.first.path().display(), message));
        }
        let source = self.pack.source(&self.first.with_path(path), MAX_FILE_MB);
        // A room that was copied out of its pack still uses the game's own tileset.
        if source.is_err() && path.ends_with("tiles.tsx") && !path.exists() {
            return validated_text(&self.pack.text(TileNames::PATH)?);
        }
        validated_text(&source?)
    }
}

impl tiled::ResourceReader for ValidatingReader<'_> {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Cursor<String>> {
        self.read(path).map(Cursor::new).map_err(|problem| {
            self.problem = Some(problem);
            io::ErrorKind::InvalidData.into()
        })
    }
}

pub(super) fn parse(source: &Source) -> Result<Document<'_>, Problem> {
    if source.text().trim_start().starts_with('{') {
        return Err(Problem::in_file(source.name(), JSON_MESSAGE));
    }
    check_nesting(source)?;
    let options = roxmltree::ParsingOptions {
        allow_dtd: !source.text().contains("<!ENTITY"),
        nodes_limit: MAX_ELEMENTS,
        ..Default::default()
    };
    Document::parse_with_options(source.text(), options).map_err(|error| {
        use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
        let span = match error {
            UnclosedRootNode | UnexpectedEndOfStream => source.text().len()..source.text().len(),
            _ => source.span_at(error.pos().row as usize, error.pos().col as usize),
        };
        source.problem(span, format!("this is not a whole Tiled file ({error}); save it again"))
    })
}

/// Both XML readers recurse, so depth is measured before either starts.
fn check_nesting(source: &Source) -> Result<(), Problem> {
    let mut depth = 0_usize;
    for (at, _) in source.text().match_indices('<') {
        let rest = &source.text()[at + 1..];
        let tag = rest.split('<').next().unwrap_or(rest);
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['?', '!']) && !tag.trim_end().ends_with("/>") {
            depth += 1;
        }
        if depth > MAX_NESTING {
            let message = format!("groups may nest {MAX_NESTING} deep; flatten these");
            return Err(source.problem(at..at + 1, message));
        }
    }
    Ok(())
}

pub(super) fn number(node: Node<'_, '_>, attribute: &str) -> Option<usize> {
    node.attribute(attribute)?.parse().ok()
}

/// Returns the file's text with safe repairs applied, or an error if the tiled crate cannot read it.
pub(super) fn validated_text(source: &Source) -> Result<String, Problem> {
    let document = parse(source)?;
    let root = document.root_element();
    let mut repairs: Vec<(Span, String)> = Vec::new();
    let mut layer_cells = 0;
    for node in root.descendants().filter(Node::is_element) {
        let error = |message: &str| source.problem(node.range(), message);
        let fail = |message: &str| Err(error(message));
        match node.tag_name().name() {
            "map" => check_map(node).map_err(|message| error(&message))?,
            "tileset" if !node.has_attribute("source") => match number(node, "tilecount") {
                Some(..=MAX_TILES) => {}
                Some(_) => fail(&format!("a tileset may have {MAX_TILES} tiles; use fewer"))?,
                None => fail("this tileset has no tilecount; open it in Tiled and save it")?,
            },
            "object" if node.has_attribute("template") && root.has_tag_name("template") => {
                fail("a template cannot use a template; detach its object in Tiled")?;
            }
            // Tiled 1.9 writes `class`, and the tiled crate prefers a template's class to that.
            "object" if !node.has_attribute("type") => {
                if let Some(class) = node.attribute_node("class") {
                    repairs.push((class.range_qname(), "type".into()));
                }
            }
            // Tiled leaves out the size of a picture that it cannot find. The game needs no picture.
            "image"
                if !["source", "width", "height"].iter().all(|&key| node.has_attribute(key)) =>
            {
                repairs.push((node.range(), String::new()));
            }
            "property" if node.attribute("type") == Some("color") => {
                let is_nested = node.ancestors().skip(1).any(|up| up.has_tag_name("property"));
                if !is_nested || !node.has_children() {
                    repairs.push((node.range(), String::new()));
                }
            }
            "layer" => {
                let size = |node| number(node, "width").zip(number(node, "height"));
                let (width, height) = match size(node) {
                    Some(layer_size) if Some(layer_size) == size(root) => layer_size,
                    _ => {
                        return Err(error(
                            "this layer is not the map's size; use Map > Resize Map",
                        ));
                    }
                };
                layer_cells += width.saturating_mul(height).min(MAX_LAYER_CELLS + 1);
                if layer_cells > MAX_LAYER_CELLS {
                    fail("the map has too many layers for its size; merge some")?;
                }
                let data = node.children().find(|child| child.has_tag_name("data"));
                let data = data.ok_or_else(|| error("this layer has no data; delete it"))?;
                if !data.has_attribute("encoding") {
                    repairs.push((data.range(), as_csv(data)));
                }
                if count_cells(data, width * height) != Some(width * height) {
                    let cells = format!("this layer does not hold {width} by {height} cells");
                    fail(&format!("{cells}; open the map in Tiled and save it again"))?;
                }
            }
            _ => {}
        }
    }
    let mut text = String::new();
    let mut copied = 0;
    for (span, replacement) in repairs {
        if span.start >= copied {
            text.extend([&source.text()[copied..span.start], &replacement]);
            copied = span.end;
        }
    }
    Ok(text + &source.text()[copied..])
}

fn check_map(map: Node<'_, '_>) -> Result<(), String> {
    let sizes = ["width", "height", "tilewidth", "tileheight"].map(|name| number(map, name));
    if map.attribute("infinite").is_some_and(|infinite| infinite != "0") {
        Err("an infinite map has no edges; untick Infinite in Map > Map Properties".into())
    } else if map.attribute("orientation") != Some("orthogonal") {
        Err("set Orientation to Orthogonal in Map > Map Properties".into())
    } else if sizes.iter().any(|size| size.is_none_or(|size| size == 0)) {
        Err("the map needs a width, height, tilewidth and tileheight above zero".into())
    } else if sizes[..2].iter().any(|&side| side > Some(MAX_MAP_SIDE)) {
        Err(too_large())
    } else {
        Ok(())
    }
}

fn xml_tiles<'a>(data: Node<'a, '_>) -> impl Iterator<Item = &'a str> {
    let tiles = data.children().filter(|child| child.has_tag_name("tile"));
    tiles.map(|tile| tile.attribute("gid").unwrap_or("0"))
}

/// A layer in Tiled's oldest format, rewritten in one that the tiled crate reads.
fn as_csv(data: Node<'_, '_>) -> String {
    let digits = |gid: &&str| gid.bytes().all(|digit| digit.is_ascii_digit());
    let gids: Vec<_> = xml_tiles(data).map(|gid| Some(gid).filter(digits).unwrap_or("?")).collect();
    format!("<data encoding=\"csv\">{}</data>", gids.join(","))
}

/// How many cells a layer holds, decompressing at most one cell more than `expected`.
fn count_cells(data: Node<'_, '_>, expected: usize) -> Option<usize> {
    const BYTES_PER_CELL: usize = 4;
    let text = data.text().unwrap_or_default().trim();
    let bytes = match data.attribute("encoding") {
        None => return Some(xml_tiles(data).count()),
        Some(_) if data.children().count() != 1 => return None,
        Some("csv") => return Some(text.split(',').count()),
        Some(_) => base64::prelude::BASE64_STANDARD.decode(text).ok()?,
    };
    let unpacked: Box<dyn Read> = match data.attribute("compression") {
        None => Box::new(&bytes[..]),
        Some("zlib") => Box::new(flate2::read::ZlibDecoder::new(&bytes[..])),
        Some("gzip") => Box::new(flate2::read::GzDecoder::new(&bytes[..])),
        #[cfg(native)]
        Some(_) => Box::new(zstd::Decoder::new(&bytes[..]).ok()?),
        // The browser reads only the built-in maps and those of replays, which are not compressed.
        #[cfg(web)]
        Some(_) => return None,
    };
    let enough = ((expected + 1) * BYTES_PER_CELL) as u64;
    let length = io::copy(&mut unpacked.take(enough), &mut io::sink()).ok()?;
    Some(length as usize / BYTES_PER_CELL)
}
