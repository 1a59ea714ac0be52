//! Turns frames of any length into ticks at a steady 60 a second.

use std::time::Duration;

use crate::base::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall the lost time is dropped, and the game does not catch up.
const MAX_TICKS_PER_FRAME: u32 = 6;

#[derive(Debug)]
pub(crate) struct FixedTimestep {
    accumulator: Duration,
}

impl FixedTimestep {
    /// Starts at half a tick, so that a 60 Hz display's jitter never skips or doubles a tick.
    pub fn new() -> Self {
        Self { accumulator: TICK / 2 }
    }

    /// `speed` is in percent.
    pub fn advance(&mut self, frame: Duration, speed: u16) -> u32 {
        self.accumulator += frame.min(TICK * MAX_TICKS_PER_FRAME) * speed.into() / 100;
        let ticks = (self.accumulator.as_nanos() / TICK.as_nanos()) as u32;
        self.accumulator -= TICK * ticks;
        ticks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_ticks_at_any_refresh_rate() {
        for rate in [15, 30, 50, 60, 75, 144, 240] {
            let mut timestep = FixedTimestep::new();
            let frame = Duration::from_secs(1) / rate;
            let ticks: u32 = (0..10 * rate).map(|_| timestep.advance(frame, 100)).sum();
            assert_eq!(ticks, 600, "{rate} Hz");
        }
    }

    #[test]
    fn the_speed_option_changes_how_often_ticks_come() {
        for (speed, expected) in [(50, 300), (150, 900)] {
            let mut timestep = FixedTimestep::new();
            assert_eq!((0..600).map(|_| timestep.advance(TICK, speed)).sum::<u32>(), expected);
        }
    }

    #[test]
    fn time_lost_in_a_stall_is_dropped() {
        let mut timestep = FixedTimestep::new();
        assert_eq!(timestep.advance(Duration::from_secs(5), 100), MAX_TICKS_PER_FRAME);
        assert_eq!(timestep.advance(TICK, 100), 1);
    }
}
