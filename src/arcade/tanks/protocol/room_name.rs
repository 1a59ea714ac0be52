//! The names of a server's rooms.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::EVENT_PREFIX;

/// `room-1` to `room-30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct RoomName(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rooms are room-1 to room-{}", RoomName::COUNT)]
pub(crate) struct NoSuchRoom;

impl RoomName {
    pub const COUNT: u8 = 30;

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    /// The routing key of this room's state events.
    pub fn event_key(self) -> String {
        format!("{EVENT_PREFIX}.{self}")
    }
}

impl Default for RoomName {
    fn default() -> Self {
        Self(1)
    }
}

impl fmt::Display for RoomName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "room-{}", self.0)
    }
}

impl FromStr for RoomName {
    type Err = NoSuchRoom;

    /// Accepts only the exact spelling. A client in `room-01` would listen to an unused routing
    /// key.
    fn from_str(text: &str) -> Result<Self, NoSuchRoom> {
        Self::all().find(|room| room.to_string() == text).ok_or(NoSuchRoom)
    }
}

impl TryFrom<String> for RoomName {
    type Error = NoSuchRoom;
    fn try_from(text: String) -> Result<Self, NoSuchRoom> {
        text.parse()
    }
}

impl From<RoomName> for String {
    fn from(room: RoomName) -> Self {
        room.to_string()
    }
}
