//! What each rule made of some candidates lately. Different suppositions meet the same states
//! again and again, and working a cage out afresh is most of the cost of finding a chain.

use super::narrow;
use crate::{Digits, Grid, RuleId};

const SLOT_BITS: u32 = 12;
/// Nine bits a cell, and the rule's number, must fit a key.
const MOST_CELLS: usize = 12;

/// Each slot holds a key and the narrowed candidates, which are all empty if the rule broke.
/// Without any slots, it remembers nothing.
#[derive(Default)]
pub(super) struct Memory(Vec<(u128, u128)>);

impl Memory {
    pub(super) fn new() -> Memory {
        Memory(vec![(0, 0); 1 << SLOT_BITS])
    }

    /// As [`narrow`].
    pub(super) fn narrow(&mut self, grid: &Grid, rule: RuleId, candidates: &mut [Digits]) -> bool {
        if self.0.is_empty() || candidates.len() > MOST_CELLS {
            return narrow(grid, rule, candidates);
        }
        let key = pack(candidates) << 17 | (rule.index() as u128 + 1);
        let hash = (key as u64 ^ (key >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let (known, narrowed) = &mut self.0[(hash >> (64 - SLOT_BITS)) as usize];
        if *known == key {
            let mut rest = *narrowed;
            for cell in candidates.iter_mut().rev() {
                *cell = Digits::from_bits(rest as u16);
                rest >>= 9;
            }
        } else {
            *known = key;
            *narrowed = if narrow(grid, rule, candidates) { pack(candidates) } else { 0 };
        }
        *narrowed != 0
    }
}

fn pack(candidates: &[Digits]) -> u128 {
    candidates.iter().fold(0, |packed, cell| packed << 9 | u128::from(cell.bits()))
}
