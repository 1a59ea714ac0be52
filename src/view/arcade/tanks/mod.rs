//! Tanks on screen: the field, and a panel on its right.

mod card;
mod glide;
mod menu;
mod online;
mod panel;
mod scenery;
mod solo;
mod sprites;

pub(crate) use card::{Card, draw_banner};
pub(crate) use menu::TanksMenuCard;
pub(crate) use online::OnlineShow;
pub(crate) use solo::TanksShow;

use crate::arcade::tanks::{FIELD_HEIGHT, FIELD_WIDTH};
use crate::content::art::Patch;

const FIELD: Patch = Patch { x: 0, y: 0, width: FIELD_WIDTH, height: FIELD_HEIGHT };
const PANEL: Patch = Patch { x: FIELD_WIDTH, width: 160, ..FIELD };
const SCREEN: Patch = Patch { width: FIELD.width + PANEL.width, ..FIELD };
/// The fonts are drawn this much larger, to be read on so large a screen.
const ZOOM: i32 = 2;
