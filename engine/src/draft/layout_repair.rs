//! A few changed cells that mend a layout without spoiling its symmetry.

use crate::generate::pattern;
use crate::kakuro::layout::{self, Code, Report, Severity};
use crate::kakuro::{Kakuro, Square};
use crate::{Budget, Cell};

/// How many cells near the first fault are tried at each step.
const MOST_TRIED: usize = 40;
/// What each cell of a wall costs. Without it, the cuts in long runs line up and split the grid.
const WALL_CELL: usize = 80;

/// The layout with its faults mended, and as far as a few changes can, its bridges and open areas too.
///
/// With `symmetric`, the result is symmetric; otherwise cells change one at a time. Digits in cells
/// that stay white are kept. `None` if nothing needs mending, or if nothing was found that helps.
pub fn repair_layout(board: &Kakuro, symmetric: bool, budget: &mut Budget) -> Option<Kakuro> {
    let mut best: Option<(usize, Kakuro)> = None;
    // Where partners disagree, either may be the slip.
    for square in [Square::WHITE, Square::BLACK] {
        let mut start = board.clone();
        let unpaired = layout::check(board).findings.into_iter();
        let unpaired = unpaired.filter(|finding| symmetric && finding.code == Code::Asymmetric);
        for cell in unpaired.flat_map(|finding| finding.cells) {
            paint(&mut start, cell, square, true);
        }
        if start == *board && best.is_some() {
            break;
        }
        if layout::check(&start).has(Code::OpenArea) {
            start = pattern::break_up(&start, symmetric).unwrap_or(start);
        }
        // Walls are avoided while that is possible.
        let mended = descend(start, symmetric, WALL_CELL, budget);
        let mended = descend(mended, symmetric, 0, budget);
        let cost = cost(board, &mended, &layout::check(&mended), 0);
        if best.as_ref().is_none_or(|best| cost < best.0) {
            best = Some((cost, mended));
        }
    }
    best.map(|best| best.1).filter(|mended| mended != board && layout::check(mended).white > 0)
}

/// Mends the first fault that it can, again and again. Each step lowers the cost, so it ends.
fn descend(mut board: Kakuro, symmetric: bool, wall_cell: usize, budget: &mut Budget) -> Kakuro {
    let area = u64::from(board.rows()) * u64::from(board.cols());
    'mending: loop {
        let report = layout::check(&board);
        let now = cost(&board, &board, &report, wall_cell);
        for finding in report.findings.iter().filter(|finding| weight(finding.code) > 0) {
            let mut best: Option<(usize, Kakuro)> = None;
            for cells in edits(&board, finding.code, &finding.cells) {
                let square =
                    if board.square(cells[0]).is_white() { Square::BLACK } else { Square::WHITE };
                let mut next = board.clone();
                cells.iter().for_each(|&cell| paint(&mut next, cell, square, symmetric));
                if square == Square::BLACK {
                    close_stranded(&mut next, &board, symmetric);
                }
                let then = cost(&board, &next, &layout::check(&next), wall_cell);
                if then < best.as_ref().map_or(now, |best| best.0) {
                    best = Some((then, next));
                }
                if !budget.spend(4 * area) {
                    return board;
                }
            }
            if let Some((_, next)) = best {
                board = next;
                continue 'mending;
            }
        }
        return board;
    }
}

/// Groups of cells of one colour that might mend a finding by changing to the other.
fn edits(board: &Kakuro, code: Code, at: &[Cell]) -> Vec<Vec<Cell>> {
    let gap = |a: Cell, b: Cell| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col));
    let is_near = |cell: Cell| match code {
        Code::RunTooLong => at.contains(&cell),
        _ => at.iter().any(|&own| gap(own, cell) <= 1),
    };
    let is_black = |cell: Cell| is_inside(board, cell) && !board.square(cell).is_white();
    let near = |cell: Cell| is_near(cell) && (code != Code::Disconnected || is_black(cell));
    let near: Vec<Cell> =
        board.places().filter(|&cell| is_inside(board, cell) && near(cell)).collect();
    let mut edits = if code == Code::Disconnected { vec![at.to_vec()] } else { Vec::new() };
    for &cell in near.iter().step_by(near.len().div_ceil(MOST_TRIED).max(1)) {
        edits.push(vec![cell]);
        // A new way through needs two cells side by side, or each is a run of one.
        for (down, right) in [(0, 1), (1, 0), (1, 1)].into_iter().filter(|_| is_black(cell)) {
            let block = [(0, 0), (0, right), (down, 0), (down, right)];
            let block = block.map(|(row, col)| Cell::new(cell.row + row, cell.col + col));
            edits.push(block.into_iter().filter(|&cell| is_black(cell)).collect());
        }
    }
    edits
}

fn is_inside(board: &Kakuro, cell: Cell) -> bool {
    (1..board.rows()).contains(&cell.row) && (1..board.cols()).contains(&cell.col)
}

fn paint(board: &mut Kakuro, cell: Cell, square: Square, symmetric: bool) {
    let partner = if symmetric { layout::partner(board, cell) } else { cell };
    for cell in [cell, partner] {
        if board.square(cell).is_white() != square.is_white() {
            board.set(cell, square);
        }
    }
}

/// Blackens the cells that a change has just left alone in a run, and any that this strands in turn.
fn close_stranded(board: &mut Kakuro, before: &Kakuro, symmetric: bool) {
    let is_alone = |board: &Kakuro, Cell { row, col }| {
        let white = |row, col| board.square(Cell::new(row, col)).is_white();
        white(row, col)
            && !((white(row, col - 1) || white(row, col + 1))
                && (white(row - 1, col) || white(row + 1, col)))
    };
    while let Some(cell) =
        board.places().find(|&cell| is_alone(board, cell) && !is_alone(before, cell))
    {
        paint(board, cell, Square::BLACK, symmetric);
    }
}

fn weight(code: Code) -> usize {
    match code {
        Code::Disconnected => 1000,
        Code::Bridge => 8,
        _ if code.severity() == Severity::Fault => 100,
        _ => 0,
    }
}

/// What is still wrong, and how far it has strayed. Losing white cells counts double.
fn cost(before: &Kakuro, after: &Kakuro, report: &Report, wall_cell: usize) -> usize {
    let faults = report.findings.iter().map(|finding| match finding.code {
        // In coarse steps, so that many places for a cut are as good as each other.
        Code::RunTooLong => weight(finding.code) * finding.cells.len().div_ceil(7),
        Code::Wall => wall_cell * finding.cells.len(),
        code => weight(code),
    });
    let change = |cell| match (before.square(cell).is_white(), after.square(cell).is_white()) {
        (true, false) => 2,
        (false, true) => 1,
        _ => 0,
    };
    let emptied = if report.white == 0 { 100_000 } else { 0 };
    faults.sum::<usize>() + before.places().map(change).sum::<usize>() + emptied
}
