//! Saving and restoring all that can change a later tick.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};

use super::blocks::Edits;
use super::orders::{Lure, Seeking};
use super::{Actor, Projectile, SimError, Simulation};
use crate::combat;
use crate::mix::{self, Mixer};
use crate::time::ActorId;
use crate::voxel::{VoxelError, fixed};

/// The same calls give the same bits within one version of the rules. It rises only to correct a wrong result.
pub const RULES_VERSION: u16 = 1;

pub(super) const FORMAT_VERSION: u16 = 1;
const MAGIC: &[u8; 8] = b"TEGOSNAP";

/// What a simulation holds besides its combat. The layout of this and all in it is the format of a snapshot file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct State {
    pub origin: [i32; 3],
    /// By index, with the last occupant of each free slot.
    pub actors: Vec<Actor>,
    /// In the order of their numbers.
    pub projectiles: Vec<Projectile>,
    /// How many have been fired since the last tick.
    pub fired: u32,
    /// The projectiles that have passed through (`true`) or grazed an actor, sorted.
    pub passed: Vec<(u64, ActorId, bool)>,
    pub edits: Edits,
    /// No block has changed since the projectiles last moved, so what they know of their cells holds.
    #[serde(skip)]
    pub blocks_settled: bool,
    pub lures: Vec<Lure>,
    pub seeking: Option<Seeking>,
    /// The index of the actor that is first in line for the next search.
    pub next_seeker: u32,
}

impl State {
    pub(super) fn keep_projectiles(&mut self, keep: impl FnMut(&Projectile) -> bool) {
        self.projectiles.retain(keep);
        self.forget_gone_projectiles();
    }

    pub(super) fn forget_gone_projectiles(&mut self) {
        self.passed
            .retain(|passed| self.projectiles.binary_search_by_key(&passed.0, |shot| shot.number).is_ok());
    }

    /// Copies into the memory that it has.
    fn copy(&mut self, from: &State) {
        let State {
            origin,
            actors,
            projectiles,
            fired,
            passed,
            edits,
            blocks_settled,
            lures,
            seeking,
            next_seeker,
        } = from;
        (self.origin, self.fired, self.seeking) = (*origin, *fired, *seeking);
        (self.blocks_settled, self.next_seeker) = (*blocks_settled, *next_seeker);
        self.actors.clone_from(actors);
        self.projectiles.clone_from(projectiles);
        self.passed.clone_from(passed);
        self.edits.clone_from(edits);
        self.lures.clone_from(lures);
    }
}

/// What a snapshot knows of the setup, to tell that it is restored into the right one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Setup {
    world: u64,
    block_kinds: usize,
    tick_nanos: u32,
    /// Attacks and hurtboxes, and the kinds of actor and of projectile.
    combat: [usize; 2],
    kinds: [usize; 2],
}

/// A simulation as it was between two ticks: its actors and their handles, projectiles, stops, block edits and the
/// search under way. It holds neither the setup nor the unchanged blocks.
///
/// ```
/// use tegotae::sim::{Simulation, Snapshot};
/// use tegotae::voxel::World;
///
/// let mut sim = Simulation::new(World::new());
/// sim.tick();
/// let file = sim.snapshot().to_bytes();
///
/// let mut later = Simulation::new(World::new()); // with the same setup
/// later.restore(&Snapshot::from_bytes(&file)?)?;
/// assert_eq!(later.hash(), sim.hash());
/// # Ok::<(), tegotae::sim::SimError>(())
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Snapshot {
    setup: Setup,
    combat: combat::state::State,
    state: State,
}

