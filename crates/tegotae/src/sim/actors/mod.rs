//! The bodies of a simulation's actors, and the kinds that they are of.

mod actor;
mod carrying;
mod moves;
mod moving;
mod own_ticks;
mod stored;
mod trail;

use std::sync::Arc;

pub use actor::Actor;
use actor::MovementSource;

use super::{ActorKind, ActorKindId, SimError};
use crate::body::{Body, Controls, Movement};
use crate::combat::{Combat3, HurtboxId};
use crate::hit::{Pose, Search};
use crate::nav::Crowd;
use crate::nav::navigator::Mover;
use crate::stored::layout::setup::List;
use crate::time::ActorId;
use crate::voxel::VoxelError;
use crate::voxel::fixed::{self, Fixed, each};

/// The origin of hit shapes moves when the first actor is this many blocks from it.
const ROAM: i32 = 256;
/// A caller that goes through the actors in order has the one this many places on prefetched.
const AHEAD: usize = 8;

/// A position as combat is given it.
#[inline]
pub(super) fn relative(at: [Fixed; 3], origin: [i32; 3]) -> [f64; 3] {
    each(|i| fixed::to_blocks(at[i] - fixed::from_cell(origin[i])))
}

#[derive(Clone, Debug)]
struct Kind {
    settings: ActorKind,
    hurtbox: HurtboxId,
    /// Shared by its actors' bodies.
    movement: Arc<Movement>,
}

