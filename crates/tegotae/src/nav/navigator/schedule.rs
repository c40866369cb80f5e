//! Sharing out a tick's work.
//!
//! Half of it goes to the jobs that have had the least so far, a little to each (least attained service). So a short
//! search ends at once, whatever else is under way. The rest goes to one job at a time, in turn, so that long ones end
//! too while short ones keep coming. Movers whose jobs are still not done get a head start.

use super::closing::Target;
use super::packs::Members;
use super::surround::Surrounder;
use super::{MoverId, Navigator, Order, Stance};
use crate::body::Body;
use crate::nav::Status;
use crate::nav::follow::DETOUR_WORK;
use crate::nav::metered::Work;
use crate::nav::sliced::{Edited, Field, Limits, Slice};
use crate::nav::terrain::{Spot, Terrain};
use crate::voxel::BlockStorage;
use crate::voxel::fixed::Fixed;
use crate::voxel::view::View;

/// A job's first share. Each later one is as much as it has had, so that it is not taken up too often.
const FIRST_SHARE: Work = 1000;
/// A search gives up after this many nodes.
const MOST_NODES: u32 = 1_000_000;
/// One part in this many of the budget is kept for head starts.
const HEAD_START_PART: i64 = 8;
/// A job is the index of a mover, or this plus the index of a pack.
const PACK: u32 = 1 << 31;

/// What one [`Navigator::plan`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Planning {
    /// The [work](Navigator#work) of checking paths after edits.
    pub edit_work: u32,
    /// The work of searches.
    pub search_work: u32,
    /// The work of flow fields.
    pub field_work: u32,
    /// How many searches and fields it finished.
    pub finished: u32,
    /// How many still wait for work. If this is seldom 0, the budget is too small for the game.
    pub waiting: u32,
}

#[derive(Clone, Copy, Debug)]
struct Job {
    id: u32,
    work_so_far: Work,
    is_done: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    jobs: Vec<Job>,
    /// For each planner, the cells whose moves this tick's edits may have changed.
    edited: Vec<Edited>,
    /// The target and kind of each chaser, and its index.
    pub keys: Vec<((MoverId, u32), u32)>,
    pub surrounders: Vec<Surrounder>,
    /// The size of each search for a detour, and the index of its mover.
    detours: Vec<(usize, usize)>,
}

impl Navigator {
    /// Does this tick's share of the searches and fields. Call it once a tick, before the bodies are steered.
    ///
    /// `bodies` says where the movers are, targets included. One that is left out is where it was last said to be.
    pub fn plan<'a>(
        &mut self,
        blocks: &impl BlockStorage,
        bodies: impl IntoIterator<Item = (MoverId, &'a Body)>,
    ) {
        for (mover, body) in bodies {
            if let Some(place) =
                self.places.get_mut(mover.index()).filter(|place| place.generation == mover.generation)
            {
                place.feet = body.feet;
            }
        }
        self.plan_on(View::new(blocks));
    }

    /// Says where the mover of each slot is.
    pub(crate) fn place_all(&mut self, feet: impl Iterator<Item = [Fixed; 3]>) {
        self.places.iter_mut().zip(feet).for_each(|(place, feet)| place.feet = feet);
    }

    pub(crate) fn plan_on(&mut self, view: View) {
        self.planning = Planning::default();
        view.world.into_iter().for_each(|world| self.notice_edits(world));
        if std::mem::take(&mut self.have_orders_changed) {
            self.regroup();
        }
        self.assign_slots();
        if !self.state.edits.is_empty() {
            self.take_edits(view);
        }
        // Edits can't wait, so they may take more than their half.
        let budget = i64::from(self.budget);
        let mut work_left =
            budget - i64::from(self.planning.edit_work).min(budget / 2) - budget / HEAD_START_PART;
        let mut jobs = self.list_jobs();
        work_left -= self.give_detour_turns(work_left / 2);

        let turn = self.state.turn;
        let reserved = work_left / 2;
        jobs.sort_unstable_by_key(|job| (job.work_so_far, job.id.wrapping_sub(turn)));
        for job in &mut jobs {
            let share = i64::from(job.work_so_far.max(FIRST_SHARE)).min(work_left - reserved);
            if share <= 0 {
                break;
            }
            work_left -= self.run(job, view, share);
        }

        jobs.retain(|job| !job.is_done);
        jobs.sort_unstable_by_key(|job| job.id.wrapping_sub(turn));
        for job in &mut jobs {
            if work_left <= 0 {
                break;
            }
            work_left -= self.run(job, view, work_left);
            self.state.turn = job.id + 1;
        }
        jobs.retain(|job| !job.is_done);
        self.planning.waiting = jobs.len() as u32;
        self.give_head_starts(&jobs, view);
        if self.planning.waiting == 0 {
            self.state.turn = 0;
        }
        self.scratch.jobs = jobs;
    }

