//! The ways to fill one cage, packed into words and sifted as its candidates go.

use crate::kenken::Operator;
use crate::kenken::ways::{Filler, choices};
use crate::{CellId, Digit, Digits, Grid, RuleId};

/// Sets of nine digits that fit in a word.
const SLOTS: usize = 7;
/// A cage with more choices than this is filtered without a table, until it has fewer.
const MOST_CHOICES: u64 = 7000;

#[derive(Clone, Copy)]
struct Way {
    /// A slot for each cell.
    cells: u64,
    /// A slot for each line that holds several of the cells.
    lines: u64,
}

/// What was left of the table with some candidates.
#[derive(Clone, Copy)]
struct Sifting {
    candidates: u64,
    /// This many ways were left, and they are at the front.
    live: usize,
    /// The digits that some of them give each cell, and that all of them give each line.
    kept: u64,
    claimed: u64,
}

pub(super) struct Table {
    filler: Filler,
    lines: Vec<RuleId>,
    /// For each cell, the lowest bit of the slot of each of its lines.
    spread: [u64; SLOTS],
    ways: Vec<Way>,
    /// Each has fewer candidates than the one before, so backtracking needs no notice.
    siftings: Vec<Sifting>,
}

fn pack(cells: impl DoubleEndedIterator<Item = Digits>) -> u64 {
    cells.rev().fold(0, |word, cell| word << 9 | u64::from(cell.bits()))
}

fn slot(word: u64, at: usize) -> Digits {
    Digits::from_bits((word >> (9 * at)) as u16)
}

impl Table {
    pub(super) fn new(grid: &Grid, cage: RuleId, filler: Filler) -> Table {
        let mut lines = grid.lines_within(cage);
        lines.truncate(SLOTS);
        let mut spread = [0; SLOTS];
        for (spread, &cell) in spread.iter_mut().zip(grid.cells_of(cage)) {
            let is_in = |line| Digits::from_bits(grid.lines_of(cell).contains(line).into());
            *spread = pack(lines.iter().map(is_in));
        }
        Table { filler, lines, spread, ways: Vec::new(), siftings: Vec::new() }
    }

    /// The latest sifting that had all these candidates.
    fn sifting(&mut self, candidates: u64) -> Option<Sifting> {
        while self.siftings.pop_if(|sifting| candidates & !sifting.candidates != 0).is_some() {}
        self.siftings.last().copied()
    }

    fn sifting_of(&mut self, cells: &[CellId], candidates: &[Digits]) -> Option<Sifting> {
        self.sifting(pack(cells.iter().map(|cell| candidates[cell.index()])))
    }

    pub(super) fn filter(&mut self, cells: &mut [Digits], work: &mut u64) -> bool {
        let candidates = pack(cells.iter().copied());
        let count = match self.sifting(candidates) {
            Some(sifting) if sifting.kept == candidates => return true,
            Some(sifting) => sifting.live,
            None if self.is_worth_listing(cells) => self.list(cells, work),
            None => return self.filler.filter(cells, work),
        };
        *work += count as u64 / 4;
        let ways = &mut self.ways[..count];
        let mut live = 0;
        for at in 0..count {
            let fits = ways[at].cells & !candidates == 0;
            ways.swap(at, live);
            live += usize::from(fits);
        }
        let sum_up = |(kept, claimed), way: &Way| (kept | way.cells, claimed & way.lines);
        let (kept, claimed) = ways[..live].iter().fold((0, !0), sum_up);
        if live > 0 {
            self.siftings.push(Sifting { candidates, live, kept, claimed });
            cells.iter_mut().enumerate().for_each(|(at, cell)| *cell = slot(kept, at));
        }
        live > 0
    }

    /// Products have few ways, however many choices there are.
    fn is_worth_listing(&self, cells: &[Digits]) -> bool {
        cells.len() <= SLOTS
            && (self.filler.operator == Operator::Multiply || choices(cells) <= MOST_CHOICES)
    }

    fn list(&mut self, cells: &[Digits], work: &mut u64) -> usize {
        self.ways.clear();
        self.ways.reserve(choices(cells).min(48) as usize);
        self.siftings.reserve(8);
        let left = self.filler.each_way(cells, u32::MAX, &mut |digits| {
            let mut way = Way { cells: 0, lines: 0 };
            for (at, (digit, spread)) in digits.iter().zip(self.spread).enumerate() {
                way.cells |= 1 << (9 * at) << (digit.get() - 1);
                way.lines |= spread << (digit.get() - 1);
            }
            self.ways.push(way);
            true
        });
        *work += u64::from(u32::MAX - left);
        self.ways.len()
    }

    /// The digits that every way puts in each line, leaving out those of settled cells.
    pub(super) fn claims(
        &mut self,
        cells: &[CellId],
        candidates: &[Digits],
    ) -> impl Iterator<Item = (RuleId, Digits)> + use<'_> {
        let sifting = self.sifting_of(cells, candidates).filter(|sifting| sifting.live > 1);
        let claimed = sifting.map_or(0, |sifting| sifting.claimed);
        let claims =
            self.lines.iter().enumerate().map(move |(at, &line)| (line, slot(claimed, at)));
        claims.filter(|claim| !claim.1.is_empty())
    }

    /// The candidate of `cell` that the most ways use.
    pub(super) fn likeliest(
        &mut self,
        cells: &[CellId],
        cell: CellId,
        candidates: &[Digits],
    ) -> Option<Digit> {
        let live = self.sifting_of(cells, candidates).map_or(0, |sifting| sifting.live);
        let at = cells.iter().position(|&member| member == cell)?;
        let mut counts = [0_u32; 17];
        for way in &self.ways[..live] {
            counts[slot(way.cells, at).bits().trailing_zeros() as usize] += 1;
        }
        candidates[cell.index()].iter().max_by_key(|digit| counts[usize::from(digit.get() - 1)])
    }
}
