//! The sweep of a shape that turns as it moves.
//!
//! Time advances only as far as a plane provably stays between the shapes. The gap across a plane bends no
//! faster than the points accelerate, so its values at the two ends of a window bound it all the way.

use super::contact::{penetration, shared_point};
use super::convex::Difference;
use super::overlap::{Relation, relation, slack};
use super::seam::least;
use super::sweep::{Hit, Impact, sweep_figures, sweep_forms};
use crate::float::{max, min};
use crate::hit::form::{Bounds, Core, Figure, Form, Frame};
use crate::hit::shape::{Pose, Shape};
use crate::hit::vector::Vector;

/// The depth that counts as brushing, per unit of size.
const TOLERANCE: f64 = 1e-7;

/// Most swings take under 10 steps. Sliding along a target for a whole turn can take 5,000.
const MOST_STEPS: usize = 1 << 15;

/// The first hit of a shape that goes from one pose to another over one step, on a target at rest.
///
/// The position moves in a straight line, and the turn runs evenly from `from.turn` to `to.turn` as given:
/// 350 to 370 is a short swing, and 350 to 10 a long one the other way. A flip takes no time, so the shape
/// is mirrored as in `to` throughout. If the target moves too, take its motion off `to.position`.
///
/// The rules are those of [`sweep`](crate::hit::sweep), and no target is too thin to be hit. A cut of under
/// 10⁻⁶ of the size of the swing and the target may count as brushing. The work is limited: a shape that
/// slides along the target for more than five turns, or spins beside it for thousands as it moves, may be
/// said to hit.
///
/// ```
/// use tegotae::hit::{self, Capsule2, Circle, Pose};
///
/// let blade = Capsule2::new([0.5, 0.0], [3.0, 0.0], 0.0);
/// let (from, to) = (Pose::at([0.0, 0.0]), Pose::at([0.0, 0.0]).with_turn(180.0));
/// let impact = hit::swing(&blade, from, to, &[0.0, 2.0]).unwrap();
/// assert!((impact.time - 0.5).abs() < 1e-6);
/// assert_eq!(hit::swing(&blade, from, to, &Circle::new([0.0, -2.0], 1.0)), None);
/// ```
#[inline]
#[must_use]
pub fn swing<const N: usize>(
    shape: &impl Shape<N>,
    from: Pose<N>,
    to: Pose<N>,
    target: &impl Shape<N>,
) -> Option<Impact<N>> {
    swing_figures(&shape.lower()?, from, to, &target.lower()?).map(Hit::narrowed)
}

fn swing_figures<const N: usize>(
    shape: &Figure<'_, N>,
    from: Pose<N>,
    to: Pose<N>,
    target: &Figure<'_, N>,
) -> Option<Hit<N>> {
    let pivot = Vector::from(from.position);
    let (travel, degrees) = (Vector::from(to.position) - pivot, f64::from(to.turn) - f64::from(from.turn));
    let path = Path { travel, degrees };
    if !(travel.sum() + degrees).is_finite()
        || path.room(&shape.cover()).moved(pivot).gap(&target.cover().padded_bounds()) > 0.0
    {
        return None;
    }
    let start = shape.placed(&from.with_mirrored(to.mirrored).frame()?);
    if degrees == 0.0 {
        return sweep_figures(start, travel, *target, Vector::ZERO);
    }
    let ask = |a: &Form<'_, N>, b: &Form<'_, N>| {
        sweep_forms(a, Vector::ZERO, b, Vector::ZERO).or_else(|| {
            let [a, b] = [*a, *b].map(|form| Form { core: form.core.moved(-pivot), ..form });
            path.first_hit(&a, &b).map(|hit| Hit { point: hit.point + pivot, ..hit })
        })
    };
    let first_hit = |start: &Figure<'_, N>| start.best_of_pairs(target, ask, Hit::rank);
    first_hit(&start).or_else(|| in_level_seam(&start, pivot, travel, target, first_hit))
}

