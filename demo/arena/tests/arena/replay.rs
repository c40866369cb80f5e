use std::io::Read;

use tegotae::voxel::{BlockKind, Direction};
use tegotae_arena::{Buttons, Fight, Input, Options, Recorder, Replay, ReplayError, builtin_arena};

use crate::start;

/// 70 ticks. At tick `lie`, another input is noted than was played.
fn record(mut fight: Fight, lie: u64) -> Vec<u8> {
    let mut recorder = Recorder::new(&fight, &[]).unwrap();
    for tick in 1..=70 {
        let input = fight.bot_input();
        fight.tick_with(input).unwrap();
        let other = Input::default().with_stick([1.0, 0.0]).with_buttons(Buttons::JUMP);
        recorder.record(if tick == lie { other } else { input }, &fight);
    }
    recorder.finish()
}

fn small() -> Vec<u8> {
    record(start("tegotae_scene = 1 \n hero.walker = 'a' \n walkers.a.health = 1"), 0)
}

fn with_versions(mut file: Vec<u8>, versions: [u8; 4]) -> Vec<u8> {
    let mut crc = flate2::Crc::new();
    crc.update(&versions);
    file[8..16].copy_from_slice([versions, crc.sum().to_le_bytes()].as_flattened());
    file
}

#[test]
fn ids_and_kinds_come_back_exactly() {
    let mut world = builtin_arena().0;
    let ramp = BlockKind::slope(Direction::Left, 0.1, 0.7).unwrap().with_friction(0.3).unwrap();
    let lava = BlockKind::PASSABLE.with_liquid(true).with_harmful(true).with_path_cost(7).unwrap();
    let kinds = [ramp, lava, BlockKind::stairs(Direction::Right).with_climbable(true)];
    let door = world.add_door(BlockKind::layer(1.0 / 3.0).unwrap(), BlockKind::PASSABLE).unwrap();
    let blocks: Vec<_> = kinds.map(|kind| world.add_kind(kind).unwrap()).into_iter().chain(door).collect();
    let cells = [[-17, 0, 3], [5, 40, -9], [29_000_000, -3, 7], [1, 1, 2], [2, 1, 1]];
    cells.iter().zip(&blocks).for_each(|(&cell, &block)| world.set(cell, block).unwrap());
    world.set([99; 3], blocks[0]).and_then(|()| world.set([99; 3], Default::default())).unwrap();
    let scene = crate::WAVES.replace("walker = \"knight\"", "walker = \"knight\"\nat = [-9.5, 0, 0.5]");
    let scene = tegotae_arena::Scene::from_bytes("a", scene.as_bytes()).unwrap();
    let fight =
        Fight::with_scene(&scene, world.clone(), Options { seed: 5, actors: 20, bullets: 50 }).unwrap();

    let replay = Replay::read(&record(fight, 0)[..]).unwrap();
    let mut fight = replay.start().unwrap();
    let back = fight.simulation().world();
    assert_eq!((back.kinds(), back.block_count()), (world.kinds(), world.block_count()));
    assert_eq!(cells.map(|cell| back.get(cell))[..], blocks);
    assert_eq!((replay.play(&mut fight), replay.is_cut()), (Ok(None), false));
}

#[test]
fn effects_and_paired_doors_come_back_exactly() {
    let mut world = builtin_arena().0;
    let plank = BlockKind::layer(0.3).unwrap().with_one_way(true).unwrap();
    let spikes = BlockKind::PASSABLE.with_harmful_boxes(&[[[0.1, 0.0, 0.2], [0.9, 0.4, 0.7]]]).unwrap();
    world.add_door(BlockKind::SOLID, plank).unwrap();
    world.add_kind(BlockKind::SOLID.with_speed_factor(0.3).unwrap()).unwrap();
    world.add_kind(BlockKind::SOLID.with_bounce(0.8).unwrap()).unwrap();
    world.add_kind(BlockKind::SOLID.with_carry([2.0, 0.0, -1.0]).unwrap()).unwrap();
    let lid = world.add_kind(BlockKind::SOLID).unwrap();
    world.add_kind(spikes).unwrap();
    let hole = world.add_kind(BlockKind::PASSABLE.with_sticky(0.5).unwrap()).unwrap();
    world.pair_doors(&[[lid, hole]]).unwrap();
    let fight = Fight::new(world.clone(), Options { seed: 5, actors: 1, bullets: 0 }).unwrap();
    let replay = Replay::read(&record(fight, 0)[..]).unwrap();
    assert_eq!(replay.start().unwrap().simulation().world().kinds(), world.kinds());
}

#[test]
fn older_rules_play_every_input_and_name_the_first_tick_that_differs() {
    let replay = Replay::read(&with_versions(record(start(crate::WAVES), 9), [2, 0, 0, 0])[..]).unwrap();
    let mut fight = replay.start().unwrap();
    assert_eq!((replay.rules_version(), replay.play(&mut fight)), (0, Ok(Some(9))));
    assert_eq!(fight.simulation().ticks(), 70);
}

#[test]
fn a_file_cut_anywhere_keeps_its_whole_frames() {
    let (file, mut lengths) = (small(), Vec::new());
    for end in 1..file.len() {
        match Replay::read(&file[..end]) {
            Ok(replay) if replay.is_cut() => lengths.push(replay.inputs().len()),
            other => assert_eq!(other.err(), Some(ReplayError::CutBeforeStart)),
        }
    }
    lengths.dedup();
    assert_eq!(lengths, [0, 30, 60, 70]);
}

#[test]
fn damage_to_any_byte_is_found() {
    let file = small();
    for at in 0..file.len() {
        let mut damaged = file.clone();
        damaged[at] ^= 0x40;
        let error = Replay::read(&damaged[..]).err();
        assert!(matches!(error, Some(ReplayError::Damaged(_) | ReplayError::NotAReplay)), "{at}: {error:?}");
    }
}

#[test]
fn a_newer_replay_is_refused() {
    for (versions, what) in [([99, 0, 1, 0], "format"), ([2, 0, 99, 0], "rules")] {
        let error = Replay::read(&with_versions(small(), versions)[..]).unwrap_err();
        assert!(matches!(error, ReplayError::Newer(part, 99, _) if part == what));
    }
}

#[test]
fn a_small_file_cannot_ask_for_a_vast_world_or_hold_a_later_section() {
    let checked = |bytes: &[u8]| {
        let mut crc = flate2::Crc::new();
        crc.update(bytes);
        [bytes, &crc.sum().to_le_bytes()].concat()
    };
    // 2²⁰ + 1 chunks, each of which is four zeros: in format 1 after no scene, options or kinds, and as a section.
    let chunks = vec![0; (4 << 20) + 4];
    let old = [&[0, 0, 0, 0, 0, 0x81, 0x80, 0x40][..], &chunks, &[0; 9]].concat();
    let new = [&[4, 0][..], &(chunks.len() as u32).to_le_bytes(), &chunks].concat();
    let later = vec![77, 0, 1, 0, 0, 0, 1];
    for (format, opening, error) in [
        (1, old, ReplayError::TooLarge),
        (2, new, ReplayError::TooLarge),
        (2, later, ReplayError::NewerSection(77)),
    ] {
        let mut packed = Vec::new();
        flate2::read::DeflateEncoder::new(&opening[..], flate2::Compression::fast())
            .read_to_end(&mut packed)
            .unwrap();
        let header = with_versions(small(), [format, 0, 1, 0]);
        let file =
            [&header[..16], &checked(&(packed.len() as u32).to_le_bytes()), &checked(&packed)].concat();
        assert_eq!(Replay::read(&file[..]).err(), Some(error));
    }
}
