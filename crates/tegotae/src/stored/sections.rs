//! Format 2: a list of tagged sections, each of which is left out when it holds only defaults.
//!
//! ```text
//! | tag: u16 | length: u32 | row | row | ... | tag | length | row | ...
//! ```
//!
//! Tags rise, and rows are postcard. The rows of a released section never change. New state gets a new section, whose
//! default is what earlier releases did. So a file that doesn't use it has the same bytes, and the same hash, in
//! every release.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::StoredError;
use super::digest::Digest;
use crate::mix;

/// The tag and the length.
const HEADER: usize = 6;

/// A section whose rows are `T`.
#[derive(Debug)]
pub struct Section<T> {
    tag: u16,
    /// What to say if its rows can't be read or make no sense.
    damage: &'static str,
    rows: PhantomData<fn(T) -> T>,
}

impl<T> Section<T> {
    /// `damage` is the cause that an error in it gives.
    pub const fn new(tag: u16, damage: &'static str) -> Section<T> {
        Section { tag, damage, rows: PhantomData }
    }

    /// The error for rows that can't be.
    pub fn damaged(&self) -> StoredError {
        StoredError::Damaged { why: self.damage }
    }

    /// That error, unless the rows are sound.
    pub fn check(&self, is_sound: bool) -> Result<(), StoredError> {
        if is_sound { Ok(()) } else { Err(self.damaged()) }
    }
}

/// Writes sections, in the order of their tags.
#[derive(Debug, Default)]
pub struct Writer {
    bytes: Vec<u8>,
    /// The sections so far, in a writer that makes only a hash and no bytes.
    digest: Option<Digest>,
    last_tag: u16,
    keeps_leftovers: bool,
}

impl Writer {
    /// With no section yet.
    pub fn new() -> Writer {
        Writer::default()
    }

    /// One that also takes what can't change a later tick, such as the last occupant of a free slot. Only the hash
    /// of format 1 covers that.
    pub(crate) fn with_leftovers() -> Writer {
        Writer { keeps_leftovers: true, ..Writer::default() }
    }

    /// One that makes a hash of the rows, and no bytes.
    pub(crate) fn for_hash() -> Writer {
        Writer { digest: Some(Digest::of(&())), ..Writer::default() }
    }

    /// Whether it makes no file, so that large state may go in as a digest that is kept with it.
    pub(crate) fn is_for_hash(&self) -> bool {
        self.digest.is_some() || self.keeps_leftovers
    }

    pub(crate) fn keeps_leftovers(&self) -> bool {
        self.keeps_leftovers
    }

    /// Writes a section of any number of rows.
    pub fn rows<T: Serialize>(&mut self, section: Section<T>, rows: impl IntoIterator<Item = T>) {
        if self.digest.is_some() {
            return self.hash_section(section.tag, rows.into_iter().map(|row| Digest::of(&row)));
        }
        self.section(section.tag, |bytes| rows.into_iter().for_each(|row| append(bytes, &row)));
    }

    /// Writes a section of one row, unless that is the default.
    pub fn value<T: Serialize + Default>(&mut self, section: Section<T>, value: T) {
        if self.digest.is_some() {
            let row = Some(Digest::of(&value)).filter(|&row| row != Digest::of(&T::default()));
            return self.hash_section(section.tag, row.into_iter());
        }
        self.section(section.tag, |bytes| Defaults::new().append_unless_default(bytes, &(), &value));
    }

    /// Writes a row for each actor's index whose value is not the default.
    #[inline]
    pub(crate) fn by_actor<T: Serialize + Default>(
        &mut self,
        section: Section<(u32, T)>,
        values: impl IntoIterator<Item = (usize, T)>,
    ) {
        self.by_actor_with(section, values, |value, record| *record = value);
    }

    /// The same for values that hold lists. `fill` turns each item into its value in the memory of the one before.
    #[inline]
    pub(crate) fn by_actor_with<T: Serialize + Default, Item>(
        &mut self,
        section: Section<(u32, T)>,
        items: impl IntoIterator<Item = (usize, Item)>,
        fill: impl Fn(Item, &mut T),
    ) {
        let mut value = T::default();
        if self.digest.is_some() {
            let default = Digest::of(&value);
            let rows = items.into_iter().filter_map(|(index, item)| {
                fill(item, &mut value);
                let mut row = Some(Digest::of(&value)).filter(|&row| row != default)?;
                row.add(&(index as u32));
                Some(row)
            });
            return self.hash_section(section.tag, rows);
        }
        let defaults = Defaults::new();
        self.section(section.tag, |bytes| {
            for (index, item) in items {
                fill(item, &mut value);
                defaults.append_unless_default(bytes, &(index as u32), &value);
            }
        });
    }

