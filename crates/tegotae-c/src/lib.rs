//! Tegotae's C interface, from which the C header, the C++ header and the C# binding are generated.
//!
//! # Safety
//!
//! Every function has the same contract. A pointer is null, or points to as many values as its type and its
//! count or size say; text ends with a zero byte; no other thread writes to that memory during the call.
//! Everything else is checked. Only the `pointers` and `sized` modules read or write through a caller's pointer.
//!
//! # Rules for changes
//!
//! Nothing that is exported changes or goes. A struct that has a `size` field, or is passed with an `out_size`,
//! may gain fields at its end, with no padding; all others are final. `scripts/bindings.py` reads the role of
//! a parameter from its name.

#![allow(unsafe_code, unsafe_op_in_unsafe_fn, reason = "each exported function is unsafe as a whole")]
#![allow(clippy::missing_safety_doc, reason = "the contract is stated once, above")]
#![allow(unreachable_pub, missing_debug_implementations, reason = "`pub` marks what goes into the header")]

mod status;

mod handles;
mod ids;
mod pointers;
mod sized;
mod values;

mod rects;

mod shapes2;
mod shapes3;

mod pairs;
mod scope;
mod search;

mod clock;

mod world;

mod block_kinds;
mod casts;
mod profile;
mod world_files;

mod body;
mod planner;

mod following;

mod sim_setup;

mod sim_actors;
mod sim_events;
mod sim_snapshots;
mod sim_world;
