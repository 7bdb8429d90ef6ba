//! `solve`, `combos`, `layout` and `convert`.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::driver::{Run, Site};

const ONE: &str = "#   4\\  13\\\n\\5  .   .\n\\12 .   .\n";
const MANY: &str = "# 3\\ 3\\\n\\3 . .\n\\3 . .\n";
const LINK: &str = "https://puzz.link/p?kakuro/2/2/n4d5c";
const KEEN: &str = "3:a_5ab_,a3m3s1d3a2";

fn puzzles() -> Site {
    let site = Site::new();
    site.file("one", ONE).file("many", MANY).file("none", ONE.replace("13", "18"));
    site.file("titled", format!("{ONE}title: <Monday> & co")).file("stub", "####\n#...\n#..#");
    site
}

fn replies(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_gives_each_verdict_with_its_evidence() {
    let site = puzzles();
    let found = replies(site.run(&["solve", "--json", "one", LINK, "many", "none"]).succeeds());
    let one = json!({"input": "one", "kind": "kakuro", "solutions": "one", "solution": "1439"});
    assert_eq!((&found[0], &found[1]["solution"]), (&one, &json!("1439")));

    let mut witnesses = ["solution", "other"].map(|key| found[2][key].as_str().unwrap());
    witnesses.sort_unstable();
    assert_eq!((witnesses, &found[2]["solutions"]), (["1221", "2112"], &json!("many")));
    assert_eq!(found[2]["differences"], json!(["r1c1", "r1c2", "r2c1", "r2c2"]));
    assert_eq!(found[2]["shifts"][0]["cycle"], true);

    assert_eq!([&found[3]["solutions"], &found[3]["suspects"][0]], ["none", "r0c2 down"]);
    let repair = json!({"changes": [{"at": "r0c2 down", "from": 18, "to": 13}], "unique": true});
    assert_eq!(found[3]["repairs"][0], repair);
    assert_eq!(
        found[3]["totals"],
        json!([{"part": null, "across": 17, "down": 22, "difference": 5}])
    );
}

#[test]
fn an_unreadable_input_does_not_stop_the_others() {
    let site = puzzles();
    site.file("ragged", ONE.replacen('.', "", 1)).file("huge", "#".repeat(3_000_000));
    let run = site.run(&["solve", "--json", "ragged", "absent", ".", "huge", "6dn#45", "one"]);
    run.fails().says("error: ragged: line 2: row 1 has 2 cells");
    let found = replies(&run);
    let causes = ["line 2: row 1", "no such file", "a folder", "over 2 MB", "random seed"];
    for (reply, cause) in found.iter().zip(causes) {
        assert!(reply["error"].as_str().unwrap().contains(cause), "{reply}");
    }
    assert_eq!([&found[0]["input"], &found[5]["solutions"]], ["ragged", "one"]);
}

#[test]
fn people_get_drawings_and_sentences() {
    let site = puzzles();
    let commands: [&[&str]; 4] = [
        &["solve", "titled", "none"],
        &["layout", "stub"],
        &["combos", "8", "3"],
        &["combos", "18", "2"],
    ];
    let printed = commands.map(|arguments| site.run(arguments).succeeds().stdout.clone());
    insta::assert_snapshot!(printed.join("\n"));
    let cages = "  1 │           │     │\n    ├─────┬─────┤     │\n    │1−   │3÷   │     │\n";
    let kenken = site.run(&["solve", "--time-limit", "1", "3:a_5ab_,a99m3s1d3a2"]);
    assert!(kenken.stdout.contains(cages), "{}", kenken.stdout);
}

#[test]
fn standard_input_is_read_and_a_closed_pipe_is_no_error() {
    let site = puzzles();
    for reads_on in [true, false] {
        let mut command = site.command(&["solve", "--json", "-"]);
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        child.stdout.take_if(|_| !reads_on);
        child.stdin.take().unwrap().write_all(ONE.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        assert_eq!(String::from_utf8_lossy(&output.stdout).contains("1439"), reads_on);
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    let site = puzzles();
    site.run(&["solve"]).exits(2);
    site.run(&["solve", "--time-limit", "nan", "one"]).exits(2).says("seconds above 0");
    site.run(&["combos", "10", "10"]).exits(2);
    site.run(&["combos", "10", "3", "--with", "0"]).exits(2).says("digits from 1 to 9");
    site.run(&["convert", "one", "--to", "gif"]).exits(2).says("puzzlink");
}

#[test]
fn combos_filters_by_digits() {
    let site = Site::new();
    let run = site.run(&["combos", "10", "3", "--with", "1", "--without", "7,9", "--json"]);
    let expected = json!({"sets": ["136", "145"], "required": "1", "impossible": "2789"});
    assert_eq!(replies(run.succeeds()), [expected]);
    site.run(&["combos", "10", "3", "--with", "1", "--without", "1"]).fails().says("both name 1");
}

#[test]
fn layout_keeps_problems_apart_from_notes() {
    let site = puzzles();
    let found = replies(site.run(&["layout", "--json", "one", "stub", KEEN]).fails());
    assert_eq!([&found[0]["valid"], &found[1]["valid"]], [true, false]);
    assert_eq!([&found[0]["problems"], &found[0]["runs"]], [&json!([]), &json!({"2": 4})]);
    assert_eq!(found[0]["notes"][0]["code"], "block-2x2");
    let problem = &found[1]["problems"][0];
    assert_eq!([&problem["code"], &problem["cells"]], [&json!("one-cell-run"), &json!(["r1c3"])]);
    assert_eq!(found[2]["error"], "this is a KenKen, and only a Kakuro has a layout");
}

#[test]
fn convert_writes_what_fits_and_says_what_does_not() {
    let site = puzzles();
    assert_eq!(site.run(&["convert", LINK, "--to", "text"]).succeeds().stdout, ONE);
    let link = site.run(&["convert", "titled", "--to", "puzzlink"]);
    assert_eq!(link.succeeds().says("left out").stdout.trim_end(), LINK);
    let id = replies(site.run(&["convert", KEEN, "--to", "keen", "--json"]).succeeds());
    assert_eq!(id[0]["text"], format!("{KEEN}\n"));
    site.run(&["convert", "one", "--to", "keen"]).fails().says("cannot hold a Kakuro");
    site.run(&["convert", "one", "--to", "csv", "--out", "./one"]).fails().says("the input itself");
    assert_eq!(site.read("one"), ONE);
}

#[test]
fn pictures_show_the_solution_only_when_asked() {
    let site = puzzles();
    let svg = |more: &[&str]| site.run(&[&["convert", "one", "--to", "svg"], more].concat()).stdout;
    assert!(svg(&[]).contains(">13<") && !svg(&[]).contains(">9<"));
    assert!(svg(&["--solution"]).contains(">9<"));
    site.run(&["convert", "many", "--to", "svg", "--solution"]).fails().says("has several");
}

#[test]
fn a_pdf_embeds_its_fonts_and_is_the_same_each_time() {
    let site = puzzles();
    for name in ["a.pdf", "b.pdf"] {
        let arguments = ["titled", "--to", "pdf", "--paper", "letter", "--solution", "--out", name];
        site.run(&[&["convert"], &arguments[..]].concat()).succeeds();
    }
    let files = site.tree("");
    assert!(files["a.pdf"] == files["b.pdf"]);
    let pdf = String::from_utf8_lossy(&files["a.pdf"]).replace(' ', "");
    for part in ["%PDF-", "/FontFile2", "/MediaBox[00612792]", "/Count2"] {
        assert!(pdf.contains(part), "no {part}");
    }
}
