//! The output folder: what a build writes, removes and leaves alone.

use crate::driver::Site;

const MANIFEST: &str = "public/.fortyfive-manifest.json";

fn site() -> Site {
    let site = Site::new();
    site.page("a.md", "One").page("deep/er/b.md", "Two");
    site
}

#[test]
fn two_builds_give_the_same_bytes() {
    let (first, second) = (site(), site());
    first.build().succeeds();
    second.page("extra.md", "").build().succeeds();
    second.remove("content/extra.md").build().succeeds();
    assert!(first.tree("public") == second.tree("public"));
}

#[test]
fn check_writes_nothing() {
    let site = site();
    let before = site.tree("");
    site.run(&["check"]).succeeds();
    assert!(site.tree("") == before);
}

#[test]
fn a_failed_build_keeps_the_last_good_output() {
    let site = site();
    site.build().succeeds();
    let good = site.tree("public");
    site.remove("content/deep/er/b.md").page("a.md", "[a](gone.md)").build().fails();
    assert!(site.tree("public") == good);
}

#[test]
fn only_our_own_files_are_removed() {
    let site = site();
    site.file("public/CNAME", "example.org").file("public/.git/HEAD", "ref").build().succeeds();
    site.file("public/a/mine.txt", "mine").remove("content/a.md").remove("content/deep/er/b.md");
    site.build().succeeds();
    assert!(!site.has("public/a/index.html") && !site.has("public/deep"));
    let kept =
        ["CNAME", ".git/HEAD", "a/mine.txt"].map(|name| site.read(&format!("public/{name}")));
    assert_eq!(kept, ["example.org", "ref", "mine"]);
}

#[test]
fn a_file_of_someone_elses_is_never_replaced() {
    let site = site();
    site.build().succeeds();
    site.file("public/c/index.html", "mine").page("c.md", "").page("a.md", "Changed");
    let before = site.tree("public");
    site.build().fails().says("is in the way");
    assert!(site.tree("public") == before);
}

#[test]
fn a_folder_that_is_not_ours_is_refused() {
    let site = site();
    site.file("photos/cat.png", "cat");
    let before = site.tree("");
    site.run(&["build", "--out", "photos"]).fails().says("it holds cat.png");
    site.run(&["build", "--out", "photos/cat.png"]).fails().says("cannot create");
    for out in [".", "content", "content/out", "static", "new/../static/out"] {
        site.run(&["build", "--out", out]).fails().says("overlaps the sources");
    }
    assert!(site.tree("") == before);
}

#[test]
fn a_page_may_become_a_file_and_back() {
    let site = site();
    site.build().succeeds();
    site.remove("content/a.md").file("static/a", "file").build().succeeds();
    assert_eq!(site.read("public/a"), "file");
    site.remove("static/a").page("a.md", "Back").build().succeeds().shows("a/", "Back");
}

#[test]
fn a_build_mends_what_a_killed_one_left() {
    let (clean, killed) = (site(), site());
    clean.build().succeeds();
    let format_1 =
        r#"{"format": 1, "files": ["a/index.html", "never-written.html", "old/index.html"]}"#;
    killed.file(MANIFEST, format_1).file("public/.fortyfive-staging/0", "half a pa");
    killed.file("public/a/index.html", "").file("public/old/index.html", "").build().succeeds();
    assert!(killed.tree("public") == clean.tree("public"));
}

#[test]
fn a_manifest_that_cannot_be_trusted_removes_nothing() {
    for (manifest, words) in [
        (r#"{"format": 1, "files": ["../content/a.md"]}"#, "damaged"),
        (r#"{"format": 1, "fil"#, "damaged"),
        (r#"{"format": 2}"#, "newer"),
    ] {
        let site = site();
        site.file(MANIFEST, manifest).build().fails().says(words);
        assert!(site.has("content/a.md"));
    }
}

/// A limit on file size makes a write fail partway, as a full disk does.
#[cfg(unix)]
#[test]
fn a_failed_write_spoils_nothing() {
    let site = site();
    site.build().succeeds();
    let good = site.tree("public");
    site.page("a.md", "Changed").file("static/big.bin", vec![0; 1 << 20]);
    let limited = "trap '' XFSZ; ulimit -f 200; exec \"$0\" build";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", limited, env!("CARGO_BIN_EXE_fortyfive")]).current_dir(site.path(""));
    assert_eq!(shell.output().unwrap().status.code(), Some(1));
    assert!(site.tree("public") == good);
    site.build().succeeds().shows("a/", "Changed");
}

#[test]
fn the_output_of_another_site_is_left_alone() {
    let site = Site::new();
    for name in ["a", "b"] {
        site.run(&["init", name]).succeeds();
    }
    site.remove("a/content/site.toml")
        .file("a/content/corner.md", "+++\ntitle = \"Corner\"\n+++\n");
    site.run(&["build", "--root", "a", "--out", "b/../a/public"]).succeeds();
    site.run(&["build", "--root", "b", "--out", "a/public"]).fails().says("belongs to the site in");
    assert!(site.has("a/public/corner/index.html"));
}
