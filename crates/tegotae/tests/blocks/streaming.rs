//! A streamed world against a storage of the plainest sort, and a body's state in a packet.

use std::ops::RangeInclusive;
use std::time::Duration;

use fastrand::Rng;
use tegotae::body::{Body, Controls, Movement};
use tegotae::nav::{Path, Planner, Profile, Request};
use tegotae::voxel::{
    self, Block, BlockKind, BlockKinds, BlockStorage, Chunk, Column, Direction, Walker, World,
};

const TICK: Duration = Duration::from_nanos(16_666_667);

/// A whole world, of which some columns count as not loaded.
struct Masked(World);

fn is_loaded([x, z]: [i32; 2]) -> bool {
    (0..4).contains(&x) && (0..4).contains(&z) && (x + 2 * z) % 5 != 3
}

impl BlockStorage for Masked {
    fn block(&self, cell: [i32; 3]) -> Option<Block> {
        is_loaded([cell[0] >> 4, cell[2] >> 4]).then(|| self.0.get(cell))
    }

    fn levels(&self) -> RangeInclusive<i32> {
        -16..=31
    }

    fn kinds(&self) -> &BlockKinds {
        self.0.kinds()
    }
}

fn both(rng: &mut Rng) -> (World, Masked) {
    let mut whole = World::new();
    let fence = BlockKind::from_boxes(&[[[0.4, 0.0, 0.4], [0.6, 1.5, 0.6]]]).unwrap();
    let kinds =
        [BlockKind::SOLID, BlockKind::stairs(Direction::Left), BlockKind::PASSABLE.with_liquid(true), fence];
    let blocks = kinds.map(|kind| whole.add_kind(kind).unwrap());
    whole.fill([0, -3, 0], [63, -1, 63], Block::SOLID).unwrap();
    for _ in 0..700 {
        whole.set([rng.i32(0..64), rng.i32(-1..2), rng.i32(0..64)], blocks[rng.usize(..4)]).unwrap();
    }
    let mut streamed = World::streamed(-5..=20).unwrap();
    streamed.extend_kinds(whole.kinds()).unwrap();
    for position in (0..16).map(|nth| [nth / 4, nth % 4]) {
        streamed.load(position, &whole.column(position).unwrap()).unwrap();
        assert!(is_loaded(position) || streamed.unload(position));
    }
    (streamed, Masked(whole))
}

fn any_controls(rng: &mut Rng) -> Controls {
    let controls = Controls::toward([rng.f32() * 2.0 - 1.0, 0.0, rng.f32() * 2.0 - 1.0]);
    controls.with_jump(rng.bool()).with_sprint(rng.bool()).with_crouch(rng.u8(..8) == 0)
}

#[test]
fn a_streamed_world_answers_as_a_plain_storage_does() {
    let rng = &mut Rng::with_seed(1);
    let (streamed, masked) = both(rng);
    let place = |rng: &mut Rng| [rng.f64() * 72.0 - 4.0, rng.f64() * 6.0, rng.f64() * 72.0 - 4.0];
    let mut missing = 0;
    for _ in 0..3000 {
        let (from, way) = (place(rng), [(); 3].map(|()| rng.f64() - 0.5));
        let hit = voxel::cast_ray(&streamed, from, way, 200.0);
        assert_eq!(hit, voxel::cast_ray(&masked, from, way, 200.0));
        assert_eq!(
            voxel::cast_sphere(&streamed, from, 0.4, way, 20.0),
            voxel::cast_sphere(&masked, from, 0.4, way, 20.0)
        );
        missing += u32::from(hit.is_some_and(|hit| hit.block.is_none()));
    }
    let mut waits = 0;
    for nth in 0..60 {
        let walker = Walker::default().with_size([0.6, 2.4][nth % 2], 1.8).unwrap();
        let (mut bodies, mut controls) =
            (vec![Body::new(walker, place(rng)).unwrap(); 2], Controls::default());
        for tick in 0..600 {
            controls = if tick % 150 == 0 { any_controls(rng) } else { controls };
            let report = bodies[0].tick(&streamed, controls, TICK);
            assert_eq!((report, &bodies[0].clone()), (bodies[1].tick(&masked, controls, TICK), &bodies[1]));
            waits += u32::from(report.waiting);
        }
    }
    let [mut first, mut second] = [(); 2].map(|()| (Planner::new(Profile::default()), Path::new()));
    for _ in 0..60 {
        let [from, to] = [(); 2].map(|()| [rng.i32(0..64), 0, rng.i32(0..64)]);
        let request = Request::new(from, to);
        assert_eq!(
            first.0.find(&streamed, &request, &mut first.1),
            second.0.find(&masked, &request, &mut second.1)
        );
        assert_eq!(first.1.cells(), second.1.cells());
    }
    assert!(missing > 500 && waits > 500, "{missing} {waits}");
}

