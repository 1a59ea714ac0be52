//! The leaderboard's server. It replays every posted run, and lists the result that it computed.

mod board_list;
mod browser_game;
mod catalog;
mod connections;
mod daily;
mod error;
mod limits;
mod publication;
mod publish;
mod rate_limit;
mod rename;
mod request_body;
mod routes;
mod store;
mod submit;
mod terms;
mod verifier;
mod web;
mod worker_pool;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::Mutex;

use crate::base::{Mode, UnixTime};
use crate::content::{Pack, Problems};
pub(crate) use browser_game::BrowserGame;
use catalog::Catalog;
use daily::DailyCache;
pub(crate) use limits::Limits;
use rate_limit::{NewBoardLimit, RateLimit};
use store::Store;
pub(crate) use store::{Database, Removal};
use verifier::Verifier;
use web::Assets;
use worker_pool::WorkerPool;

pub(crate) const DEFAULT_PORT: u16 = 7878;
const DATABASE_CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub(crate) enum ServerError {
    #[error("{}", .0.short_message())]
    Content(#[from] Problems),
    #[error("{database}: {cause}")]
    Database { database: String, cause: String },
    #[error(
        "{folder} is not the browser game: {cause}; give --web the folder that scripts/web builds"
    )]
    BrowserGame { folder: String, cause: String },
    #[error("the server cannot start: {0}")]
    Machine(#[from] io::Error),
}

/// Tells the time. A test passes a clock that it can set.
type Clock = Arc<dyn Fn() -> UnixTime + Send + Sync>;

fn system_clock() -> Clock {
    Arc::new(UnixTime::now)
}

/// The state that all requests share.
struct AppState {
    limits: Limits,
    local_address: SocketAddr,
    store: Store,
    verifier: Verifier,
    dailies: DailyCache,
    pool: WorkerPool,
    new_boards: NewBoardLimit,
    posts: RateLimit,
    reads: RateLimit,
    assets: Assets,
    has_own_pack: bool,
    browser_game: Option<BrowserGame>,
    /// Held by the one health check that may write, so that many cannot delay a post.
    health_check: Arc<Mutex<()>>,
}

pub(crate) struct LeaderboardServer {
    listener: TcpListener,
    app: Arc<AppState>,
    runtime: Runtime,
}

impl LeaderboardServer {
    /// Loads the pack, and opens the database. Creates or migrates the database if necessary.
    pub fn open(
        listener: std::net::TcpListener,
        database: &Database,
        pack: &Pack,
        limits: Limits,
        browser_game: Option<BrowserGame>,
    ) -> Result<Self, ServerError> {
        Self::open_with_clock(listener, database, pack, limits, browser_game, system_clock())
    }

    fn open_with_clock(
        listener: std::net::TcpListener,
        database: &Database,
        pack: &Pack,
        limits: Limits,
        browser_game: Option<BrowserGame>,
        clock: Clock,
    ) -> Result<Self, ServerError> {
        let runtime = Runtime::new()?;
        let catalog = Catalog::new(pack)?;
        let app = AppState {
            local_address: listener.local_addr()?,
            assets: Assets::load(pack, catalog.current(Mode::Survival)).map_err(Problems::from)?,
            verifier: Verifier { catalog, budget: limits.work() },
            store: runtime.block_on(Store::open(database, clock))?,
            dailies: DailyCache::default(),
            pool: WorkerPool::new(&limits),
            new_boards: NewBoardLimit::new(&limits),
            posts: RateLimit::new(limits.posts_per_minute, ["post", "posts"]),
            reads: RateLimit::new(limits.reads_per_minute, ["request", "requests"]),
            health_check: Arc::default(),
            has_own_pack: pack.root().is_some(),
            browser_game,
            limits,
        };
        let classified = runtime.block_on(app.store.classify_boards(&app.verifier.catalog));
        classified.map_err(|error| database.error(error))?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        Ok(Self { listener, app: app.into(), runtime })
    }

    pub fn shutdown_signal(&self) -> io::Result<impl Future<Output = ()> + use<>> {
        crate::online::shutdown_signal(&self.runtime)
    }

    /// Serves until `stop`, and then finishes the requests that have begun.
    pub fn run_until(self, stop: impl Future<Output = ()>) {
        let Self { listener, app, runtime } = self;
        runtime.block_on(async {
            connections::serve(listener, routes::router(app.clone()), stop).await;
            let _ = tokio::time::timeout(DATABASE_CLOSE_TIMEOUT, app.store.pool.close()).await;
        });
        // Do not wait for a verification that is still running, because its client has gone.
        runtime.shutdown_background();
        tracing::info!("stopped");
    }
}

/// Returns how many runs were removed, or `None` if nothing matches. Servers may be using the
/// database at the time.
pub(crate) fn remove(database: &Database, removal: &Removal) -> Result<Option<u64>, ServerError> {
    if matches!(database, Database::File(path) if !path.exists()) {
        return Err(database.error("there is no such file; name the server's database with --db"));
    }
    Runtime::new()?.block_on(async {
        let store = Store::open(database, system_clock()).await?;
        let removed = store.remove(removal).await;
        store.pool.close().await;
        removed.map_err(|error| database.error(error))
    })
}

#[cfg(test)]
mod tests;
