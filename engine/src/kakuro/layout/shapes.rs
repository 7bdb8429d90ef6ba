//! Shapes that weaken a layout: walls of black, and open areas and rectangles of white.

use super::{LONGEST_RUN, Plane};
use crate::kakuro::Kakuro;
use crate::{Cell, Direction};

const SHORTEST_WALL: usize = 3;
/// The rows and columns of the smallest open areas.
pub(crate) const OPEN_BLOCKS: [(u8, u8); 3] = [(4, 4), (3, 5), (5, 3)];

/// Unbroken lines of black in the middle half of the interior that go at least half way over it.
pub(super) fn walls(kakuro: &Kakuro) -> Vec<(Vec<Cell>, Direction)> {
    let mut walls = Vec::new();
    for direction in Direction::BOTH {
        let (lines, span) = match direction {
            Direction::Across => (kakuro.rows() - 1, kakuro.cols() - 1),
            Direction::Down => (kakuro.cols() - 1, kakuro.rows() - 1),
        };
        let margin = (lines / 4).max(1);
        for line in 1 + margin..=lines.saturating_sub(margin) {
            let place = |along| match direction {
                Direction::Across => Cell::new(line, along),
                Direction::Down => Cell::new(along, line),
            };
            let cells: Vec<Cell> = (1..=span).map(place).collect();
            let stretches = cells.split(|&cell| kakuro.square(cell).is_white());
            let shortest = SHORTEST_WALL.max(span.div_ceil(2).into());
            let long = stretches.filter(|stretch| stretch.len() >= shortest);
            walls.extend(long.map(|stretch| (stretch.to_vec(), direction)));
        }
    }
    walls
}

/// The cells that lie in one of the [`OPEN_BLOCKS`].
pub(super) fn open_areas(kakuro: &Kakuro) -> Vec<Cell> {
    let mut covered = Plane::<bool>::new(kakuro);
    for corner in kakuro.places() {
        for (rows, cols) in OPEN_BLOCKS {
            let block = (0..rows * cols)
                .map(|at| Cell::new(corner.row + at / cols, corner.col + at % cols));
            if block.clone().all(|cell| kakuro.square(cell).is_white()) {
                block.for_each(|cell| *covered.at(cell) = true);
            }
        }
    }
    kakuro.places().filter(|&cell| *covered.at(cell)).collect()
}

/// Sets of four white cells, two in each of two across runs and two down runs.
/// Adding to two opposite corners and taking from the others changes no sum.
pub(super) struct Rectangles {
    pub(super) count: usize,
    /// The top left cells of the 2×2 ones.
    pub(super) blocks: Vec<Cell>,
    pub(super) in_blocks: Vec<Cell>,
    pub(super) other_corners: Vec<Cell>,
}

impl Rectangles {
    pub(super) fn of(kakuro: &Kakuro) -> Rectangles {
        // How many white cells follow each white cell, as far as a legal run goes.
        let mut room = Plane::<[u8; 2]>::new(kakuro);
        for cell in kakuro.places().filter(|&cell| kakuro.square(cell).is_white()) {
            let after = |way| kakuro.run(cell, way).take(LONGEST_RUN - 1).count() as u8;
            *room.at(cell) = Direction::BOTH.map(after);
        }
        let (mut count, mut blocks) = (0, Vec::new());
        let mut corner_of = Plane::<[bool; 2]>::new(kakuro);
        for cell in kakuro.places() {
            let [right, below] = *room.at(cell);
            for (width, height) in (1..=right).flat_map(|w| (1..=below).map(move |h| (w, h))) {
                let (row, col) = (cell.row + height, cell.col + width);
                let (top_right, bottom_left) = (Cell::new(cell.row, col), Cell::new(row, cell.col));
                if room.at(top_right)[1] < height || room.at(bottom_left)[0] < width {
                    continue;
                }
                let is_block = (width, height) == (1, 1);
                count += 1;
                blocks.extend(is_block.then_some(cell));
                for corner in [cell, top_right, bottom_left, Cell::new(row, col)] {
                    corner_of.at(corner)[usize::from(is_block)] = true;
                }
            }
        }
        let [other_corners, in_blocks] =
            [0, 1].map(|kind| kakuro.places().filter(|&cell| corner_of.at(cell)[kind]).collect());
        Rectangles { count, blocks, in_blocks, other_corners }
    }
}
