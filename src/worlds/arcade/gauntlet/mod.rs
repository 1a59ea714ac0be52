//! Gauntlet's worlds: play, and then the credits or the failure screen.

mod ending;

pub(in crate::worlds) use self::ending::Ending;
use super::joystick::Joystick;
use crate::base::Input;

pub(in crate::worlds) const PLAY: Joystick = Joystick {
    read: |controls| {
        let (walk, aim) = controls.twin_stick();
        Input { walk, aim, ..Input::default() }
    },
    is_wary_of_quit: true,
};

#[cfg(test)]
mod tests;
