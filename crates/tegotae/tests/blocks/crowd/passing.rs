//! Walkers that step aside, squeeze by and take turns.

use tegotae::body::Controls;
use tegotae::voxel::{Block, World};

use super::{Game, RATES, corridor, floor, greatest, overlap};
use crate::levels::add;

#[test]
fn two_that_meet_step_aside_and_lose_little_time() {
    let ways = [
        ("head on", [[0, 0, 0], [20, 0, 0]], [[20, 0, 0], [0, 0, 0]]),
        ("head on, on the slant", [[0, 0, -7], [14, 0, 7]], [[14, 0, 7], [0, 0, -7]]),
        ("at a crossing", [[0, 0, 0], [20, 0, 0]], [[10, 0, -10], [10, 0, 10]]),
    ];
    for (rate, (what, first, second)) in RATES.into_iter().flat_map(|rate| ways.map(|way| (rate, way))) {
        let mut game = Game::new(floor([-2, -12], [22, 12]), rate);
        [first, second].into_iter().for_each(|[from, to]| _ = game.walker(from, to));
        // Alone, each takes 4.1 seconds.
        let deepest = game.play(5.0);
        game.assert_all_arrived(what);
        assert!(deepest < 0.25, "{what} at {rate}: {deepest}");
    }
}

#[test]
fn two_pass_in_a_corridor_and_on_a_bridge_one_block_wide() {
    for rate in RATES {
        for (what, world) in [("a corridor", corridor(1)), ("a bridge", floor([0, 0], [20, 0]))] {
            let mut game = Game::new(world, rate);
            game.walker([0, 0, 0], [20, 0, 0]);
            game.walker([20, 0, 0], [0, 0, 0]);
            game.play(5.5);
            game.assert_all_arrived(what);
        }
    }
}

#[test]
fn a_walker_gets_past_one_who_stands_and_leaves_it_where_it_was() {
    for (rate, width, by_follower) in RATES.into_iter().flat_map(|rate| {
        [(1, true), (1, false), (3, true), (3, false)].map(|(width, by_follower)| (rate, width, by_follower))
    }) {
        let mut game = Game::new(corridor(width), rate);
        let place = [6.5, 0.0, f64::from(width) / 2.0];
        game.stander(place);
        let walker = game.stander([0.5, 0.0, place[2]]);
        if by_follower {
            game.minds[walker].follower.go_to([15, 0, width / 2]);
        } else {
            game.minds[walker].controls = Controls::toward([1.0, 0.0, 0.0]);
        }
        let deepest = game.play(3.5);
        let what =
            format!("{width} wide at {rate}, by follower: {by_follower}: {deepest}, {:?}", game.feet());
        assert!(game.feet()[0] == place && game.feet()[walker][0] > 10.0, "{what}");
        assert!(width == 1 || deepest < 0.25, "{what}");
    }
}

#[test]
fn two_groups_pass_through_one_door() {
    for rate in RATES {
        let mut world = floor([-8, -8], [8, 8]);
        world.fill([0, 0, -8], [0, 3, 8], Block::SOLID).unwrap();
        let door = add(&mut world, 'D');
        world.fill([0, 0, 0], [0, 1, 0], door).unwrap();
        let mut game = Game::new(world, rate);
        for (nth, side) in (0..12).flat_map(|nth| [(nth, 1), (nth, -1)]) {
            let (x, z) = (3 + nth / 4, nth % 4 - 2);
            game.walker([side * x, 0, z], [-side * (x + 2), 0, z]);
        }
        game.play(15.0);
        game.assert_all_arrived("a door");
    }
}

/// Sends twelve from a ring around the origin to places of their own at `level`. Gives the deepest overlap between two
/// that were off the ground at once.
fn send_through(world: &World, level: i32, rate: u32, what: &str) -> f64 {
    let mut game = Game::new(world.clone(), rate);
    let ring = [[-3, -1], [-3, 0], [-3, 1], [-2, -2], [-2, 2], [-1, -3], [-1, 3], [-4, 0], [-2, 0], [-1, 2]];
    for (nth, [x, z]) in (0..).zip(ring.into_iter().chain([[-1, -2], [-4, 1]])) {
        game.walker([x, 0, z], [9 + nth / 4, level, 2 * (nth % 4) - 3]);
    }
    let deepest = greatest((0..20 * rate).map(|_| {
        game.tick();
        let aloft: Vec<_> = game.bodies.iter().filter(|body| !body.on_ground()).collect();
        greatest((0..aloft.len()).flat_map(|i| (0..i).map(move |j| (i, j))).map(|(i, j)| {
            let is_abreast = (aloft[i].feet()[1] - aloft[j].feet()[1]).abs() < 0.9;
            if is_abreast { overlap(aloft[i], aloft[j]) } else { 0.0 }
        }))
    }));
    game.assert_all_arrived(what);
    deepest
}

#[test]
fn they_take_turns_at_a_hole_a_ladder_and_a_gap() {
    let mut hole = floor([-6, -6], [14, 6]);
    hole.set([0, -1, 0], Block::AIR).unwrap();
    hole.fill([-6, -4, -6], [14, -4, 6], Block::SOLID).unwrap();

    let mut ladder = floor([-6, -6], [0, 6]);
    ladder.fill([1, -1, -6], [14, 4, 6], Block::SOLID).unwrap();
    let rungs = add(&mut ladder, 'H');
    ladder.fill([0, 0, 0], [0, 4, 0], rungs).unwrap();

    let mut gap = floor([-6, -6], [14, 6]);
    gap.fill([0, -1, -6], [5, -1, 6], Block::AIR).unwrap();
    [0, 1, 3, 4, 5].into_iter().for_each(|x| gap.set([x, -1, 0], Block::SOLID).unwrap());

    for rate in RATES {
        for (what, world, level) in [("a hole", &hole, -3), ("a ladder", &ladder, 5), ("a gap", &gap, 0)] {
            let deepest = send_through(world, level, rate, what);
            // Two that went at once would overlap by 0.6.
            assert!(deepest < 0.4, "{what} at {rate}: {deepest}");
        }
    }
}
