//! Values between two ticks, and colours between two colours.

use std::f32::consts::{PI, TAU};

use macroquad::math::{DVec3, Vec3};

use crate::frame::Color;
pub(super) use crate::frame::GOLD;

pub(super) const WHITE: Color = [255; 4];
pub(super) const DANGER: Color = [255, 64, 48, 255];
pub(super) const INK: Color = [20, 18, 32, 255];

pub(super) trait Blend: Copy {
    /// Itself at a `share` of 0, and `to` at 1.
    fn blend(self, to: Self, share: f32) -> Self;
}

impl Blend for f32 {
    fn blend(self, to: f32, share: f32) -> f32 {
        self + (to - self) * share
    }
}

impl Blend for f64 {
    fn blend(self, to: f64, share: f32) -> f64 {
        self + (to - self) * f64::from(share)
    }
}

impl Blend for Vec3 {
    fn blend(self, to: Vec3, share: f32) -> Vec3 {
        self + (to - self) * share
    }
}

impl Blend for DVec3 {
    fn blend(self, to: DVec3, share: f32) -> DVec3 {
        self + (to - self) * f64::from(share)
    }
}

impl Blend for Color {
    fn blend(self, to: Color, share: f32) -> Color {
        [0, 1, 2, 3].map(|i| (f32::from(self[i]).blend(to[i].into(), share) + 0.5) as u8)
    }
}

/// In radians. It blends the short way round.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Angle(pub f32);

impl Blend for Angle {
    fn blend(self, to: Angle, share: f32) -> Angle {
        let wrap = |angle: f32| (angle + PI).rem_euclid(TAU) - PI;
        Angle(wrap(self.0 + wrap(to.0 - self.0) * share))
    }
}

/// Blends a struct field by field.
macro_rules! blend_fields {
    ($name:ident: $($field:ident),*) => {
        impl $crate::stage::blend::Blend for $name {
            fn blend(self, to: $name, share: f32) -> $name {
                $name { $($field: self.$field.blend(to.$field, share)),* }
            }
        }
    };
}
pub(super) use blend_fields;

/// A value at the start and the end of the last tick. What is drawn from it can't jump, and stands still in a pause.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tween<T> {
    from: T,
    pub to: T,
}

impl<T: Blend> Tween<T> {
    pub(super) fn still(value: T) -> Tween<T> {
        Tween { from: value, to: value }
    }

    pub(super) fn push(&mut self, next: T) {
        *self = Tween { from: self.to, to: next };
    }

    pub(super) fn at(&self, between: f32) -> T {
        self.from.blend(self.to, between)
    }
}

/// From 0 at `from` evenly to 1 at `to`, and no further.
pub(super) fn ramp(value: f32, from: f32, to: f32) -> f32 {
    if from == to { f32::from(value >= to) } else { ((value - from) / (to - from)).clamp(0.0, 1.0) }
}

/// A share that starts and ends slowly.
pub(super) fn smooth(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// A share that starts fast.
pub(super) fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share).powi(3)
}

pub(super) fn opaque([red, green, blue]: [u8; 3]) -> Color {
    [red, green, blue, 255]
}

pub(super) fn faded([red, green, blue, opacity]: Color, share: f32) -> Color {
    [red, green, blue, (f32::from(opacity) * share.min(1.0)) as u8]
}
