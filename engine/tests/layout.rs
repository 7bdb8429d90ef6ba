//! The layout checks, with a failing board for each code.

use fortyfive_engine::kakuro::layout::{self, Code, Measure, Report};
use fortyfive_engine::kakuro::{Kakuro, Square};
use fortyfive_engine::{Cell, Puzzle, formats};
use proptest::prelude::*;

const REFERENCE: &str = "####### #....## #....## #..#..# ##..#.. ###.... ###....";

fn check(rows: &str) -> Report {
    let Ok(Puzzle::Kakuro(kakuro)) = formats::read(&rows.replace(' ', "\n")) else {
        panic!("{rows}")
    };
    layout::check(&kakuro)
}

/// The cells of each finding with this code.
fn found(rows: &str, code: Code) -> Vec<String> {
    let names = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    check(rows).findings.iter().filter(|f| f.code == code).map(|f| names(&f.cells)).collect()
}

#[test]
fn the_reference_layout_has_its_known_figures() {
    let report = check(REFERENCE);
    assert!(report.is_valid() && report.is_symmetric());
    assert_eq!((report.white, report.black(), report.black_percent_with_border()), (24, 25, 51));
    assert_eq!(report.run_lengths().collect::<Vec<_>>(), [(2, 6), (3, 4), (4, 6)]);
    assert_eq!(Measure::ALL.map(|m| report.measure(m)), [Some(33), Some(30), Some(4), None]);
    assert_eq!((report.blocks.len(), report.rectangles), (8, 16));
    assert_eq!(
        report.findings.iter().map(|f| f.code).collect::<Vec<_>>(),
        [Code::Block, Code::Rectangle]
    );
}

#[test]
fn faults_make_a_layout_invalid() {
    let (stub, long) = ("#### #... #..#", "########### #.......... #..........");
    let apart = "###### #..### #..### ###... ###...";
    assert_eq!(found(stub, Code::OneCellRun), ["r1c3"]);
    assert_eq!(check(stub).uncrossed, 1);
    assert_eq!(found(long, Code::RunTooLong).len(), 2);
    assert_eq!(found(apart, Code::Disconnected), ["r1c1 r1c2 r2c1 r2c2"]);
    assert!([stub, long, apart].iter().all(|rows| !check(rows).is_valid()));
    assert!(check("########## #......... #.........").is_valid());
    assert!(!layout::check(&Kakuro::new(5, 5)).is_valid());
}

#[test]
fn weak_spots_leave_a_layout_valid() {
    let (lopsided, pinched) = ("#### #..# #... #...", "#### #..# #... ##..");
    let walled = "####### #...... #...... #..###. #...... #......";
    let open = "##### #.... #.... #.... #....";
    assert_eq!(found(lopsided, Code::Asymmetric), ["r3c1"]);
    assert_eq!(found(pinched, Code::Bridge), ["r2c2"]);
    assert_eq!(found(walled, Code::Wall), ["r3c3 r3c4 r3c5"]);
    assert_eq!(found(open, Code::FewShortRuns), [""]);
    assert!([lopsided, pinched, open].iter().all(|rows| check(rows).is_valid()));
}

#[test]
fn a_rectangle_needs_runs_along_all_four_sides() {
    assert_eq!(found("#### #... #.#. #...", Code::Rectangle), ["r1c1 r1c3 r3c1 r3c3"]);
    assert_eq!(check("#### #... #.#. #.#.").rectangles, 0);
    assert_eq!(found("#### #..# #..#", Code::Block), ["r1c1 r1c2 r2c1 r2c2"]);
}

#[test]
fn the_largest_open_board_is_checked() {
    let mut kakuro = Kakuro::new(200, 200);
    kakuro.places().for_each(|cell| kakuro.set(cell, Square::WHITE));
    let report = layout::check(&kakuro);
    assert_eq!(
        (report.parts, report.blocks.len(), report.has(Code::Bridge)),
        (1, 198 * 198, false)
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(45),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_bridge_is_a_cell_whose_loss_adds_a_part(whites in prop::collection::vec(prop::bool::weighted(0.7), 42)) {
        let mut kakuro = Kakuro::new(6, 7);
        for (cell, _) in kakuro.places().zip(whites).filter(|(_, white)| *white) {
            kakuro.set(cell, Square::WHITE);
        }
        let report = layout::check(&kakuro);
        for cell in kakuro.places() {
            let mut without = kakuro.clone();
            without.set(cell, Square::BLACK);
            let is_bridge = report.findings.iter().any(|f| f.code == Code::Bridge && f.cells == [cell]);
            prop_assert_eq!(is_bridge, layout::check(&without).parts > report.parts);
        }
    }
}
