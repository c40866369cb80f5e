//! The costs between a node and the landmarks, and the bound that they give.
//!
//! This is the ALT heuristic (A*, landmarks and the triangle inequality) of Goldberg and Harrelson. For a landmark L,
//! the way from a node to the goal costs at least d(L, goal) − d(L, node), and at least d(node, L) − d(goal, L). The
//! estimate is the greatest of these over all landmarks. So each landmark has two lanes: the cost from it, and to it.

use std::array::from_fn;

pub(super) const LANDMARKS: usize = 16;
/// The cost where there is no way at all.
pub(super) const NO_WAY: u16 = u16::MAX;
/// The cost of a way that is too long to count.
const FAR: u16 = NO_WAY - 1;

/// One cost for each landmark.
pub(super) type Costs = [u16; LANDMARKS];

/// Which half of the lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Direction {
    /// The costs from the landmarks, which spread along edges.
    Forward,
    /// The costs to the landmarks, which spread against edges.
    Backward,
}

impl Direction {
    pub(super) const BOTH: [Direction; 2] = [Direction::Forward, Direction::Backward];

    /// XOR with this turns a cost into what its lane stores, and back.
    #[inline]
    fn flip(self) -> u16 {
        if self == Direction::Forward { 0 } else { u16::MAX }
    }
}

/// The costs from each landmark, and then the complements of the costs to each, in one cache line. So in every lane,
/// the value of the goal less that of a node is a lower bound.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(in crate::nav) struct Lanes([Costs; 2]);

impl Lanes {
    /// Those of a node that has no way from or to any landmark.
    pub(super) const UNKNOWN: Lanes = Lanes([[NO_WAY; LANDMARKS], [!NO_WAY; LANDMARKS]]);

    #[inline]
    pub(super) fn costs(&self, direction: Direction) -> Costs {
        from_fn(|i| self.0[direction as usize][i] ^ direction.flip())
    }

    #[inline]
    pub(super) fn set(&mut self, direction: Direction, landmark: usize, cost: u16) {
        self.0[direction as usize][landmark] = cost ^ direction.flip();
    }

    /// Lowers each cost to what it is one edge on from `near`. Returns a bit for each landmark whose cost fell.
    #[inline]
    pub(super) fn lower(&mut self, direction: Direction, near: &Costs, edge: u16) -> u16 {
        let old = self.costs(direction);
        let new: Costs = from_fn(|i| onward(near[i], edge).min(old[i]));
        if new == old {
            return 0;
        }
        self.0[direction as usize] = from_fn(|i| new[i] ^ direction.flip());
        (0..LANDMARKS).fold(0, |fell, i| fell | u16::from(new[i] != old[i]) << i)
    }

    /// The least cost of a way to one of the first `count` landmarks and back.
    pub(super) fn least_round_trip(&self, count: usize) -> u32 {
        let [from, to] = Direction::BOTH.map(|direction| self.costs(direction));
        (0..count).map(|i| u32::from(from[i]) + u32::from(to[i])).min().unwrap_or(0)
    }

    /// A bit for each landmark that has a way both to this node and from it.
    pub(super) fn round_trips(&self) -> u16 {
        let [from, to] = Direction::BOTH.map(|direction| self.costs(direction));
        (0..LANDMARKS).fold(0, |both, i| both | u16::from(from[i].max(to[i]) != NO_WAY) << i)
    }
}

/// The cost one edge farther on.
#[inline]
pub(super) fn onward(cost: u16, edge: u16) -> u16 {
    // The last step keeps `NO_WAY` as it is.
    cost.saturating_add(edge).min(FAR).max(cost)
}

/// The lanes of a goal. A lane that waits to be mended holds 0, which bounds nothing.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::nav) struct GoalLanes([Costs; 2]);

impl GoalLanes {
    /// Lanes that include no node yet, if `is_usable` accepts any direction and landmark.
    pub(super) fn blank(is_usable: impl Fn(usize, usize) -> bool) -> Option<GoalLanes> {
        let lanes = from_fn(|direction| from_fn(|i| if is_usable(direction, i) { u16::MAX } else { 0 }));
        (lanes != [[0; LANDMARKS]; 2]).then_some(GoalLanes(lanes))
    }

    /// Adds a node to the goal. Each lane keeps its least value, so that the bound holds for whichever is reached.
    pub(in crate::nav) fn include(&mut self, goal: &Lanes) {
        for (least, &lane) in self.0.as_flattened_mut().iter_mut().zip(goal.0.as_flattened()) {
            *least = lane.min(*least);
        }
    }

    /// A lower bound on the cost to the goal from a node with these lanes.
    #[inline(always)]
    pub(in crate::nav) fn estimate(&self, from: &Lanes) -> u32 {
        // It keeps eight maxima side by side and joins them last, which compiles to a few vector instructions.
        let mut most = [0; 8];
        let goal = self.0.as_flattened().as_chunks::<8>().0;
        for (goal, from) in goal.iter().zip(from.0.as_flattened().as_chunks::<8>().0) {
            for i in 0..8 {
                most[i] = goal[i].saturating_sub(from[i]).max(most[i]);
            }
        }
        most.into_iter().fold(0, u16::max).into()
    }

    /// Whether a landmark reaches the start and not the goal, or is reached from the goal and not from the start.
    pub(in crate::nav) fn rules_out(&self, from: &Lanes) -> bool {
        (0..LANDMARKS).any(|i| {
            (self.0[0][i] == NO_WAY && from.0[0][i] != NO_WAY) || (self.0[1][i] != 0 && from.0[1][i] == 0)
        })
    }
}
