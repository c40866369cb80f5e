//! What can go wrong with a file.

use std::{fmt, io};

/// Why a file could not be loaded or written. It prints as the file's name and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {}", fault.cause)]
pub struct Error {
    file: String,
    fault: Fault,
}

impl Error {
    /// The sort of failure.
    pub fn kind(&self) -> ErrorKind {
        self.fault.kind
    }

    /// The path or name of the file.
    pub fn file(&self) -> &str {
        &self.file
    }
}

/// The sorts of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The system could not read or write the file.
    Io(io::ErrorKind),
    /// The file is in a format, or a version of one, that this crate does not read. Or a save lacks the dimension,
    /// a map lacks the level or layer, or a format cannot hold a name.
    Unsupported,
    /// The file is cut short or breaks the rules of its format.
    Damaged,
    /// The file passes one of the limits of [`Loader`](crate::Loader).
    TooLarge,
}

/// A part of a file that was left out. It prints as the file's name, the part and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(crate) file: String,
    pub(crate) message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.file, self.message)
    }
}

/// An error that does not know its file yet.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) kind: ErrorKind,
    pub(crate) cause: String,
}

pub(crate) type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    #[cold]
    pub(crate) fn damaged(cause: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Damaged, cause: cause.into() }
    }

    pub(crate) fn unsupported(cause: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Unsupported, cause: cause.into() }
    }

    pub(crate) fn too_large(cause: impl Into<String>) -> Self {
        Self { kind: ErrorKind::TooLarge, cause: cause.into() }
    }

    pub(crate) fn not_found(cause: &str) -> Self {
        Self { kind: ErrorKind::Io(io::ErrorKind::NotFound), cause: cause.into() }
    }

    pub(crate) fn not_among_files() -> Self {
        Self::not_found("it is not among the files")
    }

    pub(crate) fn past_palette(index: i64) -> Self {
        Self::damaged(format!("the palette index {index} has no entry"))
    }

    /// Puts the name of the part that was being read before the cause.
    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        Self { cause: format!("{place}: {}", self.cause), ..self }
    }

    pub(crate) fn in_file(self, file: &str) -> Error {
        Error { file: file.to_owned(), fault: self }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self { kind: ErrorKind::Io(error.kind()), cause: error.to_string() }
    }
}
