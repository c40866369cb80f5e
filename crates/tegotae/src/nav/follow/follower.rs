//! Keeps a body on its way: plans, follows, and plans again.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::course::Course;
use super::detour::{Detour, Purpose};
use super::drive::{Drive, drive, wait_to_join};
use super::planning::Need;
use super::{Advice, Progress};
use crate::body::{self, Body, Controls};
use crate::nav::edit_mark::EditMark;
use crate::nav::sliced::{Edited, Limits, Slice, SlicedSearch, Spares};
use crate::nav::terrain::{MoveKind, Spot, Terrain};
use crate::nav::{FlowField, Goal, Moves, Path, Planner, Status};
use crate::prefetch::prefetch;
use crate::voxel::BlockStorage;
use crate::voxel::edits::{self, Cells};
use crate::voxel::fixed::{Fixed, ONE};
use crate::voxel::surroundings::Surroundings;

/// How many legs ahead it looks on a path, and on a flow field, whose goal may move.
pub(super) const PATH_LEGS: usize = 8;
const FIELD_LEGS: usize = 3;
/// The work that it gives to planning in one call of `steer`, unless it is told otherwise.
const WORK_BUDGET: u32 = 1500;
/// It is stuck after failing this often in one place.
const FAILURES: u8 = 3;

/// Drives a body along a path or down a flow field, with only the controls that a player has.
///
/// ```
/// use std::time::Duration;
/// use tegotae::nav::{Follower, Planner, Profile, Progress};
/// use tegotae::voxel::{Block, World};
///
/// let mut world = World::new();
/// world.fill([0, -1, 0], [9, -1, 9], Block::SOLID)?;
/// world.fill([5, 0, 0], [5, 0, 9], Block::SOLID)?;
/// let mut planner = Planner::new(Profile::default());
/// let mut body = planner.profile().body([0.5, 0.0, 0.5])?;
///
/// let mut follower = Follower::new();
/// follower.go_to([9, 0, 9]);
/// let tick = Duration::from_secs(1) / 60;
/// loop {
///     let advice = follower.steer(&mut planner, &world, &body, tick);
///     if advice.progress != Progress::Moving {
///         break;
///     }
///     if let Some(door) = advice.open_door {
///         world.set_door(door, true);
///     }
///     body.tick(&world, advice.controls, tick);
/// }
/// assert_eq!(body.feet(), [9.5, 0.0, 9.5]);
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
// The fields keep their order, so that what every tick reads comes first.
#[repr(C)]
#[doc(alias("steering", "path following"))]
pub struct Follower {
    pub(super) goal: Option<Goal>,
    pub(super) need: Need,
    pub(super) failures: u8,
    work_budget: u32,
    /// While it is on one, it has no course.
    pub(super) detour: Option<Box<Detour>>,
    pub(super) path: Path,
    pub(super) course: Course,
    /// The spots of the path that no edit has cut off.
    pub(super) usable: std::ops::Range<usize>,
    /// How many of the path's spots are in the course or behind it; 0 if the body has yet to join it.
    pub(super) taken: usize,
    /// The spots that lead back to the path, the next one last.
    pub(super) way_back: Vec<Spot>,
    pub(super) search: Option<Box<SlicedSearch>>,
    /// A box around the cells whose moves its last plan rests on.
    pub(super) seen: Cells,
    pub(super) failed_at: [Fixed; 3],
    pub(super) plans: u32,
    /// These two and the work budget are for `steer`. A navigator has its own.
    edit_mark: EditMark,
    budget: u64,
}

impl Follower {
    /// A follower with no goal, which spends at most 100,000 nodes on a plan.
    pub fn new() -> Follower {
        Follower {
            course: Course::default(),
            failures: 0,
            need: Need::Nothing,
            goal: None,
            path: Path::new(),
            usable: 0..0,
            taken: 0,
            way_back: Vec::new(),
            search: None,
            detour: None,
            seen: edits::NO_CELLS,
            failed_at: [0; 3],
            plans: 0,
            edit_mark: EditMark::default(),
            budget: 100_000,
            work_budget: WORK_BUDGET,
        }
    }

    /// One that will not have to allocate as it goes down a field.
    pub(in crate::nav) fn with_room() -> Follower {
        let mut follower = Follower::new();
        follower.course.legs.reserve(2 * PATH_LEGS);
        follower.course.stops.reserve(PATH_LEGS + 1);
        follower
    }

    /// Sets the most nodes for a plan. If they run out it follows the best partial path, and plans on from there.
    #[must_use]
    pub fn with_budget(self, nodes: u64) -> Follower {
        Follower { budget: nodes, ..self }
    }

