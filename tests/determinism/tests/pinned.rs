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

/// A replay holds the text of its scene, so these also show that the scenes of each release still open.
#[test]
fn a_replay_of_each_version_still_plays() {
    for name in ["version-1", "version-2", "version-2-platformer"] {
        let file = fs::read(format!("{}/tests/samples/{name}.replay", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let replay = Replay::read(&file[..]).unwrap();
        let mut fight = replay.start().unwrap();
        let difference = replay.play(&mut fight).unwrap();
        assert_eq!((fight.simulation().ticks(), replay.is_cut()), (300, false), "{name}");
        assert!(
            difference.is_none() || replay.rules_version() < RULES_VERSION,
            "{name} differs from tick {difference:?}"
        );
    }
}
