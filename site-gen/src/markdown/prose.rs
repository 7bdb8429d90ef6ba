//! The author's words under each heading, for search. What directives draw and say is left out.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::{Item, plain_text};

/// Where each heading lies. Ask before the headings are turned into HTML.
pub(super) fn heading_places(items: &[Item]) -> Vec<Range<usize>> {
    let mut places = Vec::new();
    let mut start = 0;
    for (at, (event, _)) in items.iter().enumerate() {
        match event {
            Event::Start(Tag::Heading { .. }) => start = at,
            Event::End(TagEnd::Heading(_)) => places.push(start..at),
            _ => {}
        }
    }
    places
}

/// The text before the first heading, then that under each, up to `allowance` bytes in all.
pub(super) fn passages(
    items: &[Item],
    headings: &[Range<usize>],
    mut allowance: usize,
) -> Vec<String> {
    let starts = [0].into_iter().chain(headings.iter().map(|heading| heading.end));
    let ends = headings.iter().map(|heading| heading.start).chain([items.len()]);
    starts.zip(ends).map(|(start, end)| passage(&items[start..end], &mut allowance)).collect()
}

fn passage(items: &[Item], allowance: &mut usize) -> String {
    let mut text = String::new();
    for block in items.split(|(event, _)| parts_words(event)) {
        if *allowance == 0 {
            break;
        }
        let words = plain_text(block);
        let mut words = words.trim();
        if words.len() > *allowance {
            let cut = &words[..words.floor_char_boundary(*allowance)];
            words = cut.rsplit_once(' ').map_or(cut, |(whole_words, _)| whole_words);
            *allowance = 0;
        }
        *allowance = allowance.saturating_sub(words.len());
        if !text.is_empty() && !words.is_empty() {
            // List items and table cells would otherwise run into each other.
            text.push_str(if text.ends_with(['.', ':', '?', '!', ',', ';']) {
                " "
            } else {
                " · "
            });
        }
        text.push_str(words);
    }
    text
}

fn parts_words(event: &Event) -> bool {
    matches!(
        event,
        Event::Start(Tag::List(_) | Tag::Paragraph | Tag::CodeBlock(_))
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell | TagEnd::CodeBlock)
    )
}
