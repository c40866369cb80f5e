//! Finding the way for actors that have been sent somewhere, or after someone.
//!
//! The state holds only what was asked and how much work has gone into it. Planners, fields and the search are
//! caches, which are made again from that after a restore.

use serde::{Deserialize, Serialize};

use super::actor::{Actor, Order};
use super::{ActorKind, ActorKindId, Simulation};
use crate::body::{Body, Controls};
use crate::combat::HurtboxId;
use crate::nav::{FlowField, Location, Path, PathSearch, Planner, Progress, Request, Status};
use crate::time::ActorId;
use crate::voxel::fixed::{self, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;
use crate::voxel::{self, World};

/// The nodes that the search gets in a tick, and the ticks after which it gives up, so that others get their turn.
const NODES_A_TICK: u64 = 1000;
const MOST_TICKS: u32 = 1000;
/// A field follows its target this often, in ticks.
const REFRESH: u64 = 15;
/// Within this of its target, a chaser on the same level goes straight for it, if nothing lies between.
const CLOSE: Fixed = 3 * ONE / 2;

/// Where one kind of chaser last saw a target. These are kept sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Lure {
    pub key: (ActorId, ActorKindId),
    pub feet: [Fixed; 3],
}

/// The one search that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Seeking {
    pub actor: ActorId,
    pub from: [Fixed; 3],
    /// Since it last began; an edit may begin it again.
    pub nodes: u64,
    /// Since it was asked for.
    pub ticks: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Ways {
    /// By kind of actor.
    pub planners: Vec<Planner>,
    /// In step with the lures, and what each was built for.
    fields: Vec<(Option<Lure>, FlowField)>,
    search: Option<PathSearch>,
    /// What `search` has been brought up to.
    pub searched: Option<Seeking>,
    path: Path,
}

impl Simulation {
    /// The field that leads a kind of actor to a target that it chases, and the planner to read it with.
    pub fn flow_field(&self, kind: ActorKindId, target: ActorId) -> Option<(&FlowField, &Planner)> {
        let field =
            self.ways.fields.iter().find(|field| field.0.is_some_and(|lure| lure.key == (target, kind)))?;
        Some((&field.1, self.ways.planners.get(kind.index())?))
    }

    pub(super) fn refresh_lures(&mut self) {
        let (clocks, actors, lures) = (self.combat.clocks(), &self.state.actors, &mut self.state.lures);
        if self.combat.ticks().is_multiple_of(REFRESH) {
            lures.clear();
        }
        for (id, _) in clocks.actors() {
            let Actor { order: Order::Chase(target), kind, .. } = actors[id.index()] else { continue };
            if let (Err(at), Some(_)) =
                (lures.binary_search_by_key(&(target, kind), |lure| lure.key), clocks.of(target))
            {
                lures.insert(at, Lure { key: (target, kind), feet: actors[target.index()].body.feet });
            }
        }
        self.ways.build_fields(lures, &self.actor_kinds, &self.world);
    }

    /// Gives the search its nodes for this tick, and its path to its actor when it ends.
    pub(super) fn seek(&mut self) {
        let (clocks, actors) = (self.combat.clocks(), &self.state.actors);
        let seeks = |actor: ActorId| {
            clocks.of(actor).is_some() && matches!(actors[actor.index()].order, Order::Seek(_))
        };
        self.state.seeking = self.state.seeking.filter(|seeking| seeks(seeking.actor)).or_else(|| {
            let seekers = clocks.actors().map(|actor| actor.0).filter(|&actor| seeks(actor));
            let turn = |actor: &ActorId| (actor.index() as u32).wrapping_sub(self.state.next_seeker);
            let actor = seekers.min_by_key(turn)?;
            self.state.next_seeker = actor.index() as u32 + 1;
            self.ways.searched = None;
            Some(Seeking { actor, from: actors[actor.index()].body.feet, nodes: 0, ticks: 0 })
        });
        let Some((seeking, status)) = self.search_on(NODES_A_TICK) else { return };
        if status != Status::OutOfBudget || seeking.ticks >= MOST_TICKS {
            let actor = &mut self.state.actors[seeking.actor.index()];
            if let Order::Seek(goal) = std::mem::replace(&mut actor.order, Order::Manual) {
                actor.follower.follow(&self.ways.path);
                actor.order = Order::Travel(goal);
            }
            self.state.seeking = None;
        }
    }

