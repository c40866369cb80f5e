//! TOML values that know where they stand, so that every mistake has a line.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::de::{DeTable, DeValue};

use super::spelling::alike;

/// A mistake, at a byte of the text.
pub(super) struct Fault {
    pub at: usize,
    pub message: String,
}

pub(super) type Read<T> = Result<T, Fault>;

/// A value, and the key that it stands under.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub key: &'a str,
    pub at: usize,
    pub raw: &'a DeValue<'a>,
}

/// A table whose keys have been checked.
#[derive(Clone, Copy)]
pub(super) struct Table<'a>(pub Value<'a>);

/// Says that `word` is no known `what`, and what may have been meant.
fn unknown(what: &str, word: &str, known: &[&str]) -> String {
    let distance = |other: &str| strsim::damerau_levenshtein(&word.to_lowercase(), &other.to_lowercase());
    let near =
        |other: &&&str| word.len().max(other.len()) < 100 && distance(other) <= other.len().div_ceil(3);
    let help = match known.iter().filter(near).min_by_key(|other| distance(other)) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None if known.is_empty() => "the scene has none".into(),
        None => format!("expected one of {}", known.join(", ")),
    };
    format!("unknown {what} `{word}`; {help}")
}

/// Which of `known` a word is. Its case and width count only where they tell two apart.
fn find(what: &str, word: &str, known: &[&str]) -> Result<usize, String> {
    if let Some(exact) = known.iter().position(|name| *name == word) {
        return Ok(exact);
    }
    let mut near = known.iter().enumerate().filter(|(_, name)| alike(name, word));
    match (near.next(), near.next()) {
        (Some((index, _)), None) => Ok(index),
        (Some((_, a)), Some((_, b))) => Err(format!("`{word}` could be the {what} `{a}` or `{b}`")),
        (None, _) => Err(unknown(what, word, known)),
    }
}

impl<'a> Value<'a> {
    pub(super) fn fault(self, message: impl Display) -> Fault {
        Fault { at: self.at, message: format!("`{}`: {message}", self.key) }
    }

    /// Lays what the library refuses at this value's door.
    pub(super) fn check<T>(self, result: Result<T, impl Display>) -> Read<T> {
        result.map_err(|error| self.fault(error))
    }

    fn expected(self, what: impl Display) -> Fault {
        self.fault(format!("expected {what}"))
    }

    pub(super) fn integer(self) -> Option<i128> {
        self.raw.as_integer().and_then(|number| i128::from_str_radix(number.as_str(), number.radix()).ok())
    }

