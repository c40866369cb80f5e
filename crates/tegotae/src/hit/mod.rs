//! Shapes, and whether they hit.
//!
//! Any two [`Shape`]s of one dimension can be asked whether they cut into each other ([`overlaps`]), whether
//! they are at least in contact ([`touches`]), and when they first hit as they move ([`sweep`]) or turn
//! ([`swing`]). [`contact`], [`distance`], [`closest_point`] and [`cast_ray`] say where and how far, and
//! [`way_out`] how to get clear of several shapes at once.
//!
//! ```
//! use tegotae::hit::{self, Capsule3, Cuboid, Sphere};
//!
//! let enemy = Cuboid::new([1.0, 0.0, -1.0], [3.0, 2.0, 1.0]);
//! let blade = Capsule3::new([0.0, 1.0, 0.0], [2.0, 1.0, 0.0], 0.1);
//! assert!(hit::overlaps(&blade, &enemy));
//!
//! // The bullet is clear of the enemy before and after this step, and still hits.
//! let bullet = Sphere::new([2.0, 1.0, 51.5], 0.5);
//! let impact = hit::sweep(&bullet, [0.0, 0.0, -100.0], &enemy, [0.0; 3]).unwrap();
//! assert_eq!((impact.time, impact.normal), (0.5, [0.0, 0.0, 1.0]));
//! ```

mod form;
mod pair;
mod search;
mod set;
mod shape;
mod tilted;
pub(crate) mod trig;
mod vector;

pub use pair::{
    Contact, Impact, RayHit, cast_ray, closest_point, contact, distance, overlaps, sweep, swing, touches,
    way_out,
};
pub use search::{Ball, Moving, MovingError, Search, Simd, SweptPair};
pub(crate) use search::{Job, Kernel};
pub use set::{ContactEvent, Filter, Handle, HitSet, HitSet2, HitSet3, SetError};
pub(crate) use shape::AlignedBox;
pub use shape::{
    AnyShape2, AnyShape3, Capsule2, Capsule3, Circle, Compound2, Compound3, Cuboid, ICircle, IRect, Placed,
    Polygon, Pose, Rect, RotatedCuboid, RotatedRect, Sector2, Sector3, Shape, ShapeError, Sphere,
    bounding_box,
};
pub(crate) use tilted::{Convex, Tilt};
pub use trig::{atan2_degrees, cos_degrees, sin_cos_degrees, sin_degrees};
