//! Snapshots as files.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use tegotae::sim::{RULES_VERSION, SimError, Snapshot};
use tegotae::stored::StoredError;
use tegotae::voxel::Block;

use crate::gallery::{facts, gallery};
use crate::scene::{Yard, checksum, run, victims};

fn busy(seed: u64, ticks: u32) -> Vec<u8> {
    let mut yard = Yard::new([0; 3]);
    (0..ticks).for_each(|_| yard.play(seed));
    yard.sim.snapshot().to_bytes()
}

/// A file whose header and checksum fit these sections.
fn sealed(sections: &[u8]) -> Vec<u8> {
    let mut file = [&busy(1, 0)[..12], &(sections.len() as u64).to_le_bytes(), sections].concat();
    file.extend(checksum(&file));
    file
}

fn sections_of(file: &[u8]) -> &[u8] {
    &file[20..file.len() - 8]
}

fn cause(bytes: &[u8]) -> String {
    Snapshot::from_bytes(bytes).unwrap_err().to_string()
}

#[test]
fn a_cut_or_damaged_snapshot_is_refused_with_its_cause() {
    let mut bytes = busy(1, 60);
    for at in 0..bytes.len() {
        assert_eq!(cause(&bytes[..at]), "not a whole snapshot: it is cut short", "cut at {at}");
        bytes[at] ^= 1 << (at % 8);
        let cause = cause(&bytes);
        assert!(at < 20 || cause.ends_with("its checksum is wrong"), "damaged at {at}: {cause}");
        bytes[at] ^= 1 << (at % 8);
    }
    assert!(cause(&[&bytes[..], b"\n"].concat()).ends_with("there is more after its end"));
    assert!(cause(b"TEGOPLAY").ends_with("it does not begin as one"));
    assert_eq!(Snapshot::from_bytes(&bytes).unwrap().to_bytes(), bytes);
}

#[test]
fn what_cannot_be_is_refused_under_a_right_checksum() {
    let whole = busy(1, 1);
    let sections = sections_of(&whole);
    assert_eq!(sealed(sections), whole);
    assert!(cause(&sealed(&[sections, &[0]].concat())).ends_with("its sections don't follow each other"));
    assert!(cause(&sealed(&[sections, sections].concat())).ends_with("its sections don't follow each other"));
    // One slot, whose handle is not in use and not free either.
    assert!(
        cause(&sealed(&[100, 0, 1, 0, 0, 0, 2])).ends_with("its section of free handles holds what can't be")
    );
    for at in [8, 10] {
        let mut bytes = whole[..whole.len() - 8].to_vec();
        bytes[at] = 0;
        bytes.extend(checksum(&bytes));
        assert!(cause(&bytes).ends_with("no release has its version"));
    }
}

#[test]
fn a_newer_snapshot_says_so() {
    let mut bytes = busy(1, 1);
    let with_later_section = sealed(&[sections_of(&bytes), &[0xE7, 3, 1, 0, 0, 0, 5]].concat());
    let error = Snapshot::from_bytes(&with_later_section).unwrap_err();
    assert!(matches!(error, SimError::Stored(StoredError::NewerSection { tag: 999, .. })), "{error}");
    bytes[8] = 3;
    assert_eq!(cause(&bytes), "the snapshot has format version 3, and this release reads up to 2");
    (bytes[8], bytes[10]) = (2, 9);
    assert_eq!(
        cause(&bytes),
        format!("the snapshot has rules version 9, and this release has {RULES_VERSION}")
    );
}

#[test]
fn the_hash_changes_just_when_the_bytes_do() {
    let mut yard = Yard::new([0; 3]);
    (0..50).for_each(|_| yard.play(4));
    let (bytes, hash) = (yard.sim.snapshot().to_bytes(), yard.sim.hash());
    let (mut rng, mut changes) = (Rng::with_seed(1), 0);
    for _ in 0..1500 {
        let mut sections = sections_of(&bytes).to_vec();
        let at = rng.usize(..sections.len());
        sections[at] ^= 1 << rng.u8(..8);
        if Snapshot::from_bytes(&sealed(&sections)).and_then(|changed| yard.sim.restore(&changed)).is_ok() {
            // A restore puts back some of what is in the setup, such as an actor's mass.
            let has_changed = yard.sim.snapshot().to_bytes() != bytes;
            assert_eq!(yard.sim.hash() != hash, has_changed, "byte {at}");
            changes += u32::from(has_changed);
        }
    }
    assert!(changes > 500, "{changes}");
}

#[test]
fn nothing_of_a_despawned_actor_is_stored() {
    let after = |kind: usize, x: f64, has_a_life: bool| {
        let (mut sim, kinds, attacks, _) = gallery();
        let [stays, goes] =
            [(0, -20.5), (kind, x)].map(|(kind, x)| sim.spawn(kinds[kind], 1, [x, 0.0, 20.5]).unwrap());
        if has_a_life {
            sim.attack(goes, attacks[1]).and_then(|()| sim.face(goes, 30.0)).unwrap();
            sim.go_to(goes, [-6, 2, 0]).and_then(|()| sim.set_invulnerable(goes, 99)).unwrap();
            sim.set_movement(goes, tegotae::body::Movement::default().with_speed(2.0).unwrap()).unwrap();
        }
        run(&mut sim, 20);
        sim.despawn(goes);
        let without = sim.snapshot().to_bytes();
        // Nor is it handed on to the next one in its slot.
        sim.spawn(sim.actor(stays).unwrap().kind(), 0, [0.5; 3]).unwrap();
        (without, sim.snapshot().to_bytes())
    };
    assert_eq!(after(1, -9.5, true), after(0, -3.5, false));
}

