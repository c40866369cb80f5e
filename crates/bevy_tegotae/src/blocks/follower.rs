//! Steers a body to a goal.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_math::{DVec3, IVec3, Vec3};
use bevy_reflect::prelude::*;
use tegotae::body::Controls;
use tegotae::nav::{Costs, Follower, Goal, Link, LinkId, Moves, Planner, Profile, Progress};

use super::{BlockBody, BlockWorld};
use crate::motion::{FollowerComponent, Journey, Refusal, Steering};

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
    journey: Journey,
}

impl PathFollower {
    /// A follower on its way to a cell. The default has no goal.
    pub fn to(cell: IVec3) -> Self {
        let mut follower = Self::default();
        follower.go_to(cell);
        follower
    }

    /// Sets the kinds of move that its paths may use. The default is [`Moves::ALL`], and [`Moves::FLY`] for a body that
    /// flies. With that move it makes its body fly, and without it keeps to the ground.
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
            self.goal = Some(goal);
            self.journey.set_out();
        }
    }

    /// Drops its goal, and hands the body back to its controls.
    pub fn stop(&mut self) {
        self.follower.stop();
        self.goal = None;
        self.journey.stop();
    }

    /// Where it is headed.
    pub fn goal(&self) -> Option<&Goal> {
        self.goal.as_ref()
    }

    /// How it is getting on.
    pub fn progress(&self) -> Progress {
        self.journey.progress
    }

    /// The entity with the [`PathLink`] that it is at, or on. Meanwhile its controls count, unless they are hands off.
    pub fn link(&self) -> Option<Entity> {
        self.journey.link
    }

    /// The places of its feet along its path, from where that was planned to its end.
    pub fn path(&self) -> impl ExactSizeIterator<Item = Vec3> {
        self.follower.path().points().map(|point| DVec3::from(point).as_vec3())
    }
}

impl FollowerComponent for PathFollower {
    type Body = BlockBody;
    type Link = PathLink;
    type Profile = Profile;
    type Planner = Planner;

    fn journey(&self) -> &Journey {
        &self.journey
    }

    fn journey_mut(&mut self) -> &mut Journey {
        &mut self.journey
    }

    fn profile(&self, body: &mut BlockBody) -> Option<Profile> {
        self.goal.as_ref()?;
        let profile = Profile::new(*body.state().walker()).with_movement(*body.state().movement());
        let profile = self.moves.map_or(profile, |moves| profile.with_moves(moves));
        if profile.movement().flying() && !body.state().movement().flying() {
            body.set_movement(*profile.movement());
        }
        Some(self.costs.map_or(profile, |costs| profile.with_costs(costs)))
    }

    fn start_over(&mut self) {
        self.follower.stop();
        if let Some(goal) = &self.goal {
            self.follower.go_to(goal.clone());
        }
    }

    fn steer(
        &mut self,
        planner: &mut Planner,
        blocks: &mut ResMut<BlockWorld>,
        body: &BlockBody,
        step: Duration,
    ) -> Steering<Controls> {
        let advice = self.follower.steer(planner, &blocks.obstacles(), body.state(), step);
        if let Some(door) = advice.open_door {
            blocks.set_door(door, true);
        }
        Steering { controls: advice.controls, progress: advice.progress, link: advice.link }
    }

    fn new_planner(profile: &Profile) -> Planner {
        Planner::new(*profile)
    }

    fn add_link(planner: &mut Planner, link: PathLink) -> Result<LinkId, Refusal> {
        Ok(planner.add_link(Link::new(link.start.into(), link.end.into(), link.cost)?)?)
    }

    fn remove_link(planner: &mut Planner, link: LinkId) {
        planner.remove_link(link);
    }
}

/// A move that the game carries out, such as a teleporter, a lift or a jump pad. It leads one way.
///
/// Each [`PathFollower`] with [`Moves::LINK`] may take it. Spawn, change or despawn it at any time. One that a [`Link`]
/// can't be is logged and ignored.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathLink {
    /// The cell in which it is entered.
    pub start: IVec3,
    /// The cell that it leads to.
    pub end: IVec3,
    /// What a path pays for it, from 1 to 65,535. A cell of level ground costs 10.
    pub cost: u32,
}

impl PathLink {
    /// One from `start` to `end`.
    pub fn new(start: impl Into<IVec3>, end: impl Into<IVec3>, cost: u32) -> Self {
        Self { start: start.into(), end: end.into(), cost }
    }
}
