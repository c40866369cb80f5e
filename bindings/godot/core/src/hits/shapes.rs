//! Godot's shape resources, as convex pieces that the library can test.

use std::collections::HashMap;
use std::f32::consts::PI;
use std::rc::Rc;

use godot::prelude::*;
use tegotae::hit::sin_cos_degrees;

use super::{convert, larger};
use crate::refusal::{Outcome, or_report};

/// So many boxes through the axis of a cylinder fill a prism of twice as many sides, within 2% of its radius.
const CYLINDER_BOXES: u8 = 8;
/// The library has no convex hull in 3D, so one is cut into this many slices, with a box around each.
const HULL_SLICES: u8 = 16;

#[derive(Debug)]
pub(super) enum Piece {
    /// With equal ends it is a ball, and with no radius a segment.
    Capsule { ends: [Vector3; 2], radius: f32 },
    /// The cube from −1 to 1, in this transform.
    Box(Transform3D),
    /// Convex, and only in 2D.
    Polygon(Vec<Vector3>),
}

/// The pieces of each resource that has been seen, until it changes.
#[derive(Default)]
pub(super) struct Shapes {
    known: HashMap<InstanceId, Rc<[Piece]>>,
    /// With this many known, those that have been freed are dropped.
    prune_at: usize,
}

impl Shapes {
    /// A resource that is refused has no pieces, and is reported once. `boxes` is told when the resource changes.
    pub(super) fn pieces(
        &mut self,
        id: InstanceId,
        node: &Gd<Node>,
        boxes: InstanceId,
    ) -> Option<Rc<[Piece]>> {
        if let Some(pieces) = self.known.get(&id) {
            return Some(Rc::clone(pieces));
        }
        if self.known.len() >= self.prune_at {
            self.known.retain(|id, _| id.lookup_validity());
            self.prune_at = 2 * self.known.len() + 64;
        }
        let mut shape = Gd::<Resource>::try_from_instance_id(id).ok()?;
        let boxes = Gd::<Object>::try_from_instance_id(boxes).ok()?;
        let forget = boxes.callable("forget_shape").bind(&[id.to_variant()]);
        if !shape.is_connected("changed", &forget) {
            shape.connect("changed", &forget);
        }
        let pieces: Rc<[Piece]> = or_report(node.get_path(), || read(&shape)).into();
        self.known.insert(id, Rc::clone(&pieces));
        Some(pieces)
    }

    pub(super) fn forget(&mut self, id: InstanceId) {
        self.known.remove(&id);
    }
}

