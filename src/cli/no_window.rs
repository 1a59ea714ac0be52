//! Replaces `window.rs` in a build without the `window` feature.

use super::CliError;
use crate::worlds::GameStateAgent;

const MESSAGE: &str =
    "this build cannot draw; build with default features, or try: eaglekeep run dungeon --bot";

pub(super) fn open(
    _: GameStateAgent,
    _: impl Fn(&GameStateAgent) -> Result<(), CliError> + 'static,
) -> Result<(), CliError> {
    Err(CliError::Runtime(MESSAGE.into()))
}

pub(super) fn screenshot(_: &GameStateAgent, _: &std::path::Path) -> Result<(), CliError> {
    Err(CliError::Runtime(MESSAGE.into()))
}
