//! Scene files, which are then started and played.

use tegotae::data::Definitions3;
use tegotae::voxel::{Block, World};
use tegotae_arena::{Feel, Fight, Options, Scene};

pub(crate) const SMALL: &str = "tegotae_scene = 1\nhero.walker = 'a'\n[walkers.a]\nhealth = 9\nattacks = ['b']\n\
    emitters = ['d']\n[attacks.b]\nhitbox = { shape = 'sphere', center = [0, 1, -1], radius = 2 }\n\
    ticks = [1, 2, 1]\ndamage = 5\nworld_stop = { ticks = 2, scale = 0.5 }\n[projectiles.c]\ndamage = 1\n\
    [emitters.d]\nprojectile = 'c'\nspeed = 9\nevery = 2\n[[waves]]\ndelay = 0\nenemies = { a = 2 }\n";

const MACHINES: &str = "tegotae_scene = 1\nhero.walker = 'a'\ncrowd.actors = 3\n[walkers.a]\nhealth = 9\n\
    jump_height = 1.5\nmoves = ['all', 'leap', 'link']\nmovement = { air_jumps = 1, flying = false }\n\
    [[solids]]\nfrom = [0, 2, 0]\nto = [2, 3, 2]\nwaypoints = [[0, -2, 0], [1, 0, 1]]\nspeed = 20\nwait = 1\n\
    [[links]]\nstart = [0, 0, 0]\nend = [3, 1, 3]\ncost = 5\nboth_ways = true\n";

pub(crate) fn floor() -> World {
    let mut world = World::new();
    world.fill([0, -1, 0], [3, -1, 3], Block::SOLID).unwrap();
    world.set([3, 0, 3], Block::SOLID).unwrap();
    world
}

/// A scene may ask for a hundred thousand actors, which takes long and is no fault.
pub(crate) fn is_small(fight: &Fight) -> bool {
    fight.simulation().actors().count() < 40 && fight.simulation().projectiles().len() < 400
}

pub(crate) fn run(input: &[u8]) -> bool {
    let Ok(scene) = Scene::from_bytes("sample", input) else { return false };
    let (_, feel) = Feel::PRESETS[input.len() % Feel::PRESETS.len()];
    let data = scene.data_with(feel);
    assert!(data.contains("[attacks") || scene.hero_attacks().next().is_none(), "{data}");
    toml::from_str::<Definitions3>(&data).unwrap_or_else(|error| panic!("{error}\n{data}"));
    let asked = scene.options();
    let options = Options { actors: asked.actors.min(3), bullets: asked.bullets.min(5), ..asked };
    let Ok(mut fight) = Fight::with_scene(&scene, floor(), options) else { return false };
    let (start, hash) = (fight.snapshot(), fight.hash());
    for _ in 0..24 {
        if !is_small(&fight) || fight.tick().is_err() {
            break;
        }
    }
    fight.restore(&start).unwrap();
    assert_eq!(fight.hash(), hash);
    true
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let files = [
        include_str!("../../../demo/arena/scenes/crowd.toml"),
        include_str!("../../../demo/arena/scenes/ring.toml"),
        include_str!("../../../demo/arena/scenes/waves.toml"),
        include_str!("../../../demo/arena/scenes/game.toml"),
        include_str!("../../../demo/arena/scenes/platformer.toml"),
        include_str!("../../../demo/arena/scenes/tower.toml"),
    ];
    // A place in the built-in arena is none on the small floor.
    let placeless = |text: &str| {
        let lines =
            text.lines().filter(|line| !line.starts_with("at = ") || text.contains("[emitters.ring]"));
        lines.flat_map(|line| [line, "\n"]).collect::<String>().into_bytes()
    };
    files.map(placeless).into_iter().chain([MACHINES.into()]).chain(crate::saved(SMALL)).collect()
}
