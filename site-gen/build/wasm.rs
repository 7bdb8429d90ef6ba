//! Compiles the widgets to Wasm, and makes the JavaScript that loads them.

mod module;
mod panics;
mod pieces;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, exit};
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// What the module is built from, within the workspace.
const SOURCES: [&str; 8] = [
    "Cargo.toml",
    "Cargo.lock",
    "engine/Cargo.toml",
    "engine/src",
    "board/Cargo.toml",
    "board/src",
    "widgets/Cargo.toml",
    "widgets/src",
];

/// Builds the module into `out_dir`, and gives each file with its name among a site's assets.
pub(crate) fn build(workspace: &Path, out_dir: &Path) -> Vec<(String, PathBuf)> {
    for source in SOURCES {
        println!("cargo::rerun-if-changed={}", workspace.join(source).display());
    }
    // The outer build holds the lock on its own folder. Ours is beside it, so that
    // builds, tests and clippy, which each have an `out_dir`, share one compilation.
    let target_dir = out_dir.ancestors().nth(4).unwrap_or(out_dir).join("widgets");
    let folder = out_dir.join("wasm");
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    bind(&compile(workspace, &target_dir, is_release), &folder);
    let pieces = write_pieces(&folder)
        .unwrap_or_else(|error| fail(&format!("cannot cut the Wasm into pieces: {error}")));
    // `tsc` checks the widgets' calls into Wasm against these types.
    let types = target_dir.join("engine.d.ts");
    if let Err(error) = fs::copy(folder.join("engine.d.ts"), &types) {
        fail(&format!("cannot write {}: {error}", types.display()));
    }
    pieces
        .into_iter()
        .chain(["engine.js".into()])
        .map(|name| (format!("js/{name}"), folder.join(name)))
        .collect()
}

fn compile(workspace: &Path, target_dir: &Path, is_release: bool) -> PathBuf {
    let sysroot = PathBuf::from(ask_rustc(&["--print", "sysroot"]));
    if !Path::new(&ask_rustc(&["--print", "target-libdir", "--target", TARGET])).is_dir() {
        fail(&format!(
            "the widgets need Rust's {TARGET} target: run `./dev serve`, which installs it, \
             or `rustup target add {TARGET}`"
        ));
    }
    let profile = if is_release { "wasm" } else { "wasm-dev" };
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    // Panic messages hold source paths, which would make each machine's module differ.
    let remaps = [(Some(workspace.into()), "."), (cargo_home, "cargo"), (Some(sysroot), "rust")];
    let flags: Vec<String> = remaps
        .into_iter()
        .filter_map(|(from, to)| Some(format!("--remap-path-prefix={}={to}", from?.display())))
        .collect();
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(workspace)
        .args(["build", "--locked", "--package", "fortyfive-widgets"])
        .args(["--target", TARGET, "--profile", profile, "--target-dir"])
        .arg(target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .env("CARGO_BUILD_BUILD_DIR", target_dir)
        // Under clippy this names clippy, which would rebuild everything with other settings.
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status();
    match status {
        Ok(status) if status.success() => {}
        Ok(_) => fail("the widgets did not compile to Wasm: the compiler's messages are below"),
        Err(error) => fail(&format!("cannot run cargo to compile the widgets: {error}")),
    }
    target_dir.join(TARGET).join(profile).join("fortyfive_widgets.wasm")
}

fn bind(module: &Path, folder: &Path) {
    let outcome = Bindgen::new().web(true).and_then(|bindgen| {
        bindgen
            .input_path(module)
            .out_name("engine")
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(folder)
    });
    if let Err(error) = outcome {
        fail(&format!("wasm-bindgen cannot read {}: {error:#}", module.display()));
    }
}

/// Writes the pieces beside the whole module, and gives their names.
fn write_pieces(folder: &Path) -> Result<Vec<String>, Box<dyn Error>> {
    let mut names = Vec::new();
    for (name, bytes) in pieces::cut(&fs::read(folder.join("engine_bg.wasm"))?)? {
        fs::write(folder.join(&name), bytes)?;
        names.push(name);
    }
    Ok(names)
}

fn ask_rustc(arguments: &[&str]) -> String {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    match Command::new(rustc).args(arguments).output() {
        Ok(output) => String::from_utf8_lossy(&output.stdout).trim().to_owned(),
        Err(error) => fail(&format!("cannot run rustc: {error}")),
    }
}

fn fail(message: &str) -> ! {
    println!("cargo::error={message}");
    exit(1)
}
