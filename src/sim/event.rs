//! What happened in a tick, for the directors to act on and the view to show and sound.

use super::{Refusal, Weapon};
use crate::base::{Direction, Item, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Swung(Item),
    /// The item on the item button did its work.
    Used(Item),
    /// A beam or an enemy's missile set off.
    Launched(Weapon),
    ShotEnded(Weapon, Point),
    Bounced,
    Blasted(Point),
    Bitten(Point),
    StarFading,

    Appeared,
    Roared,
    Charged,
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
    Refused(Refusal),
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
