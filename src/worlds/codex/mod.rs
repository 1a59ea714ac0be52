//! The codex: the enemies and relics that the player has met in survival, and the feats.

mod entries;
mod feats;
mod recording;
mod screen;

pub(super) use feats::Feat;
pub(super) use recording::record_progress;
pub(super) use screen::CodexWorld;
