//! The names that connect switches, plates and torches to gates, shutters and items.

use std::fmt;

/// A name of letters and digits that begins with a letter. It is stored in place, so that a cell can
/// be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Signal([u8; Self::MAX_LETTERS]);

impl Signal {
    pub const MAX_LETTERS: usize = 12;
    pub(super) const PLACEHOLDER: Self = Self([0; _]);

    /// Case, spaces, hyphens and underscores do not matter, as in every other name.
    pub fn parse(typed: &str) -> Option<Self> {
        let mut letters = [0; Self::MAX_LETTERS];
        for (index, letter) in typed.bytes().filter(|byte| !b" _-".contains(byte)).enumerate() {
            if !letter.is_ascii_alphanumeric() {
                return None;
            }
            *letters.get_mut(index)? = letter.to_ascii_lowercase();
        }
        letters[0].is_ascii_alphabetic().then_some(Self(letters))
    }

    /// The text after `on_`, if a detail begins with that.
    pub(super) fn after_on(detail: &str) -> Option<&str> {
        let (first, rest) = detail.split_once(['_', '-', ' '])?;
        first.eq_ignore_ascii_case("on").then_some(rest)
    }
}

impl fmt::Display for Signal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(String::from_utf8_lossy(&self.0).trim_end_matches('\0'))
    }
}

/// One to four signals that must all be on, written like `a+b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Signals([Signal; 4]);

impl Signals {
    pub fn parse(typed: &str) -> Option<Self> {
        let mut signals = [Signal::PLACEHOLDER; 4];
        for (index, name) in typed.split('+').enumerate() {
            *signals.get_mut(index)? = Signal::parse(name)?;
        }
        Some(Self(signals))
    }

    pub fn iter(self) -> impl Iterator<Item = Signal> {
        self.0.into_iter().filter(|&signal| signal != Signal::PLACEHOLDER)
    }

    pub fn renamed(self, rename: impl Fn(Signal) -> Signal) -> Self {
        Self(self.0.map(|it| if it == Signal::PLACEHOLDER { it } else { rename(it) }))
    }
}

impl From<Signal> for Signals {
    fn from(signal: Signal) -> Self {
        Self([signal, Signal::PLACEHOLDER, Signal::PLACEHOLDER, Signal::PLACEHOLDER])
    }
}

impl fmt::Display for Signals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|signal| signal.to_string()).collect::<Vec<_>>().join("+"))
    }
}
