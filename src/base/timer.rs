//! Time, which the rules count in ticks.

pub(crate) type Ticks = u32;

pub(crate) const TICKS_PER_SECOND: Ticks = 60;

/// Counts down to zero and stays there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Timer(u16);

impl Timer {
    pub const fn new(ticks: u16) -> Self {
        Self(ticks)
    }

    /// Spends one tick, and says whether the time is up.
    pub fn tick(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 == 0
    }

    pub const fn is_running(self) -> bool {
        self.0 > 0
    }

    pub const fn left(self) -> u16 {
        self.0
    }
}
