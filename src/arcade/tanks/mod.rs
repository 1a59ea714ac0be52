//! Tanks: the rules of a field, the single-player game and the server's rooms that are played on
//! one, and the protocol.

mod body;
mod bullet;
mod field;
pub(crate) mod protocol;
pub(crate) mod rooms;
pub(crate) mod solo;
mod tank;

pub(crate) use body::{Body, FIELD_HEIGHT, FIELD_WIDTH};
pub(crate) use bullet::Bullet;
pub(crate) use field::{Field, Strike};
pub(crate) use solo::Tanks;
pub(crate) use tank::{TANK_SIZE, Tank, TankId};
