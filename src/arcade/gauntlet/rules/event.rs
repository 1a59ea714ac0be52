//! What happened in a tick. The view turns events into effects and sounds.

use super::{CellRect, EnemyKind, Team};
use crate::base::CellPos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    LevelStarted,
    Fired(Team),
    /// A shot hit the border, a health pickup or another shot.
    ShotBlocked(CellPos),
    /// A shot or a fire touched a part of an enemy that cannot be hurt.
    Deflected(CellPos),
    EnemyHurt(CellPos),
    EnemyKilled(EnemyKind, CellRect),
    EnemySpawned(CellRect),
    BossEnraged(CellRect),
    PlayerHurt(CellPos),
    PlayerHealed(CellPos),
    EnemyHealed(CellPos),
    FirePutOut(CellPos),
    ExitOpened(CellPos),
}