/// A level blade of no thickness may sweep along the seam between two parts that stand on each other. It has hit if
/// it does both a hair higher and a hair lower, at a place where parts lie on both sides.
fn in_level_seam<const N: usize>(
    blade: &Figure<'_, N>,
    pivot: Vector<N>,
    travel: Vector<N>,
    target: &Figure<'_, N>,
    first_hit: impl Fn(&Figure<'_, N>) -> Option<Hit<N>>,
) -> Option<Hit<N>> {
    let (Figure::Convex(form), Figure::Compound(..)) = (blade, target) else { return None };
    let bounds = form.core.bounds();
    if N == 2 || form.radius > 0.0 || bounds.min[1] != bounds.max[1] || travel[1] != 0.0 {
        return None;
    }
    let hair = 16.0 * TOLERANCE * (lever(&bounds.moved(-pivot)) + travel.length());
    let [above, below] = [hair, -hair].map(|by| first_hit(&blade.placed(&Frame::at(Vector::axis(1) * by))));
    let mut last = least(Some(above?), Some(below?), |hit| -hit.time)?;
    last.point.0[1] = bounds.min[1];
    let has_part = |by: f64| {
        let probe = Form { core: Core::Point(last.point + Vector::axis(1) * by), radius: hair / 2.0 };
        let relation = Figure::Convex(probe).best_of_pairs(target, |a, b| Some(relation(a, b)), |&it| it);
        relation != Some(Relation::Apart)
    };
    (has_part(hair) && has_part(-hair)).then_some(Hit { depth: 0.0, ..last })
}

/// The motion over one step, around a pivot that starts at the origin.
struct Path<const N: usize> {
    travel: Vector<N>,
    degrees: f64,
}

/// A stretch of time over which a plane stays between the shapes.
struct Step<const N: usize> {
    length: f64,
    /// The plane's normal at the end.
    normal: Vector<N>,
}

impl<const N: usize> Path<N> {
    /// A box that holds the form all the way, however it is turned or mirrored.
    fn room(&self, form: &Form<'_, N>) -> Bounds<N> {
        let mut bounds = form.padded_bounds();
        let reach = lever(&bounds);
        for axis in (0..N).filter(|&axis| N == 2 || axis != 1) {
            (bounds.min.0[axis], bounds.max.0[axis]) = (-reach, reach);
        }
        bounds.joined(&bounds.moved(self.travel))
    }

    fn at<'a>(&self, form: &Form<'a, N>, time: f64) -> Form<'a, N> {
        Form { core: form.core.placed(&Frame::new(self.travel * time, self.degrees * time, false)), ..*form }
    }

    /// For forms that do not overlap at the start.
    fn first_hit(&self, a: &Form<'_, N>, b: &Form<'_, N>) -> Option<Hit<N>> {
        let room = self.room(a);
        if room.gap(&b.padded_bounds()) > 0.0 {
            return None;
        }
        let near = room.grown((room.max - room.min).greatest());
        let b = &Form { core: b.core.cut_to(&near), ..*b };
        let (rate, arm) = (self.degrees.to_radians().abs(), lever(&a.core.bounds()));
        let (travel, target_arm) = (self.travel.length(), lever(&b.core.bounds()));
        let speed = travel + rate * arm;
        let tolerance = TOLERANCE * (arm + a.radius + travel) + 4.0 * slack(a, b);
        if speed == 0.0 {
            return None;
        }
        // How fast the gap can bend across a plane at rest, and across one that turns with the shape.
        let bends = [rate * rate * arm, rate * rate * (target_arm + 2.0 * travel) + 2.0 * rate * travel];
        // Going a little past the end shows whether a contact at the very end presses in. A turn on the
        // spot meets nothing new after 360 degrees.
        let last = if travel == 0.0 { min(360.0 / self.degrees.abs(), 1.0) } else { 1.0 };
        let end = last + min(8.0 * tolerance / speed, last);
        let gap_across = |a: &Form<'_, N>, normal| {
            -Difference::new(&a.core, &b.core).depth_along(normal) - (a.radius + b.radius)
        };

        let (mut time, mut window, mut now) = (0.0, min(end, 1.0 / rate), *a);
        let mut normal = penetration(a, b).0;
        for _ in 0..MOST_STEPS {
            window = min(window, end - time);
            let (gap, ahead) = (gap_across(&now, normal), self.at(a, time + window));
            let turned = |span: f64| Frame::new(Vector::ZERO, self.degrees * span, false).direction(normal);
            let [resting, turning] = [(normal, bends[0]), (turned(window), bends[1])].map(|(plane, bend)| {
                let room = [max(gap, -tolerance), gap_across(&ahead, plane)].map(|gap| gap + 2.0 * tolerance);
                window * safe_share(room, bend * normal.level().length() * window * window)
            });
            let step = if turning > resting {
                Step { length: turning, normal: turned(turning) }
            } else {
                Step { length: resting, normal }
            };
            now = if step.length == window { ahead } else { self.at(a, time + step.length) };
            let (left, (fresh, depth)) = (gap_across(&now, step.normal), penetration(&now, b));
            // A target of no thickness is never cut into. It shows up on the other side.
            let passed_through = left < 0.0 && depth > -4.0 * tolerance && fresh.dot(step.normal) < 0.0;
            if depth > tolerance || passed_through {
                let share = if gap > 0.0 && gap > left { min(gap / (gap - left), 1.0) } else { 0.0 };
                let pressed = if passed_through { step.normal } else { fresh };
                let time = time + step.length * share;
                // The first steps from a pressing contact stay within the tolerance.
                let time = if gap <= 0.0 && time * speed <= 4.0 * tolerance { 0.0 } else { time };
                // A grazing cut deepens so slowly that the side has turned well away from where it met.
                let met = self.at(a, time);
                let stale = gap_across(&met, pressed) < gap_across(&met, normal) - 4.0 * tolerance;
                return Some(self.hit(a, b, time, if stale { normal } else { pressed }));
            }
            if step.length >= end - time {
                return None;
            }
            time += step.length;
            window = max(2.0 * step.length, window / 4.0);
            // In contact a thin pair has many planes. Only the one that it came by tells its sides apart.
            normal =
                if depth.abs() <= tolerance && left >= -depth - slack(a, b) { step.normal } else { fresh };
        }
        Some(self.hit(a, b, time, normal))
    }

    fn hit(&self, a: &Form<'_, N>, b: &Form<'_, N>, time: f64, normal: Vector<N>) -> Hit<N> {
        let time = min(time, 1.0);
        Hit { time, normal, point: shared_point(&self.at(a, time), b), depth: 0.0 }
    }
}

/// How far a box reaches from the axis of the turn.
fn lever<const N: usize>(bounds: &Bounds<N>) -> f64 {
    bounds.max.max(-bounds.min).level().length()
}

/// The share of a window for which a function stays positive, given its values at both ends, of which the
/// first is positive, and a bound on its second derivative.
fn safe_share([start, end]: [f64; 2], bend: f64) -> f64 {
    // It lies above the parabola `start - fall * t + bend * t² / 2`.
    let fall = start - end + bend / 2.0;
    let discriminant = fall * fall - 2.0 * bend * start;
    if fall <= 0.0 || discriminant < 0.0 { 1.0 } else { min(2.0 * start / (fall + discriminant.sqrt()), 1.0) }
}
