//! Moments and days in UTC, for contests and daily challenges.

use std::fmt;

use jiff::Timestamp;
pub(crate) use jiff::civil::Date;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

const SECONDS_PER_DAY: i64 = 24 * 60 * 60;

/// Seconds since 1970. It is displayed like `2030-12-31 18:00:00 UTC`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct UnixTime(pub i64);

impl UnixTime {
    pub fn now() -> Self {
        Self(web_time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().cast_signed())
    }

    pub fn seconds_left_today(self) -> u64 {
        Self::end_of(self.date()).0.abs_diff(self.0)
    }

    /// The midnight that ends a day.
    pub fn end_of(day: Date) -> Self {
        Self(day.duration_since(Date::constant(1970, 1, 1)).as_secs() + SECONDS_PER_DAY)
    }

    /// Reads a date, which means the end of that day, or a date and a time. A time is in UTC unless
    /// it has an offset, like `+02:00`.
    pub fn parse_deadline(typed: &str) -> Option<Self> {
        let typed = typed.to_ascii_uppercase();
        let typed = typed.trim_end_matches("UTC").trim_end().replace(" +", "+").replace(" -", "-");
        let time = if !typed.contains(':') {
            Self::end_of(typed.parse().ok().filter(|_| !typed.contains([' ', 'T']))?)
        } else if let Ok(time) = typed.parse::<Timestamp>() {
            Self(time.as_second())
        } else {
            Self(Offset::UTC.to_timestamp(typed.parse().ok()?).ok()?.as_second())
        };
        (time.0 > 0 && Timestamp::from_second(time.0).is_ok()).then_some(time)
    }

    pub fn date(self) -> Date {
        self.date_and_time().date()
    }

    fn date_and_time(self) -> DateTime {
        Offset::UTC.to_datetime(Timestamp::from_second(self.0).unwrap_or(Timestamp::MAX))
    }
}

impl fmt::Display for UnixTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} UTC", self.date(), self.date_and_time().time())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deadline_is_read_in_utc_and_a_date_means_the_end_of_that_day() {
        for (typed, shown) in [
            ("2030-12-31", "2031-01-01 00:00:00 UTC"),
            ("2030-12-31 18:00", "2030-12-31 18:00:00 UTC"),
            ("2030-12-31t18:00:05z", "2030-12-31 18:00:05 UTC"),
            ("2030-12-31 18:00 +02:00", "2030-12-31 16:00:00 UTC"),
        ] {
            let time = UnixTime::parse_deadline(typed).unwrap();
            assert_eq!(time.to_string(), shown);
            assert_eq!(UnixTime::parse_deadline(shown), Some(time));
        }
        for typed in ["31/12/2030", "2030-02-30", "friday", "2030-12-31 25:00", "9999-12-31", ""] {
            assert_eq!(UnixTime::parse_deadline(typed), None, "{typed}");
        }
    }
}
