//! Finding the pairs of a crowd in which most bodies stand still.
//!
//! This is a Verlet list. One search on balls that are a little too large gives the *candidates*, and the place of each
//! ball then is its *anchor*. While two balls stay at their anchors, they can overlap only if they are candidates. So later
//! ticks test those, and search only around the few balls that are *awake*. The pairs are the same as those of a whole
//! search, in another order.

use crate::hit::{self, Search, Sphere};
use crate::voxel::fixed::{Fixed, each};

use super::member::{FLATTEN, in_blocks};

/// The balls of the candidates are larger by this many blocks.
const MARGIN: f32 = 1.0 / 8.0;
/// A ball is at its anchor within this many blocks along each axis. √3 times that leaves half the margin for rounding.
const SLACK: f32 = 1.0 / 32.0;
/// Within this many blocks of the origin, rounding stays far below that.
const RANGE: f32 = 8192.0;
/// The list is used while at most one body in so many moves.
const FEW_MOVE: usize = 16;
/// It is made anew when more than one body in so many has left its anchor.
const MANY_AWAKE: usize = 8;
/// A smaller crowd is searched as quickly as it is checked.
const LEAST_BODIES: usize = 64;

#[derive(Clone, Debug, Default)]
pub(super) struct Resting {
    /// The place from which the anchors are measured.
    origin: [Fixed; 3],
    /// By index, with the margin.
    anchors: Vec<Sphere>,
    candidates: Vec<[u32; 2]>,
    /// By index.
    is_awake: Vec<bool>,
    /// The indices of those that are awake, and their balls.
    awake: Vec<u32>,
    awake_balls: Vec<Sphere>,
}

impl Resting {
    /// Whether the list saves time in a crowd of `bodies`, of which so many are `moving`.
    pub(super) fn pays(bodies: usize, moving: usize) -> bool {
        bodies >= LEAST_BODIES && moving * FEW_MOVE <= bodies
    }

    /// Replaces `pairs` with those that [`Search::pairs`] would give for `balls`, which are measured from `origin`.
    pub(super) fn pairs(
        &mut self,
        search: &mut Search,
        balls: &[Sphere],
        origin: [Fixed; 3],
        pairs: &mut Vec<[u32; 2]>,
    ) {
        self.list_awake(balls, origin);
        if self.awake.len() * MANY_AWAKE > balls.len() {
            self.anchor(search, balls, origin);
        }
        let Resting { candidates, is_awake, awake, awake_balls, .. } = self;
        pairs.clear();
        if !awake.is_empty() {
            search.between(awake_balls, balls, pairs);
            pairs.retain_mut(|pair| {
                let [one, other] = [awake[pair[0] as usize], pair[1]];
                *pair = [one.min(other), one.max(other)];
                // Two that are both awake are found from either side, and each also finds itself.
                one < other || !is_awake[other as usize]
            });
        }
        let resting = |index: u32| balls.get(index as usize).filter(|_| !is_awake[index as usize]);
        let overlap =
            |&&[a, b]: &&[u32; 2]| resting(a).zip(resting(b)).is_some_and(|(a, b)| hit::overlaps(a, b));
        pairs.extend(candidates.iter().filter(overlap));
    }

    fn list_awake(&mut self, balls: &[Sphere], origin: [Fixed; 3]) {
        // The origin is the first body's place, so it moves every ball when that body walks.
        let [x, y, z] = each(|i| in_blocks(origin[i] - self.origin[i]));
        let shift = [x, FLATTEN * y, z];
        let is_at = |ball: &Sphere, anchor: &Sphere| {
            let along = |i: usize| {
                let is_in_range = (ball.center[i].abs() < RANGE) & (anchor.center[i].abs() < RANGE);
                is_in_range & ((ball.center[i] + shift[i] - anchor.center[i]).abs() <= SLACK)
            };
            along(0) & along(1) & along(2) & (ball.radius + MARGIN <= anchor.radius)
        };
        self.is_awake.clear();
        self.awake.clear();
        self.awake_balls.clear();
        self.is_awake.resize(balls.len(), false);
        for (index, ball) in balls.iter().enumerate() {
            // A body that takes no part has a negative radius, and is in no pair wherever it is.
            if !self.anchors.get(index).is_some_and(|anchor| is_at(ball, anchor)) && ball.radius >= 0.0 {
                self.is_awake[index] = true;
                self.awake.push(index as u32);
                self.awake_balls.push(*ball);
            }
        }
    }

    /// Anchors every ball where it is now.
    fn anchor(&mut self, search: &mut Search, balls: &[Sphere], origin: [Fixed; 3]) {
        self.origin = origin;
        self.anchors.clear();
        self.anchors.extend(balls.iter().map(|ball| Sphere::new(ball.center, ball.radius + MARGIN)));
        search.pairs(&self.anchors, &mut self.candidates);
        self.is_awake.fill(false);
        self.awake.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::voxel::fixed::ONE;

    #[test]
    fn the_pairs_are_those_of_a_whole_search() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut place = || [rng.i64(0..12 * ONE), rng.i64(0..3 * ONE), rng.i64(0..12 * ONE)];
        let mut bodies: Vec<_> = (0..400).map(|_| (place(), 0.44)).collect();
        let (mut resting, mut search) = (Resting::default(), Search::new());
        let (mut found, mut expected, mut spared) = (Vec::new(), Vec::new(), 0);
        for tick in 0..600 {
            // The first body goes far away and comes back. Others creep, leap, change size, drop out and leave.
            bodies[0].0[0] = (300 - tick as i64).abs().pow(2) * ONE / 7;
            bodies[0].0[1] = tick as i64 * ONE / 3;
            for _ in 0..8 {
                let [index, other] = [0; 2].map(|_| rng.usize(1..bodies.len()));
                match rng.u8(..16) {
                    0 => bodies[index].1 = [-1.0, 0.44, 0.46, 2.0][rng.usize(..4)],
                    1 => bodies.swap(index, other),
                    2 => bodies.push(bodies[other]),
                    3 => drop(bodies.pop()),
                    _ => bodies[index].0[rng.usize(..3)] += rng.i64(-ONE / 30..ONE / 30),
                }
            }
            let origin = bodies[0].0;
            let ball = |&(feet, radius): &([Fixed; 3], f32)| {
                let [x, y, z] = each(|i| in_blocks(feet[i] - origin[i]));
                Sphere::new([x, FLATTEN * y, z], radius)
            };
            let balls: Vec<_> = bodies.iter().map(ball).collect();
            resting.pairs(&mut search, &balls, origin, &mut found);
            spared += usize::from(resting.origin != origin);
            search.pairs(&balls, &mut expected);
            found.sort_unstable();
            expected.sort_unstable();
            assert_eq!(found, expected, "tick {tick}");
        }
        assert!((300..590).contains(&spared), "{spared} ticks were spared a whole search");
    }
}
