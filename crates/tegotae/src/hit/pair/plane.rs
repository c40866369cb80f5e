//! How long a plane stays between a turning shape and its target, corner by corner.
//!
//! Three planes are tried. One rests, and suits a side of the target. One turns with the shape, and suits a side of
//! that. One holds an edge of each. Across any of them, the gap between two corners is a sinusoid of the angle, plus
//! a term for the travel. It bends only as much as its own amplitude, so a corner or an arc that keeps touching the
//! target, whose amplitude is 0, holds nothing up.

use std::array;
use std::ops::Sub;

use crate::float::{max, min};
use crate::hit::form::{Core, Form, TurnedBox, Wedge};
use crate::hit::trig;
use crate::hit::vector::Vector;

/// A plane through two edges is tried if its normal is within about this sine of the normal in use.
const ALIGNED: f64 = 0.02;

/// A stretch of time over which a plane stays between the shapes.
#[derive(Clone, Copy)]
pub(super) struct Step<const N: usize> {
    pub(super) length: f64,
    /// The plane's normal at the end.
    pub(super) normal: Vector<N>,
}

/// `cos × cos θ + sin × sin θ + mean`, where θ is the angle that the shape turns from now on.
#[derive(Clone, Copy)]
struct Wave<T> {
    cos: T,
    sin: T,
    mean: T,
}

impl<const N: usize> Wave<Vector<N>> {
    fn resting(vector: Vector<N>) -> Self {
        Self { cos: Vector::ZERO, sin: Vector::ZERO, mean: vector }
    }

    /// A vector that turns with the shape if `sense` is 1, and the other way if it is −1.
    fn turning(vector: Vector<N>, sense: f64) -> Self {
        let level = vector.level();
        Self { cos: level, sin: level.turned(sense, 0.0), mean: vector - level }
    }

    fn map<T>(self, part: impl Fn(Vector<N>) -> T) -> Wave<T> {
        Wave { cos: part(self.cos), sin: part(self.sin), mean: part(self.mean) }
    }

    fn dot(self, vector: Vector<N>) -> Wave<f64> {
        self.map(|part| part.dot(vector))
    }
}

impl Wave<f64> {
    fn constant(mean: f64) -> Self {
        Self { cos: 0.0, sin: 0.0, mean }
    }

    fn at(self, (sin, cos): (f64, f64)) -> f64 {
        self.cos * cos + self.sin * sin + self.mean
    }

    fn amplitude(self) -> f64 {
        (self.cos * self.cos + self.sin * self.sin).sqrt()
    }
}

impl Sub for Wave<f64> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { cos: self.cos - other.cos, sin: self.sin - other.sin, mean: self.mean - other.mean }
    }
}

/// A plane's normal, which points from the target to the shape. It has length 1 now.
#[derive(Clone, Copy)]
struct Plane<const N: usize> {
    in_world: Wave<Vector<N>>,
    /// As the turning shape sees it.
    in_shape: Wave<Vector<N>>,
}

/// Two forms as they lie now, with the pivot at the origin, and the motion of the first from now on.
pub(super) struct Outlook<'a, const N: usize> {
    shape: Form<'a, N>,
    target: Form<'a, N>,
    travel: Vector<N>,
    degrees: f64,
    /// How far ahead a gap is looked at.
    window: f64,
    /// The sine and cosine of the angle at the end of the window.
    window_turn: (f64, f64),
    time_left: f64,
    tolerance: f64,
}

