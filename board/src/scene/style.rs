//! How each role looks. Every renderer reads this one table.

/// Declares the colours, each with its CSS variable and its value on paper.
macro_rules! colours {
    ($($name:ident $token:literal $rgb:literal,)*) => {
        /// A colour of the theme.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Colour { $($name,)* }

        impl Colour {
            pub const ALL: &[Colour] = &[$(Colour::$name,)*];

            /// The name of the CSS variable, without its dashes.
            pub const fn token(self) -> &'static str {
                match self { $(Colour::$name => $token,)* }
            }

            /// Red, green and blue in the light theme, for PNG and PDF.
            pub const fn rgb(self) -> [u8; 3] {
                let [_, red, green, blue] = u32::to_be_bytes(match self { $(Colour::$name => $rgb,)* });
                [red, green, blue]
            }
        }
    };
}

colours! {
    Cell "cell" 0xffffff,
    BlackCell "black-cell" 0x2b2823,
    ClueInk "clue-ink" 0xffffff,
    Ink "ink" 0x211e1a,
    InkSoft "ink-soft" 0x5f584c,
    Line "board-line" 0x8c8370,
    Frame "board-frame" 0x2b2823,
    Cage "board-cage" 0x2b2823,
    Shade "board-shade" 0xe7e3da,
    Hint "board-hint" 0x7a2e9e,
    Entry "entry" 0x1d3a78,
    Accent "accent" 0x0a625a,
    AccentWash "accent-wash" 0xdcebe2,
    Across "across" 0x1559b7,
    AcrossWash "across-wash" 0xdce9fb,
    Down "down" 0xa34a00,
    DownWash "down-wash" 0xfde3cf,
    Key "key" 0x453800,
    KeyWash "key-wash" 0xffe873,
    Struck "struck" 0xb81760,
    StruckWash "struck-wash" 0xfbe4ea,
    Good "good" 0x23692c,
    GoodWash "good-wash" 0xe0efd6,
}

/// Which part of a text stands at its `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Fill(Colour),
    /// Ends and corners are round. A dash is a length drawn and a length left.
    Stroke {
        colour: Colour,
        width: u8,
        dash: Option<(u8, u8)>,
    },
    /// Set in the sans face.
    Text {
        colour: Colour,
        size: u8,
        bold: bool,
        anchor: Anchor,
    },
}

const fn fill(colour: Colour) -> Style {
    Style::Fill(colour)
}

const fn solid(colour: Colour, width: u8) -> Style {
    Style::Stroke { colour, width, dash: None }
}

const fn dashed(colour: Colour, width: u8, on: u8, off: u8) -> Style {
    Style::Stroke { colour, width, dash: Some((on, off)) }
}

const fn plain(colour: Colour, size: u8) -> Style {
    Style::Text { colour, size, bold: false, anchor: Anchor::Middle }
}

const fn bold(colour: Colour, size: u8) -> Style {
    Style::Text { colour, size, bold: true, anchor: Anchor::Middle }
}

const fn corner(colour: Colour, size: u8) -> Style {
    Style::Text { colour, size, bold: true, anchor: Anchor::Start }
}

/// Declares the roles in painting order, each with its class in SVG and its style.
macro_rules! roles {
    ($($name:ident $class:literal $style:expr,)*) => {
        /// What a shape stands for. Roles are painted in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Role { $($name,)* }

        impl Role {
            pub(super) const ALL: &[Role] = &[$(Role::$name,)*];

            pub const fn name(self) -> &'static str {
                [$($class,)*][self as usize]
            }

            pub const fn style(self) -> Style {
                const STYLES: &[Style] = &[$($style,)*];
                STYLES[self as usize]
            }
        }
    };
}

roles! {
    Ground "ground" fill(Colour::Cell),
    Uncaged "uncaged" fill(Colour::Shade),
    AreaWash "area-wash" fill(Colour::Shade),
    AcrossWash "across-wash" fill(Colour::AcrossWash),
    DownWash "down-wash" fill(Colour::DownWash),
    CageWash "cage-wash" fill(Colour::AccentWash),
    BrokenWash "broken-wash" fill(Colour::StruckWash),
    KeyWash "key-wash" fill(Colour::KeyWash),
    Black "black" fill(Colour::BlackCell),
    AcrossClue "across-clue" fill(Colour::Across),
    DownClue "down-clue" fill(Colour::Down),
    KeyClue "key-clue" fill(Colour::Accent),
    BrokenClue "broken-clue" fill(Colour::Struck),
    Lines "lines" solid(Colour::Line, 1),
    Border "border" solid(Colour::Frame, 3),
    CageBorder "cage-border" solid(Colour::Cage, 4),
    AreaEdge "area-edge" dashed(Colour::InkSoft, 2, 1, 5),
    AcrossEdge "across-edge" solid(Colour::Across, 3),
    DownEdge "down-edge" dashed(Colour::Down, 3, 8, 7),
    CageEdge "cage-edge" solid(Colour::Accent, 4),
    BrokenEdge "broken-edge" dashed(Colour::Struck, 4, 1, 6),
    KeyEdge "key-edge" solid(Colour::Key, 3),
    Selection "selection" solid(Colour::Entry, 4),
    Link "link" dashed(Colour::Key, 3, 0, 6),
    BlockRing "block-ring" solid(Colour::InkSoft, 2),
    AnswerRing "answer-ring" solid(Colour::Accent, 2),
    AssumedRing "assumed-ring" dashed(Colour::Key, 2, 4, 5),
    PlacedRing "placed-ring" solid(Colour::Good, 2),
    MarkDisc "mark-disc" fill(Colour::Key),
    Badge "badge" fill(Colour::Accent),
    Number "number" plain(Colour::InkSoft, 15),
    Clue "clue" bold(Colour::ClueInk, 22),
    LitClue "lit-clue" bold(Colour::Cell, 22),
    Target "target" corner(Colour::Ink, 15),
    LongTarget "long-target" corner(Colour::Ink, 10),
    Given "given" bold(Colour::Ink, 36),
    Entry "entry" plain(Colour::Entry, 36),
    Answer "answer" plain(Colour::Good, 36),
    Hinted "hinted" bold(Colour::Hint, 36),
    Placed "placed" bold(Colour::Good, 36),
    Assumed "assumed" plain(Colour::Key, 34),
    Wrong "wrong" bold(Colour::Struck, 36),
    Mark "mark" plain(Colour::InkSoft, 18),
    PatternMark "pattern-mark" bold(Colour::Cell, 16),
    StruckMark "struck-mark" bold(Colour::Struck, 18),
    SmallMark "small-mark" plain(Colour::InkSoft, 15),
    SmallPatternMark "small-pattern-mark" bold(Colour::Cell, 13),
    SmallStruckMark "small-struck-mark" bold(Colour::Struck, 15),
    Strike "strike" solid(Colour::Struck, 2),
    Label "label" corner(Colour::InkSoft, 14),
    BadgeText "badge-text" bold(Colour::Cell, 14),
    Centre "centre" fill(Colour::Accent),
}

#[cfg(test)]
mod tests {
    use super::{Role, Style};

    #[test]
    fn the_style_sheet_paints_every_role() {
        let css = include_str!("../../../static/css/core/50-board.css");
        for role in Role::ALL {
            let (class, colour) = match role.style() {
                Style::Stroke { colour, .. } => ('s', colour),
                Style::Fill(colour) | Style::Text { colour, .. } => ('f', colour),
            };
            assert!(css.contains(&format!(".{class}-{} {{", colour.token())), "{role:?}");
        }
    }
}
