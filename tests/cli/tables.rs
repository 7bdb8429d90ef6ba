//! Inline facts and the `combinations` directive.

use crate::driver::Site;

fn without_tags(html: &str) -> String {
    html.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)).collect()
}

fn block(body: &str) -> String {
    format!("```combinations\n{body}\n```")
}

#[test]
fn facts_print_from_the_tables() {
    let facts = [
        ("sets 17 in 2", "89"),
        ("sets 8 in 3", "125 or 134"),
        ("sets 15 in 3 with 5 without 19", "258, 357 or 456"),
        ("sets 15 in 3 without 9 with 5 without 1", "258, 357 or 456"),
        ("count 15 in 3", "8"),
        ("count 18 in 2", "0"),
        ("required 23 in 3", "6, 8 and 9"),
        ("possible 4 in 2", "1 or 3"),
        ("impossible 8 in 3", "6, 7, 8 or 9"),
        ("shared 23 in 3 and 16 in 2", "9"),
        ("lowest 3", "6"),
        ("highest 3", "24"),
        ("magic 3", "6, 7, 23 and 24"),
        ("total clues", "120"),
        ("total sets", "502"),
        ("total magic", "34"),
        ("count 8 in 3 is Two", "Two"),
        ("count 18 in 2 is no", "no"),
        ("possible 4 in 2 is 13", "1 or 3"),
        ("possible 4 in 2 is 3 or 1", "1 or 3"),
        ("sets 8 in 3 is 134, 125", "125 or 134"),
        ("required 15 in 3 is none", "none"),
    ];
    let site = Site::new();
    site.page("a.md", &facts.map(|(query, _)| format!("|`={query}`")).join("\n\n"));
    let text = without_tags(&site.build().succeeds().main("a/"));
    let printed: Vec<_> = text.split('|').skip(1).map(str::trim).collect();
    assert_eq!(printed, facts.map(|(_, printed)| printed));
}

#[test]
fn a_false_or_malformed_fact_fails_at_its_line() {
    let faults = [
        ("required 8 in 3 is 12", "is 1, not 12"),
        ("required 8 in 3 is none", "is 1, not none"),
        ("required 15 in 3 is 5", "is none, not 5"),
        ("count 8 in 3 is three", "is 2, not three"),
        ("sets 8 in 3 is 125", "is 125 134, not 125"),
        ("sets 8 in 3 is 125134", "not 125134"),
        ("required 15 in 3", "nothing to print"),
        ("sets 18 in 2", "from 3 to 17"),
        ("sets 17 in 10", "2 to 9 cells"),
        ("sets 17", "not a clue"),
        ("sets 8 in 3 with 0", "`with 0`"),
        ("sets 8 in 3 without", "`without`"),
        ("shared 8 in 3", "two clues"),
        ("total cells", "no fact"),
    ];
    let site = Site::new();
    site.page("a.md", &faults.map(|(query, _)| format!("`={query}`")).join("\n"));
    let run = site.build();
    run.fails().has_errors(faults.len());
    for (line, (_, words)) in (4..).zip(faults) {
        run.reports(&format!("content/a.md:{line}"), words);
    }
}

#[test]
fn a_part_of_the_tables_is_static() {
    let site = Site::new();
    site.page("clues.md", &block("clues = ['17 in 2', '8 in 3']\ncaption = 'Two *clues*.'"))
        .page("length.md", &block("length = 2"))
        .page("magic.md", &block("magic = true"))
        .page("both.md", &block("magic = true\nlength = 3"));
    let run = site.build();
    insta::assert_snapshot!(run.succeeds().main("clues/").replace("<tr", "\n<tr"));
    for (page, rows) in [("length/", 15), ("magic/", 34), ("both/", 4)] {
        assert_eq!(run.main(page).matches("scope=\"row\"").count(), rows, "{page}");
        assert!(!run.html(page).contains("combinations.js"));
    }
}

#[test]
fn every_entry_of_the_cheat_sheet_can_be_linked_to() {
    let site = Site::new();
    site.page("sheet.md", &block("")).page("a.md", "[a](sheet.md#17-in-2) [b](sheet.md#9-cells)");
    site.build().succeeds();
    site.page("a.md", "[a](sheet.md#18-in-2)").build().fails().reports("content/a.md:4", "18-in-2");
}

#[test]
fn options_that_make_no_table_are_refused() {
    let faults = [
        ("length = 1", "2 to 9 cells"),
        ("clues = ['17 in 2', '18 in 2']", "no digits make 18 in 2"),
        ("clues = []", "is empty"),
        ("clues = ['17 in 2']\nmagic = true", "cannot go with"),
        ("compact = true\nlength = 2", "covers every clue"),
        ("link = 'a.md'", "needs `compact"),
        ("caption = 'Sums'", "`caption` needs"),
    ];
    let site = Site::new();
    for (at, (body, _)) in faults.iter().enumerate() {
        site.page(&format!("{at}.md"), &block(body));
    }
    let run = site.build();
    for (at, (_, words)) in faults.iter().enumerate() {
        run.fails().reports(&format!("content/{at}.md:5"), words);
    }
}