    /// Catches up with the work that the state says was done, and does `more`. With none, it only lets the search
    /// notice an edit.
    pub(super) fn search_on(&mut self, more: u64) -> Option<(Seeking, Status)> {
        let seeking = self.state.seeking.as_mut()?;
        let Actor { order: Order::Seek(goal), kind, .. } = &self.state.actors[seeking.actor.index()] else {
            return None;
        };
        let Ways { planners, search, searched, path, .. } = &mut self.ways;
        let request = || Request::new(Location::at_feet(seeking.from), goal.clone()).with_partial(true);
        let (search, planner) =
            (search.get_or_insert_with(|| PathSearch::new(request())), &mut planners[kind.index()]);
        if *searched != Some(*seeking) {
            search.restart(request());
            search.resume_for(seeking.nodes, planner, &*self.world, path);
        }
        let status = search.resume_for(more, planner, &*self.world, path);
        (seeking.nodes, seeking.ticks) = (search.nodes(), seeking.ticks.saturating_add((more > 0).into()));
        *searched = Some(*seeking);
        Some((*seeking, status))
    }
}

impl Ways {
    fn build_fields(&mut self, lures: &[Lure], kinds: &[(ActorKind, HurtboxId)], world: &World) {
        let Ways { planners, fields, .. } = self;
        fields.resize_with(fields.len().max(lures.len()), Default::default);
        fields[lures.len()..].iter_mut().for_each(|spare| spare.0 = None);
        for (lure, (built_for, field)) in lures.iter().zip(fields) {
            let (kind, planner) = (lure.key.1.index(), &mut planners[lure.key.1.index()]);
            if *built_for != Some(*lure) || field.is_stale(planner, world) {
                field.build(planner, world, [Location::at_feet(lure.feet)], kinds[kind].0.chase_range);
                *built_for = Some(*lure);
            }
        }
    }

    /// The controls of an actor that chases `target`, whose feet are at `feet`.
    pub(super) fn chase(
        &self,
        actor: &mut Actor,
        (target, feet): (ActorId, [Fixed; 3]),
        lures: &[Lure],
        world: &World,
        around: &Surroundings,
        seconds: f64,
    ) -> Controls {
        let [x, y, z] = fixed::each(|i| feet[i] - actor.body.feet[i]);
        let is_close = x.abs().max(z.abs()) < CLOSE + actor.body.walker.half_width && y.abs() <= ONE / 2;
        if is_close && is_open_way(world, &actor.body, feet) {
            actor.follower.stop();
            actor.progress = Progress::Arrived;
            return Controls::toward([fixed::to_blocks(x) as f32, 0.0, fixed::to_blocks(z) as f32]);
        }
        let Ok(at) = lures.binary_search_by_key(&(target, actor.kind), |lure| lure.key) else {
            return Controls::default();
        };
        let advice = actor.follower.steer_down(
            &self.fields[at].1,
            &self.planners[actor.kind.index()],
            View::new(world),
            &actor.body,
            Some(around),
            seconds,
        );
        (actor.progress, actor.outcome.1) = (advice.progress, advice.open_door);
        advice.controls
    }

    /// The controls of an actor on a path. If it needs another, it goes back to waiting for one.
    pub(super) fn travel(&mut self, actor: &mut Actor, world: &World, tick: std::time::Duration) -> Controls {
        let (plans, found) = (actor.follower.plans(), actor.follower.path().status() == Status::Found);
        let advice = actor.follower.steer(&mut self.planners[actor.kind.index()], world, &actor.body, tick);
        (actor.progress, actor.outcome.1) = (advice.progress, advice.open_door);
        match (&actor.order, advice.progress) {
            (Order::Travel(goal), _) if actor.follower.plans() != plans => {
                actor.give(Order::Seek(goal.clone()))
            }
            (_, Progress::Moving | Progress::Stuck) => return advice.controls,
            _ => {
                actor.give(Order::Manual);
                actor.progress = if found { Progress::Arrived } else { Progress::NoPath };
            }
        }
        Controls::default()
    }
}

/// Whether no wall, fence, hole or hazard lies on the short way from a body to `feet`.
fn is_open_way(world: &World, body: &Body, feet: [Fixed; 3]) -> bool {
    let from = body.feet;
    let halfway = [from[0].midpoint(feet[0]), from[1], from[2].midpoint(feet[2])];
    let around = View::new(world).surroundings(&body.walker.box_at(halfway));
    let shin = |[x, _, z]: [Fixed; 3]| [x, from[1].max(feet[1]) + ONE / 4, z].map(fixed::to_blocks);
    let has_footing = around.supported() || around.held() || !body.on_ground();
    has_footing && !around.harmful && voxel::line_of_sight(world, shin(from), shin(feet))
}
