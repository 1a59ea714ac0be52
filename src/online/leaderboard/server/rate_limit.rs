//! Limits how often a client may make requests, and how many boards it may open.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::http::StatusCode;

use super::Limits;
use super::error::{ApiError, ApiResult};
use crate::base::counted;

const MINUTE: Duration = Duration::from_secs(60);
const HOUR_SECONDS: u64 = 60 * 60;
const DAY: Duration = Duration::from_secs(24 * HOUR_SECONDS);

/// A client may use a minute's allowance at once, and the allowance refills evenly.
pub(super) struct RateLimit {
    per_minute: u32,
    /// What is counted, in the singular and the plural.
    nouns: [&'static str; 2],
    usage: Mutex<Usage>,
}

struct Usage {
    /// The time at which each client's allowance will be full again.
    full_at: HashMap<IpAddr, Instant>,
    last_cleanup: Instant,
}

impl RateLimit {
    /// A rate of zero lets everything through.
    pub fn new(per_minute: u32, nouns: [&'static str; 2]) -> Self {
        let usage = Usage { full_at: HashMap::new(), last_cleanup: Instant::now() };
        Self { per_minute, nouns, usage: usage.into() }
    }

    /// Counts one request, if the client has room for it.
    pub fn admit(&self, client: IpAddr, now: Instant) -> ApiResult<()> {
        let mut usage = self.lock(now);
        self.check_usage(&usage, client, now)?;
        self.add(&mut usage, client, 1.0, now);
        Ok(())
    }

    /// Checks the limit for a cost that is not known yet. Call `charge` when it is known.
    pub fn check(&self, client: IpAddr, now: Instant) -> ApiResult<()> {
        self.check_usage(&self.lock(now), client, now)
    }

    pub fn charge(&self, client: IpAddr, amount: f64, now: Instant) {
        self.add(&mut self.lock(now), client, amount, now);
    }

    /// Once a minute, this also removes the clients whose allowance is full.
    fn lock(&self, now: Instant) -> MutexGuard<'_, Usage> {
        let mut usage = self.usage.lock().unwrap_or_else(PoisonError::into_inner);
        if now > usage.last_cleanup + MINUTE {
            usage.full_at.retain(|_, full_at| *full_at > now);
            usage.last_cleanup = now;
        }
        usage
    }

    fn check_usage(&self, usage: &Usage, client: IpAddr, now: Instant) -> ApiResult<()> {
        let Some(cost) = MINUTE.checked_div(self.per_minute) else { return Ok(()) };
        let full_at = usage.full_at.get(&client_key(client)).unwrap_or(&now);
        let used = full_at.saturating_duration_since(now) + cost;
        if used <= MINUTE {
            return Ok(());
        }
        let limit = counted(self.per_minute, self.nouns[0], self.nouns[1]);
        let wait = (used - MINUTE).as_secs() + 1;
        let reason = format!("the limit is {limit} a minute; try again in {wait} s");
        Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, reason).retry_in(wait))
    }

    fn add(&self, usage: &mut Usage, client: IpAddr, amount: f64, now: Instant) {
        if let Some(cost) = MINUTE.checked_div(self.per_minute) {
            let full_at = usage.full_at.entry(client_key(client)).or_insert(now);
            *full_at = now.max(*full_at) + cost.mul_f64(amount);
        }
    }
}

/// Limits the number of boards for custom wave files and packs, in total and for each client.
pub(super) struct NewBoardLimit {
    limits: Limits,
    /// Who opened each board of the last day and when, oldest first.
    opened: Mutex<Vec<(IpAddr, Instant)>>,
}

impl NewBoardLimit {
    pub fn new(limits: &Limits) -> Self {
        Self { limits: *limits, opened: Mutex::default() }
    }

    /// Zero means no limit.
    pub fn per_day(&self) -> usize {
        self.limits.boards_per_day as usize
    }

    /// Fails if the server cannot have `total` custom boards, with `own` of them from one client.
    pub fn check_totals(&self, total: i64, own: i64) -> ApiResult<()> {
        let Limits { max_boards, boards_per_client, .. } = self.limits;
        let reached = if total > max_boards.into() {
            format!(
                "this server has reached its limit of {max_boards} boards for custom wave files"
            )
        } else if boards_per_client > 0 && own > boards_per_client.into() {
            format!("you have reached the limit of {boards_per_client} boards from one client")
        } else {
            return Ok(());
        };
        Err(ApiError::new(StatusCode::CONFLICT, format!("{reached}; play one that it already has")))
    }

    /// Fails if the client may not open this many more boards today.
    pub fn check(&self, client: IpAddr, boards: usize, now: Instant) -> ApiResult<()> {
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        opened.retain(|&(_, time)| time + DAY > now);
        let own: Vec<_> = opened.iter().filter(|(by, _)| *by == client_key(client)).collect();
        let excess = (own.len() + boards).saturating_sub(self.per_day());
        if self.per_day() == 0 || excess == 0 {
            return Ok(());
        }
        let last_to_expire = own.get(excess - 1).map_or(now, |(_, time)| *time);
        let wait = (last_to_expire + DAY - now).as_secs() + 1;
        let limit = counted(self.limits.boards_per_day, "new board", "new boards");
        let hours = (wait - 1).div_ceil(HOUR_SECONDS).max(1);
        let reason = format!("the limit is {limit} a day; try again in {hours} h");
        Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, reason).defer_for(wait))
    }

    pub fn record(&self, client: IpAddr, boards: usize, now: Instant) {
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        opened.extend(std::iter::repeat_n((client_key(client), now), boards));
    }
}

/// The address that limits are counted under. An IPv6 user can use any address in a /64.
pub(super) fn client_key(client: IpAddr) -> IpAddr {
    match client.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_gets_a_burst_and_then_an_even_pace_and_is_forgotten_later() {
        let (rate_limit, start) = (RateLimit::new(2, ["post", "posts"]), Instant::now());
        let admits = |client: &str, second| {
            rate_limit.admit(client.parse().unwrap(), start + Duration::from_secs(second)).is_ok()
        };
        let answers = [0, 0, 0, 29, 30, 30].map(|second| admits("2001:db8::1", second));
        assert_eq!(answers, [true, true, false, false, true, false]);
        assert!(!admits("2001:db8::2", 30), "the same /64");
        assert!(admits("2001:db8:1::1", 30) && admits("192.0.2.1", 200));
        assert_eq!(rate_limit.usage.lock().unwrap().full_at.len(), 1);
    }

    #[test]
    fn a_board_counts_against_its_client_for_one_day() {
        let limit = NewBoardLimit::new(&Limits { boards_per_day: 2, ..Limits::default() });
        let start = Instant::now();
        let opens = |client: &str, hour: u64| {
            let (client, now) = (client.parse().unwrap(), start + Duration::from_secs(hour * 3600));
            limit.check(client, 1, now).map(|()| limit.record(client, 1, now)).is_ok()
        };
        assert_eq!([0, 5, 6].map(|hour| opens("2001:db8::1", hour)), [true, true, false]);
        assert!(opens("192.0.2.1", 6));
        let later = [23, 24, 25, 29].map(|hour| opens("2001:db8::2", hour));
        assert_eq!(later, [false, true, false, true]);
    }
}
