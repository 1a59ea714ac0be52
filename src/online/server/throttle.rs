//! Limits each client's rate: a minute's worth at once, and then at an even pace.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::http::StatusCode;

use super::refusal::Refusal;
use crate::base::counted;

const MINUTE: Duration = Duration::from_secs(60);

pub(super) struct Throttle {
    per_minute: u32,
    noun: &'static str,
    ledger: Mutex<Ledger>,
}

struct Ledger {
    /// When each client's past requests will have been paid off.
    clear_at: HashMap<IpAddr, Instant>,
    swept: Instant,
}

impl Throttle {
    /// A rate of zero lets everything through.
    pub fn new(per_minute: u32, noun: &'static str) -> Self {
        let ledger = Ledger { clear_at: HashMap::new(), swept: Instant::now() };
        Self { per_minute, noun, ledger: ledger.into() }
    }

    pub fn admit(&self, client: IpAddr, now: Instant) -> Result<(), Refusal> {
        let Some(cost) = MINUTE.checked_div(self.per_minute) else { return Ok(()) };
        let mut ledger = self.ledger.lock().unwrap_or_else(PoisonError::into_inner);
        if now > ledger.swept + MINUTE {
            ledger.clear_at.retain(|_, clear_at| *clear_at > now);
            ledger.swept = now;
        }
        let clear_at = ledger.clear_at.entry(household(client)).or_insert(now);
        let owed = clear_at.saturating_duration_since(now) + cost;
        if owed <= MINUTE {
            *clear_at = now + owed;
            return Ok(());
        }
        let limit = counted(self.per_minute, self.noun, &format!("{}s", self.noun));
        let wait = (owed - MINUTE).as_secs() + 1;
        let reason = format!("the limit is {limit} a minute; try again in {wait} s");
        Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, reason).retry_in(wait))
    }
}

/// One IPv6 customer has a whole /64 to choose addresses from.
fn household(client: IpAddr) -> IpAddr {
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
        let (throttle, start) = (Throttle::new(2, "post"), Instant::now());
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
