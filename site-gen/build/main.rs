//! Embeds the default theme and the widgets in the binary.

mod wasm;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

fn main() {
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("set by Cargo"));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("set by Cargo"));

    // A packaged crate carries them ready-made, so it needs no workspace and no Wasm target.
    let mut files = files_under(&package.join("embedded"), "");
    if files.is_empty() {
        let workspace = package.parent().expect("the package is inside the workspace");
        files.extend(files_under(&workspace.join("static"), ""));
        files.extend(files_under(&workspace.join("widgets/js"), "js/"));
        files.extend(wasm::build(workspace, &out));
    }

    // `scripts/dist.sh` fills `embedded/` from this list.
    let list = files.iter().map(|(name, path)| format!("{name}\t{}\n", path.display()));
    fs::write(out.join("embedded.tsv"), list.collect::<String>()).expect("OUT_DIR is writable");

    let mut table = String::from("&[\n");
    for (name, path) in files {
        writeln!(table, "    ({name:?}, include_bytes!({path:?})),").expect("writes to a string");
    }
    table.push(']');
    fs::write(out.join("embedded.rs"), table).expect("OUT_DIR is writable");
}

/// Each file to publish from `folder`, with its name among the assets.
fn files_under(folder: &Path, prefix: &str) -> Vec<(String, PathBuf)> {
    if !folder.is_dir() {
        return Vec::new();
    }
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry.expect("the theme is readable");
        let relative = entry.path().strip_prefix(folder).expect("the walk stays in its folder");
        let name = relative.to_string_lossy().replace('\\', "/");
        let hidden = name.split('/').any(|part| part.starts_with('.'));
        if entry.file_type().is_file() && !hidden && !name.ends_with(".d.ts") {
            files.push((format!("{prefix}{name}"), entry.into_path()));
        }
    }
    files
}
