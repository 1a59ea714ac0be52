//! Tanks' view: the field, and the HUD on its right.

mod dialog;
mod effects;
mod hud;
mod menu;
mod online;
mod prediction;
mod solo;
mod sprites;

use super::rules::{FIELD_HEIGHT, FIELD_WIDTH};
use crate::content::art::PixelRect;
pub(crate) use dialog::{Dialog, draw_banner};
pub(crate) use menu::TanksMenuView;
pub(crate) use online::OnlineView;
pub(crate) use solo::TanksView;

const FIELD: PixelRect = PixelRect { x: 0, y: 0, width: FIELD_WIDTH, height: FIELD_HEIGHT };
const HUD_AREA: PixelRect = PixelRect { x: FIELD_WIDTH, width: 160, ..FIELD };
const SCREEN: PixelRect = PixelRect { width: FIELD.width + HUD_AREA.width, ..FIELD };
/// Text is scaled by this, because the screen is large.
const ZOOM: i32 = 2;
