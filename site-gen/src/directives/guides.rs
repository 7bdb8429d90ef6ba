//! Where a site keeps the guide to each technique.

use fortyfive_engine::Kind;
use fortyfive_engine::logic::Technique;

use super::{Context, Fault};

/// The pages that may teach a technique, best first. KenKen's guides each cover a few.
pub(crate) fn sources(kind: Kind, technique: Technique) -> Vec<String> {
    let id = technique.id();
    let own = format!("content/techniques/{id}.md");
    let guide = match id {
        _ if kind == Kind::Kakuro => return vec![own],
        "cage-combination" => "cage-combinations",
        "cage-line" => "cage-and-line",
        "naked-subset" | "hidden-subset" => "pairs",
        "line-sum" | "line-product" => "line-sums-and-products",
        "parity" => "parity",
        "x-wing" | "contradiction-chain" => "x-wings-and-chains",
        _ => "solving-by-hand",
    };
    vec![format!("content/kenken/{guide}.md"), own]
}

/// The URL of a technique's guide, if the site has one.
pub(super) fn link(
    cx: &mut Context,
    kind: Kind,
    technique: Technique,
) -> Result<Option<String>, Fault> {
    let source = sources(kind, technique).into_iter().find(|source| cx.has_page(source));
    source.map(|source| cx.link("", &source)).transpose()
}

/// Every guide's URL as JSON, by kind and technique, for the coach to link to.
pub(super) fn table(cx: &mut Context) -> Result<String, Fault> {
    let mut table = serde_json::json!({});
    for kind in [Kind::Kakuro, Kind::KenKen] {
        for technique in Technique::all(kind) {
            if let Some(url) = link(cx, kind, technique)? {
                table[kind.id()][technique.id()] = url.into();
            }
        }
    }
    Ok(table.to_string())
}
