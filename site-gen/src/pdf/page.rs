//! Drawing on one page.

use fortyfive_board::scene::Colour;
use krilla::color::rgb;
use krilla::geom::Point;
use krilla::paint::{Fill, Paint};
use krilla::surface::Surface;

use super::TextStyle;

/// A rectangle on a page.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Area {
    /// What is left inside a margin.
    pub(crate) fn inset(self, margin: f32) -> Area {
        let (width, height) = (self.width - 2.0 * margin, self.height - 2.0 * margin);
        Area { x: self.x + margin, y: self.y + margin, width, height }
    }

    /// What is left under the top `depth`.
    pub(crate) fn below(self, depth: f32) -> Area {
        Area { y: self.y + depth, height: self.height - depth, ..self }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
}

impl Align {
    /// The share of spare width that goes on the left.
    fn share(self) -> f32 {
        match self {
            Align::Left => 0.0,
            Align::Centre => 0.5,
        }
    }
}

pub(crate) struct Page<'a> {
    pub(super) surface: Surface<'a>,
}

pub(super) fn paint(colour: Colour) -> Paint {
    let [red, green, blue] = colour.rgb();
    rgb::Color::new(red, green, blue).into()
}

impl<'a> Page<'a> {
    pub(super) fn new(surface: Surface<'a>) -> Page<'a> {
        Page { surface }
    }

    pub(super) fn fill_with(&mut self, colour: Colour) {
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill { paint: paint(colour), ..Fill::default() }));
    }

    /// One line, with `y` as its baseline. `align` says which part of it stands at `x`.
    pub(crate) fn text(&mut self, x: f32, y: f32, text: &str, style: TextStyle, align: Align) {
        let shaped = style.shape(text);
        let start = Point::from_xy(x - shaped.width * align.share(), y);
        self.fill_with(style.colour);
        self.surface.draw_glyphs(start, &shaped.glyphs, shaped.font, text, style.size, false);
    }

    /// Wrapped text at the top of `area`. Gives what is left below it.
    ///
    /// Nothing is cut off. To see first whether it fits, count the lines of [`TextStyle::wrap`].
    pub(crate) fn paragraph(
        &mut self,
        area: Area,
        text: &str,
        style: TextStyle,
        align: Align,
    ) -> Area {
        style.wrap(text, area.width).iter().fold(area, |rest, line| {
            self.text(rest.x + rest.width * align.share(), rest.y + style.size, line, style, align);
            rest.below(style.leading())
        })
    }
}
