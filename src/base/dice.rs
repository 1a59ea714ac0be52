//! The seeded generator.
//!
//! Ranges and picks are built on the raw output, because rand's own may change between its
//! releases and would take every stored replay with them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Direction;

#[derive(Clone, Debug)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn bits(&mut self) -> u32 {
        (self.0.next_u64() >> 32) as u32
    }

    /// A number under `bound`, or zero if `bound` is.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(bound)) >> 32) as u32
    }

    /// A number from the first to the second, both included.
    pub fn between(&mut self, [least, most]: [u16; 2]) -> u16 {
        least + self.below(u32::from(most.saturating_sub(least)) + 1) as u16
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
        let mut dice = Dice::new(1);
        assert_eq!([(); 4].map(|()| dice.below(1000)), [811, 747, 100, 746]);
    }

    #[test]
    fn between_reaches_both_ends_and_nothing_beyond() {
        let mut dice = Dice::new(2);
        let seen: std::collections::BTreeSet<_> = (0..100).map(|_| dice.between([3, 5])).collect();
        assert_eq!(Vec::from_iter(seen), [3, 4, 5]);
    }
}
