//! What happened in a tick, for the mode to act on and the view to show and play.

use super::{DenyReason, Weapon};
use crate::base::{Direction, Item, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Swung(Item),
    /// The item on the item button was used.
    Used(Item),
    /// A beam or an enemy's shot was fired.
    Launched(Weapon),
    ShotEnded(Weapon, Point),
    Bounced,
    Blasted(Point),
    Bitten(Point),
    StarFading,

    Appeared,
    Roared,
    Charged,
    /// An enemy was hit and survived.
    Hit {
        large: bool,
    },
    Stunned,
    Deflected(Point),
    Killed {
        at: Point,
        large: bool,
    },

    HeroHurt,
    HeroGrabbed,
    Collected(Item),
    Bought(Item),
    Refused(DenyReason),
    Earned(Point),
    Revealed(Point),

    Unlocked(Direction),
    BlownOpen(Direction),
    ShutterOpened(Direction),
    ShutterClosed(Direction),
    BlockPushed,
    /// One for each cell of the barrier.
    BarrierOpened(Point),
    TookStairs,
    /// The scene moved to another room or map.
    Arrived,

    WaveBegan,
    WaveCleared,
    Cheated,
}
