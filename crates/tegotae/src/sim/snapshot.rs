//! Saving and restoring all that can change a later tick.
//!
//! In memory a snapshot is a copy of each part's state, which is quick to take. Only its bytes and the hash go
//! through the stored layout.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::activation::Wakers;
use super::{SimError, Simulation, TickWork, actors, blocks};
use crate::combat;
use crate::nav::{MoverId, navigator};
use crate::projectile;
use crate::stored::file::FileType;
use crate::stored::layout::setup::{self, List};
use crate::stored::{Reader, StoredError, Writer, format_1};
use crate::voxel::Solids;

/// What a snapshot knows of the setup, to tell whether it is restored into one that fits.
#[derive(Clone, Debug, Default)]
struct Inventory {
    world: setup::World,
    actor_kinds: Arc<List>,
    projectile_kinds: Arc<List>,
    combat: Arc<combat::stored::Inventory>,
}

/// A simulation as it was between two ticks: its actors and their handles, projectiles, solids, links, stops, block edits, list of columns and the
/// searches under way. It holds neither the setup nor the unchanged blocks.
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
#[derive(Clone, Debug, Default)]
#[doc(alias("rollback", "netcode", "save state"))]
pub struct Snapshot {
    inventory: Inventory,
    combat: combat::state::State,
    actors: actors::State,
    pub(super) blocks: blocks::State,
    wakers: Wakers,
    projectiles: projectile::State<f64, 3>,
    solids: Solids,
    navigator: navigator::State,
}

/// The same states, wherever they are kept.
struct States<'a> {
    inventory: Inventory,
    combat: &'a combat::state::State,
    actors: &'a actors::State,
    blocks: &'a blocks::State,
    wakers: &'a Wakers,
    projectiles: &'a projectile::State<f64, 3>,
    solids: &'a Solids,
    navigator: &'a navigator::State,
}

impl States<'_> {
    fn write(self, mut out: Writer) -> Writer {
        out.value(setup::WORLD, self.inventory.world);
        out.value(setup::ACTOR_KINDS, List::clone(&self.inventory.actor_kinds));
        out.value(setup::PROJECTILE_KINDS, List::clone(&self.inventory.projectile_kinds));
        self.inventory.combat.write(&mut out);
        self.combat.write(&mut out);
        self.actors.write(&mut out, &self.combat.clocks);
        self.blocks.write(&mut out);
        self.wakers.write(&mut out, &self.combat.clocks);
        self.projectiles.write(&mut out, |target| self.combat.clocks.of(target).is_some());
        self.actors.write_last(&mut out, &self.combat.clocks);
        self.solids.write(&mut out);
        self.navigator.write(&mut out);
        out
    }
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
        let States { inventory, combat, actors, blocks, wakers, projectiles, solids, navigator } =
            self.states();
        snapshot.inventory = inventory;
        snapshot.combat.copy(combat);
        snapshot.actors.copy(actors);
        snapshot.blocks.clone_from(blocks);
        snapshot.wakers.copy(wakers);
        snapshot.projectiles.copy(projectiles);
        snapshot.solids.copy(solids);
        snapshot.navigator.copy(navigator);
    }

    /// Goes back, or forward, to a snapshot of this simulation or of one that was set up alike. There are no events
    /// until the next tick.
    ///
    /// A saved game survives a patch: the setup may have more kinds and attacks after the old ones, and the old ones
    /// may have other settings. Actors take their kind's present ones, but keep a movement that the game had set.
    ///
    /// # Errors
    /// The snapshot began with other blocks, or has another tick rate, or more kinds or attacks. Or one that it uses
    /// has moved in the order, or a kind of actor has another size than its actors. Or it
    /// [needs columns](Self::columns_needed) that are not loaded.
    #[doc(alias = "rollback")]
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SimError> {
        if let Some(what) = self.difference_from(snapshot) {
            return Err(SimError::OtherSetup { what });
        }
        // A rollback shares its list of kinds with the simulation, and needs no look at each actor.
        let has_same_kinds = Arc::ptr_eq(&snapshot.inventory.actor_kinds, self.actors.inventory());
        if !has_same_kinds {
            self.actors.check_kinds(
                &snapshot.actors,
                &snapshot.combat.clocks,
                &snapshot.inventory.actor_kinds,
            )?;
        }
        let columns = self.columns_needed(snapshot);
        if !columns.is_empty() {
            return Err(SimError::NeedsColumns { columns });
        }
        self.blocks.restore(&snapshot.blocks, |world, position| {
            let [corner, opposite] = world.cells_of(position);
            self.navigator.forget(corner, opposite);
        });
        self.wakers.copy(&snapshot.wakers);
        self.combat.restore(&snapshot.combat);
        self.actors.restore(&snapshot.actors);
        if !has_same_kinds {
            self.actors.take_up_kinds(self.combat.clocks());
        }
        self.projectiles.pool_mut().restore(&snapshot.projectiles, &snapshot.inventory.projectile_kinds);
        self.solids.copy(&snapshot.solids);
        self.navigator.restore(&snapshot.navigator, self.blocks.world().edits.stamp());
        if !has_same_kinds
            && !self.actors.inventory().fingerprints.starts_with(&snapshot.inventory.actor_kinds.fingerprints)
        {
            self.navigator.distrust_plans();
        }
        self.shown_fields.forget();
        self.work = TickWork::default();
        self.events.clear();
        Ok(())
    }

    /// A hash of all that a snapshot holds.
    #[doc(alias("checksum", "desync"))]
    pub fn hash(&self) -> u64 {
        self.states().write(Writer::for_hash()).hash()
    }

    /// What [`hash`](Self::hash) was in the first release, for replays of format 1. That covered what despawned
    /// actors had left behind, so it is right only for a simulation that has never been through bytes.
    #[doc(hidden)]
    pub fn hash_of_format_1(&self) -> Option<u64> {
        format_1::hash(&self.states().write(Writer::with_leftovers())).ok()
    }

    fn states(&self) -> States<'_> {
        States {
            inventory: self.inventory(),
            combat: self.combat.state(),
            actors: self.actors.state(),
            blocks: self.blocks.state(),
            wakers: &self.wakers,
            projectiles: self.projectiles.pool().state(),
            solids: &self.solids,
            navigator: self.navigator.state(),
        }
    }

    fn inventory(&self) -> Inventory {
        Inventory {
            world: setup::World {
                hash: self.blocks.first_hash(),
                block_kinds: self.world().kinds().iter().count() as u64,
                tick_nanos: self.tick_length.subsec_nanos(),
            },
            actor_kinds: Arc::clone(self.actors.inventory()),
            projectile_kinds: Arc::clone(self.projectiles.pool().inventory()),
            combat: Arc::clone(self.combat.inventory()),
        }
    }

    /// What the snapshot's setup had that this one lacks, in words.
    fn difference_from(&self, snapshot: &Snapshot) -> Option<&'static str> {
        let (saved, present) = (&snapshot.inventory, self.inventory());
        let has_moved_projectiles = || {
            !Arc::ptr_eq(&saved.projectile_kinds, &present.projectile_kinds)
                && snapshot.projectiles.has_moved_kind(&saved.projectile_kinds, &present.projectile_kinds)
        };
        if saved.world.hash != present.world.hash || !self.blocks.fits(&snapshot.blocks) {
            Some("another world")
        } else if saved.world.block_kinds > present.world.block_kinds {
            Some("more kinds of block in its world")
        } else if saved.world.tick_nanos != present.world.tick_nanos {
            Some("another tick rate")
        } else if saved.actor_kinds.count > present.actor_kinds.count {
            Some("more kinds of actor")
        } else if saved.projectile_kinds.count > present.projectile_kinds.count {
            Some("more kinds of projectile")
        } else if has_moved_projectiles() {
            Some("its kinds of projectile in another order")
        } else {
            saved.combat.difference(&present.combat, &snapshot.combat)
        }
    }
}

