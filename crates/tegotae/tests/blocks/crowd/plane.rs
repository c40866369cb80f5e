//! Crowds of bodies that keep to a plane.

use tegotae::body::{Controls, Movement};
use tegotae::nav::Profile;
use tegotae::voxel::Walker;

use super::{Game, RATES, floor};
use crate::levels::side_view;

fn flat(width: f64) -> Profile {
    Profile::new(Walker::default().with_size(width, 1.8).unwrap().with_keep_to_plane(true))
}

#[track_caller]
fn play_in_plane(game: &mut Game, seconds: u32) {
    for _ in 0..seconds * game.rate {
        game.tick();
        assert!(game.feet().iter().all(|feet| feet[2] == 0.5), "{:?}", game.feet());
    }
}

#[test]
fn followers_that_meet_pass_through_each_other_though_there_is_floor_beside_them() {
    let hilly =
        side_view(&["           v##          ", "       #   v###         ", "#################  #########"]);
    for world in [floor([0, -5], [30, 5]), hilly] {
        for rate in RATES {
            let mut game = Game::new(world.clone(), rate);
            for (west, east) in [(0, 22), (2, 24), (4, 26)] {
                for (from, to) in [(west, east), (east, west)] {
                    let index = game.add(flat(0.6), [f64::from(from) + 0.5, 0.0, 0.5]);
                    game.minds[index].follower.go_to([to, 0, 0]);
                }
            }
            play_in_plane(&mut game, 20);
            game.assert_all_arrived("in a plane");
        }
    }
}

#[test]
fn a_body_that_the_game_steers_gets_past_one_that_stands_or_comes_toward_it() {
    for (width, stick) in [(0.6, 0.0), (0.6, -1.0), (2.5, 0.0), (2.5, -1.0)] {
        let mut game = Game::new(floor([-30, -5], [30, 5]), 60);
        for (x, stick) in [(0.0, 1.0), (4.0, stick)] {
            let index = game.add(flat(width), [x, 0.0, 0.5]);
            game.minds[index].controls = Controls::toward([stick, 0.0, 0.0]);
        }
        play_in_plane(&mut game, 4);
        assert!(game.feet()[0][0] > game.feet()[1][0] + 5.0, "{:?}", game.feet());
    }
}

#[test]
fn nobody_is_pushed_down_a_ladder_that_it_would_not_grab() {
    let mut game = Game::new(side_view(&["vvvvv", "vv#vv"]), 60);
    let profile = flat(0.6).with_movement(Movement::default().with_auto_grab(false));
    (0..5).for_each(|_| _ = game.add(profile, [2.5, 0.0, 0.5]));
    play_in_plane(&mut game, 3);
    assert!(game.feet().iter().all(|feet| feet[1] == 0.0), "{:?}", game.feet());
}

#[test]
fn a_heap_spreads_along_the_plane_comes_to_rest_and_pushes_nobody_off_its_ledge() {
    for (width, half_length) in [(0.6, 10), (0.6, 1), (2.5, 20), (2.5, 2)] {
        let mut game = Game::new(floor([-half_length, 0], [half_length, 0]), 60);
        (0..8).for_each(|_| _ = game.add(flat(width), [0.5, 0.0, 0.5]));
        play_in_plane(&mut game, 15);
        let feet = game.feet();
        play_in_plane(&mut game, 1);
        assert!(game.feet() == feet && feet.iter().all(|feet| feet[1] == 0.0), "{feet:?}");
        assert!(half_length < 10 || game.deepest_overlap() < 0.05, "{feet:?}");
    }
}
