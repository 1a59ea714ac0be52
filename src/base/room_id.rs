//! The name of a dungeon room.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Direction;

/// A room's row and column, written `5-2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomId {
    pub(crate) row: u16,
    pub(crate) column: u16,
}

impl RoomId {
    pub(crate) fn next(self, direction: Direction) -> Option<Self> {
        let (columns, rows) = direction.delta();
        Some(Self {
            row: self.row.checked_add_signed(rows as i16)?,
            column: self.column.checked_add_signed(columns as i16)?,
        })
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.row, self.column)
    }
}

impl FromStr for RoomId {
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (row, column) = text.split_once('-')?;
            Some(Self { row: row.trim().parse().ok()?, column: column.trim().parse().ok()? })
        };
        parse().ok_or("a room is named by its row and column, like 5-2")
    }
}

impl TryFrom<String> for RoomId {
    type Error = &'static str;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<RoomId> for String {
    fn from(id: RoomId) -> Self {
        id.to_string()
    }
}
