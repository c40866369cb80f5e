//! Heavy bodies, and immovable ones.

use tegotae::body::{Body, Controls, Movement};
use tegotae::nav::{Profile, Progress};
use tegotae::voxel::{Block, Walker};

use super::{Game, RATES, corridor, floor, greatest, overlap, sized};

#[test]
fn a_giant_ignores_rats_and_sweeps_them_aside() {
    for rate in RATES {
        let walk = |mass: f32, rats: i32| {
            let mut game = Game::new(floor([-2, -6], [22, 6]), rate);
            game.add(sized(1.8, 3.0), [1.0, 0.0, 1.0]);
            game.bodies[0].set_mass(mass).unwrap();
            game.minds[0].follower.go_to([20, 0, 0]);
            (0..rats).for_each(|nth| _ = game.add(sized(0.3, 0.3), [5.0 + f64::from(nth), 0.0, 1.0]));
            game.play(3.0);
            game.feet()
        };
        let among_rats = walk(10.0, 4);
        assert_eq!(among_rats[0], walk(10.0, 0)[0]);
        assert_ne!(among_rats[0], walk(1.0, 4)[0]);
        for (nth, rat) in (0..).zip(&among_rats[1..]) {
            assert!(
                (rat[0] - 5.0 - f64::from(nth)).abs() < 0.3 && (rat[2] - 1.0).abs() > 0.9,
                "{rate}: {rat:?}"
            );
        }
    }
}

#[test]
fn the_lighter_of_two_gives_way_more() {
    let mut game = Game::new(floor([-4, -4], [4, 4]), 60);
    [-0.1, 0.1].into_iter().for_each(|x| _ = game.stander([x, 0.0, 0.0]));
    game.bodies[0].set_mass(2.0).unwrap();
    game.play(1.0);
    let [heavy, light] = [0, 1].map(|i| game.feet()[i][0].abs() - 0.1);
    assert!(heavy > 0.02 && light > 2.0 * heavy, "{heavy} and {light}");
}

#[test]
fn a_guard_holds_a_door_against_a_crowd_a_giant_and_a_runner() {
    for rate in RATES {
        let mut world = floor([-8, -8], [8, 8]);
        world.fill([0, 0, -8], [0, 3, 8], Block::SOLID).unwrap();
        world.fill([0, 0, 0], [0, 1, 0], Block::AIR).unwrap();
        let mut game = Game::new(world, rate);
        let guard = game.stander([0.5, 0.0, 0.5]);
        game.bodies[guard].set_immovable(true);
        let fast = Movement::default().with_speed(60.0).unwrap().with_acceleration(1e4).unwrap();
        let runner = game.add(Profile::default().with_movement(fast), [-2.0, 0.0, 0.5]);
        game.minds[runner].controls = Controls::toward([1.0, 0.0, 0.0]);
        (0..12).for_each(|nth| _ = game.walker([-4 - nth / 4, 0, nth % 4 - 2], [6, 0, nth - 6]));
        game.bodies[2].set_mass(1e6).unwrap();
        let deepest = greatest((0..10 * rate).map(|_| {
            game.tick();
            greatest(game.bodies[1..].iter().map(|body| overlap(body, &game.bodies[guard])))
        }));
        assert_eq!((game.feet()[guard], deepest), ([0.5, 0.0, 0.5], 0.0), "{rate}");
        assert!(game.feet()[1..].iter().all(|feet| feet[0] < 0.0), "{rate}");

        game.bodies[guard].set_immovable(false);
        game.play(10.0);
        assert!(game.minds[2..].iter().all(|mind| mind.progress == Progress::Arrived), "{rate}");
    }
}

#[test]
fn a_follower_goes_around_a_guard_on_the_side_that_is_open_or_says_that_it_is_stuck() {
    for (rate, (width, z)) in RATES.into_iter().flat_map(|rate| [(1, 0), (2, 0), (2, 1)].map(|it| (rate, it)))
    {
        let mut game = Game::new(corridor(width), rate);
        let guard = game.stander(Walker::default().center([5, 0, z]));
        game.bodies[guard].set_immovable(true);
        let walker = game.walker([0, 0, z], [12, 0, z]);
        game.play(if width == 1 { 20.0 } else { 4.0 });
        let expected = if width == 1 { Progress::Stuck } else { Progress::Arrived };
        assert_eq!(game.minds[walker].progress, expected, "row {z} of {width} at {rate}");
    }
}

#[test]
fn a_body_keeps_its_mass_and_its_place_in_a_crowd_through_bytes() {
    let mut game = Game::new(corridor(1), 60);
    (0..4).for_each(|x| _ = game.walker([x, 0, 0], [8, 0, 0]));
    game.bodies[0].set_mass(3.0).unwrap();
    game.bodies[3].set_immovable(true);
    for _ in 0..200 {
        game.tick();
        game.bodies.iter().for_each(|body| assert_eq!(&Body::from_bytes(&body.to_bytes()).unwrap(), body));
    }
    game.bodies.iter_mut().for_each(|body| body.teleport([0.0; 3]).unwrap());
    assert_eq!((game.bodies[0].mass(), game.bodies[3].is_immovable()), (3.0, true));
    for mass in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        assert!(game.bodies[0].set_mass(mass).is_err());
    }
}
