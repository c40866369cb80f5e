//! Minecraft's NBT, read in place.
//!
//! [`parse`] checks the whole document once, lengths and nesting included. Values are then views of its bytes,
//! so no count in a file can make the reader allocate, and looking things up cannot fail.

use crate::bytes::Bytes;
use crate::error::{Fault, Result};
use crate::limits::check_nesting;

pub(crate) const END: u8 = 0;
const BYTE: u8 = 1;
pub(crate) const SHORT: u8 = 2;
pub(crate) const INT: u8 = 3;
const LONG: u8 = 4;
const FLOAT: u8 = 5;
const DOUBLE: u8 = 6;
pub(crate) const BYTE_ARRAY: u8 = 7;
const STRING: u8 = 8;
pub(crate) const LIST: u8 = 9;
pub(crate) const COMPOUND: u8 = 10;
pub(crate) const INT_ARRAY: u8 = 11;
const LONG_ARRAY: u8 = 12;

/// Checks an uncompressed document and gives its root.
pub(crate) fn parse(document: &[u8]) -> Result<Compound<'_>> {
    let mut bytes = Bytes(document);
    if bytes.u8()? != COMPOUND {
        return Err(Fault::damaged("the data is not NBT"));
    }
    read_string(&mut bytes)?;
    Ok(Compound(read_value(&mut bytes, COMPOUND)?.payload))
}

/// A value of any type. Each accessor gives `None` if the type is another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Value<'a> {
    tag: u8,
    payload: &'a [u8],
}

impl<'a> Value<'a> {
    /// A byte, short or int: writers disagree on the width of small numbers.
    pub(crate) fn int(self) -> Option<i32> {
        match (self.tag, self.payload) {
            (BYTE, &[a]) => Some(a.cast_signed().into()),
            (SHORT, &[a, b]) => Some(i16::from_be_bytes([a, b]).into()),
            (INT, &[a, b, c, d]) => Some(i32::from_be_bytes([a, b, c, d])),
            _ => None,
        }
    }

    /// Text. Java's encoding differs from UTF-8 only for NUL and beyond U+FFFF; such text gives `None`.
    pub(crate) fn str(self) -> Option<&'a str> {
        str::from_utf8(self.payload_of(STRING)?.get(2..)?).ok()
    }

    pub(crate) fn byte_array(self) -> Option<&'a [u8]> {
        self.payload_of(BYTE_ARRAY)?.get(4..)
    }

    /// Three ints, as a list or as a compound of `x`, `y` and `z`.
    pub(crate) fn vector(self) -> Option<[i32; 3]> {
        let [x, y, z] = match self.list() {
            Some(mut list) if list.len() == 3 => std::array::from_fn(|_| list.next()),
            _ => self.compound()?.fields(["x", "y", "z"]),
        };
        Some([x?.int()?, y?.int()?, z?.int()?])
    }

    /// The big-endian items of a long array.
    pub(crate) fn longs(self) -> Option<&'a [[u8; 8]]> {
        Some(self.payload_of(LONG_ARRAY)?.get(4..)?.as_chunks().0)
    }

    pub(crate) fn compound(self) -> Option<Compound<'a>> {
        self.payload_of(COMPOUND).map(Compound)
    }

    pub(crate) fn list(self) -> Option<List<'a>> {
        let mut items = Bytes(self.payload_of(LIST)?);
        let (tag, remaining) = read_list_header(&mut items).ok()?;
        Some(List { tag, remaining, items })
    }

    fn payload_of(self, tag: u8) -> Option<&'a [u8]> {
        (self.tag == tag).then_some(self.payload)
    }
}

/// Converts a field that has to be there, as in `required(field, "xPos", Value::int)`.
pub(crate) fn required<'a, T>(
    field: Option<Value<'a>>,
    name: &str,
    convert: impl FnOnce(Value<'a>) -> Option<T>,
) -> Result<T> {
    let value = field.ok_or_else(|| Fault::damaged(format!("`{name}` is missing")))?;
    convert(value).ok_or_else(|| Fault::damaged(format!("`{name}` has the wrong type")))
}

/// Converts a field that may be absent.
pub(crate) fn optional<'a, T>(
    field: Option<Value<'a>>,
    name: &str,
    convert: impl FnOnce(Value<'a>) -> Option<T>,
) -> Result<Option<T>> {
    field.map(|_| required(field, name, convert)).transpose()
}

