//! The board on this computer, which starts when it is first needed and stops with the game.

use std::path::PathBuf;

use crate::content::Pack;
use crate::online::leaderboard::ClientError;
use crate::online::leaderboard::hosted::Hosted;
use crate::profile::{Server, Task};

pub(super) struct Host {
    database: PathBuf,
    pack: Pack,
    starting: Task<Result<Hosted, String>>,
    started: Option<Result<Hosted, String>>,
}

impl Host {
    pub fn new(database: PathBuf, pack: Pack) -> Self {
        Self { database, pack, starting: Task::default(), started: None }
    }

    /// A server's address, or none while it is starting.
    pub fn locate(&mut self, server: &Server) -> Option<Result<String, ClientError>> {
        match (server, &self.started) {
            (Server::At(url), _) => Some(Ok(url.clone())),
            (_, Some(Ok(hosted))) => Some(Ok(hosted.url().into())),
            (_, Some(Err(reason))) => Some(Err(ClientError::away(reason.clone()))),
            (_, None) => {
                self.start();
                None
            }
        }
    }

    /// Does nothing if it is running, and tries again if it failed.
    pub fn start(&mut self) {
        if self.url().is_some() || self.is_starting() {
            return;
        }
        let (database, pack) = (self.database.clone(), self.pack.clone());
        self.started = None;
        self.starting = Task::begin(move || {
            // If this fails, opening the database says why.
            let _ = database.parent().map(std::fs::create_dir_all);
            Hosted::start(&database, &pack).map_err(|why| format!("the board cannot start: {why}"))
        });
    }

    pub fn url(&self) -> Option<&str> {
        self.started.as_ref()?.as_ref().ok().map(Hosted::url)
    }

    pub fn poll(&mut self) {
        if let Some(started) = self.starting.poll() {
            self.started = Some(started);
        }
    }

    pub fn is_starting(&self) -> bool {
        self.starting.is_out()
    }
}
