//! What happened in a tick, for the view to show and sound.

use super::{Block, Kind, Side};
use crate::base::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The player came to a new level.
    Arrived,
    Fired(Side),
    /// A shot ended on something that has no health.
    Fizzled(Spot),
    /// A shot or a fire met a part of an enemy that cannot be hurt.
    Deflected(Spot),
    Wounded(Spot),
    Killed(Kind, Block),
    Hatched(Block),
    Raged(Block),
    PlayerHurt(Spot),
    PlayerHealed(Spot),
    EnemyHealed(Spot),
    Doused(Spot),
    ExitOpened(Spot),
}