    fn begin_section(&mut self, tag: u16) {
        debug_assert!(tag > self.last_tag, "section {tag} comes after {}", self.last_tag);
        self.last_tag = tag;
    }

    /// A section with no row leaves the hash as it is, just as it is left out of a file.
    #[inline]
    fn hash_section(&mut self, tag: u16, rows: impl Iterator<Item = Digest>) {
        self.begin_section(tag);
        let (mut section, mut count) = (Digest::of(&tag), 0_u64);
        rows.for_each(|row| {
            section.add(&row.finish());
            count += 1;
        });
        if let Some(all) = self.digest.as_mut().filter(|_| count > 0) {
            all.add(&section.finish());
        }
    }

    fn section(&mut self, tag: u16, write_rows: impl FnOnce(&mut Vec<u8>)) {
        self.begin_section(tag);
        let start = self.bytes.len();
        self.bytes.extend([0; HEADER]);
        write_rows(&mut self.bytes);
        match self.bytes.len() - start - HEADER {
            0 => self.bytes.truncate(start),
            length => {
                self.bytes[start..][..2].copy_from_slice(&tag.to_le_bytes());
                self.bytes[start + 2..][..4].copy_from_slice(&(length as u32).to_le_bytes());
            }
        }
    }

    /// The sections so far.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// A hash of the sections so far.
    pub fn hash(&self) -> u64 {
        self.digest.map_or_else(|| mix::checksum(&self.bytes), Digest::finish)
    }
}

/// Tells a default by its bytes, as `==` would take −0.0 for 0.0 and so lose a bit.
struct Defaults<T>(Vec<u8>, PhantomData<T>);

impl<T: Serialize + Default> Defaults<T> {
    fn new() -> Self {
        let mut bytes = Vec::new();
        append(&mut bytes, &T::default());
        Defaults(bytes, PhantomData)
    }

    fn append_unless_default(&self, bytes: &mut Vec<u8>, key: &impl Serialize, value: &T) {
        let row_start = bytes.len();
        append(bytes, key);
        let value_start = bytes.len();
        append(bytes, value);
        if bytes[value_start..] == self.0 {
            bytes.truncate(row_start);
        }
    }
}

#[inline]
fn append(bytes: &mut Vec<u8>, row: &impl Serialize) {
    let outcome = postcard::serialize_with_flavor(row, Appender(bytes));
    debug_assert!(outcome.is_ok(), "only a sequence of unknown length can fail, and no row has one");
}

/// Lets postcard write to the end of a list.
struct Appender<'a>(&'a mut Vec<u8>);

impl postcard::ser_flavors::Flavor for Appender<'_> {
    type Output = ();

    #[inline(always)]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    /// Numbers come in a few bytes each, and a call to copy those takes longer than a loop.
    #[inline(always)]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        bytes.iter().try_for_each(|&byte| self.try_push(byte))
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

/// Reads sections in any order. One that is absent reads as its default.
#[derive(Debug)]
pub struct Reader<'a> {
    /// Those that have not been read, by tag.
    unread: Vec<(u16, &'a [u8])>,
}

