//! A leaderboard server that runs inside the game, for a player who has no other server.

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::thread::JoinHandle;

use tokio::sync::oneshot;

use super::server::{BrowserGame, DEFAULT_PORT, Database, LeaderboardServer, Limits, ServerError};
use crate::content::Pack;

type Result<T> = std::result::Result<T, ServerError>;

/// Runs on its own thread until it is dropped.
#[derive(Debug)]
pub(crate) struct EmbeddedServer {
    url: String,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl EmbeddedServer {
    /// Blocks while the database opens, so the game calls it from a task. The server accepts runs
    /// on the pack's maps and tables.
    pub fn start(db: &Path, pack: &Pack) -> Result<Self> {
        // The player is the only client, so the limits that protect other clients are off.
        let limits = Limits { boards_per_day: 0, verify_seconds: 0, ..Limits::default() };
        Self::start_on((Ipv4Addr::LOCALHOST, DEFAULT_PORT), db, pack, limits, None)
    }

    /// Like `start`, for friends on the network. It has the default limits, and serves the browser
    /// game if that is installed.
    pub fn start_shared(address: Ipv4Addr, db: &Path, pack: &Pack) -> Result<Self> {
        let game = BrowserGame::installed_folder().map(|folder| BrowserGame::load(&folder));
        Self::start_on((address, DEFAULT_PORT), db, pack, Limits::default(), game.transpose()?)
    }

    /// Uses any free port if `port` is taken.
    pub(super) fn start_on(
        (address, port): (Ipv4Addr, u16),
        db: &Path,
        pack: &Pack,
        limits: Limits,
        game: Option<BrowserGame>,
    ) -> Result<Self> {
        let listen = |port| TcpListener::bind((address, port));
        let listener = listen(port).or_else(|_| listen(0))?;
        let url = format!("http://{}", listener.local_addr()?);
        let database = Database::File(db.into());
        let server = LeaderboardServer::open(listener, &database, pack, limits, game)?;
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

impl Drop for EmbeddedServer {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