impl<'a, const N: usize> Outlook<'a, N> {
    pub(super) fn new(
        [shape, target]: [Form<'a, N>; 2],
        travel: Vector<N>,
        degrees: f64,
        [window, time_left]: [f64; 2],
        tolerance: f64,
    ) -> Self {
        let window_turn = trig::sin_cos(degrees * window);
        Self { shape, target, travel, degrees, window, window_turn, time_left, tolerance }
    }

    /// The longest step of the planes that begin at or near this unit normal.
    pub(super) fn longest_step(&self, normal: Vector<N>) -> Step<N> {
        let (shape, target) = (&self.shape.core, &self.target.core);
        let resting = Plane { in_world: Wave::resting(normal), in_shape: Wave::turning(normal, -1.0) };
        let turning = Plane { in_world: Wave::turning(normal, 1.0), in_shape: Wave::resting(normal) };
        // A form that does not turn against the plane keeps the same point nearest to it.
        let [of_shape, of_target] = [shape.support(-normal), target.support(normal)].map(Core::Point);
        let reach = self.shape.radius + self.target.radius;

        let mut best = (0.0, resting);
        let mut offer = |plane: Plane<N>, cores: [&Core<'_, N>; 2], reach: Wave<f64>, limit: f64| {
            if best.0 < min(limit, self.time_left) {
                let length = min(self.time_clear(&plane, cores, reach), limit);
                best = if length > best.0 { (length, plane) } else { best };
            }
        };
        // However a wedge turns, it stays in the disc or cylinder around its apex.
        let around = |wedge: &Wedge<N>| {
            let width = wedge.radius * normal.level().length() + wedge.half_height * normal[1].abs();
            (Core::Point(wedge.apex), Wave::constant(reach + width))
        };
        if let Core::Wedge(wedge) = shape {
            let (apex, reach) = around(wedge);
            offer(resting, [&apex, &of_target], reach, f64::INFINITY);
        }
        if let Core::Wedge(wedge) = target {
            let (apex, reach) = around(wedge);
            offer(turning, [&of_shape, &apex], reach, f64::INFINITY);
        }
        offer(resting, [shape, &of_target], Wave::constant(reach), f64::INFINITY);
        offer(turning, [&of_shape, target], Wave::constant(reach), f64::INFINITY);
        if N == 3 {
            let cores =
                [(shape, -normal), (target, normal)].map(|(core, toward)| self.straightened(core, toward));
            if let Some(edges) = crossing_edges(&cores, normal) {
                let (plane, reach, limit) = self.through_edges(edges, reach);
                offer(plane, cores.each_ref(), reach, limit);
            }
        }

        let (length, Plane { in_world, .. }) = best;
        let (sin, cos) = trig::sin_cos(self.degrees * length);
        let at_end = in_world.cos * cos + in_world.sin * sin + in_world.mean;
        Step { length, normal: at_end.normalized().unwrap_or(normal) }
    }

    /// A wedge whose rim lies farthest in a direction becomes a box around it, with an edge along the rim's tangent.
    fn straightened(&self, core: &Core<'a, N>, toward: Vector<N>) -> Core<'a, N> {
        match (core, toward.level().normalized()) {
            (&Core::Wedge(Wedge { apex, radius, half_height, .. }), Some(spoke))
                if (core.support(toward) - apex).dot(spoke) > radius - self.tolerance =>
            {
                let axes = array::from_fn(|i| [spoke.turned(1.0, 0.0), Vector::axis(1), spoke][i]);
                let half = Vector::from_fn(|i| if i == 1 { half_height } else { radius });
                Core::Turned(TurnedBox { center: apex, axes, half })
            }
            _ => *core,
        }
    }

    /// The plane that holds both edges as the first turns, the gap that the radii need across it, and for how long it
    /// may be used.
    fn through_edges(&self, [a, b]: [Vector<N>; 2], reach: f64) -> (Plane<N>, Wave<f64>, f64) {
        let sin = a.cross(b).length();
        let plane = Plane {
            in_world: Wave::turning(a, 1.0).map(|a| a.cross(b) * (1.0 / sin)),
            in_shape: Wave::turning(b, -1.0).map(|b| a.cross(b) * (1.0 / sin)),
        };
        // Gaps are stretched by the normal's length, √(1 − cos²) / `sin`, for the cosine between the edges. That is a
        // concave function of the cosine, so it lies under its tangent at the cosine of now.
        let stretch = reach / (sin * sin);
        let needed = Wave::constant(stretch) - Wave::turning(a, 1.0).dot(b * (stretch * a.dot(b)));
        // The tolerance is stretched too. In this time the normal keeps half of its length.
        (plane, needed, sin / (2.0 * self.degrees.to_radians().abs()))
    }

    /// How long every corner of the first core stays at least `reach` beyond every corner of the second.
    fn time_clear(&self, plane: &Plane<N>, [shape, target]: [&Core<'_, N>; 2], reach: Wave<f64>) -> f64 {
        let (rate, window) = (self.degrees.to_radians().abs(), self.window);
        // The travel adds `time × drift` to each gap.
        let drift = plane.in_world.dot(self.travel);
        let most_lost = self.time_left * max(drift.amplitude() - drift.mean, 0.0);
        let drift_bend = drift.amplitude() * rate * (2.0 + rate * self.time_left);
        let mut time = self.time_left;
        shape.for_each_outer_corner(|corner| {
            let height = plane.in_shape.dot(corner) - reach;
            target.for_each_outer_corner(|other| {
                let gap = height - plane.in_world.dot(other);
                let (start, amplitude) = (gap.cos + gap.mean, gap.amplitude());
                // Corners in contact may sink a little, since rounding alone does that. The others stop short of
                // contact, and leave it to the coarse steps to find the time of a hit.
                let floor = min(start - self.tolerance / 2.0, 0.0);
                if start < -self.tolerance {
                    time = 0.0;
                } else if gap.mean - amplitude - most_lost < floor {
                    let end = gap.at(self.window_turn) + window * drift.at(self.window_turn);
                    let most_bend = rate * rate * amplitude + drift_bend;
                    let bend = most_bend * window * window;
                    let by_ends = window * safe_share([start - floor, end - floor], bend);
                    let slope = gap.sin * self.degrees.to_radians() + drift.cos + drift.mean;
                    time = min(time, max(by_ends, safe_time(start - floor, slope, most_bend)));
                }
            });
        });
        time
    }
}

/// A unit vector along an edge of each core, whose cross product points nearly along `normal`.
fn crossing_edges<const N: usize>(
    [shape, target]: &[Core<'_, N>; 2],
    normal: Vector<N>,
) -> Option<[Vector<N>; 2]> {
    let flattest = |core: &Core<'_, N>| {
        let axes = (0..N).filter(|_| matches!(core, Core::Box(_))).map(Vector::axis);
        let edges = core.slanted_edges().filter_map(Vector::normalized).chain(axes);
        edges.min_by(|a, b| a.dot(normal).abs().total_cmp(&b.dot(normal).abs()))
    };
    let (a, b) = (flattest(shape)?, flattest(target)?);
    let alignment = a.cross(b).normalized()?.dot(normal);
    (alignment * alignment > 1.0 - ALIGNED * ALIGNED).then_some([a * alignment.signum(), b])
}

/// How long a function stays positive, given its positive value now, its slope, and a bound on its second derivative.
fn safe_time(start: f64, slope: f64, bend: f64) -> f64 {
    // The root of `start + slope * t - bend * t² / 2`, in whichever form takes no difference of like numbers.
    let root = (slope * slope + 2.0 * bend * start).sqrt();
    if slope < 0.0 { 2.0 * start / (root - slope) } else { (root + slope) / bend }
}

/// The share of a window for which a function stays positive, given its values at both ends, of which the
/// first is positive, and a bound on its second derivative.
pub(super) fn safe_share([start, end]: [f64; 2], bend: f64) -> f64 {
    // It lies above the parabola `start - fall * t + bend * t² / 2`.
    let fall = start - end + bend / 2.0;
    let discriminant = fall * fall - 2.0 * bend * start;
    if fall <= 0.0 || discriminant < 0.0 { 1.0 } else { min(2.0 * start / (fall + discriminant.sqrt()), 1.0) }
}
