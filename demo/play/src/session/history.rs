//! The last seconds of a fight, to rewind through and to plot.

use std::collections::VecDeque;

use tegotae_arena::{Fight, FightSnapshot};

pub(super) const MOST_TICKS: usize = 600;
/// A large fight keeps fewer ticks.
const MOST_BYTES: usize = 128 << 20;

/// What was measured in a tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sample {
    pub hero_scale: f32,
    pub world_scale: f32,
    pub seconds: f32,
    /// That the hero had dealt by its end.
    pub hero_hits: u64,
}

#[derive(Debug, Default)]
pub(super) struct History {
    /// The fight before each tick, and about how many bytes that takes.
    snapshots: VecDeque<(FightSnapshot, usize)>,
    bytes: usize,
    /// Twice as many, so that a plot is still full after the longest rewind.
    pub samples: VecDeque<Sample>,
}

impl History {
    pub(super) fn before_tick(&mut self, fight: &Fight) {
        let sim = fight.simulation();
        let bytes = 1024 * sim.actors().count() + size_of_val(sim.projectiles());
        self.snapshots.push_back((fight.snapshot(), bytes));
        self.bytes += bytes;
        while self.snapshots.len() > MOST_TICKS || self.snapshots.len() > 1 && self.bytes > MOST_BYTES {
            self.bytes -= self.snapshots.pop_front().map_or(0, |oldest| oldest.1);
        }
    }

    pub(super) fn after_tick(&mut self, sample: Sample) {
        if self.samples.len() == 2 * MOST_TICKS {
            self.samples.pop_front();
        }
        self.samples.push_back(sample);
    }

    /// The fight before its last tick, which is forgotten.
    pub(super) fn pop(&mut self) -> Option<FightSnapshot> {
        let (snapshot, bytes) = self.snapshots.pop_back()?;
        self.bytes -= bytes;
        self.samples.pop_back();
        Some(snapshot)
    }
}
