//! The shortest way out of several shapes at once.
//!
//! To be clear of one convex obstacle, a shape must be beyond one of its sides. Each side is a limit on the move, and
//! the shortest move within a few limits is easy to find. So this takes the obstacle that the shape is deepest in,
//! tries each of its sides as a limit, and goes on from there until the shape is free. A branch ends as soon as its
//! move is no shorter than the best so far.
//!
//! A round side has no end of directions. A few stand in for them, and the way that is found is then slid along the
//! curve for as long as it gets shorter.

use std::cell::Cell;

use super::contact::penetration;
use super::convex::Difference;
use super::limits::{Limit, Limits};
use super::overlap::slack;
use crate::float::max;
use crate::hit::form::{Bounds, Core, Figure, Form, SLACK};
use crate::hit::shape::Shape;
use crate::hit::vector::Vector;

/// How often a search may look at the obstacles, once it has a way along an axis.
const MOST_LOOKS: u32 = 4096;
/// Of an obstacle with more sides than this, the nearest are tried.
const MOST_SIDES: usize = 48;
/// A way among round sides that is this many times the best may still be slid to a shorter one.
const ROUND_LEEWAY: f64 = 1.5;
const MOST_SLIDES: usize = 24;
/// A way must be shorter than another by this share to count as shorter.
const TIE: f64 = 1e-9;

/// The shortest move that takes a shape out of all `obstacles` at once, or `None` if it cuts into none.
///
/// The [`contact`](crate::hit::contact) with one tile of a floor may point sideways, into the next tile. This takes
/// them as a whole, and the parts of a compound too. A point in a seam is inside. Of equally short ways along the axes
/// it prefers +Y. The move is rounded, so it may leave the shape a rounding error inside.
///
/// The move always leads out. The search is limited, so it may not be the very shortest for a shape that lies many
/// obstacles deep, or in a heap of round ones.
///
/// ```
/// use tegotae::hit::{self, Rect};
///
/// let tiles = [0.0, 16.0, 32.0].map(|x| Rect::new([x, 0.0], [x + 16.0, 16.0]));
/// let sunk = Rect::new([14.0, 13.0], [18.0, 21.0]);
/// assert_eq!(hit::contact(&sunk, &tiles[0]).unwrap().normal, [1.0, 0.0]);
/// assert_eq!(hit::way_out(&sunk, &tiles), Some([0.0, 3.0]));
/// ```
#[must_use]
#[doc(alias = "depenetrate")]
pub fn way_out<const N: usize>(
    shape: &impl Shape<N>,
    obstacles: impl IntoIterator<Item = impl Shape<N>> + Clone,
) -> Option<[f32; N]> {
    let all = |_: &Bounds<N>, visit: &mut dyn FnMut(Figure<'_, N>)| {
        obstacles.clone().into_iter().for_each(|obstacle| obstacle.lower().into_iter().for_each(&mut *visit));
    };
    way_out_of(&shape.lower()?, &all).map(Vector::to_f32)
}

