//! Finds the attributes in HTML, as far as checking links and ids needs.

use std::borrow::Cow;

pub(super) struct Attribute<'a> {
    pub(super) tag: &'a str,
    /// The text of a `<style>` element is given as its `style` attribute.
    pub(super) name: &'a str,
    /// As written, with its entities.
    pub(super) value: &'a str,
    /// Where the value starts.
    pub(super) offset: usize,
}

pub(super) fn unescape(value: &str) -> Cow<'_, str> {
    if value.contains('&') { value.replace("&amp;", "&").into() } else { value.into() }
}

pub(super) fn for_each_attribute<'a>(html: &'a str, mut visit: impl FnMut(Attribute<'a>)) {
    let bytes = html.as_bytes();
    let until = |from: usize, stop: &dyn Fn(u8) -> bool| {
        bytes[from..].iter().position(|&byte| stop(byte)).map_or(bytes.len(), |n| from + n)
    };
    let find = |from: usize, text: &str| html[from..].find(text).map_or(html.len(), |n| from + n);
    let skip_space = |from| until(from, &|byte| !byte.is_ascii_whitespace());
    let ends_word = |byte: u8| byte.is_ascii_whitespace() || byte == b'>';

    let mut at = 0;
    while let Some(distance) = html[at..].find('<') {
        at += distance + 1;
        if html[at..].starts_with("!--") {
            at = find(at, "-->");
        }
        if !bytes.get(at).is_some_and(u8::is_ascii_alphabetic) {
            continue;
        }
        let tag = &html[at..until(at, &|byte| ends_word(byte) || byte == b'/')];
        at += tag.len();
        loop {
            at = until(at, &|byte| !byte.is_ascii_whitespace() && byte != b'/');
            if matches!(bytes.get(at), None | Some(b'>')) {
                break;
            }
            let name = &html[at..until(at, &|byte| ends_word(byte) || byte == b'=')];
            at = skip_space(at + name.len());
            if bytes.get(at) != Some(&b'=') {
                continue;
            }
            at = skip_space(at + 1);
            let (offset, end) = match bytes.get(at) {
                Some(&quote @ (b'"' | b'\'')) => (at + 1, until(at + 1, &|byte| byte == quote)),
                _ => (at, until(at, &ends_word)),
            };
            visit(Attribute { tag, name, value: &html[offset..end], offset });
            at = if offset > at { (end + 1).min(html.len()) } else { end };
        }
        if ["script", "style", "textarea"].iter().any(|raw| tag.eq_ignore_ascii_case(raw)) {
            let end = find(at, &format!("</{tag}"));
            if tag.eq_ignore_ascii_case("style") {
                visit(Attribute { tag, name: "style", value: &html[at..end], offset: at });
            }
            at = end;
        }
    }
}
