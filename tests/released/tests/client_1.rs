//! Runs the first release's client. It is included, so that no formatter or lint asks for a change in it.

#![allow(deprecated, clippy::all)]

include!("../1/client.rs");
