//! The sweep of a shape that turns as it moves.
//!
//! Time advances only as far as a plane provably stays between the shapes. The gap across a plane bends no
//! faster than the points accelerate, so its values at the two ends of a window bound it all the way.
//!
//! That bound takes the least gap of any point together with the greatest acceleration of any. It is cheap, but makes
//! tiny steps for shapes that stay in contact. For those, `plane` bounds each corner by itself.

use super::contact::{penetration_at, shared_point};
use super::convex::Difference;
use super::nearest::nearest;
use super::overlap::{Relation, relation, slack};
use super::plane::{Outlook, Step, safe_share};
use super::seam::least;
use super::sweep::{Hit, Impact, sweep_figures, sweep_forms};
use crate::float::{max, min};
use crate::hit::form::{Bounds, Core, Figure, Form, Frame};
use crate::hit::shape::{Pose, Shape};
use crate::hit::vector::Vector;

/// The depth that counts as brushing, per unit of size.
const TOLERANCE: f64 = 1e-7;

/// Two normals whose product is nearer to 0 than this are square to each other, but for rounding.
const SQUARE: f64 = 1e-6;

/// A swing that is still under way after so many steps is grazing its target, and tries the finer bounds in each.
const COARSE_STEPS: usize = 3;

/// Most swings take under 10 steps, and each graze of the target adds a few dozen at most.
const MOST_STEPS: usize = 1 << 15;

/// The first hit of a shape that goes from one pose to another over one step, on a target at rest.
///
/// The position moves in a straight line, and the turn runs evenly from `from.turn` to `to.turn` as given:
/// 350 to 370 is a short swing, and 350 to 10 a long one the other way. A flip takes no time, so the shape
/// is mirrored as in `to` throughout. If the target moves too, take its motion off `to.position`.
///
/// The rules are those of [`sweep`](crate::hit::sweep), and no target is too thin to be hit. A cut of under
/// 10⁻⁶ of the size of the swing and the target may count as brushing. The work is limited: a shape that
/// spins beside the target for hundreds of turns as it moves may be said to hit.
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
#[doc(alias("rotational sweep", "melee trace"))]
pub fn swing<const N: usize>(
    shape: &impl Shape<N>,
    from: Pose<N>,
    to: Pose<N>,
    target: &impl Shape<N>,
) -> Option<Impact<N>> {
    swing_figures(&shape.lower()?, from, to, &target.lower()?, MOST_STEPS).map(Hit::narrowed)
}

fn swing_figures<const N: usize>(
    shape: &Figure<'_, N>,
    from: Pose<N>,
    to: Pose<N>,
    target: &Figure<'_, N>,
    most_steps: usize,
) -> Option<Hit<N>> {
    let pivot = Vector::from(from.position);
    let (travel, degrees) = (Vector::from(to.position) - pivot, f64::from(to.turn) - f64::from(from.turn));
    let path = Path { travel, degrees, most_steps };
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
        if stay_stacked(a, b, travel) {
            return None;
        }
        if relation(a, b) == Relation::Overlapping {
            return sweep_forms(a, Vector::ZERO, b, Vector::ZERO);
        }
        let [a, b] = [*a, *b].map(|form| Form { core: form.core.moved(-pivot), ..form });
        path.first_hit(&a, &b).map(|hit| Hit { point: hit.point + pivot, ..hit })
    };
    let first_hit = |start: &Figure<'_, N>| start.best_of_pairs(target, ask, Hit::rank);
    first_hit(&start).or_else(|| in_level_seam(&start, pivot, travel, target, first_hit))
}

