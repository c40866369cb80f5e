//! Bodies that fly, and bodies that swim freely.

use std::time::Duration;

use fastrand::Rng;
use tegotae::body::{Body, Controls, Movement};
use tegotae::voxel::{Walker, World};

use crate::levels::{TICK, assert_near, cluttered, cuts_a_block, drive, random_controls, right, side_view};

fn small(movement: Movement, feet: [f64; 3]) -> Body {
    Body::new(Walker::default().with_size(0.5, 0.5).unwrap(), feet).unwrap().with_movement(movement)
}

fn bat(feet: [f64; 3]) -> Body {
    small(Movement::default().with_flying(true), feet)
}

fn fish(feet: [f64; 3]) -> Body {
    small(Movement::default().with_free_swimming(true), feet)
}

#[test]
fn a_flier_goes_straight_at_its_speed_in_any_direction_and_then_hovers() {
    let (world, mut body) = (World::new(), bat([0.0; 3]));
    drive(&mut body, &world, Controls::toward([0.4, -0.8, 0.8]), 60);
    let [x, y, z] = body.feet();
    assert!((2.0 * x + y).abs() < 1e-4 && y == -z, "{:?}", body.feet());
    assert_near(body.velocity().iter().map(|part| part * part).sum::<f64>().sqrt(), 5.0);

    drive(&mut body, &world, Controls::default(), 10);
    let stopped = body.feet();
    drive(&mut body, &world, Controls::default(), 60);
    assert_eq!((body.feet(), body.is_flying(), body.on_ground()), (stopped, true, false));
}

#[test]
fn a_flier_falls_from_where_it_lets_go_or_its_flight_is_switched_off() {
    let world = side_view(&["#"]);
    for lets_go in [true, false] {
        let mut body = bat([0.5, 9.0, 0.5]);
        drive(&mut body, &world, Controls::default().with_crouch(true), 40);
        drive(&mut body, &world, Controls::default(), 20);
        let height = body.feet()[1];
        body.set_movement(body.movement().with_flying(lets_go));
        let ticks = drive(&mut body, &world, Controls::default().with_let_go(lets_go), 60);
        assert_eq!(ticks.iter().find_map(|tick| tick.0.landed), Some(height));
        assert!(height < 7.0 && !body.is_flying());

        body.set_movement(body.movement().with_flying(true));
        drive(&mut body, &world, Controls::default().with_jump(true), 60);
        assert!(body.feet()[1] > 4.0);
    }
}

#[test]
fn a_flier_slides_along_what_it_meets_and_reports_it() {
    let world = side_view(&["######", "     #", "     #", "  _  #", "######"]);
    let mut body = bat([0.5, 0.0, 0.5]);
    let (report, _) = drive(&mut body, &world, right(), 90).pop().unwrap();
    assert_eq!((body.feet(), report.wall), ([4.75, 0.5, 0.5], Some([-1, 0, 0])));
    let (report, _) = drive(&mut body, &world, Controls::toward([1.0, 1.0, 0.0]), 90).pop().unwrap();
    assert_eq!((body.feet(), report.ceiling), ([4.75, 2.5, 0.5], true));
    drive(&mut body, &world, Controls::toward([0.0, -1.0, 0.0]), 90);
    assert_eq!((body.feet(), body.on_ground()), ([4.75, 0.0, 0.5], true));
}

#[test]
fn a_fish_keeps_its_depth_is_knocked_down_as_far_as_sideways_and_falls_in_the_air() {
    let world = side_view(&["~~~~~~"; 6]);
    let carried = [[1.0, 0.0], [0.0, -1.0]].map(|[x, y]| {
        let mut body = fish([2.5, 3.0, 0.5]);
        body.knock_back([12.0 * x, 12.0 * y, 0.0]).unwrap();
        drive(&mut body, &world, Controls::default(), 120);
        [body.feet()[0] - 2.5, body.feet()[1] - 3.0]
    });
    assert!(carried[0][0] > 0.5);
    assert_eq!(carried, [[carried[0][0], 0.0], [0.0, -carried[0][0]]]);

    let mut body = fish([2.5, 7.0, 0.5]);
    drive(&mut body, &world, Controls::default(), 120);
    assert!(body.is_swimming() && body.velocity() == [0.0; 3] && body.feet()[1] < 5.0);
    let afloat = body.feet()[1];
    drive(&mut body, &world, Controls::default().with_let_go(true), 60);
    assert!(body.feet()[1] < afloat - 0.5);
}

#[test]
fn a_flier_never_enters_a_block_and_goes_on_alike_from_its_bytes() {
    for seed in 0..20 {
        let rng = &mut Rng::with_seed(seed);
        let world = cluttered(rng, 5, [0; 3], 1.0);
        let mut body = if seed % 4 == 0 { fish([0.5, 9.0, 0.5]) } else { bat([0.5, 9.0, 0.5]) };
        body.set_movement(body.movement().with_speed(rng.f64() * 100.0).unwrap());
        let mut controls = Controls::default();
        for tick in 0..400 {
            if tick % 10 == 0 {
                controls = random_controls(rng).with_jump(false).with_let_go(rng.u32(..8) == 0);
            }
            let elapsed = if rng.bool() { TICK } else { Duration::from_millis(rng.u64(..200)) };
            let mut twin = Body::from_bytes(&body.to_bytes()).unwrap();
            let report = body.tick(&world, controls, elapsed);
            assert_eq!((twin.tick(&world, controls, elapsed), &twin), (report, &body), "seed {seed}");
            assert!(!report.pushed_out && !cuts_a_block(&world, body.bounds(), 0.0), "seed {seed}");
        }
    }
}
