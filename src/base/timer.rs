//! Time, which the rules count in ticks.

pub(crate) type Ticks = u32;

pub(crate) const TICKS_PER_SECOND: Ticks = 60;
pub(crate) const MAX_RUN_TICKS: Ticks = 6 * 60 * 60 * TICKS_PER_SECOND;

/// Counts down to zero and stays there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Timer(u16);

impl Timer {
    pub const fn new(ticks: u16) -> Self {
        Self(ticks)
    }

    /// Counts down one tick. Returns true if the timer is now at zero.
    pub fn tick(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 == 0
    }

    pub fn skip(&mut self, ticks: u16) {
        self.0 = self.0.saturating_sub(ticks);
    }

    pub const fn is_running(self) -> bool {
        self.0 > 0
    }

    pub const fn left(self) -> u16 {
        self.0
    }
}

/// A time of play as `m:ss`, or `h:mm:ss` from an hour on.
pub(crate) fn clock(ticks: Ticks) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A time with hundredths of a second, which is precise enough to tell any two ticks apart.
pub(crate) fn precise_time(ticks: Ticks) -> String {
    format!("{}.{:02}", clock(ticks), ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND)
}
