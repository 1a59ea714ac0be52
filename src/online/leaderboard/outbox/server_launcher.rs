//! Starts the leaderboard on this computer when it is first needed. It stops with the game.

use std::path::PathBuf;

use crate::content::Pack;
use crate::online::leaderboard::client::{ClientError, ClientResult};
use crate::online::leaderboard::embedded_server::EmbeddedServer;
use crate::profile::{Home, ServerSetting, Task};

pub(super) struct ServerLauncher {
    database: PathBuf,
    pack: Pack,
    starting: Task<Result<EmbeddedServer, String>>,
    started: Option<Result<EmbeddedServer, String>>,
}

impl ServerLauncher {
    pub fn new(home: &Home, pack: &Pack) -> Self {
        let (database, pack) = (home.hosted_board(), pack.clone());
        Self { database, pack, starting: Task::default(), started: None }
    }

    /// Returns a server's URL. Starts the local server if necessary, and returns `None` meanwhile.
    pub fn server_url(&mut self, server: &ServerSetting) -> Option<ClientResult<String>> {
        match (server, &self.started) {
            (ServerSetting::At(url), _) => Some(Ok(url.clone())),
            (_, Some(Ok(server))) => Some(Ok(server.url().into())),
            (_, Some(Err(reason))) => Some(Err(ClientError::unavailable(reason.clone()))),
            (_, None) => {
                self.start();
                None
            }
        }
    }

    /// Stops the server, so that it starts again with this pack when it is next needed.
    pub fn use_pack(&mut self, pack: &Pack) {
        self.pack = pack.clone();
        self.starting = Task::default();
        self.started = None;
    }

    /// Does nothing if it is running, and tries again if it failed.
    pub fn start(&mut self) {
        if self.url().is_some() || self.is_starting() {
            return;
        }
        let (database, pack) = (self.database.clone(), self.pack.clone());
        self.started = None;
        self.starting = Task::spawn(move || {
            // If this fails, opening the database says why.
            let _ = database.parent().map(std::fs::create_dir_all);
            EmbeddedServer::start(&database, &pack)
                .map_err(|error| format!("the board cannot start: {error}"))
        });
    }

    pub fn url(&self) -> Option<&str> {
        self.started.as_ref()?.as_ref().ok().map(EmbeddedServer::url)
    }

    pub fn poll(&mut self) {
        if let Some(started) = self.starting.poll() {
            self.started = Some(started);
        }
    }

    pub fn is_starting(&self) -> bool {
        self.starting.is_pending()
    }
}
