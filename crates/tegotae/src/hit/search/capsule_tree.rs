//! A tree of capsules around thin shapes.
//!
//! Long shapes that lie side by side at a slant all have much the same box. A capsule along their common direction
//! holds a bundle of them closely, so each node has one. A bundle is halved by where its members' ends lie across that
//! direction. That parts parallel shapes by their place, and crossing ones by their angle.

use std::array;
use std::ops::Range;

use super::capsule_cover::{CapsuleCover, Fit};
use crate::float::{max, min};
use crate::hit::vector::Vector;

/// A bundle of more shapes than this is halved.
const MAX_LEAF: usize = 4;

/// A bundle can be halved by any of three coordinates of either end, or by the place along its direction.
const KEYS: usize = 7;

/// The storage, kept between searches.
#[derive(Clone, Default)]
pub(super) struct CapsuleTree {
    members: Vec<Member>,
    /// Each node stands before its halves.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
pub(super) struct Member {
    pub(super) id: u32,
    pub(super) cover: CapsuleCover,
}

#[derive(Clone)]
struct Node {
    cover: CapsuleCover,
    members: Range<usize>,
    /// The first node that is not inside this one.
    after: usize,
}

impl CapsuleTree {
    pub(super) fn build(&mut self, members: &[Member]) {
        self.members.clear();
        self.members.extend_from_slice(members);
        self.nodes.clear();
        if !members.is_empty() {
            self.add(0..members.len());
        }
    }

    fn add(&mut self, range: Range<usize>) {
        let (nth, members) = (self.nodes.len(), &mut self.members[range.clone()]);
        let (mut fit, mean_length) = common_line(members);
        let mut bounds = members[0].cover.bounds;
        for Member { cover, .. } in &*members {
            cover.ends.iter().for_each(|&end| fit.include(end, cover.radius));
            bounds = bounds.joined(&cover.bounds);
        }
        self.nodes.push(Node { cover: fit.cover(bounds), members: range.clone(), after: 0 });
        if members.len() > MAX_LEAF {
            let (key, half) = (widest_key(members, &fit, mean_length), members.len() / 2);
            let key = |member: &Member| member.cover.ends[0].dot(key[0]) + member.cover.ends[1].dot(key[1]);
            members.select_nth_unstable_by(half, |a, b| key(a).total_cmp(&key(b)));
            self.add(range.start..range.start + half);
            self.add(range.start + half..range.end);
        }
        self.nodes[nth].after = self.nodes.len();
    }

    /// Adds to the empty `out` each member from the index `least` on that `cover` may touch. They are sorted, so
    /// their order owes nothing to the shape of the tree.
    pub(super) fn find(&self, cover: &CapsuleCover, least: u32, out: &mut Vec<u32>) {
        let mut nth = 0;
        while let Some(node) = self.nodes.get(nth) {
            if node.cover.is_clear_of(cover) {
                nth = node.after;
                continue;
            }
            nth += 1;
            if node.after == nth {
                let members = self.members[node.members.clone()].iter();
                let near = members.filter(|member| member.id >= least && !member.cover.is_clear_of(cover));
                out.extend(near.map(|member| member.id));
            }
        }
        out.sort_unstable();
    }
}

/// Turns all members to point the same way. Returns the line through their middle along their mean direction, and
/// their mean length along it.
fn common_line(members: &mut [Member]) -> (Fit, f64) {
    let (mut direction, mut middle) = (Vector::ZERO, Vector::ZERO);
    for Member { cover: CapsuleCover { ends, .. }, .. } in &mut *members {
        if (ends[1] - ends[0]).dot(direction) < 0.0 {
            ends.swap(0, 1);
        }
        direction = direction + (ends[1] - ends[0]);
        middle = middle + ends[0] + ends[1];
    }
    let share = 1.0 / members.len() as f64;
    let axis = direction.normalized().unwrap_or(Vector::axis(0));
    (Fit::new(middle * (share / 2.0), axis), direction.length() * share)
}

/// The key in which the members differ most, as the two vectors by which their ends are multiplied.
fn widest_key(members: &[Member], fit: &Fit, mean_length: f64) -> [Vector<3>; 2] {
    let mut ranges = [[f64::INFINITY, f64::NEG_INFINITY]; KEYS];
    let mut thickness = 0.0;
    for member in members {
        let [(from, start), (to, end)] = member.cover.ends.map(|end| fit.locate(end));
        thickness += 2.0 * member.cover.radius + (end - start).max(start - end).greatest();
        let keys = [start[0], start[1], start[2], end[0], end[1], end[2], (from + to) / 2.0];
        for ([low, high], key) in ranges.iter_mut().zip(keys) {
            (*low, *high) = (min(*low, key), max(*high, key));
        }
    }
    let mut widths: [f64; KEYS] = array::from_fn(|key| ranges[key][1] - ranges[key][0]);
    // Halves overlap by the size of a member, so each width counts in units of that size in its own direction.
    widths[KEYS - 1] *= thickness / members.len() as f64 / mean_length;
    let widest = (1..KEYS).fold(0, |widest, key| if widths[key] > widths[widest] { key } else { widest });
    let across = Vector::axis(widest % 3) - fit.axis * fit.axis[widest % 3];
    match widest / 3 {
        0 => [across, Vector::ZERO],
        1 => [Vector::ZERO, across],
        _ => [fit.axis; 2],
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::hit::form::{Figure, Form};

    #[test]
    fn a_line_among_thousands_beside_it_meets_few_nodes() {
        let (rng, mut tree) = (&mut Rng::with_seed(1), CapsuleTree::default());
        let members = (0..4096).map(|id| {
            // Each has its own length and stagger, and half of them point the other way.
            let [start, end] =
                [(); 2].map(|()| rng.f64() * 1e5).map(|t| Vector([t + f64::from(id), 0.7 * t]));
            Member { id, cover: CapsuleCover::new(&Figure::Convex(Form::capsule(start, end, 0.1).unwrap())) }
        });
        let members: Vec<_> = members.collect();
        tree.build(&members);
        for Member { cover, .. } in members.iter().step_by(37) {
            assert!(tree.nodes.iter().filter(|node| !node.cover.is_clear_of(cover)).count() < 40);
        }
    }
}
