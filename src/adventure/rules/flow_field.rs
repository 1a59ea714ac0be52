//! A flow field: every cell's distance from one target, shared by any number of pursuers.
//!
//! The field is rebuilt whenever the hero changes cell, so cells are indexes and not positions, and
//! the terrain is read only when it changes.

use std::hint::select_unpredictable;
use std::sync::Arc;

use super::{Mobility, Place, Stage, Terrain};
use crate::base::{CellPos, Grid};

const UNSEEN: u32 = u32::MAX;

/// One field for each way of moving.
#[derive(Clone, Debug)]
pub(super) struct FlowFields {
    pub walk: FlowField,
    pub fly: FlowField,
}

impl FlowFields {
    pub fn new() -> Self {
        Self { walk: FlowField::new(Mobility::Walk), fly: FlowField::new(Mobility::Fly) }
    }

    pub fn invalidate(&mut self) {
        self.walk.made_for = None;
        self.fly.made_for = None;
    }
}

/// How a cell is connected to those around it.
#[derive(Clone, Copy, Debug)]
struct Node {
    /// The four cells beside it. Where one is blocked, this cell's own index takes its place.
    neighbours: [u32; 4],
    /// The result of `Stage::exits`.
    exits: u8,
}

#[derive(Clone, Debug)]
pub(super) struct FlowField {
    mobility: Mobility,
    nodes: Arc<[Node]>,
    steps: Grid<u32>,
    /// Every cell that is connected to the target, nearest first.
    reached: Vec<u32>,
    /// The place and the revision of its terrain.
    made_for: Option<(Place, u32)>,
    target: Option<CellPos>,
}

impl FlowField {
    pub fn new(mobility: Mobility) -> Self {
        let (nodes, steps, reached) = Default::default();
        Self { mobility, nodes, steps, reached, made_for: None, target: None }
    }

    /// Does nothing unless the target has changed cell or the terrain has changed.
    pub fn update(&mut self, stage: &Stage, target: CellPos) -> &Self {
        let terrain = Some((stage.place, stage.revision()));
        if self.made_for != terrain {
            self.made_for = terrain;
            self.nodes = connect_cells(stage, self.mobility);
            self.target = None;
        }
        if self.target != Some(target) {
            self.target = Some(target);
            self.flood(stage, target);
        }
        self
    }

    /// Unlike `Grid::flood_fill`, this reuses its memory, so that a tick allocates nothing.
    fn flood(&mut self, stage: &Stage, target: CellPos) {
        self.steps.reset(stage.grid().columns(), stage.grid().rows(), UNSEEN);
        let Some(target) = self.steps.index_of(target) else {
            self.reached.clear();
            return;
        };
        // Every neighbour is written past the end of the queue, and the end moves only for a new
        // one. A branch here could not be predicted.
        self.reached.resize(self.nodes.len() + 1, 0);
        let (nodes, steps, queue) = (&*self.nodes, self.steps.values_mut(), &mut self.reached[..]);
        steps[target] = 0;
        queue[0] = target as u32;
        let (mut visited, mut end) = (0, 1);
        while visited < end {
            let cell = queue[visited] as usize;
            visited += 1;
            let farther = steps[cell] + 1;
            for next in nodes[cell].neighbours {
                let known = steps[next as usize];
                let is_new = known == UNSEEN;
                steps[next as usize] = select_unpredictable(is_new, farther, known);
                queue[end] = next;
                end += usize::from(is_new);
            }
        }
        self.reached.truncate(end);
    }

    pub fn steps_from(&self, pos: CellPos) -> Option<u32> {
        self.steps_at(self.steps.index_of(pos)?)
    }

    /// Every cell that is connected to the target, nearest first.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = CellPos> + Clone {
        self.reached.iter().map(|&index| self.steps.position_of(index as usize))
    }

    /// The result of `Stage::exits` for the cell with this index.
    pub fn exits_at(&self, index: usize) -> u8 {
        self.nodes[index].exits
    }

    pub fn steps_at(&self, index: usize) -> Option<u32> {
        Some(self.steps.values()[index]).filter(|&steps| steps != UNSEEN)
    }
}

fn connect_cells(stage: &Stage, mobility: Mobility) -> Arc<[Node]> {
    let grid = stage.grid();
    // Doors count, so that a hero in a doorway is still connected to the room.
    let is_connected = |pos: CellPos| {
        let terrain = stage.terrain(pos);
        mobility.can_cross(terrain) || matches!(terrain, Terrain::Door(_))
    };
    let nodes = grid.cell_positions().enumerate().map(|(index, pos)| {
        let neighbour = |next| grid.index_of(next).filter(|_| is_connected(next)).unwrap_or(index);
        let neighbours = pos.neighbours().map(|next| neighbour(next) as u32);
        Node { neighbours, exits: stage.exits(mobility, pos) }
    });
    nodes.collect()
}
