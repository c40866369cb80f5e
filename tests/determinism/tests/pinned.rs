//! Results that must never change within one version of the rules.
//!
//! `TEGOTAE_PIN=1 cargo test -p tegotae-bits --test pinned` rewrites the hashes.

use std::fs;

use tegotae::hit::Simd;
use tegotae::sim::RULES_VERSION;
use tegotae_arena::{Fight, Replay};
use tegotae_bits::scene_digests;

#[test]
fn the_pinned_hashes_hold_at_every_vector_width_and_thread_count() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/hashes.txt");
    if std::env::var_os("TEGOTAE_PIN").is_some() {
        fs::write(path, scene_digests(|_| ())).unwrap();
    }
    let pinned = fs::read_to_string(path).unwrap();
    for simd in [Simd::SCALAR, Simd::detect()] {
        for threads in [1, 2, 5] {
            let prepare = |fight: &mut Fight| {
                fight.set_simd(simd);
                fight.set_threads(threads > 1);
            };
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let digests = pool.install(|| scene_digests(prepare));
            assert_eq!(digests, pinned.replace('\r', ""), "{} on {threads} threads", simd.name());
        }
    }
}

#[test]
fn a_version_1_replay_still_plays() {
    let replay = Replay::read(&include_bytes!("samples/version-1.replay")[..]).unwrap();
    let mut fight = replay.start().unwrap();
    let difference = replay.play(&mut fight).unwrap();
    assert_eq!((fight.simulation().ticks(), replay.is_cut()), (300, false));
    assert!(
        difference.is_none() || replay.rules_version() < RULES_VERSION,
        "differs from tick {difference:?}"
    );
}
