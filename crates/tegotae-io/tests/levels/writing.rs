//! Writing worlds, and reading them back.

use std::path::Path;

use tegotae::voxel::{Block, BlockKind, Direction, World};
use tegotae_io::{ErrorKind, Level, Writer};

use crate::{YARD, kind_at, level, load, state_at, try_level};

/// Compares every cell, where `copy` lies `shift` further on. Block ids may differ.
#[track_caller]
fn assert_plays_alike(world: &World, copy: &World, shift: [i32; 3], mut also: impl FnMut(Block, Block)) {
    assert_eq!(world.block_count(), copy.block_count());
    let facts = |world: &World, block| {
        let kind = world.kinds().get(block);
        let door = kind.as_door().map(|both| {
            (both[0] == block, both.map(|state| world.kinds().get(state).boxes().collect::<Vec<_>>()))
        });
        let nature =
            (kind.is_liquid(), kind.is_climbable(), kind.is_harmful(), kind.friction(), kind.path_cost());
        let harmful_boxes: Vec<_> = kind.harmful_boxes().collect();
        let effects = (kind.is_one_way(), kind.speed_factor(), kind.bounce(), kind.carry(), harmful_boxes);
        (kind.boxes().collect::<Vec<_>>(), kind.as_slope(), nature, effects, kind.sticky_fall_speed(), door)
    };
    let [min, max] = world.bounds().unwrap();
    let mut compared = vec![None; 1 << 16];
    for y in min[1]..=max[1] {
        for (x, z) in (min[2]..=max[2]).flat_map(|z| (min[0]..=max[0]).map(move |x| (x, z))) {
            let (ours, theirs) = (world.get([x, y, z]), copy.get([x + shift[0], y + shift[1], z + shift[2]]));
            if compared[usize::from(ours.id())].replace(theirs) != Some(theirs) {
                assert_eq!(facts(world, ours), facts(copy, theirs), "at {x} {y} {z}");
                also(ours, theirs);
            }
        }
    }
}

#[track_caller]
fn assert_text_is_exact(level: &Level) {
    let copy = load(Writer::from_level(level).to_text().unwrap());
    assert_plays_alike(level.world(), copy.world(), [0; 3], |ours, theirs| {
        assert_eq!((level.state(ours), level.color(ours)), (copy.state(theirs), copy.color(theirs)));
    });
    assert!(level.markers().eq(copy.markers()));
}

#[track_caller]
fn assert_schem_plays_alike(level: &Level) {
    let writer = Writer::from_level(level);
    assert_eq!(writer.schem_losses().unwrap(), [""; 0]);
    let shift = level.world().bounds().unwrap()[0].map(|low| -low);
    assert_plays_alike(level.world(), load(writer.to_schem().unwrap()).world(), shift, |_, _| {});
}

#[test]
fn a_level_comes_back_from_text() {
    assert_text_is_exact(&load(YARD));
    assert_text_is_exact(&level(
        "block a = oak_fence alone\nblock b = stone color #010203\nblock c = mod:pipe[a=b]\nblock d = ice harmful\n\
         block e = solid name \"say \"\"//\"\"\"\nblock f = open D\nmarker = = = in e\nlayer\naabcdef#=",
    ));
}

#[test]
fn trapdoors_and_sticky_blocks_come_back_from_text_and_from_a_schem() {
    let states =
        "block t = oak_trapdoor[open=false]\nblock u = open t\nblock m = mod:maple_door\nblock w = cobweb\n";
    assert_schem_plays_alike(&level(&format!("{states}layer\ntumw")));
    let own = "block c = oak_trapdoor color #102030\nblock s = solid sticky 2\n";
    let level = level(&format!("{states}{own}layer\ntumwcs"));
    assert_eq!(kind_at(&level, [0; 3]).as_door(), Some([0, 1].map(|x| level.world().get([x, 0, 0]))));
    assert_eq!(kind_at(&level, [5, 0, 0]).sticky_fall_speed(), Some(2.0));
    assert_text_is_exact(&level);
}

#[test]
fn a_users_own_kinds_come_back_from_text() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut world = World::new();
    let mut blocks = vec![Block::AIR, Block::SOLID];
    blocks.extend(world.add_door(BlockKind::SOLID, BlockKind::layer(0.1).unwrap()).unwrap());
    for _ in 0..300 {
        let uphill = Direction::ALL[random.usize(..4)];
        let mut corners = || [0.0, 0.51].map(|low| [(); 3].map(|()| low + random.f64() * 0.49));
        let shapes = [
            BlockKind::from_boxes(&[corners(), corners()]).unwrap(),
            BlockKind::slope(uphill, random.f64() / 3.0, 0.7).unwrap(),
            BlockKind::stairs(uphill),
            BlockKind::PASSABLE,
        ];
        let kind = random.choice(shapes).unwrap().with_liquid(random.bool()).with_harmful(random.bool());
        let kind = kind.with_climbable(random.bool()).with_friction(0.01 + random.f64()).unwrap();
        blocks.push(world.add_kind(kind.with_path_cost(random.u32(..3)).unwrap()).unwrap());
    }
    for _ in 0..4000 {
        let cell = [random.i32(-20..20), random.i32(-4..4), random.i32(29_999_980..30_000_000)];
        world.set(cell, blocks[random.usize(..blocks.len())]).unwrap();
    }
    assert_plays_alike(&world, load(Writer::new(&world).to_text().unwrap()).world(), [0; 3], |_, _| {});
}

#[test]
fn the_text_is_as_a_person_would_type_it() {
    let typed = "tegotae level 1\norigin 0 5 0\nblock # = stone\nblock ~ = water\n\nlayer 0..2\n#~\n##\n\nlayer 4\n#.\n";
    assert_eq!(Writer::from_level(&load(typed)).to_text().unwrap(), typed);
}

