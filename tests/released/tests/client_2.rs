//! Runs the second release's client. It is included, so that no formatter or lint asks for a change in it.

#![allow(deprecated, clippy::all)]

include!("../2/client.rs");
