//! Mending layouts and fills.

use fortyfive_engine::draft::{self, Study};
use fortyfive_engine::kakuro::{Kakuro, Square, layout};
use fortyfive_engine::logic::Level;
use fortyfive_engine::search::Verdict;
use fortyfive_engine::{Budget, Cell, Puzzle, formats, generate};

fn board(text: &str) -> Kakuro {
    let Ok(Puzzle::Kakuro(board)) = formats::read(text) else { panic!("not a Kakuro: {text}") };
    board
}

fn repaired(board: &Kakuro, symmetric: bool) -> Option<Kakuro> {
    draft::repair_layout(board, symmetric, &mut Budget::work(50_000_000))
}

fn changes(before: &Kakuro, after: &Kakuro) -> usize {
    before.places().filter(|&cell| before.square(cell) != after.square(cell)).count()
}

#[test]
fn a_damaged_layout_is_mended_symmetrically_with_few_changes() {
    for seed in 0..120u8 {
        let side = 7 + seed % 9;
        let mut damaged = generate::fresh_layout(side, side, seed.into()).unwrap();
        for slip in 1..=3u32 {
            let line =
                |step: u32| 1 + (u32::from(seed) * step * slip / 3 % u32::from(side - 1)) as u8;
            let cell = Cell::new(line(7), line(11));
            let square =
                if damaged.square(cell).is_white() { Square::BLACK } else { Square::WHITE };
            damaged.set(cell, square);
            if seed % 2 == 0 {
                damaged.set(layout::partner(&damaged, cell), square);
            }
        }
        let mended = repaired(&damaged, true).unwrap_or(damaged.clone());
        let (report, text) = (layout::check(&mended), formats::kakuro_text(&damaged));
        assert!(report.is_valid() && report.is_symmetric(), "{text}");
        assert!(changes(&damaged, &mended) <= 16, "{text}");
    }
}

#[test]
fn an_all_white_grid_is_cut_into_a_layout_that_can_be_filled() {
    for side in [7, 10, 11, 12, 15, 20, 21, 30] {
        let mut open = Kakuro::new(side, side);
        open.places().for_each(|cell| open.set(cell, Square::WHITE));
        let mended = repaired(&open, true).unwrap();
        let report = layout::check(&mended);
        let text = formats::kakuro_text(&mended);
        assert!(report.is_valid() && report.is_symmetric(), "{text}");
        let request = generate::Request::new(generate::Shape::Layout(mended), Level::Medium, 1);
        assert!(generate::kakuro(&request, &mut Budget::work(100_000_000)).is_ok(), "{text}");
    }
}

#[test]
fn separate_parts_are_joined_and_a_sound_layout_is_left_alone() {
    let apart = board("# # # # # #\n# . . # . .\n# . . # . .\n# . . # . .\n");
    let joined = repaired(&apart, true).unwrap();
    assert!(layout::check(&joined).is_valid() && layout::check(&joined).white > 12);
    let lopsided = board("# # # #\n# . . #\n# . . .\n# . . .\n");
    assert_eq!(repaired(&lopsided, false), None);
    assert_eq!(changes(&lopsided, &repaired(&lopsided, true).unwrap()), 1);
    assert_eq!(repaired(&Kakuro::new(5, 5), true), None);
}

#[test]
fn clues_follow_full_runs_only() {
    let fill = board("# # #\n# 1 2\n# 1 .\n");
    assert_eq!(draft::puzzle(&fill), board("# 2\\ #\n\\3 . .\n# . .\n"));
    let study = Study::of(&fill, &mut Budget::unlimited());
    assert_eq!((study.empty, study.verdict), (1, None));
    assert_eq!(study.repeats, [Cell::new(1, 1), Cell::new(2, 1)]);
}

#[test]
fn one_digit_mends_a_swap_and_spares_locked_cells() {
    let mut fill = board("# # #\n# 1 2\n# 4 3\n");
    let mut changed = Vec::new();
    for _ in 0..2 {
        let study = Study::of(&fill, &mut Budget::unlimited());
        let Some(Verdict::Many(own, other)) = study.verdict else { panic!("one solution") };
        assert_eq!(own.to_string(), "1243");
        let change = draft::repair_fill(&fill, &other, &mut Budget::unlimited()).unwrap();
        let mut mended = fill.clone();
        mended.set(change.cell, Square::White(Some(change.to)));
        assert!(change.unique && Study::of(&mended, &mut Budget::unlimited()).grade.is_some());
        fill.locked.push((change.cell, change.from));
        changed.push(change.cell);
    }
    assert_ne!(changed[0], changed[1]);
}
