//! One quick pass for a plain grid in our own notation, which is most of what is ever read.

use crate::kakuro::{Kakuro, MAX_SIDE, Square};
use crate::{Cell, Digit};

/// The same puzzle that the tolerant reader would give, or `None` to leave the text to it.
pub(in crate::formats) fn read_clean(text: &str) -> Option<Kakuro> {
    let text = text.trim_ascii_end();
    let rows = text.bytes().filter(|&byte| byte == b'\n').count() + 1;
    let cols = text.lines().next()?.split_ascii_whitespace().count();
    let side = |side| u8::try_from(side).ok().filter(|side| (2..=MAX_SIDE).contains(side));
    let (rows, cols) = (side(rows)?, side(cols)?);

    let mut kakuro = Kakuro::new(rows, cols);
    let mut rest = text.as_bytes();
    for row in 0..rows {
        for col in 0..cols {
            skip_blanks(&mut rest);
            let square = square(&mut rest)?;
            let ends = matches!(rest, [] | [b' ' | b'\r' | b'\n', ..]);
            if !ends || square.is_white() && (row == 0 || col == 0) {
                return None;
            }
            kakuro.set(Cell::new(row, col), square);
        }
        skip_blanks(&mut rest);
        rest = match rest {
            [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] => after,
            [] => rest,
            _ => return None,
        };
    }
    super::check(&kakuro).is_ok().then_some(kakuro)
}

fn skip_blanks(rest: &mut &[u8]) {
    while let [b' ', after @ ..] = rest {
        *rest = after;
    }
}

fn square(rest: &mut &[u8]) -> Option<Square> {
    if let [symbol @ (b'.' | b'#'), after @ ..] = rest {
        *rest = after;
        return Some(if *symbol == b'.' { Square::WHITE } else { Square::BLACK });
    }
    let down = sum(rest);
    let [b'\\', after @ ..] = rest else { return Some(Square::White(Some(Digit::new(down?)?))) };
    *rest = after;
    Some(Square::Black { down, across: sum(rest) })
}

fn sum(rest: &mut &[u8]) -> Option<u8> {
    let (sum, after) = match rest {
        [tens @ b'1'..=b'9', units @ b'0'..=b'9', after @ ..] => {
            ((tens - b'0') * 10 + (units - b'0'), after)
        }
        [units @ b'1'..=b'9', after @ ..] => (units - b'0', after),
        _ => return None,
    };
    *rest = after;
    Some(sum)
}