/// A byte array that has to be there, with this length.
pub(crate) fn required_bytes<'a>(field: Option<Value<'a>>, name: &str, length: u64) -> Result<&'a [u8]> {
    let bytes = required(field, name, Value::byte_array)?;
    if bytes.len() as u64 != length {
        return Err(Fault::damaged(format!("`{name}` has {} bytes, not {length}", bytes.len())));
    }
    Ok(bytes)
}

/// Named values.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Compound<'a>(&'a [u8]);

impl<'a> Compound<'a> {
    pub(crate) fn entries(self) -> impl Iterator<Item = (&'a [u8], Value<'a>)> {
        let mut bytes = Bytes(self.0);
        std::iter::from_fn(move || {
            let tag = bytes.u8().ok().filter(|&tag| tag != END)?;
            Some((read_string(&mut bytes).ok()?, read_value(&mut bytes, tag).ok()?))
        })
    }

    /// Looks up several fields in one pass.
    pub(crate) fn fields<const N: usize>(self, names: [&str; N]) -> [Option<Value<'a>>; N] {
        let mut found = [None; N];
        for (name, value) in self.entries() {
            if let Some(index) = names.iter().position(|wanted| wanted.as_bytes() == name) {
                found[index] = Some(value);
            }
        }
        found
    }

    /// The encoded form: compounds with equal bytes are equal.
    pub(crate) fn bytes(self) -> &'a [u8] {
        self.0
    }
}

/// Values of one type.
#[derive(Clone, Debug)]
pub(crate) struct List<'a> {
    tag: u8,
    remaining: usize,
    items: Bytes<'a>,
}

impl<'a> Iterator for List<'a> {
    type Item = Value<'a>;

    fn next(&mut self) -> Option<Value<'a>> {
        self.remaining = self.remaining.checked_sub(1)?;
        read_value(&mut self.items, self.tag).ok()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl ExactSizeIterator for List<'_> {}

#[inline]
fn read_string<'a>(bytes: &mut Bytes<'a>) -> Result<&'a [u8]> {
    let length = u16::from_be_bytes(bytes.array()?);
    bytes.take(length.into())
}

/// The items' tag and their count. A count below zero means none, and so does the tag `END`.
fn read_list_header(bytes: &mut Bytes) -> Result<(u8, usize)> {
    let (tag, count) = (bytes.u8()?, bytes.u32_be()?.cast_signed());
    Ok((tag, if tag == END { 0 } else { usize::try_from(count).unwrap_or(0) }))
}

fn read_value<'a>(bytes: &mut Bytes<'a>, tag: u8) -> Result<Value<'a>> {
    let start = *bytes;
    skip(bytes, tag, 1)?;
    Ok(Value { tag, payload: bytes.since(start) })
}

/// Every value takes at least one byte, so the work is bounded by the length of the document.
#[inline]
fn skip(bytes: &mut Bytes, tag: u8, depth: usize) -> Result<()> {
    let size = match tag {
        BYTE => 1,
        SHORT => 2,
        INT | FLOAT => 4,
        LONG | DOUBLE => 8,
        STRING => u16::from_be_bytes(bytes.array()?).into(),
        BYTE_ARRAY => bytes.u32_be()? as usize,
        INT_ARRAY => (bytes.u32_be()? as usize).saturating_mul(4),
        LONG_ARRAY => (bytes.u32_be()? as usize).saturating_mul(8),
        _ => return skip_container(bytes, tag, depth),
    };
    bytes.take(size).map(drop)
}

fn skip_container(bytes: &mut Bytes, tag: u8, depth: usize) -> Result<()> {
    check_nesting(depth)?;
    match tag {
        LIST => {
            let (tag, count) = read_list_header(bytes)?;
            (0..count).try_for_each(|_| skip(bytes, tag, depth + 1))
        }
        COMPOUND => loop {
            let tag = bytes.u8()?;
            if tag == END {
                return Ok(());
            }
            read_string(bytes)?;
            skip(bytes, tag, depth + 1)?;
        },
        _ => Err(Fault::damaged(format!("unknown NBT tag {tag}"))),
    }
}
