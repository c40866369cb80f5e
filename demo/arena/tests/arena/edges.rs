//! The hero in small worlds, which end in the void.

use std::path::Path;

use tegotae::voxel::{Block, World};
use tegotae_arena::{Buttons, Error, Fight, Input, Phase, Scene, arena_of};

/// The built-in game with no enemies, and with `hero` among its hero's keys.
fn alone(world: World, hero: &str) -> Result<Fight, Error> {
    let text = Scene::game().text().replace("comes_back = false", &format!("comes_back = false\n{hero}"));
    let (top, rest) = text.split_once("[[waves]]").unwrap();
    let walkers = &rest[rest.find("[walkers.").unwrap()..];
    let text = format!("{top}[[waves]]\ndelay = 99999\nenemies = {{}}\n{walkers}");
    let scene = Scene::from_bytes("alone", text.as_bytes()).unwrap();
    Fight::with_scene(&scene, world, scene.options())
}

fn feet(fight: &Fight) -> [f64; 3] {
    fight.simulation().actor(fight.hero()).unwrap().body().feet()
}

fn attack(start: &Fight, button: usize, facing: f32) -> Fight {
    let mut fight = start.clone();
    let input = Input::default().with_facing(facing).with_buttons(Buttons::ATTACKS[button]);
    (0..400).for_each(|_| fight.tick_with(input).unwrap());
    fight
}

/// A yard of 16 by 16 with a hut at its middle.
fn yard() -> World {
    let mut world = World::new();
    world.fill([0, 0, 0], [15, 0, 15], Block::SOLID).unwrap();
    world.fill([3, 1, 3], [12, 4, 11], Block::SOLID).unwrap();
    world
}

#[test]
fn the_hero_starts_clear_of_the_edge_and_before_what_is_built() {
    assert_eq!(feet(&alone(yard(), "").unwrap()), [7.5, 1.0, 12.5]);
}

#[test]
fn lunges_carry_the_hero_toward_an_edge_and_not_over_it() {
    let start = alone(yard(), "at = [13.5, 1, 13.5]").unwrap();
    for (button, facing) in [(0, 180.0), (1, 270.0), (0, 225.0)] {
        let fight = attack(&start, button, facing);
        let [x, y, z] = feet(&fight);
        assert!(fight.phase() == Phase::Fighting && y == 1.0 && (x > 14.5 || z > 14.5), "{x}, {y}, {z}");
    }
}

#[test]
#[ignore = "needs the worlds in TEGOTAE_DATA"]
fn the_hero_survives_attacking_from_the_start_in_every_world() {
    let data = std::env::var_os("TEGOTAE_DATA").expect("TEGOTAE_DATA is not set");
    let (mut paths, mut played) = (vec![Path::new(&data).join("worlds")], 0);
    let kinds = ["mca", "schem", "schematic", "litematic", "nbt", "vox"];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if kinds.iter().any(|kind| path.extension() == Some(kind.as_ref())) {
            let start = alone(arena_of(tegotae_io::load(&path).unwrap()).0, "");
            let start = start.unwrap_or_else(|error| panic!("{path:?}: {error}"));
            for way in 0..8 {
                let fight = attack(&start, way % 2, way as f32 * 45.0);
                assert_eq!(fight.phase(), Phase::Fighting, "{path:?}, way {way}, from {:?}", feet(&start));
            }
            played += 1;
        }
    }
    assert!(played >= 25, "{played}");
}
