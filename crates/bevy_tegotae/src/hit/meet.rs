//! When two boxes first meet in a frame.
//!
//! Seen from one box, the other makes a rigid move: it turns about some axis while that axis travels. With that axis
//! stood upright, this is what [`tegotae::hit::swing`] sweeps. One such swing is the whole truth if a single joint
//! turns. Any other motion is cut into short swings, each of which begins where the last one ended.

use bevy_math::{Affine3A, Quat, Vec3};

use super::HitShape;
use super::placed::{Meeting, Placed, rotation};
use super::track::Track;

type Boxes<'a> = [(&'a Track, &'a HitShape); 2];

/// When a hitbox first meets a hurtbox in the frame, and whether they touch at its end.
pub(super) fn meet(boxes: Boxes) -> Option<(Meeting, bool)> {
    let end = boxes.map(|(track, _)| track.at(1.0));
    let [a, b] = place(boxes, end)?;
    let is_flat = b.is_flat();
    let steps = boxes[0].0.steps_with(boxes[1].0, is_flat);
    // The last round has no motion, and finds what only the last step's growth has brought together.
    let mut meeting = (0..=steps).find_map(|step| {
        let span = [step, (step + 1).min(steps)].map(|step| step as f32 / steps as f32);
        let meeting = meet_within(boxes, span, is_flat)?;
        Some(Meeting { fraction: span[0] + (span[1] - span[0]) * meeting.fraction, ..meeting })
    })?;
    if is_flat {
        meeting.point.z = end[1].translation.z;
    }
    Some((meeting, a.touches(&b)))
}

fn place(boxes: Boxes, at: [Affine3A; 2]) -> Option<[Placed; 2]> {
    Some([Placed::new(boxes[0].1, at[0])?, Placed::new(boxes[1].1, at[1])?])
}

/// A box's way through a part of the frame.
struct Move {
    start: Affine3A,
    /// Where its origin is at both ends.
    origins: [Vec3; 2],
    turn: Quat,
}

impl Move {
    fn new(track: &Track, span: [f32; 2], is_flat: bool) -> Move {
        let [start, end] = span.map(|fraction| track.at(fraction));
        let facing = |at: Affine3A| rotation(at.x_axis.into(), at.y_axis.into(), at.z_axis.into());
        let mut turn = Quat::IDENTITY;
        if start.matrix3 != end.matrix3 {
            turn = facing(end) * facing(start).conjugate();
        }
        // In 2D, only the part of a turn that is about Z moves a shape rigidly.
        if is_flat {
            let about_z = Quat::from_xyzw(0.0, 0.0, turn.z, turn.w);
            turn = if about_z.length_squared() > 0.0 { about_z.normalize() } else { Quat::IDENTITY };
        }
        Move { start, origins: [start, end].map(|at| at.translation.into()), turn }
    }

    fn travel(&self) -> Vec3 {
        self.origins[1] - self.origins[0]
    }
}

/// The meeting's fraction is a share of the `span`.
fn meet_within(boxes: Boxes, span: [f32; 2], is_flat: bool) -> Option<Meeting> {
    let moves = boxes.map(|(track, _)| Move::new(track, span, is_flat));
    let [first, second] = moves.each_ref().map(|moved| moved.turn.xyz().length_squared());
    if first == 0.0 && second == 0.0 {
        let [a, b] = place(boxes, [moves[0].start, moves[1].start])?;
        a.sweep(moves[0].travel(), &b, moves[1].travel())
    } else if first >= second {
        swing(boxes, [&moves[0], &moves[1]], boxes[0].0.pivot(span[0]), is_flat)
    } else {
        let meeting =
            swing([boxes[1], boxes[0]], [&moves[1], &moves[0]], boxes[1].0.pivot(span[0]), is_flat)?;
        Some(Meeting { normal: -meeting.normal, ..meeting })
    }
}

/// Swings the first box about `pivot`, as the second sees it from where that starts.
fn swing(boxes: Boxes, [mover, target]: [&Move; 2], pivot: Vec3, is_flat: bool) -> Option<Meeting> {
    let turn = target.turn.conjugate() * mover.turn;
    let end = target.origins[0] + target.turn.conjugate() * (mover.origins[1] - target.origins[1]);
    let travel = end - pivot - turn * (mover.origins[0] - pivot);

    // The library turns shapes about Z in 2D, and about Y in 3D.
    let up = if is_flat { Vec3::Z } else { Vec3::Y };
    let (axis, degrees) = axis_and_degrees(turn, up);
    let upright = Quat::from_rotation_arc(axis, up);
    let view = Affine3A::from_quat(upright) * Affine3A::from_translation(-pivot);
    let [a, b] = place(boxes, [view * mover.start, view * target.start])?;
    let Meeting { fraction, point, normal } = a.swing(degrees, upright * travel, &b)?;

    // Back to the world, in which the target has moved on meanwhile.
    let turned = Quat::IDENTITY.slerp(target.turn, fraction);
    let from_target = pivot + upright.conjugate() * point - target.origins[0];
    let point = target.origins[0] + target.travel() * fraction + turned * from_target;
    Some(Meeting { fraction, point, normal: turned * (upright.conjugate() * normal) })
}

/// A turn the short way round, about that end of its axis which is nearer to `up`.
fn axis_and_degrees(turn: Quat, up: Vec3) -> (Vec3, f32) {
    let turn = if turn.w < 0.0 { -turn } else { turn };
    let axis = turn.xyz().normalize_or(up);
    let degrees = 2.0 * tegotae::hit::atan2_degrees(turn.xyz().length(), turn.w);
    if axis.dot(up) < 0.0 { (-axis, -degrees) } else { (axis, degrees) }
}
