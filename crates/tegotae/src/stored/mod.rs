//! State as bytes, in a format that every later release reads.
//!
//! A `Snapshot`, a `Combat`, a [`Clocks`](crate::time::Clocks), a `Body`, `Solids`, `Projectiles` and a `TileMap` each have `to_bytes`.
//! The bytes carry a version and a checksum, and what is read from them is checked. A [`StoredError`] says why some were refused.
//!
//! ```
//! use tegotae::stored::StoredError;
//! use tegotae::time::{Clocks, HitStop, Scope};
//!
//! let mut clocks = Clocks::new();
//! let stop = clocks.start(Scope::WORLD, HitStop::new(8));
//! let bytes = clocks.to_bytes();
//! assert_eq!(Clocks::from_bytes(&bytes)?.remaining(stop), Some(8));
//! assert_eq!(Clocks::from_bytes(&bytes[..30]), Err(StoredError::CutShort));
//! # Ok::<(), StoredError>(())
//! ```

pub(crate) mod digest;
mod error;
pub(crate) mod file;
#[cfg(feature = "full")]
pub(crate) mod format_1;
#[cfg(feature = "full")]
pub(crate) mod inventory;
pub(crate) mod layout;
mod sections;

pub use error::StoredError;
#[doc(hidden)]
pub use sections::{Reader, Section, Writer};
