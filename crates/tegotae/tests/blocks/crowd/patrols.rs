//! Dozens of mixed sizes that go back and forth through every kind of narrow place.

use fastrand::Rng;
use tegotae::body::Movement;
use tegotae::nav::{Path, Planner, Profile, Progress, Request, Status};
use tegotae::voxel::{Block, World};

use super::{Game, RATES, floor, sized};
use crate::levels::add;

const PLACES: [&str; 10] = [
    "door",
    "corridor",
    "bridge",
    "icy bridge",
    "thorns",
    "gap",
    "ladder and hole",
    "steps",
    "terraces",
    "rough ground",
];

/// Two yards, from x = -10 to -1 and from 8 to 17, with a narrow place between. Gives the level of the second yard.
fn level(place: &str, rng: &mut Rng) -> (World, i32) {
    let mut world = floor([-10, -6], [17, 6]);
    let [lava, thorns, ice, door, rungs, slab, stairs, water] =
        ['!', 'x', 'i', 'D', 'H', '_', '>', '~'].map(|letter| add(&mut world, letter));
    let mut fill = |low, high, block| world.fill(low, high, block).unwrap();
    let (z, width) = (rng.i32(-3..=2), rng.i32(0..=1));
    // A way from one yard to the other, with a bend in it.
    let bent = [([0, z], [4, z + width]), ([4, z], [4 + width, z + 2]), ([4, z + 2], [7, z + 2 + width])];
    let mut far_level = 0;
    match place {
        "door" => {
            fill([3, 0, -6], [3, 4, 6], Block::SOLID);
            fill([3, 0, z], [3, 1, z + width], door);
        }
        "corridor" | "thorns" => {
            fill([0, 0, -6], [7, 4, 6], if place == "thorns" { thorns } else { Block::SOLID });
            bent.into_iter().for_each(|(a, b)| fill([a[0], 0, a[1]], [b[0], 4, b[1]], Block::AIR));
        }
        "bridge" | "icy bridge" => {
            fill([0, -2, -6], [7, -1, 6], lava);
            let deck = if place == "bridge" { Block::SOLID } else { ice };
            bent.into_iter().for_each(|(a, b)| fill([a[0], -1, a[1]], [b[0], -1, b[1]], deck));
        }
        "gap" => {
            fill([0, -1, -6], [7, -1, 6], Block::AIR);
            [0, 1, 3, 6, 7].into_iter().for_each(|x| fill([x, -1, z], [x, -1, z + width], Block::SOLID));
        }
        "ladder and hole" => {
            far_level = 3;
            fill([4, 0, -6], [17, 2, 6], Block::SOLID);
            fill([4, 3, -6], [4, 6, 6], Block::SOLID);
            fill([3, 0, z], [3, 2, z], rungs);
            fill([4, 3, z], [4, 6, z], Block::AIR);
            fill([4, 0, z + 3], [6, 1, z + 3], Block::AIR);
            fill([6, 2, z + 3], [6, 2, z + 3], Block::AIR);
        }
        "steps" => {
            far_level = 3;
            fill([0, -2, -6], [7, -1, 6], lava);
            fill([8, 0, -6], [17, 2, 6], Block::SOLID);
            for (x, height) in (0..).zip([0, 0, 1, 1, 2, 2, 3, 3]) {
                fill([x, -1, z], [x, height - 1, z + width], Block::SOLID);
            }
            fill([1, 0, z], [1, 0, z + width], slab);
            fill([3, 1, z], [3, 1, z + width], stairs);
        }
        // On stairs a follower has to stop on exact places.
        "terraces" => {
            far_level = 8;
            fill([8, 0, -6], [17, 7, 6], Block::SOLID);
            for x in 0..8 {
                fill([x, -1, z - 1], [x, x - 1, z + 1], Block::SOLID);
                fill([x, x, z - 1], [x, x, z + 1], stairs);
            }
        }
        _ => {
            for (x, z) in (0..8).flat_map(|x| (-6..=6).map(move |z| (x, z))) {
                match rng.u32(..14) {
                    0 => fill([x, -1, z], [x, -1, z], Block::AIR),
                    1 => fill([x, -1, z], [x, -1, z], lava),
                    2 => fill([x, 0, z], [x, 0, z], thorns),
                    3 => fill([x, 0, z], [x, 0, z], slab),
                    4 => fill([x, 0, z], [x, 0, z], stairs),
                    5 => fill([x, 0, z], [x, 0, z], water),
                    6 | 7 => fill([x, 0, z], [x, rng.i32(0..3), z], Block::SOLID),
                    _ => {}
                }
            }
        }
    }
    (world, far_level)
}

