//! The page templates.

mod view;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub(crate) use view::{Heading, PageLink, PageView};

/// The values of `layout` in front matter. The first is the default.
pub(crate) const LAYOUTS: &[&str] = &["article", "wide", "home"];

/// The ids that the templates use, which headings must avoid.
pub(crate) const RESERVED_IDS: &[&str] = &["main"];

pub(crate) fn page(view: &PageView) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(view.language) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (view.title) @if !view.is_home { " · " (view.site_title) } }
                meta name="description" content=(view.summary);
                @if let Some(url) = &view.canonical { link rel="canonical" href=(url); }
                @for url in &view.styles { link rel="stylesheet" href=(url); }
                @for url in &view.scripts { script type="module" src=(url) {} }
            }
            body class=(view.layout) {
                nav { @for link in &view.nav { a href=(link.href) { (link.nav_title) } } }
                main #main {
                    h1 { (view.title) }
                    (PreEscaped(view.body))
                    @for link in &view.children { p { a href=(link.href) { (link.title) } } }
                }
            }
        }
    }
}
