//! Which targets each projectile has hit or grazed, and must not again.

use super::drop_numbered;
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

#[derive(Clone, Debug, Default)]
pub(in crate::projectile) struct Passed {
    /// Sorted.
    pub all: Vec<Pass>,
}

impl Passed {
    pub(super) fn copy(&mut self, from: &Passed) {
        self.all.clone_from(&from.all);
    }

    #[inline]
    pub(in crate::projectile) fn has(&self, number: u64, target: u64, is_hit: bool) -> bool {
        let key = (number, ActorId::from_bits(target), is_hit);
        self.all.binary_search_by_key(&key, |pass| (pass.number, pass.target, pass.is_hit)).is_ok()
    }

    /// Takes in the passes of a tick, and empties `new`.
    pub(in crate::projectile) fn add(&mut self, new: &mut Vec<Pass>) {
        new.sort_unstable();
        // Merged from the back, no entry is written over before it has been moved.
        let mut old = self.all.len();
        self.all.extend_from_slice(new);
        while let Some(&pass) = new.last() {
            let to = old + new.len() - 1;
            if old > 0 && self.all[old - 1] > pass {
                old -= 1;
                self.all[to] = self.all[old];
            } else {
                self.all[to] = pass;
                new.pop();
            }
        }
    }

    /// Drops those of the projectiles with these numbers, which rise.
    pub(in crate::projectile) fn forget(&mut self, ended: impl Iterator<Item = u64> + Clone) {
        drop_numbered(&mut self.all, |pass| pass.number, ended);
    }

    /// Lets a tick pass.
    pub(in crate::projectile) fn age(&mut self) {
        self.all.retain_mut(|pass| {
            pass.wait = pass.wait.map(|wait| wait.saturating_sub(1));
            pass.wait != Some(0)
        });
    }
}
