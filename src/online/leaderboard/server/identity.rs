//! The values by which a run is recognised when it is posted again, without playing it.

use crate::replay::{Board, Content, Replay, fingerprint};

pub(super) struct Identity {
    pub seed: String,
    /// The same for the same content, seed and inputs, however their file was packed.
    pub inputs_id: String,
    /// An edited copy of this run has this among its checkpoints.
    pub midway_checkpoint: Option<String>,
}

impl Identity {
    /// The id of the run's board or, if the same inputs win another mode, of that mode's board.
    pub fn content_id(board: &Board, replay: &Replay) -> String {
        let Some(mode) = board.mode.info().same_rules_as else { return board.id.clone() };
        Board::of(&Content { mode, ..replay.content().clone() }, replay.setup()).id
    }

    pub fn new(content_id: &str, replay: &Replay) -> Self {
        Self {
            seed: replay.setup().seed.to_string(),
            inputs_id: run_id(content_id, replay),
            midway_checkpoint: replay.midway_checkpoint().map(|hash| hash.to_string()),
        }
    }
}

pub(super) fn run_id(board_id: &str, replay: &Replay) -> String {
    fingerprint([board_id.into(), replay.setup().seed.to_string(), replay.canonical_inputs()])
}
