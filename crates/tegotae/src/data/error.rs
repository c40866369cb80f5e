//! Why definitions were refused.

use std::fmt::Display;

/// A mistake in definitions, or the reason why they can't be installed. Nothing has changed.
///
/// It reads like ``attacks.jab.hitboxes[1].damage: expected a whole number from 0 to 1000000000``.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{}{cause}", if place.is_empty() { "" } else { ": " })]
pub struct DataError {
    pub(super) place: String,
    pub(super) cause: String,
    /// The last key of the place, unless the cause names the word that is wrong.
    pub(super) key: Option<String>,
    pub(super) offset: Option<usize>,
}

impl DataError {
    /// One about a whole definition.
    pub(super) fn about(section: &str, name: &str, cause: impl Display) -> DataError {
        let (place, key) = (format!("{section}.{name}"), Some(name.into()));
        DataError { place, cause: cause.to_string(), key, offset: None }
    }

    /// The keys that lead to the mistake, with indices counted from 0. It is empty for the file as a whole.
    pub fn path(&self) -> &str {
        &self.place
    }

    /// The [offset](super::Value::with_offset) of the value that is wrong, if reading found the mistake and the value
    /// has one.
    pub fn offset(&self) -> Option<usize> {
        self.offset
    }

    /// The message with only the last key of the place, for a tool that shows the line.
    pub fn short_message(&self) -> String {
        self.key.as_ref().map_or_else(|| self.cause.clone(), |key| format!("`{key}`: {}", self.cause))
    }
}
