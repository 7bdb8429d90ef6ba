//! Draws an overlay, which is the same for both kinds of puzzle.

use fortyfive_engine::{Cell, Digit, Digits, Direction};

use super::canvas::{Canvas, centre, corner};
use super::{CELL, Ink, MarkInk, Overlay, Role, Tone};

/// Where pencil marks stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MarkLayout {
    /// As on a telephone, over the whole cell.
    Full,
    /// Below the room for a cage's clue.
    UnderClue { size: u8 },
}

impl MarkLayout {
    fn place(self, cell: Cell, digit: Digit) -> (i32, i32) {
        let (x, y) = corner(cell);
        let index = i32::from(digit.get() - 1);
        let (top, pitch) = match self {
            MarkLayout::Full => (13, 17),
            MarkLayout::UnderClue { size: ..=6 } => (30, 17),
            MarkLayout::UnderClue { .. } => (26, 13),
        };
        (x + 13 + index % 3 * 17, y + top + index / 3 * pitch)
    }

    /// The roles of a plain, a pattern and a struck mark, and the radius of a mark.
    fn look(self) -> ([Role; 3], i32) {
        match self {
            MarkLayout::UnderClue { size: 7.. } => {
                ([Role::SmallMark, Role::SmallPatternMark, Role::SmallStruckMark], 7)
            }
            _ => ([Role::Mark, Role::PatternMark, Role::StruckMark], 8),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Contents {
    digit: Option<(Digit, Ink)>,
    marks: Digits,
    pattern: Digits,
    struck: Digits,
    /// Whether the cell is in a lit across run, and a lit down run.
    washed: [bool; 2],
}

/// The half of a cell that belongs to a direction: across is above the diagonal.
pub(super) fn half(cell: Cell, direction: Direction) -> [(i32, i32); 3] {
    let (x, y) = corner(cell);
    let tip = if direction == Direction::Across { (x + CELL, y) } else { (x, y + CELL) };
    [(x, y), tip, (x + CELL, y + CELL)]
}

pub(super) fn draw(
    canvas: &mut Canvas,
    overlay: &Overlay,
    givens: &[(Cell, Digit)],
    layout: MarkLayout,
) {
    for (cell, contents) in canvas.cells().into_iter().zip(gather(canvas, overlay, givens)) {
        match contents.washed {
            [true, true] => {
                canvas.path(Role::AcrossWash, &half(cell, Direction::Across));
                canvas.path(Role::DownWash, &half(cell, Direction::Down));
            }
            [true, false] => canvas.fill(Role::AcrossWash, cell),
            [false, true] => canvas.fill(Role::DownWash, cell),
            [false, false] => {}
        }
        match contents.digit {
            Some((digit, ink)) => large_digit(canvas, cell, digit, ink, layout),
            None => pencil_marks(canvas, cell, contents, layout),
        }
    }
    light_groups(canvas, overlay, layout);
    for (cell, label) in &overlay.labels {
        if canvas.shows(*cell) {
            let (x, y) = corner(*cell);
            let down = if layout == MarkLayout::Full { 10 } else { CELL - 10 };
            canvas.text(Role::Label, (x + 4, y + down), label.clone());
        }
    }
    for &(from, to) in &overlay.links {
        if canvas.shows(from) && canvas.shows(to) {
            let (from, to) = (centre(from), centre(to));
            // Stops short of the digits at both ends.
            let (x, y) = ((to.0 - from.0).signum() * 18, (to.1 - from.1).signum() * 18);
            canvas.path(Role::Link, &[(from.0 + x, from.1 + y), (to.0 - x, to.1 - y)]);
        }
    }
}

/// What each cell in view holds.
fn gather(canvas: &Canvas, overlay: &Overlay, givens: &[(Cell, Digit)]) -> Vec<Contents> {
    let mut all = vec![Contents::default(); canvas.rows().len() * canvas.cols().len()];
    let mut change = |cell: Cell, how: &dyn Fn(&mut Contents)| {
        if let Some(index) = canvas.index(cell) {
            how(&mut all[index]);
        }
    };
    for &(cell, digit, ink) in &overlay.digits {
        change(cell, &|contents| contents.digit = Some((digit, ink)));
    }
    for &(cell, digit) in givens {
        change(cell, &|contents| contents.digit = Some((digit, Ink::Given)));
    }
    for &(cell, marks) in &overlay.marks {
        change(cell, &|contents| contents.marks = marks);
    }
    for &(cell, digit, ink) in &overlay.lit_marks {
        change(cell, &|contents| match ink {
            MarkInk::Pattern => contents.pattern = contents.pattern.with(digit),
            MarkInk::Struck => contents.struck = contents.struck.with(digit),
        });
    }
    for group in &overlay.groups {
        if let Tone::Along(direction) | Tone::Beside(direction) = group.tone {
            for &cell in &group.cells {
                change(cell, &|contents| contents.washed[direction as usize] = true);
            }
        }
    }
    all
}

fn light_groups(canvas: &mut Canvas, overlay: &Overlay, layout: MarkLayout) {
    for group in &overlay.groups {
        let (wash, edge) = match group.tone {
            Tone::Beside(_) => continue,
            Tone::Along(Direction::Across) => (None, Role::AcrossEdge),
            Tone::Along(Direction::Down) => (None, Role::DownEdge),
            Tone::Cage => (Some(Role::CageWash), Role::CageEdge),
            Tone::Area => (Some(Role::AreaWash), Role::AreaEdge),
            Tone::Key => (Some(Role::KeyWash), Role::KeyEdge),
            Tone::Broken => (Some(Role::BrokenWash), Role::BrokenEdge),
            Tone::Selected => (None, Role::Selection),
        };
        for &cell in &group.cells {
            if let Some(wash) = wash.filter(|_| canvas.shows(cell)) {
                canvas.fill(wash, cell);
            }
        }
        let inset = match (group.tone, layout) {
            (_, MarkLayout::Full) => 2,
            (Tone::Cage, _) => 0,
            // Anything else must not pass for a cage border, so it runs just inside one.
            _ => 4,
        };
        // Two solutions of a huge board can differ in thousands of cells.
        let is_sorted = group.cells.is_sorted();
        let holds = |cell| match is_sorted {
            true => group.cells.binary_search(&cell).is_ok(),
            false => group.cells.contains(&cell),
        };
        canvas.outline(edge, &group.cells, inset, &holds);
    }
}

fn large_digit(canvas: &mut Canvas, cell: Cell, digit: Digit, ink: Ink, layout: MarkLayout) {
    let (x, y) = centre(cell);
    let (y, radius) = if layout == MarkLayout::Full { (y, 22) } else { (y + 6, 18) };
    let role = match ink {
        Ink::Given => Role::Given,
        Ink::Entry => Role::Entry,
        Ink::Answer => Role::Answer,
        Ink::Hinted => Role::Hinted,
        Ink::Placed => {
            canvas.circle(Role::PlacedRing, (x, y), radius);
            Role::Placed
        }
        Ink::Assumed => {
            canvas.circle(Role::AssumedRing, (x, y), radius);
            Role::Assumed
        }
        Ink::Wrong => {
            canvas.path(Role::Strike, &[(x - 11, y + 17), (x + 11, y + 17)]);
            Role::Wrong
        }
    };
    canvas.text(role, (x, y), digit.to_char().into());
}

fn pencil_marks(canvas: &mut Canvas, cell: Cell, contents: Contents, layout: MarkLayout) {
    let ([plain, pattern, struck], radius) = layout.look();
    for digit in contents.marks | contents.pattern | contents.struck {
        let (x, y) = layout.place(cell, digit);
        let role = if contents.struck.contains(digit) {
            let reach = radius - 2;
            canvas.path(Role::Strike, &[(x - reach, y + reach), (x + reach, y - reach)]);
            struck
        } else if contents.pattern.contains(digit) {
            canvas.circle(Role::MarkDisc, (x, y), radius);
            pattern
        } else {
            plain
        };
        canvas.text(role, (x, y), digit.to_char().into());
    }
}
