//! A book's margins and type.

use fortyfive_board::scene::Colour;

use crate::pdf::{Area, Face, MM, Paper, TextStyle};

/// Between the margin and the text, for the running head and for the page number.
pub(super) const HEAD_ROOM: f32 = 22.0;
pub(super) const FOOT_ROOM: f32 = 22.0;
/// Pages wider than this have larger type and margins.
const SMALL_PAPER: f32 = 450.0;

pub(super) const HEADING: TextStyle = TextStyle::new(Face::SerifBold, 19.0, Colour::Ink);
pub(super) const NUMBER: TextStyle = TextStyle::new(Face::SerifBold, 14.0, Colour::Ink);
pub(super) const STRONG: TextStyle = TextStyle::new(Face::SansBold, 8.5, Colour::Ink);
pub(super) const SMALL: TextStyle = TextStyle::new(Face::Sans, 8.5, Colour::InkSoft);
/// The depth of a chapter's heading, with its rule.
pub(super) const HEADING_ROOM: f32 = 38.0;

pub(super) struct Style {
    pub(super) paper: Paper,
    pub(super) margin: f32,
    pub(super) gutter: f32,
    /// The part of a page between its head and its foot, with its corner at the origin.
    pub(super) body: Area,
    pub(super) text: TextStyle,
}

impl Style {
    pub(super) fn new(paper: Paper, margin: Option<f32>, gutter: f32) -> Style {
        let is_small = paper.area().width < SMALL_PAPER;
        let margin = margin.unwrap_or(if is_small { 13.0 } else { 18.0 } * MM);
        let inside = paper.area().inset(margin);
        let body = Area::sized(inside.width - gutter, inside.height - HEAD_ROOM - FOOT_ROOM);
        let text = TextStyle::new(Face::Serif, if is_small { 10.0 } else { 12.0 }, Colour::Ink);
        Style { paper, margin, gutter, body, text }
    }

    /// Where the body stands on the page with this number. The gutter is on the side of the spine.
    pub(super) fn body_on(&self, number: usize) -> Area {
        let x = self.margin + if number % 2 == 1 { self.gutter } else { 0.0 };
        Area { x, y: self.margin + HEAD_ROOM, ..self.body }
    }
}
