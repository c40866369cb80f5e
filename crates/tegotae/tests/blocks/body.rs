use std::time::Duration;

use fastrand::Rng;
use tegotae::body::{Body, Controls};
use tegotae::voxel::{Walker, World};

use crate::levels::{self, TICK};

fn is_in_a_block(body: &Body, world: &World) -> bool {
    let ([x, y, z], half) = (body.feet(), body.walker().width() / 2.0);
    let cells = |from: f64, to: f64| from.floor() as i32..to.ceil() as i32;
    cells(x - half, x + half).any(|x| {
        cells(y, y + body.walker().height())
            .any(|y| cells(z - half, z + half).any(|z| !world.is_air([x, y, z])))
    })
}

#[test]
fn a_body_driven_and_thrown_at_random_never_enters_a_block() {
    let mut rng = Rng::with_seed(4);
    let world = levels::strewn(&mut rng, 20);
    let (mut jumps, mut walls) = (0, 0);
    for _ in 0..100 {
        let walker = Walker::default().with_size(0.2 + rng.f64() * 1.5, 0.4 + rng.f64() * 2.0).unwrap();
        let mut body = Body::new(walker, [0.0, 7.0, 0.0]).unwrap();
        let mut controls = Controls::default();
        for tick in 0..400 {
            if tick % 25 == 0 {
                controls =
                    Controls::toward([rng.f32() * 4.0 - 2.0, rng.f32() * 4.0 - 2.0]).with_jump(rng.bool());
            }
            if tick % 97 == 96 {
                body.set_velocity([(); 3].map(|()| rng.f64() * 60.0 - 40.0)).unwrap();
            }
            let report = body.tick(&world, controls, TICK);
            (jumps, walls) = (jumps + u32::from(report.jumped), walls + u32::from(report.wall.is_some()));
            assert!(!is_in_a_block(&body, &world), "{body:?}");
        }
    }
    assert!(jumps > 100 && walls > 1000, "{jumps} jumps, {walls} walls");
}

#[test]
fn a_jump_clears_one_block_and_never_two_at_any_rate() {
    for rate in [10, 20, 60, 240] {
        let world = levels::heights(&["0011113"]);
        let mut body = Body::new(Walker::default(), [0.5, 0.0, 0.5]).unwrap();
        let mut highest = 0.0;
        for _ in 0..10 * rate {
            body.tick(&world, Controls::toward([1.0, 0.0]).with_jump(true), Duration::from_secs(1) / rate);
            highest = if body.feet()[1] > highest { body.feet()[1] } else { highest };
        }
        assert!((2.19..2.26).contains(&highest), "{highest} at {rate}");
        assert_eq!(body.feet()[0] + body.walker().width() / 2.0, 6.0);
    }
}

#[test]
fn no_time_changes_nothing() {
    let world = levels::heights(&["000"]);
    let mut body = Body::new(Walker::default(), [0.5, 0.0, 0.5]).unwrap();
    let controls = Controls::toward([1.0, 0.0]);
    body.tick(&world, controls, TICK);
    let before = body.clone();
    body.tick(&world, controls.with_jump(true), Duration::ZERO);
    assert!(body.on_ground() && body == before);
}
