//! What every workload uses: its surroundings, timing in turns, and the lines that it reports.

pub mod chart;
mod line;
mod race;

use std::alloc::System;
use std::path::PathBuf;

pub use line::Line;
pub use race::{Contender, race, race_by};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// What a workload reports, or why it failed.
pub type Outcome = Result<Vec<Line>, Box<dyn std::error::Error>>;

/// A name, and the function that runs it.
pub type Workload = (&'static str, fn(&Context) -> Outcome);

pub struct Context {
    /// The folder named by `TEGOTAE_DATA`. Without it a workload generates its terrain, and says so.
    pub data: Option<PathBuf>,
}

impl Context {
    pub fn from_env() -> Self {
        Self { data: std::env::var_os("TEGOTAE_DATA").filter(|path| !path.is_empty()).map(PathBuf::from) }
    }
}

/// The median of at least one sample.
pub fn median(samples: &mut [f64]) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() - 1) / 2].midpoint(samples[samples.len() / 2])
}

/// The bytes that `work` allocates and does not free.
pub fn bytes_kept(work: impl FnOnce()) -> usize {
    let region = Region::new(ALLOCATOR);
    work();
    let change = region.change();
    change.bytes_allocated.saturating_sub(change.bytes_deallocated)
}
