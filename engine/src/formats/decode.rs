//! From the bytes of a file to text.

use std::borrow::Cow;

use super::{MAX_BYTES, ReadError};

/// Files that people mistake for text, by their first bytes.
const SIGNATURES: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "a workbook, document or zip archive: save the grid as CSV or plain text"),
    (b"\xd0\xcf\x11\xe0", "an Office file: save the grid as CSV or plain text"),
    (b"%PDF-", "a PDF: type the grid out"),
    (b"\x89PNG", "a picture: type the grid out"),
    (b"\xff\xd8\xff", "a picture: type the grid out"),
    (b"\x1f\x8b", "a compressed file: unpack it first"),
];

/// What Windows-1252 has in place of the control codes 0x80 to 0x9f.
const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Decodes UTF-8, UTF-16 in either order, with or without a byte-order mark, or Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::too_large());
    }
    if let Some((_, what)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(ReadError::whole(format!("this is {what}")));
    }
    if bytes.contains(&0) {
        let not_text = "this is not text in UTF-8, UTF-16 or Windows-1252";
        return utf16(bytes).map(Cow::Owned).ok_or_else(|| ReadError::whole(not_text));
    }
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    Ok(match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => bytes.iter().copied().map(windows_1252).collect(),
    })
}

fn windows_1252(byte: u8) -> char {
    let extra = byte.checked_sub(0x80).and_then(|at| WINDOWS_EXTRAS.chars().nth(at.into()));
    extra.unwrap_or(char::from(byte))
}

fn utf16(bytes: &[u8]) -> Option<String> {
    let (pairs, []) = bytes.as_chunks::<2>() else { return None };
    let ascii = |high: usize| pairs.iter().filter(|pair| pair[high] == 0).count();
    let big_endian = match pairs.first()? {
        [0xfe, 0xff] => true,
        [0xff, 0xfe] => false,
        _ => ascii(0) > ascii(1),
    };
    let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    let characters = char::decode_utf16(pairs.iter().copied().map(unit));
    characters.map(|decoded| decoded.ok().filter(|&c| c != '\0')).collect()
}
