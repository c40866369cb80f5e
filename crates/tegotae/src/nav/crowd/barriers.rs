//! Keeping bodies out of the immovable ones.
//!
//! A body's whole move of the tick, with its push, is made again against their boxes, one axis at a time. The body is
//! then put back to where that ends. So it slides along them as along a wall, at any speed.

use super::member::{Gait, Member};
use crate::body::Body;
use crate::body::shove::Footing;
use crate::float;
use crate::hit::Sphere;
use crate::voxel::fixed::{Aabb, Fixed};
use crate::voxel::view::View;

/// A body that goes farther than this many blocks in one tick may skip an immovable one.
const LONGEST_STRIDE: f32 = 8.0;
/// Room for the push that a body gets on top of its own move, in blocks.
const PUSH_ROOM: f32 = 0.5;

#[derive(Clone, Debug, Default)]
pub(super) struct Barriers {
    /// The index and the box of each immovable body, by index.
    boxes: Vec<(u32, Aabb)>,
    /// The index of a body, and that of an immovable one near it. Sorted.
    near: Vec<[u32; 2]>,
}

impl Barriers {
    pub(super) fn clear(&mut self) {
        self.boxes.clear();
        self.near.clear();
    }

    pub(super) fn add(&mut self, index: u32, body: &Body) {
        self.boxes.push((index, body.aabb()));
    }

    /// Grows the balls of the immovable, so that the search also finds who has gone right through one.
    pub(super) fn widen(&self, members: &mut [Member], balls: &mut [Sphere]) {
        if !self.boxes.is_empty() {
            let stride = members.iter().fold(0.0, |longest, member| float::max(member.stride, longest));
            let margin = float::min(stride, LONGEST_STRIDE) + PUSH_ROOM;
            for &(index, _) in &self.boxes {
                balls[index as usize].radius += margin;
                members[index as usize].radius += margin;
            }
        }
    }

    pub(super) fn note_neighbours(&mut self, members: &[Member], pairs: &[[u32; 2]]) {
        if !self.boxes.is_empty() {
            let both_ways = pairs.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
            self.near.extend(both_ways.filter(|&[_, other]| members[other as usize].is_immovable()));
            self.near.sort_unstable();
        }
    }

    #[inline]
    pub(super) fn keep_out(&self, view: &View, index: u32, member: &Member, body: &mut Body) {
        if !self.near.is_empty() && body.feet != body.jostle.start {
            let from = self.near.partition_point(|pair| pair[0] < index);
            let count = self.near[from..].partition_point(|pair| pair[0] == index);
            self.put_back(view, &self.near[from..from + count], member, body);
        }
    }

    fn put_back(&self, view: &View, near: &[[u32; 2]], member: &Member, body: &mut Body) {
        let travel = [0, 2].map(|axis| body.feet[axis] - body.jostle.start[axis]);
        let start = body.aabb().moved(0, -travel[0]).moved(2, -travel[1]);
        let mut place = start;
        for (axis, by) in [(0, travel[0]), (2, travel[1])] {
            let way = place.ahead(axis, by);
            let mut room = by.abs();
            for &[_, other] in near {
                let (_, barrier) = &self.boxes[self.boxes.partition_point(|entry| entry.0 < other)];
                // One that is inside already, as after a fall onto the other's head, may move but go no deeper.
                let inside = depth(&start, barrier);
                let core = Aabb {
                    min: [barrier.min[0] + inside, barrier.min[1], barrier.min[2] + inside],
                    max: [barrier.max[0] - inside, barrier.max[1], barrier.max[2] - inside],
                };
                if by != 0 && place.union(&way).overlaps(&core) {
                    room = room.min(place.gap_to(&core, axis, by).max(0));
                }
            }
            place = place.moved(axis, room * by.signum());
        }
        let feet = body.walker.feet_of(&place);
        // A jump over a gap goes on, and the body is stopped once it has landed.
        if feet != body.feet && (member.gait != Gait::Flies || body.lands_safely(view, feet)) {
            body.shove(view, [feet[0] - body.feet[0], feet[2] - body.feet[2]], Footing::Toehold);
        }
    }
}

/// The shortest way out of `barrier` along X or Z; 0 if the box is outside.
fn depth(place: &Aabb, barrier: &Aabb) -> Fixed {
    let along = |i: usize| (place.max[i] - barrier.min[i]).min(barrier.max[i] - place.min[i]);
    along(0).min(along(2)).max(0)
}
