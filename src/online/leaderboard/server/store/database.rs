//! The location of the database, and how to connect to it and migrate it.

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use reqwest::Url;
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AnyPool, Connection, Executor, SqlStr};

use crate::content::printable;
use crate::online::leaderboard::server::ServerError;

/// Both databases must accept this SQL. Add new ones at the end, and never change a released one.
const MIGRATIONS: [(&str, &str); 3] = [
    ("boards and runs", include_str!("migrations/1-boards-and-runs.sql")),
    ("players, copies and versions", include_str!("migrations/2-players-copies-and-versions.sql")),
    ("keys, packs and rank blocks", include_str!("migrations/3-keys-packs-and-rank-blocks.sql")),
];

/// Readers never wait for the writer, and a commit is on the disk before it is acknowledged. On
/// macOS that takes `fullfsync`.
const SQLITE_SETTINGS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON";
/// A writer waits for the previous one and must see its rows. A stricter level would make it fail.
const POSTGRES_SETTINGS: &str =
    "SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL READ COMMITTED";
/// PostgreSQL's code for "permission denied".
const INSUFFICIENT_PRIVILEGE: &str = "42501";
const MAX_CONNECTIONS: u32 = 8;
const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Database {
    File(PathBuf),
    Postgres(Url),
}

impl Database {
    pub(super) async fn connect(&self) -> Result<AnyPool, ServerError> {
        sqlx::any::install_default_drivers();
        let (url, is_file) = (self.url()?, matches!(self, Self::File(_)));
        let fix = match self {
            Self::File(_) => "name a leaderboard's database, or a new file that you may write to",
            Self::Postgres(_) => "check that PostgreSQL is running and has this user and database",
        };
        let unusable = |cause: &dyn Display| self.error(format!("{cause}; {fix}"));
        // A single connection reports why it failed. A pool reports only that it timed out.
        let first = tokio::time::timeout(TIMEOUT, AnyConnection::connect(&url)).await;
        let mut first = first.map_err(|_| unusable(&"no answer"))?.map_err(|e| unusable(&e))?;
        migrator().run(&mut first).await.map_err(|error| match error {
            MigrateError::VersionMissing(version) => self.error(format!(
                "a newer Eaglekeep has taken it to version {version}; use that newer Eaglekeep"
            )),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _)
                if is_permission_denied(&error) =>
            {
                let fix = "the user must own the database, as after `createdb --owner USER`";
                self.error(format!("{error}; {fix}"))
            }
            error => unusable(&error),
        })?;
        first.close().await.map_err(|error| unusable(&error))?;

        let pool = AnyPoolOptions::new()
            .max_connections(MAX_CONNECTIONS)
            .acquire_timeout(TIMEOUT)
            .test_before_acquire(!is_file)
            .after_connect(move |connection, _| {
                let settings = if is_file { SQLITE_SETTINGS } else { POSTGRES_SETTINGS };
                Box::pin(async move { connection.execute(settings).await.map(drop) })
            });
        pool.connect(&url).await.map_err(|error| unusable(&error))
    }

    pub fn error(&self, cause: impl Display) -> ServerError {
        let [database, cause] = [self.to_string(), cause.to_string()].map(|text| printable(&text));
        ServerError::Database { database, cause }
    }

    /// Also creates the folder of a SQLite file.
    fn url(&self) -> Result<String, ServerError> {
        let path = match self {
            Self::Postgres(url) => return Ok(url.to_string()),
            Self::File(path) => std::path::absolute(path).map_err(|error| self.error(error))?,
        };
        let made = path.parent().map_or(Ok(()), std::fs::create_dir_all);
        made.map_err(|error| self.error(format!("its folder cannot be made: {error}")))?;
        // Escaped, so that a `?` or a `#` in a name stays part of the name.
        let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
        Ok(format!("sqlite:{path}?mode=rwc"))
    }
}

fn is_permission_denied(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    code.is_some_and(|code| code == INSUFFICIENT_PRIVILEGE)
}

fn migrator() -> Migrator {
    let migrations = MIGRATIONS.into_iter().zip(1..).map(|((description, sql), version)| {
        let sql = SqlStr::from_static(sql);
        Migration::new(version, description.into(), MigrationType::Simple, sql, false)
    });
    Migrator::with_migrations(migrations.collect())
}

impl FromStr for Database {
    type Err = &'static str;
    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let fix = "--db takes a file, or a database like postgres://user:password@host/name";
        match typed.split_once("://") {
            Some(("postgres" | "postgresql", _)) => typed.parse().map(Self::Postgres).or(Err(fix)),
            None if !typed.is_empty() => Ok(Self::File(typed.into())),
            _ => Err(fix),
        }
    }
}

impl Display for Database {
    /// Leaves out the password.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Postgres(url) => {
                let mut shown = url.clone();
                let _ = shown.set_password(None);
                shown.set_query(None);
                shown.fmt(f)
            }
        }
    }
}
