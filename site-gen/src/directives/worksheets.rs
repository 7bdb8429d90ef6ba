//! The `worksheets` directive: a form, a sample sheet, and the templates that `worksheets.js` fills.

use fortyfive_engine::generate::{self, Request, Shape};
use fortyfive_engine::kenken::{Operator, SIZES};
use fortyfive_engine::logic::Level;
use fortyfive_engine::{Budget, Kind};
use maud::{Markup, html};
use serde::Deserialize;

use super::checked::SOLVING_WORK;
use super::{Context, Directive, Fault};
use crate::pdf::boards;

const KAKURO_SIDES: [u8; 8] = [5, 6, 7, 8, 9, 10, 12, 15];
const FIRST_KAKURO_SIDE: u8 = 7;
const FIRST_KENKEN_SIDE: u8 = 4;
const MOST_SHEETS: u32 = 500;
const KAKURO_RULES: &str = "Write a digit from 1 to 9 in each white cell. A number above a diagonal \
    is the sum of the cells to its right, and a number below one is the sum of the cells under it. \
    Never use the same digit twice in one sum, although it may come again in another.";
/// The script puts the size in place of `N`.
const KENKEN_RULES: &str = "Write 1 to N once in each row and each column. The digits in each \
    outlined cage must make its number, using its sign. A digit may repeat in a cage, but not in \
    a row or a column.";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Worksheets {}

impl Directive for Worksheets {
    fn render(self, cx: &mut Context) -> Result<Markup, Fault> {
        let shape = Shape::Size { rows: FIRST_KAKURO_SIDE, cols: FIRST_KAKURO_SIDE };
        let request = Request::new(shape, Level::Easy, 45);
        let sample = generate::puzzle(&request, &mut Budget::work(SOLVING_WORK), &mut ());
        let sample = boards::blank(&sample.map_err(Fault::new)?.puzzle).page_svg();
        cx.style("paper")?;
        cx.widget("worksheets")?;
        Ok(html! {
            ff-worksheets.worksheets.ui.wide data-kakuro-rules=(KAKURO_RULES) data-kenken-rules=(KENKEN_RULES) {
                p.notice.no-script { "Making worksheets needs JavaScript. This is what one looks like." }
                (form())
                div.worksheet-pages role="group" aria-label="Preview" tabindex="0" {
                    (sheet(&html! { div.worksheet-puzzle { b {} (sample) } }))
                }
                template { (sheet(&html! {})) }
            }
        })
    }
}

fn sheet(puzzles: &Markup) -> Markup {
    html! {
        div.worksheet.paper {
            div.worksheet-face {
                div.worksheet-head { b.worksheet-title { "Kakuro" } span.worksheet-number { "Sample" } }
                div.worksheet-name { span { "Name" } span { "Date" } }
                p.worksheet-rules { (KAKURO_RULES) }
                div.worksheet-puzzles { (puzzles) }
            }
        }
    }
}

fn form() -> Markup {
    let kinds = [(Kind::Kakuro.id(), "Kakuro"), (Kind::KenKen.id(), "KenKen")];
    let levels = Level::ALL.map(|level| (level.id(), level.id()));
    let operators = Operator::ARITHMETIC.into_iter().zip(["Add", "Subtract", "Multiply", "Divide"]);
    html! {
        form.panel.needs-script autocomplete="off" {
            (radios("Puzzle", "kind", &kinds))
            (radios("Level", "level", &levels))
            div.field.for-kenken {
                span aria-hidden="true" { "Signs" }
                div.segmented role="group" aria-label="Signs" {
                    @for (operator, name) in operators {
                        label {
                            input type="checkbox" name="signs" value=(operator.sign()) aria-label=(name) checked;
                            (operator.sign())
                        }
                    }
                }
            }
            div.worksheet-counts {
                (sizes(Kind::Kakuro, KAKURO_SIDES, FIRST_KAKURO_SIDE))
                (sizes(Kind::KenKen, SIZES, FIRST_KENKEN_SIDE))
                label.field {
                    span { "Per sheet" }
                    select name="each" { @for count in [1, 2, 4, 6] { option { (count) } } }
                }
                label.field {
                    span { "Sheets" }
                    input type="number" name="sheets" value="30" min="1" max=(MOST_SHEETS) required;
                }
            }
            label.field {
                span { "Title" }
                input type="text" name="heading" maxlength="60" placeholder="Kakuro";
            }
            div.toolbar {
                label.check { input type="checkbox" name="named" checked; "Name line" }
                label.check { input type="checkbox" name="key" checked; "Answer key" }
            }
            div.toolbar {
                button.button.primary type="submit" { "Make sheets" }
                button.button type="button" data-action="print" disabled { "Print" }
                button.button type="button" data-action="cancel" hidden { "Cancel" }
            }
            progress aria-label="Puzzles made" hidden {}
            p.notice role="status" {}
        }
    }
}

fn radios(legend: &str, name: &str, options: &[(&str, &str)]) -> Markup {
    html! {
        div.field {
            span aria-hidden="true" { (legend) }
            div.segmented role="radiogroup" aria-label=(legend) {
                @for (at, (value, label)) in options.iter().enumerate() {
                    label { input type="radio" name=(name) value=(value) checked[at == 0]; (label) }
                }
            }
        }
    }
}

fn sizes(kind: Kind, sides: impl IntoIterator<Item = u8>, chosen: u8) -> Markup {
    html! {
        label class={ "field for-" (kind.id()) } {
            span { "Size" }
            select name={ (kind.id()) "-size" } {
                @for side in sides { option value=(side) selected[side == chosen] { (side) "×" (side) } }
            }
        }
    }
}
