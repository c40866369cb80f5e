//! A lower bound on the cost to a goal, where links may cost less than their length.
//!
//! With no blocks in the way, a cheapest way from a cell either goes straight to the goal, or straight to the start of
//! a link and on from there. So the bound is the least of the plain estimate and, for each link, the distance to its
//! start plus what is left to pay from there. What is left comes from Dijkstra's algorithm over the links alone,
//! backward from the goal. It keeps only the links that gain something, which leaves out most lifts and ropes.
//!
//! To bound the work for each node, it keeps at most [`MOST_ENTRANCES`], those with the least left to pay. A way by any
//! other link costs at least what the next one has left, so that is a cap on the estimate.
//!
//! The bound is consistent, as A* needs. Each term is so across an ordinary move, and so is the least of them. Across a
//! link it falls by at most the link's cost, or that link would have been kept or have set the cap.

use super::{Link, Links};
use crate::nav::metered::Work;
use crate::voxel::edits::Cells;

const MOST_ENTRANCES: usize = 32;

/// What the links take off the estimates of one search.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::nav) struct LinkEstimate {
    /// The start of each link that gains something, and the least cost from there to the goal. The cheapest is first.
    entrances: Vec<([i32; 3], u32)>,
    cap: Option<u32>,
}

/// A link, and the estimates at its two ends by the entrances found so far.
struct Candidate {
    link: Link,
    at_start: u32,
    at_end: u32,
}

impl LinkEstimate {
    /// For a goal that is at least `plain` from a cell without links, where two cells are at least `distance` apart.
    /// A search that runs backward passes its links reversed.
    pub(in crate::nav) fn new(
        links: impl Iterator<Item = Link>,
        plain: impl Fn([i32; 3]) -> u32,
        distance: impl Fn([i32; 3], [i32; 3]) -> u32,
    ) -> LinkEstimate {
        let candidate = |link: Link| Candidate { link, at_start: plain(link.start), at_end: plain(link.end) };
        let mut candidates: Vec<Candidate> = links.map(candidate).collect();
        let mut estimate = LinkEstimate::default();
        while let Some((left, entrance)) = candidates.iter().filter_map(Candidate::gain).min() {
            if estimate.entrances.len() == MOST_ENTRANCES {
                estimate.cap = Some(left);
                break;
            }
            estimate.entrances.push((entrance, left));
            let by_entrance = |cell| distance(cell, entrance).saturating_add(left);
            for Candidate { link, at_start, at_end } in &mut candidates {
                *at_start = by_entrance(link.start).min(*at_start);
                *at_end = by_entrance(link.end).min(*at_end);
            }
        }
        estimate
    }

    /// Whether no link changes an estimate.
    #[inline]
    pub(in crate::nav) fn is_empty(&self) -> bool {
        self.entrances.is_empty()
    }

    /// The bound for a cell, from its `plain` estimate and its `distance` to other cells.
    #[inline(never)]
    pub(in crate::nav) fn lower(&self, plain: u32, distance: impl Fn([i32; 3]) -> u32) -> u32 {
        let mut least = self.cap.map_or(plain, |cap| cap.min(plain));
        for &(entrance, left) in &self.entrances {
            if left >= least {
                break;
            }
            least = least.min(distance(entrance).saturating_add(left));
        }
        least
    }
}

impl Candidate {
    /// What is left to pay from its start, and that cell, if this is less than the estimate there.
    fn gain(&self) -> Option<(u32, [i32; 3])> {
        let left = self.at_end.saturating_add(self.link.cost());
        (left < self.at_start).then_some((left, self.link.start))
    }
}

impl Links {
    /// The work of making a [`LinkEstimate`].
    pub(in crate::nav) fn estimating_work(&self) -> Work {
        let count = self.all().len();
        (count * count.min(MOST_ENTRANCES) / 16) as Work
    }

    /// Whether a way by links from one cell to another may cost at most `range`. It has to get to a link, pay for that,
    /// and get away from one. `distance` is the least cost between two cells, and `reach` the most cells within range.
    pub(in crate::nav) fn may_join(
        &self,
        [from, to]: [[i32; 3]; 2],
        range: u32,
        reach: u32,
        distance: impl Fn([i32; 3], [i32; 3]) -> u32,
    ) -> bool {
        let around = |[x, _, z]: [i32; 3]| -> Cells {
            let low = [x.saturating_sub_unsigned(reach), i32::MIN, z.saturating_sub_unsigned(reach)];
            [low, [x.saturating_add_unsigned(reach), i32::MAX, z.saturating_add_unsigned(reach)]]
        };
        let entering = self.starting_in(around(from));
        let entering = entering.map(|(_, link)| distance(from, link.start).saturating_add(link.cost())).min();
        entering.is_some_and(|entering| {
            self.ending_in(around(to))
                .any(|(_, link)| entering.saturating_add(distance(link.end, to)) <= range)
        })
    }
}
