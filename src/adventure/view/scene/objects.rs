//! Fires, barriers and pickups.

use super::DrawContext;
use crate::adventure::data::{BarrierCost, Cell};
use crate::adventure::rules::{PickupState, SaleState, Terrain};
use crate::base::Item;
use crate::render::Pen;

/// A drop blinks for this long before it disappears.
const BLINK_TICKS: u16 = 100;

pub(super) fn draw_props(ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
    let stage = &ctx.game.scene.stage;
    for pos in ctx.visible.cell_positions() {
        let (name, frame) = match (stage.cell(pos), stage.terrain(pos)) {
            (Cell::Fire, _) => ("fire", ctx.view.clock / 6 + pos.column as u32),
            (Cell::Shopkeeper, _) => ("shopkeeper", ctx.frame() / 4),
            (_, Terrain::Barrier(BarrierCost::Rupees)) => ("rupee_barrier", ctx.frame() / 2),
            (_, Terrain::Barrier(BarrierCost::Key)) => ("key_barrier", 0),
            _ => continue,
        };
        pen.centred(name, frame, pos.centre());
    }
}

pub(super) fn draw_pickups(ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
    for pickup in ctx.game.scene.pickups.iter() {
        let is_shown = match pickup.state {
            PickupState::Dropped(timer) => {
                timer.left() > BLINK_TICKS
                    || (u32::from(timer.left()) / ctx.flicker_ticks(5)).is_multiple_of(2)
            }
            PickupState::Hidden
            | PickupState::AwaitingSignal
            | PickupState::Gone
            | PickupState::ForSale { sale: SaleState::Restocking, .. } => false,
            _ => true,
        };
        if is_shown && ctx.visible.contains(pickup.centre()) {
            let frame = if pickup.item == Item::Fairy { ctx.frame() } else { ctx.frame() / 2 };
            pen.centred(pickup.item.name(), frame, pickup.centre());
        }
    }
}
