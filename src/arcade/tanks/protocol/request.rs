//! The four requests, and their replies.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Heading, MessageType, REQUESTS, RoomName};
use crate::base::Direction;

const LARGEST_REQUEST: usize = 4096;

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
pub(crate) enum Refusal {
    #[error("the body must be a JSON object")]
    NotAnObject,
    #[error("the body needs \"{0}\", as a string")]
    Missing(&'static str),
    #[error("\"direction\" must be UP, DOWN, LEFT or RIGHT")]
    NoSuchDirection,
    #[error("correlation_id must be UTF-8 text")]
    IdNotText,
    #[error("the requests are {REQUESTS}.healthcheck, .register, .turn and .fire")]
    NoSuchRequest,
    #[error("no such room: {}", super::room_name::NoSuchRoom)]
    NoSuchRoom,
    #[error("no tank in play has this token; register again")]
    NoSuchToken,
    #[error("the room is full; try another, or wait for a place")]
    RoomFull,
    #[error("a request may be at most {LARGEST_REQUEST} bytes")]
    TooLarge,
    #[error("the server could not make a token; try again")]
    NoToken,
}

impl Request {
    pub fn decode(key: &str, body: &[u8]) -> Result<Self, Refusal> {
        match key.strip_prefix(REQUESTS) {
            Some(".healthcheck") => Ok(Self::Healthcheck),
            Some(".register") => {
                let room = text(&object(body)?, "roomId")?.parse();
                Ok(Self::Register { room: room.map_err(|_| Refusal::NoSuchRoom)? })
            }
            Some(".turn") => {
                let fields = object(body)?;
                let token = text(&fields, "token")?;
                let direction = Heading::deserialize(Value::from(text(&fields, "direction")?));
                Ok(Self::Turn { token, direction: direction.or(Err(Refusal::NoSuchDirection))? })
            }
            Some(".fire") => Ok(Self::Fire { token: text(&object(body)?, "token")? }),
            _ => Err(Refusal::NoSuchRequest),
        }
    }

    /// The token in a body, whatever else is wrong with it.
    pub fn token_in(body: &[u8]) -> Option<String> {
        text(&object(body).ok()?, "token").ok()
    }

    /// The routing key and the body.
    pub fn encode(&self) -> (String, Value) {
        #[derive(Serialize)]
        struct Spelt(#[serde(with = "Heading")] Direction);

        let (name, body) = match self {
            Self::Healthcheck => ("healthcheck", json!({})),
            Self::Register { room } => ("register", json!({"roomId": room})),
            Self::Turn { token, direction } => {
                ("turn", json!({"token": token, "direction": Spelt(*direction)}))
            }
            Self::Fire { token } => ("fire", json!({"token": token})),
        };
        (format!("{REQUESTS}.{name}"), body)
    }
}

fn object(body: &[u8]) -> Result<Map<String, Value>, Refusal> {
    if body.len() > LARGEST_REQUEST {
        return Err(Refusal::TooLarge);
    }
    serde_json::from_slice(body).or(Err(Refusal::NotAnObject))
}

fn text(fields: &Map<String, Value>, name: &'static str) -> Result<String, Refusal> {
    fields.get(name).and_then(Value::as_str).map(str::to_owned).ok_or(Refusal::Missing(name))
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

impl Refusal {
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

impl From<Refusal> for Reply {
    fn from(refusal: Refusal) -> Self {
        Self::Status { status: refusal.status(), message: refusal.to_string() }
    }
}
