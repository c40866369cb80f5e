//! Steers a body over a tile map to a goal.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_math::{IVec2, Vec2};
use bevy_reflect::prelude::*;
use tegotae::nav::{LinkId, Progress};
use tegotae::tiles::{Controls2, Follower2, Planner2, Profile2, TileGrid};

use super::{TileBody, TileWorld, to_grid};
use crate::motion::{FollowerComponent, Journey, Refusal, Steering};

/// Takes its entity's [`TileBody`] to a goal by the cheapest path, and plans again after an edit, a push or a teleport.
///
/// While it has a goal, it steers in place of the [`TileControls`](crate::TileControls). The body's profile says which
/// moves it may use. It writes [`PathProgress`](crate::PathProgress) messages.
#[derive(Component, Reflect, Clone, Debug, Default)]
#[reflect(opaque)]
#[reflect(Component, Clone, Debug, Default)]
pub struct TileFollower {
    follower: Follower2,
    goal: Option<Vec2>,
    /// The library's follower has yet to be told the goal. That takes a grid, which only the body has.
    is_goal_new: bool,
    /// That of its body, once it has steered.
    grid: Option<TileGrid>,
    journey: Journey,
}

impl TileFollower {
    /// A follower on its way to a point. The default has no goal.
    pub fn to(goal: Vec2) -> Self {
        let mut follower = Self::default();
        follower.go_to(goal);
        follower
    }

    /// Heads for where a body with its feet at `goal` would come to rest. To chase, name the target's feet in every
    /// frame: a goal counts as new only if it is in another tile.
    pub fn go_to(&mut self, goal: Vec2) {
        let tile_at = |point: Vec2| self.grid.map(|grid| grid.tile_at(to_grid(grid, point)));
        if self.goal.is_none_or(|last| tile_at(last) != tile_at(goal)) {
            self.journey.set_out();
        }
        self.goal = Some(goal);
        self.is_goal_new = true;
    }

    /// Drops its goal, and hands the body back to its controls.
    pub fn stop(&mut self) {
        self.follower.stop();
        self.goal = None;
        self.journey.stop();
    }

    /// Where it is headed.
    pub fn goal(&self) -> Option<Vec2> {
        self.goal
    }

    /// How it is getting on.
    pub fn progress(&self) -> Progress {
        self.journey.progress
    }

    /// The entity with the [`TileLink`] that it is at, or on. Meanwhile its controls count, unless they are hands off.
    pub fn link(&self) -> Option<Entity> {
        self.journey.link
    }

    /// The places of its feet along its path, from where that was planned to its end.
    pub fn path(&self, tiles: &TileWorld) -> impl ExactSizeIterator<Item = Vec2> {
        self.follower.path(tiles).map(|point| tiles.to_bevy(point))
    }
}

impl FollowerComponent for TileFollower {
    type Body = TileBody;
    type Link = TileLink;
    type Profile = Profile2;
    type Planner = Planner2;

    fn journey(&self) -> &Journey {
        &self.journey
    }

    fn journey_mut(&mut self) -> &mut Journey {
        &mut self.journey
    }

    fn profile(&self, body: &mut TileBody) -> Option<Profile2> {
        self.goal.map(|_| *body.profile())
    }

    fn start_over(&mut self) {
        self.follower.stop();
        self.is_goal_new = true;
    }

    fn steer(
        &mut self,
        planner: &mut Planner2,
        tiles: &mut ResMut<TileWorld>,
        body: &TileBody,
        step: Duration,
    ) -> Steering<Controls2> {
        let grid = *self.grid.insert(body.profile().grid());
        if let Some(goal) = self.goal.filter(|_| self.is_goal_new) {
            self.follower.go_to(to_grid(grid, goal));
            self.is_goal_new = false;
        }
        let advice = self.follower.steer(planner, tiles, body.state(), step);
        Steering { controls: advice.controls, progress: advice.progress, link: advice.link }
    }

    fn new_planner(profile: &Profile2) -> Planner2 {
        Planner2::new(profile)
    }

    fn add_link(planner: &mut Planner2, link: TileLink) -> Result<LinkId, Refusal> {
        Ok(planner.add_link(link.start.into(), link.end.into(), link.cost)?)
    }

    fn remove_link(planner: &mut Planner2, link: LinkId) {
        planner.remove_link(link);
    }
}

/// A [`PathLink`](crate::PathLink) for each [`TileFollower`], from one tile to another.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TileLink {
    /// The column and row in which it is entered.
    pub start: IVec2,
    /// Those that it leads to.
    pub end: IVec2,
    /// What a path pays for it, from 1 to 65,535. A tile of level ground costs 10.
    pub cost: u32,
}

impl TileLink {
    /// One from `start` to `end`.
    pub fn new(start: impl Into<IVec2>, end: impl Into<IVec2>, cost: u32) -> Self {
        Self { start: start.into(), end: end.into(), cost }
    }
}
