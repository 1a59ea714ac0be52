//! The player's choices, and the values that each may have.

use serde::{Deserialize, Serialize};

use crate::base::{Bindings, Difficulty, MOST_HEARTS};

/// Where scores are sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) enum Server {
    /// The board that the game hosts, whose port may differ from one day to the next.
    ThisComputer,
    At(String),
}

const THIS_COMPUTER: &str = "this_computer";

impl From<String> for Server {
    fn from(text: String) -> Self {
        if text == THIS_COMPUTER { Self::ThisComputer } else { Self::At(text) }
    }
}

impl From<Server> for String {
    fn from(server: Server) -> Self {
        if let Server::At(url) = server { url } else { THIS_COMPUTER.into() }
    }
}

/// A whole number from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u8")]
pub(crate) struct Dial<const LEAST: u8, const MOST: u8>(u8);

impl<const LEAST: u8, const MOST: u8> Dial<LEAST, MOST> {
    /// The nearest that it can be.
    pub fn at(value: i32) -> Self {
        Self(value.clamp(LEAST.into(), MOST.into()) as u8)
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub fn turn(&mut self, by: i32) {
        *self = Self::at(i32::from(self.0) + by);
    }
}

impl<const LEAST: u8, const MOST: u8> TryFrom<i64> for Dial<LEAST, MOST> {
    type Error = String;
    fn try_from(value: i64) -> Result<Self, String> {
        let dial = u8::try_from(value).ok().filter(|value| (LEAST..=MOST).contains(value));
        dial.map(Self).ok_or_else(|| format!("choose a whole number from {LEAST} to {MOST}"))
    }
}

impl<const LEAST: u8, const MOST: u8> From<Dial<LEAST, MOST>> for u8 {
    fn from(dial: Dial<LEAST, MOST>) -> Self {
        dial.0
    }
}

/// Each field has a default, so a file from before the field existed still reads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub difficulty: Difficulty,
    /// Zero for each mode's own number.
    pub hearts: Dial<0, MOST_HEARTS>,
    /// In percent, like the volumes.
    pub speed: Dial<50, 150>,
    pub invincible: bool,
    pub wide_light: bool,
    pub debug_keys: bool,

    pub reduced_flashing: bool,
    pub screen_shake: bool,
    pub low_health_beep: bool,
    pub music_volume: Dial<0, 100>,
    pub effects_volume: Dial<0, 100>,

    pub fullscreen: bool,
    pub scale: Dial<1, 8>,

    /// The last one typed for a score.
    pub name: String,
    pub server: Option<Server>,
    /// The URL of the tanks' broker, or nothing.
    pub broker: String,
    pub room: String,

    #[serde(with = "super::key_table")]
    pub controls: Bindings,
}

impl Settings {
    pub const USUAL_SPEED: u8 = 100;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::default(),
            hearts: Dial(0),
            speed: Dial(Self::USUAL_SPEED),
            invincible: false,
            wide_light: false,
            debug_keys: true,
            reduced_flashing: false,
            screen_shake: true,
            low_health_beep: true,
            music_volume: Dial(100),
            effects_volume: Dial(100),
            fullscreen: false,
            scale: Dial(3),
            name: String::new(),
            server: None,
            broker: String::new(),
            room: "room-1".into(),
            controls: Bindings::default(),
        }
    }
}
