//! Limits each client's rate: a minute's worth at once, and then at an even pace.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::http::StatusCode;

use super::refusal::Refusal;
use crate::base::counted;

const MINUTE: Duration = Duration::from_secs(60);

pub(super) struct Throttle {
    per_minute: u32,
    /// What is counted, in the singular and the plural.
    nouns: [&'static str; 2],
    ledger: Mutex<Ledger>,
}

struct Ledger {
    /// When each client's past requests will have been paid off.
    clear_at: HashMap<IpAddr, Instant>,
    swept: Instant,
}

impl Throttle {
    /// A rate of zero lets everything through.
    pub fn new(per_minute: u32, nouns: [&'static str; 2]) -> Self {
        let ledger = Ledger { clear_at: HashMap::new(), swept: Instant::now() };
        Self { per_minute, nouns, ledger: ledger.into() }
    }

    /// Counts one request, if the client has room for it.
    pub fn admit(&self, client: IpAddr, now: Instant) -> Result<(), Refusal> {
        let mut ledger = self.lock(now);
        self.refuse_if_full(&ledger, client, now)?;
        self.add(&mut ledger, client, 1.0, now);
        Ok(())
    }

    /// For a cost that is known only afterwards. Call `charge` then.
    pub fn check(&self, client: IpAddr, now: Instant) -> Result<(), Refusal> {
        self.refuse_if_full(&self.lock(now), client, now)
    }

    pub fn charge(&self, client: IpAddr, amount: f64, now: Instant) {
        self.add(&mut self.lock(now), client, amount, now);
    }

    /// Also forgets the clients that owe nothing, once a minute.
    fn lock(&self, now: Instant) -> MutexGuard<'_, Ledger> {
        let mut ledger = self.ledger.lock().unwrap_or_else(PoisonError::into_inner);
        if now > ledger.swept + MINUTE {
            ledger.clear_at.retain(|_, clear_at| *clear_at > now);
            ledger.swept = now;
        }
        ledger
    }

    fn refuse_if_full(&self, ledger: &Ledger, client: IpAddr, now: Instant) -> Result<(), Refusal> {
        let Some(cost) = MINUTE.checked_div(self.per_minute) else { return Ok(()) };
        let clear_at = ledger.clear_at.get(&household(client)).unwrap_or(&now);
        let owed = clear_at.saturating_duration_since(now) + cost;
        if owed <= MINUTE {
            return Ok(());
        }
        let limit = counted(self.per_minute, self.nouns[0], self.nouns[1]);
        let wait = (owed - MINUTE).as_secs() + 1;
        let reason = format!("the limit is {limit} a minute; try again in {wait} s");
        Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, reason).retry_in(wait))
    }

    fn add(&self, ledger: &mut Ledger, client: IpAddr, amount: f64, now: Instant) {
        if let Some(cost) = MINUTE.checked_div(self.per_minute) {
            let clear_at = ledger.clear_at.entry(household(client)).or_insert(now);
            *clear_at = now.max(*clear_at) + cost.mul_f64(amount);
        }
    }
}

/// One IPv6 customer has a whole /64 to choose addresses from.
pub(super) fn household(client: IpAddr) -> IpAddr {
    match client.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_gets_a_burst_and_then_an_even_pace_and_is_forgotten_in_the_end() {
        let (throttle, start) = (Throttle::new(2, ["post", "posts"]), Instant::now());
        let admits = |client: &str, second| {
            throttle.admit(client.parse().unwrap(), start + Duration::from_secs(second)).is_ok()
        };
        let answers = [0, 0, 0, 29, 30, 30].map(|second| admits("2001:db8::1", second));
        assert_eq!(answers, [true, true, false, false, true, false]);
        assert!(!admits("2001:db8::2", 30), "the same /64");
        assert!(admits("2001:db8:1::1", 30) && admits("192.0.2.1", 200));
        assert_eq!(throttle.ledger.lock().unwrap().clear_at.len(), 1);
    }
}