    /// Sets the most [work](crate::nav::Navigator#work) that one [`steer`](Self::steer) gives to a plan; 1,500 by default.
    /// With `u32::MAX`, a plan is made at once.
    #[must_use]
    pub fn with_work_budget(self, work: u32) -> Follower {
        Follower { work_budget: work.max(1), ..self }
    }

    /// Sets the goal. It plans in its next calls of [`steer`](Self::steer), and meanwhile keeps to the way that it is on.
    /// So it may be told a goal at any rate.
    pub fn go_to(&mut self, goal: impl Into<Goal>) {
        self.head_for(goal.into(), &mut Spares::default());
    }

    /// Follows a path that begins where the body is, with its last cell as the goal.
    pub fn follow(&mut self, path: &Path) {
        self.stop();
        self.goal = path.cells().last().map(|&cell| Goal::Cell(cell));
        self.path.copy(path);
        self.usable = 0..path.spots.len();
        self.edit_mark = path.checked;
    }

    /// Forgets the goal.
    pub fn stop(&mut self) {
        self.halt(&mut Spares::default());
    }

    /// Forgets the goal and the move that is under way.
    pub(in crate::nav) fn halt(&mut self, spares: &mut Spares) {
        self.forget_goal(spares);
        self.failures = 0;
        self.detour = None;
        self.course.clear();
    }

    /// Its goal, unless it has none or goes down a field.
    pub fn goal(&self) -> Option<&Goal> {
        self.goal.as_ref()
    }

    /// The most nodes for a plan.
    pub fn budget(&self) -> u64 {
        self.budget
    }

    /// The most work that one [`steer`](Self::steer) gives to a plan.
    pub fn work_budget(&self) -> u32 {
        self.work_budget
    }

    /// The path that it is on. While it plans, that is the last one, or none.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How many plans it has begun itself.
    pub fn plans(&self) -> u32 {
        self.plans
    }

    /// What `body` should do for the next `elapsed` to reach the goal. It plans again after a knock-back, and after
    /// an edit that breaks the path. A long plan is spread over several calls, in which it says `Moving`.
    pub fn steer(
        &mut self,
        planner: &mut Planner,
        blocks: &impl BlockStorage,
        body: &Body,
        elapsed: Duration,
    ) -> Advice {
        let agent = planner.agent.clone();
        self.steer_on(planner, &Terrain::new(blocks, &agent), body, body::seconds(elapsed))
    }

    fn steer_on(&mut self, planner: &mut Planner, terrain: &Terrain, body: &Body, seconds: f64) -> Advice {
        if self.goal.is_none() {
            return Advice::default();
        }
        planner.sync(terrain);
        let work_left = if self.work_budget == u32::MAX { i64::MAX } else { self.work_budget.into() };
        let slice = &mut Slice { planner, terrain, spares: &mut Spares::default(), work_left };
        if self.edit_mark != slice.planner.edit_mark() {
            let mut edited = Edited::default();
            slice.planner.edits_since(terrain, self.edit_mark, &mut edited);
            self.take_edits(&edited, body.feet, slice);
            self.edit_mark = slice.planner.edit_mark();
            slice.work_left = work_left;
        }
        let around = terrain.around(body);
        if self.need != Need::Nothing || self.course.end.is_none() {
            if let Some(mut waiting) = self.join_path(terrain, body, &around, seconds) {
                self.adapt(&mut waiting, terrain, body, &around);
                return waiting;
            }
            let nodes = u32::try_from(self.budget).unwrap_or(u32::MAX);
            let limits = Limits { nodes, ..Limits::NONE };
            self.plan_with(body.feet, limits, slice.planner.is_prepared(), slice);
            self.take_head_start_to_goal(self.work_budget, slice);
        }
        let mut advice = Advice::default();
        self.steer_along_path((terrain, body, &around), seconds, &mut advice);
        self.adapt(&mut advice, terrain, body, &around);
        advice
    }

    /// Steering counts on a plain walker on still ground. This last step adapts its advice to the real body and blocks.
    #[inline(always)]
    pub(in crate::nav) fn adapt(
        &self,
        advice: &mut Advice,
        terrain: &Terrain,
        body: &Body,
        around: &Surroundings,
    ) {
        self.choose_gait(advice, terrain, body);
        advice.suit_to(body, around);
        advice.allow_for_blocks(&terrain.view, body, around);
    }