    pub(super) fn whole_in<T>(self, range: RangeInclusive<T>) -> Read<T>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let number = self.integer().and_then(|number| T::try_from(number).ok());
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.expected(format!("a whole number from {} to {}", range.start(), range.end())))
    }

    pub(super) fn whole(self) -> Read<u32> {
        self.whole_in(0..=1_000_000_000)
    }

    pub(super) fn number_in(self, range: RangeInclusive<f64>) -> Read<f64> {
        let float = self.raw.as_float().and_then(|number| number.as_str().parse().ok());
        float
            .or(self.integer().map(|number| number as f64))
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.expected(format!("a number from {} to {}", range.start(), range.end())))
    }

    pub(super) fn number(self) -> Read<f64> {
        self.number_in(-10_000.0..=10_000.0)
    }

    pub(super) fn place(self) -> Read<[f64; 3]> {
        self.array(|part| part.number_in(-30_000_000.0..=30_000_000.0))
    }

    pub(super) fn flag(self) -> Read<bool> {
        self.raw.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    pub(super) fn text(self) -> Read<&'a str> {
        self.raw.as_str().ok_or_else(|| self.expected("text in quotes"))
    }

    /// Which of `names` it is.
    pub(super) fn one_of(self, what: &str, names: &[&str]) -> Read<usize> {
        find(what, self.text()?, names).map_err(|message| Fault { at: self.at, message })
    }

    pub(super) fn choice<T: Copy>(self, what: &str, choices: &[(&str, T)]) -> Read<T> {
        Ok(choices[self.one_of(what, &choices.iter().map(|choice| choice.0).collect::<Vec<_>>())?].1)
    }

    pub(super) fn list<T>(self, read: impl FnMut(Value<'a>) -> Read<T>) -> Read<Vec<T>> {
        let items = self.raw.as_array().ok_or_else(|| self.expected("a list"))?;
        items
            .iter()
            .map(|item| Value { at: item.span().start, raw: item.get_ref(), ..self })
            .map(read)
            .collect()
    }

    pub(super) fn array<T, const N: usize>(self, read: impl FnMut(Value<'a>) -> Read<T>) -> Read<[T; N]> {
        let wrong = || self.expected(format!("a list of {N} numbers"));
        self.raw.as_array().ok_or_else(wrong)?;
        self.list(read)?.try_into().map_err(|_| wrong())
    }

    /// The values of a table by name, so that their order in the file changes nothing.
    pub(super) fn entries(self) -> Read<Vec<Value<'a>>> {
        let table: &'a DeTable<'a> = self.raw.as_table().ok_or_else(|| self.expected("a table"))?;
        let mut entries: Vec<_> = table
            .iter()
            .map(|(key, value)| Value { key: key.get_ref(), at: key.span().start, raw: value.get_ref() })
            .collect();
        entries.sort_by_key(|entry| entry.key);
        Ok(entries)
    }

    /// The same in the order of the file.
    pub(super) fn entries_in_order(self) -> Read<Vec<Value<'a>>> {
        let mut entries = self.entries()?;
        entries.sort_by_key(|entry| entry.at);
        Ok(entries)
    }

    /// The values of a table whose keys are among `names`, each after its index there, and in that order.
    pub(super) fn keyed_by(self, what: &str, names: &[&str]) -> Read<Vec<(usize, Value<'a>)>> {
        let mut found = BTreeMap::new();
        for entry in self.entries_in_order()? {
            let index = find(what, entry.key, names).map_err(|message| Fault { at: entry.at, message })?;
            if let Some(first) = found.insert(index, entry) {
                return Err(
                    entry.fault(format!("`{}` above is the same {what}; use one spelling", first.key))
                );
            }
        }
        Ok(found.into_iter().collect())
    }

    /// A table that may hold `keys`, which have spaces between them.
    pub(super) fn table(self, keys: &str) -> Read<Table<'a>> {
        self.keyed_by("key", &keys.split_whitespace().collect::<Vec<_>>()).map(|_| Table(self))
    }
}

impl<'a> Table<'a> {
    pub(super) fn get(self, key: &str) -> Option<Value<'a>> {
        self.0.entries().ok()?.into_iter().find(|entry| alike(entry.key, key))
    }

    pub(super) fn need(self, key: &str) -> Read<Value<'a>> {
        self.get(key).ok_or_else(|| self.0.fault(format!("the key `{key}` is missing")))
    }

    pub(super) fn maybe<T>(self, key: &str, read: impl FnOnce(Value<'a>) -> Read<T>) -> Read<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub(super) fn or<T>(self, key: &str, default: T, read: impl FnOnce(Value<'a>) -> Read<T>) -> Read<T> {
        Ok(self.maybe(key, read)?.unwrap_or(default))
    }

    /// A list of up to `most`, which may be left out.
    pub(super) fn list<T>(
        self,
        key: &str,
        most: usize,
        read: impl FnMut(Value<'a>) -> Read<T>,
    ) -> Read<Vec<T>> {
        self.or(key, Vec::new(), |list| match list.raw.as_array() {
            Some(items) if items.len() > most => Err(list.expected(format!("at most {most}"))),
            _ => list.list(read),
        })
    }

    /// Changes `subject` by the value of `key`, if that is there.
    pub(super) fn set<T>(self, key: &str, subject: T, set: impl FnOnce(T, Value<'a>) -> Read<T>) -> Read<T> {
        match self.get(key) {
            Some(value) => set(subject, value),
            None => Ok(subject),
        }
    }
}
