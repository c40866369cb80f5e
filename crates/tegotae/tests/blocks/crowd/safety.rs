//! What a push never does.

use tegotae::body::Controls;
use tegotae::voxel::{Block, BlockKind};

use super::{Game, RATES, floor, sized};
use crate::levels::add;

#[test]
fn a_heap_on_an_island_loses_nobody_to_the_edge_or_to_harm() {
    // What lies around the island, and at which level.
    for (rate, (letter, level)) in RATES.into_iter().flat_map(|rate| {
        [(' ', -1), ('#', -2), ('!', -1), ('x', -1), ('x', 0), ('!', 0)].map(|it| (rate, it))
    }) {
        let mut world = floor([0, 0], [1, 1]);
        let block = add(&mut world, letter);
        world.fill([-3, level, -3], [4, level, 4], block).unwrap();
        world.fill([0, 0, 0], [1, 0, 1], Block::AIR).unwrap();
        world.fill([0, -1, 0], [1, -1, 1], Block::SOLID).unwrap();
        let mut game = Game::new(world, rate);
        (0..20).for_each(|nth| _ = game.add(sized([0.3, 0.6, 1.2][nth % 3], 1.0), [1.0, 0.0, 1.0]));
        game.play(3.0);
        assert!(game.minds.iter().all(|mind| !mind.is_hurt), "{letter} at {level}, {rate}");
        assert!(game.feet().iter().all(|feet| feet[1] == 0.0), "{letter} at {level}, {rate}");
        assert!(game.feet().iter().any(|feet| feet[0] > 1.6), "they do spread");
    }
}

#[test]
fn a_knock_back_still_sends_a_body_over_the_edge() {
    let mut game = Game::new(floor([0, 0], [1, 1]), 60);
    [0.9, 1.4].into_iter().for_each(|x| _ = game.stander([x, 0.0, 1.0]));
    game.bodies[1].knock_back([14.0, 0.0, 0.0]).unwrap();
    game.play(1.0);
    assert_eq!([game.minds[0].is_hurt, game.minds[1].is_hurt], [false, true]);
}

#[test]
fn nobody_is_pushed_through_a_floor_or_a_pane() {
    let mut world = floor([-4, -4], [4, 4]);
    world.fill([-4, 1, -4], [4, 1, 4], Block::SOLID).unwrap();
    let mut storeys = Game::new(world, 60);
    [[0.0; 3], [0.5, 2.0, 0.0]].into_iter().for_each(|feet| _ = storeys.add(sized(3.0, 0.9), feet));

    let mut world = floor([-4, -4], [4, 4]);
    let pane = world.add_kind(BlockKind::from_boxes(&[[[0.0; 3], [0.0625, 1.0, 1.0]]]).unwrap()).unwrap();
    world.fill([0, 0, -4], [0, 1, 4], pane).unwrap();
    let mut rooms = Game::new(world, 60);
    [-0.5, 0.5625].into_iter().for_each(|x| _ = rooms.add(sized(1.0, 1.8), [x, 0.0, 0.5]));

    for mut game in [storeys, rooms] {
        let before = game.feet();
        game.play(1.0);
        assert_eq!(game.feet(), before);
    }
}

#[test]
fn a_jump_flies_the_same_through_a_crowd() {
    let flight = |others: u32| {
        let mut game = Game::new(floor([-4, -4], [8, 4]), 60);
        game.stander([0.5, 0.0, 0.5]);
        game.minds[0].controls = Controls::toward([1.0, 0.0, 0.0]).with_jump(true);
        (0..others).for_each(|nth| _ = game.stander([1.3 + 0.7 * f64::from(nth), 0.0, 0.6]));
        (game.play(0.45), game.feet()[0])
    };
    assert!(flight(2).0 > 0.3, "it does meet them");
    assert_eq!(flight(2).1, flight(0).1);
}
