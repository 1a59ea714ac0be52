//! Writes saves, and holds on to any that the disk refuses until it takes them.

use std::sync::mpsc::Sender;

use super::save_folder::{Finding, SaveFolder};
use crate::base::Mode;
use crate::content::Problem;
use crate::replay::Replay;

pub(super) struct Scribe {
    pub folder: SaveFolder,
    /// At most one of each mode.
    unwritten: Vec<Replay>,
    complain: Sender<Problem>,
}

impl Scribe {
    pub fn new(folder: SaveFolder, complain: Sender<Problem>) -> Self {
        Self { folder, unwritten: Vec::new(), complain }
    }

    pub fn write(&mut self, replay: Replay) {
        self.let_go(replay.content().mode);
        if let Err(problem) = self.folder.write(&replay) {
            let _ = self.complain.send(problem);
            self.unwritten.push(replay);
        }
    }

    pub fn catch_up(&mut self) {
        std::mem::take(&mut self.unwritten).into_iter().for_each(|replay| self.write(replay));
    }

    pub fn retire(&mut self, mode: Mode) {
        self.let_go(mode);
        if let Err(problem) = self.folder.retire(mode) {
            let _ = self.complain.send(problem);
        }
    }

    pub fn find(&self, mode: Mode) -> Finding {
        match self.unwritten.iter().find(|replay| replay.content().mode == mode) {
            Some(replay) => self.folder.as_latest(replay.clone()),
            None => self.folder.find(mode),
        }
    }

    fn let_go(&mut self, mode: Mode) {
        self.unwritten.retain(|replay| replay.content().mode != mode);
    }
}
