//! What a hero has gained, carried from one run into the next when edited content is reloaded.

use serde::{Deserialize, Serialize};

use super::{Direction, Item, RoomId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    pub health: u16,
    pub max_health: u16,
    pub rupees: u16,
    pub keys: u16,
    pub bombs: u16,
    pub items: Vec<Item>,
    pub selected: Option<Item>,
    pub open_doors: Vec<(RoomId, Direction)>,
    /// The column and row of each barrier cell of the arena that is open.
    pub open_barriers: Vec<(i32, i32)>,
}