/// Visits at least the obstacles that touch a box, in any order.
pub(in crate::hit) type Obstacles<'a, const N: usize> = &'a dyn Fn(&Bounds<N>, &mut dyn FnMut(Figure<'_, N>));

pub(in crate::hit) fn way_out_of<const N: usize>(
    shape: &Figure<'_, N>,
    obstacles: Obstacles<N>,
) -> Option<Vector<N>> {
    let mut search = Search {
        shape,
        obstacles,
        best: Vector([f64::INFINITY; N]),
        looks_left: MOST_LOOKS,
        is_round: false,
        widest_padding: Cell::new(0.0),
    };
    search.deepest(Vector::ZERO, |_| ())?;
    for axis in (0..N).map(|axis| Vector::axis((axis + 1) % N)) {
        search.go_straight(axis);
        search.go_straight(-axis);
    }
    search.branch(&mut Limits::new(), Vector::ZERO);
    let (way, rounding) = (search.best, 4.0 * search.widest_padding.get());
    let is_real = way.length() > rounding && way.sum().is_finite();
    is_real.then(|| Vector::from_fn(|i| if way[i].abs() > rounding { way[i] } else { 0.0 }))
}

/// A convex part of the shape, where it started, and one of an obstacle.
struct Pair<'a, 'b, const N: usize> {
    part: Form<'a, N>,
    obstacle: &'a Form<'b, N>,
}

impl<const N: usize> Pair<'_, '_, N> {
    /// The direction that parts the two soonest once the shape has moved, and how deep it is.
    fn penetration(&self, moved: Vector<N>) -> (Vector<N>, f64) {
        penetration(&Form { core: self.part.core.moved(moved), ..self.part }, self.obstacle)
    }

    /// The moves that put the shape beyond the obstacle in a direction.
    fn limit(&self, normal: Vector<N>) -> Limit<N> {
        let cores = Difference::new(&self.part.core, &self.obstacle.core);
        Limit { normal, least: cores.depth_along(normal) + (self.part.radius + self.obstacle.radius) }
    }

    fn is_round(&self) -> bool {
        [&self.part, self.obstacle]
            .iter()
            .any(|form| form.radius > 0.0 || matches!(form.core, Core::Wedge(_)))
    }

    /// Its sides, nearest to `moved` first.
    fn sides(&self, moved: Vector<N>) -> ([Limit<N>; MOST_SIDES], usize) {
        let (mut sides, mut count) = ([Limit::NONE; MOST_SIDES], 0);
        let mut add = |normal: Vector<N>| {
            let side = self.limit(normal);
            let place =
                sides[..count].partition_point(|other| other.shortfall(moved) <= side.shortfall(moved));
            let is_new = sides[..count].iter().all(|other| (other.normal - normal).length() > TIE);
            if is_new && place < MOST_SIDES {
                count = (count + 1).min(MOST_SIDES);
                sides.copy_within(place..count - 1, place + 1);
                sides[place] = side;
            }
        };
        Difference::new(&self.part.core, &self.obstacle.core).for_each_side(&mut add);
        if self.is_round() {
            add(self.penetration(moved).0);
            // Toward each edge and corner of a cube.
            let ternary = |nth: u32| Vector::from_fn(|i| f64::from(nth / 3_u32.pow(i as u32) % 3) - 1.0);
            (0..3_u32.pow(N as u32)).filter_map(|nth| ternary(nth).normalized()).for_each(add);
        }
        (sides, count)
    }
}

struct Search<'a, const N: usize> {
    shape: &'a Figure<'a, N>,
    obstacles: Obstacles<'a, N>,
    /// The shortest way out so far.
    best: Vector<N>,
    looks_left: u32,
    /// Whether it has come upon a round side.
    is_round: bool,
    widest_padding: Cell<f64>,
}

impl<const N: usize> Search<'_, N> {
    /// Asks about the pair that cuts deepest once the shape has moved, unless it is free there.
    fn deepest<T>(&self, moved: Vector<N>, ask: impl Fn(&Pair<N>) -> T) -> Option<T> {
        let mut deepest = None;
        self.shape.for_each_form(Vector::ZERO, &mut |part| {
            let (start, around) = (part.core.bounds().center(), part.padded_bounds().moved(moved));
            let around = around.grown(SLACK * (start.length() + moved.length()));
            let mut try_obstacle = |obstacle: &Form<'_, N>| {
                if around.gap(&obstacle.padded_bounds()) > 0.0 {
                    return;
                }
                let rounding = slack(part, obstacle) + SLACK * (start.length() + moved.length() + 1e-30);
                // What has no thickness is given some, or it would find room in every seam.
                let is_point = matches!(obstacle, Form { core: Core::Point(_), radius: 0.0 });
                let padding = if part.is_thin() || is_point { 4.0 * rounding } else { 0.0 };
                self.widest_padding.set(max(self.widest_padding.get(), padding));
                let pair = Pair { part: Form { radius: part.radius + padding, ..*part }, obstacle };
                // Ties go by place, so that the order of the obstacles does not count.
                let rank = (pair.penetration(moved).1, obstacle.core.bounds(), obstacle.radius);
                if rank.0 > rounding && deepest.as_ref().is_none_or(|(deepest, _)| rank > *deepest) {
                    deepest = Some((rank, ask(&pair)));
                }
            };
            (self.obstacles)(&around, &mut |figure| figure.for_each_form(start + moved, &mut try_obstacle));
        });
        deepest.map(|(_, answer)| answer)
    }

    fn offer(&mut self, way: Vector<N>) {
        if way.length() < self.best.length() * (1.0 - TIE) {
            self.best = way;
        }
    }

    /// Goes past one obstacle after another. That always leads out, and so bounds the search.
    fn go_straight(&mut self, direction: Vector<N>) {
        let mut distance = 0.0;
        while distance < self.best.length() {
            match self.deepest(direction * distance, |pair| pair.limit(direction).least) {
                Some(beyond) if beyond > distance => distance = beyond,
                _ => return self.offer(direction * distance),
            }
        }
    }

    /// `moved` is the shortest move within the limits.
    fn branch(&mut self, limits: &mut Limits<N>, moved: Vector<N>) {
        if !self.take_look() {
            return;
        }
        let Some(((sides, count), is_round)) =
            self.deepest(moved, |pair| (pair.sides(moved), pair.is_round()))
        else {
            let way = if self.is_round { self.slide(moved) } else { moved };
            return self.offer(way);
        };
        self.is_round |= is_round;
        for &side in &sides[..count] {
            let longest = self.best.length() * if self.is_round { ROUND_LEEWAY } else { 1.0 - TIE };
            if side.least < longest && limits.push(side) {
                if let Some(moved) = limits.shortest_move().filter(|moved| moved.length() < longest) {
                    self.branch(limits, moved);
                }
                limits.pop();
            }
        }
    }

    /// Shortens a way out, again and again, to the shortest that keeps beyond the sides as they face its end.
    fn slide(&mut self, mut way: Vector<N>) -> Vector<N> {
        for _ in 0..MOST_SLIDES {
            let (mut limits, mut moved) = (Limits::new(), Vector::ZERO);
            while let Some(side) = self.deepest(moved, |pair| pair.limit(pair.penetration(way).0)) {
                let is_added = self.take_look() && limits.push(side);
                let Some(next) = limits.shortest_move().filter(|_| is_added) else { return way };
                moved = next;
            }
            if moved.length() >= way.length() * (1.0 - TIE) {
                break;
            }
            way = moved;
        }
        way
    }

    fn take_look(&mut self) -> bool {
        self.looks_left = self.looks_left.saturating_sub(1);
        self.looks_left > 0
    }
}
