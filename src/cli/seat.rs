//! Setting the game up for whoever is to play it: the player, or a guest who leaves nothing behind.

use super::Failure;
use super::options::ServerOption;
use crate::content::Pack;
use crate::content::art::Atlas;
use crate::profile::Home;
use crate::worlds::{GameStateAgent, Launcher};

pub(super) fn title_screen(
    pack: Pack,
    home: Home,
    server: &ServerOption,
) -> Result<GameStateAgent, Failure> {
    let atlas = Atlas::load(&pack)?.into();
    let storage = home.open_storage();
    let mut agent = GameStateAgent::new(Launcher::new(pack, home), atlas, storage);
    if let Some(server) = &server.server {
        agent.ctx.profile.scores.visit(server.clone());
    }
    Ok(agent)
}

/// The player's wave files, but settings and scores that last only as long as the folder is held.
pub(super) fn guest_home() -> Result<(Home, tempfile::TempDir), Failure> {
    let records = tempfile::tempdir().map_err(|error| {
        Failure::Machine(format!("there is no temporary folder: {error}; check TMPDIR"))
    })?;
    Ok((Home::locate().with_records_in(records.path().into()), records))
}
