//! What happened in a tick, for the mode to act on and the view to show and play.

use super::{DenyReason, HazardArea, Weapon};
use crate::adventure::data::{DamageSource, KindId, RelicId};
use crate::base::{Direction, Item, Length, Point};

/// `Used` is for the item button, and `Launched` for a sword beam or an enemy's shot.
/// `BarrierOpened` comes once for each cell. `Arrived` means that the scene moved to another map.
/// `Warned` is an enemy's own sound: it began an attack, raised its shield or split.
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
    Dashed,
    DashEnded,

    AreaHit {
        source: DamageSource,
        at: Point,
        radius: Length,
    },
    CriticalHit(Point),
    Ignited,
    Froze,
    Parried(Point),
    Healed(Point),
    ShieldRaised,
    ShieldBroke,
    Revived,

    Appeared,
    Roared,
    Charged,
    Warned(KindId),
    HazardLanded(HazardArea),
    BossEntered(KindId),
    PhaseChanged(Point),
    BossKilled(KindId, Point),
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
    BarrierOpened(Point),
    PitFilled(Point),
    Switched(Point),
    TorchLit(Point),
    PlatePressed,
    GateMoved(Point),
    PotBroke(Point),
    ChestOpened(Point, Item),
    HookCaught,
    Fell,
    TookStairs,
    NextFloor,
    Arrived,

    WaveBegan,
    /// The wave reached the `say` that is its step with this index.
    Said(usize),
    WaveCleared,
    Victory,
    RelicsOffered,
    OfferCursorMoved,
    Rerolled,
    RelicTaken(RelicId),
    BonusEarned(RelicId),
    Cheated,
}
