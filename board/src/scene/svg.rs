//! A scene as SVG, for a page or as a file of its own.

use std::fmt::Write;

use maud::{Markup, PreEscaped, html};

use super::{Anchor, CELL, Colour, Layer, Rect, Scene, Shape, Style};

/// How many pixels a cell has when nothing else sets the size.
const CELL_PIXELS: i32 = 52;
/// Two boards narrower than this can stand side by side on a phone.
const NARROW: i32 = 6 * CELL;
/// A generous width for a letter of a caption, whose font is up to the viewer.
const CAPTION_LETTER: i32 = 9;
const CAPTION_LEADING: i32 = 22;
const FONTS: &str = "Figtree, 'Helvetica Neue', Arial, sans-serif";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Page,
    File,
}

impl Scene {
    /// Compact SVG that takes its colours from the page's style sheet.
    pub fn page_svg(&self) -> Markup {
        let Rect { x, y, width, height } = self.frame;
        html! {
            svg.board.narrow[width < NARROW] viewBox={ (x) " " (y) " " (width) " " (height) }
                width=(pixels(width)) height=(pixels(height))
                role="img" aria-label=(self.description) data-map=(self.map) {
                @for layer in &self.layers { (draw(layer, Target::Page)) }
            }
        }
    }

    /// A whole SVG file with literal colours, on white.
    pub fn standalone_svg(&self) -> String {
        self.captioned_svg("")
    }

    /// As [`Scene::standalone_svg`], with words under the board.
    pub fn captioned_svg(&self, caption: &str) -> String {
        let Rect { x, y, width, height } = self.frame;
        let lines = wrapped(caption, (width / CAPTION_LETTER) as usize);
        let (middle, top) = (x + width / 2, y + height + 10);
        let (x, y, width) = (x - 12, y - 12, width + 30);
        let height = height + 30 + CAPTION_LEADING * lines.len() as i32;
        let svg = html! {
            svg xmlns="http://www.w3.org/2000/svg" viewBox={ (x) " " (y) " " (width) " " (height) }
                width=(pixels(width)) height=(pixels(height)) font-family=(FONTS)
                text-anchor="middle" stroke-linecap="round" stroke-linejoin="round" {
                title { (self.description) }
                rect x=(x) y=(y) width=(width) height=(height) fill="#fff" {}
                @for layer in &self.layers { "\n" (draw(layer, Target::File)) }
                @for (line, number) in lines.iter().zip(1..) {
                    text x=(middle) y=(top + number * CAPTION_LEADING) font-size="16" fill=(hex(Colour::Ink)) { (line) }
                }
            }
            "\n"
        };
        svg.into_string()
    }
}

fn wrapped(text: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    // A sum such as A + B stays on one line.
    for word in text.replace(" + ", "\u{a0}+\u{a0}").split_ascii_whitespace() {
        match lines.last_mut().filter(|line| line.len() + word.len() < letters) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}

fn pixels(length: i32) -> i32 {
    length * CELL_PIXELS / CELL
}

fn draw(layer: &Layer, target: Target) -> Markup {
    let style = layer.role.style();
    let (Style::Fill(colour) | Style::Stroke { colour, .. } | Style::Text { colour, .. }) = style;
    let is_stroke = matches!(style, Style::Stroke { .. });
    let paint = format!("{}-{}", if is_stroke { 's' } else { 'f' }, colour.token());
    let class = (target == Target::Page).then(|| format!("b-{} {paint}", layer.role.name()));
    // A page can repaint a file in its own theme, by the class that the layer would have had.
    let paint = (target == Target::File).then_some(&paint);
    let literal = (target == Target::File).then(|| hex(colour));
    html! {
        @match style {
            Style::Fill(_) => path class=[class] data-paint=[paint] fill=[literal] d=(path(&layer.shapes)) {}
            Style::Stroke { width, dash, .. } => {
                path class=[class] data-paint=[paint] fill="none" stroke=[literal] stroke-width=(width)
                    stroke-dasharray=[dash.map(|(on, off)| format!("{on} {off}"))]
                    d=(path(&layer.shapes)) {}
            }
            Style::Text { size, bold, anchor, .. } => {
                g class=[class] data-paint=[paint] fill=[literal] font-size=(size) font-weight=[bold.then_some("700")]
                    text-anchor=[(anchor == Anchor::Start).then_some("start")] {
                    (texts(&layer.shapes, target))
                }
            }
        }
    }
}

fn hex(colour: Colour) -> String {
    let [red, green, blue] = colour.rgb();
    format!("#{:06x}", u32::from_be_bytes([0, red, green, blue]))
}

/// All of a layer's figures as the data of one path.
fn path(shapes: &[Shape]) -> PreEscaped<String> {
    let mut data = String::new();
    for shape in shapes {
        // Writing to a string cannot fail.
        let _ = match *shape {
            Shape::Rect(Rect { x, y, width, height }) => {
                write!(data, "M{x} {y}h{width}v{height}h-{width}z")
            }
            Shape::Circle { x, y, radius } => {
                let (left, across) = (x - radius, 2 * radius);
                let arc = format!("a{radius} {radius} 0 0 0 ");
                write!(data, "M{left} {y}{arc}{across} 0{arc}-{across} 0")
            }
            Shape::Path(ref points) => {
                let mut last: Option<(i32, i32)> = None;
                points.iter().try_for_each(|&(x, y)| {
                    match last.replace((x, y)).map(|from| (x - from.0, y - from.1)) {
                        None => write!(data, "M{x} {y}"),
                        Some((right, 0)) => write!(data, "h{right}"),
                        Some((0, down)) => write!(data, "v{down}"),
                        Some((right, down)) => write!(data, "l{right} {down}"),
                    }
                })
            }
            Shape::Text { .. } => Ok(()),
        };
    }
    PreEscaped(data)
}

/// In a page, single characters on one baseline share an element: a board full of
/// pencil marks is then a few dozen nodes. Not every SVG viewer can read that form.
fn texts(shapes: &[Shape], target: Target) -> Markup {
    struct Line {
        xs: String,
        y: i32,
        text: String,
        is_shared: bool,
    }
    let mut lines: Vec<Line> = Vec::new();
    for shape in shapes {
        let Shape::Text { x, y, text } = shape else { continue };
        let is_shared = target == Target::Page && text.len() == 1;
        let mut near = lines.iter_mut().rev().take_while(|line| (line.y - y).abs() < CELL);
        match near.find(|line| is_shared && line.is_shared && line.y == *y) {
            Some(line) => {
                let _ = write!(line.xs, " {x}");
                line.text += text;
            }
            None => lines.push(Line { xs: x.to_string(), y: *y, text: text.clone(), is_shared }),
        }
    }
    html! { @for line in &lines { text x=(line.xs) y=(line.y) { (line.text) } } }
}
