//! The way that a shape takes through a tick.
//!
//! Each transform from the top of the scene down to the shape is interpolated by itself. So a blade on a turning arm
//! follows its arc, and a spinning fireball still flies straight.

use godot::prelude::*;
use tegotae::hit::atan2_degrees;

use super::larger;

/// A track is swept in steps of at most this much turn, in radians. The chord of such an arc is within 0.1% of it.
const STEP: f32 = 5.0_f32.to_radians();
const MOST_STEPS: u32 = 144;
/// A joint that turns by more than this in one tick has faced about, and has not passed through what lies between.
const ABOUT_FACE: f32 = 179.0_f32.to_radians();

pub(super) struct Track(Vec<Joint>);

struct Joint {
    from: Transform3D,
    to: Transform3D,
    /// Its axis and angle, unless it does not turn.
    turn: Option<(Vector3, f32)>,
}

impl Track {
    /// Both lists go from the top of the scene down. If they don't match, the shape has been at `to` all along.
    pub(super) fn new(from: &[Transform3D], to: &[Transform3D]) -> Track {
        let from = if from.len() == to.len() { from } else { to };
        Track(from.iter().zip(to).map(|(&from, &to)| Joint::new(from, to)).collect())
    }

    pub(super) fn at(&self, time: f32) -> Transform3D {
        self.0.iter().fold(Transform3D::IDENTITY, |above, joint| above * joint.at(time))
    }

    pub(super) fn steps(&self) -> u32 {
        ((self.0.iter().map(Joint::change).sum::<f32>() / STEP).ceil() as u32).clamp(1, MOST_STEPS)
    }
}

impl Joint {
    fn new(from: Transform3D, to: Transform3D) -> Joint {
        let turn = turn_between(from.basis, to.basis);
        let is_mirrored = from.basis.determinant() * to.basis.determinant() < 0.0;
        if is_mirrored || turn.is_some_and(|(_, angle)| angle > ABOUT_FACE) {
            return Joint { from: Transform3D::new(to.basis, from.origin), to, turn: None };
        }
        Joint { from, to, turn }
    }

    fn at(&self, time: f32) -> Transform3D {
        if time >= 1.0 || self.from == self.to {
            return self.to;
        }
        let turned = |share: f32| {
            self.turn.map_or(Basis::IDENTITY, |(axis, angle)| Basis::from_axis_angle(axis, angle * share))
        };
        // With the turn taken out, what is left between the two ends is a change of scale.
        let (from, to) = (self.from.basis, turned(-1.0) * self.to.basis);
        let rows = std::array::from_fn(|row| from.rows[row].lerp(to.rows[row], time));
        Transform3D::new(turned(time) * Basis { rows }, self.from.origin.lerp(self.to.origin, time))
    }

    /// Its turn in radians, plus its growth as a share of its size.
    fn change(&self) -> f32 {
        let [from, to] =
            [self.from, self.to].map(|at| Vector3::from_array(at.basis.to_cols().map(Vector3::length)));
        let growth = (to - from).length() / (larger(from.length(), to.length()) + f32::MIN_POSITIVE);
        self.turn.map_or(0.0, |(_, angle)| angle) + growth
    }
}

/// The rotation in a basis that may be scaled, mirrored or sheared, unless it is squashed flat.
pub(super) fn rotation_of(basis: Basis) -> Option<Basis> {
    let x = unit(basis.col_a())?;
    let z = unit(x.cross(unit(basis.col_b())?))?;
    let y = unit(z.cross(x))?;
    Some(Basis::from_cols(x, y, x.cross(y)))
}

/// The axis and the angle of the short way round, unless there is no turn.
pub(super) fn turn_between(from: Basis, to: Basis) -> Option<(Vector3, f32)> {
    if from == to {
        return None;
    }
    let turn = (rotation_of(to)? * rotation_of(from)?.transposed()).get_quaternion();
    let along_axis = Vector3::new(turn.x, turn.y, turn.z) * turn.w.signum();
    Some((unit(along_axis)?, 2.0 * atan2_degrees(along_axis.length(), turn.w.abs()).to_radians()))
}

/// `None` for a vector that is too short or too long to have a precise direction.
pub(super) fn unit(vector: Vector3) -> Option<Vector3> {
    let length = vector.length();
    (1e-12..1e12).contains(&length).then(|| vector / length)
}
