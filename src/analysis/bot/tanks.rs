//! Placeholder.
use crate::base::{Dice, Input};
#[derive(Debug, Default)]
pub(super) struct TanksBot {}
impl TanksBot {
    pub fn input(&mut self, _: &crate::arcade::Tanks, _: &mut Dice) -> Input {
        Input::default()
    }
}
