//! Finds the layers, cells and objects in the text of a Tiled map, so that errors can point at them.

use std::collections::VecDeque;

use roxmltree::Node;

use super::tiled_validation::{number, parse};
use crate::base::CellPos;
use crate::content::{MAX_MAP_SIDE, Problem, Source, Span};

/// Where a map's tile layers and objects are in its text, in the order that they are painted.
pub(super) struct MapSpans {
    pub layers: VecDeque<LayerSpans>,
    pub objects: VecDeque<Span>,
}

#[derive(Default)]
pub(super) struct LayerSpans {
    whole: Span,
    width: usize,
    /// The span of each cell's number, if the layer is stored as CSV.
    cells: Vec<Span>,
}

impl LayerSpans {
    fn of(layer: Node<'_, '_>) -> Self {
        let data = layer.children().find(|child| child.attribute("encoding") == Some("csv"));
        let numbers = data.and_then(|data| data.first_child()).map_or(0..0, |text| text.range());
        let mut start = numbers.start;
        let pieces = layer.document().input_text()[numbers].split_terminator(',');
        let cells = pieces.take(MAX_MAP_SIDE * MAX_MAP_SIDE).map(|piece| {
            let end = start + piece.trim_end().len();
            start += piece.len() + 1;
            end - piece.trim().len()..end
        });
        let width = number(layer, "width").unwrap_or(0);
        Self { whole: layer.range(), width, cells: cells.collect() }
    }

    pub fn span(&self, pos: CellPos) -> Span {
        let index = pos.row as usize * self.width + pos.column as usize;
        self.cells.get(index).unwrap_or(&self.whole).clone()
    }
}

impl MapSpans {
    pub fn of(source: &Source) -> Result<Self, Problem> {
        let document = parse(source)?;
        let root = document.root_element();
        if !root.has_tag_name("map") {
            return Err(source.problem(root.range(), "this is not a map; choose a .tmx file"));
        }
        let in_map = |node: &Node<'_, '_>| !node.ancestors().any(|up| up.has_tag_name("tileset"));
        let named =
            |tag| root.descendants().filter(move |node| node.has_tag_name(tag)).filter(in_map);
        Ok(Self {
            layers: named("layer").map(LayerSpans::of).collect(),
            objects: named("object").map(|object| object.range()).collect(),
        })
    }
}
