//! The general sweep, by conservative advancement: move up to a plane between the shapes, and look again.

use super::convex::Difference;
use super::nearest::nearest;
use super::overlap::{SLACK, slack};
use super::sweep::Entry;
use crate::hit::form::{Core, Form};
use crate::hit::vector::{Vector, max, min};

/// The slowest approach, a near tangent, quarters the gap in each step, and so needs about 25.
const MOST_STEPS: usize = 64;

/// For forms that do not overlap at the start, of which `b` is at rest.
pub(super) fn first_entry<const N: usize>(a: &Form<N>, motion: Vector<N>, b: &Form<N>) -> Option<Entry<N>> {
    let reach = a.radius + b.radius;
    let slack = slack(a, b) + SLACK * motion.length();
    // Near the origin, the moves below are rounded to the pair's size and not to its place in the world.
    let to_origin = -b.core.bounds().min;
    let (a, b) = (a.core.moved(to_origin), b.core.moved(to_origin));
    // Going on past the end of the step shows whether a contact at the very end presses in.
    if !cuts_in(&a, motion * 2.0, &b, reach, slack) {
        return None;
    }
    let (mut time, mut normal) = (0.0, None);
    for _ in 0..MOST_STEPS {
        let offset = nearest(&a.moved(motion * time), &b).offset;
        let distance = offset.length();
        // Between cores that all but meet, the last plane is a better normal than what rounding leaves.
        if distance * SLACK.sqrt() > slack || (normal.is_none() && distance > slack) {
            normal = offset.normalized();
        }
        let gap = distance - reach;
        if gap <= slack {
            break;
        }
        let closing = -offset.dot(motion) / distance;
        if gap - slack > closing * (1.0 - time) {
            return None;
        }
        time = min(time + gap / closing, 1.0);
    }
    Some(Entry { time, normal: normal.unwrap_or_else(|| pressed_side(&a, motion, &b, slack)) })
}

/// Whether the space that `a` covers on its way comes within `reach` of `b` by more than `slack`.
fn cuts_in<const N: usize>(a: &Core<N>, travel: Vector<N>, b: &Core<N>, reach: f64, slack: f64) -> bool {
    let swept = Difference::new(a, b).swept(travel);
    let nearest = match (*a, *b) {
        (Core::Point(point), _) => nearest(&Core::Segment(point, point + travel), b),
        (_, Core::Point(point)) => nearest(a, &Core::Segment(point, point - travel)),
        _ => swept.nearest(),
    };
    let distance = nearest.offset.length();
    distance < reach - slack || (distance <= slack && swept.way_out().depth + reach > slack)
}

/// For cores in contact: of the sides that touch, the one that the motion presses into least.
fn pressed_side<const N: usize>(a: &Core<N>, motion: Vector<N>, b: &Core<N>, slack: f64) -> Vector<N> {
    let mut best = ((f64::INFINITY, 0.0), Vector::axis(1));
    Difference::new(a, b).for_each_side(|normal| {
        let depth = (b.support(normal) - a.support(-normal)).dot(normal);
        let rank = (max(depth, slack), -motion.dot(normal));
        if rank.1 > 0.0 && rank < best.0 {
            best = (rank, normal);
        }
    });
    best.1
}
