//! The hero in small worlds, which end in the void.

use std::path::Path;

use tegotae::voxel::{Block, World};
use tegotae_arena::{Buttons, Fight, Phase, Scene, arena_of};
use tegotae_io::{Level, Writer};

use crate::mash;

/// The built-in game's yard in a level, with its text edited.
fn game_in(level: Level, edit: impl Fn(&str) -> String) -> Fight {
    let scene = Scene::from_bytes("game", edit(Scene::for_level(&level).text()).as_bytes()).unwrap();
    Fight::with_scene(&scene, arena_of(level).0, scene.options()).unwrap()
}

/// With no enemies, and with `hero` in place of its `at`.
fn alone(world: &World, hero: &str) -> Fight {
    game_in(level_of(world), |text| {
        let (top, walkers) =
            (&text[..text.find("[[yard]]").unwrap()], &text[text.find("[walkers.").unwrap()..]);
        let top: Vec<_> = top.lines().filter(|line| !line.starts_with("at =")).collect();
        top.join("\n").replace("[hero]", &format!("[hero]\n{hero}")) + "\n" + walkers
    })
}

fn level_of(world: &World) -> Level {
    tegotae_io::load_bytes("level", Writer::new(world).to_text().unwrap().as_bytes()).unwrap()
}

fn feet(fight: &Fight) -> [f64; 3] {
    crate::feet(fight, fight.hero())
}

fn attack(start: &Fight, button: usize, facing: f32) -> Fight {
    let mut fight = start.clone();
    (0..400)
        .for_each(|_| fight.tick_with(mash(&fight, Buttons::ATTACKS[button]).with_facing(facing)).unwrap());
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
    assert_eq!(feet(&alone(&yard(), "")), [7.5, 1.0, 12.5]);
}

#[test]
fn on_a_wide_plate_the_game_starts_before_the_model() {
    let mut world = World::new();
    world.fill([0, 0, 0], [99, 0, 99], Block::SOLID).unwrap();
    world.fill([70, 1, 10], [80, 12, 20], Block::SOLID).unwrap();
    let [x, y, z] = feet(&game_in(level_of(&world), str::to_owned));
    assert!((72.0..79.0).contains(&x) && y == 1.0 && (23.0..27.0).contains(&z), "{x} {y} {z}");
}

#[test]
fn lunges_carry_the_hero_toward_an_edge_and_not_over_it() {
    let start = alone(&yard(), "at = [13.5, 1, 13.5]");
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
    let (mut paths, mut played) = (["worlds", "levels"].map(|name| Path::new(&data).join(name)).to_vec(), 0);
    let kinds = ["mca", "schem", "schematic", "litematic", "nbt", "vox"];
    while let Some(path) = paths.pop() {
        let is_one_of = |kinds: &[&str]| kinds.iter().any(|kind| path.extension() == Some(kind.as_ref()));
        let level = if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        } else if is_one_of(&kinds) {
            tegotae_io::load(&path).unwrap()
        } else if is_one_of(&["tmx", "json", "ldtk"]) {
            // Some are tilesets, or have no layer that looks like collision.
            let Ok(level) = tegotae_io::load(&path) else { continue };
            level
        } else {
            continue;
        };
        let start = game_in(level, str::to_owned);
        for way in 0..8 {
            let facing =
                if start.scene().is_side_view() { [90.0, -90.0][way / 4] } else { way as f32 * 45.0 };
            // A hero who has fallen comes back with a new handle.
            assert_eq!(
                attack(&start, way % 2, facing).hero(),
                start.hero(),
                "{path:?}, way {way}, from {:?}",
                feet(&start)
            );
        }
        played += 1;
    }
    assert!(played >= 35, "{played}");
}
