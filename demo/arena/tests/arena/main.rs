//! Scenes, the fights that they describe, and replays.

mod edges;
mod fight;
mod game;
mod machines;
mod replay;
mod scene;

use tegotae_arena::{Fight, Scene, builtin_arena};

const WAVES: &str = include_str!("../../scenes/waves.toml");

fn start(text: &str) -> Fight {
    let scene = Scene::from_bytes("test.toml", text.as_bytes()).unwrap();
    Fight::with_scene(&scene, builtin_arena().0, scene.options()).unwrap()
}

fn play(fight: &mut Fight, ticks: u64) {
    (0..ticks).for_each(|_| fight.tick().unwrap());
}
