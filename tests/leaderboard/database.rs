//! Empty databases: a SQLite file, or one in a PostgreSQL that the test starts.

use std::cell::Cell;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::Command;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;

/// PostgreSQL will not run as root.
const NOBODY: u32 = 65534;

pub struct Database {
    /// What `--db` takes.
    pub address: String,
    /// For the test's own files too.
    pub folder: TempDir,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { address: folder.path().join("scores.db").display().to_string(), folder }
    }

    pub fn execute(&self, sql: &str) {
        let sql = AssertSqlSafe(sql.to_owned());
        self.connected(async |connection| connection.execute(sql).await.unwrap());
    }

    /// The one column of a query.
    pub fn texts(&self, sql: &'static str) -> Vec<String> {
        self.connected(async |connection| {
            sqlx::query_scalar(sql).fetch_all(connection).await.unwrap()
        })
    }

    fn connected<T>(&self, work: impl AsyncFnOnce(&mut AnyConnection) -> T) -> T {
        let scheme = if self.address.contains("://") { "" } else { "sqlite:" };
        sqlx::any::install_default_drivers();
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let url = format!("{scheme}{}", self.address);
            let mut connection = AnyConnection::connect(&url).await.unwrap();
            let result = work(&mut connection).await;
            connection.close().await.unwrap();
            result
        })
    }
}

pub struct Cluster {
    folder: TempDir,
    port: u16,
    databases: Cell<u32>,
}

impl Cluster {
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        if folder.path().metadata().unwrap().uid() == 0 {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let mut cluster = Self { folder, port: 0, databases: Cell::new(0) };
        let options = "-D data -U postgres --auth=trust --encoding=UTF8 --locale=C --no-sync";
        assert_succeeds(cluster.program("initdb").args(options.split(' ')));
        // PostgreSQL cannot choose a port itself, and another test may take the one chosen for it.
        let starts = |_| {
            cluster.port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
            cluster.starter().output().unwrap().status.success()
        };
        if !(0..3).any(starts) {
            cluster.resume();
        }
        assert_succeeds(cluster.as_administrator("createuser").arg("eaglekeep"));
        cluster
    }

    /// Made as the manual says: an ordinary user owns it.
    pub fn database(&self) -> Database {
        self.database_owned_by("eaglekeep")
    }

    /// Its address is always that of the ordinary user.
    pub fn database_owned_by(&self, owner: &str) -> Database {
        let name = format!("scores{}", self.databases.replace(self.databases.get() + 1));
        assert_succeeds(self.as_administrator("createdb").args(["--owner", owner, &name]));
        let address = format!("postgres://eaglekeep@127.0.0.1:{}/{name}", self.port);
        Database { address, folder: TempDir::new().unwrap() }
    }

    fn as_administrator(&self, program: &str) -> Command {
        let mut command = self.program(program);
        command.args(["-h", "127.0.0.1", "-p", &self.port.to_string(), "-U", "postgres"]);
        command
    }

    pub fn resume(&self) {
        assert_succeeds(&mut self.starter());
    }

    fn starter(&self) -> Command {
        let (mut command, options) =
            (self.program("pg_ctl"), format!("-h 127.0.0.1 -p {} -k ''", self.port));
        command.args(["start", "-D", "data", "-l", "log", "-o", &options]);
        command
    }

    pub fn stop(&self) {
        let _ = self.program("pg_ctl").args(["stop", "-D", "data", "-m", "immediate"]).output();
    }

    /// Debian does not put PostgreSQL's programs on the PATH.
    fn program(&self, name: &str) -> Command {
        let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let folders = versions.map(|version| version.path().join("bin"));
        let folder = folders.filter(|folder| folder.join("initdb").exists()).max();
        let mut command = Command::new(folder.unwrap_or_default().join(name));
        command.current_dir(&self.folder);
        if self.folder.path().metadata().unwrap().uid() == NOBODY {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.stop();
    }
}

fn assert_succeeds(command: &mut Command) {
    let output = command.output().expect("PostgreSQL is installed");
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
}