    /// Takes in all the edits since the last tick together.
    fn take_edits(&mut self, view: View) {
        let Navigator { kinds, planners, state, places, scratch, spares, .. } = self;
        scratch.edited.resize_with(planners.len(), Edited::default);
        for (edited, planner) in scratch.edited.iter_mut().zip(&*planners) {
            edited.clear();
            state.edits.boxes().iter().for_each(|&cells| edited.add_moves_around(cells, &planner.agent));
        }
        state.edits.clear();
        for pack in &mut state.packs {
            let planner = kinds[pack.kind as usize].planner;
            pack.take_edits(&scratch.edited[planner], &planners[planner].agent.reach);
        }
        for (mover, place) in state.movers.iter_mut().zip(&*places).filter(|(mover, _)| mover.has_order()) {
            let index = kinds[mover.kind as usize].planner;
            let (planner, edited) = (&mut planners[index], &scratch.edited[index]);
            let agent = planner.agent.clone();
            let terrain = &Terrain::of_view(view, &agent);
            planner.sync(terrain);
            let slice = &mut Slice { planner, terrain, spares, work_left: 0 };
            mover.sighting.have_blocks_changed |=
                mover.order != Order::GoTo && mover.follower.has_seen(edited);
            mover.follower.take_edits(edited, place.feet, slice);
            self.planning.edit_work = self.planning.edit_work.saturating_add(-slice.work_left as Work);
        }
    }

    /// Lets a tick pass for each chaser and pack, and lists all that has work to do.
    fn list_jobs(&mut self) -> Vec<Job> {
        let mut jobs = std::mem::take(&mut self.scratch.jobs);
        jobs.clear();
        let mut add = |id, work_so_far| jobs.push(Job { id, work_so_far, is_done: false });
        self.scratch.detours.clear();
        for index in 0..self.state.movers.len() {
            self.state.prefetch_beyond(index);
            let mover = &mut self.state.movers[index];
            mover.has_detour_turn = false;
            if mover.may_be_on_detour
                && let Some(size) = mover.follower.detour_size()
            {
                self.scratch.detours.push((size, index));
            }
            if self.needs_a_search(index) {
                add(index as u32, self.state.movers[index].follower.work_so_far().unwrap_or(0));
            }
        }
        for (index, pack) in (0..).zip(&mut self.state.packs) {
            pack.sighting.grow_older();
            let members = Members {
                indices: &self.chasers[pack.members.clone()],
                movers: &self.state.movers,
                places: &self.places,
                target: self.places[pack.target.index()].feet,
            };
            let planner = &self.planners[self.kinds[pack.kind as usize].planner];
            pack.work_so_far(members, &planner.agent).into_iter().for_each(|work| add(PACK + index, work));
        }
        jobs
    }

    /// Lets as many searches for detours go on as `work` pays for, and at least one. The smallest go first. They run when
    /// their movers are steered. Returns the work that they may take.
    fn give_detour_turns(&mut self, work: i64) -> i64 {
        let detours = &mut self.scratch.detours;
        detours.sort_unstable();
        detours.truncate((work / i64::from(DETOUR_WORK)).max(1) as usize);
        detours.iter().for_each(|&(_, index)| self.state.movers[index].has_detour_turn = true);
        let given = detours.len() as Work * DETOUR_WORK;
        self.planning.search_work += given;
        i64::from(given).min(work)
    }

    /// Whether a mover has a search to begin or to go on with. One that needs no path of its own forgets its goal.
    #[inline]
    fn needs_a_search(&mut self, index: usize) -> bool {
        let mover = &mut self.state.movers[index];
        let Some(other) = mover.order.other() else {
            return mover.order == Order::GoTo && mover.follower.needs_planning();
        };
        let (feet, other) = (&self.places[index].feet, &self.places[other.index()].feet);
        let kind = &self.kinds[mover.kind as usize];
        let is_retreating = mover.sighting.stance == Stance::Retreating;
        let chases_alone = matches!((mover.order, mover.sighting.stance), (Order::Chase(_), Stance::Far))
            && mover.pack.is_none()
            && Field::is_in_range(&self.planners[kind.planner].agent, *other, *feet, kind.chase_range);
        let has_fitting_goal = if mover.has_way_out() { is_retreating } else { chases_alone };
        if mover.follower.goal().is_some() && !has_fitting_goal {
            mover.follower.forget_goal(&mut self.spares);
        }
        if !(is_retreating || chases_alone) {
            return false;
        }
        mover.sighting.grow_older();
        mover.follower.needs_planning()
            || if is_retreating {
                mover.is_new_way_out_due(*other)
            } else {
                mover.is_sighting_due(*feet, *other)
            }
    }

