//! Hitboxes and hurtboxes as wires.

use macroquad::math::{Affine3A, IVec3, Quat, Vec3, vec3};
use tegotae::hit::{self, AnyShape3, Pose};
use tegotae_arena::Fight;

use super::ink::{BLUE, GOLD, GREEN, Line, RED, TEXT, line};
use crate::frame::{Color, Frame, box_edges};

/// Only the first so many within `RANGE` of the camera's target are drawn.
const MOST_BULLETS: usize = 1000;
pub(super) const MOST_ACTORS: usize = 500;
pub(super) const RANGE: f32 = 40.0;

pub(super) fn hitboxes(fight: &Fight, frame: &mut Frame) -> Line {
    let (sim, target) = (fight.simulation(), frame.lens.target);
    let (combat, origin) = (sim.combat(), (IVec3::from(sim.origin()) - IVec3::from(frame.origin)).as_vec3());
    let near = |place: Vec3| place.distance(target) < RANGE;
    let hurtboxes = sim.actors().filter_map(|(id, _)| Some((id, combat.hurtbox(id)?)));
    let shown = hurtboxes.filter(|(_, hurtbox)| near(origin + Vec3::from(hurtbox.pose.position)));
    for (id, hurtbox) in shown.take(MOST_ACTORS) {
        let safe = combat.fighter(id).is_some_and(|fighter| fighter.is_invulnerable());
        for (placed, color) in [(Some(hurtbox), if safe { BLUE } else { GREEN }), (combat.hitbox(id), RED)] {
            let Some(placed) = placed else { continue };
            let to_frame = Affine3A::from_translation(origin) * affine(placed.pose);
            wires(placed.shape, to_frame, &mut |from, to| wire(frame, from, to, color));
        }
    }
    let bullets = sim.projectiles().iter().map(|it| (frame.place(it.position()), it.kind()));
    for (center, kind) in bullets.filter(|it| near(it.0)).take(MOST_BULLETS).collect::<Vec<_>>() {
        // A sphere looks like a ring that faces the eye.
        let (a, b) = (center - frame.lens.eye).normalize_or(Vec3::Y).any_orthonormal_pair();
        let radius = sim.projectile_kind(kind).map_or(0.0, |kind| kind.radius());
        arc(center, a * radius, b * radius, 360.0, &mut |from, to| wire(frame, from, to, RED));
    }
    line([
        (GOLD, "1 "),
        (RED, "hitboxes"),
        (TEXT, ", "),
        (GREEN, "hurtboxes"),
        (TEXT, ", "),
        (BLUE, "invulnerable"),
    ])
}

/// A line two pixels wide with a dark rim, over all else.
pub(super) fn wire(frame: &mut Frame, from: Vec3, to: Vec3, color: Color) {
    let lens = frame.lens;
    let pixel = lens.eye.distance(from) * 2.0 * (lens.degrees.to_radians() / 2.0).tan() / lens.size.y;
    frame.marks.line(lens.eye, from, to, 4.0 * pixel, [10, 10, 20, 130]);
    frame.marks.line(lens.eye, from, to, 2.0 * pixel, color);
}

fn affine(pose: Pose<3>) -> Affine3A {
    let mirror = vec3(if pose.mirrored { -1.0 } else { 1.0 }, 1.0, 1.0);
    let turn = Quat::from_rotation_y(pose.turn.to_radians());
    Affine3A::from_scale_rotation_translation(mirror, turn, pose.position.into())
}

type Draw<'a> = &'a mut dyn FnMut(Vec3, Vec3);

