//! What published puzzles look like, to set beside a layout's own figures.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The black share of the interior, without the clue border.
    BlackPercent,
    /// The mean length of a run, in tenths of a cell.
    MeanRunTenths,
    LongestRun,
    /// The share of runs that are magic blocks.
    MagicPercent,
}

/// The 10th percentile, the median and the 90th percentile of 798 published puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Published {
    pub low: usize,
    pub median: usize,
    pub high: usize,
}

impl Measure {
    pub const ALL: [Measure; 4] =
        [Measure::BlackPercent, Measure::MeanRunTenths, Measure::LongestRun, Measure::MagicPercent];

    pub const fn published(self) -> Published {
        let [low, median, high] = match self {
            Measure::BlackPercent => [21, 27, 36],
            Measure::MeanRunTenths => [27, 32, 37],
            Measure::LongestRun => [5, 7, 9],
            Measure::MagicPercent => [29, 43, 65],
        };
        Published { low, median, high }
    }
}

impl Published {
    pub fn contains(self, value: usize) -> bool {
        (self.low..=self.high).contains(&value)
    }
}
