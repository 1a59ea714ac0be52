//! Items: carried, lying about, dropped, sold and used.

mod drops;
mod effects;
mod inventory;
mod pickup;
mod uses;

pub(crate) use effects::Refusal;
pub(crate) use inventory::Inventory;
pub(crate) use pickup::{Pickup, Presence, Shelf};
