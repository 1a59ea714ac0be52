//! Limits the boards for custom wave files, in all and for each client.

use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::http::StatusCode;

use super::Limits;
use super::refusal::Refusal;
use super::throttle::household;
use crate::base::counted;

const HOUR_SECONDS: u64 = 60 * 60;
const DAY: Duration = Duration::from_secs(24 * HOUR_SECONDS);

pub(super) struct NewBoardLimit {
    max_boards: u32,
    per_day: u32,
    /// Who opened each board of the last day and when, oldest first.
    opened: Mutex<Vec<(IpAddr, Instant)>>,
}

impl NewBoardLimit {
    pub fn new(limits: &Limits) -> Self {
        let Limits { max_boards, boards_per_day, .. } = *limits;
        Self { max_boards, per_day: boards_per_day, opened: Mutex::default() }
    }

    /// Whether there is room for one more beside `custom_boards`.
    pub fn check_total(&self, custom_boards: i64) -> Result<(), Refusal> {
        if custom_boards < self.max_boards.into() {
            return Ok(());
        }
        let reason = format!(
            "this server has reached its limit of {} boards for custom wave files; \
             play one that it already has",
            self.max_boards
        );
        Err(Refusal::new(StatusCode::CONFLICT, reason))
    }

    /// Whether a client may open another today.
    pub fn check(&self, client: IpAddr, now: Instant) -> Result<(), Refusal> {
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        opened.retain(|&(_, time)| time + DAY > now);
        let own: Vec<_> = opened.iter().filter(|(by, _)| *by == household(client)).collect();
        if self.per_day == 0 || own.len() < self.per_day as usize {
            return Ok(());
        }
        let (_, oldest) = own[0];
        let wait = (*oldest + DAY - now).as_secs() + 1;
        let limit = counted(self.per_day, "new board", "new boards");
        let hours = (wait - 1).div_ceil(HOUR_SECONDS).max(1);
        let reason = format!("the limit is {limit} a day; try again in {hours} h");
        Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, reason).defer_for(wait))
    }

    pub fn record(&self, client: IpAddr, now: Instant) {
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        opened.push((household(client), now));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_counts_against_its_client_for_one_day() {
        let limit = NewBoardLimit::new(&Limits { boards_per_day: 2, ..Limits::default() });
        let start = Instant::now();
        let opens = |client: &str, hour: u64| {
            let (client, now) = (client.parse().unwrap(), start + Duration::from_secs(hour * 3600));
            limit.check(client, now).map(|()| limit.record(client, now)).is_ok()
        };
        assert_eq!([0, 5, 6].map(|hour| opens("2001:db8::1", hour)), [true, true, false]);
        assert!(opens("192.0.2.1", 6));
        let later = [23, 24, 25, 29].map(|hour| opens("2001:db8::2", hour));
        assert_eq!(later, [false, true, false, true]);
    }
}
