//! The gameplay core for action games: did it hit, can it go there, and how long does the world hold its breath.
//!
//! Each module is of use without the ones below it.
//!
//! | module | answers |
//! |---|---|
//! | [`hit`] | whether and when shapes hit, in pairs or by the million |
//! | [`time`] | how much game time passes, with hit stop |
//! | [`voxel`] | what is in a block world, and where a walker can step |
//! | [`body`] | how a box moves through it |
//! | [`nav`] | which way to go |
//! | [`tiles`] | the same three for a 2D game, on a tile map in pixels |
//! | [`combat`] | who hits whom with which attack, and what that does |
//! | [`projectile`] | where bullets and lasers go, and what they hit |
//! | [`sim`] | all of these in one deterministic tick |
//! | [`data`] | what attacks and kinds a designer's file defines |
//! | [`stored`] | how their state is saved |
//!
//! | feature | gives |
//! |---|---|
//! | `full`, the default | every module |
//! | `hit`, `time` | that module alone, with `default-features = false` |
//! | `rayon` | threads, which change no result |
//!
//! # What stays the same
//!
//! A program that builds with one release builds with every later one. Items that these docs hide are no part of
//! that, nor is the text of an error or of `Debug`.
//!
//! Some types implement serde's traits, so that a game can put them in its own state. That form has no version and
//! is not checked when it is read: use it only for data that the same build wrote. For files, use
//! `to_bytes`. The types of [`data`] are the exception: they are made for files.

#![warn(clippy::return_self_not_must_use)]
#![cfg_attr(not(feature = "full"), allow(dead_code, unused_imports, reason = "the other modules use them"))]

#[cfg(feature = "full")]
pub mod body;
#[cfg(feature = "full")]
pub mod combat;
#[cfg(feature = "full")]
pub mod data;
#[cfg(feature = "hit")]
pub mod hit;
#[cfg(feature = "full")]
pub mod nav;
#[cfg(feature = "full")]
pub mod projectile;
#[cfg(feature = "full")]
pub mod sim;
#[cfg(feature = "time")]
pub mod stored;
#[cfg(feature = "full")]
pub mod tiles;
#[cfg(feature = "time")]
pub mod time;
#[cfg(feature = "full")]
pub mod voxel;

#[cfg(feature = "full")]
mod cached;
#[cfg(feature = "full")]
mod counted_id;
mod float;
#[cfg(feature = "time")]
mod mix;
#[cfg(feature = "full")]
mod parallel;
mod prefetch;
