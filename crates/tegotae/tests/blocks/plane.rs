//! Bodies that keep to a plane.

use fastrand::Rng;
use tegotae::body::{Body, Controls, Movement};
use tegotae::voxel::{Block, Direction, Step, Walker, World, cells_between};

use crate::levels::{self, TICK, drive, side_view};

fn flat() -> Walker {
    Walker::default().with_keep_to_plane(true)
}

#[test]
fn a_stick_on_the_slant_is_as_fast_as_its_part_along_the_plane() {
    let mut body = Body::new(flat(), [0.5, 0.0, 0.9]).unwrap();
    drive(&mut body, &side_view(&["######"]), Controls::toward([1.0, 0.0, 1.0]), 20);
    assert_eq!((body.velocity(), body.feet()[2]), ([5.0, 0.0, 0.0], 0.5));
    body.teleport([0.0, 0.0, -2.9]).unwrap();
    assert_eq!(body.feet(), [0.0, 0.0, -2.5]);
    assert_eq!(flat().step(&World::new(), [0; 3], Direction::Forward), Step::Blocked);
}

#[test]
fn a_buried_body_is_pushed_out_along_the_plane_though_it_is_shorter_across() {
    let world = side_view(&["#####", "#####", "#####", "#####"]);
    let mut body = Body::new(flat(), [2.5, 0.0, 0.5]).unwrap();
    assert!(body.tick(&world, Controls::default(), TICK).pushed_out);
    assert!(body.feet()[2] == 0.5 && !levels::cuts_a_block(&world, body.bounds(), 0.0));
}

#[test]
fn nothing_takes_a_body_of_any_width_out_of_its_plane_and_other_layers_are_not_in_its_way() {
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let mut deep = levels::cluttered(rng, 6, [0; 3], 0.8);
        let mut layer = deep.clone();
        let others = cells_between([-7, -1, -7], [7, 9, 7]).filter(|cell| cell[2] != 0);
        others.for_each(|cell| layer.set(cell, Block::AIR).unwrap());
        let walker = flat().with_size(0.1 + rng.f64() * 3.0, 1.5).unwrap();
        let movement =
            Movement::default().with_corner_correction(1.0).unwrap().with_wall_jump_speed(5.0).unwrap();
        let mut bodies =
            [(); 2].map(|()| Body::new(walker, [0.0, 8.0, 0.2]).unwrap().with_movement(movement));
        for _ in 0..60 {
            let (controls, action) = (levels::random_controls(rng), rng.u32(..12));
            let vector = [(); 3].map(|()| rng.f64() * 8.0 - 4.0);
            for (body, world) in bodies.iter_mut().zip([&mut deep, &mut layer]) {
                match action {
                    0 => body.knock_back(vector).unwrap(),
                    1 => body.launch(vector).unwrap(),
                    2 => _ = body.move_by(world, vector).unwrap(),
                    3 => world.set(body.cell(), Block::SOLID).unwrap(),
                    _ => {}
                }
                drive(body, world, controls, 10);
                assert_eq!(
                    (body.feet()[2], body.velocity()[2], body.cell()[2]),
                    (0.5, 0.0, 0),
                    "seed {seed}"
                );
            }
            assert_eq!(bodies[0], bodies[1], "seed {seed}");
        }
    }
}