    /// Lets the movers that wait for these jobs set out.
    fn give_head_starts(&mut self, jobs: &[Job], view: View) {
        let Navigator { kinds, planners, state, places, chasers, spares, planning, budget, .. } = self;
        let mut work_left = (i64::from(*budget) / HEAD_START_PART).max(1);
        for job in jobs {
            let pack = job.id.checked_sub(PACK).map(|index| &state.packs[index as usize]);
            for &index in pack.map_or(std::slice::from_ref(&job.id), |pack| &chasers[pack.members.clone()]) {
                let mover = &mut state.movers[index as usize];
                let Some(end) = mover.follower.end_of_known_way() else { continue };
                let kind = &kinds[mover.kind as usize];
                let planner = &mut planners[kind.planner];
                let agent = planner.agent.clone();
                let terrain = &Terrain::of_view(view, &agent);
                planner.sync(terrain);
                let slice = &mut Slice { planner, terrain, spares, work_left };
                match (mover.order, mover.sighting.stance) {
                    (Order::GoTo, _) => mover.follower.take_head_start_to_goal(*budget, slice),
                    (Order::Chase(target), Stance::Far) => {
                        let target = places[target.index()].feet;
                        let remoteness = |spot: &Spot| {
                            (0..3).map(|i| u128::from(spot.feet[i].abs_diff(target[i])).pow(2)).sum()
                        };
                        if Field::is_in_range(terrain.agent, target, end.feet, kind.chase_range)
                            && pack.is_none_or(|pack| pack.keeps_waiting(terrain, &end))
                        {
                            mover.follower.take_head_start(remoteness, slice);
                        }
                    }
                    _ => {}
                }
                planning.search_work =
                    planning.search_work.saturating_add((work_left - slice.work_left) as Work);
                work_left = slice.work_left;
                if work_left <= 0 {
                    return;
                }
            }
        }
    }

    /// Gives a job some work, and returns how much it took.
    fn run(&mut self, job: &mut Job, view: View, share: i64) -> i64 {
        let other = self
            .state
            .movers
            .get(job.id as usize)
            .and_then(|mover| self.guide().target(mover.order.other()?));
        let other = other.map(|other| (other.feet, *other.walker));
        let Navigator {
            kinds, planners, state, places, chasers, spares, planning, have_orders_changed, ..
        } = self;
        let pack = job.id.checked_sub(PACK).map(|index| &mut state.packs[index as usize]);
        let kind = kinds
            [pack.as_ref().map_or_else(|| state.movers[job.id as usize].kind, |pack| pack.kind) as usize];
        let planner = &mut planners[kind.planner];
        let agent = planner.agent.clone();
        let terrain = &Terrain::of_view(view, &agent);
        planner.sync(terrain);
        let slice = &mut Slice { planner, terrain, spares, work_left: share };
        let total = if let Some(pack) = pack {
            let (indices, target) = (&chasers[pack.members.clone()], places[pack.target.index()].feet);
            let members = Members { indices, movers: &state.movers, places, target };
            job.is_done = pack.work(members, kind.chase_range, slice);
            for index in if job.is_done { pack.cut_off(members, slice) } else { Vec::new() } {
                state.movers[index as usize].is_cut_off = true;
                *have_orders_changed = true;
            }
            &mut planning.field_work
        } else {
            let (mover, feet) = (&mut state.movers[job.id as usize], places[job.id as usize].feet);
            let limits = match other {
                None => Limits { nodes: MOST_NODES, ..Limits::NONE },
                Some((feet, ref walker)) if mover.sighting.stance == Stance::Retreating => {
                    mover.aim_away(&Target { feet, walker }, &kind.tactics, slice)
                }
                Some((target, _)) => {
                    if mover.is_sighting_due(feet, target) {
                        mover.sight(target, slice);
                    }
                    Limits { nodes: MOST_NODES, cost: kind.chase_range, may_float: true, threat: None }
                }
            };
            mover.follower.plan(feet, limits, slice);
            job.is_done = !mover.follower.needs_planning();
            let has_way =
                job.is_done && !mover.has_way_out() && mover.follower.path().status() == Status::Found;
            if mover.is_cut_off && has_way {
                mover.is_cut_off = false;
                *have_orders_changed = true;
            }
            &mut planning.search_work
        };
        let work = share - slice.work_left;
        *total = total.saturating_add(work as Work);
        planning.finished += u32::from(job.is_done);
        work
    }
}