/// Rats, people, quick ones and brutes, each with its mass.
fn folk(nth: usize) -> (Profile, f32) {
    let quick = Movement::default().with_speed(8.0).unwrap();
    match nth % 6 {
        0 => (sized(0.3, 0.4), 0.1),
        1 => (sized(0.9, 1.4), 2.0),
        2 => (sized(1.4, 1.9), 10.0),
        3 => (Profile::default().with_movement(quick), 1.0),
        _ => (Profile::default(), 1.0),
    }
}

/// Adds one who patrols between two cells, if it has a way there and back.
fn enlist(game: &mut Game, posts: &mut Vec<[[i32; 3]; 2]>, nth: usize, [from, to]: [[i32; 3]; 2]) {
    let (profile, mass) = folk(nth);
    let (mut planner, mut path) = (Planner::new(profile), Path::new());
    let mut has_way = |from, to| {
        planner.find(&game.world, &Request::new(from, to).with_budget(20_000), &mut path) == Status::Found
    };
    if has_way(to, from) && has_way(from, to) {
        let index = game.add(profile, path.points().next().unwrap());
        game.bodies[index].set_mass(mass).unwrap();
        game.minds[index].follower.go_to(to);
        posts.push([from, to]);
    }
}

/// Plays until each has been there and back, and says what went wrong if that takes too long or anyone is hurt.
fn patrol(game: &mut Game, posts: &[[[i32; 3]; 2]], seconds: u32) -> Result<(), String> {
    let mut trips = vec![0; posts.len()];
    let tell = |game: &Game, index: usize, what: &str| {
        let body = &game.bodies[index];
        Err(format!("number {index}, {:.1} wide, {what} at {:.2?}", body.walker().width(), body.feet()))
    };
    for _ in 0..seconds * game.rate {
        game.tick();
        for (index, mind) in game.minds.iter_mut().enumerate() {
            if mind.progress == Progress::Arrived {
                mind.follower.go_to(posts[index][trips[index] % 2]);
                trips[index] += 1;
            }
        }
        if let Some(index) = game.minds.iter().position(|mind| mind.is_hurt) {
            return tell(game, index, "is hurt");
        }
        if trips.iter().all(|&trips| trips >= 2) {
            return Ok(());
        }
    }
    tell(game, trips.iter().position(|&trips| trips < 2).unwrap_or(0), "is still on its way")
}

fn patrol_every_place(seeds: std::ops::Range<u64>) {
    let mut faults = Vec::new();
    for (seed, place) in seeds.flat_map(|seed| PLACES.map(|place| (seed, place))) {
        let rng = &mut Rng::with_seed(seed);
        let (world, far_level) = level(place, rng);
        let rate = RATES[seed as usize % RATES.len()];
        let (mut game, mut posts) = (Game::new(world, rate), Vec::new());
        for nth in 0..36 {
            let mut ends =
                [[rng.i32(-9..-3), 0, rng.i32(-5..5)], [rng.i32(10..16), far_level, rng.i32(-5..5)]];
            rng.shuffle(&mut ends);
            enlist(&mut game, &mut posts, nth, ends);
        }
        assert!(
            posts.len() >= 24 || place == "rough ground",
            "{place}, seed {seed}: only {} have a way",
            posts.len()
        );
        let fault = patrol(&mut game, &posts, 150).err();
        faults.extend(fault.map(|fault| format!("{place}, seed {seed}, {rate} ticks a second: {fault}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn two_way_patrols_all_get_through_unhurt() {
    patrol_every_place(0..2);
}

#[test]
#[ignore = "plays about 1,000 games"]
fn two_way_patrols_all_get_through_unhurt_at_length() {
    patrol_every_place(2..104);
}