impl Simulation {
    /// A new snapshot.
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot::default();
        self.save(&mut snapshot);
        snapshot
    }

    /// Takes a snapshot into the memory of an old one.
    pub fn save(&self, snapshot: &mut Snapshot) {
        snapshot.setup = self.setup();
        snapshot.combat.clone_from(&self.combat.state);
        snapshot.state.copy(&self.state);
    }

    /// Goes back, or forward, to a snapshot of this simulation or of one with the same setup. There are no events
    /// until the next tick.
    ///
    /// Kinds and attacks are only counted: what they say is not compared. So a saved game survives a change of
    /// balance, and peers must make sure of the same setup themselves.
    ///
    /// # Errors
    /// It began with other blocks, or has another tick rate or other numbers of kinds or attacks.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SimError> {
        let (ours, theirs) = (self.setup(), snapshot.setup);
        let differences = [
            ((ours.world, ours.block_kinds) != (theirs.world, theirs.block_kinds), "another world"),
            (ours.tick_nanos != theirs.tick_nanos, "another tick rate"),
            (ours != theirs, "other attacks, or other kinds of actor or projectile"),
        ];
        if let Some((_, what)) = differences.into_iter().find(|difference| difference.0) {
            return Err(SimError::OtherSetup { what });
        }
        self.restore_blocks(&snapshot.state.edits);
        self.combat.state.clone_from(&snapshot.combat);
        self.state.copy(&snapshot.state);
        self.state.actors.iter_mut().for_each(|actor| actor.follower.check_path_again());
        self.ways.searched = None;
        self.events.clear();
        Ok(())
    }

    /// A hash of all that a snapshot holds.
    pub fn hash(&self) -> u64 {
        mix::digest(&(self.setup(), &self.combat.state, &self.state))
    }

    fn setup(&self) -> Setup {
        Setup {
            world: self.first_world,
            block_kinds: self.world.kinds().iter().count(),
            tick_nanos: self.tick_length.subsec_nanos(),
            combat: self.combat.counts(),
            kinds: [self.actor_kinds.len(), self.projectile_kinds.len()],
        }
    }
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mut hasher = Mixer::default();
    hasher.write_usize(bytes.len());
    hasher.write(bytes);
    hasher.finish().to_le_bytes()
}

impl Snapshot {
    /// How many ticks had run.
    pub fn ticks(&self) -> u64 {
        self.combat.ticks
    }

    /// It in a versioned format, with a checksum, that every later release reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &RULES_VERSION.to_le_bytes()].concat();
        // Only a sequence of unknown length can fail, and state has none.
        let mut bytes = postcard::to_extend(self, header).unwrap_or_default();
        bytes.extend(checksum(&bytes));
        bytes
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave.
    ///
    /// # Errors
    /// The bytes are no snapshot, are cut or damaged, or are from a later release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Snapshot, SimError> {
        let bad = |why| SimError::BadSnapshot { why };
        let rest = bytes.strip_prefix(MAGIC).ok_or(bad("it does not begin as one"))?;
        let (&[a, b, c, d], rest) = rest.split_first_chunk().ok_or(bad("it is cut short"))?;
        let [format, rules] = [[a, b], [c, d]].map(u16::from_le_bytes);
        if format > FORMAT_VERSION {
            return Err(SimError::NewerSnapshot { version: format });
        }
        if rules > RULES_VERSION {
            return Err(SimError::NewerRules { version: rules });
        }
        let (body, _) = rest
            .split_last_chunk()
            .filter(|(_, sum)| **sum == checksum(&bytes[..bytes.len() - 8]))
            .ok_or(bad("it is cut short or damaged"))?;
        match postcard::take_from_bytes::<Snapshot>(body) {
            Ok((snapshot, [])) if format > 0 && rules > 0 && snapshot.is_sound() => Ok(snapshot),
            _ => Err(bad("what it holds can't be")),
        }
    }

    fn is_sound(&self) -> bool {
        let (
            State { origin, actors, projectiles, edits, lures, seeking, .. },
            [actor_kinds, projectile_kinds],
        ) = (&self.state, self.setup.kinds);
        let is_cell = |cell: &[i32; 3]| VoxelError::check_cell(cell.map(i64::from)).is_ok();
        // More than the top speed makes at the lowest tick rate.
        let longest = 1 << 30;
        self.combat.is_sound(self.setup.combat)
            && actors.len() == self.combat.fighters.len()
            && is_cell(origin)
            && actors.iter().all(|actor| {
                actor.kind.index() < actor_kinds
                    && actor.body.is_sound()
                    && actor.follower.is_sound()
                    && actor.facing.is_finite()
            })
            && projectiles.iter().all(|shot| {
                shot.kind.index() < projectile_kinds
                    && fixed::in_range(shot.position)
                    && shot.stride.iter().all(|by| by.unsigned_abs() <= longest)
            })
            && edits.iter().all(|(cell, ids)| {
                is_cell(cell) && ids.iter().all(|&id| usize::from(id) < self.setup.block_kinds)
            })
            && lures.iter().all(|lure| lure.key.1.index() < actor_kinds && fixed::in_range(lure.feet))
            && seeking.is_none_or(|seeking| {
                self.combat.clocks.of(seeking.actor).is_some()
                    && fixed::in_range(seeking.from)
                    && seeking.nodes < 1 << 21
            })
    }
}
