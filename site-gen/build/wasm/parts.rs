//! Cuts the compiled Wasm into parts, so that a widget downloads only the code that it can reach.
//!
//! Every part is the whole module less some exports, and less whatever only those use. So all
//! share one JavaScript glue file, and each runs alone. A function whose address is taken stays in
//! every part, with all that it calls, so large ones should be called directly.

use std::fs;
use std::path::Path;

use walrus::{ExportItem, ModuleConfig};

/// Each part, with the classes and functions of `widgets/src` that it holds.
const PARTS: &[(&str, &[&str])] = &[
    ("play", &["Player", "Exercise", "CageOutcome"]),
    ("copy", &["Copier", "CageEditor"]),
    ("design", &["Designer"]),
    // The worker's.
    ("make", &["generate", "practice", "dailyPuzzle", "worksheet_puzzle", "rework", "secondLook"]),
    ("solve", &["solve", "judgeCopy", "solveCages", "repeat"]),
];

/// The whole module, as wasm-bindgen names it.
const WHOLE: &str = "engine_bg.wasm";

/// Writes the parts and `parts.js`, which says where each class and function is, and gives their
/// names. Without `cut`, which takes a while, everything stays in the whole module.
pub(crate) fn write(folder: &Path, cut: bool) -> Result<Vec<String>, String> {
    let whole = fs::read(folder.join(WHOLE)).map_err(|error| error.to_string())?;
    let save = |name: &str, bytes: &[u8]| {
        fs::write(folder.join(name), bytes).map_err(|error| error.to_string())
    };
    let (mut files, mut index) = (vec!["parts.js".to_owned()], String::new());
    for &(part, names) in PARTS {
        let file = if cut { format!("{part}.wasm") } else { WHOLE.into() };
        names.iter().for_each(|name| index += &format!("  {name}: \"{file}\",\n"));
        if cut {
            save(&file, &only(&whole, names)?)?;
        }
        files.push(file);
    }
    files.dedup();
    save("parts.js", format!("export const PARTS = {{\n{index}}};\n").as_bytes())?;
    Ok(files)
}

fn only(whole: &[u8], names: &[&str]) -> Result<Vec<u8>, String> {
    let mut config = ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    let mut module = config.parse(whole).map_err(|error| error.to_string())?;
    let mut unwanted = Vec::new();
    for export in module.exports.iter() {
        // Those that start with two underscores are wasm-bindgen's own.
        if !matches!(export.item, ExportItem::Function(_)) || export.name.starts_with("__") {
            continue;
        }
        // A method is exported as `class_method`, with the class in lower case.
        let owns = |name: &&str| {
            export.name == *name || export.name.starts_with(&format!("{}_", name.to_lowercase()))
        };
        if !PARTS.iter().flat_map(|part| part.1).any(owns) {
            return Err(format!("`{}` is in no part: list it in {}", export.name, file!()));
        }
        unwanted.extend((!names.iter().any(owns)).then(|| export.id()));
    }
    unwanted.into_iter().for_each(|id| module.exports.delete(id));
    walrus::passes::gc::run(&mut module);
    Ok(module.emit_wasm())
}
