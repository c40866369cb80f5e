//! A value within its file, read as a number, a list or a table, with errors that say where it stands.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::words;
use crate::data::value::Kind;
use crate::data::{DataError, Reader, Value};

pub(super) type Read<T> = Result<T, DataError>;

/// The greatest count, and the greatest size of any other number that has no limit of its own.
const MOST: u32 = 1_000_000_000;
/// Up to here, an `f64` holds every whole number.
const MOST_EXACT: f64 = (1_u64 << 53) as f64;

pub(in crate::data) struct File<'a> {
    pub reader: &'a Reader,
    pub root: &'a Value,
}

impl File<'_> {
    pub(super) fn root(&self) -> Node<'_> {
        Node { file: self, value: self.root }
    }
}

#[derive(Clone, Copy)]
pub(in crate::data) struct Node<'a> {
    pub file: &'a File<'a>,
    value: &'a Value,
}

/// A table whose keys have been checked.
#[derive(Clone, Copy)]
pub(in crate::data) struct Table<'a>(pub Node<'a>);

/// The path from one value down to another, and the last key on it. Only an error needs it, so no node carries it.
fn path_to<'a>(wanted: &Value, from: &'a Value) -> Option<(String, Option<&'a str>)> {
    match &from.kind {
        _ if std::ptr::eq(wanted, from) => Some((String::new(), None)),
        Kind::List(items) => items.iter().enumerate().find_map(|(index, item)| {
            path_to(wanted, item).map(|(rest, last)| (format!("[{index}]{rest}"), last))
        }),
        Kind::Table(entries) => entries.iter().find_map(|(key, value)| {
            path_to(wanted, value).map(|(rest, last)| (format!(".{key}{rest}"), last.or(Some(key))))
        }),
        _ => None,
    }
}

impl<'a> Node<'a> {
    pub(super) fn fault(self, cause: impl Display) -> DataError {
        let (path, key) = path_to(self.value, self.file.root).unwrap_or_default();
        let place = path.strip_prefix('.').unwrap_or(&path).into();
        DataError { place, cause: cause.to_string(), key: key.map(Into::into), offset: self.value.offset }
    }

    /// Gives what the library refuses the place of this value.
    pub(super) fn check<T>(self, result: Result<T, impl Display>) -> Read<T> {
        result.map_err(|error| self.fault(error))
    }

    fn expected(self, what: impl Display) -> DataError {
        self.fault(format!("expected {what}"))
    }

    pub(super) fn is_table(self) -> bool {
        matches!(self.value.kind, Kind::Table(_))
    }

    pub(super) fn is_list(self) -> bool {
        matches!(self.value.kind, Kind::List(_))
    }

    pub(super) fn is_text(self) -> bool {
        matches!(self.value.kind, Kind::Text(_))
    }

    pub(super) fn whole_in<T: TryFrom<i128> + PartialOrd + Display>(
        self,
        range: RangeInclusive<T>,
    ) -> Read<T> {
        let whole = match self.value.kind {
            Kind::Whole(whole) => Some(whole),
            // Some tools write every number with a point.
            Kind::Number(number) if number.abs() <= MOST_EXACT && number.fract() == 0.0 => {
                Some(number as i128)
            }
            _ => None,
        };
        let fitting = whole.and_then(|whole| T::try_from(whole).ok()).filter(|whole| range.contains(whole));
        fitting
            .ok_or_else(|| self.expected(format!("a whole number from {} to {}", range.start(), range.end())))
    }

    pub(super) fn whole(self) -> Read<u32> {
        self.whole_in(0..=MOST)
    }

    pub(super) fn number_in(self, range: RangeInclusive<f64>) -> Read<f64> {
        let number = match self.value.kind {
            Kind::Whole(whole) => Some(whole as f64),
            Kind::Number(number) => Some(number),
            _ => None,
        };
        let fitting = number.filter(|number| range.contains(number));
        fitting.ok_or_else(|| self.expected(format!("a number from {} to {}", range.start(), range.end())))
    }

    pub(super) fn number(self) -> Read<f64> {
        self.number_in(-f64::from(MOST)..=MOST.into())
    }

    pub(super) fn float_in(self, range: RangeInclusive<f64>) -> Read<f32> {
        Ok(self.number_in(range)? as f32)
    }

    pub(super) fn float(self) -> Read<f32> {
        Ok(self.number()? as f32)
    }

    /// A number that is not negative.
    pub(super) fn size(self) -> Read<f32> {
        self.float_in(0.0..=MOST.into())
    }

    pub(super) fn floats<const N: usize>(self) -> Read<[f32; N]> {
        self.array(Node::float)
    }

    pub(super) fn flag(self) -> Read<bool> {
        if let Kind::Flag(flag) = self.value.kind { Ok(flag) } else { Err(self.expected("true or false")) }
    }