#[test]
fn what_a_streamed_world_cannot_hold_is_refused_and_changes_nothing() {
    let mut world = World::streamed(0..=31).unwrap();
    let stone = |height| Column::new([(height, Chunk::filled(Block::SOLID))]);
    world.load([0, 0], &stone(0)).unwrap();
    let mut other_kinds = BlockKinds::new();
    other_kinds.add(BlockKind::PASSABLE).and(world.add_kind(BlockKind::SOLID)).unwrap();
    let refusals = [
        (world.load([0, 0], &stone(2)), "a level of a streamed world is 32, but must be from 0 to 31"),
        (world.load([0, 0], &Column::new([(0, Chunk::filled(Block::from_id(9)))])), "block 9 has no kind"),
        (world.load([i32::MAX, 0], &stone(0)), "blocks from the origin"),
        (world.fill([0, 0, 0], [16, 0, 0], Block::AIR), "column [1, 0] is not loaded"),
        (world.set([0, -1, 0], Block::SOLID), "a level of a streamed world is -1"),
        (world.set_chunk([0, 0, -1], Chunk::filled(Block::SOLID)), "column [0, -1] is not loaded"),
        (
            world.edit([0; 3], [3; 3], |[x, ..], _| Block::from_id(3 * x as u16)).map(drop),
            "block 3 has no kind",
        ),
        (world.edit([i32::MIN; 3], [i32::MAX; 3], |_, block| block).map(drop), "too many cells in one edit"),
        (world.extend_kinds(&other_kinds), "block 2 is of another kind in this world"),
        (World::new().load([0, 0], &stone(0)), "make it with `World::streamed`"),
        (World::streamed(0..=4096).map(drop), "the height in chunks is 257"),
    ];
    for (refusal, words) in refusals {
        assert!(refusal.clone().unwrap_err().to_string().contains(words), "{refusal:?}");
    }
    assert_eq!((world.block_count(), world.bounds()), (4096, Some([[0; 3], [15; 3]])));
    assert_eq!(world.edit([-9; 3], [0; 3], |_, _| Block::AIR), Ok(1));
    assert!(world.unload([0, 0]) && !world.unload([0, 0]) && world.block_count() == 0);
}

#[test]
fn a_client_that_takes_a_bodys_state_from_a_packet_moves_as_the_server_does() {
    let rng = &mut Rng::with_seed(2);
    let (world, _) = both(rng);
    let movement = Movement::default().with_air_jumps(1).and_then(|it| it.with_wall_jump_speed(4.0)).unwrap();
    let new = |feet| Body::new(Walker::default(), feet).unwrap().with_movement(movement);
    let (mut server, mut controls, mut sizes) = (new([8.5, 3.0, 8.5]), Controls::default(), Vec::new());
    for tick in 0..3000 {
        let (mut packet, mut client) = (Vec::new(), new([0.0; 3]));
        server.write_state(&mut packet);
        sizes.push(packet.len());
        packet.push(99);
        assert_eq!((client.read_state(&packet).unwrap(), &client), (&[99][..], &server));

        let (mut damaged, mut copy) = (packet.clone(), client.clone());
        assert!(copy.read_state(&packet[..rng.usize(..packet.len() - 1)]).is_err() && copy == client);
        damaged[rng.usize(..packet.len())] = rng.u8(..);
        _ = copy.read_state(&damaged);
        copy.tick(&world, controls, TICK);

        controls = if tick % 20 == 0 { any_controls(rng) } else { controls };
        assert_eq!(client.tick(&world, controls, TICK), server.tick(&world, controls, TICK));
    }
    sizes.sort_unstable();
    assert!(sizes[1500] <= 60 && sizes[2999] <= 84, "{:?}", [sizes[0], sizes[1500], sizes[2999]]);
}

#[test]
fn a_state_of_version_1_is_still_read() {
    let mut body = Body::new(Walker::default(), [0.0; 3]).unwrap();
    let mut expected = Body::new(Walker::default(), [100.5, 64.0, -20.25]).unwrap();
    expected.set_velocity([1.5, -2.0, 0.0]).unwrap();
    let bytes =
        [1, 4, 255, 128, 128, 192, 100, 128, 128, 128, 64, 15, 255, 255, 159, 20, 12, 248, 63, 8, 192];
    body.read_state(&bytes).unwrap();
    assert_eq!(body, expected);
}
