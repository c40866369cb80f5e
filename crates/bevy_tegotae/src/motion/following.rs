//! The planners and links that followers share, and the news of their progress.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use tegotae::nav::{LinkId, Progress};

use super::{BodyComponent, LevelOf, Refusal};

/// A component that holds one of the library's followers.
pub(crate) trait FollowerComponent: Component<Mutability = Mutable> + Sized {
    type Body: BodyComponent;
    /// The component that stands for a link.
    type Link: Component + Copy + PartialEq;
    type Profile: PartialEq + Send + Sync;
    type Planner: Send + Sync;

    fn journey(&self) -> &Journey;

    fn journey_mut(&mut self) -> &mut Journey;

    /// What to plan for, unless it has no goal.
    fn profile(&self, body: &mut Self::Body) -> Option<Self::Profile>;

    /// Drops its path, and keeps its goal.
    fn start_over(&mut self);

    fn steer(
        &mut self,
        planner: &mut Self::Planner,
        level: &mut ResMut<LevelOf<Self>>,
        body: &Self::Body,
        step: Duration,
    ) -> Steering<ControlsOf<Self>>;

    fn new_planner(profile: &Self::Profile) -> Self::Planner;

    fn add_link(planner: &mut Self::Planner, link: Self::Link) -> Result<LinkId, Refusal>;

    fn remove_link(planner: &mut Self::Planner, link: LinkId);
}

type ControlsOf<F> = <<F as FollowerComponent>::Body as BodyComponent>::Controls;

/// What a follower says in one tick.
pub(crate) struct Steering<Controls> {
    pub controls: Controls,
    pub progress: Progress,
    pub link: Option<LinkId>,
}

/// How a follower is getting on.
#[derive(Clone, Debug, Default)]
pub(crate) struct Journey {
    pub progress: Progress,
    pub link: Option<Entity>,
    /// The number of the planner that its path belongs with.
    planner: Option<u64>,
    reported: (Progress, Option<Entity>),
    /// It has had a new goal since it last reported.
    has_set_out: bool,
}

impl Journey {
    pub(crate) fn set_out(&mut self) {
        self.progress = Progress::Moving;
        self.has_set_out = true;
    }

    pub(crate) fn stop(&mut self) {
        self.progress = Progress::Idle;
        self.link = None;
        self.has_set_out = false;
    }
}

/// Written when a [`PathFollower`](crate::PathFollower) or a [`TileFollower`](crate::TileFollower) sets out for a new
/// goal, whenever its progress changes, and when it comes to a link or goes on from one.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathProgress {
    /// The entity with the follower.
    pub entity: Entity,
    /// How it is getting on now.
    pub progress: Progress,
    /// The entity with the link that it has just come to. It waits there for the game to take it to the far end.
    pub at_link: Option<Entity>,
}

/// One planner for each profile in use, and the links that all of them have.
#[derive(Resource)]
pub(super) struct Planners<F: FollowerComponent> {
    live: Vec<Shared<F>>,
    made: u64,
    links: BTreeMap<Entity, F::Link>,
}

struct Shared<F: FollowerComponent> {
    /// It is never used again.
    number: u64,
    profile: F::Profile,
    planner: F::Planner,
    links: BTreeMap<Entity, LinkId>,
}

impl<F: FollowerComponent> Default for Planners<F> {
    fn default() -> Self {
        Self { live: Vec::new(), made: 0, links: BTreeMap::new() }
    }
}

impl<F: FollowerComponent> Shared<F> {
    fn add_link(&mut self, entity: Entity, link: F::Link) {
        match F::add_link(&mut self.planner, link) {
            Ok(id) => _ = self.links.insert(entity, id),
            Err(error) => log::warn!("the link of {entity} is ignored: {error}"),
        }
    }

    fn remove_link(&mut self, entity: Entity) {
        if let Some(id) = self.links.remove(&entity) {
            F::remove_link(&mut self.planner, id);
        }
    }
}

impl<F: FollowerComponent> Planners<F> {
    fn get(&mut self, profile: F::Profile) -> &mut Shared<F> {
        let index = self.live.iter().position(|shared| shared.profile == profile).unwrap_or_else(|| {
            self.made += 1;
            let planner = F::new_planner(&profile);
            let mut shared = Shared { number: self.made, profile, planner, links: BTreeMap::new() };
            for (&entity, &link) in &self.links {
                shared.add_link(entity, link);
            }
            self.live.push(shared);
            self.live.len() - 1
        });
        &mut self.live[index]
    }

    /// What a follower says for its body's next tick, if it has a goal.
    pub(super) fn steer(
        &mut self,
        follower: &mut F,
        level: &mut ResMut<LevelOf<F>>,
        body: &mut F::Body,
        step: Duration,
    ) -> Option<Steering<ControlsOf<F>>> {
        let shared = self.get(follower.profile(body)?);
        if follower.journey_mut().planner.replace(shared.number) != Some(shared.number) {
            // Its path is of another profile, so it must not keep to that while it plans.
            follower.start_over();
        }
        let steering = follower.steer(&mut shared.planner, level, body, step);
        let entity_of = |link: LinkId| Some(*shared.links.iter().find(|entry| *entry.1 == link)?.0);
        follower.journey_mut().progress = steering.progress;
        follower.journey_mut().link = steering.link.and_then(entity_of);
        Some(steering)
    }
}

/// Tells each planner of the links that have come, changed or gone.
pub(super) fn update_links<F: FollowerComponent>(
    planners: ResMut<Planners<F>>,
    entities: Query<(Entity, &F::Link)>,
) {
    let Planners { live, links, .. } = planners.into_inner();
    links.retain(|&entity, link| {
        let is_same = entities.get(entity).is_ok_and(|(_, now)| now == link);
        if !is_same {
            live.iter_mut().for_each(|shared| shared.remove_link(entity));
        }
        is_same
    });
    for (entity, &link) in &entities {
        if links.insert(entity, link).is_none() {
            live.iter_mut().for_each(|shared| shared.add_link(entity, link));
        }
    }
}

/// Also frees each planner that no follower uses any more.
pub(super) fn report_progress<F: FollowerComponent>(
    mut planners: ResMut<Planners<F>>,
    mut followers: Query<(Entity, &mut F)>,
    mut messages: MessageWriter<PathProgress>,
) {
    let is_used =
        |number: u64| followers.iter().any(|(_, follower)| follower.journey().planner == Some(number));
    planners.live.retain(|shared| is_used(shared.number));
    for (entity, mut follower) in &mut followers {
        let Journey { progress, link, reported, has_set_out, .. } = *follower.journey();
        if has_set_out || reported != (progress, link) {
            follower.journey_mut().reported = (progress, link);
            follower.journey_mut().has_set_out = false;
            messages.write(PathProgress { entity, progress, at_link: link.filter(|_| link != reported.1) });
        }
    }
}
