//! Placeholder.
use crate::base::{Fingerprint, Input, Outcome, Setup};
use crate::sim::{Rulebook, Sighting};
#[derive(Clone, Debug)]
pub(crate) struct Maze;
impl Maze {
    pub fn new(_: std::sync::Arc<crate::content::arcade::MazeData>, _: &Setup) -> Self {
        Self
    }
}
impl Rulebook for Maze {
    fn step(&mut self, _: Input) {}
    fn outcome(&self) -> Outcome {
        Outcome::Running
    }
    fn score(&self) -> u32 {
        0
    }
    fn kills(&self) -> u32 {
        0
    }
    fn chapter(&self) -> u32 {
        1
    }
    fn usual_hearts(&self) -> u8 {
        3
    }
    fn set_invincible(&mut self, _: bool) {}
    fn work(&self) -> u64 {
        0
    }
    fn fingerprint(&self, _: &mut Fingerprint) {}
    fn sightings(&self) -> Vec<Sighting> {
        Vec::new()
    }
    fn broken_invariant(&self) -> Option<&'static str> {
        None
    }
}
