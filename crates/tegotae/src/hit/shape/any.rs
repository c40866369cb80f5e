//! Shapes whose kind is chosen at run time.

use super::{
    Capsule2, Capsule3, Circle, Compound2, Compound3, Cuboid, ICircle, IRect, Lower, Placed, Polygon, Rect,
    RotatedCuboid, RotatedRect, Sector2, Sector3, Sphere,
};
use crate::hit::form::Figure;

macro_rules! any_shape {
    ($(#[$doc:meta])* $name:ident, $n:literal, $($variant:ident($shape:ty)),*) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("A `", stringify!($shape), "`.")] $variant($shape),)*
        }

        $(impl From<$shape> for $name {
            #[inline]
            fn from(shape: $shape) -> Self {
                Self::$variant(shape)
            }
        })*

        impl Lower<$n> for $name {
            #[inline]
            fn lower(&self) -> Option<Figure<'_, $n>> {
                match self {
                    $(Self::$variant(shape) => shape.lower(),)*
                }
            }
        }
    };
}

any_shape! {
    /// Any 2D shape, for lists of mixed kinds. It answers as the shape in it does. Cloning never allocates.
    ///
    /// ```
    /// use tegotae::hit::{self, AnyShape2, Circle, Rect};
    ///
    /// let level: [AnyShape2; 2] = [Circle::new([0.0, 0.0], 1.0).into(), Rect::new([2.0, 0.0], [4.0, 1.0]).into()];
    /// assert_eq!(level.iter().position(|shape| hit::touches(shape, &[3.0, 0.5])), Some(1));
    /// ```
    AnyShape2, 2,
    Point([f32; 2]), IPoint([i32; 2]), Rect(Rect), IRect(IRect), Circle(Circle), ICircle(ICircle),
    Capsule(Capsule2), RotatedRect(RotatedRect), Polygon(Polygon), Sector(Sector2), Compound(Compound2),
    PlacedPolygon(Placed<Polygon, 2>), PlacedCompound(Placed<Compound2, 2>)
}

any_shape! {
    /// Any 3D shape, for lists of mixed kinds. It answers as the shape in it does. Cloning never allocates.
    ///
    /// ```
    /// use tegotae::hit::{self, AnyShape3, Sphere};
    ///
    /// let hurtbox = AnyShape3::from(Sphere::new([0.0; 3], 1.0));
    /// assert!(hit::overlaps(&hurtbox, &[0.0, 0.5, 0.0]));
    /// ```
    AnyShape3, 3,
    Point([f32; 3]), Cuboid(Cuboid), Sphere(Sphere), Capsule(Capsule3), RotatedCuboid(RotatedCuboid),
    Sector(Sector3), Compound(Compound3), PlacedCompound(Placed<Compound3, 3>)
}
