//! Turns the marks of a page into PDF paths and text.

use std::collections::HashMap;

use fortyfive_board::scene::{Anchor, Colour, Layer, Role, Shape, Style};
use krilla::geom::{PathBuilder, Point, Rect, Transform};
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;

use super::fonts::Shaped;
use super::page::Mark;
use super::{Align, Area, Face, Palette, TextStyle};

/// How far a cubic's control points lie along the tangents of a quarter circle.
const ROUNDNESS: f32 = 0.552_284_8;
/// A press may lose a line that is thinner than this.
const THINNEST_LINE: f32 = 0.3;
/// As a share of the type size.
const FIGURE_HEIGHT: f32 = 0.7;
/// The largest type for a cage's clue, and the width that it may take, in a scene's units.
const LARGEST_TARGET: f32 = 20.0;
const TARGET_ROOM: f32 = 50.0;

/// Boards repeat the same few numbers, so each text is shaped once for a document.
pub(super) type Shapings = HashMap<(Face, String), Shaped>;

pub(super) struct Renderer<'a, 'b> {
    pub(super) surface: Surface<'a>,
    pub(super) palette: Palette,
    pub(super) shapings: &'b mut Shapings,
}

impl Renderer<'_, '_> {
    pub(super) fn mark(&mut self, area: Area, mark: &Mark) {
        match mark {
            Mark::Text(text, style, align) => self.text(area.x, area.y, text, *style, *align),
            Mark::Fill(colour) => {
                self.fill_with(*colour);
                let mut path = PathBuilder::new();
                if let Some(rect) = Rect::from_xywh(area.x, area.y, area.width, area.height) {
                    path.push_rect(rect);
                }
                self.draw(path);
            }
            Mark::Board(scene) => {
                let scale = area.width / scene.frame.width as f32;
                let x = area.x - scene.frame.x as f32 * scale;
                let y = area.y - scene.frame.y as f32 * scale;
                self.surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
                scene.layers.iter().for_each(|layer| self.layer(layer, scale));
                self.surface.pop();
            }
        }
    }

    fn fill_with(&mut self, colour: Colour) {
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill { paint: self.palette.paint(colour), ..Fill::default() }));
    }

    fn draw(&mut self, path: PathBuilder) {
        if let Some(path) = path.finish() {
            self.surface.draw_path(&path);
        }
    }

    fn text(&mut self, x: f32, y: f32, text: &str, style: TextStyle, align: Align) {
        self.fill_with(style.colour);
        let known = self.shapings.entry((style.face, text.to_owned()));
        let Shaped { font, glyphs, width } = known.or_insert_with(|| style.shape(text));
        let start = Point::from_xy(x - *width * style.size * align.share(), y);
        self.surface.draw_glyphs(start, glyphs, font.clone(), text, style.size, false);
    }

    fn layer(&mut self, layer: &Layer, scale: f32) {
        match layer.role.style() {
            Style::Fill(colour) => self.fill_with(colour),
            Style::Stroke { colour, width, dash } => {
                self.surface.set_fill(None);
                self.surface.set_stroke(Some(Stroke {
                    paint: self.palette.paint(colour),
                    width: f32::from(width).max(THINNEST_LINE / scale),
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    dash: dash.map(|(on, off)| StrokeDash {
                        array: vec![on.into(), off.into()],
                        offset: 0.0,
                    }),
                    ..Stroke::default()
                }));
            }
            Style::Text { colour, size, bold, anchor } => {
                let face = if bold { Face::SansBold } else { Face::Sans };
                let mut style = TextStyle::new(face, size.into(), colour);
                if layer.role == Role::Target {
                    style.size = target_size(layer, style);
                }
                let drop = (style.size - f32::from(size)) * FIGURE_HEIGHT;
                let align = if anchor == Anchor::Middle { Align::Centre } else { Align::Left };
                for shape in &layer.shapes {
                    if let Shape::Text { x, y, text } = shape {
                        self.text(*x as f32, *y as f32 + drop, text, style, align);
                    }
                }
            }
        }
        // One path for the layer, so that no hairline shows between cells that touch.
        let mut path = PathBuilder::new();
        layer.shapes.iter().for_each(|shape| trace(&mut path, shape));
        self.draw(path);
    }
}

/// Paper cannot be zoomed, and a small ÷ looks like a +, so clues are as large as the longest allows.
fn target_size(layer: &Layer, style: TextStyle) -> f32 {
    let width =
        |shape: &Shape| if let Shape::Text { text, .. } = shape { style.width(text) } else { 0.0 };
    let widest = layer.shapes.iter().map(width).fold(1.0, f32::max);
    (style.size * TARGET_ROOM / widest).min(LARGEST_TARGET).max(style.size)
}

fn trace(path: &mut PathBuilder, shape: &Shape) {
    match *shape {
        Shape::Rect(rect) => {
            let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(|n| n as f32);
            if let Some(rect) = Rect::from_xywh(x, y, width, height) {
                path.push_rect(rect);
            }
        }
        Shape::Path(ref points) => {
            for (at, &(x, y)) in points.iter().enumerate() {
                let step = if at == 0 { PathBuilder::move_to } else { PathBuilder::line_to };
                step(path, x as f32, y as f32);
            }
        }
        Shape::Circle { x, y, radius } => {
            let (x, y) = (x as f32, y as f32);
            let (mut dx, mut dy) = (radius as f32, 0.0);
            path.move_to(x + dx, y);
            for _ in 0..4 {
                let (pull_x, pull_y) = (dx * ROUNDNESS, dy * ROUNDNESS);
                let (end_x, end_y) = (x - dy, y + dx);
                path.cubic_to(
                    x + dx - pull_y,
                    y + dy + pull_x,
                    end_x + pull_x,
                    end_y + pull_y,
                    end_x,
                    end_y,
                );
                (dx, dy) = (-dy, dx);
            }
            path.close();
        }
        Shape::Text { .. } => {}
    }
}
