//! Snapshots, which are then restored and played. The input is a format version and the content; the rest of
//! the header and the checksum are added.

use std::sync::LazyLock;

use tegotae::sim::{Simulation, Snapshot};

use crate::yard::{Yard, checksum};

/// A file of format 2 around some sections.
pub(crate) fn sealed(magic: &[u8; 8], sections: &[u8]) -> Vec<u8> {
    let mut file = [magic, &[2, 0, 1, 0][..], &(sections.len() as u64).to_le_bytes(), sections].concat();
    file.extend(checksum(&file));
    file
}

/// What lies between the header of a file and its checksum.
pub(crate) fn content(file: &[u8]) -> &[u8] {
    &file[if file[8] == 1 { 12 } else { 20 }..file.len() - 8]
}

/// Runs a tick, unless a stop would run something at many times its speed: that work has no bound, by design.
pub(crate) fn tick_if_quick(sim: &mut Simulation) {
    let mut clocks = sim.combat().clocks().clone();
    clocks.advance();
    if clocks.actors().map(|(_, pace)| pace).chain([clocks.world()]).all(|pace| pace.ticks() <= 4) {
        sim.tick();
    }
}

pub(crate) fn run(input: &[u8]) -> bool {
    static YARD: LazyLock<Yard> = LazyLock::new(|| Yard::new([0; 3]));
    assert!(Snapshot::from_bytes(input).is_err() || input.starts_with(b"TEGOSNAP"));
    let file = match input {
        [1, content @ ..] => {
            let file = [b"TEGOSNAP\x01\0\x01\0", content].concat();
            [&file[..], &checksum(&file)].concat()
        }
        _ => sealed(b"TEGOSNAP", input.get(1..).unwrap_or_default()),
    };
    let Ok(snapshot) = Snapshot::from_bytes(&file) else { return false };
    let mut sim = YARD.sim.clone();
    if sim.restore(&snapshot).is_err() {
        assert_eq!(sim.hash(), YARD.sim.hash());
        return false;
    }
    let start = sim.hash();
    assert!(Snapshot::from_bytes(&sim.snapshot().to_bytes()).is_ok(), "what was read can't be stored again");
    for _ in 0..3 {
        tick_if_quick(&mut sim);
    }
    if let Ok(newcomer) = sim.spawn(YARD.person, 1, [0.5, 0.0, 0.5]) {
        sim.attack(newcomer, YARD.cut).unwrap();
        _ = sim.fire(YARD.shots[0], newcomer, [0.5, 1.0, 0.5], [9.0, 0.0, 0.0]);
    }
    let first = sim.actors().next().map(|(actor, _)| actor);
    assert!(first.is_none_or(|actor| sim.despawn(actor)));
    tick_if_quick(&mut sim);
    sim.restore(&snapshot).unwrap();
    assert_eq!(sim.hash(), start);
    true
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let played = |(seed, ticks, kept): (u64, u32, usize)| {
        let mut yard = Yard::new([0; 3]);
        (0..ticks).for_each(|_| yard.play(seed));
        let others: Vec<_> = yard.sim.actors().map(|(actor, _)| actor).skip(kept).collect();
        others.into_iter().for_each(|actor| _ = yard.sim.despawn(actor));
        yard.sim.snapshot().to_bytes()
    };
    let mut files = [(1, 0, 0), (1, 12, 3), (2, 40, 4), (3, 70, 14)].map(played).to_vec();
    files.push(include_bytes!("../../../crates/tegotae/tests/sim/version_1.snapshot").into());
    files.iter().map(|file| [&file[8..9], content(file)].concat()).collect()
}
