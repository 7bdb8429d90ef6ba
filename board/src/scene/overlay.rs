//! Everything on a board besides the puzzle itself.

use fortyfive_engine::{
    Cell, CellId, Digit, Digits, Direction, Grid, Position, Rule, RuleId, Solution, diagnose,
};

use crate::Highlight;

/// Where a large digit came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Printed with the puzzle.
    Given,
    /// Written by the solver.
    Entry,
    /// Shown from the solution.
    Answer,
    /// Placed by a hint.
    Hinted,
    /// The conclusion of the step on show.
    Placed,
    /// Supposed in a proof.
    Assumed,
    /// A mistake.
    Wrong,
}

/// Why a candidate stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkInk {
    Pattern,
    Struck,
}

/// Why some cells are lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A run or a line.
    Along(Direction),
    /// A run or a line through the selected cell: shaded, without an outline.
    Beside(Direction),
    Cage,
    Area,
    Key,
    Broken,
    Selected,
}

/// Cells that are lit as one. They may be black.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub tone: Tone,
    pub cells: Vec<Cell>,
    /// The half of a Kakuro clue cell that is lit with them.
    pub clue: Option<(Cell, Direction)>,
}

/// Digits, marks and lights, by place. Whatever is off the board is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    /// A later digit replaces an earlier one in its cell, but never a given.
    pub digits: Vec<(Cell, Digit, Ink)>,
    /// Pencil marks, shown in cells without a digit. A later set replaces an earlier one.
    pub marks: Vec<(Cell, Digits)>,
    /// Candidates that stand out, whether or not they are among the marks.
    pub lit_marks: Vec<(Cell, Digit, MarkInk)>,
    pub groups: Vec<Group>,
    /// A few characters in a cell's corner, such as its place in the solving order.
    pub labels: Vec<(Cell, String)>,
    /// Lines between cells, such as the sides of a swap.
    pub links: Vec<(Cell, Cell)>,
    /// The top left and bottom right cells of the part to draw.
    pub crop: Option<(Cell, Cell)>,
    /// Leaves out the row and column numbers.
    pub hide_numbers: bool,
    /// Gives a diagonal to every black cell that starts a run, even without its clue.
    pub mark_clue_cells: bool,
    /// Draws the centre of a Kakuro's half-turn symmetry.
    pub centre_dot: bool,
    /// The top left cells of 2×2 blocks in a Kakuro, each of which gets a ring at its middle.
    pub blocks: Vec<Cell>,
}

impl Overlay {
    pub fn add_solution(&mut self, grid: &Grid, solution: &Solution, ink: Ink) {
        self.digits.extend(grid.cells().map(|cell| (grid.place(cell), solution[cell], ink)));
    }

    /// Adds a position's digits, as entries.
    pub fn add_entries(&mut self, grid: &Grid, position: &Position) {
        for cell in grid.cells() {
            if let Some(digit) = position.digit(cell) {
                self.digits.push((grid.place(cell), digit, Ink::Entry));
            }
        }
    }

    /// Adds a position's candidates in some cells, as pencil marks.
    pub(crate) fn add_marks(&mut self, grid: &Grid, position: &Position, cells: &[CellId]) {
        self.marks.extend(cells.iter().map(|&cell| (grid.place(cell), position.candidates(cell))));
    }

    pub fn light_cells(&mut self, tone: Tone, cells: Vec<Cell>) {
        self.groups.push(Group { tone, cells, clue: None });
    }

    /// Lights a run with its clue, a line or a cage.
    pub fn light_rule(&mut self, grid: &Grid, rule: RuleId, tone: Tone) {
        let clue = match grid.rule(rule) {
            Rule::Run { clue, direction, .. } => Some((clue, direction)),
            _ => None,
        };
        self.groups.push(Group { tone, cells: places(grid, grid.cells_of(rule)), clue });
    }

    /// Shades the two runs or lines through a cell, and leaves the cell itself clear.
    pub(crate) fn shade_lines(&mut self, grid: &Grid, cell: CellId) {
        for (rule, direction) in grid.lines_of(cell).into_iter().zip(Direction::BOTH) {
            self.light_rule(grid, rule, Tone::Beside(direction));
            if let Some(group) = self.groups.last_mut() {
                group.cells.retain(|&place| place != grid.place(cell));
            }
        }
    }

    /// Marks the cells in which two solutions differ.
    pub fn mark_differences(&mut self, grid: &Grid, first: &Solution, second: &Solution) {
        let differing = grid.cells().filter(|&cell| first[cell] != second[cell]);
        self.light_cells(Tone::Key, differing.map(|cell| grid.place(cell)).collect());
    }

    /// As [`Overlay::mark_differences`], with a line round each loop of cells that swap.
    pub(crate) fn mark_swaps(&mut self, grid: &Grid, first: &Solution, second: &Solution) {
        self.mark_differences(grid, first, second);
        for shift in diagnose::shifts(grid, first, second).iter().filter(|shift| shift.is_cycle) {
            let places = shift.cells.iter().map(|moved| grid.place(moved.cell));
            self.links.extend(places.clone().zip(places.cycle().skip(1)));
        }
    }

    pub fn add_highlight(&mut self, grid: &Grid, highlight: &Highlight) {
        for &rule in &highlight.rules {
            self.light_rule(
                grid,
                rule,
                grid.rule(rule).direction().map_or(Tone::Cage, Tone::Along),
            );
        }
        for &rule in &highlight.broken_rules {
            self.light_rule(grid, rule, Tone::Broken);
        }
        self.light_cells(Tone::Area, places(grid, &highlight.area));
        for (cells, tone) in [(&highlight.key, Tone::Key), (&highlight.broken_cells, Tone::Broken)]
        {
            cells.iter().for_each(|&cell| self.light_cells(tone, vec![grid.place(cell)]));
        }
        for (marks, ink) in
            [(&highlight.marks, MarkInk::Pattern), (&highlight.struck, MarkInk::Struck)]
        {
            self.lit_marks.extend(marks.iter().map(|&(cell, mark)| (grid.place(cell), mark, ink)));
        }
        for (digits, ink) in [(&highlight.assumed, Ink::Assumed), (&highlight.placed, Ink::Placed)]
        {
            self.digits.extend(digits.iter().map(|&(cell, digit)| (grid.place(cell), digit, ink)));
        }
    }
}

fn places(grid: &Grid, cells: &[CellId]) -> Vec<Cell> {
    cells.iter().map(|&cell| grid.place(cell)).collect()
}