/// Whether one form stays wholly above the other, perhaps in contact, as a body that turns on a floor does.
fn stay_stacked<const N: usize>(a: &Form<'_, N>, b: &Form<'_, N>, travel: Vector<N>) -> bool {
    let heights = |form: &Form<'_, N>| {
        [-1.0, 1.0].map(|up| form.core.support(Vector::axis(1) * up)[1] + form.radius * up)
    };
    N == 3 && {
        let ([bottom, top], [target_bottom, target_top]) = (heights(a), heights(b));
        // Two flat forms on one level can still run into each other.
        let above = bottom >= target_top && top > target_bottom && travel[1] >= 0.0;
        let below = top <= target_bottom && bottom < target_top && travel[1] <= 0.0;
        above || below
    }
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
    most_steps: usize,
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
        let mut normal = parting(a, b, tolerance).0;
        for steps in 0..self.most_steps {
            window = min(window, end - time);
            let (gap, ahead) = (gap_across(&now, normal), self.at(a, time + window));
            let turned = |span: f64| Frame::new(Vector::ZERO, self.degrees * span, false).direction(normal);
            let gaps_ahead = [normal, turned(window)].map(|plane| gap_across(&ahead, plane));
            let [resting, turning] = [0, 1].map(|plane| {
                let room = [max(gap, -tolerance), gaps_ahead[plane]].map(|gap| gap + 2.0 * tolerance);
                window * safe_share(room, bends[plane] * normal.level().length() * window * window)
            });
            let mut step = if turning > resting {
                Step { length: turning, normal: turned(turning) }
            } else {
                Step { length: resting, normal }
            };
            let held_back = step.length < window / 4.0 && max(gaps_ahead[0], gaps_ahead[1]) > -tolerance;
            if held_back || steps >= COARSE_STEPS || gap < tolerance && steps == 0 {
                let [a, b] =
                    [now, *b].map(|form| Form { core: form.core.moved(self.travel * -time), ..form });
                let outlook =
                    Outlook::new([a, b], self.travel, self.degrees, [window, end - time], tolerance);
                let finer = outlook.longest_step(normal);
                if finer.length >= end - time {
                    return None;
                } else if finer.length > step.length {
                    step = finer;
                }
            }
            now = if step.length == window { ahead } else { self.at(a, time + step.length) };
            let (left, (fresh, depth)) = (gap_across(&now, step.normal), parting(&now, b, tolerance));
            // A target of no thickness is never cut into. It shows up on the other side.
            let passed_through =
                left < -slack(a, b) / 4.0 && depth > -4.0 * tolerance && fresh.dot(step.normal) < -SQUARE;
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

/// [`penetration_at`], but content with any direction that shows nearly all of the gap. That spares forms which are
/// close, but apart, a search of all their sides.
fn parting<const N: usize>(a: &Form<'_, N>, b: &Form<'_, N>, tolerance: f64) -> (Vector<N>, f64) {
    let offset = nearest(&a.core, &b.core).offset;
    let (distance, cores) = (offset.length(), Difference::new(&a.core, &b.core));
    match offset.normalized() {
        Some(normal) if distance > tolerance && distance + cores.depth_along(normal) < tolerance / 8.0 => {
            (normal, a.radius + b.radius - distance)
        }
        _ => penetration_at(a, b, offset),
    }
}

/// How far a box reaches from the axis of the turn.
fn lever<const N: usize>(bounds: &Bounds<N>) -> f64 {
    bounds.max.max(-bounds.min).level().length()
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::hit::{
        AnyShape2, AnyShape3, Capsule2, Capsule3, Circle, Cuboid, Polygon, Rect, RotatedCuboid, RotatedRect,
        Sector2, Sector3, Sphere,
    };

    /// The time of the hit. A swing that runs out of steps hits where it has got to.
    fn time<const N: usize>(
        a: &impl Shape<N>,
        [from, to]: [Pose<N>; 2],
        b: &impl Shape<N>,
        steps: usize,
    ) -> Option<f64> {
        swing_figures(&a.lower()?, from, to, &b.lower()?, steps).map(|hit| hit.time)
    }

    fn slides_for_a_turn<const N: usize>(a: &impl Shape<N>, b: &impl Shape<N>, degrees: f32) -> bool {
        let to = Pose::default().with_turn(degrees);
        [0.0, 0.5, 1.0]
            .iter()
            .all(|share| crate::hit::distance(&to.with_turn(degrees * share).place(a), b) < Some(1e-6))
            && time(a, [Pose::default(), to], b, 8).is_none()
    }

    #[test]
    fn shapes_that_stay_in_contact_take_a_few_steps() {
        let cylinder = Sector3::new([0.0; 3], 2.0, 1.0, 0.0, 360.0);
        assert!(slides_for_a_turn(&cylinder, &Sphere::new([3.0, 0.0, 0.0], 1.0), 360.0));
        assert!(slides_for_a_turn(&cylinder, &Cuboid::new([2.0, -1.0, -1.0], [3.0; 3]), 3600.0));
        assert!(slides_for_a_turn(&Cuboid::new([2.0, -1.0, -1.0], [3.0; 3]), &cylinder, 360.0));
        let fan = Sector2::new([0.0; 2], 2.0, -40.0, 120.0);
        assert!(slides_for_a_turn(&fan, &Circle::new([3.0, 0.0], 1.0), 80.0));
        // The hilt of a blade rests on a wall, and a plank rocks on a corner.
        let wall = Rect::new([-9.0, -9.0], [-0.5, 9.0]);
        assert!(slides_for_a_turn(&Capsule2::new([0.0; 2], [3.0, -3.0], 0.5), &wall, 120.0));
        let peak = Polygon::hull(&[[0.0, 0.0], [-1.0, -5.0], [1.0, -5.0]]).unwrap();
        assert!(slides_for_a_turn(&Rect::new([-3.0, 0.0], [3.0, 1.0]), &peak, 70.0));
        // A slanted edge slides over a level one, where both cross the axis.
        let ledge = Cuboid::new([-3.0, -1.0, -3.0], [0.0, 0.0, 3.0]);
        assert!(slides_for_a_turn(&Capsule3::new([-1.0, 1.0, 0.0], [1.0, -1.0, 0.0], 0.0), &ledge, 60.0));
    }

    #[test]
    fn a_blade_that_rests_on_a_wall_hits_it_when_its_tip_comes_round() {
        let (blade, wall) = (Capsule2::new([0.0; 2], [3.0, 0.0], 0.5), Rect::new([-9.0, -9.0], [-0.5, 9.0]));
        let time = time(&blade, [Pose::default(), Pose::default().with_turn(120.0)], &wall, MOST_STEPS);
        assert!(time.is_some_and(|time| (time - 0.75).abs() < 1e-6), "{time:?}");
    }

    /// From few values, so that corners, sides and the pivot often coincide.
    fn point<const N: usize>(rng: &mut Rng) -> [f32; N] {
        [(); N].map(|()| [0.0, 0.0, 0.0, 0.5, 1.0, -1.0, 2.0, -2.0, 3.0][rng.usize(..9)])
    }

    fn parts<const N: usize>(rng: &mut Rng) -> ([[f32; N]; 2], f32, [f32; 2]) {
        let angles = [(); 2].map(|()| [0.0, 30.0, 45.0, 90.0, 120.0, 180.0, 270.0, 360.0][rng.usize(..8)]);
        ([point(rng), point(rng)], 0.5 * f32::from(rng.u8(..4)), angles)
    }

    fn flat(rng: &mut Rng) -> AnyShape2 {
        let ([p, q], radius, [turn, spread]) = parts(rng);
        match rng.u8(..6) {
            0 => Circle::new(p, radius).into(),
            1 => Capsule2::new(p, q, radius).into(),
            2 => Rect::new(p, q).into(),
            3 => RotatedRect::new(p, q, turn).into(),
            4 => Polygon::hull(&[p, q, point(rng)]).unwrap().into(),
            _ => Sector2::new(p, 1.0 + radius, turn, spread).into(),
        }
    }

    fn solid(rng: &mut Rng) -> AnyShape3 {
        let ([p, q], radius, [turn, spread]) = parts(rng);
        match rng.u8(..5) {
            0 => Sphere::new(p, radius).into(),
            1 => Capsule3::new(p, q, radius).into(),
            2 => Cuboid::new(p, q).into(),
            3 => RotatedCuboid::new(p, q, point(rng)).into(),
            _ => Sector3::new(p, 1.0 + radius, q[0].abs(), turn, spread).into(),
        }
    }

    /// Swings a pair where it lies, and then from ever nearer to where it only just hits.
    fn check_steps<const N: usize, S: Shape<N> + std::fmt::Debug>(rng: &mut Rng, shape: fn(&mut Rng) -> S) {
        let (a, b, away) = (shape(rng), shape(rng), point::<N>(rng));
        let (turn, travel) =
            (90.0 * f32::from(rng.u8(1..=4)), if rng.u8(..4) == 0 { point(rng) } else { [0.0; N] });
        let hits = |shift: f32| {
            let from = away.map(|x| x * shift);
            let poses =
                [Pose::at(from), Pose::at(std::array::from_fn(|i| from[i] + travel[i])).with_turn(turn)];
            let full = time(&a, poses, &b, MOST_STEPS);
            assert_eq!(time(&a, poses, &b, 100), full, "{a:?} {poses:?} {b:?}");
            full.is_some()
        };
        if hits(0.0) && rng.u8(..8) == 0 {
            let (mut near, mut far) = (0.0, 16.0);
            for _ in 0..26 {
                let middle = (near + far) / 2.0;
                *if hits(middle) { &mut near } else { &mut far } = middle;
            }
        }
    }

    #[test]
    fn no_touch_of_any_two_shapes_takes_a_hundred_steps() {
        let rng = &mut Rng::with_seed(1);
        for _ in 0..1500 {
            check_steps(rng, flat);
            check_steps(rng, solid);
        }
    }
}
