//! `eaglekeep serve`: run the leaderboard.

use std::net::TcpListener;
use std::path::PathBuf;

use super::CliError;
use super::options::PackOption;
use super::output::announce_server;
use crate::content::printable;
use crate::online::leaderboard::server::{
    BrowserGame, DEFAULT_PORT, Database, LeaderboardServer, Limits, ServerError,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The address and port to listen on; port 0 takes any that is free
    #[arg(long, value_name = "ADDR", default_value_t = format!("127.0.0.1:{DEFAULT_PORT}"))]
    listen: String,
    /// Also serve the browser game from this folder, at /play/ [default: the installed one, if any]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    #[command(flatten)]
    database: DatabaseOption,
    #[command(flatten)]
    pack: PackOption,
    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::Args)]
pub(super) struct DatabaseOption {
    /// A SQLite file, or postgres://user:password@host/name
    #[arg(long, value_name = "PATH|URL", default_value = "leaderboard.db")]
    #[arg(env = "EAGLEKEEP_DB", hide_env_values = true)]
    db: String,
}

impl DatabaseOption {
    /// Clap does not parse this, because its error message would print any password.
    pub fn parse(&self) -> Result<Database, CliError> {
        self.db.parse().map_err(CliError::Usage)
    }
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        let (database, pack) = (self.database.parse()?, self.pack.open()?);
        let web = self.web.or_else(BrowserGame::installed_folder);
        let game = web.as_deref().map(BrowserGame::load).transpose()?;
        let listener = TcpListener::bind(&self.listen).map_err(|error| {
            let fix = "give --listen a free address and port, like 127.0.0.1:8080";
            let address = printable(&self.listen);
            CliError::Runtime(format!("cannot listen on {address}: {error}; {fix}"))
        })?;
        let address = listener.local_addr().map_err(ServerError::from)?;
        let server = LeaderboardServer::open(listener, &database, &pack, self.limits, game)?;
        let shutdown_signal = server.shutdown_signal().map_err(ServerError::from)?;

        announce_server(format_args!("Listening on http://{address}"));
        tracing::info!(%address, %database, "started");
        server.run_until(shutdown_signal);
        Ok(())
    }
}

impl From<ServerError> for CliError {
    fn from(error: ServerError) -> Self {
        match error {
            ServerError::Content(problems) => Self::Input(problems),
            error => Self::Runtime(error.to_string()),
        }
    }
}
