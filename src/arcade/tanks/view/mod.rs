//! Tanks' view: the field, and the HUD on its right.

#[cfg(native)]
mod dialog;
mod effects;
mod hud;
#[cfg(native)]
mod menu;
#[cfg(native)]
mod online;
mod overlays;
#[cfg(native)]
mod prediction;
mod solo;
mod sprites;

use super::rules::{FIELD_HEIGHT, FIELD_WIDTH};
use crate::content::art::PixelRect;
#[cfg(native)]
pub(crate) use dialog::Dialog;
#[cfg(native)]
pub(crate) use menu::TanksMenuView;
#[cfg(native)]
pub(crate) use online::OnlineView;
pub(crate) use overlays::draw_banner;
pub(crate) use solo::TanksView;

const FIELD: PixelRect = PixelRect { x: 0, y: 0, width: FIELD_WIDTH, height: FIELD_HEIGHT };
const HUD_AREA: PixelRect = PixelRect { x: FIELD_WIDTH, width: 160, ..FIELD };
const SCREEN: PixelRect = PixelRect { width: FIELD.width + HUD_AREA.width, ..FIELD };
/// Text is scaled by this, because the screen is large.
const ZOOM: i32 = 2;