#[test]
fn minecraft_states_come_back_from_a_schem() {
    // More than 128 states, so that some take two bytes.
    let letters: Vec<char> = ('一'..).take(200).collect();
    let legend: String = letters
        .iter()
        .zip(0..)
        .map(|(c, n)| format!("block {c} = snow[layers={},n={n}]\n", n % 8 + 1))
        .collect();
    let row = String::from_iter(letters);
    assert_schem_plays_alike(&level(&format!("origin -9 3 7\n{legend}layer\n{row}\nlayer x2\n#D#+G\n~!I^_")));
}

#[test]
fn a_schem_holds_the_nearest_block_and_says_what_changed() {
    let own = level(
        "block a = solid color #e07020\nblock b = height 0.5\nblock c = passable liquid harmful\n\
         block d = solid opens passable\nblock e = grass_path\nmarker P = spawn\nlayer\nabcdeEP",
    );
    let writer = Writer::from_level(&own);
    let copy = load(writer.to_schem().unwrap());
    let expected = [
        "orange_concrete",
        "smooth_stone_slab[type=bottom]",
        "lava",
        "oak_fence_gate[facing=north,open=false]",
        "dirt_path",
        "stone_brick_stairs[facing=east,half=bottom]",
    ];
    assert_eq!([0, 1, 2, 3, 4, 5].map(|x| state_at(&copy, [x, 0, 0])), expected);
    let losses = writer.schem_losses().unwrap();
    let subjects: Vec<_> = losses.iter().filter_map(|loss| loss.split(' ').next()).collect();
    assert_eq!(subjects, ["text:d", "slope_east", "markers"]);
}

#[test]
fn an_empty_world_comes_back_empty() {
    let world = World::new();
    for bytes in [Writer::new(&world).to_text().unwrap().into(), Writer::new(&world).to_schem().unwrap()] {
        assert_eq!(load(bytes).world().block_count(), 0);
    }
}

#[test]
fn a_world_that_cannot_be_written_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept");
    let mut world = World::new();
    world.set([0; 3], Block::SOLID).unwrap();
    Writer::new(&world).save_text(&path).unwrap();

    let unnamed = Writer::new(&world).with_marker("two\nlines", [0; 3]).save_text(&path);
    assert_eq!(unnamed.unwrap_err().kind(), ErrorKind::Unsupported);
    world.set([70_000, 0, 0], Block::SOLID).unwrap();
    assert_eq!(Writer::new(&world).save_schem(&path).unwrap_err().kind(), ErrorKind::TooLarge);
    world.set([0, 0, 70_000], Block::SOLID).unwrap();
    assert_eq!(Writer::new(&world).save_text(&path).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(tegotae_io::load(&path).unwrap().world().block_count(), 1);
}

#[test]
#[ignore = "needs the worlds in TEGOTAE_DATA"]
fn real_worlds_come_back() {
    let folder =
        Path::new(&std::env::var_os("TEGOTAE_DATA").expect("TEGOTAE_DATA is not set")).join("worlds");
    let manifest = std::fs::read(folder.join("manifest.json")).unwrap();
    let mut entries: Vec<serde_json::Value> = serde_json::from_slice(&manifest).unwrap();
    entries.retain(|entry| entry["blocks"].as_u64().is_some_and(|blocks| (1..1_000_000).contains(&blocks)));
    assert!(entries.len() >= 10);
    for entry in entries {
        let level = tegotae_io::load(folder.join(entry["file"].as_str().unwrap())).unwrap();
        assert_text_is_exact(&level);
        assert_schem_plays_alike(&level);
    }
}

#[test]
fn platforms_effects_and_hazard_boxes_are_read_and_come_back_from_text() {
    let level = level(
        "block p = oak_slab[type=top] one-way\nblock q = solid ONEWAY climbable\nblock m = solid speed 0.4 bounce 0.5\n\
         block c = water carry 1.5, -2, 0\nblock s = passable hazard 0 0 0 1 0.25 1 hazard 0 0 0 0.5 1 1 name speed\n\
         layer\npqmcs",
    );
    let spikes = [[[0.0; 3], [1.0, 0.25, 1.0]], [[0.0; 3], [0.5, 1.0, 1.0]]];
    let expected = [
        BlockKind::from_boxes(&[[[0.0, 0.5, 0.0], [1.0; 3]]]).and_then(|kind| kind.with_one_way(true)),
        BlockKind::SOLID.with_climbable(true).with_one_way(true),
        BlockKind::SOLID.with_speed_factor(0.4).and_then(|kind| kind.with_bounce(0.5)),
        BlockKind::PASSABLE.with_liquid(true).with_carry([1.5, -2.0, 0.0]),
        BlockKind::PASSABLE.with_harmful_boxes(&spikes),
    ];
    for (x, kind) in (0..).zip(expected) {
        assert_eq!(kind_at(&level, [x, 0, 0]), &kind.unwrap());
    }
    assert_text_is_exact(&level);
    assert_eq!(Writer::from_level(&level).schem_losses().unwrap().len(), 5);
}

#[test]
fn a_platform_or_an_effect_that_cannot_be_is_refused_with_its_place() {
    let faults = [
        ("passable one-way", "column 20: a one-way platform needs a shape"),
        ("slope east one-way", "column 22: a slope can't be one-way"),
        ("solid speed 2", "column 23: a block's speed factor is 2"),
        ("solid bounce", "a number"),
        ("solid carry 1 0", "three numbers"),
        ("solid hazard 0 0 0 1 2 1", "column 17: a box's y is 2"),
    ];
    for (words, cause) in faults {
        let error = try_level(&format!("block a = {words}\nlayer\na")).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
