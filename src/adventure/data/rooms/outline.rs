//! Where things are in the text of a Tiled map, so that a fault can be shown at its place.

use std::collections::VecDeque;

use roxmltree::Node;

use super::tiled_guard::{number, parse};
use crate::base::CellPos;
use crate::content::{MAX_MAP_SIDE, Problem, Source, Span};

/// Where a map's tile layers and objects are in its text, in the order that they are painted.
pub(super) struct Outline {
    layers: VecDeque<LayerPlaces>,
    objects: VecDeque<Span>,
}

#[derive(Default)]
pub(super) struct LayerPlaces {
    whole: Span,
    width: usize,
    /// Each cell's number, if the layer is stored as CSV.
    cells: Vec<Span>,
}

impl LayerPlaces {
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
        Self {
            whole: layer.range(),
            width: number(layer, "width").unwrap_or(0),
            cells: cells.collect(),
        }
    }

    pub fn span(&self, spot: CellPos) -> Span {
        let index = spot.row as usize * self.width + spot.column as usize;
        self.cells.get(index).unwrap_or(&self.whole).clone()
    }
}

impl Outline {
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
            layers: named("layer").map(LayerPlaces::of).collect(),
            objects: named("object").map(|object| object.range()).collect(),
        })
    }

    pub fn next_layer(&mut self) -> LayerPlaces {
        self.layers.pop_front().unwrap_or_default()
    }

    pub fn next_object(&mut self) -> Span {
        self.objects.pop_front().unwrap_or_default()
    }
}
