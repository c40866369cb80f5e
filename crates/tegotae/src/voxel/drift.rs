//! How the blocks around a box slow it and carry it.
//!
//! A body's stick gives it a velocity relative to what carries it. So the velocities that it can keep up form a disc:
//!
//! ```text
//! velocity = carry + stick · speed · speed factor
//! ```
//!
//! If that disc holds zero, the body can stand still and set out in any direction, and so keep to any line.

use super::Walker;
use super::fixed::{Aabb, each};
use super::shape::Shape;
use super::view::{Content, View, Wanted};
use crate::float;

/// A path leads only where a body has at least this share of its speed left against what carries it.
const SPARE_SPEED: f64 = 0.25;
/// It must also have this many blocks a second left. Any less is lost in rounding.
const LEAST_SPEED_LEFT: f64 = 0.001;
/// The speed of an ordinary short fall, in blocks a second, against which a sticky block counts as slow.
const USUAL_FALL_SPEED: f64 = 10.0;

/// The effects of all blocks that act on a box. They add up in a way that does not depend on their order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Drift {
    /// The least of their speed factors.
    pub speed_factor: f64,
    /// On each axis, the fastest carry toward the negative side and toward the positive side, or 0.
    carries: [[f64; 3]; 2],
    /// Whether a sticky block holds back a jump.
    pub sticky: bool,
    /// The fastest fall that the sticky blocks allow, if the box is in the cell of any.
    pub fall_speed: Option<f64>,
}

impl Drift {
    const NONE: Drift = Drift { speed_factor: 1.0, carries: [[0.0; 3]; 2], sticky: false, fall_speed: None };

    /// The velocity that it adds. Two belts that run the same way carry no faster than one, and opposed ones cancel.
    pub(crate) fn carry(&self) -> [f64; 3] {
        each(|i| self.carries[0][i] + self.carries[1][i])
    }

    /// The same without what would carry a walker out of its plane.
    pub(crate) fn for_walker(self, walker: &Walker) -> Drift {
        Drift { carries: self.carries.map(|side| walker.along_plane(side)), ..self }
    }

    /// The speed that a body needs to keep to a path among any of these blocks.
    pub(super) fn speed_needed(&self) -> f64 {
        let [x, y, z] = each(|i| float::max(-self.carries[0][i], self.carries[1][i]));
        let fastest = (x * x + y * y + z * z).sqrt();
        float::max(fastest / (1.0 - SPARE_SPEED), LEAST_SPEED_LEFT / SPARE_SPEED) / self.speed_factor
    }

    /// The least share of its speed that a body has on a path among these blocks.
    pub(crate) fn least_pace(&self) -> f64 {
        let pace = self.speed_factor * if self.carries == Drift::NONE.carries { 1.0 } else { SPARE_SPEED };
        self.fall_speed.map_or(pace, |speed| float::min(speed / USUAL_FALL_SPEED, pace))
    }

    /// How fast a body of this `speed` gets on along a unit vector without being carried off that line.
    pub(crate) fn speed_along(&self, heading: [f64; 3], speed: f64) -> f64 {
        let carry = self.carry();
        let own = speed * self.speed_factor;
        let along: f64 = (0..3).map(|i| carry[i] * heading[i]).sum();
        let across_squared = carry.iter().map(|part| part * part).sum::<f64>() - along * along;
        along + float::max(own * own - across_squared, 0.0).sqrt()
    }

    /// The same with no carry up or down, for a body whose stick works apart on the level and in height.
    pub(crate) fn on_the_level(self) -> Drift {
        Drift { carries: self.carries.map(|[x, _, z]| [x, 0.0, z]), ..self }
    }
}

impl View<'_> {
    /// What slows or carries a box, if anything does. What it stands on counts only if it is `on_ground`.
    #[cold]
    pub(crate) fn drift(&self, place: &Aabb, on_ground: bool) -> Option<Drift> {
        let under = place.ahead(1, -1);
        // The box may be the space of a whole move, with steps inside it.
        let with_under = place.union(&under);
        let mut drift = Drift::NONE;
        self.scan(&with_under, Wanted::Special, |cell, content| {
            let Content::Other(kind, _) = content else { return };
            let fills_cell = kind.liquid || kind.climbable || kind.shape == Shape::Empty;
            let is_in_cell = Aabb::UNIT.in_cell(cell).overlaps(place);
            if let Some(speed) = kind.effects.sticky.filter(|_| is_in_cell) {
                drift.fall_speed = Some(float::min(speed, drift.fall_speed.unwrap_or(speed)));
            }
            let mut acts = fills_cell && is_in_cell;
            if on_ground {
                kind.shape
                    .solids(cell, if kind.is_one_way() { &under } else { &with_under }, |_| acts = true);
            }
            if acts {
                let [low, high] = drift.carries;
                let carry = kind.effects.carry;
                drift.carries =
                    [each(|i| float::min(carry[i], low[i])), each(|i| float::max(carry[i], high[i]))];
                drift.speed_factor = float::min(kind.effects.speed_factor, drift.speed_factor);
                drift.sticky |= kind.effects.sticky.is_some();
            }
        });
        // Adding zero turns −0 into 0, which the order of the cells could otherwise decide.
        drift.carries = drift.carries.map(|side| side.map(|part| part + 0.0));
        (drift != Drift::NONE).then_some(drift)
    }

    /// The most bounce of the blocks that a box stands on.
    pub(crate) fn bounce_under(&self, place: &Aabb) -> f64 {
        let under = place.ahead(1, -1);
        let mut most = 0.0;
        self.scan(&under, Wanted::Shaped, |cell, content| {
            let Content::Other(kind, _) = content else { return };
            kind.shape.solids(cell, &under, |_| most = float::max(kind.effects.bounce, most));
        });
        most
    }
}
