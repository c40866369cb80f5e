//! Runs the code in the README and the docs. The tutorial's blocks are pieces of one program, which
//! `tests/tutorial.rs` runs.

// The pages are only here to be tested: their links lead nowhere in rustdoc.
#![cfg(doctest)]
#![doc = include_str!("../../../README.md")]
#![doc = include_str!("../../../crates/tegotae/README.md")]
#![doc = include_str!("../../../crates/tegotae-io/README.md")]
#![doc = include_str!("../../../docs/hits.md")]
#![doc = include_str!("../../../docs/movement.md")]
#![doc = include_str!("../../../docs/navigation.md")]
#![doc = include_str!("../../../docs/tile-maps.md")]
#![doc = include_str!("../../../docs/time.md")]
#![doc = include_str!("../../../docs/combat.md")]
#![doc = include_str!("../../../docs/fighting.md")]
#![doc = include_str!("../../../docs/streaming.md")]
#![doc = include_str!("../../../docs/projectiles.md")]
#![doc = include_str!("../../../docs/data.md")]
#![doc = include_str!("../../../docs/worlds.md")]
#![doc = include_str!("../../../docs/hit-search.md")]
#![doc = include_str!("../../../docs/hit-sets.md")]
#![doc = include_str!("../../../docs/determinism.md")]
