use std::collections::BTreeMap;

use fastrand::Rng;
use tegotae::voxel::{Block, BlockKind, BlockStorage, Chunk, LIMIT, World};

#[test]
fn edits_agree_with_a_plain_map() {
    let mut rng = Rng::with_seed(1);
    let (mut world, mut plain) = (World::new(), BTreeMap::new());
    let mut blocks = vec![Block::AIR; 150];
    blocks.extend((0..300).map(|_| world.add_kind(BlockKind::SOLID).unwrap()));
    for round in 0..6000 {
        let from = [(); 3].map(|()| rng.i32(-24..24));
        let size = if round % 400 == 399 { 36 } else { 3 };
        let to = from.map(|c| c + rng.i32(0..size));
        let block = blocks[rng.usize(..blocks.len())];
        world.fill(to, from, block).unwrap();
        for x in from[0]..=to[0] {
            for y in from[1]..=to[1] {
                for z in from[2]..=to[2] {
                    plain.insert([x, y, z], block);
                }
            }
        }
    }
    assert!(plain.iter().all(|(&cell, &block)| world.get(cell) == block));
    plain.retain(|_, block| *block != Block::AIR);
    assert_eq!(world.block_count(), plain.len() as u64);
    let along = |i: usize| plain.keys().map(move |cell| cell[i]);
    let bounds = [[0, 1, 2].map(|i| along(i).min().unwrap()), [0, 1, 2].map(|i| along(i).max().unwrap())];
    assert_eq!(world.bounds(), Some(bounds));
    assert_eq!(world.levels(), bounds[0][1]..=bounds[1][1]);
}

#[test]
fn chunks_that_come_and_go_lose_no_others() {
    let mut rng = Rng::with_seed(2);
    let mut world = World::new();
    let mut cells: Vec<_> = (0..3000).map(|_| [(); 3].map(|()| rng.i32(-LIMIT..=LIMIT))).collect();
    cells.iter().for_each(|&cell| world.set(cell, Block::SOLID).unwrap());
    while let Some(cell) = cells.pop() {
        world.set(cell, Block::AIR).unwrap();
        assert!(world.is_air(cell) && cells.iter().step_by(7).all(|&cell| !world.is_air(cell)));
    }
    assert_eq!((world.block_count(), world.bounds()), (0, None));
}

#[test]
fn a_chunk_can_hold_a_different_block_in_every_cell() {
    let mut world = World::new();
    let palette: Vec<_> = (0..4096).map(|_| world.add_kind(BlockKind::SOLID).unwrap()).collect();
    world
        .set_chunk([-1, 0, 0], Chunk::from_palette(&palette, &std::array::from_fn(|i| i as u16)).unwrap())
        .unwrap();
    world.set([-16, 0, 0], Block::SOLID).unwrap();
    assert_eq!([world.get([-16, 0, 0]), world.get([-15, 2, 3])], [Block::SOLID, palette[512 + 48 + 1]]);
}

#[test]
fn a_bad_edit_is_named_and_changes_nothing() {
    let mut world = World::new();
    let errors = [
        world.set([0, i32::MIN, 0], Block::SOLID),
        world.set([0; 3], Block::from_id(2)),
        world.fill([-LIMIT; 3], [LIMIT; 3], Block::SOLID),
        world.set_chunk([i32::MAX, 0, 0], Chunk::filled(Block::SOLID)),
        Chunk::from_palette(&[Block::AIR], &[1; 4096]).map(drop),
    ];
    for (error, words) in errors.into_iter().zip([
        "-2147483648",
        "block 2",
        "one fill",
        "from the origin",
        "palette index is 1",
    ]) {
        assert!(error.unwrap_err().to_string().contains(words), "{words}");
    }
    assert_eq!(world.block_count(), 0);
}
