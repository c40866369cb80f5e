//! Why stored bytes were refused.

use super::file::{FORMAT_VERSION, RULES_VERSION};

/// Refused bytes. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StoredError {
    /// They are of something else.
    #[error("the bytes are not those of {expected}")]
    #[non_exhaustive]
    WrongType {
        /// What they were read as, in words.
        expected: &'static str,
    },
    /// Their end is missing.
    #[error("the bytes are cut short")]
    CutShort,
    /// They have changed since they were written.
    #[error("the bytes are damaged: {why}")]
    #[non_exhaustive]
    Damaged {
        /// The cause, in words.
        why: &'static str,
    },
    /// A later release wrote them in a later format.
    #[error("the bytes have format version {version}, and this release reads up to {FORMAT_VERSION}")]
    #[non_exhaustive]
    NewerFormat {
        /// Their format version.
        version: u16,
    },
    /// A later release wrote them under later rules.
    #[error("the bytes have rules version {version}, and this release has {RULES_VERSION}")]
    #[non_exhaustive]
    NewerRules {
        /// Their rules version.
        version: u16,
    },
    /// A later release wrote them, with state that this one does not know.
    #[error("the bytes hold section {tag}, which needs a newer release")]
    #[non_exhaustive]
    NewerSection {
        /// The number of the section.
        tag: u16,
    },
    /// They are of a fight that was set up in another way.
    #[error("the bytes are of a fight with {what}")]
    #[non_exhaustive]
    OtherSetup {
        /// What differs, in words.
        what: &'static str,
    },
}
