//! Generated puzzles are what was asked for, and a request that cannot be met says why.

use fortyfive_engine::generate::{self, Failure, Generated, Progress, Request, Shape, Watcher};
use fortyfive_engine::kakuro::layout::{self, Code};
use fortyfive_engine::logic::{self, Level, Technique};
use fortyfive_engine::search::{self, Verdict};
use fortyfive_engine::{Budget, Cell, Digit, Kind, Puzzle, formats};

const REFERENCE: &str = "\
# # # # # # #
# . . . . # #
# . . . . # #
# . . # . . #
# # . . # . .
# # # . . . .
# # # . . . .
";

fn size(rows: u8, cols: u8) -> Shape {
    Shape::Size { rows, cols }
}

fn own(text: &str) -> Shape {
    let Ok(Puzzle::Kakuro(board)) = formats::read(text) else { panic!("unreadable: {text}") };
    Shape::Layout(board)
}

fn locking(shape: Shape, locks: &[(u8, u8, u8)]) -> Request {
    let lock = |&(row, col, digit)| (Cell::new(row, col), Digit::new(digit).unwrap());
    Request { locked: locks.iter().map(lock).collect(), ..Request::new(shape, Level::Medium, 1) }
}

/// Generates, and checks all that every puzzle must be.
#[track_caller]
fn made(request: &Request) -> Generated {
    let generated = generate::kakuro(request, &mut Budget::work(500_000_000))
        .unwrap_or_else(|failure| panic!("{failure}: {request:?}"));
    let grid = generated.puzzle.grid();
    let verdict = search::solve(&grid, &mut Budget::unlimited());
    assert_eq!(verdict, Verdict::One(generated.solution.clone()));
    let finishes = |&level: &Level| logic::solve(&grid, level).solved;
    assert_eq!(Level::ALL.into_iter().find(finishes), Some(request.level));
    assert!(grid.givens().is_empty() && generated.puzzle.locked.is_empty());
    assert!(layout::check(&generated.puzzle).is_valid());
    for &(cell, digit) in &request.locked {
        assert_eq!(digit_at(&generated, cell), digit.get());
    }
    generated
}

fn digit_at(generated: &Generated, cell: Cell) -> u8 {
    generated.solution[generated.puzzle.grid().cell_at(cell).unwrap()].get()
}

fn failure(request: &Request) -> Failure {
    generate::kakuro(request, &mut Budget::work(300_000)).unwrap_err()
}

#[test]
fn every_level_is_made_at_sizes_from_least_to_most() {
    for (rows, cols) in [(5, 5), (5, 6), (7, 7), (10, 12), (5, 30), (30, 30)] {
        for level in Level::ALL {
            let puzzle = made(&Request::new(size(rows, cols), level, 45)).puzzle;
            assert_eq!((puzzle.rows(), puzzle.cols()), (rows, cols));
        }
    }
}

#[test]
fn every_size_has_a_valid_symmetric_layout() {
    for rows in generate::SIDES {
        for cols in generate::SIDES.filter(|cols| cols % 5 == rows % 5 || *cols < 8) {
            let report = layout::check(&generate::fresh_layout(rows, cols, 7).unwrap());
            assert!(report.is_valid() && report.is_symmetric(), "{rows}x{cols}");
        }
    }
}

#[test]
fn easy_puzzles_are_gentle_and_use_every_digit() {
    for seed in 0..10 {
        let easy = made(&Request::new(size(10, 10), Level::Easy, seed));
        assert!(easy.grade.effort < 30, "effort {}", easy.grade.effort);
        let digits = easy.solution.to_string();
        assert!(('1'..='9').all(|digit| digits.matches(digit).count() >= 3), "{digits}");
    }
}

#[test]
fn a_technique_can_be_asked_for() {
    for technique in Technique::all(Kind::Kakuro) {
        let request = Request::new(size(9, 9), technique.level(Kind::Kakuro), 6);
        let puzzle = made(&Request { technique: Some(technique), ..request }).puzzle;
        let steps = logic::solve(&puzzle.grid(), Level::Expert).steps;
        assert!(steps.iter().any(|step| step.technique == technique), "{technique}");
    }
}

