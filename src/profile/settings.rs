//! The player's choices, and the values that each may have.

use serde::{Deserialize, Serialize};

use crate::base::{Bindings, Difficulty, MAX_HEARTS};
use crate::content::tables::Within;

/// Where scores are sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) enum ServerSetting {
    /// The board that the game hosts, whose port may differ from one day to the next.
    ThisComputer,
    At(String),
}

const THIS_COMPUTER: &str = "this_computer";

impl From<String> for ServerSetting {
    fn from(text: String) -> Self {
        if text == THIS_COMPUTER { Self::ThisComputer } else { Self::At(text) }
    }
}

impl From<ServerSetting> for String {
    fn from(server: ServerSetting) -> Self {
        if let ServerSetting::At(url) = server { url } else { THIS_COMPUTER.into() }
    }
}

/// Each field has a default, so a file from before the field existed still reads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub difficulty: Difficulty,
    /// Zero for each mode's own number.
    pub hearts: Within<0, { MAX_HEARTS as u16 }>,
    /// In percent, like the volumes.
    pub speed: Within<50, 150>,
    pub invincible: bool,
    pub wide_light: bool,
    pub debug_keys: bool,

    pub reduced_flashing: bool,
    pub screen_shake: bool,
    pub low_health_beep: bool,
    pub music_volume: Within<0, 100>,
    pub effects_volume: Within<0, 100>,

    pub fullscreen: bool,
    pub scale: Within<1, 8>,

    /// The last one typed for a score.
    pub name: String,
    pub server: Option<ServerSetting>,
    /// The URL of the tanks' broker, or nothing.
    pub broker: String,
    pub room: String,

    #[serde(with = "super::bindings_format")]
    pub controls: Bindings,
}

impl Settings {
    pub const DEFAULT_SPEED: u16 = 100;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::default(),
            hearts: Within::at(0),
            speed: Within::at(Self::DEFAULT_SPEED.into()),
            invincible: false,
            wide_light: false,
            debug_keys: true,
            reduced_flashing: false,
            screen_shake: true,
            low_health_beep: true,
            music_volume: Within::at(100),
            effects_volume: Within::at(100),
            fullscreen: false,
            scale: Within::at(3),
            name: String::new(),
            server: None,
            broker: String::new(),
            room: "room-1".into(),
            controls: Bindings::default(),
        }
    }
}
