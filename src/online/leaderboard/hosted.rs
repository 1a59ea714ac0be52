//! A leaderboard inside the game, for a player who has no server.

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::thread::JoinHandle;

use tokio::sync::oneshot;

use super::server::{DEFAULT_PORT, Database, Limits, Server, ServerError};
use crate::content::Pack;

/// A server on a loopback port and a thread of its own, until this is dropped.
#[derive(Debug)]
pub(crate) struct Hosted {
    url: String,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Hosted {
    /// Blocks while the database opens, so the game calls it off its thread.
    /// The board takes the pack's maps and tables as its own.
    pub fn start(db: &Path, pack: &Pack) -> Result<Self, ServerError> {
        let listen = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = listen(DEFAULT_PORT).or_else(|_| listen(0))?;
        let url = format!("http://{}", listener.local_addr()?);
        // Its one client has nobody to share it with.
        let limits = Limits { boards_per_day: 0, verify_seconds: 0, ..Limits::default() };
        let server = Server::open(listener, &Database::File(db.into()), pack, limits)?;
        let (stop, stopped) = oneshot::channel();
        let serve = || server.run_until(async { drop(stopped.await) });
        let thread = std::thread::Builder::new().name("leaderboard".into()).spawn(serve)?;
        Ok(Self { url, running: Some((stop, thread)) })
    }

    /// Like `http://127.0.0.1:7878`.
    pub fn url(&self) -> &str {
        &self.url
    }
}

impl Drop for Hosted {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