    /// Steers by the plans that have been made so far. It fills in `advice`, which comes blank.
    pub(in crate::nav) fn steer_along_path(
        &mut self,
        (terrain, body, around): (&Terrain, &Body, &Surroundings),
        seconds: f64,
        advice: &mut Advice,
    ) {
        if let Some(waiting) = self.join_path(terrain, body, around, seconds) {
            *advice = waiting;
            return;
        }
        // A long straight could cut across the place that it is getting away from.
        let legs_ahead = if matches!(self.goal, Some(Goal::Away { .. })) { FIELD_LEGS } else { PATH_LEGS };
        if terrain.profile.moves().contains(Moves::STRAIGHT) && !terrain.is_aloft() && legs_ahead == PATH_LEGS
        {
            self.straighten_on_path(terrain, body, seconds);
        }
        let Follower { course, need, path, usable, taken, way_back, .. } = self;
        let jump = terrain.profile.walker().jump_reach();
        let mut next = |from: &Spot| {
            if let Some(spot) = way_back.pop() {
                return Some((spot, MoveKind::UNKNOWN));
            }
            let (spot, kind) = (*taken > 0 && *taken < usable.end).then(|| path.step(*taken))?;
            // While it waits for another path, it takes no drop that it could not jump back up.
            if *need == Need::Path && from.feet[1] - spot.feet[1] > jump {
                return None;
            }
            *taken += 1;
            Some((spot, kind))
        };
        advice.progress = match drive(course, (terrain, body, around), seconds, legs_ahead, &mut next, advice)
        {
            Drive::Ended if self.need != Need::Nothing => Progress::Moving,
            Drive::Ended if self.reaches_goal() => Progress::Arrived,
            // The budget may have cut the path short, or an edit may have opened a way while it walked.
            Drive::Ended if self.path.spots.len() > 1 => {
                self.need_another_path();
                Progress::Moving
            }
            Drive::Ended => Progress::NoPath,
            going => self.carry_on(going, terrain, body),
        };
    }

    pub(super) fn reaches_goal(&self) -> bool {
        let ends_in_goal = || self.path.cells().last().is_some_and(|&end| self.goal == Some(Goal::Cell(end)));
        self.path.status() == Status::Found || ends_in_goal()
    }

    /// Takes up the path where the body is, unless it is on a course. Says what to do if it can't yet.
    fn join_path(
        &mut self,
        terrain: &Terrain,
        body: &Body,
        around: &Surroundings,
        seconds: f64,
    ) -> Option<Advice> {
        if self.course.end.is_none() {
            if let Some(advice) = self.before_joining(terrain, body, around, seconds) {
                return Some(advice);
            }
            let here = self.join_in_flight(terrain, body).or_else(|| self.course.join(terrain, body));
            self.course.end = here.or(Some(Spot { feet: body.feet, standing: false }));
            self.go_on_from(here);
        }
        None
    }

    /// What `body` should do for the next `elapsed` to go down `field`, whatever goal this follower has been given.
    ///
    /// It only reads the planner and the field, so many followers can run side by side.
    pub fn steer_along(
        &mut self,
        field: &FlowField,
        planner: &Planner,
        blocks: &impl BlockStorage,
        body: &Body,
        elapsed: Duration,
    ) -> Advice {
        if self.goal.is_some() {
            self.stop();
        }
        let terrain = &Terrain::new(blocks, &planner.agent);
        let around = terrain.around(body);
        // The game may have changed blocks since the planner last looked, so each move is tried on them as they are.
        let mut next =
            |from: &Spot| Some((field.after(planner, from).filter(|next| next != from)?, MoveKind::UNKNOWN));
        let at_end = |end: &Spot| {
            if field.after(planner, end).is_some() { Progress::Arrived } else { Progress::NoPath }
        };
        let mut advice = Advice::default();
        self.steer_down((terrain, body, &around), body::seconds(elapsed), &mut next, at_end, &mut advice);
        self.adapt(&mut advice, terrain, body, &around);
        advice
    }

    /// Says that its path, and the place of its legs, will be read soon.
    #[inline]
    pub(crate) fn prefetch(&self) {
        prefetch(&self.path.status);
        prefetch(&self.course.elapsed);
    }

    /// Says that it is about to steer.
    #[inline]
    pub(crate) fn prefetch_course(&self) {
        prefetch(&self.course.end);
        prefetch(&self.course.last_line);
        self.course.legs.iter().take(FIELD_LEGS).for_each(|leg| prefetch(&leg.grip));
    }

    /// The spot from which it will next ask a field for the way on, and whether it is asking already.
    #[inline]
    pub(in crate::nav) fn spot_on_field(&self) -> Option<(Spot, bool)> {
        Some((self.course.end?, self.course.legs.len() < FIELD_LEGS))
    }

