//! Which targets each projectile has hit or grazed, and must not again.

use crate::time::ActorId;

/// These sort by projectile and then by target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::projectile) struct Pass {
    pub number: u64,
    /// The bits of its id, which for a target of the game's own are any number.
    pub target: ActorId,
    /// Or else it only grazed.
    pub is_hit: bool,
    /// For how many more ticks it counts; `None` is for good.
    pub wait: Option<u32>,
}

/// The wait of a pass that no longer counts.
const OVER: Option<u32> = Some(0);

/// Piercing shots can leave a million of these, so neither a tick nor a removal walks through all without need.
#[derive(Clone, Debug, Default)]
pub(in crate::projectile) struct Passed {
    /// Sorted. Those of a projectile that has ended stay for a while, marked as [`OVER`].
    all: Vec<Pass>,
    /// How many are so marked.
    forgotten: usize,
    /// Whether any may have a wait that has yet to run out.
    any_waits: bool,
}

impl Passed {
    pub(super) fn copy(&mut self, from: &Passed) {
        self.all.clone_from(&from.all);
        (self.forgotten, self.any_waits) = (from.forgotten, from.any_waits);
    }

    pub(in crate::projectile) fn iter(&self) -> impl Iterator<Item = &Pass> + Clone {
        self.all.iter().filter(|pass| pass.wait != OVER)
    }

    /// A yes is sure.
    #[inline]
    pub(in crate::projectile) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// For a projectile that is in flight.
    #[inline]
    pub(in crate::projectile) fn has(&self, number: u64, target: u64, is_hit: bool) -> bool {
        let key = (number, ActorId::from_bits(target), is_hit);
        self.all.binary_search_by_key(&key, |pass| (pass.number, pass.target, pass.is_hit)).is_ok()
    }

    /// Takes in the passes of a tick, and empties `new`.
    pub(in crate::projectile) fn add(&mut self, new: &mut Vec<Pass>) {
        new.retain(|pass| pass.wait != OVER);
        new.sort_unstable();
        self.any_waits |= new.iter().any(|pass| pass.wait.is_some());
        // Merged from the back, no entry is written over before it has been moved.
        let mut unmoved = self.all.len();
        self.all.extend_from_slice(new);
        while let Some(pass) = new.pop() {
            let before = self.all[..unmoved].partition_point(|old| *old <= pass);
            self.all.copy_within(before..unmoved, before + new.len() + 1);
            self.all[before + new.len()] = pass;
            unmoved = before;
        }
    }

    /// Drops those of a projectile that has ended.
    #[inline]
    pub(super) fn forget(&mut self, number: u64) {
        let first = self.all.partition_point(|pass| pass.number < number);
        for pass in self.all[first..].iter_mut().take_while(|pass| pass.number == number) {
            pass.wait = OVER;
            self.forgotten += 1;
        }
    }

    /// Lets a tick pass.
    pub(in crate::projectile) fn age(&mut self) {
        if !self.any_waits && self.forgotten * 4 <= self.all.len() {
            return;
        }
        (self.forgotten, self.any_waits) = (0, false);
        self.all.retain_mut(|pass| {
            pass.wait = pass.wait.map(|wait| wait.saturating_sub(1));
            self.any_waits |= pass.wait > OVER;
            pass.wait != OVER
        });
    }
}
