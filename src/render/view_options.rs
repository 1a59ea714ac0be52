//! The player's settings and the window's state, as far as they affect drawing.

use std::time::Duration;

use crate::base::{Bindings, KeyLabels, KeyboardLayout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ViewOptions {
    pub key_labels: KeyLabels,
    /// Nothing may flash more than three times in a second.
    pub reduced_flashing: bool,
    pub screen_shake: bool,
    pub wide_light: bool,
    /// Whether the window is nearer 16:9 than 4:3.
    pub is_wide: bool,
    /// The mouse's last position.
    pub mouse: Option<(i32, i32)>,
    /// How long the last frame took.
    pub frame_time: Option<Duration>,
}

impl ViewOptions {
    pub const DEFAULT: Self = Self {
        key_labels: KeyLabels {
            bindings: Bindings::DEFAULT,
            layout: KeyboardLayout::US,
            is_pad: false,
            is_touch: false,
        },
        reduced_flashing: false,
        screen_shake: true,
        wide_light: false,
        is_wide: false,
        mouse: None,
        frame_time: None,
    };
}
