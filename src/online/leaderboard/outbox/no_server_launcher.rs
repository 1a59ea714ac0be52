//! The browser's replacement for `server_launcher.rs`. A page cannot host a leaderboard.

use crate::content::Pack;
use crate::online::leaderboard::client::{ClientError, ClientResult};
use crate::profile::{Home, ServerSetting};

pub(super) struct ServerLauncher;

impl ServerLauncher {
    pub fn new(_: &Home, _: &Pack) -> Self {
        Self
    }

    pub fn server_url(&mut self, server: &ServerSetting) -> Option<ClientResult<String>> {
        Some(match server {
            ServerSetting::At(url) => Ok(url.clone()),
            ServerSetting::ThisComputer => {
                Err(ClientError::unavailable("only the desktop game can host a board".into()))
            }
        })
    }

    pub fn use_pack(&mut self, _: &Pack) {}

    pub fn is_shared(&self) -> bool {
        false
    }

    pub fn start(&mut self) {}

    pub fn url(&self) -> Option<&str> {
        None
    }

    pub fn poll(&mut self) {}
}
