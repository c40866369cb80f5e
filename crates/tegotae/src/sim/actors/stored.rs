//! Actors to and from their stored layout, and into a setup that may have been patched since.

use std::sync::Arc;

use super::{Actor, Actors, MovementSource, State};
use crate::body::jostle::Intent;
use crate::body::{self, Controls};
use crate::combat::HurtboxId;
use crate::hit;
use crate::nav::navigator::Mover;
use crate::sim::{ActorKind, ActorKindId, SimError};
use crate::stored::inventory::fingerprint;
use crate::stored::layout::setup::List;
use crate::stored::layout::sim as layout;
use crate::stored::{Reader, StoredError, Writer};
use crate::time::Clocks;
use crate::voxel::VoxelError;
use crate::voxel::Walker;
use crate::voxel::fixed::{self, Fixed};

/// A teleport ends a stride, so none is longer than the world is wide.
const LONGEST_STRIDE: Fixed = 2 * fixed::from_cell(crate::voxel::LIMIT);

pub(super) fn fingerprint_of(kind: &ActorKind) -> u64 {
    let body = (kind.profile.walker().to_record(), kind.profile.movement().to_record());
    let costs = kind.profile.costs();
    let moves = [costs.walk(), costs.diagonal(), costs.climb(), costs.swim(), costs.up(), costs.down()];
    let moves = (kind.profile.moves().bits(), moves, costs.gap(), costs.door());
    let hurtbox = kind.hurtbox().and_then(hit::bounding_box);
    let in_a_crowd = (kind.pushed_apart, kind.mass, kind.is_immovable);
    let chasing = (
        kind.chase_range,
        kind.tactics.stop_distance(),
        kind.tactics.retreat_distance(),
        kind.tactics.surrounds(),
    );
    let print = fingerprint((body, moves, kind.health, hurtbox, kind.graze, in_a_crowd, chasing));
    let print = if costs.through() == 0 { print } else { fingerprint((print, "through", costs.through())) };
    // Each later setting counts only where it is used, so that kinds without it keep their fingerprints.
    let walker = kind.profile.walker();
    let reach = (walker.extra_jump, walker.keeps_to_plane);
    let print = if reach == (0, false) { print } else { fingerprint((print, "walker", reach)) };
    let agility = kind.profile.movement().agility_record();
    let print = agility.map_or(print, |agility| fingerprint((print, "agility", agility)));
    let flight = kind.profile.movement().flight;
    if flight.is_any() { fingerprint((print, flight.to_record())) } else { print }
}

/// How the size of actors differs from that of their kind, in words.
fn other_size(had: &Walker, has: &Walker) -> Option<String> {
    let size = |walker: &Walker| format!("{:.3} by {:.3}", walker.width() as f32, walker.height() as f32);
    let differs = (had.half_width, had.height) != (has.half_width, has.height);
    differs.then(|| format!("they are {}, and it is now {}", size(had), size(has)))
}

impl Actors {
    /// Whether each kind that has actors in `state` is still that kind. `saved` lists the kinds as they were.
    pub(in crate::sim) fn check_kinds(
        &self,
        state: &State,
        clocks: &Clocks,
        saved: &List,
    ) -> Result<(), SimError> {
        let mut checked = vec![false; self.kinds.len()];
        for (id, _) in clocks.actors() {
            let Actor { kind, body, .. } = &state.actors[id.index()];
            let walker = self.kinds[kind.index()].settings.profile.walker();
            let is_first = !std::mem::replace(&mut checked[kind.index()], true);
            let why = if let Some(place) =
                is_first.then(|| saved.moved(kind.index(), &self.inventory)).flatten()
            {
                format!(
                    "what it was is now kind {place}; add new kinds last, and keep the order of the others"
                )
            } else if let Some(why) = other_size(&body.walker, walker) {
                why
            } else {
                continue;
            };
            return Err(SimError::KindChanged { kind: *kind, why });
        }
        Ok(())
    }

    /// Whether the actors of a kind can be of another. Returns the hurtbox of the kind.
    pub(in crate::sim) fn check_replacement(
        &self,
        kind: ActorKindId,
        by: &ActorKind,
        clocks: &Clocks,
    ) -> Result<HurtboxId, SimError> {
        let old = self.kinds.get(kind.index()).ok_or(SimError::UnknownKind { of: "actor" })?;
        let has_actors = || clocks.actors().any(|(id, _)| self.get(id).kind == kind);
        match other_size(old.settings.profile.walker(), by.profile.walker()) {
            Some(why) if has_actors() => Err(SimError::KindInUse { kind, why }),
            _ => Ok(old.hurtbox),
        }
    }

    pub(in crate::sim) fn replace_kind(&mut self, kind: ActorKindId, by: ActorKind, clocks: &Clocks) {
        Arc::make_mut(&mut self.inventory).put(kind.index(), fingerprint_of(&by));
        let old = &mut self.kinds[kind.index()];
        (old.movement, old.settings) = (Arc::new(*by.profile.movement()), by);
        self.take_up_kinds(clocks);
    }

    pub(in crate::sim) fn restore(&mut self, state: &State) {
        self.state.copy(state);
    }

    /// Gives each actor its kind's present reach and mass, and its movement unless it has its own.
    pub(in crate::sim) fn take_up_kinds(&mut self, clocks: &Clocks) {
        for (id, _) in clocks.actors() {
            let actor = &mut self.state.actors[id.index()];
            let kind = &self.kinds[actor.kind.index()];
            actor.body.take_up_walker(*kind.settings.profile.walker());
            kind.give_mass(&mut actor.body);
            let has_own = match actor.movement_source {
                MovementSource::Kind => false,
                MovementSource::Own => true,
                // It may be the game's, and then to replace it would lose it.
                MovementSource::Unknown => actor.body.movement != kind.movement,
            };
            if has_own {
                actor.movement_source = MovementSource::Own;
            } else {
                actor.movement_source = MovementSource::Kind;
                actor.body.movement = Arc::clone(&kind.movement);
            }
        }
    }
}

