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
//! | [`combat`] | who hits whom with which attack, and what that does |
//! | [`sim`] | all of these in one deterministic tick |

pub mod body;
pub mod combat;
pub mod hit;
pub mod nav;
pub mod sim;
pub mod time;
pub mod voxel;

mod mix;
mod parallel;
mod prefetch;
