//! The seeded random number generator. Ranges and picks are built on the raw output, because the
//! `rand` crate may change its own between releases, which would break every stored replay.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

use super::{Direction, Fingerprint};

#[derive(Clone, Debug)]
pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A generator for one purpose at one point of a run, so that its numbers do not depend on how
    /// many were drawn for anything else.
    pub fn stream(seed: u64, purpose: &str, index: u32) -> Self {
        let mut hash = Fingerprint::default();
        hash.text(purpose);
        hash.numbers([seed.cast_signed(), index.into()]);
        Self::new(hash.value())
    }

    pub fn bits(&mut self) -> u32 {
        (self.0.next_u64() >> 32) as u32
    }

    /// A number less than `bound`, or zero if `bound` is zero.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(bound)) >> 32) as u32
    }

    /// A number from `min` to `max` inclusive.
    pub fn between(&mut self, [min, max]: [u16; 2]) -> u16 {
        min + self.below(u32::from(max.saturating_sub(min)) + 1) as u16
    }

    pub fn one_in(&mut self, odds: u32) -> bool {
        self.below(odds) == 0
    }

    pub fn direction(&mut self) -> Direction {
        Direction::ALL[self.below(4) as usize]
    }

    pub fn pick<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = choices.clone().count() as u32;
        choices.nth(self.below(count) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_values_never_change() {
        let mut rng = Rng::new(1);
        assert_eq!([(); 4].map(|()| rng.below(1000)), [811, 747, 100, 746]);
    }

    #[test]
    fn between_reaches_both_ends_and_nothing_beyond() {
        let mut rng = Rng::new(2);
        let seen: std::collections::BTreeSet<_> = (0..100).map(|_| rng.between([3, 5])).collect();
        assert_eq!(seen, [3, 4, 5].into());
    }
}
