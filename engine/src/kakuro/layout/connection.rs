//! How the white cells hang together: separate parts, and the single cells that hold a part in one.

use super::Plane;
use crate::kakuro::Kakuro;
use crate::{Cell, Direction};

pub(super) struct Connection {
    pub(super) parts: usize,
    /// The cells of every part but the largest.
    pub(super) cut_off: Vec<Vec<Cell>>,
    pub(super) bridges: Vec<Cell>,
}

/// What a depth-first walk knows of a cell.
#[derive(Clone, Copy, Default)]
struct Visit {
    /// From 1, in the order of the walk. 0 until the cell is reached.
    order: u16,
    /// The lowest order next to this cell or to any that the walk reached through it.
    reach: u16,
    part: u16,
    /// How many of the branches from this cell have no other way back.
    dependants: u8,
    is_start: bool,
}

impl Connection {
    pub(super) fn of(kakuro: &Kakuro) -> Connection {
        let whites = || kakuro.places().filter(|&cell| kakuro.square(cell).is_white());
        let mut visits = Plane::<Visit>::new(kakuro);
        let mut parts: Vec<Vec<Cell>> = Vec::new();
        let mut bridges = Vec::new();
        for cell in whites() {
            if visits.at(cell).order == 0 {
                walk(kakuro, &mut visits, cell, parts.len() as u16);
                parts.push(Vec::new());
            }
            let visit = *visits.at(cell);
            parts[usize::from(visit.part)].push(cell);
            if visit.dependants > u8::from(visit.is_start) {
                bridges.push(cell);
            }
        }
        let count = parts.len();
        if let Some(largest) = (0..count).rev().max_by_key(|&part| parts[part].len()) {
            parts.remove(largest);
        }
        Connection { parts: count, cut_off: parts, bridges }
    }
}

/// Hopcroft and Tarjan's search for cut vertices, with its own stack since a part can be huge.
fn walk(kakuro: &Kakuro, visits: &mut Plane<Visit>, start: Cell, part: u16) {
    let mut order = 1;
    *visits.at(start) = Visit { order, reach: order, part, dependants: 0, is_start: true };
    let mut path = vec![(start, 0)];
    while let Some((cell, tried)) = path.pop() {
        let Some(&next) = neighbours(cell).get(tried) else {
            if let Some(&(parent, _)) = path.last() {
                let reach = visits.at(cell).reach;
                let parent = visits.at(parent);
                parent.reach = parent.reach.min(reach);
                parent.dependants += u8::from(reach >= parent.order);
            }
            continue;
        };
        path.push((cell, tried + 1));
        match visits.at(next).order {
            _ if !kakuro.square(next).is_white() => {}
            0 => {
                order += 1;
                *visits.at(next) = Visit { order, reach: order, part, ..Visit::default() };
                path.push((next, 0));
            }
            seen => visits.at(cell).reach = visits.at(cell).reach.min(seen),
        }
    }
}

fn neighbours(white: Cell) -> [Cell; 4] {
    let (left, above) = (Cell::new(white.row, white.col - 1), Cell::new(white.row - 1, white.col));
    [white.next(Direction::Across), white.next(Direction::Down), left, above]
}
