//! The world in which single player is played.

use crate::base::{Action, Input};
use crate::worlds::arcade::joystick::Joystick;

pub(in crate::worlds) const PLAY: Joystick = Joystick {
    read: |controls| Input {
        walk: controls.direction(),
        sword: controls.holds(Action::Fire),
        ..Input::default()
    },
    is_wary_of_quit: false,
};
