//! A cast against one convex piece of a block, measured from the low corner of its cell.

use super::{Line, dot};
use crate::voxel::fixed::{self, Aabb};
use crate::voxel::shape::Shape;

/// An overlap this shallow is rounding, and counts as contact. So a volume that rests on a floor slides along it.
const SKIN: f64 = 1e-7;
/// A gap this narrow is none.
const TOUCHING: f64 = 1e-11;

/// A box, with a corner cut off if it is a slope.
pub(super) struct Piece {
    min: [f64; 3],
    max: [f64; 3],
    /// A unit normal, and how far along it the ramp lies.
    ramp: Option<([f64; 3], f64)>,
    /// It is met only on its top, and only from above.
    is_one_way: bool,
}

pub(super) fn pieces(shape: &Shape) -> impl Iterator<Item = Piece> {
    let ramp = if let Shape::Slope(slope) = shape {
        let ((axis, positive), low, high) =
            (slope.uphill.along(), fixed::to_blocks(slope.low), fixed::to_blocks(slope.high));
        let mut normal = [0.0, 1.0, 0.0];
        normal[axis] = if positive { low - high } else { high - low };
        let length = dot(normal, normal).sqrt();
        Some((normal.map(|c| c / length), if positive { low } else { high } / length))
    } else {
        None
    };
    let is_one_way = shape.is_one_way();
    shape.boxes().map(move |Aabb { min, max }| Piece {
        min: min.map(fixed::to_blocks),
        max: max.map(fixed::to_blocks),
        ramp,
        is_one_way,
    })
}

impl Piece {
    pub(super) fn of_box(aabb: &Aabb, is_one_way: bool) -> Piece {
        Piece {
            min: aabb.min.map(fixed::to_blocks),
            max: aabb.max.map(fixed::to_blocks),
            ramp: None,
            is_one_way,
        }
    }

    /// The faces of its box: each a unit normal, and how far along that it lies.
    #[inline]
    pub(super) fn box_faces(&self) -> impl Iterator<Item = ([f64; 3], f64)> + Clone {
        (0..3).flat_map(|i| {
            let facing = |sign| std::array::from_fn(|axis| if axis == i { sign } else { 0.0 });
            [(facing(-1.0), -self.min[i]), (facing(1.0), self.max[i])]
        })
    }

    pub(super) fn ramp(&self) -> Option<([f64; 3], f64)> {
        self.ramp
    }

    /// The distance and normal at which a box enters it. A box of no size is a ray.
    pub(super) fn meet_box(&self, line: &Line, half: [f64; 3]) -> Option<(f64, [f64; 3])> {
        self.enter_box(line, half).filter(|&(_, normal)| self.stops(line.origin[1] - half[1], normal))
    }

    /// The distance and normal at which a sphere enters it.
    pub(super) fn meet_sphere(&self, line: &Line, radius: f64) -> Option<(f64, [f64; 3])> {
        self.enter_sphere(line, radius).filter(|&(_, normal)| self.stops(line.origin[1] - radius, normal))
    }

    /// Whether it stops a volume that has set out with its underside at `bottom`, and meets it with this normal.
    fn stops(&self, bottom: f64, normal: [f64; 3]) -> bool {
        !self.is_one_way || (normal[1] > 0.0 && bottom >= self.max[1] - SKIN)
    }

    fn enter_box(&self, line: &Line, half: [f64; 3]) -> Option<(f64, [f64; 3])> {
        let (mut enter, mut leave, mut normal) = (f64::NEG_INFINITY, f64::INFINITY, [0.0; 3]);
        let mut starts_inside = true;
        for (outward, offset) in self.box_faces().chain(self.ramp) {
            let thickness = dot(outward.map(f64::abs), half);
            let height = dot(outward, line.origin) - offset - thickness;
            let closing = -dot(outward, line.direction);
            // A low face belongs to the piece, so that no ray slips between two pieces that share a face.
            let skin = if thickness > SKIN { SKIN } else { 0.0 };
            let holds_face = skin == 0.0 && closing == 0.0 && dot(outward, [1.0; 3]) < 0.0;
            let outside = height > -skin || (height == -skin && !holds_face);
            starts_inside &= !outside;
            if closing > SKIN * skin {
                if height / closing > enter {
                    (enter, normal) = (height / closing, outward);
                }
            } else if outside {
                return None;
            } else if closing < 0.0 && (height + skin) / closing < leave {
                leave = (height + skin) / closing;
            }
        }
        if starts_inside {
            return Some((0.0, [0.0; 3]));
        }
        (enter <= leave).then_some((if enter > TOUCHING { enter } else { 0.0 }, normal))
    }

    fn enter_sphere(&self, line: &Line, radius: f64) -> Option<(f64, [f64; 3])> {
        // The gap is convex along the line, so Newton's method closes in from the near side and never passes it.
        let mut distance = 0.0;
        for _ in 0..64 {
            let center = line.at(distance);
            let nearest = self.nearest(center);
            let apart = [0, 1, 2].map(|i| center[i] - nearest[i]);
            let length = dot(apart, apart).sqrt();
            if length < radius - SKIN || length == 0.0 {
                return Some((distance, [0.0; 3]));
            }
            let normal = apart.map(|c| c / length);
            let closing = -dot(normal, line.direction);
            if closing <= 0.0 {
                return None;
            }
            if length - radius < TOUCHING {
                // One that only brushes an edge, such as a seam in the floor, goes on.
                return (closing * closing * radius > 2.0 * SKIN || self.cuts_in(line, distance, radius))
                    .then_some((distance, normal));
            }
            distance += (length - radius) / closing;
        }
        None
    }

    /// Whether a sphere that meets it at a shallow angle is more than skin deep in it a little farther on.
    fn cuts_in(&self, line: &Line, from: f64, radius: f64) -> bool {
        [1.0 / 64.0, 0.25, 1.0].into_iter().any(|on| {
            let center = line.at(from + on);
            let nearest = self.nearest(center);
            let apart = [0, 1, 2].map(|i| center[i] - nearest[i]);
            dot(apart, apart).sqrt() < radius - SKIN
        })
    }

    fn nearest(&self, point: [f64; 3]) -> [f64; 3] {
        let clamp = |point: [f64; 3]| [0, 1, 2].map(|i| point[i].clamp(self.min[i], self.max[i]));
        let in_box = clamp(point);
        let Some((normal, offset)) = self.ramp.filter(|&(normal, offset)| dot(normal, in_box) > offset)
        else {
            return in_box;
        };
        // It is on the ramp: drop onto its plane, and keep within the cell.
        let height = dot(normal, point) - offset;
        let [x, _, z] = clamp([0, 1, 2].map(|i| point[i] - normal[i] * height));
        [x, (offset - normal[0] * x - normal[2] * z) / normal[1], z]
    }
}
