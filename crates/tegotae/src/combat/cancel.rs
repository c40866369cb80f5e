//! The links of a combo.

use std::ops::RangeInclusive;

use super::AttackId;

/// A window in which one attack may be broken off for another: the link of a combo.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Cancel {
    pub(super) into: AttackId,
    pub(super) window: RangeInclusive<u32>,
    pub(super) needs_hit: bool,
}

impl Cancel {
    /// `into` may start in place of any tick in `window`, counted from 0 at the first attack's start.
    pub fn new(into: AttackId, window: RangeInclusive<u32>) -> Cancel {
        Cancel { into, window, needs_hit: false }
    }

    /// Allows it only once the first attack has landed or been guarded.
    pub fn with_needs_hit(self, needs_hit: bool) -> Cancel {
        Cancel { needs_hit, ..self }
    }

    /// The attack that may start.
    pub fn attack(&self) -> AttackId {
        self.into
    }

    /// The ticks in which it may.
    pub fn window(&self) -> RangeInclusive<u32> {
        self.window.clone()
    }

    /// Whether the first attack must have landed.
    pub fn needs_hit(&self) -> bool {
        self.needs_hit
    }
}