impl Kind {
    fn give_mass(&self, body: &mut Body) {
        body.jostle.mass = self.settings.mass;
        body.jostle.is_immovable = self.settings.is_immovable;
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct State {
    /// The cell from which hit shapes are measured.
    origin: [i32; 3],
    /// By index. A free slot holds its last occupant, which neither moves nor is hit.
    actors: Vec<Actor>,
}

/// Handles are the clocks'. A method that takes one counts on its being live.
#[derive(Clone, Debug, Default)]
pub(super) struct Actors {
    kinds: Vec<Kind>,
    /// What a snapshot knows of the kinds.
    inventory: Arc<List>,
    state: State,
    crowd: Crowd,
    /// In step with the actors, for the tick under way.
    moves: Vec<moves::Move>,
}

impl State {
    /// Where each slot's actor is, for combat.
    pub(super) fn places(&self) -> impl Iterator<Item = [f64; 3]> {
        self.actors.iter().map(|actor| relative(actor.body.feet, self.origin))
    }

    /// Copies into the memory that it has.
    pub(super) fn copy(&mut self, from: &State) {
        self.origin = from.origin;
        self.actors.clone_from(&from.actors);
    }
}

impl Actors {
    pub(super) fn add_kind(&mut self, settings: ActorKind, hurtbox: HurtboxId) -> ActorKindId {
        Arc::make_mut(&mut self.inventory).push(stored::fingerprint_of(&settings));
        let movement = Arc::new(*settings.profile.movement());
        self.kinds.push(Kind { settings, hurtbox, movement });
        ActorKindId::from_index(self.kinds.len() - 1)
    }

    pub(super) fn kind(&self, kind: ActorKindId) -> Option<&ActorKind> {
        self.kinds.get(kind.index()).map(|kind| &kind.settings)
    }

    /// The one that its kind gives it.
    pub(super) fn hurtbox_of(&self, id: ActorId) -> HurtboxId {
        self.kinds[self.get(id).kind.index()].hurtbox
    }

    #[inline]
    pub(super) fn get(&self, id: ActorId) -> &Actor {
        &self.state.actors[id.index()]
    }

    fn get_mut(&mut self, id: ActorId) -> &mut Actor {
        &mut self.state.actors[id.index()]
    }

    /// Where each slot's actor is.
    pub(super) fn feet(&self) -> impl Iterator<Item = [Fixed; 3]> {
        self.state.actors.iter().map(|actor| actor.body.feet)
    }

    pub(super) fn origin(&self) -> [i32; 3] {
        self.state.origin
    }

    pub(super) fn state(&self) -> &State {
        &self.state
    }

    pub(super) fn inventory(&self) -> &Arc<List> {
        &self.inventory
    }

    pub(super) fn search_mut(&mut self) -> &mut Search {
        &mut self.crowd.search
    }

    /// Adds an actor here and to `combat`, which gives its handle.
    pub(super) fn spawn(
        &mut self,
        combat: &mut Combat3,
        kind: ActorKindId,
        team: u8,
        feet: [f64; 3],
    ) -> Result<ActorId, SimError> {
        let of_kind @ Kind { settings, hurtbox, movement } =
            self.kinds.get(kind.index()).ok_or(SimError::UnknownKind { of: "actor" })?;
        let feet = fixed::position("a body's position", feet)?;
        let mut body = Body::at_rest(*settings.profile.walker(), Arc::clone(movement), feet);
        of_kind.give_mass(&mut body);
        let feet = body.feet;
        let State { origin, actors } = &mut self.state;
        if actors.is_empty() {
            *origin = body.cell();
        }
        let id = combat.spawn(*hurtbox, team, settings.health, Pose::at([0.0; 3]))?;
        combat.put(id, relative(feet, *origin));
        debug_assert!(id.index() <= actors.len(), "actors and clocks run in step");
        match actors.get_mut(id.index()) {
            Some(slot) => *slot = Actor::new(kind, body),
            None => actors.push(Actor::new(kind, body)),
        }
        Ok(id)
    }

    /// Takes note of an order to the navigator, and of the controls that hold beside it.
    #[inline(always)]
    pub(super) fn drive(&mut self, id: ActorId, mover: &Mover, controls: Controls) {
        // Many games give controls or orders to all their actors in every tick, mostly in the order of the handles.
        self.state.actors.get(id.index() + AHEAD).into_iter().for_each(Actor::prefetch);
        let actor = self.get_mut(id);
        actor.jump_tapped |= controls.jump && !actor.controls.jump;
        actor.drop_tapped |= controls.drop_through && !actor.controls.drop_through;
        actor.controls = controls;
        actor.show(mover);
    }

    pub(super) fn face(&mut self, id: ActorId, degrees: f32) {
        self.get_mut(id).facing = degrees;
    }

    pub(super) fn set_velocity(&mut self, id: ActorId, velocity: [f64; 3]) -> Result<(), VoxelError> {
        self.get_mut(id).body.set_velocity(velocity)
    }

    pub(super) fn launch(&mut self, id: ActorId, velocity: [f64; 3]) -> Result<(), VoxelError> {
        self.get_mut(id).body.launch(velocity)
    }

    pub(super) fn set_movement(&mut self, id: ActorId, movement: Movement) {
        let actor = &mut self.state.actors[id.index()];
        let of_kind = &self.kinds[actor.kind.index()].movement;
        // A game ends a slowing spell by setting the kind's movement again. That is no setting of the actor's own.
        if movement == **of_kind {
            actor.body.movement = Arc::clone(of_kind);
            actor.movement_source = MovementSource::Kind;
        } else {
            actor.body.set_movement(movement);
            actor.movement_source = MovementSource::Own;
        }
    }

    pub(super) fn teleport(
        &mut self,
        combat: &mut Combat3,
        id: ActorId,
        feet: [f64; 3],
    ) -> Result<(), SimError> {
        let origin = self.state.origin;
        let actor = self.get_mut(id);
        actor.body.teleport(feet)?;
        actor.stride = [0; 3];
        combat.teleport(id, Pose::at([0.0; 3]).with_turn(actor.facing))?;
        combat.put(id, relative(actor.body.feet, origin));
        Ok(())
    }

    /// Puts the hurtboxes where the bodies are, and keeps the origin near the first actor.
    pub(super) fn place_fighters(&mut self, combat: &mut Combat3) {
        let old = self.state.origin;
        let first = combat.clocks().actors().next().map(|(id, _)| self.get(id).body.cell());
        let origin = first.filter(|cell| (0..3).any(|i| (cell[i] - old[i]).abs() > ROAM)).unwrap_or(old);
        combat.place_all(
            self.state.actors.iter().map(|actor| (relative(actor.body.feet, origin), actor.facing)),
        );
        if origin != old {
            let starts = self.moves.iter().map(|moved| relative(moved.start, origin));
            combat.move_origin(each(|i| old[i] - origin[i]), starts);
            self.state.origin = origin;
        }
    }
}
