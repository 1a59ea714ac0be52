//! The leaderboard's server, which believes only what it can replay.

mod catalog;
mod connections;
mod identity;
mod limits;
mod new_boards;
mod pool;
mod posting;
mod referee;
mod refusal;
mod routes;
mod store;
mod throttle;
mod upload;
mod web;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::Mutex;

use crate::content::{Pack, Problems};
pub(crate) use limits::Limits;
use new_boards::NewBoardLimit;
use pool::Pool;
use referee::Referee;
use store::Store;
pub(crate) use store::{Database, Removal};
use throttle::Throttle;
use web::Assets;

pub(crate) const DEFAULT_PORT: u16 = 7878;
const CLOSING_TIME: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub(crate) enum ServerError {
    #[error("{}", .0.headline())]
    Content(#[from] Problems),
    #[error("{database}: {cause}")]
    Database { database: String, cause: String },
    #[error("the server cannot start: {0}")]
    Machine(#[from] io::Error),
}

/// What every request may use.
struct Service {
    limits: Limits,
    store: Store,
    referee: Referee,
    pool: Pool,
    new_boards: NewBoardLimit,
    posts: Throttle,
    reads: Throttle,
    assets: Assets,
    /// Held by the one health check that may write, so that many cannot delay a post.
    health_check: Arc<Mutex<()>>,
}

pub(crate) struct Server {
    listener: TcpListener,
    service: Arc<Service>,
    runtime: Runtime,
}

impl Server {
    /// Does all that can fail: loads the pack, and opens the database, creating or migrating it.
    pub fn open(
        listener: std::net::TcpListener,
        database: &Database,
        pack: &Pack,
        limits: Limits,
    ) -> Result<Self, ServerError> {
        let runtime = Runtime::new()?;
        let service = Service {
            referee: Referee::new(pack, limits.work())?,
            assets: Assets::load(pack).map_err(Problems::from)?,
            store: runtime.block_on(Store::open(database))?,
            pool: Pool::new(&limits),
            new_boards: NewBoardLimit::new(&limits),
            posts: Throttle::new(limits.posts_per_minute, ["post", "posts"]),
            reads: Throttle::new(limits.reads_per_minute, ["request", "requests"]),
            health_check: Arc::default(),
            limits,
        };
        let classified = runtime.block_on(service.store.classify_boards(&service.referee.catalog));
        classified.map_err(|error| database.failed(error))?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        Ok(Self { listener, service: service.into(), runtime })
    }

    pub fn interruption(&self) -> io::Result<impl Future<Output = ()> + use<>> {
        crate::online::interruption(&self.runtime)
    }

    /// Serves until `stop`, and then finishes the requests that have begun.
    pub fn run_until(self, stop: impl Future<Output = ()>) {
        let Self { listener, service, runtime } = self;
        runtime.block_on(async {
            connections::serve(listener, routes::router(service.clone()), stop).await;
            let _ = tokio::time::timeout(CLOSING_TIME, service.store.close()).await;
        });
        // A verification still running has nobody left to answer.
        runtime.shutdown_background();
        tracing::info!("stopped");
    }
}

/// Takes runs out of a database, which servers may be using, and says how many there were.
pub(crate) fn remove(database: &Database, removal: &Removal) -> Result<u64, ServerError> {
    if matches!(database, Database::File(path) if !path.exists()) {
        return Err(database.failed("there is no such file; name the server's database with --db"));
    }
    Runtime::new()?.block_on(async {
        let store = Store::open(database).await?;
        let removed = store.remove(removal).await;
        store.close().await;
        removed.map_err(|error| database.failed(error))
    })
}