fn read(shape: &Gd<Resource>) -> Outcome<Vec<Piece>> {
    let class = shape.get_class().to_string();
    let size = |size: f32| -> Outcome<f32> {
        let is_sound = size.is_finite() && size >= 0.0;
        if is_sound { Ok(size) } else { Err(format!("its {class} has a size of {size}").into()) }
    };
    let number = |name: &str| size(convert(&shape.get(name))?);
    let point = |point: Vector3| -> Outcome<Vector3> {
        if point.is_finite() { Ok(point) } else { Err(format!("its {class} has the point {point}").into()) }
    };
    let flat = |flat: Vector2| point(Vector3::new(flat.x, flat.y, 0.0));
    let flat_points = |name: &str| -> Outcome<Vec<Vector3>> {
        convert::<PackedVector2Array>(&shape.get(name))?.as_slice().iter().copied().map(flat).collect()
    };
    let segment = |ends| Piece::Capsule { ends, radius: 0.0 };
    let cuboid = |x, y, z| -> Outcome<Vec<Piece>> {
        Ok(vec![aligned_box(Vector3::ZERO, Vector3::new(size(x)?, size(y)?, size(z)?) / 2.0)])
    };
    Ok(match class.as_str() {
        "CircleShape2D" | "SphereShape3D" => {
            vec![Piece::Capsule { ends: [Vector3::ZERO; 2], radius: number("radius")? }]
        }
        "CapsuleShape2D" | "CapsuleShape3D" => {
            let radius = number("radius")?;
            let end = Vector3::UP * larger(number("height")? / 2.0 - radius, 0.0);
            vec![Piece::Capsule { ends: [-end, end], radius }]
        }
        "RectangleShape2D" => {
            let Vector2 { x, y } = convert(&shape.get("size"))?;
            cuboid(x, y, 1.0)?
        }
        "BoxShape3D" => {
            let Vector3 { x, y, z } = convert(&shape.get("size"))?;
            cuboid(x, y, z)?
        }
        "SegmentShape2D" => {
            vec![segment([flat(convert(&shape.get("a"))?)?, flat(convert(&shape.get("b"))?)?])]
        }
        "ConvexPolygonShape2D" => vec![Piece::Polygon(flat_points("points")?)],
        "ConcavePolygonShape2D" => {
            flat_points("segments")?.chunks_exact(2).map(|ends| segment([ends[0], ends[1]])).collect()
        }
        "CylinderShape3D" => cylinder(number("radius")?, number("height")?),
        "ConvexPolygonShape3D" => {
            let points: PackedVector3Array = convert(&shape.get("points"))?;
            slices(&points.as_slice().iter().copied().map(point).collect::<Outcome<Vec<_>>>()?)
        }
        _ => return Err(format!("a {class} can't hit or be hit; use a convex shape").into()),
    })
}

fn aligned_box(center: Vector3, half_size: Vector3) -> Piece {
    Piece::Box(Transform3D::new(Basis::from_scale(half_size), center))
}

fn cylinder(radius: f32, height: f32) -> Vec<Piece> {
    let step = PI / f32::from(CYLINDER_BOXES);
    let (sin, cos) = sin_cos_degrees(step.to_degrees() / 2.0);
    let half_size = Vector3::new(radius * cos, height / 2.0, radius * sin);
    let turned =
        |nth| Basis::from_axis_angle(Vector3::UP, step * f32::from(nth)) * Basis::from_scale(half_size);
    (0..CYLINDER_BOXES).map(|nth| Piece::Box(Transform3D::new(turned(nth), Vector3::ZERO))).collect()
}

/// Boxes that hold the convex hull of the points, side by side along its longest axis.
fn slices(points: &[Vector3]) -> Vec<Piece> {
    let Some([low, high]) = corners(points.iter().copied()) else { return Vec::new() };
    let axis = (high - low).max_axis().unwrap_or(Vector3Axis::X);
    let cut = |nth: u8| low[axis] + (high - low)[axis] * f32::from(nth) / f32::from(HULL_SLICES);
    // Each corner of a slice is one of the points, or lies where a line between two of them crosses a cut.
    let crossings = |at: f32| {
        let before = points.iter().filter(move |a| a[axis] < at);
        before.flat_map(move |&a| {
            let beyond = points.iter().filter(move |b| b[axis] > at);
            beyond.map(move |&b| a + (b - a) * ((at - a[axis]) / (b[axis] - a[axis])))
        })
    };
    let slice = |nth| {
        let (from, to) = (cut(nth), if nth + 1 == HULL_SLICES { high[axis] } else { cut(nth + 1) });
        let within = points.iter().copied().filter(|point| (from..=to).contains(&point[axis]));
        let [low, high] = corners(within.chain(crossings(from)).chain(crossings(to)))?;
        Some(aligned_box((low + high) / 2.0, (high - low) / 2.0))
    };
    (0..HULL_SLICES).filter_map(slice).collect()
}

/// The low and the high corner of the box around some points.
pub(super) fn corners(points: impl Iterator<Item = Vector3>) -> Option<[Vector3; 2]> {
    points
        .map(|point| [point; 2])
        .reduce(|[low, high], [point, _]| [low.coord_min(point), high.coord_max(point)])
}
