//! A shape in world space, as the library takes it.

use bevy_math::{Affine3A, Mat3, Quat, Vec2, Vec3};
use tegotae::hit::{self, AnyShape2, AnyShape3, Impact, Pose};

use super::HitShape;

#[derive(Clone, Debug)]
pub(crate) enum Placed {
    Flat(AnyShape2),
    Solid(AnyShape3),
}

#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub fraction: f32,
    pub point: Vec3,
    pub normal: Vec3,
}

impl Meeting {
    fn flat(impact: Impact<2>) -> Meeting {
        Meeting { fraction: impact.time, point: widen(impact.point), normal: widen(impact.normal) }
    }

    fn solid(impact: Impact<3>) -> Meeting {
        Meeting { fraction: impact.time, point: impact.point.into(), normal: impact.normal.into() }
    }
}

impl Placed {
    pub(crate) fn new(shape: &HitShape, at: Affine3A) -> Option<Placed> {
        let [x, y, z] = [Vec3::X, Vec3::Y, Vec3::Z].map(|axis| at.transform_vector3(axis));
        let center = Vec3::from(at.translation);
        let size = Vec3::new(x.length(), y.length(), z.length());
        let flat_size = Vec2::new(x.truncate().length(), y.truncate().length());
        let flat_center = center.truncate().to_array();
        let flat = |point: Vec2| at.transform_point3(point.extend(0.0)).truncate().to_array();
        let degrees = |axis: Vec3| hit::atan2_degrees(axis.y, axis.x);
        let hull = |corners: &[Vec2]| {
            let polygon = hit::Polygon::hull(&corners.iter().copied().map(flat).collect::<Vec<_>>());
            polygon.ok().map(|polygon| Placed::Flat(polygon.into()))
        };
        Some(match shape {
            HitShape::Circle(circle) => {
                Placed::Flat(hit::Circle::new(flat_center, circle.radius * flat_size.max_element()).into())
            }
            HitShape::Rectangle(rectangle) => {
                let half_size = (rectangle.half_size * flat_size).to_array();
                Placed::Flat(hit::RotatedRect::new(flat_center, half_size, degrees(x)).into())
            }
            HitShape::Capsule2d(capsule) => {
                let end = Vec2::Y * capsule.half_length;
                Placed::Flat(hit::Capsule2::new(flat(-end), flat(end), capsule.radius * flat_size.x).into())
            }
            HitShape::CircularSector(sector) => {
                let radius = sector.radius() * flat_size.max_element();
                Placed::Flat(
                    hit::Sector2::new(flat_center, radius, degrees(y), sector.angle().to_degrees()).into(),
                )
            }
            HitShape::Triangle2d(triangle) => hull(&triangle.vertices)?,
            HitShape::ConvexPolygon(polygon) => hull(polygon.vertices())?,
            HitShape::Sphere(sphere) => {
                Placed::Solid(hit::Sphere::new(center.into(), sphere.radius * size.max_element()).into())
            }
            HitShape::Cuboid(cuboid) => {
                let half_size = (cuboid.half_size * size).into();
                Placed::Solid(
                    hit::RotatedCuboid::new(center.into(), half_size, rotation(x, y, z).into()).into(),
                )
            }
            HitShape::Capsule3d(capsule) => {
                let (end, radius) = (y * capsule.half_length, Vec2::new(size.x, size.z).max_element());
                let ends = [center - end, center + end].map(Into::into);
                Placed::Solid(hit::Capsule3::new(ends[0], ends[1], capsule.radius * radius).into())
            }
        })
    }

    /// The corners of a box around it, or `None` if it is no valid shape. In 2D, Z is 0.
    pub(super) fn bounds(&self) -> Option<(Vec3, Vec3)> {
        match self {
            Placed::Flat(shape) => hit::bounding_box(shape).map(|[min, max]| (widen(min), widen(max))),
            Placed::Solid(shape) => hit::bounding_box(shape).map(|[min, max]| (min.into(), max.into())),
        }
    }

    pub(super) fn is_flat(&self) -> bool {
        matches!(self, Placed::Flat(_))
    }

    pub(super) fn sweep(&self, motion: Vec3, other: &Placed, other_motion: Vec3) -> Option<Meeting> {
        match (self, other) {
            (Placed::Flat(a), Placed::Flat(b)) => {
                hit::sweep(a, motion.truncate().into(), b, other_motion.truncate().into()).map(Meeting::flat)
            }
            (Placed::Solid(a), Placed::Solid(b)) => {
                hit::sweep(a, motion.into(), b, other_motion.into()).map(Meeting::solid)
            }
            _ => None,
        }
    }

    /// Turns it about the origin, which moves by `travel` meanwhile. The turn is about Z in 2D, and about Y in 3D.
    pub(super) fn swing(&self, degrees: f32, travel: Vec3, target: &Placed) -> Option<Meeting> {
        match (self, target) {
            (Placed::Flat(a), Placed::Flat(b)) => {
                let end = Pose::at(travel.truncate().into()).with_turn(degrees);
                hit::swing(a, Pose::default(), end, b).map(Meeting::flat)
            }
            (Placed::Solid(a), Placed::Solid(b)) => {
                hit::swing(a, Pose::default(), Pose::at(travel.into()).with_turn(degrees), b)
                    .map(Meeting::solid)
            }
            _ => None,
        }
    }

    pub(super) fn touches(&self, other: &Placed) -> bool {
        match (self, other) {
            (Placed::Flat(a), Placed::Flat(b)) => hit::touches(a, b),
            (Placed::Solid(a), Placed::Solid(b)) => hit::touches(a, b),
            _ => false,
        }
    }
}

fn widen([x, y]: [f32; 2]) -> Vec3 {
    Vec3::new(x, y, 0.0)
}

/// The rotation of a box with these axes, which may be mirrored, sheared or flattened.
pub(super) fn rotation(x: Vec3, y: Vec3, z: Vec3) -> Quat {
    let x = x.try_normalize().unwrap_or_else(|| y.cross(z).normalize_or(Vec3::X));
    let z = [x.cross(y), z.reject_from_normalized(x)].into_iter().find_map(Vec3::try_normalize);
    let z = z.unwrap_or_else(|| x.any_orthonormal_vector());
    Quat::from_mat3(&Mat3::from_cols(x, z.cross(x), z))
}
