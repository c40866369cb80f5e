//! Results that must never change within one version of the rules.
//!
//! `TEGOTAE_PIN=1 cargo test -p tegotae-bits --test pinned` rewrites the hashes and the sample replay.

use std::fs;

use tegotae::hit::Simd;
use tegotae::sim::RULES_VERSION;
use tegotae_arena::{Fight, Recorder, Replay, Scene, builtin_arena};
use tegotae_bits::scene_digests;

/// A sample file, made anew first if that was asked for.
fn sample(name: &str, make: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    let path = format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("TEGOTAE_PIN").is_some() {
        fs::write(&path, make()).unwrap();
    }
    fs::read(path).unwrap()
}

#[test]
fn the_pinned_hashes_hold_at_every_vector_width_and_thread_count() {
    let pinned = String::from_utf8(sample("hashes.txt", || scene_digests(|_| ()).into())).unwrap();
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
    let file = sample("version-1.replay", || {
        let scene = Scene::from_bytes("sample", include_bytes!("samples/version-1.toml")).unwrap();
        let (world, colors) = builtin_arena();
        let mut fight = Fight::with_scene(&scene, world, scene.options()).unwrap();
        let mut recorder = Recorder::new(&fight, &colors).unwrap();
        for _ in 0..300 {
            let input = fight.bot_input();
            fight.tick_with(input).unwrap();
            recorder.record(input, &fight);
        }
        recorder.finish()
    });
    let replay = Replay::read(&file[..]).unwrap();
    let mut fight = replay.start().unwrap();
    let difference = replay.play(&mut fight).unwrap();
    assert_eq!((fight.simulation().ticks(), replay.is_cut()), (300, false));
    assert!(
        difference.is_none() || replay.rules_version() < RULES_VERSION,
        "differs from tick {difference:?}"
    );
}
