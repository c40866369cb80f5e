//! The list of running hit stops, which both clocks keep.

use std::hash::{Hash, Hasher};

use super::Scale;

/// Names one hit stop on the clock that started it. A clock never gives out the same one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HitStopId(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct HitStop {
    id: HitStopId,
    scale: Scale,
    /// Never 0.
    remaining: u128,
}

/// The stops that are running. Lengths are in the owner's unit: nanoseconds or ticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct HitStops {
    /// Slowest first, then oldest first.
    live: Vec<HitStop>,
    started: u64,
}

impl HitStops {
    pub(super) const fn new() -> Self {
        Self { live: Vec::new(), started: 0 }
    }

    pub(super) fn start(&mut self, length: u128, scale: Scale) -> HitStopId {
        let id = HitStopId(self.started);
        self.started += 1;
        if length > 0 {
            let place = self.live.partition_point(|stop| stop.scale <= scale);
            self.live.insert(place, HitStop { id, scale, remaining: length });
        }
        id
    }

    pub(super) fn is_empty(&self) -> bool {
        self.live.is_empty()
    }

    /// The scale of the slowest stop, or 1 if there is none.
    pub(super) fn scale(&self) -> Scale {
        self.live.first().map_or(Scale::ONE, |stop| stop.scale)
    }

    pub(super) fn remaining(&self, id: HitStopId) -> Option<u128> {
        self.live.iter().find(|stop| stop.id == id).map(|stop| stop.remaining)
    }

    /// Runs every stop down by `length`. `stretch` is told each part of that time and its scale, in order.
    pub(super) fn run(&mut self, length: u128, mut stretch: impl FnMut(u128, Scale)) {
        // A stop sets the pace from when all slower ones have ended until it ends itself.
        let mut passed = 0;
        self.live.retain_mut(|stop| {
            let end = stop.remaining.min(length);
            if end > passed {
                stretch(end - passed, stop.scale);
                passed = end;
            }
            stop.remaining -= end;
            stop.remaining > 0
        });
        if length > passed {
            stretch(length - passed, Scale::ONE);
        }
    }
}

// A `Vec` hashes its length as a `usize`, which would differ between 32-bit and 64-bit processors.
impl Hash for HitStops {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.started, self.live.len() as u64).hash(state);
        HitStop::hash_slice(&self.live, state);
    }
}
