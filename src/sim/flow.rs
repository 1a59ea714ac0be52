//! A flow field: every cell's distance from one target, shared by any number of pursuers.

use super::{Mobility, Place, Stage, Terrain};
use crate::base::{Grid, Spot};

const UNSEEN: u32 = u32::MAX;
/// Marked so that the ground under each cell is looked at only once.
const BLOCKED: u32 = UNSEEN - 1;

#[derive(Clone, Debug)]
pub(super) struct Flow {
    mobility: Mobility,
    steps: Grid<u32>,
    /// Every cell that is joined to the target, nearest first.
    reached: Vec<Spot>,
    made_for: Option<(Place, u32, Spot)>,
}

impl Flow {
    pub fn new(mobility: Mobility) -> Self {
        Self { mobility, steps: Grid::default(), reached: Vec::new(), made_for: None }
    }

    pub fn forget(&mut self) {
        self.made_for = None;
    }

    /// Does nothing unless the target has changed cell or the ground has changed.
    pub fn lead_to(&mut self, stage: &Stage, target: Spot) -> &Self {
        let wanted = Some((stage.place, stage.revision(), target));
        if std::mem::replace(&mut self.made_for, wanted) != wanted {
            self.flood(stage, target);
        }
        self
    }

    fn flood(&mut self, stage: &Stage, target: Spot) {
        self.steps.reset(stage.grid().columns(), stage.grid().rows(), UNSEEN);
        self.reached.clear();
        let Some(steps) = self.steps.get_mut(target) else { return };
        *steps = 0;
        self.reached.push(target);
        let mut visited = 0;
        while let Some(&spot) = self.reached.get(visited) {
            visited += 1;
            let farther = self.steps[spot] + 1;
            for next in spot.neighbours() {
                let Some(steps) = self.steps.get_mut(next).filter(|steps| **steps == UNSEEN) else {
                    continue;
                };
                // Doors count, so that a hero in a doorway is still joined to the room.
                let terrain = stage.terrain(next);
                if self.mobility.crosses(terrain) || matches!(terrain, Terrain::Door(_)) {
                    *steps = farther;
                    self.reached.push(next);
                } else {
                    *steps = BLOCKED;
                }
            }
        }
    }

    pub fn steps_from(&self, spot: Spot) -> Option<u32> {
        self.steps.get(spot).copied().filter(|&steps| steps < BLOCKED)
    }

    pub fn reached(&self) -> &[Spot] {
        &self.reached
    }
}
