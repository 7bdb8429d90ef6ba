//! Sentences in which cells and rules are named, so that a page can light them up.

use std::fmt;

use maud::{Markup, Render, html};

// A name is OPEN, its `data-ref`, MIDDLE, the words shown, CLOSE.
const OPEN: char = '\u{1}';
const MIDDLE: char = '\u{2}';
const CLOSE: char = '\u{3}';

/// Prints as plain words, and renders as HTML with a `.ref` span round each name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(String);

/// `shown` as the name of the cell or rule `target`, to be put in a [`Text`].
pub(super) fn name(target: &str, shown: &str) -> String {
    format!("{OPEN}{target}{MIDDLE}{shown}{CLOSE}")
}

impl Text {
    /// Starts each sentence with a capital, unless it starts with a cell's name.
    pub(crate) fn new(sentences: String) -> Text {
        let mut text = String::with_capacity(sentences.len());
        let (mut starting, mut hidden) = (true, false);
        let sentences = sentences.trim();
        for (at, symbol) in sentences.char_indices() {
            match symbol {
                OPEN | MIDDLE => hidden = symbol == OPEN,
                ' ' if text.ends_with(' ') => continue,
                ' ' | CLOSE => {}
                _ if hidden => {}
                '.' => starting = true,
                _ if std::mem::take(&mut starting) => {
                    let is_cell = symbol == 'r'
                        && sentences[at + 1..].starts_with(|c: char| c.is_ascii_digit());
                    text.push(if is_cell { symbol } else { symbol.to_ascii_uppercase() });
                    continue;
                }
                _ => {}
            }
            text.push(symbol);
        }
        Text(text)
    }

    pub fn joined(texts: &[&Text]) -> Text {
        let parts: Vec<&str> = texts.iter().map(|text| text.0.as_str()).collect();
        Text::new(parts.join(" "))
    }

    /// Each stretch of words, with the name that it stands for if it is one.
    fn pieces(&self) -> impl Iterator<Item = (Option<&str>, &str)> {
        self.0.split([OPEN, CLOSE]).map(|piece| match piece.split_once(MIDDLE) {
            Some((target, shown)) => (Some(target), shown),
            None => (None, piece),
        })
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces().try_for_each(|(_, shown)| f.write_str(shown))
    }
}

impl Render for Text {
    fn render(&self) -> Markup {
        html! {
            @for (target, shown) in self.pieces() {
                @if let Some(target) = target { span.ref data-ref=(target) { (shown) } } @else { (shown) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sentences_get_capitals_but_cell_names_do_not() {
        let (run, cell) = (name("r1c0 across", "the 3 across"), name("r1c1", "r1c1"));
        let text = Text::new(format!("{run} is full.  {cell} is 1. row 2 & so on. "));
        assert_eq!(text.to_string(), "The 3 across is full. r1c1 is 1. Row 2 & so on.");
        assert_eq!(
            text.render().0,
            "<span class=\"ref\" data-ref=\"r1c0 across\">The 3 across</span> is full. \
             <span class=\"ref\" data-ref=\"r1c1\">r1c1</span> is 1. Row 2 &amp; so on."
        );
    }
}
