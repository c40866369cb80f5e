//! The shapes that a box can have.

use bevy_math::primitives::{
    Capsule2d, Capsule3d, Circle, CircularSector, ConvexPolygon, Cuboid, Rectangle, Sphere, Triangle2d,
};
use bevy_reflect::prelude::*;

macro_rules! shapes {
    ($($primitive:ident),*) => {
        /// One of Bevy's primitives, placed as its mesh would be. Each converts with `into`.
        ///
        /// 2D shapes are seen along Z, and hit only 2D shapes. A round shape that is scaled unevenly stays round,
        /// with the larger radius. A box that is sheared keeps its right angles.
        #[derive(Reflect, Clone, Debug, PartialEq)]
        #[reflect(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum HitShape {
            $(#[doc = concat!("A [`", stringify!($primitive), "`].")] $primitive($primitive),)*
        }

        $(impl From<$primitive> for HitShape {
            fn from(primitive: $primitive) -> Self {
                Self::$primitive(primitive)
            }
        })*
    };
}

shapes!(Circle, Rectangle, Capsule2d, CircularSector, Triangle2d, ConvexPolygon, Sphere, Cuboid, Capsule3d);