impl<'a> Reader<'a> {
    /// Finds the sections.
    pub fn new(mut bytes: &'a [u8]) -> Result<Reader<'a>, StoredError> {
        const BROKEN: StoredError = StoredError::Damaged { why: "its sections don't follow each other" };
        let mut unread: Vec<(u16, &[u8])> = Vec::new();
        while !bytes.is_empty() {
            let (&[t0, t1, l0, l1, l2, l3], rest) = bytes.split_first_chunk::<HEADER>().ok_or(BROKEN)?;
            let tag = u16::from_le_bytes([t0, t1]);
            let length = u32::from_le_bytes([l0, l1, l2, l3]);
            let (rows, rest) = rest.split_at_checked(length as usize).ok_or(BROKEN)?;
            if tag <= unread.last().map_or(0, |last| last.0) {
                return Err(BROKEN);
            }
            unread.push((tag, rows));
            bytes = rest;
        }
        Ok(Reader { unread })
    }

    /// The rows of a section.
    pub fn rows<T: DeserializeOwned>(&mut self, section: Section<T>) -> Result<Vec<T>, StoredError> {
        self.first_rows(section, usize::MAX)
    }

    /// At most so many rows of a section.
    pub fn first_rows<T: DeserializeOwned>(
        &mut self,
        section: Section<T>,
        most: usize,
    ) -> Result<Vec<T>, StoredError> {
        let place = self.unread.iter().position(|unread| unread.0 == section.tag);
        let mut bytes = place.map_or(&[][..], |place| self.unread.remove(place).1);
        let mut rows = Vec::new();
        while !bytes.is_empty() && rows.len() < most {
            let (row, rest) = postcard::take_from_bytes(bytes).map_err(|_| section.damaged())?;
            rows.push(row);
            bytes = rest;
        }
        Ok(rows)
    }

    /// The one row of a section.
    pub fn value<T: DeserializeOwned + Default>(&mut self, section: Section<T>) -> Result<T, StoredError> {
        let damaged = section.damaged();
        let mut rows = self.first_rows(section, 2)?;
        if rows.len() > 1 { Err(damaged) } else { Ok(rows.pop().unwrap_or_default()) }
    }

    /// A value for each of `count` actors' indices.
    pub(crate) fn by_actor<T: DeserializeOwned + Default>(
        &mut self,
        section: Section<(u32, T)>,
        count: usize,
    ) -> Result<Vec<T>, StoredError> {
        let damaged = section.damaged();
        let mut values = Vec::with_capacity(count);
        for (index, value) in self.rows(section)? {
            if !(values.len()..count).contains(&(index as usize)) {
                return Err(damaged);
            }
            values.resize_with(index as usize, T::default);
            values.push(value);
        }
        values.resize_with(count, T::default);
        Ok(values)
    }

    /// Refuses a section that was not read: to play on without it would lose state in silence.
    pub fn finish(self) -> Result<(), StoredError> {
        self.unread.first().map_or(Ok(()), |&(tag, _)| Err(StoredError::NewerSection { tag }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEALTH: Section<(u32, u32)> = Section::new(10, "health");
    const SCORE: Section<u64> = Section::new(30, "score");
    /// What a later release adds, between the two.
    const MANA: Section<(u32, f32)> = Section::new(20, "mana");

    fn write(mana: Option<[f32; 2]>) -> Writer {
        write_to(Writer::new(), mana)
    }

    fn write_to(mut writer: Writer, mana: Option<[f32; 2]>) -> Writer {
        writer.by_actor(HEALTH, [(0, 0), (1, 9)]);
        if let Some(mana) = mana {
            writer.by_actor(MANA, mana.into_iter().enumerate());
        }
        writer.value(SCORE, 300);
        writer
    }

    #[test]
    fn the_layout_is_the_one_in_the_manual() {
        assert_eq!(write(None).bytes(), [10, 0, 2, 0, 0, 0, 1, 9, 30, 0, 2, 0, 0, 0, 0xAC, 2]);
    }

    #[test]
    fn an_added_section_changes_no_older_file_or_hash() {
        let older = write(None);
        let unused = write(Some([0.0; 2]));
        assert_eq!((unused.bytes(), unused.hash()), (older.bytes(), older.hash()));

        let mut later_release = Reader::new(older.bytes()).unwrap();
        assert_eq!(later_release.by_actor(HEALTH, 2), Ok(vec![0, 9]));
        assert_eq!(later_release.by_actor(MANA, 2), Ok(vec![0.0; 2]));
        assert_eq!((later_release.value(SCORE), later_release.finish()), (Ok(300), Ok(())));
    }

    #[test]
    fn a_hash_without_bytes_leaves_out_defaults_and_nothing_else() {
        let hash = |mana| write_to(Writer::for_hash(), mana).hash();
        assert_eq!(hash(Some([0.0; 2])), hash(None));
        let mut hashes =
            [[0.0, 0.0], [0.0, -0.0], [0.0, 5.0], [5.0, 0.0], [5.0, 5.0]].map(|mana| hash(Some(mana)));
        hashes.sort_unstable();
        assert!(hashes.is_sorted_by(|a, b| a < b));

        let score_under = |tag, score: u64| {
            let mut writer = Writer::for_hash();
            writer.value(Section::new(tag, ""), score);
            writer.hash()
        };
        assert_eq!(score_under(30, 0), Writer::for_hash().hash());
        assert_ne!(score_under(30, 1), score_under(31, 1));
    }

    #[test]
    fn an_added_section_that_is_used_is_hashed_and_an_older_release_refuses_it() {
        for mana in [5.0, -0.0] {
            let used = write(Some([0.0, mana]));
            assert_ne!(used.hash(), write(None).hash());
            let mut older_release = Reader::new(used.bytes()).unwrap();
            assert!(older_release.by_actor(HEALTH, 2).is_ok() && older_release.value(SCORE).is_ok());
            assert_eq!(older_release.finish(), Err(StoredError::NewerSection { tag: 20 }));
        }
    }
}
