//! Keeps a body on its way: plans, follows, and plans again.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::course::Course;
use super::drive::{Drive, drive, wait_to_join};
use super::{Advice, Progress};
use crate::body::{self, Body};
use crate::nav::terrain::{Spot, Terrain};
use crate::nav::{FlowField, Goal, Path, Planner, Request, Status};
use crate::prefetch::prefetch;
use crate::voxel::BlockStorage;
use crate::voxel::fixed::{Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

/// How many legs ahead it looks on a path, and on a flow field, whose goal may move.
const PATH_LEGS: usize = 8;
const FIELD_LEGS: usize = 3;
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
pub struct Follower {
    pub(super) goal: Option<Goal>,
    budget: u64,
    pub(super) path: Path,
    /// How many of the path's spots are in the course or behind it; 0 if the body has yet to join it.
    pub(super) taken: usize,
    pub(super) course: Course,
    pub(super) plans: u32,
    pub(super) failures: u8,
    pub(super) failed_at: [Fixed; 3],
}

impl Follower {
    /// A follower with no goal, which spends at most 100,000 nodes on a plan.
    pub fn new() -> Follower {
        Follower {
            goal: None,
            budget: 100_000,
            path: Path::new(),
            taken: 0,
            course: Course::default(),
            plans: 0,
            failures: 0,
            failed_at: [0; 3],
        }
    }

    /// One that will not have to allocate as it goes down a field.
    pub(crate) fn with_room() -> Follower {
        let mut follower = Follower::new();
        follower.course.legs.reserve(16);
        follower
    }

    /// For when the planner that it last checked its path with is not the one that it gets next.
    pub(crate) fn check_path_again(&mut self) {
        self.path.checked = Path::never();
    }

    /// Sets the most nodes for a plan. If they run out it follows the best partial path, and plans on from there.
    #[must_use]
    pub fn with_budget(self, nodes: u64) -> Follower {
        Follower { budget: nodes, ..self }
    }

    /// Sets the goal. It plans in its next [`steer`](Self::steer).
    pub fn go_to(&mut self, goal: impl Into<Goal>) {
        self.stop();
        self.goal = Some(goal.into());
    }

    /// Follows a path that begins where the body is, with its last cell as the goal.
    pub fn follow(&mut self, path: &Path) {
        self.stop();
        self.goal = path.cells().last().map(|&cell| Goal::Cell(cell));
        self.path.copy(path);
    }

    /// Forgets the goal.
    pub fn stop(&mut self) {
        self.goal = None;
        self.taken = 0;
        self.failures = 0;
        self.path.clear();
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

    /// The path that it is on.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How many plans it has made itself.
    pub fn plans(&self) -> u32 {
        self.plans
    }

    /// What `body` should do for the next `elapsed` to reach the goal. It plans again after a knock-back, and after
    /// an edit that breaks the path.
    pub fn steer(
        &mut self,
        planner: &mut Planner,
        blocks: &impl BlockStorage,
        body: &Body,
        elapsed: Duration,
    ) -> Advice {
        let agent = planner.agent;
        self.steer_on(planner, &Terrain::new(blocks, &agent), body, body::seconds(elapsed))
    }

    fn steer_on(&mut self, planner: &mut Planner, terrain: &Terrain, body: &Body, seconds: f64) -> Advice {
        if self.goal.is_none() {
            return Advice::default();
        }
        planner.sync(terrain);
        let at_end = self.course.legs.is_empty() && self.taken == self.path.spots.len();
        let may_go_on = at_end && !self.reaches_goal(terrain) && self.path.checked != planner.edit_count();
        if may_go_on || !planner.holds_from(terrain, &mut self.path, self.taken.saturating_sub(PATH_LEGS + 1))
        {
            self.path.clear();
            self.course.clear();
        }
        let around = terrain.view.surroundings(&body.aabb());
        if self.course.end.is_none() {
            if let Some(advice) = wait_to_join(terrain, body, &around) {
                return Advice { progress: self.effort(body), ..advice };
            }
            self.join_path(planner, terrain, body);
        }
        let (spots, taken) = (&self.path.spots, &mut self.taken);
        let mut next = |_: &Spot| spots.get(*taken).copied().inspect(|_| *taken += 1);
        match drive(&mut self.course, terrain, body, &around, seconds, PATH_LEGS, &mut next) {
            Drive::Ended(advice) if self.reaches_goal(terrain) => {
                Advice { progress: Progress::Arrived, ..advice }
            }
            // The budget may have cut the path short, or an edit may have opened a way while it walked.
            Drive::Ended(advice) if self.path.spots.len() > 1 => {
                self.path.clear();
                self.course.clear();
                advice
            }
            Drive::Ended(advice) => Advice { progress: Progress::NoPath, ..advice },
            going => self.carry_on(going, body),
        }
    }

    fn reaches_goal(&self, terrain: &Terrain) -> bool {
        let ends_in_goal =
            || self.path.spots.last().is_some_and(|end| self.goal == Some(Goal::Cell(terrain.cell_of(end))));
        self.path.status() == Status::Found || ends_in_goal()
    }

    /// Takes up the path where the body is, or failing that a new one.
    fn join_path(&mut self, planner: &mut Planner, terrain: &Terrain, body: &Body) {
        let here = self.course.join(terrain, body);
        let place = self.path.spots.iter().position(|&spot| Some(spot) == here);
        if let (None, Some(goal)) = (place, &self.goal) {
            planner.find_on(
                terrain,
                &Request::new(body, goal.clone()).with_partial(true).with_budget(self.budget),
                &mut self.path,
            );
            self.plans = self.plans.wrapping_add(1);
        } else if place.is_some_and(|place| place + 1 < self.taken) {
            // Edits to the part that it had left behind were not looked at.
            self.check_path_again();
        }
        self.taken = (place.unwrap_or(0) + 1).min(self.path.spots.len());
        self.course.end = here.or(Some(Spot { feet: body.feet, standing: false }));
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
        self.steer_down(field, planner, View::new(blocks), body, None, body::seconds(elapsed))
    }

    /// Says that it is about to steer.
    #[inline]
    pub(crate) fn prefetch(&self) {
        self.course.legs.iter().take(FIELD_LEGS).for_each(|leg| prefetch(&leg.grip));
    }

    /// `known` is what `view` shows around the body, if the caller has looked.
    pub(crate) fn steer_down(
        &mut self,
        field: &FlowField,
        planner: &Planner,
        view: View,
        body: &Body,
        known: Option<&Surroundings>,
        seconds: f64,
    ) -> Advice {
        if self.goal.is_some() {
            self.stop();
        }
        let terrain = &Terrain::of_view(view, &planner.agent);
        let known = known.filter(|known| !known.by_a_door);
        let around = known.copied().unwrap_or_else(|| terrain.view.surroundings(&body.aabb()));
        if self.course.end.is_none() {
            if let Some(advice) = wait_to_join(terrain, body, &around) {
                return Advice { progress: self.effort(body), ..advice };
            }
            self.course.join(terrain, body);
        }
        let mut next = |from: &Spot| field.after(planner, from).filter(|next| next != from);
        match drive(&mut self.course, terrain, body, &around, seconds, FIELD_LEGS, &mut next) {
            Drive::Ended(advice) => {
                let on_field = self.course.end.is_some_and(|end| field.after(planner, &end).is_some());
                Advice { progress: if on_field { Progress::Arrived } else { Progress::NoPath }, ..advice }
            }
            going => self.carry_on(going, body),
        }
    }

    fn carry_on(&mut self, drive: Drive, body: &Body) -> Advice {
        if let Drive::Lost { overdue } = drive {
            self.course.clear();
            if overdue {
                self.failures =
                    if self.is_where_it_failed(body) { self.failures.saturating_add(1) } else { 1 };
                self.failed_at = body.feet;
            }
        }
        let advice = if let Drive::Going(advice) = drive { advice } else { Advice::default() };
        Advice { progress: self.effort(body), ..advice }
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
