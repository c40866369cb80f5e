//! Ladders that are grabbed only on purpose.
//!
//! Such a body goes through the same tick as any other. Its [`Grip`] only decides whether it lets go of ladders in
//! that tick. Besides, the top of a ladder is a floor to it, unless it asks to go down.

use serde::{Deserialize, Serialize};

use super::controls::HALFWAY;
use super::{Body, Controls, Report};
use crate::voxel::fixed::{Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

/// What a body that grabs ladders on purpose does about them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Grip {
    /// It passes them.
    #[default]
    None,
    /// It holds the one that it is in, or takes hold of any that it meets in this tick.
    Holds,
    /// It has jumped off one, and grabs none until the top of that jump. The stick may well still be up.
    JumpedOff,
}

impl Body {
    /// Whether it grabs ladders only on purpose in a tick with these controls.
    #[inline]
    pub(super) fn grabs_on_purpose(&self, controls: &Controls) -> bool {
        !self.movement.auto_grab() && !controls.grab
    }

    /// Whether a liquid or a ladder would hold it among these surroundings, with the grip that it has now.
    #[inline]
    pub(super) fn is_held_among(&self, around: &Surroundings) -> bool {
        around.liquid
            || (around.climbable && (self.movement.auto_grab() || self.acrobatics.grip == Grip::Holds))
    }

    /// Grabs a ladder, jumps off it or lets go of it. Returns whether it has hold of ladders in this tick.
    #[inline(never)]
    pub(super) fn update_grip(&mut self, controls: &Controls, around: &Surroundings) -> bool {
        if self.movement.auto_grab() {
            self.acrobatics.grip = Grip::None;
            return !controls.let_go;
        }
        let was = self.acrobatics.grip;
        let is_on_floor = around.supported() && !self.is_rising();
        let hangs_on = was == Grip::Holds && around.climbable && !is_on_floor;
        let asks = controls.direction[1] >= HALFWAY || (controls.asks_to_go_down() && !is_on_floor);
        let pressed = controls.jump && !self.jump.held;
        self.acrobatics.grip = if controls.let_go {
            Grip::None
        } else if controls.grab {
            Grip::Holds
        } else if was == Grip::JumpedOff && self.velocity[1] > 0.0 {
            Grip::JumpedOff
        } else if pressed && !around.liquid && (hangs_on || (asks && around.climbable && is_on_floor)) {
            // For this one press the ladder is as good as ground, just as the air is in coyote time.
            self.jump.coyote = f64::MIN_POSITIVE;
            Grip::JumpedOff
        } else if hangs_on || asks {
            Grip::Holds
        } else {
            Grip::None
        };
        self.acrobatics.grip == Grip::Holds
    }

    /// Stands it on the top of a ladder, if a substep that began at the height `start` has taken it down past that
    /// top, or it has `climbed` up past it.
    #[inline(never)]
    pub(super) fn alight_on_ladder(&mut self, view: &View, start: Fixed, climbed: bool, report: &mut Report) {
        let feet = self.feet[1];
        let passed = if feet < start {
            Some((feet + ONE - 1) & -ONE).filter(|&level| level <= start)
        } else {
            Some(feet & -ONE).filter(|&level| climbed && level > start)
        };
        let Some(level) = passed else { return };
        if view.slide(&self.aabb(), 1, level - feet) != level - feet {
            return;
        }
        self.feet[1] = level;
        if self.height_over_ladder(view, 0).is_none() {
            self.feet[1] = feet;
            return;
        }
        if climbed {
            self.peak = level;
        }
        self.land(report);
    }
}
