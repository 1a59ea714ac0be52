//! Errors from a broker or a tank server, with messages for the player.

use lapin::ErrorKind;
use lapin::protocol::AMQPErrorKind::{self, Hard, Soft};
use lapin::protocol::{AMQPHardError, AMQPSoftError};

use super::Broker;
use crate::arcade::tanks::protocol::RoomName;

pub(super) type Result<T> = std::result::Result<T, NetworkError>;

/// None of these holds a password or a token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NetworkError {
    #[error("No broker answers at {0}. Check the address, or start one with scripts/tanks-host.")]
    NoBroker(String),
    #[error("The broker at {0} refused the login. Check the user name and the password.")]
    WrongLogin(String),
    #[error("The broker has no virtual host {0}, or this user may not use it.")]
    NoVirtualHost(String),
    #[error("The broker does not let this user play. Check the user's permissions.")]
    Forbidden,
    #[error("The broker is up, but no tank server answers. Start one with eaglekeep tanks-server.")]
    NoServer,
    #[error("Another tank server is already using this broker.")]
    SecondServer,
    #[error("There is no place left in {0}. Try another room, or wait.")]
    RoomFull(RoomName),
    #[error("The tank server refused: {0}")]
    Refused(String),
    #[error("The connection to the broker was lost.")]
    Lost,
    #[error("The tank server has gone quiet.")]
    ServerTimeout,
    #[error("The tank server no longer knows this tank.")]
    UnknownTank,
    #[error("The network cannot be used: {0}")]
    Machine(String),
}

impl NetworkError {
    pub(super) fn connecting(broker: &Broker, error: &lapin::Error) -> Self {
        match protocol_error(error) {
            Some(Soft(AMQPSoftError::ACCESSREFUSED)) => Self::WrongLogin(broker.address()),
            Some(Hard(AMQPHardError::NOTALLOWED)) => Self::NoVirtualHost(broker.virtual_host()),
            _ => Self::NoBroker(broker.address()),
        }
    }
}

/// Converts an error that happened after the connection was made.
impl From<lapin::Error> for NetworkError {
    fn from(error: lapin::Error) -> Self {
        match protocol_error(&error) {
            Some(Soft(AMQPSoftError::ACCESSREFUSED)) => Self::Forbidden,
            // The exchange is missing, and it is the server that declares it.
            Some(Soft(AMQPSoftError::NOTFOUND)) => Self::NoServer,
            Some(Soft(_)) => Self::Machine(error.to_string()),
            _ => Self::Lost,
        }
    }
}

impl From<std::io::Error> for NetworkError {
    fn from(error: std::io::Error) -> Self {
        Self::Machine(error.to_string())
    }
}

fn protocol_error(error: &lapin::Error) -> Option<&AMQPErrorKind> {
    match error.kind() {
        ErrorKind::ProtocolError(error) => Some(error.kind()),
        _ => None,
    }
}
