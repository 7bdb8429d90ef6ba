//! Deals the Wasm module's functions into pieces, so that a widget downloads little that it cannot
//! reach, and no reader downloads a function twice. `widgets/js/wasm-join.js` is the other end.
//!
//! Each piece is a Wasm file of custom sections. `bodies` holds its functions, in their order. The
//! first piece also has `head` and `tail`, the sections on either side of the code, and `homes`,
//! a byte for each function that says which piece has it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use wasm_encoder::CustomSection;

use super::module::Module;

/// More pieces fit each widget better, but cost requests and compress less well.
const MOST_PIECES: usize = 12;

/// The classes and functions of `widgets/src`, in the groups that are loaded together. Asking for a
/// name loads the first group that has it. The number is how much a byte that the group does not
/// need counts against a piece: most for those that are nearest the budget.
const GROUPS: &[(usize, &[&str])] = &[
    (6, &["Player", "dailyPuzzle"]),
    (1, &["generate", "worksheet_puzzle"]),
    (1, &["Exercise", "practice"]),
    (1, &["Copier", "judgeCopy"]),
    (1, &["CageEditor", "CageOutcome", "solveCages", "Player"]),
    (3, &["Designer", "rework", "secondLook"]),
    (1, &["solve", "repeat"]),
];

/// Some of the groups, a bit for each.
type Users = u32;

#[derive(Default)]
struct Piece {
    users: Users,
    functions: BTreeSet<usize>,
    bytes: usize,
}

/// The name and content of each piece, and of `pieces.js`, which says who needs which.
pub(super) fn cut(whole: &[u8]) -> Result<Vec<(String, Vec<u8>)>, String> {
    let module = Module::read(whole).map_err(|error| error.to_string())?;
    let is_stray = |export: &&str| !GROUPS.iter().any(|(_, group)| needs(group, export));
    if let Some(stray) = module.exports.iter().map(|export| export.0).find(is_stray) {
        return Err(format!("`{stray}` is in no group: list it in {}", file!()));
    }
    let pieces = merged(by_users(&module));

    let mut homes = vec![0; module.bodies.len()];
    for (piece, number) in pieces.iter().zip(0..) {
        piece.functions.iter().for_each(|&function| homes[function] = number);
    }
    let mut files = Vec::new();
    for (number, piece) in pieces.iter().enumerate() {
        let bodies: Vec<_> = piece.functions.iter().map(|&at| &module.bodies[at][..]).collect();
        let bodies = bodies.concat();
        let mut sections = vec![("bodies", &bodies[..])];
        if number == 0 {
            sections.extend([("head", module.head), ("homes", &homes), ("tail", module.tail)]);
        }
        let mut file = wasm_encoder::Module::new();
        for (name, data) in sections {
            file.section(&CustomSection { name: name.into(), data: data.into() });
        }
        files.push((format!("engine-{number}.wasm"), file.finish()));
    }

    let mut index = BTreeMap::new();
    for (bit, (_, group)) in GROUPS.iter().enumerate() {
        let numbers = (0..pieces.len()).filter(|&number| pieces[number].users >> bit & 1 == 1);
        let numbers = Vec::from_iter(numbers);
        for &name in *group {
            index.entry(name).or_insert(numbers.clone());
        }
    }
    // A map of names to lists prints as JavaScript.
    files.push(("pieces.js".into(), format!("export const PIECES = {index:?};\n").into()));
    Ok(files)
}

/// A method is exported as `class_method`, with the class in lower case. wasm-bindgen's own exports
/// start with two underscores.
fn needs(group: &[&str], export: &str) -> bool {
    let owns = |name: &&str| export == *name || export.starts_with(&(name.to_lowercase() + "_"));
    export.starts_with("__") || group.iter().any(owns)
}

/// A piece for each set of users that some function has.
fn by_users(module: &Module) -> Vec<Piece> {
    let mut users: Vec<Users> = vec![0; module.bodies.len()];
    for (bit, (_, group)) in GROUPS.iter().enumerate() {
        let own = module.exports.iter().filter(|export| needs(group, export.0));
        for (users, reached) in users.iter_mut().zip(module.reached_from(own.map(|at| at.1))) {
            *users |= Users::from(reached) << bit;
        }
    }
    let mut pieces: BTreeMap<Users, Piece> = BTreeMap::new();
    for (function, users) in users.into_iter().enumerate() {
        let piece = pieces.entry(users).or_insert(Piece { users, ..Piece::default() });
        piece.functions.insert(function);
        piece.bytes += module.bodies[function].len();
    }
    pieces.into_values().collect()
}

/// Joins the two pieces that waste least together until few are left. The one that all need is first.
fn merged(mut pieces: Vec<Piece>) -> Vec<Piece> {
    while pieces.len() > MOST_PIECES {
        let unwanted = |piece: &Piece, other: &Piece| {
            let burdened =
                (0..GROUPS.len()).filter(|bit| (other.users & !piece.users) >> bit & 1 == 1);
            piece.bytes * burdened.map(|bit| GROUPS[bit].0).sum::<usize>()
        };
        let waste = |&(a, b): &(usize, usize)| {
            unwanted(&pieces[a], &pieces[b]) + unwanted(&pieces[b], &pieces[a])
        };
        let pairs = (0..pieces.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let (a, b) = pairs.min_by_key(waste).expect("there are several pieces");
        let Piece { users, functions, bytes } = pieces.remove(b);
        pieces[a].users |= users;
        pieces[a].functions.extend(functions);
        pieces[a].bytes += bytes;
    }
    pieces.sort_by_key(|piece| Reverse(piece.users.count_ones()));
    pieces
}
