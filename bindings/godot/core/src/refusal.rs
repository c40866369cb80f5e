//! Bad values end as an error in Godot's console.

use std::error::Error;

use godot::prelude::*;

/// What a call gives, or why it is refused.
pub(crate) type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Runs `work`. If that is refused, prints the cause after `what`, which names the node and the call, and gives the
/// default.
pub(crate) fn or_report<T: Default>(what: impl std::fmt::Display, work: impl FnOnce() -> Outcome<T>) -> T {
    work().unwrap_or_else(|error| {
        godot_error!("{what}: {error}");
        T::default()
    })
}
