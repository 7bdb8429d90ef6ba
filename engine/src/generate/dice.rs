//! Random choices that are the same on every machine.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::{Digit, Digits};

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Dice {
        Dice(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A number from 0 up to, but not including, `bound`. It does not depend on the width of `usize`.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    #[inline]
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    #[inline]
    pub(crate) fn digit(&mut self, digits: Digits) -> Option<Digit> {
        digits.iter().nth(self.below(digits.len()))
    }

    /// How much worse a move may make things. Each further `heat` is half as likely.
    #[inline]
    pub(crate) fn tolerance(&mut self, heat: u32) -> u32 {
        let bits = self.0.next_u32();
        bits.trailing_zeros() * heat + (((bits >> 24) * heat) >> 8)
    }
}
