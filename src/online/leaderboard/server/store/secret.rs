//! Random bytes that every server on one database shares, and that no route gives out.

use std::io;
use std::net::IpAddr;

use data_encoding::HEXLOWER;
use sqlx::{AnyPool, query, query_scalar};

use crate::base::{Daily, Date, Mode};
use crate::online::leaderboard::server::rate_limit::client_key;
use crate::replay::fingerprint;

const SECRET_BYTES: usize = 32;

/// It is held in hexadecimal.
pub(crate) struct Secret(String);

impl Secret {
    pub(super) async fn read_or_create(pool: &AnyPool) -> sqlx::Result<Self> {
        let read = || query_scalar::<_, Vec<u8>>("SELECT secret FROM secrets");
        if read().fetch_optional(pool).await?.is_none() {
            let mut bytes = vec![0; SECRET_BYTES];
            getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
            // If two servers start together, the first one's secret stays.
            let insert =
                query("INSERT INTO secrets (id, secret) VALUES (1, $1) ON CONFLICT DO NOTHING");
            insert.bind(bytes).execute(pool).await?;
        }
        Ok(Self(HEXLOWER.encode(&read().fetch_one(pool).await?)))
    }

    pub fn daily_seed(&self, mode: Mode, date: Date) -> u64 {
        let hash = u128::from_str_radix(&self.hash(&format!("daily {mode} {date}")), 16);
        (hash.expect("a fingerprint is hexadecimal") % u128::from(Daily::SEED_LIMIT)) as u64
    }

    /// What the database stores in place of a client's address.
    pub(super) fn client_id(&self, client: IpAddr) -> String {
        self.hash(&format!("client {}", client_key(client)))
    }

    pub(super) fn hash(&self, text: &str) -> String {
        fingerprint([self.0.clone(), text.into()])
    }
}
