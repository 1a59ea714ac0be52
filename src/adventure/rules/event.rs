//! What happened in a tick, for the mode to act on and the view to show and play.

use super::{DenyReason, Weapon};
use crate::base::{Direction, Item, Point};

/// `Used` is for the item button, and `Launched` for a sword beam or an enemy's shot.
/// `BarrierOpened` comes once for each cell. `Arrived` means that the scene moved to another map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Swung(Item),
    Used(Item),
    Launched(Weapon),
    ShotEnded(Weapon, Point),
    Bounced,
    Blasted(Point),
    Bitten(Point),
    StarFading,

    Appeared,
    Roared,
    Charged,
    Hit { large: bool },
    Stunned,
    Deflected(Point),
    Killed { at: Point, large: bool },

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
    BarrierOpened(Point),
    TookStairs,
    Arrived,

    WaveBegan,
    WaveCleared,
    Cheated,
}
