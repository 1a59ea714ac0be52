//! Looks over each of Tiled's files before the tiled crate does, because that crate panics on some
//! files, aborts on others, and never says where a fault is.

use std::cell::{Cell, RefCell};
use std::io::{self, Cursor, Read};
use std::path::Path;

use base64::Engine;
use roxmltree::{Document, Node};

use super::TileNames;
use crate::content::{
    ContentPath, MAX_FILE_MB, MAX_MAP_SIDE, Pack, Problem, Source, Span, too_large,
};

const MOST_FILES: u32 = 256;
const MOST_ELEMENTS: u32 = 600_000;
const MOST_TILES: usize = 65_536;
const MOST_LAYER_CELLS: usize = 8 * MAX_MAP_SIDE * MAX_MAP_SIDE;
const DEEPEST_NESTING: usize = 32;

pub(crate) const JSON_MESSAGE: &str = "the game does not read Tiled's JSON formats; \
    use File > Save As, and save a map as TMX, a tileset as TSX or a template as TX";

/// The files of one load: a map or tileset, and whatever that refers to.
pub(super) struct GuardedFiles<'a> {
    pack: &'a Pack,
    first: &'a ContentPath,
    reads: Cell<u32>,
    /// Kept here, as the tiled crate would reduce it to a string.
    refusal: RefCell<Option<Problem>>,
}

impl<'a> GuardedFiles<'a> {
    pub fn new(pack: &'a Pack, first: &'a ContentPath) -> Self {
        Self { pack, first, reads: Cell::new(0), refusal: RefCell::new(None) }
    }

    pub fn load<T>(
        &self,
        load: impl FnOnce(&mut tiled::Loader<tiled::DefaultResourceCache, &Self>) -> tiled::Result<T>,
    ) -> Result<T, Problem> {
        load(&mut tiled::Loader::with_reader(self)).map_err(|error| {
            self.refusal.take().unwrap_or_else(|| {
                let message = format!("{error}; open it in Tiled and save it again");
                Problem::in_file(self.first.path().display(), message)
            })
        })
    }

    fn read(&self, path: &Path) -> Result<String, Problem> {
        if self.reads.replace(self.reads.get() + 1) >= MOST_FILES {
            let message = format!("a map may use {MOST_FILES} tilesets and templates; use fewer");
            return Err(Problem::in_file(self.first.path().display(), message));
        }
        let source = self.pack.source(&self.first.with_path(path), MAX_FILE_MB);
        // A room that was copied out of its pack still means the game's own tileset.
        let is_ours = path.ends_with("tiles.tsx") && !path.exists();
        let source =
            source.or_else(|e| if is_ours { self.pack.text(TileNames::PATH) } else { Err(e) })?;
        vetted(&source)
    }
}

impl tiled::ResourceReader for &GuardedFiles<'_> {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Cursor<String>> {
        self.read(path).map(Cursor::new).map_err(|problem| {
            self.refusal.replace(Some(problem));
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
        nodes_limit: MOST_ELEMENTS,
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
        if depth > DEEPEST_NESTING {
            let message = format!("groups may nest {DEEPEST_NESTING} deep; flatten these");
            return Err(source.problem(at..at + 1, message));
        }
    }
    Ok(())
}

pub(super) fn number(node: Node<'_, '_>, attribute: &str) -> Option<usize> {
    node.attribute(attribute)?.parse().ok()
}

/// The file's text, mended where that is safe, or why the tiled crate must not see it.
pub(super) fn vetted(source: &Source) -> Result<String, Problem> {
    let document = parse(source)?;
    let root = document.root_element();
    let mut mends: Vec<(Span, String)> = Vec::new();
    let mut layer_cells = 0;
    for node in root.descendants().filter(Node::is_element) {
        let refuse = |message: &str| Err(source.problem(node.range(), message));
        match node.tag_name().name() {
            "map" => check_map(node).or_else(|message| refuse(&message))?,
            "tileset" if !node.has_attribute("source") => match number(node, "tilecount") {
                Some(..=MOST_TILES) => {}
                Some(_) => refuse(&format!("a tileset may have {MOST_TILES} tiles; use fewer"))?,
                None => refuse("this tileset has no tilecount; open it in Tiled and save it")?,
            },
            "object" if node.has_attribute("template") && root.has_tag_name("template") => {
                refuse("a template cannot use a template; detach its object in Tiled")?;
            }
            // Tiled 1.9 writes `class`, and the tiled crate prefers a template's class to that.
            "object" if !node.has_attribute("type") => {
                if let Some(class) = node.attribute_node("class") {
                    mends.push((class.range_qname(), "type".into()));
                }
            }
            // Tiled leaves out the size of a picture that it cannot find. The game needs no picture.
            "image"
                if ["source", "width", "height"].iter().any(|&name| !node.has_attribute(name)) =>
            {
                mends.push((node.range(), String::new()));
            }
            "property" if node.attribute("type") == Some("color") => {
                let is_nested = node.ancestors().skip(1).any(|up| up.has_tag_name("property"));
                if !is_nested || !node.has_children() {
                    mends.push((node.range(), String::new()));
                }
            }
            "layer" => {
                let size = |node| number(node, "width").zip(number(node, "height"));
                let Some((width, height)) = size(root).filter(|_| size(node) == size(root)) else {
                    return Err(source.problem(
                        node.range(),
                        "this layer is not the map's size; use Map > Resize Map",
                    ));
                };
                layer_cells += width.saturating_mul(height).min(MOST_LAYER_CELLS + 1);
                if layer_cells > MOST_LAYER_CELLS {
                    refuse("the map has too many layers for its size; merge some")?;
                }
                let Some(data) = node.children().find(|child| child.has_tag_name("data")) else {
                    return Err(source.problem(node.range(), "this layer has no data; delete it"));
                };
                if !data.has_attribute("encoding") {
                    mends.push((data.range(), as_csv(data)));
                }
                if count_cells(data, width * height) != Some(width * height) {
                    let cells = format!("this layer does not hold {width} by {height} cells");
                    refuse(&format!("{cells}; open the map in Tiled and save it again"))?;
                }
            }
            _ => {}
        }
    }
    let mut text = String::new();
    let mut copied = 0;
    for (span, replacement) in mends {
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

/// How many cells a layer holds, unpacking no more than it takes to pass `expected`.
fn count_cells(data: Node<'_, '_>, expected: usize) -> Option<usize> {
    const BYTES_A_CELL: usize = 4;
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
        Some(_) => Box::new(zstd::Decoder::new(&bytes[..]).ok()?),
    };
    let enough = ((expected + 1) * BYTES_A_CELL) as u64;
    let length = io::copy(&mut unpacked.take(enough), &mut io::sink()).ok()?;
    Some(length as usize / BYTES_A_CELL)
}