    /// Steers down a field, which gives the `next` spot after each, and the progress `at_end` of its way. It fills in
    /// `advice`, which comes blank.
    #[inline(always)]
    pub(in crate::nav) fn steer_down(
        &mut self,
        (terrain, body, around): (&Terrain, &Body, &Surroundings),
        seconds: f64,
        next: &mut dyn FnMut(&Spot) -> Option<(Spot, MoveKind)>,
        at_end: impl FnOnce(&Spot) -> Progress,
        advice: &mut Advice,
    ) {
        if self.course.end.is_none() {
            if let Some(waiting) = self.before_joining(terrain, body, around, seconds) {
                *advice = waiting;
                return;
            }
            self.course.join(terrain, body);
        }
        if terrain.profile.moves().contains(Moves::STRAIGHT) && !terrain.is_aloft() {
            self.straighten_on_field(terrain, body, next);
        }
        advice.progress =
            match drive(&mut self.course, (terrain, body, around), seconds, FIELD_LEGS, next, advice) {
                Drive::Ended => self.course.end.as_ref().map_or(Progress::NoPath, at_end),
                going => self.carry_on(going, terrain, body),
            };
    }

    /// What a body that is on no course has to do first: finish its detour, come down, or get out of harm.
    fn before_joining(
        &mut self,
        terrain: &Terrain,
        body: &Body,
        around: &Surroundings,
        seconds: f64,
    ) -> Option<Advice> {
        if let Some(advice) = self.steer_on_detour(terrain, body, around, seconds) {
            return Some(advice);
        }
        if terrain.is_aloft() {
            return self.before_flying(terrain, body, around, seconds);
        }
        if let Some(advice) = wait_to_join(terrain, body, around) {
            return Some(Advice { progress: self.effort(body), ..advice });
        }
        // Its path lies under the solid that it stands on, and it has failed to walk that from up here.
        let has_failed_on_solid = around.on_solid && self.failures > 0 && self.is_where_it_failed(body);
        if has_failed_on_solid && terrain.may_drop_through_solid(body) {
            let controls = Controls::default().with_drop_through(true);
            return Some(Advice { controls, progress: self.effort(body), ..Advice::default() });
        }
        if terrain.sweeps_away(around) {
            return Some(super::effects::out_of_drift(terrain, body, around));
        }
        if !terrain.admits(around) && !around.not_loaded && !around.buried {
            self.detour = Detour::new(Purpose::Escape, terrain, body);
        }
        self.steer_on_detour(terrain, body, around, seconds)
    }

    /// How many spots the search for its detour has reached, if one is under way.
    #[inline]
    pub(in crate::nav) fn detour_size(&self) -> Option<usize> {
        self.detour.as_ref().map(|detour| detour.search.nodes.len()).filter(|&nodes| nodes > 0)
    }

    /// Sets the work that the search for a detour gets in its next tick, for a follower that a navigator plans for.
    #[inline]
    pub(in crate::nav) fn allow_detour(&mut self, work: u32) {
        self.work_budget = work;
    }

    pub(super) fn steer_on_detour(
        &mut self,
        terrain: &Terrain,
        body: &Body,
        around: &Surroundings,
        seconds: f64,
    ) -> Option<Advice> {
        let detour = self.detour.as_mut()?;
        let Some(advice) = detour.steer(terrain, body, around, seconds, self.work_budget) else {
            self.detour = None;
            return None;
        };
        if detour.purpose == Purpose::Escape {
            return Some(advice);
        }
        // A body that is slowed may soon recover, so with no way around its gap it is stuck, and keeps its goal.
        if advice.progress == Progress::NoPath {
            self.failures = self.failures.max(FAILURES);
            self.failed_at = body.feet;
        }
        Some(Advice { progress: self.effort(body), ..advice })
    }

    /// Gives up a course that has failed, and says how it is getting on.
    #[inline(always)]
    pub(super) fn carry_on(&mut self, drive: Drive, terrain: &Terrain, body: &Body) -> Progress {
        if let Drive::TooWide { landing } = drive {
            self.course.clear();
            self.detour = Detour::new(Purpose::Around(landing), terrain, body);
        }
        if let Drive::Lost { overdue } = drive {
            self.course.clear();
            if overdue {
                self.failures =
                    if self.is_where_it_failed(body) { self.failures.saturating_add(1) } else { 1 };
                self.failed_at = body.feet;
            }
        }
        self.effort(body)
    }

    fn is_where_it_failed(&self, body: &Body) -> bool {
        (0..3).all(|i| (body.feet[i] - self.failed_at[i]).abs() < 2 * ONE)
    }

    fn effort(&self, body: &Body) -> Progress {
        if self.failures >= FAILURES && self.is_where_it_failed(body) {
            Progress::Stuck
        } else {
            Progress::Moving
        }
    }
}

impl Default for Follower {
    fn default() -> Follower {
        Follower::new()
    }
}
