//! The search for a cheapest path.

mod aloft;
mod astar;
mod batch;
pub(super) mod buckets;
pub(super) mod goal;
mod history;
mod marks;
mod path_search;
mod request;

pub use path_search::PathSearch;
pub(super) use request::Origin;
pub use request::{Goal, Location, Request};
