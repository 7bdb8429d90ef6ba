//! Writing a Kakuro as rows of cells.

use crate::Cell;
use crate::formats::fields;
use crate::kakuro::{Kakuro, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::formats) enum Style {
    /// Our own text format, in aligned columns.
    Plain,
    Csv,
    Boxes,
}

pub(in crate::formats) fn write(kakuro: &Kakuro, style: Style) -> String {
    let cols = usize::from(kakuro.cols());
    let mut tokens: Vec<String> = kakuro.places().map(|cell| token(kakuro, cell)).collect();
    for &cell in &kakuro.answer.cells {
        if let Square::White(given) = kakuro.square(cell) {
            let digit = given.map(|digit| digit.to_string()).unwrap_or_default();
            tokens[usize::from(cell.row) * cols + usize::from(cell.col)] = format!("[{digit}]");
        }
    }
    let width = tokens.iter().map(String::len).max().unwrap_or(0);
    let rule = match style {
        Style::Boxes => ("+".to_owned() + &"-".repeat(width + 2)).repeat(cols) + "+\n",
        _ => String::new(),
    };
    let mut text = rule.clone();
    for row in tokens.chunks(cols) {
        for token in row {
            let padding = " ".repeat(width - token.len());
            match (style, token.as_str()) {
                (Style::Plain, _) => text.extend([token, &padding, " "]),
                (Style::Csv, _) => text.extend([token, ","]),
                (Style::Boxes, "#") => text.extend(["|", &"#".repeat(width + 2)]),
                (Style::Boxes, _) => text.extend(["| ", token, &padding, " "]),
            }
        }
        match style {
            Style::Boxes => text.push('|'),
            _ => text.truncate(text.trim_end_matches([' ', ',']).len()),
        }
        text.extend(["\n", &rule]);
    }
    text + &fields::of_kakuro(kakuro)
}

fn token(kakuro: &Kakuro, cell: Cell) -> String {
    let sum = |sum: Option<u8>| sum.map(|sum| sum.to_string()).unwrap_or_default();
    match kakuro.square(cell) {
        Square::BLACK => "#".into(),
        Square::Black { down, across } => format!("{}\\{}", sum(down), sum(across)),
        Square::White(given) => given.map_or('.', |digit| digit.to_char()).into(),
    }
}