#[test]
fn a_budget_can_end_the_work_but_never_changes_the_puzzle() {
    for level in Level::ALL {
        let request = Request::new(size(8, 8), level, 3);
        let mut whole = Budget::unlimited();
        let expected = generate::kakuro(&request, &mut whole).unwrap();
        let within =
            |tenths| generate::kakuro(&request, &mut Budget::work(whole.spent() * tenths / 10));
        assert!((0..10).all(|tenths| within(tenths).is_err()));
        assert_eq!(within(10), Ok(expected));
    }
}

#[test]
fn locked_digits_are_in_the_solution() {
    made(&locking(size(10, 10), &[(1, 1, 5), (5, 5, 5), (5, 2, 5), (9, 4, 6)]));
    let draft = format!("{}locked: r4c5=7\n", REFERENCE.replacen('.', "3", 1));
    let generated = made(&locking(own(&draft), &[(2, 2, 4), (5, 3, 4)]));
    assert_eq!(
        [(1, 1), (4, 5)].map(|(row, col)| digit_at(&generated, Cell::new(row, col))),
        [3, 7]
    );
}

#[test]
fn the_watcher_sees_progress_and_has_the_last_word() {
    struct LastCell(usize);
    impl Watcher for LastCell {
        fn progress(&mut self, progress: Progress) {
            assert!(progress.decided <= progress.cells);
            self.0 += 1;
        }
        fn accept(&mut self, candidate: &Generated) -> bool {
            candidate.grade.order[23].index() == 9
        }
    }
    let (request, mut watcher) = (Request::new(own(REFERENCE), Level::Medium, 1), LastCell(0));
    let generated = generate::kakuro_watched(&request, &mut Budget::work(50_000_000), &mut watcher);
    assert_eq!(generated.unwrap().grade.order[23].index(), 9);
    assert!(watcher.0 > 1);
}

#[test]
fn requests_that_cannot_be_met_say_why() {
    let at = Cell::new;
    assert_eq!(failure(&locking(size(4, 10), &[])), Failure::Size);
    assert_eq!(failure(&locking(size(10, 31), &[])), Failure::Size);
    assert_eq!(failure(&locking(size(7, 7), &[(0, 3, 1)])), Failure::LockNotWhite(at(0, 3)));
    assert_eq!(failure(&locking(own(REFERENCE), &[(3, 3, 1)])), Failure::LockNotWhite(at(3, 3)));
    let clash = |shape, col, digit| failure(&locking(shape, &[(1, 1, 4), (1, col, digit)]));
    assert_eq!(clash(own(REFERENCE), 4, 4), Failure::LocksClash(at(1, 1), at(1, 4)));
    assert_eq!(clash(size(7, 7), 2, 4), Failure::LocksClash(at(1, 1), at(1, 2)));
    assert_eq!(clash(size(7, 7), 1, 5), Failure::LocksClash(at(1, 1), at(1, 1)));

    let lonely = locking(own("# # # #\n# . . .\n# . . #"), &[]);
    assert_eq!(failure(&lonely), Failure::Layout(Some((Code::OneCellRun, at(1, 3)))));
    let too_hard = Request { technique: Some(Technique::XWing), ..locking(size(7, 7), &[]) };
    assert_eq!(failure(&too_hard), Failure::TechniqueTooHard(Technique::XWing, Level::Expert));

    let four = || own("# # #\n# . .\n# . .");
    assert_eq!(
        failure(&Request::new(four(), Level::Expert, 1)),
        Failure::LevelMissed(Level::Expert)
    );
    let swappable = locking(four(), &[(1, 1, 1), (1, 2, 3), (2, 1, 3), (2, 2, 1)]);
    assert!(matches!(failure(&swappable), Failure::Undecided(cells) if cells.len() == 4));
}
