//! Saving and loading, for rollback and for files.
//!
//! Bodies and edits are saved as plain values. Searches that are under way are too large for that, so a state holds only
//! a ticket for a snapshot that stays here. Without the snapshot, agents plan again from where they are.

use std::collections::{BTreeMap, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;

use godot::prelude::*;
use tegotae::body::Body;
use tegotae::nav::{Navigator, Planner};

use super::blocks::Key;
use super::stage::{Stage, member};
use super::world::name_of;
use super::{Cell, NativeWorld};
use crate::refusal::{Outcome, or_report};

/// How many snapshots are kept: two seconds of one in each tick.
const KEPT: usize = 128;
const DAMAGED: &str = "the state is damaged, or is of something else";

#[derive(Default)]
pub(super) struct Snapshots {
    recent: VecDeque<(i64, Stage)>,
    /// The ticket for the stage as it is now. So many nodes can save or load in one tick at the cost of one.
    current: Option<i64>,
}

impl Snapshots {
    #[inline]
    pub(super) fn note_change(&mut self) {
        self.current = None;
    }
}

/// Swaps a navigator's planners with these. Their graphs are only caches, and are large, so snapshots have empty ones.
fn swap_planners(navigator: &mut Navigator, planners: &mut Vec<Planner>) {
    *planners = planners.drain(..).map(|planner| navigator.adopt_planner(planner)).collect();
}

impl NativeWorld {
    /// Goes back to a snapshot, but keeps the bodies that there are now, and their settings.
    fn restore(&mut self, mut then: Stage) -> Outcome {
        // A profile that has been forgotten since has no graph to take over, and starts from its empty one.
        swap_planners(&mut self.stage.navigator, &mut self.scratch.planners);
        swap_planners(&mut then.navigator, &mut self.scratch.planners);
        let now = std::mem::replace(&mut self.stage, then);
        self.stage.members.resize(now.members.len().max(self.stage.members.len()), None);
        for (id, member) in now.members.into_iter().enumerate() {
            match (member, &self.stage.members[id]) {
                (Some(member), Some(old)) if member.node == old.node => {
                    self.stage.configure(id as i64, member.settings)?
                }
                (mut member, _) => {
                    self.stage.remove(id as i64);
                    member.iter_mut().for_each(|member| member.mover = None);
                    self.stage.members[id] = member;
                }
            }
        }
        self.stage.navigator.set_work_budget(now.navigator.work_budget());
        self.stage.set_frame(now.frame)
    }

    fn read_body(&mut self, id: i64, state: &VarArray) -> Outcome {
        fn part<T: FromGodot>(state: &VarArray, index: usize) -> Outcome<T> {
            Ok(state.get(index).and_then(|value| value.try_to().ok()).ok_or(DAMAGED)?)
        }
        let body = Body::from_bytes(part::<PackedByteArray>(state, 0)?.as_slice())?;
        let vectors: [Vector3; 6] =
            part::<PackedVector3Array>(state, 1)?.as_slice().try_into().or(Err(DAMAGED))?;
        let numbers: [i32; 14] =
            part::<PackedInt32Array>(state, 2)?.as_slice().try_into().or(Err(DAMAGED))?;
        let [touches, flags, status, steps, version, hash, has_end, x, y, z, end_x, end_y, end_z, round] =
            numbers;
        self.stage.blocks.check([x, y, z], super::blocks::EMPTY)?;
        self.stage.round = round as u32;
        let it = member(&mut self.stage.members, id)?;
        it.body = body;
        [it.position, it.velocity, it.real_velocity, it.wall_normal, it.errand.heading, it.errand.target] =
            vectors;
        [it.has_moved, it.was_steered, it.moves_itself] = [1, 2, 4].map(|bit| flags & bit != 0);
        [it.touches, it.errand.status, it.errand.last_steps] = [touches, status, steps].map(|n| n as u8);
        [it.errand.version, it.errand.path_hash] = [version, hash].map(|n| n as u32);
        it.errand.goal = [x, y, z];
        it.errand.end = (has_end != 0).then_some([end_x, end_y, end_z]);
        let settings = it.settings;
        self.stage.configure(id, settings)
    }
}

#[godot_api(secondary)]
impl NativeWorld {
    /// Takes a snapshot, and returns its ticket.
    #[func]
    fn save_plans(&mut self) -> i64 {
        if let Some(ticket) = self.snapshots.current {
            return ticket;
        }
        // Random, so that a state from another run names no snapshot. JSON's numbers hold 53 bits.
        let ticket = (RandomState::new().hash_one(0) >> 11) as i64;
        swap_planners(&mut self.stage.navigator, &mut self.scratch.planners);
        self.snapshots.recent.push_back((ticket, self.stage.clone()));
        swap_planners(&mut self.stage.navigator, &mut self.scratch.planners);
        if self.snapshots.recent.len() > KEPT {
            self.snapshots.recent.pop_front();
        }
        *self.snapshots.current.insert(ticket)
    }

    /// Goes back to the snapshot of a ticket. If that is gone, it drops all plans.
    #[func]
    fn load_plans(&mut self, ticket: i64) {
        if self.snapshots.current == Some(ticket) {
            return;
        }
        let Some(index) = self.snapshots.recent.iter().position(|(known, _)| *known == ticket) else {
            self.snapshots.note_change();
            return self.stage.forget_plans(&mut self.scratch);
        };
        // A state that is loaded again and again is the last to go.
        let snapshot = self.snapshots.recent.remove(index);
        let stage = snapshot.as_ref().map(|(_, stage)| stage.clone()).unwrap_or_default();
        self.snapshots.recent.extend(snapshot);
        self.attempt("load_state", None, |native| native.restore(stage));
        self.snapshots.current = Some(ticket);
    }

    /// The cell and the key of each edit, as four numbers.
    #[func]
    fn save_edits(&self) -> PackedInt64Array {
        let edits = self.stage.blocks.edits.iter();
        edits.flat_map(|(&[x, y, z], &[_, key])| [x.into(), y.into(), z.into(), key]).collect()
    }

    /// Makes these the only edits.
    #[func]
    fn load_edits(&mut self, edits: PackedInt64Array) -> bool {
        or_report(format!("{}: load_state", name_of(self.node_of(None))), || {
            let (edits, []) = edits.as_slice().as_chunks::<4>() else { return Err(DAMAGED.into()) };
            let blocks = &mut self.stage.blocks;
            let mut wanted: BTreeMap<Cell, Key> =
                blocks.edits.iter().map(|(&cell, keys)| (cell, keys[0])).collect();
            for &[x, y, z, key] in edits {
                let cell = [x, y, z].map(|part| part.try_into().unwrap_or(i32::MAX));
                blocks.check(cell, key)?;
                wanted.insert(cell, key);
            }
            for (cell, key) in wanted {
                if blocks.get(cell) != key {
                    self.snapshots.note_change();
                    Rc::make_mut(blocks).edit(cell, key)?;
                }
            }
            Ok(true)
        })
    }

    #[func]
    fn save_body(&self, id: i64) -> VarArray {
        let Some(it) = self.member(id) else { return VarArray::new() };
        let errand = &it.errand;
        let vectors =
            [it.position, it.velocity, it.real_velocity, it.wall_normal, errand.heading, errand.target];
        let flags = u8::from(it.has_moved) | u8::from(it.was_steered) << 1 | u8::from(it.moves_itself) << 2;
        let numbers = ([it.touches, flags, errand.status, errand.last_steps].map(i32::from).into_iter())
            .chain([errand.version as i32, errand.path_hash as i32, errand.end.is_some().into()])
            .chain(errand.goal)
            .chain(errand.end.unwrap_or_default())
            .chain([self.stage.round as i32]);
        let parts = [
            PackedByteArray::from(it.body.to_bytes()).to_variant(),
            PackedVector3Array::from(vectors).to_variant(),
            numbers.collect::<PackedInt32Array>().to_variant(),
        ];
        parts.into_iter().collect()
    }

    #[func]
    fn load_body(&mut self, id: i64, state: VarArray) -> bool {
        if self.member(id).is_some() && self.save_body(id) == state {
            return true;
        }
        self.snapshots.note_change();
        let what = format!("{}: load_state", name_of(self.node_of(Some(id))));
        or_report(what, || self.read_body(id, &state).map(|()| true))
    }
}