/// Lines that lie in the surface of `shape`.
fn wires(shape: &AnyShape3, place: Affine3A, out: Draw) {
    let draw: Draw = &mut |from, to| out(place.transform_point3(from), place.transform_point3(to));
    match shape {
        AnyShape3::Sphere(ball) => capsule(ball.center.into(), ball.center.into(), ball.radius, draw),
        AnyShape3::Capsule(it) => capsule(it.start.into(), it.end.into(), it.radius, draw),
        AnyShape3::RotatedCuboid(it) => {
            let (turn, half) = (Quat::from_array(it.rotation).normalize(), Vec3::from(it.half_size));
            let center = Vec3::from(it.center);
            box_edges(-half, half, &mut |from, to| draw(center + turn * from, center + turn * to));
        }
        AnyShape3::Sector(it) => {
            let spread = it.spread.min(360.0);
            let way = |degrees: f32| Quat::from_rotation_y((it.facing + degrees).to_radians()) * Vec3::NEG_Z;
            let [first, quarter, last] = [-spread / 2.0, 90.0 - spread / 2.0, spread / 2.0].map(way);
            let [low, high] =
                [-it.half_height, it.half_height].map(|up| Vec3::from(it.center) + Vec3::Y * up);
            let corners = [first * it.radius, last * it.radius, Vec3::ZERO];
            for center in [low, high] {
                arc(center, first * it.radius, quarter * it.radius, spread, draw);
                corners[..2].iter().for_each(|&corner| draw(center, center + corner));
            }
            corners.into_iter().for_each(|corner| draw(low + corner, high + corner));
        }
        AnyShape3::Compound(it) => it.parts().iter().for_each(|part| wires(part, Affine3A::IDENTITY, draw)),
        AnyShape3::PlacedCompound(it) => {
            it.shape.parts().iter().for_each(|part| wires(part, affine(it.pose), draw))
        }
        other => {
            if let Some([low, high]) = hit::bounding_box(other) {
                box_edges(low.into(), high.into(), draw);
            }
        }
    }
}

fn capsule(start: Vec3, end: Vec3, radius: f32, draw: Draw) {
    let along = (end - start).normalize_or(Vec3::Y);
    let (a, b) = along.any_orthonormal_pair();
    for (center, out) in [(start, -along), (end, along)] {
        arc(center, a * radius, b * radius, 360.0, draw);
        arc(center, a * radius, out * radius, 180.0, draw);
        arc(center, b * radius, out * radius, 180.0, draw);
    }
    [a, b, -a, -b].into_iter().for_each(|side| draw(start + side * radius, end + side * radius));
}

/// From `center + first`, through `center + quarter` at 90 degrees.
fn arc(center: Vec3, first: Vec3, quarter: Vec3, degrees: f32, draw: Draw) {
    let steps = (degrees / if first.length() < 0.5 { 30.0 } else { 15.0 }).ceil().max(1.0);
    let point = |step: u32| {
        let (sin, cos) = (degrees * step as f32 / steps).to_radians().sin_cos();
        center + first * cos + quarter * sin
    };
    (0..steps as u32).for_each(|step| draw(point(step), point(step + 1)));
}

#[cfg(test)]
mod tests {
    use tegotae::hit::{Capsule3, Compound3, Cuboid, RotatedCuboid, Sector3, Sphere};

    use super::*;

    #[test]
    fn wires_lie_on_the_shape_that_hits_and_span_it() {
        let sector = AnyShape3::from(Sector3::new([0.3, 1.0, 0.0], 2.0, 0.5, 40.0, 100.0));
        let compound = Compound3::new([sector.clone()]).unwrap();
        let shapes: [AnyShape3; 6] = [
            Cuboid::new([0.0, 1.0, -3.0], [1.0, 2.0, -1.0]).into(),
            Sphere::new([1.0, 1.0, -2.0], 0.7).into(),
            Capsule3::new([1.0, 1.0, 0.0], [1.0, 1.0, -3.0], 0.3).into(),
            RotatedCuboid::new([1.0, 0.0, 0.0], [0.2, 0.5, 2.0], [0.2, 0.6, 0.1, 1.0]).into(),
            Pose::at([1.0, 0.0, 2.0]).with_turn(-70.0).place(compound).into(),
            sector,
        ];
        for (shape, mirrored) in shapes.iter().flat_map(|shape| [(shape, false), (shape, true)]) {
            let pose = Pose::at([5.0, -2.0, 1.0]).with_turn(33.0).with_mirrored(mirrored);
            let (placed, mut points) = (pose.place(shape), Vec::new());
            wires(shape, affine(pose), &mut |from, to| points.extend([from, to]));
            assert!(
                points.iter().all(|&it| hit::touches(&placed, &Sphere::new(it.into(), 0.001))),
                "{shape:?}"
            );
            let [low, high] = hit::bounding_box(&placed).unwrap();
            let reach = |pick: fn(Vec3, Vec3) -> Vec3| points.iter().copied().reduce(pick).unwrap();
            assert!(reach(Vec3::min).abs_diff_eq(low.into(), 0.05), "{shape:?}");
            assert!(reach(Vec3::max).abs_diff_eq(high.into(), 0.05), "{shape:?}");
        }
    }
}
