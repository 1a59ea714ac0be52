//! What happened in a tick. The view turns events into effects and sounds.

use super::{Block, Kind, Side};
use crate::base::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Arrived,
    Fired(Side),
    /// A shot hit the border, a health pickup or another shot.
    ShotBlocked(Spot),
    /// A shot or a fire touched a part of an enemy that cannot be hurt.
    Deflected(Spot),
    Wounded(Spot),
    EnemyKilled(Kind, Block),
    EnemySpawned(Block),
    BossEnraged(Block),
    PlayerHurt(Spot),
    PlayerHealed(Spot),
    EnemyHealed(Spot),
    FirePutOut(Spot),
    ExitOpened(Spot),
}
