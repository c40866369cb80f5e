//! The cheapest way through a block world, and a follower that takes a body along it.
//!
//! A [`Planner`] answers [`Request`]s for one [`Profile`] with [`Path`]s, at once or as a [`PathSearch`] that is spread
//! over ticks. A [`FlowField`] leads many chasers to the same goals. A [`Follower`] turns either into controls.
//! A [`Navigator`] does all that for many movers, within a budget for each tick.
//!
//! Every path is walked by the body that it was planned for, if no tick is longer than a twentieth of a second.

mod costs;
mod crowd;
mod edit_mark;
mod flow_field;
mod follow;
mod graph;
mod links;
mod metered;
mod moves;
pub(crate) mod navigator;
mod path;
mod planner;
mod prepared;
mod profile;
mod regions;
mod search;
mod sliced;
mod spot_log;
mod terrain;
mod warming;

pub use costs::Costs;
pub use crowd::Crowd;
pub use flow_field::FlowField;
pub use follow::{Advice, Follower, Progress};
pub use links::{Link, LinkId};
pub use moves::Moves;
pub use navigator::{MoverId, NavError, Navigator, Planning, Tactics};
pub use path::{Path, Status};
pub use planner::Planner;
pub use profile::Profile;
pub use regions::Regions;
pub use search::{Goal, Location, PathSearch, Request};
