//! Snapshots that the first release took in worlds from files.
//!
//! For each file, that release loaded it, listed the state of every block id in the `.txt`, spawned one actor, put the
//! last kind of block at `[0, 9, 0]`, ran ten ticks and saved the `.snapshot`.

mod files;

use std::path::Path;

use tegotae::nav::Profile;
use tegotae::sim::{ActorKind, SimError, Simulation, Snapshot};
use tegotae_io::{Level, Loader};

fn stored(name: &str, extension: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files/first_release");
    std::fs::read(folder.join(name).with_extension(extension)).unwrap()
}

fn restored(name: &str, level: &Level) -> Result<Simulation, SimError> {
    let mut sim = Simulation::new(level.world().clone());
    sim.add_actor_kind(ActorKind::new(Profile::default(), 10))?;
    sim.restore(&Snapshot::from_bytes(&stored(name, "snapshot"))?)?;
    Ok(sim)
}

#[test]
fn every_block_keeps_its_id_and_the_snapshots_restore() {
    for (name, file) in files::all() {
        let loader = Loader::new().with_upgraded_chunks(name != "partly_upgraded");
        let level = loader.load_bytes(name, &file).unwrap();
        let states: Vec<_> =
            level.world().kinds().iter().map(|it| level.state(it.0).unwrap_or("-")).collect();
        let listed = String::from_utf8(stored(name, "txt")).unwrap();
        let old_states: Vec<_> = listed.lines().collect();
        assert_eq!(states[..old_states.len()], old_states, "{name}");

        let mut sim = restored(name, &level).unwrap();
        assert_eq!(level.state(sim.world().get([0, 9, 0])), old_states.last().copied(), "{name}");
        sim.tick();
        let feet: Vec<_> = sim.actors().map(|(_, actor)| actor.body().feet()).collect();
        assert_eq!((sim.ticks(), feet), (11, vec![[0.5, 1.0, 0.5]]), "{name}");
    }
}

#[test]
fn a_world_with_its_upgraded_chunks_is_another_world() {
    let (name, file) = files::all().into_iter().find(|file| file.0 == "partly_upgraded").unwrap();
    let error = restored(name, &tegotae_io::load_bytes(name, &file).unwrap()).unwrap_err();
    assert!(error.to_string().contains("another world"), "{error}");
}
