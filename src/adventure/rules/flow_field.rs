//! A flow field: every cell's distance from one target, shared by any number of pursuers.

use super::{Mobility, Place, Stage, Terrain};
use crate::base::{CellPos, Grid};

const UNSEEN: u32 = u32::MAX;
/// Blocked cells are marked, so that the terrain of each is read only once.
const BLOCKED: u32 = UNSEEN - 1;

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

#[derive(Clone, Debug)]
pub(super) struct FlowField {
    mobility: Mobility,
    steps: Grid<u32>,
    /// Every cell that is connected to the target, nearest first.
    reached: Vec<CellPos>,
    /// The place, the revision of its terrain, and the target.
    made_for: Option<(Place, u32, CellPos)>,
}

impl FlowField {
    pub fn new(mobility: Mobility) -> Self {
        Self { mobility, steps: Grid::default(), reached: Vec::new(), made_for: None }
    }

    /// Does nothing unless the target has changed cell or the terrain has changed.
    pub fn update(&mut self, stage: &Stage, target: CellPos) -> &Self {
        let wanted = Some((stage.place, stage.revision(), target));
        if self.made_for != wanted {
            self.made_for = wanted;
            self.flood(stage, target);
        }
        self
    }

    /// Unlike `Grid::flood_fill`, this reuses its memory, so that a tick allocates nothing.
    fn flood(&mut self, stage: &Stage, target: CellPos) {
        self.steps.reset(stage.grid().columns(), stage.grid().rows(), UNSEEN);
        self.reached.clear();
        let Some(steps) = self.steps.get_mut(target) else { return };
        *steps = 0;
        self.reached.push(target);
        let mut visited = 0;
        while let Some(&pos) = self.reached.get(visited) {
            visited += 1;
            let farther = self.steps[pos] + 1;
            for next in pos.neighbours() {
                let Some(steps) = self.steps.get_mut(next).filter(|steps| **steps == UNSEEN) else {
                    continue;
                };
                // Doors count, so that a hero in a doorway is still connected to the room.
                let terrain = stage.terrain(next);
                if self.mobility.can_cross(terrain) || matches!(terrain, Terrain::Door(_)) {
                    *steps = farther;
                    self.reached.push(next);
                } else {
                    *steps = BLOCKED;
                }
            }
        }
    }

    pub fn steps_from(&self, pos: CellPos) -> Option<u32> {
        self.steps.get(pos).copied().filter(|&steps| steps < BLOCKED)
    }

    pub fn reached(&self) -> &[CellPos] {
        &self.reached
    }
}
