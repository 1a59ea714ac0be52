//! The address and login of a RabbitMQ broker. The password is never shown.

use std::fmt;
use std::str::FromStr;

use lapin::uri::AMQPUri;

use crate::arcade::tanks::protocol::VIRTUAL_HOST;
use crate::content::printable;

/// If a broker stops without closing its connections, that is noticed after about twice this time.
const HEARTBEAT_SECONDS: u16 = 10;

const BAD_FORMAT: &str = "a broker's address looks like amqp://user:password@host:5672";
const NO_TLS: &str = "amqps:// is not supported, as Eaglekeep has no TLS for brokers; use amqp:// \
                      on a network you trust, or through a tunnel";
const UNESCAPED: &str = "in a broker's password, write / as %2F, ? as %3F and # as %23";

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Broker(pub(super) AMQPUri);

impl Broker {
    /// `host:port`.
    pub fn address(&self) -> String {
        let (host, port) = (printable(&self.0.authority.host), self.0.authority.port);
        if host.contains(':') { format!("[{host}]:{port}") } else { format!("{host}:{port}") }
    }

    pub(super) fn virtual_host(&self) -> String {
        printable(&self.0.vhost)
    }

    pub(super) fn user(&self) -> &str {
        &self.0.authority.userinfo.username
    }
}

impl FromStr for Broker {
    /// A fixed text, so that it cannot contain the password. Clap's errors quote the value, so
    /// parse this after clap has run.
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        let (scheme, rest) = url.trim().split_once("://").ok_or(BAD_FORMAT)?;
        match scheme.to_ascii_lowercase().as_str() {
            "amqp" => {}
            "amqps" => return Err(NO_TLS),
            _ => return Err(BAD_FORMAT),
        }
        let (authority, tail) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
        // The rest of such a password would be read as the virtual host, and shown.
        if tail.contains('@') {
            return Err(UNESCAPED);
        }
        let mut uri: AMQPUri = url.parse().or(Err(BAD_FORMAT))?;
        if authority.is_empty() {
            return Err(BAD_FORMAT);
        }
        if uri.vhost.is_empty() || !tail.starts_with('/') {
            uri.vhost = VIRTUAL_HOST.into();
        }
        uri.query.heartbeat.get_or_insert(HEARTBEAT_SECONDS);
        Ok(Self(uri))
    }
}

impl fmt::Display for Broker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let user = printable(self.user());
        write!(f, "amqp://{user}@{}/{}", self.address(), self.virtual_host().replace('/', "%2F"))
    }
}

impl fmt::Debug for Broker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Broker({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_is_shown_without_its_password() {
        for (url, shown) in [
            ("amqp://127.0.0.1", "amqp://guest@127.0.0.1:5672/dar-tanks"),
            (" AMQP://ann:secret@pit:99/ ", "amqp://ann@pit:99/dar-tanks"),
            ("amqp://ann:se%2Fcret@[::1]?heartbeat=5", "amqp://ann@[::1]:5672/dar-tanks"),
            ("amqp://ann:se@cret@pit/own", "amqp://ann@pit:5672/own"),
            ("amqp://pit/%2f", "amqp://guest@pit:5672/%2F"),
        ] {
            let broker: Broker = url.parse().unwrap();
            assert_eq!(broker.to_string(), shown);
            assert_eq!(format!("{broker:?}"), format!("Broker({shown})"));
        }
    }

    #[test]
    fn a_bad_url_is_refused_with_the_fix() {
        for (url, fix) in [
            ("", BAD_FORMAT),
            ("amqp://", BAD_FORMAT),
            ("ann:secret@pit", BAD_FORMAT),
            ("http://ann:secret@pit", BAD_FORMAT),
            ("amqp://ann:secret@pit:port", BAD_FORMAT),
            ("amqps://ann:secret@pit", NO_TLS),
            ("amqp://ann:12/secret@pit", UNESCAPED),
        ] {
            assert_eq!(url.parse::<Broker>(), Err(fix), "{url}");
        }
    }
}
