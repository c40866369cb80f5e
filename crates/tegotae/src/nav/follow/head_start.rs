//! Setting out before the way is known.
//!
//! Some searches take seconds of ticks: in open water every cell is a node, and the estimate is weak. A body that stood
//! still meanwhile would look frozen. So it takes moves that bring it nearer as the crow flies, and only those that it
//! can take back. At worst that leads it into a dead end, where it waits for its path. A body with a search of its own
//! first keeps to the best way that this has found so far, which leads out of a dead end that it starts in.

use super::Follower;
use super::planning::Need;
use crate::nav::metered::Step;
use crate::nav::sliced::{Slice, SlicedSearch};
use crate::nav::terrain::Spot;

/// With fewer legs than this ahead, a body would have to brake.
const LEGS: usize = 3;
/// It takes no move that costs more than this many cells of level ground, since a path might well avoid that.
const DEAREST: u32 = 4;
/// How many of the moves that bring it nearest it tries for a way back.
const CHOICES: usize = 4;
/// A mover that is sent to a goal sets out once its search has had the work of so many ticks.
const PATIENCE: u64 = 20;

impl Follower {
    /// The spot at which its way runs out, if that is about to happen.
    pub(in crate::nav) fn end_of_known_way(&self) -> Option<Spot> {
        let has_more = !self.way_back.is_empty() || (1..self.usable.end).contains(&self.taken);
        self.course.end.filter(|_| self.course.legs.len() < LEGS && !has_more)
    }

    /// Adds a move to its course that lowers `remoteness`, if its way is about to run out.
    pub(in crate::nav) fn take_head_start(&mut self, remoteness: impl Fn(&Spot) -> u128, slice: &mut Slice) {
        let Some(from) = self.end_of_known_way() else { return };
        let dearest = DEAREST * slice.terrain.floor.straight;
        let terrain = slice.terrain;
        let here = remoteness(&from);
        // The best few, in order. The very best is often a drop or a leap that has no way back.
        let mut best: [Option<(u128, Step)>; CHOICES] = [None; CHOICES];
        let work = slice.planner.steps_from(slice.terrain, &from, |step| {
            let rank = remoteness(&step.spot);
            let is_wanted = rank < here
                && u32::from(step.cost) <= dearest
                && terrain.link_between(&from, &step.spot).is_none();
            let place = best.iter().position(|other| other.is_none_or(|other| rank < other.0));
            if let Some(place) = place.filter(|_| is_wanted) {
                best[place..].rotate_right(1);
                best[place] = Some((rank, step));
            }
        });
        slice.spend(work);
        let mut steps = best.into_iter().flatten().map(|(_, step)| step);
        if let Some(step) = steps.find(|step| slice.step_between(&step.spot, &from).is_some()) {
            self.course.extend(slice.terrain, step.spot, step.kind);
        }
    }

    /// The same toward its goal, if its search has been long for a budget of `work_a_tick`.
    pub(in crate::nav) fn take_head_start_to_goal(&mut self, work_a_tick: u32, slice: &mut Slice) {
        let is_long =
            self.work_so_far().is_some_and(|work| u64::from(work) >= PATIENCE * u64::from(work_a_tick));
        if is_long
            && self.need == Need::Path
            && let Some(mut search) = self.search.take()
        {
            if !self.keep_to_best_way(&search, slice) {
                let terrain = slice.terrain;
                let aim = search.aim(terrain);
                self.take_head_start(|spot| aim.remoteness(terrain.cell_of(spot)), slice);
            }
            self.search = Some(search);
        }
    }

    /// Adds the next move of the best way that its search has found so far, and says whether it is on that way.
    fn keep_to_best_way(&mut self, search: &SlicedSearch, slice: &mut Slice) -> bool {
        let Some(from) = self.end_of_known_way().filter(|_| !slice.terrain.is_aloft()) else { return false };
        let Some(next) = search.next_toward_nearest(&from, slice) else { return false };
        let can_go_back =
            slice.terrain.link_between(&from, &next).is_none() && slice.step_between(&next, &from).is_some();
        if let Some((_, kind)) = slice.step_between(&from, &next).filter(|_| can_go_back) {
            self.course.extend(slice.terrain, next, kind);
            return true;
        }
        // It waits before a move that has no way back. To go by the crow's flight now might undo its last move.
        from != search.start()
    }
}
