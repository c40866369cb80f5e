//! A kind's settings as they act in one tick, at a pool's tick rate.

use super::coordinate::Coordinate;
use super::kind::{Form, ProjectileKind};
use super::store::{ENDLESS, Traits};
use crate::float::min;
use crate::hit::trig::sin_cos;

/// Speeds are strides here: lengths a tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules<T> {
    pub kind: ProjectileKind,
    pub traits: Traits,
    /// What gravity adds to the stride along Y.
    pub pull: T,
    /// What it adds to the velocity along Y in half a tick. A stride is the mean of its tick, so it is this much ahead.
    /// That puts each place that a shot reaches on the true parabola.
    pub half_fall: f64,
    /// The share of the stride that drag leaves.
    pub after_drag: T,
    /// The sine and cosine of its turn, and of the most that it homes by.
    pub turn: (T, T),
    pub homing: (f64, f64),
    /// By how much the stride grows or shrinks toward the final one.
    pub gain: T,
    pub final_stride: T,
    /// The limit of a stride along each axis.
    pub longest: T,
    pub pierce: u16,
    pub bounces: u16,
}

impl<T> Rules<T> {
    pub(super) fn new<const N: usize>(kind: ProjectileKind, seconds: f64, is_y_down: bool) -> Self
    where
        T: Coordinate<N>,
    {
        let gravity = if is_y_down { kind.gravity } else { -kind.gravity };
        let (sin, cos) = sin_cos(kind.turn * seconds);
        let traits = Traits {
            steers: [kind.gravity, kind.drag, kind.acceleration, kind.turn, kind.homing] != [0.0; 5],
            homes: kind.homing > 0.0,
            bounces: kind.bounces > 0,
            cancels: kind.cancel > 0,
            is_laser: kind.form != Form::Ball,
        };
        Rules {
            kind,
            traits,
            pull: T::length(gravity * seconds * seconds),
            half_fall: gravity * seconds / 2.0,
            after_drag: T::factor(libm::exp(-kind.drag * seconds)),
            turn: (T::factor(sin), T::factor(cos)),
            homing: sin_cos(min(kind.homing * seconds, 180.0)),
            gain: T::factor(kind.acceleration * seconds * seconds),
            final_stride: T::factor(kind.final_speed * seconds),
            longest: T::length(T::FASTEST * seconds),
            pierce: kind.pierce.try_into().unwrap_or(ENDLESS),
            bounces: kind.bounces.try_into().unwrap_or(ENDLESS),
        }
    }

    pub(super) fn stride_of<const N: usize>(&self, mut velocity: [f64; N], seconds: f64) -> [T; N]
    where
        T: Coordinate<N>,
    {
        velocity[1] += self.half_fall;
        super::vector::each(|i| T::length(velocity[i] * seconds))
    }
}
