//! Turns frames of any length into ticks at a steady 60 a second.

use std::time::Duration;

use crate::base::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall the lost time is dropped, rather than played in a rush.
const MOST_TICKS_A_FRAME: u32 = 6;

#[derive(Debug)]
pub(super) struct FixedTimestep {
    owed: Duration,
}

impl FixedTimestep {
    /// Half a tick in, so that the jitter of a 60 Hz display never falls across a tick's edge.
    pub fn new() -> Self {
        Self { owed: TICK / 2 }
    }

    /// `speed` is in percent.
    pub fn ticks_in(&mut self, frame: Duration, speed: u16) -> u32 {
        self.owed += frame.min(TICK * MOST_TICKS_A_FRAME) * speed.into() / 100;
        let ticks = (self.owed.as_nanos() / TICK.as_nanos()) as u32;
        self.owed -= TICK * ticks;
        ticks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_ticks_at_any_refresh_rate() {
        for rate in [15, 30, 50, 60, 75, 144, 240] {
            let mut metronome = FixedTimestep::new();
            let ticks: u32 = (0..10 * rate)
                .map(|_| metronome.ticks_in(Duration::from_secs(1) / rate, 100))
                .sum();
            assert_eq!(ticks, 600, "{rate} Hz");
        }
    }

    #[test]
    fn the_speed_option_changes_how_often_ticks_come() {
        for (speed, expected) in [(50, 300), (150, 900)] {
            let mut metronome = FixedTimestep::new();
            assert_eq!((0..600).map(|_| metronome.ticks_in(TICK, speed)).sum::<u32>(), expected);
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut metronome = FixedTimestep::new();
        assert_eq!(metronome.ticks_in(Duration::from_secs(5), 100), MOST_TICKS_A_FRAME);
        assert_eq!(metronome.ticks_in(TICK, 100), 1);
    }
}
