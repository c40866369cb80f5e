//! What a set must know about its shapes beyond what [`Shape`] says.

use std::fmt::Debug;

use crate::hit::{
    AnyShape2, AnyShape3, Capsule2, Capsule3, Circle, ICircle, Shape, Sphere, overlaps, touches,
};

/// The shapes of a set in `N` dimensions: [`AnyShape2`] or [`AnyShape3`]. Sealed.
pub trait Member<const N: usize>: Shape<N> + Clone + PartialEq + Debug {
    /// Half-open for rectangles and boxes; every other shape has its boundary.
    #[doc(hidden)]
    fn contains(&self, point: [f32; N]) -> bool;

    /// The centre and radius of a circle or sphere, the kind that is worth short ways.
    #[doc(hidden)]
    fn as_ball(&self) -> Option<([f32; N], f32)>;

    /// [`overlaps`], with a short way for two balls.
    #[doc(hidden)]
    fn overlaps(&self, other: &Self) -> bool;

    /// For a shape that hits nothing, why.
    #[doc(hidden)]
    fn flaw(&self) -> &'static str;
}

const NOT_FINITE: &str = "it has a NaN or an infinity";
const BAD_POSE: &str = "its pose has a NaN or an infinity";

#[inline(never)]
fn overlaps_in_general<const N: usize, S: Shape<N>>(a: &S, b: &S) -> bool {
    overlaps(a, b)
}

fn round_flaw(radius: f32) -> &'static str {
    if radius < 0.0 { "its radius is negative" } else { NOT_FINITE }
}

fn sector_flaw(radius: f32, spread: f32) -> &'static str {
    if spread < 0.0 { "its spread is negative" } else { round_flaw(radius) }
}

impl Member<2> for AnyShape2 {
    #[inline]
    fn as_ball(&self) -> Option<([f32; 2], f32)> {
        if let Self::Circle(ball) = self { Some((ball.center, ball.radius)) } else { None }
    }

    fn contains(&self, point: [f32; 2]) -> bool {
        match self {
            Self::Rect(rect) => rect.contains(point),
            Self::IRect(rect) => {
                let [x, y] = point.map(f64::from);
                touches(rect, &point) && x < rect.right.into() && y < rect.bottom.into()
            }
            other => touches(other, &point),
        }
    }

    #[inline]
    fn overlaps(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Circle(a), Self::Circle(b)) => overlaps(a, b),
            _ => overlaps_in_general(self, other),
        }
    }

    fn flaw(&self) -> &'static str {
        match *self {
            Self::Circle(Circle { radius, .. })
            | Self::ICircle(ICircle { radius, .. })
            | Self::Capsule(Capsule2 { radius, .. }) => round_flaw(radius),
            Self::IRect(_) => "it is empty or inverted",
            Self::Sector(sector) => sector_flaw(sector.radius, sector.spread),
            Self::PlacedPolygon(_) | Self::PlacedCompound(_) => BAD_POSE,
            Self::Point(_)
            | Self::IPoint(_)
            | Self::Rect(_)
            | Self::RotatedRect(_)
            | Self::Polygon(_)
            | Self::Compound(_) => NOT_FINITE,
        }
    }
}

impl Member<3> for AnyShape3 {
    #[inline]
    fn as_ball(&self) -> Option<([f32; 3], f32)> {
        if let Self::Sphere(ball) = self { Some((ball.center, ball.radius)) } else { None }
    }

    fn contains(&self, point: [f32; 3]) -> bool {
        match self {
            Self::Cuboid(cuboid) => cuboid.contains(point),
            other => touches(other, &point),
        }
    }

    #[inline]
    fn overlaps(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Sphere(a), Self::Sphere(b)) => overlaps(a, b),
            _ => overlaps_in_general(self, other),
        }
    }

    fn flaw(&self) -> &'static str {
        match *self {
            Self::Sphere(Sphere { radius, .. }) | Self::Capsule(Capsule3 { radius, .. }) => {
                round_flaw(radius)
            }
            Self::RotatedCuboid(cuboid) if cuboid.rotation == [0.0; 4] => "its rotation is all zeros",
            Self::Sector(sector) if sector.half_height < 0.0 => "its half height is negative",
            Self::Sector(sector) => sector_flaw(sector.radius, sector.spread),
            Self::PlacedCompound(_) => BAD_POSE,
            Self::Point(_) | Self::Cuboid(_) | Self::RotatedCuboid(_) | Self::Compound(_) => NOT_FINITE,
        }
    }
}
