//! What a crowd needs to know of a body, small enough for many pairs to be read from the cache.

use crate::body::Body;
use crate::body::jostle::{Detour, Intent};
use crate::float;
use crate::hit::Sphere;
use crate::voxel::fixed::{Fixed, ONE, each};

/// Heights count for this much in the search. A ball around a whole tall box would take in many neighbours at its
/// sides, and one around a flattened box takes in only a few above and below.
pub(super) const FLATTEN: f32 = 0.125;

/// The room for rounding is the same for all within some thousand blocks of the first body.
const LEAST_ROOM: f32 = 1.0 / 1024.0;

/// What a body did in its last move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Gait {
    #[default]
    Stands,
    /// Along the ground, or level in a liquid or on a ladder.
    Walks,
    /// Straight up a ladder.
    ClimbsUp,
    ClimbsDown,
    /// In a jump or a fall, which nothing may spoil.
    Flies,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Member {
    /// The low bits of its place. Those give the way to a neighbour exactly, wherever in the world the two are.
    feet: [i32; 3],
    /// Of the ball around its flattened box.
    pub radius: f32,
    pub half_width: f32,
    pub height: f32,
    /// The direction of its last move in X and Z: a unit vector, or zero.
    pub heading: [f32; 2],
    /// The length of that move in X and Z.
    pub stride: f32,
    /// Infinite if it is immovable.
    pub mass: f32,
    pub rested: f32,
    pub waited: f32,
    pub intent: Intent,
    pub detour: Detour,
    pub gait: Gait,
    pub is_held: bool,
    pub stopped_short: bool,
}

#[inline(always)]
pub(super) fn in_blocks(length: Fixed) -> f32 {
    length as f32 / ONE as f32
}

impl Member {
    #[inline(always)]
    pub(super) fn of(body: &Body) -> Member {
        let jostle = &body.jostle;
        let [x, y, z] = each(|i| in_blocks(body.feet[i] - jostle.start[i]));
        let stride = (x * x + z * z).sqrt();
        let is_in_the_air =
            !body.on_ground && !body.is_swimming() && !body.is_climbing() && !body.is_flying();
        let gait = if is_in_the_air && (y != 0.0 || body.velocity[1] != 0.0) {
            Gait::Flies
        } else if body.is_climbing() && y.abs() > stride {
            if y > 0.0 { Gait::ClimbsUp } else { Gait::ClimbsDown }
        } else if stride > 0.0 {
            Gait::Walks
        } else {
            Gait::Stands
        };
        let (half_width, height) = (in_blocks(body.walker.half_width), in_blocks(body.height));
        let half_height = FLATTEN * height / 2.0;
        Member {
            feet: each(|i| body.feet[i] as i32),
            radius: (2.0 * half_width * half_width + half_height * half_height).sqrt(),
            half_width,
            height,
            heading: [x, z].map(|part| part / float::max(stride, f32::MIN_POSITIVE)),
            stride,
            mass: if jostle.is_immovable { f32::INFINITY } else { jostle.mass },
            rested: jostle.rested,
            waited: jostle.waited,
            intent: jostle.intent,
            detour: jostle.detour,
            gait,
            is_held: jostle.is_held,
            stopped_short: jostle.stopped_short,
        }
    }

    /// Its ball for the search, with room for rounding, if its feet are so far from the first body's.
    #[inline(always)]
    pub(super) fn ball(&self, feet: [Fixed; 3]) -> Sphere {
        let [x, y, z] = each(|i| in_blocks(feet[i]));
        let rounding = float::max((x.abs() + y.abs() + z.abs()) * f32::EPSILON, LEAST_ROOM);
        Sphere::new([x, FLATTEN * (y + self.height / 2.0), z], self.radius + rounding)
    }

    /// The way from the feet of another, which is within 2,048 blocks, to its own.
    #[inline(always)]
    pub(super) fn way_from(&self, other: &Member) -> [f32; 3] {
        each(|i| self.feet[i].wrapping_sub(other.feet[i]) as f32 / ONE as f32)
    }

    /// Whether the balls of the two overlap.
    #[inline(always)]
    pub(super) fn is_near(&self, other: &Member) -> bool {
        let [x, y, z] = self.way_from(other);
        let (y, reach) = (FLATTEN * (y + (self.height - other.height) / 2.0), self.radius + other.radius);
        x * x + y * y + z * z < reach * reach
    }

    #[inline(always)]
    pub(super) fn is_immovable(&self) -> bool {
        self.mass == f32::INFINITY
    }

    /// The direction in which it is bound.
    #[inline(always)]
    pub(super) fn course(&self) -> [f32; 2] {
        match self.intent {
            Intent::SingleFile { course, .. } | Intent::Wait(course) => {
                course.map(|part| f32::from(part) * (1.0 / f32::from(i8::MAX)))
            }
            _ => self.heading,
        }
    }

    /// Whether it is a chaser that has come as near as it can.
    #[inline(always)]
    pub(super) fn is_resting_chaser(&self) -> bool {
        self.gait == Gait::Stands && matches!(self.intent, Intent::CloseIn | Intent::Wait(_))
    }

    /// Whether the two share any height.
    #[inline(always)]
    pub(super) fn is_level_with(&self, other: &Member) -> bool {
        let above = self.way_from(other)[1];
        (above < other.height) & (-above < self.height)
    }
}
