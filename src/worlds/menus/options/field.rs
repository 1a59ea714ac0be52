//! The options that are changed with Left and Right.

use crate::base::Difficulty;
use crate::profile::Settings;
use crate::worlds::widgets::wrap_index;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OptionField {
    Difficulty,
    Hearts,
    Speed,
    Invincible,
    WideLight,
    DebugKeys,
    ReducedFlashing,
    ScreenShake,
    LowHealthBeep,
    Music,
    Effects,
    Fullscreen,
    Scale,
}

impl OptionField {
    pub fn label_and_help(self) -> (&'static str, &'static str) {
        match self {
            Self::Difficulty => (
                "Difficulty",
                "How fast enemies are, how hard they hit and how much they drop, from the next run. Each has its own boards.",
            ),
            Self::Hearts => (
                "Starting hearts",
                "Hearts, or an arcade game's health or lives, from the next run. Any but the default makes a run unranked.",
            ),
            Self::Speed => (
                "Game speed",
                "Makes the game slower or faster. Any speed but 100% makes a run unranked.",
            ),
            Self::Invincible => ("Invincible", "Nothing can hurt you. It makes a run unranked."),
            Self::WideLight => (
                "Wider light",
                "The lantern reaches farther and all around. It makes a run in the dark unranked.",
            ),
            Self::DebugKeys => (
                "Debug keys",
                "The number keys, the jump map and the overlay. Switch them off, and a wrong key cannot unrank a run.",
            ),
            Self::ReducedFlashing => (
                "Reduced flashing",
                "Nothing flashes more than three times a second. A hit shows as a steady red.",
            ),
            Self::ScreenShake => {
                ("Screen shake", "The screen shakes after a blast or a heavy hit.")
            }
            Self::LowHealthBeep => ("Low-health beep", "The warning on your last heart."),
            Self::Music => ("Music", "How loud the music is."),
            Self::Effects => ("Effects", "How loud everything else is."),
            Self::Fullscreen => ("Fullscreen", "Fills the display, between black bars."),
            Self::Scale => ("Scale", "The size of the window, as far as the display has room."),
        }
    }

    pub fn value(self, settings: &Settings) -> String {
        let switch = |is_on| if is_on { "On" } else { "Off" }.into();
        match self {
            Self::Difficulty => settings.difficulty.label().into(),
            Self::Hearts if settings.hearts.get() == 0 => "Default".into(),
            Self::Hearts => settings.hearts.get().to_string(),
            Self::Speed => format!("{}%", settings.speed.get()),
            Self::Invincible => switch(settings.invincible),
            Self::WideLight => switch(settings.wide_light),
            Self::DebugKeys => switch(settings.debug_keys),
            Self::ReducedFlashing => switch(settings.reduced_flashing),
            Self::ScreenShake => switch(settings.screen_shake),
            Self::LowHealthBeep => switch(settings.low_health_beep),
            Self::Music => format!("{}%", settings.music_volume.get()),
            Self::Effects => format!("{}%", settings.effects_volume.get()),
            Self::Fullscreen => switch(settings.fullscreen),
            Self::Scale => format!("{}x", settings.scale.get()),
        }
    }

    /// `by` is 1 or -1.
    pub fn adjust(self, settings: &mut Settings, by: i32) {
        match self {
            Self::Difficulty => {
                let all = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
                settings.difficulty = all[wrap_index(settings.difficulty as usize, by, all.len())];
            }
            Self::Hearts => settings.hearts.add_clamped(by),
            Self::Speed => settings.speed.add_clamped(10 * by),
            Self::Invincible => settings.invincible ^= true,
            Self::WideLight => settings.wide_light ^= true,
            Self::DebugKeys => settings.debug_keys ^= true,
            Self::ReducedFlashing => settings.reduced_flashing ^= true,
            Self::ScreenShake => settings.screen_shake ^= true,
            Self::LowHealthBeep => settings.low_health_beep ^= true,
            Self::Music => settings.music_volume.add_clamped(10 * by),
            Self::Effects => settings.effects_volume.add_clamped(10 * by),
            Self::Fullscreen => settings.fullscreen ^= true,
            Self::Scale => settings.scale.add_clamped(by),
        }
    }

    /// Whether a held key keeps changing it. An on/off option would only flicker.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Hearts | Self::Speed | Self::Music | Self::Effects)
    }

    pub fn is_assisting(self, settings: &Settings) -> bool {
        let is_assist =
            matches!(self, Self::Hearts | Self::Speed | Self::Invincible | Self::WideLight);
        is_assist && self.value(settings) != self.value(&Settings::default())
    }
}
