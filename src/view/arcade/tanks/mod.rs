//! Tanks' view: the field, and the HUD on its right.

mod dialog;
mod effects;
mod hud;
mod menu;
mod online;
mod prediction;
mod solo;
mod sprites;

pub(crate) use dialog::{Card, draw_banner};
pub(crate) use menu::TanksMenuCard;
pub(crate) use online::OnlineShow;
pub(crate) use solo::TanksShow;

use crate::arcade::tanks::{FIELD_HEIGHT, FIELD_WIDTH};
use crate::content::art::Patch;

const FIELD: Patch = Patch { x: 0, y: 0, width: FIELD_WIDTH, height: FIELD_HEIGHT };
const HUD_AREA: Patch = Patch { x: FIELD_WIDTH, width: 160, ..FIELD };
const SCREEN: Patch = Patch { width: FIELD.width + HUD_AREA.width, ..FIELD };
/// Text is scaled by this, because the screen is large.
const ZOOM: i32 = 2;
