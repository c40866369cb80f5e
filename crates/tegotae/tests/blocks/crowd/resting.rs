//! Bodies that stand, and those that walk into them.

use tegotae::body::Controls;
use tegotae::nav::Progress;
use tegotae::voxel::Block;

use super::{Game, RATES, corridor, distance, floor, sized};

#[track_caller]
fn assert_is_still(game: &mut Game) {
    let before = game.feet();
    for _ in 0..game.rate {
        game.tick();
        assert_eq!(game.feet(), before, "at {} ticks a second", game.rate);
    }
}

#[test]
fn a_heap_spreads_out_and_comes_to_a_full_stop() {
    for rate in RATES {
        for (world, count, sizes) in
            [(floor([0, -10], [20, 10]), 40, [0.3, 0.6, 1.4]), (corridor(1), 5, [0.6; 3])]
        {
            let mut game = Game::new(world, rate);
            (0..count).for_each(|nth| _ = game.add(sized(sizes[nth % 3], 1.8), [10.5, 0.0, 0.5]));
            game.play(15.0);
            assert!(game.deepest_overlap() < 0.04, "{count} at {rate}: {}", game.deepest_overlap());
            assert_is_still(&mut game);
        }
    }
}

#[test]
fn a_room_that_is_too_full_comes_to_rest_too() {
    for rate in RATES {
        let mut world = floor([-1, -1], [2, 2]);
        world.fill([-1, 0, -1], [2, 2, 2], Block::SOLID).unwrap();
        world.fill([0, 0, 0], [1, 2, 1], Block::AIR).unwrap();
        let mut game = Game::new(world, rate);
        (0..14).for_each(|_| _ = game.stander([1.0, 0.0, 1.0]));
        game.play(20.0);
        assert_is_still(&mut game);
    }
}

#[test]
fn a_pack_that_runs_at_one_who_stands_neither_moves_it_nor_enters_it() {
    for rate in RATES {
        let mut game = Game::new(floor([-20, -20], [20, 20]), rate);
        let place = [0.5, 0.0, 0.5];
        game.stander(place);
        (0..20).for_each(|nth| _ = game.stander([-3.5 - f64::from(nth / 3), 0.0, f64::from(nth % 3) - 0.5]));
        for _ in 0..6 * rate {
            for (body, mind) in game.bodies.iter().zip(&mut game.minds).skip(1) {
                mind.controls = Controls::toward([0, 1, 2].map(|i| 9.0 * (place[i] - body.feet()[i]) as f32));
            }
            game.tick();
        }
        let feet = game.feet();
        assert_eq!(feet[0], place);
        assert!(
            feet[1..].iter().all(|&feet| (0.4..6.0).contains(&distance(feet, place))),
            "{rate}: {feet:.2?}"
        );
    }
}

#[test]
fn followers_whose_goal_is_taken_gather_around_it_and_rest() {
    for rate in RATES {
        let mut game = Game::new(floor([-20, -20], [20, 20]), rate);
        let place = [0.5, 0.0, 0.5];
        game.stander(place);
        (0..20).for_each(|nth| _ = game.walker([-6 - nth / 3, 0, nth % 3 - 1], [0, 0, 0]));
        game.play(10.0);
        assert!(game.minds[1..].iter().all(|mind| mind.progress == Progress::Arrived), "{rate}");
        assert!(game.feet().iter().all(|&feet| distance(feet, place) < 4.5), "{rate}");
        assert!(distance(game.feet()[0], place) < 0.1, "{rate}: {:?}", game.feet()[0]);
        assert!(game.deepest_overlap() < 0.04, "{rate}: {}", game.deepest_overlap());
        assert_is_still(&mut game);
    }
}
