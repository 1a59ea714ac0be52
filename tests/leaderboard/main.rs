//! The leaderboard from outside: real server processes on loopback, on SQLite and on PostgreSQL.
#![cfg(unix)]

/// Runs scenarios that take a `&Database`: each on SQLite, and all on one private PostgreSQL.
macro_rules! on_both_databases {
    ($($scenario:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $scenario() {
                super::$scenario(&crate::database::Database::sqlite());
            })+
        }

        #[test]
        #[ignore = "needs PostgreSQL; run scripts/test --all"]
        fn postgres() {
            let cluster = crate::database::Cluster::start();
            $(println!("{}", stringify!($scenario));
            $scenario(&cluster.database());)+
        }
    };
}

mod browser_game;
mod commands;
mod copies;
mod database;
mod durability;
mod owners;
mod pages;
mod players;
mod proxies;
mod publishing;
mod ranking;
mod refusals;
mod runs;
mod server;
mod signer;
mod site;
#[path = "../support/mod.rs"]
pub mod support;
mod upgrade;
