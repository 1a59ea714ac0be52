//! Creates the game, with the player's own settings and scores or with temporary ones.

use super::CliError;
use super::options::ServerOption;
use crate::content::Pack;
use crate::content::art::Atlas;
use crate::profile::Home;
use crate::worlds::{GameStateAgent, Launcher};

pub(super) fn agent_at_title(
    pack: Pack,
    home: Home,
    server: &ServerOption,
) -> Result<GameStateAgent, CliError> {
    let atlas = Atlas::load(&pack)?.into();
    let storage = home.open_storage();
    let mut agent = GameStateAgent::new(Launcher::new(pack, home), atlas, storage);
    if let Some(server) = &server.server {
        agent.ctx.profile.scores.use_server(server.clone());
    }
    Ok(agent)
}

/// A home with the player's wave files. Its settings and scores are deleted with the `TempDir`.
pub(super) fn temporary_home() -> Result<(Home, tempfile::TempDir), CliError> {
    let folder = tempfile::tempdir().map_err(|error| {
        CliError::Runtime(format!("there is no temporary folder: {error}; check TMPDIR"))
    })?;
    Ok((Home::locate().with_records_in(folder.path().into()), folder))
}
