//! The contents of a data file, before they are checked.
//!
//! Definitions are read from this tree and not by derived code. So every mistake has its whole path and the same words
//! in every format, and the keys of a blow can stand beside an attack's while unknown keys are still refused.

use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

/// Definitions nest less than half as deep. Not every format has a limit of its own to save the stack.
const DEEPEST: u8 = 32;

/// The contents of a data file, or a part of them, for a [`Reader`](super::Reader).
///
/// Deserialize it, or build it from flags, numbers and texts with `From`.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Value {
    pub(super) kind: Kind,
    pub(super) offset: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    Null,
    Flag(bool),
    Whole(i128),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    /// In the order of the file, and with any key that is there twice.
    Table(Vec<(String, Value)>),
}

impl Value {
    fn of(kind: Kind) -> Value {
        Value { kind, offset: None }
    }

    /// A list of values.
    pub fn list(items: impl IntoIterator<Item = Value>) -> Value {
        Value::of(Kind::List(items.into_iter().collect()))
    }

    /// A table of keys and their values.
    pub fn table(entries: impl IntoIterator<Item = (impl Into<String>, Value)>) -> Value {
        Value::of(Kind::Table(entries.into_iter().map(|(key, value)| (key.into(), value)).collect()))
    }

    /// Notes where it stands in its file, such as a byte or a line. An [error](super::DataError::offset) about it gives
    /// that back.
    pub fn with_offset(self, offset: usize) -> Value {
        Value { offset: Some(offset), ..self }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Value {
        Value::of(Kind::Flag(flag))
    }
}

impl From<i128> for Value {
    fn from(number: i128) -> Value {
        Value::of(Kind::Whole(number))
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Value {
        Value::of(Kind::Number(number))
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::of(Kind::Text(text.into()))
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Value, D::Error> {
        AtDepth(0).deserialize(from)
    }
}

/// Reads a value that is inside so many others.
#[derive(Clone, Copy)]
struct AtDepth(u8);

impl<'de> DeserializeSeed<'de> for AtDepth {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Value, D::Error> {
        if self.0 > DEEPEST {
            return Err(de::Error::custom(format_args!("lists and tables nest more than {DEEPEST} deep")));
        }
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for AtDepth {
    type Value = Value;

    fn expecting(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        to.write_str("a flag, a number, a text, a list or a table")
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(flag.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(i128::from(number).into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(i128::from(number).into())
    }

    fn visit_i128<E>(self, number: i128) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::of(Kind::Null))
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::of(Kind::Null))
    }

    fn visit_some<D: Deserializer<'de>>(self, from: D) -> Result<Value, D::Error> {
        AtDepth(self.0 + 1).deserialize(from)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut from: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = from.next_element_seed(AtDepth(self.0 + 1))? {
            items.push(item);
        }
        Ok(Value::of(Kind::List(items)))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut from: A) -> Result<Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(key) = from.next_key()? {
            entries.push((key, from.next_value_seed(AtDepth(self.0 + 1))?));
        }
        Ok(Value::of(Kind::Table(entries)))
    }
}
