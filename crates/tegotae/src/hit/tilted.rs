//! Shapes that are pitched up or down, which a [`Pose`](super::Pose) can't say.
//!
//! A pitched swing is a level one to someone who leans with it. So the attacker's hitbox stays as it is, and each convex
//! part of its target is tilted the other way.

use std::array;

use super::form::{Bounds, Core, Figure, Form, TurnedBox};
use super::shape::Lower;
use super::vector::Vector;
use super::{Shape, trig};

/// A turn about a level axis, in 3D.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tilt<const N: usize> {
    pivot: Vector<N>,
    /// The level direction that it raises.
    forward: Vector<N>,
    sin: f64,
    cos: f64,
}

impl<const N: usize> Tilt<N> {
    /// Raises by `pitch` degrees what lies ahead of `pivot`, for one who is turned by `turn`.
    pub(crate) fn new(pivot: [f32; N], turn: f32, pitch: f32) -> Self {
        let (sin, cos) = trig::sin_cos(turn.into());
        let forward = (-Vector::axis(N - 1)).turned(sin, cos);
        let (sin, cos) = trig::sin_cos(pitch.into());
        Tilt { pivot: pivot.into(), forward, sin, cos }
    }

    /// The same about a pivot that is so much farther on.
    pub(crate) fn shifted(self, by: [f32; N]) -> Self {
        Tilt { pivot: self.pivot + by.into(), ..self }
    }

    pub(crate) fn inverse(self) -> Self {
        Tilt { sin: -self.sin, ..self }
    }

    pub(crate) fn direction(&self, direction: [f32; N]) -> [f32; N] {
        self.turned(direction.into()).to_f32()
    }

    pub(crate) fn point(&self, point: [f32; N]) -> [f32; N] {
        self.moved(point.into()).to_f32()
    }

    fn turned(&self, vector: Vector<N>) -> Vector<N> {
        let (ahead, up) = (vector.dot(self.forward), vector[1]);
        let (new_ahead, new_up) = (ahead * self.cos - up * self.sin, ahead * self.sin + up * self.cos);
        vector + self.forward * (new_ahead - ahead) + Vector::axis(1) * (new_up - up)
    }

    fn moved(&self, point: Vector<N>) -> Vector<N> {
        self.turned(point - self.pivot) + self.pivot
    }

    /// Visits the convex parts of a shape, tilted. A sector can only lie level, so it counts as the box around it.
    pub(crate) fn for_each_part(&self, shape: &impl Shape<N>, visit: &mut dyn FnMut(&Convex<'_, N>)) {
        let Some(figure) = shape.lower() else { return };
        let boxed = |center, axes: [Vector<N>; N], half| {
            Core::Turned(TurnedBox {
                center: self.moved(center),
                axes: axes.map(|axis| self.turned(axis)),
                half,
            })
        };
        figure.for_each_form(self.pivot, &mut |form| {
            let core = match form.core {
                Core::Point(point) => Core::Point(self.moved(point)),
                Core::Segment(start, end) => Core::Segment(self.moved(start), self.moved(end)),
                Core::Turned(TurnedBox { center, axes, half }) => boxed(center, axes, half),
                other => {
                    let bounds @ Bounds { min, max } = other.bounds();
                    boxed(bounds.center(), array::from_fn(Vector::axis), (max - min) * 0.5)
                }
            };
            visit(&Convex(Form { core, ..*form }));
        });
    }
}

/// A convex shape in either dimension.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Convex<'a, const N: usize>(Form<'a, N>);

impl<const N: usize> Convex<'_, N> {
    /// From finite numbers. With equal ends it is a ball.
    pub(crate) fn capsule([start, end]: [[f32; N]; 2], radius: f32) -> Self {
        let core =
            if start == end { Core::Point(start.into()) } else { Core::Segment(start.into(), end.into()) };
        Convex(Form { core, radius: radius.into() })
    }
}

impl<const N: usize> Lower<N> for Convex<'_, N> {
    #[inline]
    fn lower(&self) -> Option<Figure<'_, N>> {
        Some(Figure::Convex(self.0))
    }
}