#[test]
fn the_samples_of_version_1_show_what_they_did_and_play_on() {
    for number in 1..=13 {
        let name = format!("{}/tests/sim/version_1/{number}", env!("CARGO_MANIFEST_DIR"));
        let migrated = Snapshot::from_bytes(&std::fs::read(format!("{name}.snapshot")).unwrap()).unwrap();
        let [mut direct, mut stored_again] = [(); 2].map(|()| gallery().0);
        direct.restore(&migrated).unwrap();
        assert_eq!(
            facts(&direct),
            std::fs::read_to_string(format!("{name}.txt")).unwrap(),
            "sample {number}"
        );

        stored_again.restore(&Snapshot::from_bytes(&migrated.to_bytes()).unwrap()).unwrap();
        assert_eq!(run(&mut direct, 60), run(&mut stored_again, 60), "sample {number}");
        assert_eq!(direct.hash(), stored_again.hash(), "sample {number}");
    }
}

fn change_at_random(rounds: u64) {
    let (originals, mut yard) =
        ([(1, 90), (2, 200), (3, 310)].map(|(seed, ticks)| busy(seed, ticks)), Yard::new([0; 3]));
    let header = &originals[0][..12];
    let (mut played, mut panicked) = (0, Vec::new());
    for round in 0..rounds {
        let mut rng = Rng::with_seed(round);
        let mut bytes = sections_of(&originals[rng.usize(..3)]).to_vec();
        for _ in 0..rng.u8(1..4) {
            let at = rng.usize(..bytes.len());
            match rng.u8(..4) {
                // These make a number of variable length huge.
                0 => bytes[at..].iter_mut().take([3, 4, 8, 9][rng.usize(..4)]).for_each(|byte| *byte = 0xff),
                1 => bytes[at] ^= 1 << rng.u8(..8),
                2 => bytes[at] = [0, 1, 0x7f, 0xff][rng.usize(..4)],
                _ => bytes[at] = rng.u8(..),
            }
        }
        let bytes = [header, &(bytes.len() as u64).to_le_bytes(), &bytes].concat();
        let bytes = [&bytes[..], &checksum(&bytes)].concat();
        let play = || {
            if Snapshot::from_bytes(&bytes).and_then(|snapshot| yard.sim.restore(&snapshot)).is_ok() {
                run(&mut yard.sim, 3);
                played += 1;
            }
        };
        if catch_unwind(AssertUnwindSafe(play)).is_err() {
            panicked.push(round);
            yard = Yard::new([0; 3]);
        }
    }
    assert_eq!(panicked, [0; 0]);
    assert!(played > rounds / 10, "only {played} were played");
}

#[test]
fn changed_bytes_with_a_mended_checksum_never_panic() {
    change_at_random(3000);
}

#[test]
#[ignore = "tries 12,000 snapshots"]
fn changed_bytes_never_panic_at_length() {
    change_at_random(12_000);
}

/// The file is never written again: every release must open it.
#[test]
fn a_snapshot_of_version_1_opens_and_plays_on() {
    let snapshot = Snapshot::from_bytes(include_bytes!("version_1.snapshot")).unwrap();
    let mut sim = Yard::new([0; 3]).sim;
    sim.restore(&snapshot).unwrap();
    let actors: Vec<_> = sim.actors().map(|(id, _)| id).collect();
    let [hero, dummy, walker, seeker, chaser] = actors[..] else { panic!("{actors:?}") };
    let fighter = |actor| *sim.combat().fighter(actor).unwrap();
    assert_eq!((sim.ticks(), sim.projectiles().len(), sim.world().get([10, 0, 10])), (6, 1, Block::SOLID));
    assert_eq!((fighter(hero).health(), fighter(dummy).health(), fighter(dummy).team()), (40, 33, 1));
    assert!(fighter(hero).attack().is_some() && fighter(dummy).reel().is_some());
    assert_eq!(sim.actor(walker).unwrap().path().cells().last(), Some(&[6, 0, 0]));
    assert_eq!(sim.actor(seeker).unwrap().body().feet(), [-20.5, 0.0, 20.5]);

    assert_eq!(victims(&run(&mut sim, 600)), [seeker]);
    let cell = |actor| sim.actor(actor).unwrap().body().cell();
    assert_eq!(cell(walker), [6, 0, 0]);
    assert_eq!((cell(seeker)[0] + 9).abs() + (cell(seeker)[2] - 9).abs(), 1);
    assert!((0..3).all(|i| (cell(chaser)[i] - cell(hero)[i]).abs() <= 2));
}