impl State {
    pub(in crate::sim) fn write(&self, out: &mut Writer, clocks: &Clocks) {
        let all = out.keeps_leftovers();
        let actors = clocks.stored_slots(out).map(|index| (index, &self.actors[index]));
        let has_own_movement =
            |index: usize| all || self.actors[index].movement_source != MovementSource::Kind;
        body::stored::write(out, actors.clone().map(|(index, actor)| (index, &actor.body)), has_own_movement);
        let on_foot = actors.clone().map(|(index, actor)| (index, actor.controls.on_foot));
        out.by_actor(layout::ON_FOOT, on_foot);
        out.value(layout::ORIGIN, self.origin);
        out.by_actor(layout::ACTORS, actors.clone().map(|(index, actor)| (index, actor.to_record())));
        out.by_actor(layout::CONTROLS, actors.clone().map(|(index, actor)| (index, actor.controls_record())));
        out.by_actor(
            layout::INTENTS,
            actors.clone().map(|(index, actor)| (index, actor.controls.intent.to_record())),
        );
        out.by_actor(layout::LETTING_GO, actors.map(|(index, actor)| (index, actor.controls.let_go)));
    }

    /// Writes the sections whose tags come after those of the blocks and the projectiles.
    pub(in crate::sim) fn write_last(&self, out: &mut Writer, clocks: &Clocks) {
        let actors = clocks.stored_slots(out).map(|index| (index, &self.actors[index]));
        out.by_actor(layout::GRABBING, actors.map(|(index, actor)| (index, actor.controls.grab)));
        let row = |actor: &Actor| [actor.controls.drop_through, actor.drop_tapped];
        let rows = clocks.stored_slots(out).map(|index| (index, row(&self.actors[index])));
        out.by_actor(layout::DROPPING_THROUGH, rows);
    }

    pub(in crate::sim) fn read(
        sections: &mut Reader,
        clocks: &Clocks,
        kinds: &List,
    ) -> Result<State, StoredError> {
        let count = clocks.slot_count();
        let origin = sections.value(layout::ORIGIN)?;
        layout::ORIGIN.check(VoxelError::check_cell(origin.map(i64::from)).is_ok())?;
        let bodies = body::stored::read(sections, count)?;
        let records = sections.by_actor(layout::ACTORS, count)?;
        let controls = sections.by_actor(layout::CONTROLS, count)?;
        let lets_go = sections.by_actor(layout::LETTING_GO, count)?;
        let grabs = sections.by_actor(layout::GRABBING, count)?;
        let on_foot = sections.by_actor(layout::ON_FOOT, count)?;
        let intents = sections.by_actor(layout::INTENTS, count)?;
        let mut actors = Vec::with_capacity(count);
        for ((body, record), controls) in bodies.into_iter().zip(records).zip(controls) {
            let is_free_slot = clocks.at(actors.len()).is_none();
            layout::ACTORS.check(is_free_slot || kinds.has(record.kind as usize))?;
            layout::ACTORS.check(record.facing.abs() <= 1e9)?;
            layout::ACTORS
                .check(record.stride.iter().all(|by| by.unsigned_abs() <= LONGEST_STRIDE as u64))?;
            let mut actor = Actor::new(ActorKindId::from_index(record.kind as usize), body);
            actor.movement_source = match record.movement {
                layout::MovementSource::Kind => MovementSource::Kind,
                layout::MovementSource::Own => MovementSource::Own,
                layout::MovementSource::Unknown => MovementSource::Unknown,
            };
            actor.facing = record.facing;
            actor.stride = record.stride;
            let layout::Controls { direction, jump, crouch, sprint, jump_tapped } = controls;
            let intent = Intent::from_record(&intents[actors.len()]);
            actor.controls = Controls {
                direction,
                jump,
                crouch,
                sprint,
                let_go: lets_go[actors.len()],
                grab: grabs[actors.len()],
                intent,
                on_foot: on_foot[actors.len()],
                ..Controls::default()
            };
            actor.jump_tapped = jump_tapped;
            actors.push(actor);
        }
        for (actor, row) in actors.iter_mut().zip(sections.by_actor(layout::DROPPING_THROUGH, count)?) {
            [actor.controls.drop_through, actor.drop_tapped] = row;
        }
        Ok(State { origin, actors })
    }

    /// The index of each slot's kind.
    pub(in crate::sim) fn kinds(&self) -> impl ExactSizeIterator<Item = u32> {
        self.actors.iter().map(|actor| actor.kind.index() as u32)
    }

    /// Fills in what actors copy from the navigator, which is stored only there.
    pub(in crate::sim) fn show(&mut self, movers: &[Mover]) {
        self.actors.iter_mut().zip(movers).for_each(|(actor, mover)| actor.show(mover));
    }
}

impl Actor {
    fn to_record(&self) -> layout::Actor {
        let movement = match self.movement_source {
            MovementSource::Kind => layout::MovementSource::Kind,
            MovementSource::Own => layout::MovementSource::Own,
            MovementSource::Unknown => layout::MovementSource::Unknown,
        };
        layout::Actor { kind: self.kind.index() as u32, movement, facing: self.facing, stride: self.stride }
    }

    fn controls_record(&self) -> layout::Controls {
        let Controls { direction, jump, crouch, sprint, .. } = self.controls;
        layout::Controls { direction, jump, crouch, sprint, jump_tapped: self.jump_tapped }
    }
}
