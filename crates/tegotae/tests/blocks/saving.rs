//! A body as bytes.

use std::time::Duration;

use fastrand::Rng;
use tegotae::body::{Body, Controls, Movement};
use tegotae::stored::StoredError;
use tegotae::voxel::{Block, BlockKind, Walker, World};

#[test]
fn a_body_comes_back_from_its_bytes_as_it_was() {
    let mut world = World::new();
    let ladder = world.add_kind(BlockKind::PASSABLE.with_climbable(true)).unwrap();
    let water = world.add_kind(BlockKind::PASSABLE.with_liquid(true)).unwrap();
    world.fill([-4, -1, -4], [4, 9, 4], Block::SOLID).unwrap();
    world.fill([-3, 0, -3], [3, 8, 3], Block::AIR).unwrap();
    world
        .fill([3, 0, -3], [3, 3, 3], ladder)
        .and_then(|()| world.fill([-3, 0, -3], [-2, 2, 3], water))
        .unwrap();
    let walker = Walker::default().with_size(0.7, 1.3).and_then(|walker| walker.with_jump(2)).unwrap();
    let mut body =
        Body::new(walker, [0.5; 3]).unwrap().with_movement(Movement::default().with_jump_cut(0.5).unwrap());
    let (mut rng, mut controls, mut seen) = (Rng::with_seed(1), Controls::default(), [false; 4]);
    for _ in 0..3000 {
        if rng.u8(..20) == 0 {
            let stick = Controls::toward([rng.f32() * 2.0 - 1.0, 0.0, rng.f32() * 2.0 - 1.0]);
            controls = stick.with_jump(rng.bool()).with_crouch(rng.bool());
        }
        body.tick(&world, controls, Duration::from_secs(1) / 60);
        assert_eq!(Body::from_bytes(&body.to_bytes()).as_ref(), Ok(&body));
        let states = [body.on_ground(), body.is_climbing(), body.is_swimming(), body.is_crouching()];
        seen = std::array::from_fn(|i| seen[i] || states[i]);
    }
    assert_eq!(seen, [true; 4]);

    let mut bytes = body.to_bytes();
    assert_eq!(Body::from_bytes(&bytes[..bytes.len() - 1]), Err(StoredError::CutShort));
    bytes[40] ^= 1;
    assert_eq!(
        Body::from_bytes(&bytes).unwrap_err().to_string(),
        "the bytes are damaged: its checksum is wrong"
    );
}
