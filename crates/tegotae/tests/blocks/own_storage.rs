//! A game's own chunks.

use std::ops::RangeInclusive;

use fastrand::Rng;
use tegotae::body::{Body, Controls};
use tegotae::voxel::{self, Block, BlockKinds, BlockStorage, Direction, Landing, Step, Walker, World};

use crate::levels::{self, TICK, body_at, right, side_view};

/// A world read cell by cell, of which the cells from x = `.1` on are not loaded.
pub(crate) struct Streamed<'a>(pub &'a World, pub i32);

impl BlockStorage for Streamed<'_> {
    fn block(&self, cell: [i32; 3]) -> Option<Block> {
        assert!(self.levels().contains(&cell[1]));
        (cell[0] < self.1).then(|| self.0.get(cell))
    }

    fn levels(&self) -> RangeInclusive<i32> {
        -1..=40
    }

    fn kinds(&self) -> &BlockKinds {
        self.0.kinds()
    }
}

#[test]
fn bodies_and_casts_give_the_same_bits_as_in_a_world() {
    let mut rng = Rng::with_seed(6);
    // Fences stand on the last level of a chunk here.
    let world = levels::cluttered(&mut rng, 20, [0, 11, 0], 0.5);
    let own = Streamed(&world, i32::MAX);
    for _ in 0..40 {
        let mut bodies = [(); 2].map(|()| body_at(0.0, 18.0));
        for _ in 0..15 {
            let controls = levels::random_controls(&mut rng);
            for _ in 0..20 {
                assert_eq!(bodies[0].tick(&world, controls, TICK), bodies[1].tick(&own, controls, TICK));
            }
            assert_eq!(bodies[0], bodies[1]);
        }
    }
    for _ in 0..20_000 {
        let mut snapped = |size: f64| {
            if rng.bool() { (rng.f64() - 0.5) * size } else { ((rng.f64() - 0.5) * size).round() }
        };
        let (origin, direction) = (
            [snapped(90.0), 16.0 + snapped(12.0), snapped(90.0)],
            [snapped(4.0), snapped(2.0), snapped(4.0)],
        );
        assert_eq!(
            voxel::cast_ray(&world, origin, direction, 80.0),
            voxel::cast_ray(&own, origin, direction, 80.0),
            "{origin:?} {direction:?}"
        );
        assert_eq!(
            voxel::cast_sphere(&world, origin, 0.3, direction, 3.0),
            voxel::cast_sphere(&own, origin, 0.3, direction, 3.0)
        );
    }
}

#[test]
fn bodies_of_any_size_among_plain_cubes_give_the_same_bits_as_in_a_world() {
    let mut rng = Rng::with_seed(7);
    let world = levels::strewn(&mut rng, 20);
    let own = Streamed(&world, i32::MAX);
    for _ in 0..400 {
        // Quarters, so that faces often meet exactly.
        let mut quarters = |range| f64::from(rng.u8(range)) / 4.0;
        let walker = Walker::default().with_size(quarters(1..10), quarters(1..10)).unwrap();
        let body = Body::new(walker.with_step_height(quarters(0..6)).unwrap(), [0.0, 6.0, 0.0]).unwrap();
        let (mut bodies, tick) = ([body.clone(), body], TICK * rng.u32(1..8));
        for _ in 0..10 {
            let controls = levels::random_controls(&mut rng);
            for _ in 0..20 {
                assert_eq!(bodies[0].tick(&world, controls, tick), bodies[1].tick(&own, controls, tick));
            }
            assert_eq!(bodies[0], bodies[1]);
        }
    }
}

#[test]
fn a_body_waits_at_the_edge_of_what_is_loaded_and_keeps_its_speed() {
    let world = side_view(&["#########"]);
    let mut body = body_at(2.5, 0.0);
    body.set_velocity([30.0, 0.0, 0.0]).unwrap();
    body.tick(&Streamed(&world, 3), Controls::default(), TICK);
    for _ in 0..100 {
        let report = body.tick(&Streamed(&world, 3), Controls::default(), TICK);
        assert!(report.waiting && report.wall.is_none());
    }
    assert_eq!((body.bounds()[1][0], body.velocity()[0]), (3.0, 30.0));
    let mut resumed = body.clone();
    resumed.tick(&world, right(), TICK);
    assert!(resumed.feet()[0] > 3.1);
    for _ in 0..40 {
        body.tick(&Streamed(&world, 3), levels::left(), TICK);
    }
    assert!(body.feet()[0] < 2.0, "it can walk away");
}

#[test]
fn a_body_does_not_fall_through_what_is_not_loaded() {
    struct OnlySky;
    impl BlockStorage for OnlySky {
        fn block(&self, cell: [i32; 3]) -> Option<Block> {
            (cell[1] >= 0).then_some(Block::AIR)
        }

        fn levels(&self) -> RangeInclusive<i32> {
            -64..=64
        }
    }
    let [mut falling, mut inside] = [5.0, -9.0].map(|y| Body::new(Walker::default(), [0.0, y, 0.0]).unwrap());
    for _ in 0..600 {
        assert_eq!(falling.tick(&OnlySky, Controls::default(), TICK).landed, None);
        assert!(inside.tick(&OnlySky, right(), TICK).waiting);
    }
    assert_eq!((falling.feet()[1], falling.on_ground(), inside.feet()), (0.0, false, [0.0, -9.0, 0.0]));
    assert!((falling.velocity()[1] + 20.0).abs() < 1.0);
    assert_eq!(Walker::default().landing(&OnlySky, [0, 5, 0]), Landing::NotLoaded);
}

#[test]
fn steps_and_rays_say_what_is_not_loaded() {
    let world = side_view(&["####"]);
    assert_eq!(Walker::default().step(&Streamed(&world, 2), [1, 0, 0], Direction::Right), Step::NotLoaded);
    let hit = voxel::cast_ray(&Streamed(&world, 2), [0.5; 3], [1.0, 0.0, 0.0], 9.0).unwrap();
    assert_eq!((hit.cell, hit.block, hit.distance), ([2, 0, 0], None, 1.5));
}
