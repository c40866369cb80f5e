//! A piece in a transform, as a shape of the library. This is all that differs between 2D and 3D.

use godot::prelude::*;
use tegotae::hit::{
    AnyShape2, AnyShape3, Capsule2, Capsule3, Circle, Compound2, Compound3, Polygon, Rect, RotatedCuboid,
    Shape, Sphere,
};

use super::shapes::Piece;
use super::track::rotation_of;
use super::{larger, to_array};

pub(super) trait Placed<const N: usize>: Shape<N> + Sized {
    /// The axis about which the library swings a shape.
    const SWING_AXIS: Vector3;

    /// `None` if the transform squashes it to nothing. A round piece stays round, and takes its largest scale.
    fn place(piece: &Piece, at: Transform3D) -> Option<Self>;

    fn join(parts: Vec<Self>) -> Option<Self>;
}

impl Placed<2> for AnyShape2 {
    const SWING_AXIS: Vector3 = Vector3::BACK;

    fn place(piece: &Piece, at: Transform3D) -> Option<Self> {
        let hull = |points: &[[f32; 2]]| Polygon::hull(points).ok().map(Self::from);
        let [x, y, _] = at.basis.to_cols().map(Vector3::length);
        match piece {
            Piece::Capsule { ends: [a, b], radius } if a == b => {
                Some(Circle::new(to_array(at * *a), radius * larger(x, y)).into())
            }
            Piece::Capsule { ends: [a, b], radius } => {
                Some(Capsule2::new(to_array(at * *a), to_array(at * *b), radius * x).into())
            }
            Piece::Box(frame) => {
                let at = at * *frame;
                let corner = |(x, y)| to_array(at * Vector3::new(x, y, 0.0));
                let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner);
                let is_aligned = at.basis.col_a().y == 0.0 && at.basis.col_b().x == 0.0;
                if is_aligned { Some(Rect::new(corners[0], corners[2]).into()) } else { hull(&corners) }
            }
            Piece::Polygon(points) => {
                hull(&points.iter().map(|&point| to_array(at * point)).collect::<Vec<_>>())
            }
        }
    }

    fn join(parts: Vec<Self>) -> Option<Self> {
        Compound2::new(parts).ok().map(Self::from)
    }
}

impl Placed<3> for AnyShape3 {
    const SWING_AXIS: Vector3 = Vector3::UP;

    fn place(piece: &Piece, at: Transform3D) -> Option<Self> {
        let [x, y, z] = at.basis.to_cols().map(Vector3::length);
        match piece {
            Piece::Capsule { ends: [a, b], radius } if a == b => {
                Some(Sphere::new(to_array(at * *a), radius * larger(larger(x, y), z)).into())
            }
            Piece::Capsule { ends: [a, b], radius } => {
                Some(Capsule3::new(to_array(at * *a), to_array(at * *b), radius * larger(x, z)).into())
            }
            Piece::Box(frame) => {
                // A box with no thickness has no rotation of its own, and is never a turned one.
                let whole = at * *frame;
                let turn = rotation_of(whole.basis).or_else(|| rotation_of(at.basis))?.get_quaternion();
                let half_size = whole.basis.to_cols().map(Vector3::length);
                Some(
                    RotatedCuboid::new(to_array(whole.origin), half_size, [turn.x, turn.y, turn.z, turn.w])
                        .into(),
                )
            }
            Piece::Polygon(_) => None,
        }
    }

    fn join(parts: Vec<Self>) -> Option<Self> {
        Compound3::new(parts).ok().map(Self::from)
    }
}
