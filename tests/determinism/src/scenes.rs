//! The three scenes whose hashes are pinned.

use tegotae_arena::{Fight, Options, Scene, builtin_arena};

use crate::digest;

/// A line for each scene, with a digest of its hashes along the way. `prepare` sees each fight before it starts.
pub fn scene_digests(prepare: impl Fn(&mut Fight)) -> String {
    let read = |text: &str| Scene::from_bytes("pinned", text.as_bytes()).expect("the scene is right");
    let ring = read(include_str!("../../../demo/arena/scenes/ring.toml"));
    let game = read(include_str!("../tests/samples/version-1.toml"));
    // Enough of both for a tick to be split between five threads.
    let crowd = Options { seed: 1, actors: 1_500, bullets: 20_000 };
    let scenes = [
        ("ring", &ring, ring.options(), ring.ticks()),
        ("game", &game, game.options(), game.ticks()),
        ("crowd", &Scene::default(), crowd, 40),
    ];
    let lines = scenes.map(|(name, scene, options, ticks)| {
        let mut fight = Fight::with_scene(scene, builtin_arena().0, options).expect("the arena has ground");
        prepare(&mut fight);
        let mut hashes = Vec::new();
        for left in (0..ticks).rev() {
            fight.tick().expect("the fight stays in the arena");
            hashes.extend((left % 10 == 0).then(|| fight.hash()));
        }
        format!("{name} {:016x}\n", digest(hashes))
    });
    lines.concat()
}
