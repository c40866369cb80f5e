//! Sectors: swings, cones of sight and blasts.

use super::Lower;
use crate::hit::form::{Figure, Form, Wedge};
use crate::hit::{trig, vector::Vector};

/// A filled slice of a circle.
///
/// ```
/// use tegotae::hit::Sector2;
///
/// let sight = Sector2::new([0.0, 0.0], 10.0, 90.0, 60.0);
/// assert!(sight.contains([1.0, 5.0]) && !sight.contains([5.0, 1.0]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Sector2 {
    /// The centre of the circle.
    pub center: [f32; 2],
    /// The radius.
    pub radius: f32,
    /// The direction of the arc's middle, in degrees from +X toward +Y.
    pub facing: f32,
    /// The whole angle from edge to edge, in degrees. From 360 on it is a circle; below 0 it hits nothing.
    pub spread: f32,
}

/// A filled slice of an upright cylinder: the space that a level swing of a sword covers.
///
/// ```
/// use tegotae::hit::{self, Sector3, Sphere};
///
/// let slash = Sector3::new([0.0, 1.0, 0.0], 2.0, 0.5, 0.0, 120.0);
/// assert!(hit::overlaps(&slash, &Sphere::new([0.0, 1.0, -2.0], 0.5)));
/// assert!(!hit::overlaps(&slash, &Sphere::new([0.0, 1.0, 2.0], 0.5)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Sector3 {
    /// The middle of the cylinder's axis.
    pub center: [f32; 3],
    /// The radius.
    pub radius: f32,
    /// How far it reaches above and below the centre. Below 0 it hits nothing.
    pub half_height: f32,
    /// The direction of the arc's middle, in degrees: 0 is −Z, and positive turns left.
    pub facing: f32,
    /// The whole angle from edge to edge, in degrees. From 360 on it is a cylinder; below 0 it hits nothing.
    pub spread: f32,
}

impl Sector2 {
    /// All within `radius` of `center` and within half of `spread` degrees of `facing`.
    #[inline]
    pub const fn new(center: [f32; 2], radius: f32, facing: f32, spread: f32) -> Self {
        Self { center, radius, facing, spread }
    }
}

impl Sector3 {
    /// All within `radius` of the upright axis through `center`, within `half_height` of its level, and
    /// within half of `spread` degrees of `facing`.
    #[inline]
    pub const fn new(center: [f32; 3], radius: f32, half_height: f32, facing: f32, spread: f32) -> Self {
        Self { center, radius, half_height, facing, spread }
    }
}

closed_contains!(Sector2, 2);
closed_contains!(Sector3, 3);

impl Lower<2> for Sector2 {
    fn lower(&self) -> Option<Figure<'_, 2>> {
        let sizes = [self.radius, 0.0, self.spread];
        let sector = sector(self.center.into(), Vector::axis(0), self.facing, sizes)?;
        if self.spread < 360.0 {
            return Some(sector);
        }
        Form::ball(self.center.into(), self.radius).map(Figure::Convex)
    }
}

impl Lower<3> for Sector3 {
    fn lower(&self) -> Option<Figure<'_, 3>> {
        sector(
            self.center.into(),
            -Vector::axis(2),
            self.facing,
            [self.radius, self.half_height, self.spread],
        )
    }
}

fn sector<const N: usize>(
    apex: Vector<N>,
    forward: Vector<N>,
    facing: f32,
    sizes: [f32; 3],
) -> Option<Figure<'static, N>> {
    let sizes_hold = sizes.iter().all(|size| (0.0..f32::INFINITY).contains(size));
    if !(sizes_hold && facing.is_finite() && apex.sum().is_finite()) {
        return None;
    }
    let [radius, half_height, spread] = sizes.map(f64::from);
    let (sin, cos) = trig::sin_cos(facing.into());
    let facing = forward.turned(sin, cos);
    let (sin, cos) = trig::sin_cos(spread.clamp(0.0, 360.0) / 2.0);
    Some(Figure::sector(Wedge { apex, facing, sin, cos, radius, half_height }))
}
