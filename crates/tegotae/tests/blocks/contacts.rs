//! The surfaces that a body touches.

use fastrand::Rng;
use tegotae::body::{Body, Contacts, Controls, Movement, Surface};
use tegotae::voxel::{Direction, Solid, Solids, Walker, World};

use crate::levels::{self, TICK, body_at, cuts_a_block, drive, right, side_view};
use crate::own_storage::Streamed;

fn cell(surface: Option<Surface>) -> Option<[i32; 3]> {
    if let Some(Surface::Block { cell, .. }) = surface { Some(cell) } else { None }
}

#[test]
fn a_body_at_rest_knows_the_block_on_each_side() {
    let world = side_view(&[" # ", "# #", " i "]);
    let body = Body::new(Walker::default().with_size(1.0, 1.0).unwrap(), [1.5, 0.0, 0.5]).unwrap();
    let contacts = body.contacts(&world);
    assert_eq!([contacts.floor, contacts.ceiling].map(cell), [Some([1, -1, 0]), Some([1, 1, 0])]);
    assert_eq!(
        Direction::ALL.map(|side| cell(contacts.wall(side))),
        [None, None, Some([0, 0, 0]), Some([2, 0, 0])]
    );
    assert!(matches!(contacts.floor, Some(Surface::Block { block, .. }) if block == world.get([1, -1, 0])));
    assert_eq!(body.contacts(&Streamed(&world, 2)).wall(Direction::Right), None);
    assert_eq!(body_at(9.0, 9.0).contacts(&world), Contacts::default());
}

#[test]
fn the_floor_is_the_block_under_most_of_the_feet_or_a_slope_or_the_top_of_a_ladder() {
    let world = side_view(&["    /", "##v##"]);
    assert_eq!(
        [0.9, 1.1].map(|x| cell(body_at(x, 0.0).contacts(&world).floor)),
        [Some([0, -1, 0]), Some([1, -1, 0])]
    );
    let mut body = body_at(1.5, 0.0);
    for (x, floor) in [(2.45, [2, -1, 0]), (4.2, [4, 0, 0])] {
        while body.feet()[0] < x {
            drive(&mut body, &world, right(), 1);
        }
        let contacts = body.contacts(&world);
        assert_eq!((cell(contacts.floor), contacts.wall(Direction::Right)), (Some(floor), None));
    }
}

#[test]
fn a_one_way_solid_is_only_a_floor() {
    let (world, mut solids) = (World::new(), Solids::new());
    let raft = solids.add(Solid::new([0.0; 3], [2.0, 1.0, 1.0]).unwrap().with_one_way(true)).unwrap();
    let contacts = |y| body_at(1.0, y).contacts(&solids.among(&world));
    assert_eq!(contacts(1.0).floor, Some(Surface::Solid(raft)));
    assert_eq!([contacts(0.5), contacts(-1.0)], [Contacts::default(); 2]);
}

#[test]
fn a_moving_solid_is_a_wall_to_touch_to_slide_down_and_to_jump_off() {
    let (world, mut solids) = (World::new(), Solids::new());
    let wall = solids.add(Solid::new([2.0, 0.0, 0.0], [3.0, 20.0, 1.0]).unwrap()).unwrap();
    let movement = Movement::default().with_wall_slide_speed(2.0).unwrap().with_wall_jump_speed(6.0).unwrap();
    let mut body = body_at(1.5, 15.0).with_movement(movement);
    let blocks = solids.among(&world);
    (0..30).for_each(|_| _ = body.tick(&blocks, right(), TICK));
    assert_eq!(
        (body.contacts(&blocks).wall(Direction::Right), body.velocity()[1]),
        (Some(Surface::Solid(wall)), -2.0)
    );
    assert!(body.tick(&blocks, right().with_jump(true), TICK).jumped);
}

#[test]
fn among_cubes_a_side_touches_just_if_the_least_move_would_cut_into_one() {
    let rng = &mut Rng::with_seed(3);
    let world = levels::strewn(rng, 6);
    let mut touches = [0; 6];
    for _ in 0..100 {
        let mut body =
            Body::new(Walker::default(), [rng.f64() * 6.0 - 3.0, 1.0, rng.f64() * 6.0 - 3.0]).unwrap();
        let mut controls = Controls::default();
        for tick in 0..100 {
            controls = if tick % 20 == 0 { levels::random_controls(rng) } else { controls };
            body.tick(&world, controls, TICK);
            let contacts = body.contacts(&world);
            let walls = Direction::ALL.map(|side| (side.offset(), contacts.wall(side)));
            let sides =
                walls.into_iter().chain([([0, -1, 0], contacts.floor), ([0, 1, 0], contacts.ceiling)]);
            for ((way, surface), count) in sides.zip(&mut touches) {
                let nudged =
                    body.bounds().map(|corner| [0, 1, 2].map(|i| corner[i] + f64::from(way[i]) * 1e-7));
                assert_eq!(surface.is_some(), cuts_a_block(&world, nudged, 0.0));
                *count += usize::from(surface.is_some());
            }
        }
    }
    assert!(touches.iter().all(|&count| count > 20), "{touches:?}");
}
