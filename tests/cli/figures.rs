//! Puzzle files, and the names in prose that refer to their figures.

use crate::driver::{Site, TINY};

/// Three lines, and a blank one.
const BOARD: &str = "```board\npuzzle = \"tiny.kakuro\"\n```\n\n";

fn site() -> Site {
    let site = Site::new();
    site.file("content/tiny.kakuro", TINY);
    site
}

/// Each `.ref` in the page as "name, figure: words".
fn refs(body: &str) -> Vec<String> {
    let main = site().page("a.md", body).build().succeeds().main("a/");
    let spans = main.split("<span class=\"ref\" data-ref=\"").skip(1);
    let spans = spans.map(|rest| rest.split("</span>").next().unwrap());
    spans.map(|span| span.replace("\" data-figure=\"", ", ").replace("\">", ": ")).collect()
}

#[test]
fn names_become_references() {
    let prose = "R1C1's run is r1c0\nacross, or [the *4*](@r0c1-down). From r1c2 down to r2c2, by r0c2. \
        Not `r9c9`, r9c9x, ar9c9 or [r9c9](#r9c9).\n\n## r9c9";
    let expected = [
        "r1c1, figure-1: R1C1",
        "r1c0 across, figure-1: r1c0\nacross",
        "r0c1 down, figure-1: the <em>4</em>",
        "r1c2, figure-1: r1c2",
        "r2c2, figure-1: r2c2",
        "r0c2, figure-1: r0c2",
    ];
    assert_eq!(refs(&format!("{BOARD}{prose}")), expected);
}

#[test]
fn a_name_belongs_to_the_nearest_figure() {
    let body = format!(
        "r9c9\n\n## A\n\nr1c1\n\n{BOARD}r1c2\n\nr2c1\n\nr2c2\n\n{BOARD}\
         ## B\n\nr0c1\n\n## C\n\nr0c2\n\nMore.\n\nMore.\n\n{BOARD}"
    );
    let owners = [("r1c1", 1), ("r1c2", 1), ("r2c1", 1), ("r2c2", 2), ("r0c1", 2), ("r0c2", 3)];
    assert_eq!(refs(&body), owners.map(|(name, n)| format!("{name}, figure-{n}: {name}")));
}

#[test]
fn a_caption_belongs_to_its_own_figure() {
    let captioned = "```board\npuzzle = \"tiny.kakuro\"\ncaption = \"r1c1\"\n```\n\n";
    assert_eq!(refs(&format!("{BOARD}{captioned}{BOARD}")), ["r1c1, figure-2: r1c1"]);
}

#[test]
fn a_name_that_the_figure_lacks_fails_at_its_line() {
    let prose = "First r1c1,\nthen r3c3,\nthen r1c0 down,\nthen r1c1 across,\nthen [it](@row-1).";
    (site().page("a.md", &format!("{BOARD}{prose}")).build().fails().has_errors(4))
        .reports("content/a.md:9", "the figure at line 4 has no `r3c3`")
        .reports("content/a.md:10", "no `r1c0 down`")
        .reports("content/a.md:11", "r1c1 is in `r1c0 across` and `r0c1 down`")
        .reports("content/a.md:12", "no `row 1`");
}

#[test]
fn a_clue_quoted_in_a_named_link_must_be_the_figures() {
    let sound = "[The 3 across](@r1c0-across), [3 in two](@r1c0-across), [the 2 in row 1](@r1c0-across), \
 [row 1 across](@r1c0-across), [the 2 in one of these](@r1c0-across)";
    assert_eq!(refs(&format!("{BOARD}{sound}")).len(), 5);
    let faulty = "[the **4**\nacross](@r1c0-across)\n[the run (3\u{a0}down)](@r1c0-across)\n[3 in three](@r1c0-across)";
    let site = site();
    let built = site.page("a.md", &format!("{BOARD}{faulty}")).build();
    built.fails().has_errors(3);
    for line in [8, 10, 11] {
        built.reports(&format!("content/a.md:{line}"), "`r1c0 across` is 3 across, in 2 cells");
    }

    site.file("content/tiny.kakuro", "a a b\nc d b\nc d e\n\na 3+\nb 3x\nc 1-\nd 3/\ne 2\n");
    let cages = "[the 3+ cage](@cage-r1c1)\n[the cage (3x)](@cage-r1c1)";
    (site.page("a.md", &format!("{BOARD}{cages}")).build().fails().has_errors(1))
        .reports("content/a.md:9", "`cage r1c1` is 3+");
}

#[test]
fn a_bad_puzzle_file_is_shown_once_with_each_use() {
    let site = site();
    site.file("content/tiny.kakuro", TINY.replace("\\4  .", "\\4  what")).page("a.md", BOARD);
    (site
        .page("b.md", &format!("{BOARD}r9c9"))
        .page("c.md", &BOARD.replace("tiny", "tony"))
        .build())
    .fails()
    .reports("content/tiny.kakuro:3", "what")
    .reports("content/a.md:5", "cannot read the puzzle")
    .reports("content/b.md:5", "cannot read the puzzle")
    .reports("content/c.md:5", "did you mean `tiny.kakuro`")
    .has_errors(4);
}
