//! Skipping the ticks of a body at rest.
//!
//! A tick changes nothing in a body that stands still on firm ground with hands off, apart from its timer in a crowd. The
//! body and its controls show by themselves whether it stands still, so nothing has to wake it. Only the look at the
//! ground takes time. So the body remembers its [`Bed`]: a place at which it found firm ground, and the world's edits up
//! to then. That is a cache, and a body that has lost it does one whole tick with the same result.

use super::acrobatics::Acrobatics;
use super::state::{Jump, Medium};
use super::{Body, Controls};
use crate::voxel::fixed::{Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

/// No block or solid that is farther than this from a resting body has any bearing on its tick.
const NEARBY: Fixed = 2 * ONE;
/// After more edits than this, a look at the ground is quicker than one at each edit.
const MOST_EDITS: usize = 8;

/// A place of the feet at which the body can rest.
#[derive(Clone, Copy)]
pub(crate) struct Bed {
    feet: [Fixed; 3],
    /// The stamp of the world's edits when that was last known to hold.
    stamp: u64,
}

/// A place that no body can be at.
impl Default for Bed {
    fn default() -> Bed {
        Bed { feet: [Fixed::MIN; 3], stamp: 0 }
    }
}

impl Body {
    /// Lets a tick pass for a body that is asleep. Returns `false`, and changes nothing, if it needs a whole tick.
    #[inline(always)]
    pub(crate) fn sleep_through(&mut self, view: &View, controls: &Controls, seconds: f64) -> bool {
        let sleeps = is_hands_off(controls) && self.is_still() && seconds != 0.0 && self.is_in_bed(view);
        if sleeps {
            self.jostle.begin_tick(controls.intent, seconds);
            self.jostle.start = self.feet;
        }
        sleeps
    }

    /// Remembers its place as its bed, if it stands still there and `around` says that nothing would move or harm it.
    #[inline(always)]
    pub(super) fn look_for_bed(&mut self, view: &View, controls: &Controls, around: &Surroundings) {
        if is_hands_off(controls)
            && self.is_still()
            && around.supported()
            && !(around.held() || around.buried || around.not_loaded || around.harmful || around.drifts)
            && let Some(world) = view.world
            && !view.is_by_a_solid(&self.aabb(), NEARBY)
        {
            self.bed.0 = Bed { feet: self.feet, stamp: world.edits.stamp() };
        }
    }

    /// Whether it is just as a tick at rest would leave it. Such a tick turns −0.0 into 0.0, so this compares bits.
    #[inline]
    fn is_still(&self) -> bool {
        let Jump { held, rising, coyote, buffer } = self.jump;
        let motion = self.velocity.iter().fold(buffer.to_bits(), |bits, part| bits | part.to_bits());
        let others = self
            .inherited
            .iter()
            .fold(self.acrobatics.no_control.to_bits(), |bits, part| bits | part.to_bits());
        motion == 0
            && others == 0
            && self.on_ground
            && !(self.at_wall || held || rising)
            && self.medium == Medium::Air
            && self.peak == self.feet[1]
            && self.height == self.walker.height
            && coyote.to_bits() == self.movement.coyote_time.to_bits()
            && self.acrobatics == Acrobatics::default()
            && !self.movement.flight.is_any()
    }

    /// Whether it is at its bed, and nothing has changed near that. A game's own storage does not tell of its edits.
    #[inline]
    fn is_in_bed(&mut self, view: &View) -> bool {
        let Bed { feet, stamp } = self.bed.0;
        let Some(edits) = view.world.map(|world| &world.edits).filter(|_| feet == self.feet) else {
            return false;
        };
        if stamp != edits.stamp() {
            if !edits.has_spared(&self.aabb().grown(NEARBY).cells(), stamp, MOST_EDITS) {
                return false;
            }
            self.bed.0.stamp = edits.stamp();
        }
        view.moving.is_none() || !view.is_by_a_solid(&self.aabb(), NEARBY)
    }
}

/// Whether the controls ask nothing of a body that stands. To sprint or to let go of ladders means nothing there.
#[inline(always)]
fn is_hands_off(controls: &Controls) -> bool {
    let [x, y, z] = controls.direction;
    x.to_bits() | y.to_bits() | z.to_bits() == 0
        && !(controls.jump || controls.crouch || controls.grab || controls.drop_through)
}
