//! Puts a book's pages in order, numbers them and makes the PDF.

use fortyfive_engine::kenken::Operator;
use fortyfive_engine::logic::Level;
use fortyfive_engine::{Kind, Puzzle};

use super::flow::{Flow, Leaf};
use super::front::{self, Example};
use super::grids::{self, Answer, Numbered};
use super::plan::{Plan, Recipe};
use super::report::{self, Report};
use super::stock::Made;
use super::story::{self, Entry};
use super::style::{FOOT_ROOM, HEAD_ROOM, SMALL, STRONG};
use crate::diagnostic::Diagnostic;
use crate::pdf::{Align, Page, Pdf, TextStyle};

/// The title page, its back and the contents.
const FIRST_PAGES: usize = 3;

/// The pages after the contents.
#[derive(Default)]
struct Leaves(Vec<Leaf>);

impl Leaves {
    /// Adds some pages, and gives the page number of each of their tags, in the order of the tags.
    fn add(&mut self, leaves: Vec<Leaf>) -> Vec<usize> {
        let numbered = leaves.iter().zip(FIRST_PAGES + self.0.len() + 1..);
        let mut tags: Vec<_> = numbered
            .flat_map(|(leaf, page)| leaf.tags.iter().map(move |&tag| (tag, page)))
            .collect();
        tags.sort();
        self.0.extend(leaves);
        tags.into_iter().map(|(_, page)| page).collect()
    }
}

pub(super) fn bind(plan: &Plan, stock: &[Made]) -> Result<(Vec<u8>, Report), Diagnostic> {
    let style = &plan.style;
    let (puzzles, doors) = sorted(plan, stock);
    let entries = story::entries(plan, &doors);
    let mut leaves = Leaves::default();

    if !plan.introduction.is_empty() {
        leaves.add(front::introduction(plan));
    }
    let mut examples = Vec::new();
    for kind in [Kind::Kakuro, Kind::KenKen] {
        if stock.iter().any(|made| made.puzzle.kind() == kind) {
            let example = Example::of(kind).map_err(Diagnostic::new)?;
            leaves.add(front::rules(&example, stock.iter().any(hides_signs), style));
            examples.push(example);
        }
    }
    let mut puzzle_pages = Vec::new();
    let mut entry_pages = Vec::new();
    if entries.is_empty() {
        for chapter in puzzles.chunk_by(|a, b| chapter_title(a.made) == chapter_title(b.made)) {
            puzzle_pages.extend(leaves.add(grids::chapter(
                &chapter_title(chapter[0].made),
                chapter,
                style,
            )));
        }
    } else {
        leaves.add(front::doors(style).map_err(Diagnostic::new)?);
        puzzle_pages = leaves.add(grids::chapter("Training grids", &puzzles, style));
        entry_pages = leaves.add(story::chapter(plan, &entries));
    }
    let mut key_pages = leaves.add(key(plan, &puzzles, &entries)).into_iter();
    let mut describe =
        |made| report::Grid::new(made, key_pages.next().expect("every grid is in the key"));

    let mut report = Report {
        title: plan.title.clone(),
        paper: style.paper,
        seed: plan.seed,
        ..Report::default()
    };
    for (&Numbered { number, made, .. }, page) in puzzles.iter().zip(puzzle_pages) {
        report.puzzles.push(report::NumberedPuzzle { number, page, grid: describe(made) });
    }
    for (entry, page) in entries.iter().zip(entry_pages) {
        let (from, to) = entry.numbers().into_inner();
        match entry {
            Entry::DeadEnd(_) => report.dead_ends.push(report::DeadEnd { from, to, page }),
            Entry::Section(_, door) => {
                let (next, door) = (next_after(plan, from), door.map(&mut describe));
                report.sections.push(report::Section { number: from, page, next, door });
            }
        }
    }
    let bytes = print(plan, leaves, &examples[0], &mut report)?;
    Ok((bytes, report))
}

/// The puzzles in rising order, and the doors in the order of the story.
fn sorted<'a>(plan: &Plan, stock: &'a [Made]) -> (Vec<Numbered<'a>>, Vec<&'a Made>) {
    let (doors, mut others): (Vec<_>, Vec<_>) = plan
        .orders
        .iter()
        .zip(stock)
        .partition(|(order, _)| matches!(order.recipe, Recipe::Door(..)));
    // The two kinds measure effort differently, so each has a chapter of its own in a level.
    others.sort_by_key(|(_, Made { puzzle, grade, .. })| {
        (grade.level.is_none(), grade.level, puzzle.kind() == Kind::KenKen, grade.effort)
    });
    let numbered = others.into_iter().zip(1..);
    (
        numbered
            .map(|((order, made), number)| Numbered { number, made, per_page: order.per_page })
            .collect(),
        doors.into_iter().map(|(_, made)| made).collect(),
    )
}

