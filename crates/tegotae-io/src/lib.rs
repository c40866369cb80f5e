//! Reads world files.
