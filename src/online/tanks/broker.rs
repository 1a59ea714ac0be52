//! Where a RabbitMQ is and how to log in to it, without ever showing the password.

use std::fmt;
use std::str::FromStr;

use lapin::uri::AMQPUri;

use crate::arcade::tanks::protocol::VIRTUAL_HOST;
use crate::content::printable;

/// A broker that vanishes without closing its connections is missed after about twice this.
const HEARTBEAT_SECONDS: u16 = 10;

const FORM: &str = "a broker's address looks like amqp://user:password@host:5672";
const NO_TLS: &str = "amqps:// is not supported, as Eaglekeep has no TLS for brokers; use amqp:// \
                      on a network you trust, or through a tunnel";
const UNESCAPED: &str = "in a broker's password, write / as %2F, ? as %3F and # as %23";

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Broker(AMQPUri);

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

    pub(super) fn uri(&self) -> AMQPUri {
        self.0.clone()
    }
}

impl FromStr for Broker {
    /// A fixed text, so that it cannot repeat a password. Clap's own message would: parse it later.
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        let (scheme, rest) = url.trim().split_once("://").ok_or(FORM)?;
        match scheme.to_ascii_lowercase().as_str() {
            "amqp" => {}
            "amqps" => return Err(NO_TLS),
            _ => return Err(FORM),
        }
        let (authority, tail) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
        // The rest of such a password would be taken for the virtual host, and shown.
        if tail.contains('@') {
            return Err(UNESCAPED);
        }
        let mut uri: AMQPUri = url.parse().or(Err(FORM))?;
        if authority.is_empty() {
            return Err(FORM);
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
    fn a_url_is_shown_in_full_but_for_its_password() {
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
    fn a_bad_url_is_refused_with_the_cure() {
        for (url, cure) in [
            ("", FORM),
            ("amqp://", FORM),
            ("ann:secret@pit", FORM),
            ("http://ann:secret@pit", FORM),
            ("amqp://ann:secret@pit:port", FORM),
            ("amqps://ann:secret@pit", NO_TLS),
            ("amqp://ann:12/secret@pit", UNESCAPED),
        ] {
            assert_eq!(url.parse::<Broker>(), Err(cure), "{url}");
        }
    }
}
