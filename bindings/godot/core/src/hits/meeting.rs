//! When two moving shapes first meet in a tick.

use godot::prelude::*;
use tegotae::hit::{self, Pose};

use super::placing::Placed;
use super::shapes::{Piece, corners};
use super::track::{Track, turn_between, unit};
use super::{to_array, to_vector};

#[derive(Clone, Copy)]
pub(super) struct Meeting {
    /// The share of the tick that has passed.
    pub time: f32,
    pub point: Vector3,
    /// Out of the target.
    pub normal: Vector3,
}

/// A shape on its way through a tick.
pub(super) struct Mover<'a> {
    pieces: &'a [Piece],
    track: Track,
    steps: u32,
    /// The corners of a box around all the way.
    pub bounds: [Vector3; 2],
}

pub(super) fn overlap([low, high]: [Vector3; 2], other: [Vector3; 2]) -> bool {
    let gap = (low - other[1]).coord_max(other[0] - high);
    gap.x <= 0.0 && gap.y <= 0.0 && gap.z <= 0.0
}

impl<'a> Mover<'a> {
    pub(super) fn new<S: Placed<N>, const N: usize>(pieces: &'a [Piece], track: Track) -> Option<Self> {
        let steps = track.steps();
        let poses = (0..=steps).map(|step| track.at(step as f32 / steps as f32));
        let shapes = poses.flat_map(|at| pieces.iter().filter_map(move |piece| S::place(piece, at)));
        let [low, high] =
            corners(shapes.filter_map(|shape| hit::bounding_box(&shape)).flatten().map(to_vector))?;
        // Between two steps, an arc bulges by less than this.
        let bulge = Vector3::splat((high - low).length() / 32.0);
        Some(Mover { pieces, track, steps, bounds: [low - bulge, high + bulge] })
    }

    pub(super) fn meet<S: Placed<N>, const N: usize>(&self, target: &Mover) -> Option<Meeting> {
        if !overlap(self.bounds, target.bounds) {
            return None;
        }
        let steps = self.steps.max(target.steps);
        // The last round has no motion. It finds what the last step's growth, or the target's turn, has brought together.
        (0..=steps).find_map(|step| {
            let [from, to] = [step, (step + 1).min(steps)].map(|step| step as f32 / steps as f32);
            let meeting = self.meet_between::<S, N>(target, [from, to])?;
            Some(Meeting { time: from + (to - from) * meeting.time, ..meeting })
        })
    }

    /// One step, as a swing of the library. That turns about a fixed axis through the origin at a target at rest, so both
    /// shapes are placed in a view in which this is so.
    fn meet_between<S: Placed<N>, const N: usize>(&self, target: &Mover, span: [f32; 2]) -> Option<Meeting> {
        let [start, end] = span.map(|time| self.track.at(time));
        let [target_start, target_end] = span.map(|time| target.track.at(time));
        let (axis, angle) = turn_between(start.basis, end.basis).unwrap_or((S::SWING_AXIS, 0.0));
        let (axis, angle) = if axis.dot(S::SWING_AXIS) < 0.0 { (-axis, -angle) } else { (axis, angle) };
        let across = axis.cross(S::SWING_AXIS);
        let tilt = hit::atan2_degrees(across.length(), axis.dot(S::SWING_AXIS)).to_radians();
        let upright = unit(across).map_or(Basis::IDENTITY, |across| Basis::from_axis_angle(across, tilt));
        let view = Transform3D::new(upright, upright * -start.origin);

        let target_travel = target_end.origin - target_start.origin;
        let travel = to_array(upright * (end.origin - start.origin - target_travel));
        let swung = Pose::at(travel).with_turn(angle.to_degrees());
        let impact_of = |shape: &S, other: &S| match angle {
            0.0 => hit::sweep(shape, travel, other, [0.0; N]),
            _ => hit::swing(shape, Pose::default(), swung, other),
        };
        let others: Vec<_> =
            target.pieces.iter().filter_map(|piece| S::place(piece, view * target_start)).collect();
        let shapes = self.pieces.iter().filter_map(|piece| S::place(piece, view * start));
        let impacts =
            shapes.flat_map(|shape| others.iter().filter_map(move |other| impact_of(&shape, other)));
        let impact = impacts.min_by(|a, b| a.time.total_cmp(&b.time))?;

        let back = upright.transposed();
        let point = start.origin + back * to_vector(impact.point) + target_travel * impact.time;
        Some(Meeting { time: impact.time, point, normal: back * to_vector(impact.normal) })
    }
}
