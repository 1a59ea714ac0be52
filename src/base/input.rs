//! The input of one tick: everything that can change a run.

use serde::{Deserialize, Serialize};

use super::{Direction, Item, RoomId};

/// What the player does in one tick. The default is to do nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub(crate) walk: Option<Direction>,
    /// A second direction, at right angles to `walk`. The hero still faces `walk`.
    pub(crate) strafe: Option<Direction>,
    pub(crate) aim: Option<Direction>,
    pub(crate) sword: bool,
    pub(crate) item: bool,
    pub(crate) dash: bool,
    pub(crate) order: Option<Order>,
}

impl Input {
    /// Holds a direction.
    pub fn walk(direction: Direction) -> Self {
        Self { walk: Some(direction), ..Self::default() }
    }

    /// Also holds a second direction, to walk diagonally in survival. It counts only if it is at
    /// right angles to the first.
    #[must_use]
    pub fn strafing(self, direction: Direction) -> Self {
        let is_across = self.walk.is_some_and(|it| it.is_horizontal() != direction.is_horizontal());
        Self { strafe: is_across.then_some(direction), ..self }
    }

    /// Also presses the dash button, in survival.
    #[must_use]
    pub fn with_dash(self) -> Self {
        Self { dash: true, ..self }
    }

    /// Also shoots in a direction, in Gauntlet.
    #[must_use]
    pub fn aiming(self, direction: Direction) -> Self {
        Self { aim: Some(direction), ..self }
    }

    /// Also presses the sword button, which is a tank's trigger too.
    #[must_use]
    pub fn with_sword(self) -> Self {
        Self { sword: true, ..self }
    }

    /// Also presses the item button.
    #[must_use]
    pub fn with_item(self) -> Self {
        Self { item: true, ..self }
    }

    /// Also puts an item on the item button, if the hero has it.
    #[must_use]
    pub fn selecting(self, item: Item) -> Self {
        self.with_order(Order::Select(item))
    }

    pub(crate) fn with_order(self, order: Order) -> Self {
        Self { order: Some(order), ..self }
    }
}

/// A command to the run from a menu or a special key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Order {
    Select(Item),
    Revive,
    EndRun,
    Debug(DebugKey),
    Cheat(Cheat),
    Jump(RoomId),
    /// The player turned on the hitbox overlay, which shows what the dark hides.
    Peek,
    Assist(Assist),
}

/// An option that makes the game easier, and was switched during a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Assist {
    Invincible(bool),
    Speed,
    WideLight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cheat {
    Party,
    Refill,
    MapAndCompass,
}

impl Cheat {
    #[cfg(native)]
    pub const ALL: [Self; 3] = [Self::Party, Self::Refill, Self::MapAndCompass];
}

/// A number key that gives the hero a weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DebugKey(pub u8);
