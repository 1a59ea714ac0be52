//! Starts the leaderboard on this computer when it is first needed. It stops with the game.

use std::net::Ipv4Addr;
use std::path::PathBuf;

use crate::content::Pack;
use crate::online::leaderboard::client::{ClientError, ClientResult};
use crate::online::leaderboard::embedded_server::EmbeddedServer;
use crate::profile::{Home, ServerSetting, Task};

pub(super) struct ServerLauncher {
    database: PathBuf,
    pack: Pack,
    /// The address that it listens on while it is open to the network.
    shared_address: Option<Ipv4Addr>,
    starting: Task<Result<EmbeddedServer, String>>,
    started: Option<Result<EmbeddedServer, String>>,
}

impl ServerLauncher {
    pub fn new(home: &Home, pack: &Pack) -> Self {
        let (database, pack) = (home.hosted_board(), pack.clone());
        Self { database, pack, shared_address: None, starting: Task::default(), started: None }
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

    pub fn use_pack(&mut self, pack: &Pack) {
        self.pack = pack.clone();
        self.restart();
    }

    pub fn share(&mut self, address: Option<Ipv4Addr>) {
        self.shared_address = address;
        self.restart();
    }

    pub fn is_shared(&self) -> bool {
        self.shared_address.is_some()
    }

    /// A server that friends use starts again at once, and any other when it is next needed.
    fn restart(&mut self) {
        // A server that is still starting would keep its port.
        self.starting.wait();
        self.started = None;
        if self.is_shared() {
            self.start();
        }
    }

    /// Does nothing if it is running, and tries again if it failed.
    pub fn start(&mut self) {
        if self.url().is_some() || self.is_starting() {
            return;
        }
        let (database, pack, shared) =
            (self.database.clone(), self.pack.clone(), self.shared_address);
        self.started = None;
        self.starting = Task::spawn(move || {
            // If this fails, opening the database says why.
            let _ = database.parent().map(std::fs::create_dir_all);
            let started = match shared {
                Some(address) => EmbeddedServer::start_shared(address, &database, &pack),
                None => EmbeddedServer::start(&database, &pack),
            };
            started.map_err(|error| format!("the board cannot start: {error}"))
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
