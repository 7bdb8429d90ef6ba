//! Makes a site in a temporary folder, and runs the binary on it.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;

/// A 2×2 Kakuro whose one solution is 1 2 / 3 1.
pub(crate) const TINY: &str = "#   4\\  3\\\n\\3  .   .\n\\4  .   .\n";

pub(crate) struct Site(TempDir);

impl Site {
    pub(crate) fn new() -> Site {
        Site(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, by its path from the site's root.
    pub(crate) fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Site {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    /// Writes a page under `content/`, titled with its name. The body starts on line 4.
    pub(crate) fn page(&self, name: &str, body: &str) -> &Site {
        self.page_with(name, &format!("title = {name:?}"), body)
    }

    pub(crate) fn page_with(&self, name: &str, front_matter: &str, body: &str) -> &Site {
        self.file(&format!("content/{name}"), format!("+++\n{front_matter}\n+++\n{body}\n"))
    }

    pub(crate) fn remove(&self, name: &str) -> &Site {
        fs::remove_file(self.path(name)).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.path(name).exists()
    }

    /// Every file under a folder, by its path from there.
    pub(crate) fn tree(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let folder = self.path(folder);
        let entries = WalkDir::new(&folder).into_iter().map(Result::unwrap);
        let files =
            entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
        let name = |path: &PathBuf| {
            path.strip_prefix(&folder).unwrap().to_string_lossy().replace('\\', "/")
        };
        files.map(|path| (name(&path), fs::read(path).unwrap())).collect()
    }

    /// The binary, set to run in the site's root.
    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fortyfive"));
        command.args(arguments).current_dir(self.0.path());
        command
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Run<'_> {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
        Run { site: self, status: output.status.code(), stdout, stderr }
    }

    pub(crate) fn build(&self) -> Run<'_> {
        self.run(&["build"])
    }
}

pub(crate) struct Run<'a> {
    site: &'a Site,
    status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run<'_> {
    #[track_caller]
    pub(crate) fn exits(&self, status: i32) -> &Self {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn succeeds(&self) -> &Self {
        self.exits(0)
    }

    #[track_caller]
    pub(crate) fn fails(&self) -> &Self {
        self.exits(1)
    }

    #[track_caller]
    pub(crate) fn says(&self, words: &str) -> &Self {
        assert!(self.stderr.contains(words), "no {words:?} in:\n{}", self.stderr);
        self
    }

    /// One error has both the place, such as `content/a.md:5`, and the words.
    #[track_caller]
    pub(crate) fn reports(&self, place: &str, words: &str) -> &Self {
        let is_there = |error: &str| {
            [':', '\n']
                .iter()
                .any(|end| format!("{error}\n").contains(&format!("--> {place}{end}")))
        };
        let found = self.errors().any(|error| is_there(error) && error.contains(words));
        assert!(found, "no {words:?} at {place} in:\n{}", self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn has_errors(&self, count: usize) -> &Self {
        assert_eq!(self.errors().count(), count, "{}", self.stderr);
        self
    }

    fn errors(&self) -> impl Iterator<Item = &str> {
        self.stderr.split("\n\n").filter(|part| part.starts_with("error"))
    }

    /// The whole of the built page at a URL such as `learn/rules/`.
    pub(crate) fn html(&self, url: &str) -> String {
        self.site.read(&format!("public/{url}index.html"))
    }

    pub(crate) fn main(&self, url: &str) -> String {
        let html = self.html(url);
        html[html.find("<main").unwrap()..html.rfind("</main>").unwrap() + "</main>".len()]
            .to_owned()
    }

    #[track_caller]
    pub(crate) fn shows(&self, url: &str, fragment: &str) -> &Self {
        let html = self.html(url);
        assert!(html.contains(fragment), "no {fragment:?} in:\n{html}");
        self
    }
}