fn hides_signs(made: &Made) -> bool {
    matches!(&made.puzzle, Puzzle::KenKen(kenken) if kenken.cages().iter().any(|cage| cage.operator == Operator::Hidden))
}

fn chapter_title(made: &Made) -> String {
    let mut title = made.grade.level.map_or("fiendish", Level::id).to_owned();
    title[..1].make_ascii_uppercase();
    title + if made.puzzle.kind() == Kind::Kakuro { " Kakuro" } else { " KenKen" }
}

fn next_after(plan: &Plan, number: u16) -> Option<u16> {
    plan.sections.iter().map(|section| section.number).skip_while(|&own| own != number).nth(1)
}

/// Tagged in order: the puzzles, then the doors by their sections' numbers.
fn key(plan: &Plan, puzzles: &[Numbered], entries: &[Entry]) -> Vec<Leaf> {
    let answers: Vec<_> = (puzzles.iter())
        .map(|&Numbered { number, made, .. }| Answer {
            name: number.to_string(),
            note: fortyfive_engine::answer::hidden_in(&made.puzzle, &made.solution)
                .map(|code| code.to_string())
                .unwrap_or_default(),
            made,
            tag: number,
        })
        .collect();
    let doors: Vec<_> = (entries.iter().zip(puzzles.len() + 1..))
        .filter_map(|(entry, tag)| {
            let &Entry::Section(section, Some(made)) = entry else { return None };
            let note = format!("to {}", next_after(plan, section.number)?);
            Some(Answer { name: section.number.to_string(), note, made, tag })
        })
        .collect();
    let mut flow = Flow::new(&plan.style);
    for (heading, answers) in [("Training grids", &answers), ("Doors", &doors)] {
        if !doors.is_empty() {
            front::subheading(&mut flow, heading);
        }
        grids::key(&mut flow, answers, &plan.style);
    }
    flow.chapter("Answers")
}

fn print(
    plan: &Plan,
    Leaves(leaves): Leaves,
    ornament: &Example,
    report: &mut Report,
) -> Result<Vec<u8>, Diagnostic> {
    let style = &plan.style;
    let openings = leaves.iter().zip(FIRST_PAGES + 1..);
    let chapters: Vec<_> =
        openings.filter_map(|(leaf, page)| Some((leaf.opens.clone()?, page))).collect();
    let imprint = front::imprint(plan).ok_or_else(|| {
        Diagnostic::in_file(&plan.source.path, "the `imprint` is longer than one page")
    })?;
    let mut pdf = Pdf::in_palette(&plan.title, &plan.author, style.paper, plan.palette);
    for (part, number) in [front::title_page(plan, ornament), imprint].into_iter().zip(1..) {
        let body = style.body_on(number);
        pdf.page(|page| page.place(body.x, body.y, part));
    }
    for (leaf, number) in
        [front::contents(&chapters, style)].into_iter().chain(leaves).zip(FIRST_PAGES..)
    {
        if let Some(title) = &leaf.opens {
            pdf.bookmark(title);
        }
        pdf.page(|page| furnish(page, plan, leaf, number));
        report.pages = number;
    }
    // A leaf has two sides.
    if report.pages % 2 == 1 {
        pdf.page(|_| {});
        report.pages += 1;
    }
    report.chapters =
        chapters.into_iter().map(|(title, page)| report::Chapter { title, page }).collect();
    pdf.finish().map_err(Diagnostic::new)
}

/// Sets a leaf on its page, with the running head and the page number at the outer edge.
fn furnish(page: &mut Page, plan: &Plan, leaf: Leaf, number: usize) {
    let body = plan.style.body_on(number);
    let mut edges = [(body.x, Align::Left), (body.right(), Align::Right)];
    edges.rotate_left(number % 2);
    let [(outer, outward), (inner, inward)] = edges;
    if leaf.opens.is_none() {
        let baseline = body.y - HEAD_ROOM + STRONG.size;
        page.text(outer, baseline, &leaf.head, TextStyle { size: 9.5, ..STRONG }, outward);
        page.text(inner, baseline, &SMALL.clip(&plan.title, body.width * 0.55), SMALL, inward);
    }
    page.place(body.x, body.y, leaf.page);
    page.text(outer, body.bottom() + FOOT_ROOM - 2.0, &number.to_string(), SMALL, outward);
}