    pub(super) fn text(self) -> Read<&'a str> {
        if let Kind::Text(text) = &self.value.kind { Ok(text) } else { Err(self.expected("text in quotes")) }
    }

    /// Which of the `known` a word is that stands at this place.
    fn find(self, what: &str, word: &str, known: &[&str]) -> Read<usize> {
        let found = words::find(what, word, known, self.file.reader.are_alike);
        found.map_err(|cause| DataError { key: None, ..self.fault(cause) })
    }

    /// Which of `names` its text is.
    pub(super) fn one_of<'n>(self, what: &str, names: &[&'n str]) -> Read<&'n str> {
        Ok(names[self.find(what, self.text()?, names)?])
    }

    pub(super) fn choice<T: Copy>(self, what: &str, choices: &[(&str, T)]) -> Read<T> {
        let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        Ok(choices[self.find(what, self.text()?, &names)?].1)
    }

    pub(super) fn list<T>(self, most: usize, read: impl FnMut(Node<'a>) -> Read<T>) -> Read<Vec<T>> {
        match &self.value.kind {
            Kind::List(items) if items.len() > most => Err(self.expected(format!("at most {most}"))),
            Kind::List(items) => items.iter().map(|value| Node { value, ..self }).map(read).collect(),
            _ => Err(self.expected("a list")),
        }
    }

    pub(super) fn array<T, const N: usize>(self, read: impl FnMut(Node<'a>) -> Read<T>) -> Read<[T; N]> {
        let wrong = || self.expected(format!("a list of {N} numbers"));
        let items = if self.is_list() { self.list(usize::MAX, read)? } else { Vec::new() };
        items.try_into().map_err(|_| wrong())
    }

    pub(super) fn entries(self) -> Read<Vec<(&'a str, Node<'a>)>> {
        let Kind::Table(entries) = &self.value.kind else { return Err(self.expected("a table")) };
        Ok(entries.iter().map(|(key, value)| (key.as_str(), Node { value, ..self })).collect())
    }

    /// The value under a key, if this is a table that has it. A null counts as left out.
    pub(super) fn get(self, key: &str) -> Option<Node<'a>> {
        let Kind::Table(entries) = &self.value.kind else { return None };
        let (_, value) =
            entries.iter().find(|entry| entry.0 == key || (self.file.reader.are_alike)(key, &entry.0))?;
        (value.kind != Kind::Null).then_some(Node { value, ..self })
    }

    /// A table that may hold `keys`, which have spaces between them.
    pub(super) fn table(self, keys: &str) -> Read<Table<'a>> {
        self.table_with(keys, &[])
    }

    /// The same for a definition of a section, which may hold the game's own keys too.
    pub(super) fn table_in(self, section: &str, keys: &str) -> Read<Table<'a>> {
        self.table_with(keys, &self.own_keys(section))
    }

    pub(super) fn own_keys(self, section: &str) -> Vec<&'a str> {
        let own = self.file.reader.own_keys.iter().filter(|(its_section, _)| its_section == section);
        own.map(|(_, key)| key.as_str()).collect()
    }

    pub(super) fn table_with(self, keys: &str, more: &[&str]) -> Read<Table<'a>> {
        let known: Vec<_> = keys.split_whitespace().chain(more.iter().copied()).collect();
        let mut spellings = vec![None; known.len()];
        for (key, node) in self.entries()? {
            if let Some(first) = spellings[node.find("key", key, &known)?].replace(key) {
                return Err(node.fault(format!("`{first}` above is the same key; give it once")));
            }
        }
        Ok(Table(self))
    }
}

impl<'a> Table<'a> {
    pub(super) fn get(self, key: &str) -> Option<Node<'a>> {
        self.0.get(key)
    }

    pub(super) fn need(self, key: &str) -> Read<Node<'a>> {
        self.get(key).ok_or_else(|| self.0.fault(format!("the key `{key}` is missing")))
    }

    pub(super) fn maybe<T>(self, key: &str, read: impl FnOnce(Node<'a>) -> Read<T>) -> Read<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub(super) fn or<T>(self, key: &str, default: T, read: impl FnOnce(Node<'a>) -> Read<T>) -> Read<T> {
        Ok(self.maybe(key, read)?.unwrap_or(default))
    }

    /// A list of up to `most`, which may be left out.
    pub(super) fn list<T>(
        self,
        key: &str,
        most: usize,
        read: impl FnMut(Node<'a>) -> Read<T>,
    ) -> Read<Vec<T>> {
        self.or(key, Vec::new(), |list| list.list(most, read))
    }

    /// Changes `subject` by the value of `key`, if that is there.
    pub(super) fn set<T>(self, key: &str, subject: T, set: impl FnOnce(T, Node<'a>) -> Read<T>) -> Read<T> {
        match self.get(key) {
            Some(node) => set(subject, node),
            None => Ok(subject),
        }
    }

    /// Refuses any of `keys`, which would have no effect here.
    pub(super) fn refuse(self, keys: &str, why: &str) -> Read<()> {
        keys.split_whitespace().find_map(|key| self.get(key)).map_or(Ok(()), |node| Err(node.fault(why)))
    }
}
