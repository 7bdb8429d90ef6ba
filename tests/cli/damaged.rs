//! Damaged sources get errors, never a crash.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::driver::{Site, TINY};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\n", "\n\n", " ", "\t", "    ", "é", "−", "2", "*", "_", "`", "\\", "\"", "'", "=", "/", "%", "&amp;",
    "[", "]", "(", ")", "](@r1c1)", "](#", "](../", "![", "[^a]", "\n[^a]: ", "\n[^b]: ", "[^b]", "## ", "{#", "}",
    "> ", "- ", "> [!TIP]\n", "|", "|-|\n", "<", ">", "<div ", "<a href=", "<style>", "<!--", "url(", "/*", "@import",
    "r1c1", "r1c0", " across", "cage ", "`=sets 3 in 2`", "+++\n", "```", "```combinations\n", "length = 2\n",
    "caption = '''", "'''\n", "\n```board\npuzzle = \"tiny.kakuro\"\n```\n",
];

#[test]
fn a_soup_of_markup_is_only_ever_an_error() {
    let soup = prop::collection::vec(prop::sample::select(PIECES), 0..60);
    let mut runner = TestRunner::deterministic();
    let site = Site::new();
    site.file("content/tiny.kakuro", TINY);
    for n in 0..1000 {
        let text = soup.new_tree(&mut runner).unwrap().current().concat();
        site.page(&format!("{n}.md"), &text);
        if n % 5 == 0 {
            site.file(&format!("content/bare-{n}.md"), format!("+++\n{text}"));
            site.file(&format!("static/css/{n}.css"), &text);
        }
    }
    site.run(&["check"]).fails();
}
