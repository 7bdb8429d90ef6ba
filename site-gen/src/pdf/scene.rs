//! A board's scene as PDF paths and text.

use fortyfive_board::scene::{Anchor, CELL, Layer, Scene, Shape, Style};
use krilla::geom::{PathBuilder, Rect, Transform};
use krilla::paint::{LineCap, LineJoin, Stroke, StrokeDash};

use super::page::paint;
use super::{Align, Area, Face, Page, TextStyle};

/// How far a cubic's control points lie along the tangents of a quarter circle.
const ROUNDNESS: f32 = 0.552_284_8;

impl Page<'_> {
    /// Draws a board at the top centre of `area`, as large as fits, but with cells no wider than
    /// `largest_cell`. Gives what is left below it.
    pub(crate) fn scene(&mut self, area: Area, scene: &Scene, largest_cell: f32) -> Area {
        let frame = scene.frame;
        let [x, y, width, height] = [frame.x, frame.y, frame.width, frame.height].map(|n| n as f32);
        let scale = (area.width / width).min(area.height / height).min(largest_cell / CELL as f32);
        let left = area.x + (area.width - width * scale) / 2.0;
        let transform =
            Transform::from_row(scale, 0.0, 0.0, scale, left - x * scale, area.y - y * scale);
        self.surface.push_transform(&transform);
        scene.layers.iter().for_each(|layer| self.layer(layer));
        self.surface.pop();
        area.below(height * scale)
    }

    fn layer(&mut self, layer: &Layer) {
        let style = layer.role.style();
        match style {
            Style::Fill(colour) => self.fill_with(colour),
            Style::Stroke { colour, width, dash } => {
                self.surface.set_fill(None);
                self.surface.set_stroke(Some(Stroke {
                    paint: paint(colour),
                    width: width.into(),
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
                let style = TextStyle::new(face, size.into(), colour);
                let align = if anchor == Anchor::Middle { Align::Centre } else { Align::Left };
                for shape in &layer.shapes {
                    if let Shape::Text { x, y, text } = shape {
                        self.text(*x as f32, *y as f32, text, style, align);
                    }
                }
            }
        }
        // One path for the layer, so that no hairline shows between cells that touch.
        let mut path = PathBuilder::new();
        layer.shapes.iter().for_each(|shape| trace(&mut path, shape));
        if let Some(path) = path.finish() {
            self.surface.draw_path(&path);
        }
    }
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
