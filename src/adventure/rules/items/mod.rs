//! Items: carried, placed, dropped, sold and used. `definition.rs` says what each one is.

mod definition;
mod drops;
mod effects;
mod inventory;
mod item_button;
mod pickup;

pub(super) use drops::{choose_drop, drop_item};
pub(crate) use effects::DenyReason;
pub(crate) use inventory::Inventory;
pub(super) use item_button::{can_use, use_selected_item};
pub(crate) use pickup::{Pickup, PickupState, SaleState};
pub(super) use pickup::{fetch_all_loot, give, move_pickups, reveal_rewards};
