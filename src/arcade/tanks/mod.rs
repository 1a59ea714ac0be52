//! The rules of Tanks: the shared field, single player, the server's rooms and the protocol.

mod body;
mod field;
pub(crate) mod protocol;
pub(crate) mod rooms;
pub(crate) mod solo;
mod tank;

pub(crate) use body::{Body, FIELD_HEIGHT, FIELD_WIDTH};
pub(crate) use field::{Field, Strike};
pub(crate) use solo::Tanks;
pub(crate) use tank::{Bullet, TANK_SIZE, Tank, TankId};
