//! Static files: hashing, overriding and URLs in style sheets.

use crate::driver::Site;

/// The one published file whose path starts and ends so.
#[track_caller]
fn published(site: &Site, start: &str, end: &str) -> String {
    let mut names = site.tree("public").into_keys();
    names.find(|name| name.starts_with(start) && name.ends_with(end)).expect("no such file")
}

#[test]
fn a_changed_font_renames_itself_and_the_sheet() {
    let site = Site::new();
    let css = "/* url(gone.png) */\n@font-face {\n  src: url( '../../fonts/mine.woff2#x' );\n}\n\
        a::after { content: \"  /* kept */ url(a)\"; mask: url(#shape) url(\"data:,(x)\") }";
    site.page("index.md", "").file("static/css/core/zz.css", css);
    let sheets = ["one", "two"].map(|font| {
        let run = site.file("static/fonts/mine.woff2", font).build();
        run.succeeds();
        let sheet = published(&site, "assets/css/core.", ".css");
        let font = published(&site, "assets/fonts/mine.", ".woff2");
        run.shows("", &format!("href=\"./{sheet}\""));
        let expected = format!(
            "@font-face {{src: url( '../../{font}#x' );}}\
             a::after {{content: \"  /* kept */ url(a)\";mask: url(#shape) url(\"data:,(x)\") }}"
        );
        assert!(site.read(&format!("public/{sheet}")).ends_with(&expected));
        sheet
    });
    assert_ne!(sheets[0], sheets[1]);
}

#[test]
fn scripts_move_together() {
    let site = Site::new();
    site.page("index.md", "").file("static/js/mine.js", "import './other.js'");
    let folders = ["1", "2"].map(|other| {
        site.file("static/js/other.js", other).build().succeeds();
        let folder = published(&site, "assets/js-", "/mine.js").replace("mine.js", "");
        assert_eq!(site.read(&format!("public/{folder}other.js")), other);
        folder
    });
    assert_ne!(folders[0], folders[1]);
}

#[test]
fn other_files_keep_their_names() {
    let site = Site::new();
    site.file("static/robots.txt", "robots").file("content/learn/photo.png", "photo");
    site.file("content/.secret", "").file("content/a.md~", "").file("content/site.toml", "");
    site.build().succeeds();
    assert_eq!(site.read("public/robots.txt"), "robots");
    assert_eq!(site.read("public/learn/photo.png"), "photo");
    assert!(
        !site.has("public/.secret") && !site.has("public/a.md~") && !site.has("public/site.toml")
    );
}

#[test]
fn a_sheet_loads_only_what_the_site_has() {
    let css = "@import 'https://fonts.example/a.css';\na { background: url(gone.png) }\n\
        b { background: URL(//cdn.example/b.png) }";
    (Site::new().page("index.md", "").file("static/css/core/zz.css", css).build().fails())
        .reports("static/css/core/zz.css:1", "another origin")
        .reports("static/css/core/zz.css:2", "no font or image `gone.png`")
        .reports("static/css/core/zz.css:3", "another origin");
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_may_not_leave_the_site() {
    use std::os::unix::fs::symlink;
    let (site, elsewhere) = (Site::new(), Site::new());
    site.page("index.md", "").file("notes/in.txt", "inside");
    symlink("../notes/in.txt", site.path("content/in.txt")).unwrap();
    site.build().succeeds();
    assert_eq!(site.read("public/in.txt"), "inside");

    symlink(elsewhere.file("a.txt", "").path(""), site.path("content/out")).unwrap();
    site.build().fails().reports("content/out", "leads out of the site").has_errors(1);
}
