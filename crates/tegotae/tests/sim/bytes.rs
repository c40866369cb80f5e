//! Snapshots as files.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use tegotae::combat::Blow;
use tegotae::sim::{ProjectileKind, SimError, Snapshot};
use tegotae::voxel::Block;

use crate::scene::{Yard, checksum, run, victims};

fn busy(seed: u64, ticks: u32) -> Vec<u8> {
    let mut yard = Yard::new([0; 3]);
    (0..ticks).for_each(|_| yard.play(seed));
    yard.sim.snapshot().to_bytes()
}

#[test]
fn a_cut_or_damaged_snapshot_is_refused() {
    let mut bytes = busy(1, 60);
    for at in 0..bytes.len() {
        assert!(
            matches!(Snapshot::from_bytes(&bytes[..at]), Err(SimError::BadSnapshot { .. })),
            "cut at {at}"
        );
        bytes[at] ^= 1 << (at % 8);
        assert!(Snapshot::from_bytes(&bytes).is_err(), "damaged at {at}");
        bytes[at] ^= 1 << (at % 8);
    }
    assert_eq!(Snapshot::from_bytes(&bytes).unwrap().to_bytes(), bytes);
}

#[test]
fn a_version_of_0_or_bytes_to_spare_are_refused_under_a_right_checksum() {
    let whole = busy(1, 1);
    let opens_after = |change: fn(&mut Vec<u8>)| {
        let mut bytes = whole[..whole.len() - 8].to_vec();
        change(&mut bytes);
        bytes.extend(checksum(&bytes));
        Snapshot::from_bytes(&bytes).is_ok()
    };
    assert!(opens_after(|_| ()));
    assert!(!opens_after(|bytes| bytes[8] = 0) && !opens_after(|bytes| bytes[10] = 0));
    assert!(!opens_after(|bytes| bytes.push(0)));
}

#[test]
fn a_newer_snapshot_says_so() {
    let mut bytes = busy(1, 1);
    bytes[8] = 2;
    let error = Snapshot::from_bytes(&bytes).unwrap_err();
    assert_eq!(error.to_string(), "the snapshot has format version 2, and this release reads up to 1");
    (bytes[8], bytes[10]) = (1, 2);
    let error = Snapshot::from_bytes(&bytes).unwrap_err();
    assert_eq!(error.to_string(), "the snapshot has rules version 2, and this release has 1");
}

#[test]
fn a_snapshot_of_another_setup_is_refused_and_changes_nothing() {
    let snapshot = Snapshot::from_bytes(&busy(1, 30)).unwrap();
    let mut more_kinds = Yard::new([0; 3]).sim;
    more_kinds.add_projectile_kind(ProjectileKind::new(Blow::new(1)));
    let slower = Yard::new([0; 3]).sim.with_tick_rate(30).unwrap();
    for (mut sim, cause) in
        [(Yard::new([1, 0, 0]).sim, "world"), (slower, "tick rate"), (more_kinds, "kinds")]
    {
        let before = sim.hash();
        let error = sim.restore(&snapshot).unwrap_err();
        assert!(matches!(error, SimError::OtherSetup { what, .. } if what.contains(cause)), "{error}");
        assert_eq!(sim.hash(), before);
    }
}

fn change_at_random(rounds: u64) {
    let (originals, mut yard) =
        ([(1, 90), (2, 200), (3, 310)].map(|(seed, ticks)| busy(seed, ticks)), Yard::new([0; 3]));
    let (mut played, mut panicked) = (0, Vec::new());
    for round in 0..rounds {
        let mut rng = Rng::with_seed(round);
        let mut bytes = originals[rng.usize(..3)].clone();
        bytes.truncate(bytes.len() - 8);
        for _ in 0..rng.u8(1..4) {
            let at = rng.usize(12..bytes.len());
            match rng.u8(..4) {
                // These make a number of variable length huge.
                0 => _ = bytes.splice(at..at, [0xff; 9].into_iter().take([3, 4, 8, 9][rng.usize(..4)])),
                1 => bytes[at] ^= 1 << rng.u8(..8),
                2 => bytes[at] = [0, 1, 0x7f, 0xff][rng.usize(..4)],
                _ => bytes[at] = rng.u8(..),
            }
        }
        bytes.extend(checksum(&bytes));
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
