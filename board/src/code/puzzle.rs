//! A puzzle inside a code. A draft's locked digits would give its answer away, so they are left out.

use fortyfive_engine::kakuro::{AnswerRule, Kakuro, MAX_SIDE, Square};
use fortyfive_engine::kenken::{Cage, KenKen, Operator};
use fortyfive_engine::{Cell, Digit, Puzzle};

use super::{Reader, Writer};

// A place in either of these lists is stored, so they can only grow at the end.
const ANSWER_RULES: [AnswerRule; 3] = [AnswerRule::Digits, AnswerRule::Sum, AnswerRule::LastDigit];
const OPERATORS: [Operator; 6] = [
    Operator::Add,
    Operator::Subtract,
    Operator::Multiply,
    Operator::Divide,
    Operator::Hidden,
    Operator::Equal,
];

// A Kakuro is a list of numbers, each a value × 4 plus one of these.
const WHITES: u64 = 0;
const BLACKS: u64 = 1;
const GIVEN: u64 = 2;
const CLUES: u64 = 3;

const MAX_CAGED_CELLS: usize = 81;

/// A size, cages and givens.
type Parts = (u8, Vec<Cage>, Vec<(Cell, Digit)>);

impl Writer {
    pub(crate) fn puzzle(&mut self, puzzle: &Puzzle) {
        self.text(puzzle.title().unwrap_or(""));
        match puzzle {
            Puzzle::Kakuro(kakuro) => self.kakuro(kakuro),
            Puzzle::KenKen(kenken) => self.kenken(kenken),
        }
    }

    pub(crate) fn cells(&mut self, cells: &[Cell]) {
        self.count(cells.len());
        cells.iter().for_each(|&cell| self.cell(cell));
    }

    fn cell(&mut self, cell: Cell) {
        self.number(cell.row.into());
        self.number(cell.col.into());
    }

    fn kakuro(&mut self, kakuro: &Kakuro) {
        self.number(0);
        self.cell(Cell::new(kakuro.rows(), kakuro.cols()));
        let squares: Vec<Square> = kakuro.places().map(|cell| kakuro.square(cell)).collect();
        let is_blank = |square: &Square| [Square::WHITE, Square::BLACK].contains(square);
        let clue = |sum: Option<u8>| sum.map_or(0, |sum| u64::from(sum) + 1);
        for alike in squares.chunk_by(|left, right| left == right && is_blank(left)) {
            match alike[0] {
                Square::WHITE => self.number(alike.len() as u64 * 4 + WHITES),
                Square::BLACK => self.number(alike.len() as u64 * 4 + BLACKS),
                Square::White(Some(digit)) => self.number(u64::from(digit.get()) * 4 + GIVEN),
                Square::Black { down, across } => {
                    self.number(clue(down) * 4 + CLUES);
                    self.number(clue(across));
                }
            }
        }
        self.cells(&kakuro.answer.cells);
        self.count(ANSWER_RULES.iter().take_while(|&&rule| rule != kakuro.answer.rule).count());
    }

    fn kenken(&mut self, kenken: &KenKen) {
        self.number(1);
        self.cages(kenken.size(), kenken.cages(), kenken.givens());
    }

    /// A KenKen that may be half made.
    pub(crate) fn cages(&mut self, size: u8, cages: &[Cage], givens: &[(Cell, Digit)]) {
        self.number(size.into());
        self.count(cages.len());
        for cage in cages {
            self.count(OPERATORS.iter().take_while(|&&known| known != cage.operator).count());
            self.number(cage.target);
            self.cells(&cage.cells);
        }
        self.count(givens.len());
        for &(cell, digit) in givens {
            self.cell(cell);
            self.number(digit.get().into());
        }
    }
}

impl Reader {
    pub(crate) fn puzzle(&mut self) -> Option<Puzzle> {
        let title = Some(self.text()?).filter(|title| !title.is_empty());
        match self.number()? {
            0 => self.kakuro(title).map(Puzzle::Kakuro),
            1 => self.kenken(title).map(Puzzle::KenKen),
            _ => None,
        }
    }

    pub(crate) fn cells(&mut self) -> Option<Vec<Cell>> {
        (0..self.count()?).map(|_| self.cell()).collect()
    }

    fn cell(&mut self) -> Option<Cell> {
        Some(Cell::new(self.byte()?, self.byte()?))
    }

    fn kakuro(&mut self, title: Option<String>) -> Option<Kakuro> {
        let is_side = |side| (1..=MAX_SIDE).contains(&side);
        let size = self.cell().filter(|size| is_side(size.row) && is_side(size.col))?;
        let mut kakuro = Kakuro::new(size.row, size.col);
        let mut places = kakuro.places().peekable();
        let clue = |value: u64| value.checked_sub(1).map(u8::try_from).transpose().ok();
        while places.peek().is_some() {
            let number = self.number()?;
            let value = number / 4;
            let (square, times) = match number % 4 {
                WHITES => (Square::WHITE, value),
                BLACKS => (Square::BLACK, value),
                GIVEN => (Square::White(Some(Digit::new(value.try_into().ok()?)?)), 1),
                _ => (Square::Black { down: clue(value)?, across: clue(self.number()?)? }, 1),
            };
            for _ in 0..times {
                kakuro.set(places.next()?, square);
            }
        }
        kakuro.title = title;
        kakuro.answer.cells = self.cells()?;
        kakuro.answer.rule = *ANSWER_RULES.get(usize::from(self.byte()?))?;
        kakuro.answer.cells.iter().all(|&cell| kakuro.square(cell).is_white()).then_some(kakuro)
    }

    fn kenken(&mut self, title: Option<String>) -> Option<KenKen> {
        let (size, cages, givens) = self.cages(MAX_CAGED_CELLS)?;
        let mut kenken = KenKen::new(size, cages, givens).ok()?;
        kenken.title = title;
        Some(kenken)
    }

    /// A KenKen that may be half made, whose cages have at most so many cells between them.
    pub(crate) fn cages(&mut self, most_cells: usize) -> Option<Parts> {
        let size = self.byte()?;
        let (mut cages, mut givens, mut caged) = (Vec::new(), Vec::new(), 0);
        for _ in 0..self.count()? {
            let operator = *OPERATORS.get(usize::from(self.byte()?))?;
            let cage = Cage { operator, target: self.number()?, cells: self.cells()? };
            caged += cage.cells.len();
            cages.push((caged <= most_cells).then_some(cage)?);
        }
        for _ in 0..self.count()? {
            givens.push((self.cell()?, Digit::new(self.byte().filter(|&digit| digit <= size)?)?));
        }
        (givens.len() <= MAX_CAGED_CELLS).then_some((size, cages, givens))
    }
}
