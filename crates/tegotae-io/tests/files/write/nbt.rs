//! Writes NBT.

#[derive(Clone)]
pub(crate) struct Tag {
    pub(crate) id: u8,
    pub(crate) payload: Vec<u8>,
}

pub(crate) fn byte(value: i8) -> Tag {
    Tag { id: 1, payload: value.to_be_bytes().into() }
}

pub(crate) fn int(value: i32) -> Tag {
    Tag { id: 3, payload: value.to_be_bytes().into() }
}

pub(crate) fn string(text: &str) -> Tag {
    Tag { id: 8, payload: [&(text.len() as u16).to_be_bytes(), text.as_bytes()].concat() }
}

pub(crate) fn list(items: Vec<Tag>) -> Tag {
    let mut payload = vec![items.first().map_or(0, |item| item.id)];
    payload.extend((items.len() as u32).to_be_bytes());
    payload.extend(items.into_iter().flat_map(|item| item.payload));
    Tag { id: 9, payload }
}

pub(crate) fn compound<'a>(entries: impl IntoIterator<Item = (&'a str, Tag)>) -> Tag {
    let entries =
        entries.into_iter().flat_map(|(name, tag)| [vec![tag.id], string(name).payload, tag.payload]);
    Tag { id: 10, payload: entries.flatten().chain([0]).collect() }
}

pub(crate) fn longs(values: &[u64]) -> Tag {
    let items = values.iter().flat_map(|value| value.to_be_bytes());
    Tag { id: 12, payload: (values.len() as u32).to_be_bytes().into_iter().chain(items).collect() }
}

pub(crate) fn document<'a>(entries: impl IntoIterator<Item = (&'a str, Tag)>) -> Vec<u8> {
    [vec![10, 0, 0], compound(entries).payload].concat()
}

pub(crate) fn short(value: u16) -> Tag {
    Tag { id: 2, payload: value.to_be_bytes().into() }
}

pub(crate) fn byte_array(values: &[u8]) -> Tag {
    Tag { id: 7, payload: [&(values.len() as u32).to_be_bytes(), values].concat() }
}

/// Values in an unbroken stream of bits, written a bit at a time.
pub(crate) fn spanning(values: &[usize], bits: usize) -> Tag {
    let mut words = vec![0; (values.len() * bits).div_ceil(64)];
    for bit in 0..values.len() * bits {
        words[bit / 64] |= ((values[bit / bits] >> (bit % bits) & 1) as u64) << (bit % 64);
    }
    longs(&words)
}

/// A palette of blocks with no properties.
pub(crate) fn palette(names: &[&str]) -> Tag {
    list(names.iter().map(|name| compound([("Name", string(name))])).collect())
}
