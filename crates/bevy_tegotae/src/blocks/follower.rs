//! Steers a body to a goal.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_math::{DVec3, IVec3, Vec3};
use bevy_reflect::prelude::*;
use tegotae::body::{Body, Controls};
use tegotae::nav::{Costs, Follower, Goal, Moves, Planner, Profile, Progress};

use super::{BlockBody, BlockWorld};

/// Walks its [`BlockBody`] to a goal by the cheapest path, and plans again after an edit, a push or a teleport.
///
/// While it has a goal, it steers in place of the [`BodyControls`](crate::BodyControls). It opens the doors on its
/// way, unless [`Moves::DOOR`] is left out of its moves.
#[derive(Component, Reflect, Clone, Debug, Default)]
#[reflect(opaque)]
#[reflect(Component, Clone, Debug, Default)]
#[require(BlockBody)]
pub struct PathFollower {
    follower: Follower,
    moves: Option<Moves>,
    costs: Option<Costs>,
    goal: Option<Goal>,
    /// The number of the planner that its path belongs with.
    planner: Option<u64>,
    progress: Progress,
    reported: Progress,
    /// It has had a new goal since it last reported.
    set_out: bool,
}

impl PathFollower {
    /// A follower on its way to a cell. The default has no goal.
    pub fn to(cell: IVec3) -> Self {
        let mut follower = Self::default();
        follower.go_to(cell);
        follower
    }

    /// Sets the kinds of move that its paths may use.
    pub fn with_moves(self, moves: Moves) -> Self {
        Self { moves: Some(moves), ..self }
    }

    /// Sets what the moves cost.
    pub fn with_costs(self, costs: Costs) -> Self {
        Self { costs: Some(costs), ..self }
    }

    /// Sets the most nodes that one plan may visit. The default is 100,000.
    pub fn with_budget(self, nodes: u64) -> Self {
        Self { follower: self.follower.with_budget(nodes), ..self }
    }

    /// Heads for the cell that its feet are to be in. Naming the same cell every frame costs nothing.
    pub fn go_to(&mut self, cell: IVec3) {
        self.set_goal(Goal::Cell(cell.into()));
    }

    /// Heads for any kind of goal, such as a place near a cell. Naming the same goal again changes nothing.
    pub fn set_goal(&mut self, goal: Goal) {
        if self.goal.as_ref() != Some(&goal) {
            self.follower.go_to(goal.clone());
            (self.goal, self.progress, self.set_out) = (Some(goal), Progress::Moving, true);
        }
    }

    /// Drops its goal, and hands the body back to its controls.
    pub fn stop(&mut self) {
        self.follower.stop();
        (self.goal, self.progress, self.set_out) = (None, Progress::Idle, false);
    }

    /// Where it is headed.
    pub fn goal(&self) -> Option<&Goal> {
        self.goal.as_ref()
    }

    /// How it is getting on.
    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// The places of its feet along its path, from where that was planned to its end.
    pub fn path(&self) -> impl ExactSizeIterator<Item = Vec3> {
        self.follower.path().points().map(|point| DVec3::from(point).as_vec3())
    }

    /// The controls for the body's next tick, if it has a goal.
    pub(super) fn steer(
        &mut self,
        planners: &mut Planners,
        blocks: &mut ResMut<BlockWorld>,
        body: &Body,
        step: Duration,
    ) -> Option<Controls> {
        let goal = self.goal.as_ref()?;
        let profile = Profile::new(*body.walker()).with_movement(*body.movement());
        let profile = self.moves.map_or(profile, |moves| profile.with_moves(moves));
        let (number, planner) = planners.get(self.costs.map_or(profile, |costs| profile.with_costs(costs)));
        if self.planner.replace(*number) != Some(*number) {
            // Its path is of another profile, so it must not keep to that while it plans.
            self.follower.stop();
            self.follower.go_to(goal.clone());
        }
        let advice = self.follower.steer(planner, &blocks.0, body, step);
        if let Some(door) = advice.open_door {
            blocks.set_door(door, true);
        }
        self.progress = advice.progress;
        Some(advice.controls)
    }
}

/// Written when a [`PathFollower`] sets out for a new goal, and whenever its progress changes.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathProgress {
    /// The entity with the follower.
    pub entity: Entity,
    /// How it is getting on now.
    pub progress: Progress,
}

/// One planner for each profile in use, with a number that is never used again.
#[derive(Resource, Default)]
pub(super) struct Planners {
    live: Vec<(u64, Planner)>,
    made: u64,
}

impl Planners {
    fn get(&mut self, profile: Profile) -> &mut (u64, Planner) {
        let index =
            self.live.iter().position(|(_, planner)| *planner.profile() == profile).unwrap_or_else(|| {
                self.made += 1;
                self.live.push((self.made, Planner::new(profile)));
                self.live.len() - 1
            });
        &mut self.live[index]
    }
}

/// Also frees each planner that no follower uses any more.
pub(super) fn report_progress(
    mut planners: ResMut<Planners>,
    mut followers: Query<(Entity, &mut PathFollower)>,
    mut messages: MessageWriter<PathProgress>,
) {
    planners
        .live
        .retain(|(number, _)| followers.iter().any(|(_, follower)| follower.planner == Some(*number)));
    for (entity, mut follower) in &mut followers {
        if follower.set_out || follower.reported != follower.progress {
            (follower.reported, follower.set_out) = (follower.progress, false);
            messages.write(PathProgress { entity, progress: follower.progress });
        }
    }
}
