//! The list of hit stops that run in real time.

use super::{HitStop, HitStopId, Scale, Stacking};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Entry {
    id: HitStopId,
    scale: Scale,
    /// In nanoseconds, and never 0.
    remaining: u128,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Running {
    /// Slowest first, then oldest first.
    live: Vec<Entry>,
    started: u64,
}

impl Running {
    pub(super) const fn new() -> Self {
        Self { live: Vec::new(), started: 0 }
    }

    pub(super) fn start(&mut self, stop: HitStop<std::time::Duration>) -> HitStopId {
        let id = HitStopId(self.started);
        self.started += 1;
        if stop.stacking == Stacking::Replace {
            self.live.clear();
        }
        let hold = stop.hold(self.live.iter().map(|entry| (entry.scale, entry.remaining)));
        for (scale, remaining) in stop.entries(hold) {
            let place = self.live.partition_point(|entry| entry.scale <= scale);
            self.live.insert(place, Entry { id, scale, remaining });
        }
        id
    }

    pub(super) fn cancel(&mut self, id: HitStopId) -> bool {
        let before = self.live.len();
        self.live.retain(|entry| entry.id != id);
        self.live.len() < before
    }

    /// The scale of the slowest stop.
    pub(super) fn slowest(&self) -> Option<Scale> {
        self.live.first().map(|entry| entry.scale)
    }

    pub(super) fn remaining(&self, id: HitStopId) -> Option<u128> {
        self.live.iter().filter(|entry| entry.id == id).map(|entry| entry.remaining).max()
    }

    /// Runs every stop down by `length`. `stretch` is told each part of that time and its scale, in order.
    pub(super) fn run(&mut self, length: u128, mut stretch: impl FnMut(u128, Scale)) {
        // A stop sets the pace from when all slower ones have ended until it ends itself.
        let mut passed = 0;
        self.live.retain_mut(|entry| {
            let end = entry.remaining.min(length);
            if end > passed {
                stretch(end - passed, entry.scale);
                passed = end;
            }
            entry.remaining -= end;
            entry.remaining > 0
        });
        if length > passed {
            stretch(length - passed, Scale::ONE);
        }
    }
}
