//! From bytes to lines, however an editor saved them.

use std::borrow::Cow;

use super::line::{self, Line};
use crate::error::Result;

/// How far into a file its first line is looked for, past any comments.
const SNIFFED_BYTES: usize = 1 << 16;

/// Its heading need not come first, so that a title above it gets a fitting error.
pub(crate) fn is_text_level(bytes: &[u8]) -> bool {
    let (start, _) = readable_start(&bytes[..bytes.len().min(SNIFFED_BYTES)], true);
    let mut lines = lines(&start);
    lines.next().is_some_and(|mut line| line.keyword("tegotae"))
        || lines.take_while(|line| !line.is_binary()).any(|mut line| line.heading())
}

pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, whole) = readable_start(bytes, false);
    if !whole {
        let (number, last) = (1..).zip(split(&text)).last().unwrap_or((1, ""));
        return Err(line::fault_at(number, last, "this is neither UTF-8 nor UTF-16; save the file as UTF-8"));
    }
    Ok(text)
}

/// Reads text however an editor saved it: UTF-8 or UTF-16, with or without a byte-order mark, and with any line
/// ends, which become `\n`.
///
/// # Errors
/// It is in neither encoding. The error is the text up to the first bad character.
pub fn decode_text(bytes: &[u8]) -> std::result::Result<String, String> {
    let (text, whole) = readable_start(bytes, false);
    let mut text: String = split(&text).flat_map(|line| [line, "\n"]).collect();
    text.pop();
    if whole { Ok(text) } else { Err(text) }
}

/// The ASCII character that a Japanese keyboard or a word processor has typed another form of; or else `letter`.
pub fn half_width(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        '\u{3000}' | '\u{a0}' => ' ',
        '\u{2212}' => '-',
        '、' => ',',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ => letter,
    }
}

/// The lines that hold more than space and comments.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(split(text)).map(|(number, text)| Line::new(number, text)).filter(|line| !line.is_done())
}

fn split(text: &str) -> impl Iterator<Item = &str> {
    // Some old tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Gives the text up to the first bad character, and whether that is all. `lossy` reads on past bad UTF-8.
fn readable_start(bytes: &[u8], lossy: bool) -> (Cow<'_, str>, bool) {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ if lossy => return (String::from_utf8_lossy(bytes), true),
        _ => {
            let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            return (valid.into(), valid.len() == bytes.len());
        }
    };
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    let text: String = char::decode_utf16(units).map_while(std::result::Result::ok).collect();
    let whole = text.encode_utf16().count() * 2 == bytes.len();
    (text.into(), whole)
}
