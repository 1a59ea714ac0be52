//! What happened in a tick. The view turns events into effects and sounds.

use super::{Body, Strike, TankId};
use crate::base::Spot;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Fired(TankId),
    Impact(Strike),
    BrickBroken(Spot),
    /// A tank lost health by driving into a wall.
    Crashed(TankId),
    FoodAppeared,
    FoodEaten(Body),
    RoundStarted,
}
