//! The worlds of a run: playing the adventure modes, and pausing, ending or watching any mode.

mod assists;
mod dark;
mod depths;
mod game_over;
mod ghost;
mod hero_input;
mod inventory;
mod jump_map;
mod move_hints;
mod offer_input;
mod paused;
mod playing;
mod replay_viewer;
mod resume_countdown;
mod split_label;
mod splits;
mod survival;
mod survival_summary;

pub(super) use assists::Assists;
pub(super) use dark::DarkWorld;
pub(super) use depths::DepthsWorld;
pub(super) use game_over::GameOverWorld;
pub(super) use ghost::Ghost;
pub(super) use paused::PausedWorld;
pub(super) use playing::PlayingWorld;
pub(super) use replay_viewer::ReplayViewer;
pub(super) use resume_countdown::ResumeCountdown;
pub(super) use splits::Splits;
pub(super) use survival::SurvivalWorld;
