//! What happened in a tick. The view turns events into effects and sounds.

use crate::arcade::tanks::rules::{Body, Impact, TankId};
use crate::base::CellPos;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Fired(TankId),
    Impact(Impact),
    BrickBroken(CellPos),
    /// A tank lost health by driving into a wall.
    Crashed(TankId),
    FoodAppeared,
    FoodEaten(Body),
    RoundStarted,
}
