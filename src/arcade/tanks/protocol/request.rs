//! The four requests, and their replies.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{DirectionName, MessageType, REQUEST_PREFIX, RoomName};
use crate::base::Direction;

const MAX_REQUEST_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Healthcheck,
    Register { room: RoomName },
    Turn { token: String, direction: Direction },
    Fire { token: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Reply {
    Registered(Registration),
    Status { status: u16, message: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Registration {
    pub token: String,
    pub tank_id: String,
    pub room_id: RoomName,
}

/// Why a request is refused. No message repeats any of the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RequestError {
    #[error("the body must be a JSON object")]
    NotAnObject,
    #[error("the body needs \"{0}\", as a string")]
    Missing(&'static str),
    #[error("\"direction\" must be UP, DOWN, LEFT or RIGHT")]
    NoSuchDirection,
    #[error("correlation_id must be UTF-8 text")]
    IdNotText,
    #[error("the requests are {REQUEST_PREFIX}.healthcheck, .register, .turn and .fire")]
    NoSuchRequest,
    #[error("no such room: {}", super::room_name::NoSuchRoom)]
    NoSuchRoom,
    #[error("no tank in play has this token; register again")]
    NoSuchToken,
    #[error("the room is full; try another, or wait for a place")]
    RoomFull,
    #[error("a request may be at most {MAX_REQUEST_BYTES} bytes")]
    TooLarge,
    #[error("the server could not make a token; try again")]
    NoToken,
}

impl Request {
    pub fn decode(key: &str, body: &[u8]) -> Result<Self, RequestError> {
        match key.strip_prefix(REQUEST_PREFIX) {
            Some(".healthcheck") => Ok(Self::Healthcheck),
            Some(".register") => {
                let room = string_field(&parse_object(body)?, "roomId")?.parse();
                Ok(Self::Register { room: room.map_err(|_| RequestError::NoSuchRoom)? })
            }
            Some(".turn") => {
                let fields = parse_object(body)?;
                let token = string_field(&fields, "token")?;
                let direction =
                    DirectionName::deserialize(Value::from(string_field(&fields, "direction")?));
                Ok(Self::Turn {
                    token,
                    direction: direction.or(Err(RequestError::NoSuchDirection))?,
                })
            }
            Some(".fire") => Ok(Self::Fire { token: string_field(&parse_object(body)?, "token")? }),
            _ => Err(RequestError::NoSuchRequest),
        }
    }

    /// Reads the token from a body, even if the rest of the request is invalid.
    pub fn token_in(body: &[u8]) -> Option<String> {
        string_field(&parse_object(body).ok()?, "token").ok()
    }

    /// The routing key and the body.
    pub fn encode(&self) -> (String, Value) {
        #[derive(Serialize)]
        struct ProtocolDirection(#[serde(with = "DirectionName")] Direction);

        let (name, body) = match self {
            Self::Healthcheck => ("healthcheck", json!({})),
            Self::Register { room } => ("register", json!({"roomId": room})),
            Self::Turn { token, direction } => {
                ("turn", json!({"token": token, "direction": ProtocolDirection(*direction)}))
            }
            Self::Fire { token } => ("fire", json!({"token": token})),
        };
        (format!("{REQUEST_PREFIX}.{name}"), body)
    }
}

fn parse_object(body: &[u8]) -> Result<Map<String, Value>, RequestError> {
    if body.len() > MAX_REQUEST_BYTES {
        return Err(RequestError::TooLarge);
    }
    serde_json::from_slice(body).or(Err(RequestError::NotAnObject))
}

fn string_field(fields: &Map<String, Value>, name: &'static str) -> Result<String, RequestError> {
    fields.get(name).and_then(Value::as_str).map(str::to_owned).ok_or(RequestError::Missing(name))
}

impl Reply {
    pub fn ok() -> Self {
        Self::Status { status: 200, message: "OK".into() }
    }

    pub fn message_type(&self) -> MessageType {
        match self {
            Self::Registered(_) | Self::Status { status: 200, .. } => MessageType::Success,
            Self::Status { .. } => MessageType::Error,
        }
    }
}

impl RequestError {
    pub fn status(self) -> u16 {
        match self {
            Self::NotAnObject | Self::Missing(_) | Self::NoSuchDirection | Self::IdNotText => 400,
            Self::NoSuchRequest | Self::NoSuchRoom | Self::NoSuchToken => 404,
            Self::RoomFull => 409,
            Self::TooLarge => 413,
            Self::NoToken => 500,
        }
    }
}

impl From<RequestError> for Reply {
    fn from(error: RequestError) -> Self {
        Self::Status { status: error.status(), message: error.to_string() }
    }
}
