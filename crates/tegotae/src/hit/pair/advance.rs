//! The general sweep, by conservative advancement: move up to a plane between the shapes, and look again.

use super::convex::Difference;
use super::nearest::nearest;
use super::overlap::slack;
use super::sweep::Entry;
use crate::float::{max, min};
use crate::hit::form::{Bounds, Core, Form, SLACK};
use crate::hit::vector::Vector;

/// The slowest approach, a near tangent, quarters the gap in each step, and so needs about 25.
const MOST_STEPS: usize = 64;

/// For forms that do not overlap at the start, and whose bounds meet on the way. `b` is at rest.
pub(super) fn first_entry<const N: usize>(
    a: &Form<'_, N>,
    motion: Vector<N>,
    b: &Form<'_, N>,
) -> Option<Entry<N>> {
    let reach = a.radius + b.radius;
    let slack = slack(a, b) + SLACK * motion.length();
    let [a, b] = localized([a.core, b.core], slack / SLACK);
    // Going on past the end of the step shows whether a contact at the very end presses in.
    if !cuts_in(&a, motion * 2.0, &b, reach, slack) {
        return None;
    }
    let (mut time, mut normal) = (0.0, None);
    for _ in 0..MOST_STEPS {
        let moved = a.moved(motion * time);
        let offset = nearest(&moved, &b).offset;
        let distance = offset.length();
        // Where the cores themselves meet, the last plane between them is the one that was hit.
        if distance <= slack {
            break;
        }
        let plane = *normal.insert(Difference::new(&moved, &b).normal(offset, slack));
        let (gap, closing) = (distance - reach, -plane.dot(motion));
        if gap <= slack {
            break;
        }
        if gap - slack > closing * (1.0 - time) {
            return None;
        }
        time = min(time + gap / closing, 1.0);
    }
    Some(Entry { time, normal: normal.unwrap_or_else(|| pressed_side(&a, motion, &b, slack)) })
}

/// Brings cores that come near each other to the origin, and cuts a box down to what a sweep of this `size`
/// can reach. Rounding then depends on neither their place in the world nor the size of the box.
fn localized<const N: usize>(cores: [Core<'_, N>; 2], size: f64) -> [Core<'_, N>; 2] {
    let anchor = cores[usize::from(matches!(cores[0], Core::Box(_)))].bounds().min;
    let near = Bounds { min: Vector([-4.0 * size; N]), max: Vector([4.0 * size; N]) };
    cores.map(|core| core.moved(-anchor).cut_to(&near))
}

/// Whether the space that `a` covers on its way comes within `reach` of `b` by more than `slack`.
fn cuts_in<const N: usize>(
    a: &Core<'_, N>,
    travel: Vector<N>,
    b: &Core<'_, N>,
    reach: f64,
    slack: f64,
) -> bool {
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
fn pressed_side<const N: usize>(
    a: &Core<'_, N>,
    motion: Vector<N>,
    b: &Core<'_, N>,
    slack: f64,
) -> Vector<N> {
    let mut best = ((f64::INFINITY, 0.0), Vector::axis(1));
    let cores = Difference::new(a, b);
    cores.for_each_side(|normal| {
        let rank = (max(cores.depth_along(normal), slack), -motion.dot(normal));
        if rank.1 > 0.0 && rank < best.0 {
            best = (rank, normal);
        }
    });
    best.1
}
