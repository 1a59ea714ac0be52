//! The rules of Tanks: the shared field, single player, the server's rooms and the protocol.

mod body;
mod field;
pub(crate) mod solo;
mod tank;

pub(crate) use body::{Body, FIELD_HEIGHT, FIELD_WIDTH};
pub(crate) use field::{Field, Impact};
pub(crate) use solo::{Event, Food, PLAYER, Tanks, Walls};
pub(crate) use tank::{Bullet, TANK_SIZE, Tank, TankId};
