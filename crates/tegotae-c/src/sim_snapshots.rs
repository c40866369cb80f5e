//! Hashes, and going back to an earlier tick.

use tegotae::sim::Snapshot;

use crate::handles::{Handle, handle};
use crate::pointers::{List, Out, slice};
use crate::sim_setup::TgSim;
use crate::status::{TgStatus, guard};

/// The state of a simulation at one tick, without its setup.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgSnapshot {
    pub id: u64,
}
handle!(TgSnapshot, Snapshot);

/// Gives a hash of all that a snapshot holds. It is the same on every platform and in every language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_hash(sim: TgSim, out: *mut u64) -> TgStatus {
    guard("tg_sim_hash", || Out::new(out)?.put(sim.read()?.hash()))
}

/// Creates a snapshot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_snapshot(sim: TgSim, out: *mut TgSnapshot) -> TgStatus {
    guard("tg_sim_snapshot", || Out::new(out)?.put(TgSnapshot::create(sim.read()?.snapshot())))
}

/// Takes a snapshot into the memory of an old one.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_save(sim: TgSim, snapshot: TgSnapshot) -> TgStatus {
    guard("tg_sim_save", || {
        sim.read()?.save(&mut *snapshot.write()?);
        Ok(())
    })
}

/// Goes back, or forward, to a snapshot of this simulation or of one with the same setup.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_restore(sim: TgSim, snapshot: TgSnapshot) -> TgStatus {
    guard("tg_sim_restore", || Ok(sim.write()?.restore(&*snapshot.read()?)?))
}

/// Gives how many ticks had run.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_snapshot_ticks(snapshot: TgSnapshot, out: *mut u64) -> TgStatus {
    guard("tg_snapshot_ticks", || Out::new(out)?.put(snapshot.read()?.ticks()))
}

/// Lists its bytes, in a format with a version and a checksum that every later release reads.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_snapshot_to_bytes(
    snapshot: TgSnapshot,
    out: *mut u8,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_snapshot_to_bytes", || List::new(out, capacity, out_count)?.put(snapshot.read()?.to_bytes()))
}

/// Creates a snapshot from such bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_snapshot_from_bytes(
    bytes: *const u8,
    bytes_count: usize,
    out: *mut TgSnapshot,
) -> TgStatus {
    guard("tg_snapshot_from_bytes", || {
        Out::new(out)?.put(TgSnapshot::create(Snapshot::from_bytes(slice(bytes, bytes_count, "bytes")?)?))
    })
}

/// Destroys it. A zero handle is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tg_snapshot_destroy(snapshot: TgSnapshot) -> TgStatus {
    guard("tg_snapshot_destroy", || snapshot.destroy())
}