impl Snapshot {
    /// How many ticks had run.
    pub fn ticks(&self) -> u64 {
        self.combat.ticks
    }

    /// It in a versioned format, with a checksum, that every later release reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Snapshot { inventory, combat, actors, blocks, wakers, projectiles, solids, navigator } = self;
        let states = States {
            inventory: inventory.clone(),
            combat,
            actors,
            blocks,
            wakers,
            projectiles,
            solids,
            navigator,
        };
        FileType::SNAPSHOT.seal(states.write(Writer::new()).bytes())
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave, in this release or an earlier one.
    ///
    /// # Errors
    /// The bytes are no snapshot, are cut or damaged, or are from a later release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Snapshot, SimError> {
        Ok(match FileType::SNAPSHOT.open(bytes)? {
            (1, content) => Snapshot::read(format_1::migrate(content)?.bytes())?,
            (_, sections) => Snapshot::read(sections)?,
        })
    }

    fn read(bytes: &[u8]) -> Result<Snapshot, StoredError> {
        let mut sections = Reader::new(bytes)?;
        let inventory = Inventory {
            world: sections.value(setup::WORLD)?,
            actor_kinds: Arc::new(sections.value(setup::ACTOR_KINDS)?),
            projectile_kinds: Arc::new(sections.value(setup::PROJECTILE_KINDS)?),
            combat: Arc::new(combat::stored::Inventory::read(&mut sections)?),
        };
        let mut combat = combat::state::State::read(&mut sections, &inventory.combat)?;
        let mut actors = actors::State::read(&mut sections, &combat.clocks, &inventory.actor_kinds)?;
        let blocks = blocks::State::read(&mut sections, inventory.world.block_kinds)?;
        let wakers = Wakers::read(&mut sections, &combat.clocks)?;
        let projectiles = projectile::State::read(&mut sections, &inventory.projectile_kinds, combat.ticks)?;
        let solids = Solids::read(&mut sections)?;
        let slots = actors
            .kinds()
            .enumerate()
            .map(|(index, kind)| (combat.clocks.at(index).map(|(actor, _)| MoverId::of(actor)), kind));
        let navigator = navigator::State::read(&mut sections, slots, inventory.actor_kinds.count)?;
        sections.finish()?;
        combat.refine_places(actors.places());
        actors.show(navigator.movers());
        Ok(Snapshot { inventory, combat, actors, blocks, wakers, projectiles, solids, navigator })
    }
}

/// As the bytes of [`Snapshot::to_bytes`].
impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_bytes().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Snapshot, D::Error> {
        Snapshot::from_bytes(&Vec::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
