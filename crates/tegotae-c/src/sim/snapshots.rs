//! Hashes, and going back to an earlier tick.

use tegotae::sim::Snapshot;

use crate::prelude::*;

handle! {
    /// The state of a simulation at one tick, without its setup.
    TgSnapshot => Snapshot, copyable
}

/// Gives a hash of all that a snapshot holds. It is the same on every platform and in every language.
pub fn tg_sim_hash(sim: &Simulation) -> Outcome<u64> {
    Ok(sim.hash())
}

/// Creates a snapshot.
pub fn tg_sim_snapshot(sim: &Simulation) -> Outcome<Snapshot> {
    Ok(sim.snapshot())
}

/// Takes a snapshot into the memory of an old one.
pub fn tg_sim_save(sim: &Simulation, snapshot: &mut Snapshot) -> Outcome {
    sim.save(snapshot);
    Ok(())
}

/// Goes back, or forward, to a snapshot of this simulation or of one with the same setup.
pub fn tg_sim_restore(sim: &mut Simulation, snapshot: &Snapshot) -> Outcome {
    Ok(sim.restore(snapshot)?)
}

/// Lists the positions of the columns that have to be loaded before a snapshot can be restored. Only a snapshot that
/// was made from bytes needs any. One that is listed and is loaded already has other blocks than it had then.
pub fn tg_sim_columns_needed(sim: &Simulation, snapshot: &Snapshot, out: List<TgPoint>) -> Outcome {
    out.copy(&sim.columns_needed(snapshot))
}

/// Gives how many ticks had run.
pub fn tg_snapshot_ticks(snapshot: &Snapshot) -> Outcome<u64> {
    Ok(snapshot.ticks())
}

/// Lists its bytes, in a format with a version and a checksum that every later release reads.
pub fn tg_snapshot_to_bytes(snapshot: &Snapshot, out: List<u8>) -> Outcome {
    out.copy(&snapshot.to_bytes())
}

/// Creates a snapshot from such bytes.
pub fn tg_snapshot_from_bytes(bytes: &[u8]) -> Outcome<Snapshot> {
    Ok(Snapshot::from_bytes(bytes)?)
}
