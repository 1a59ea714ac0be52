//! Placeholder.
use crate::base::{Dice, Input};
#[derive(Debug, Default)]
pub(super) struct GauntletBot {}
impl GauntletBot {
    pub fn input(&mut self, _: &crate::arcade::Gauntlet, _: &mut Dice) -> Input {
        Input::default()
    }
}
