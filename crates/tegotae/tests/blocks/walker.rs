use fastrand::Rng;
use tegotae::voxel::{Direction, Landing, Step, Walker};

use crate::levels;

#[test]
fn steps_and_landings_agree_with_the_rules_for_cells() {
    let mut rng = Rng::with_seed(3);
    let world = levels::strewn(&mut rng, 12);
    let tall = Walker::default().with_size(0.9, 2.5).unwrap().with_jump(2).unwrap();
    let mut seen = Vec::new();
    for (walker, h) in [(Walker::default(), 2), (Walker::GRID, 2), (tall, 3)] {
        let free = |[x, y, z]: [i32; 3], levels: i32| (y..y + levels).all(|y| world.is_air([x, y, z]));
        for _ in 0..4000 {
            let [x, y, z] = [rng.i32(-14..14), rng.i32(0..7), rng.i32(-14..14)];
            if !free([x, y, z], h) {
                assert_eq!(walker.landing(&world, [x, y, z]), Landing::Blocked);
                continue;
            }
            let ground = (-1..y).rev().find(|&y| !world.is_air([x, y, z]));
            assert_eq!(
                walker.landing(&world, [x, y, z]),
                ground.map_or(Landing::Void, |y| Landing::Ground([x, y + 1, z]))
            );

            let direction = Direction::ALL[rng.usize(..4)];
            let next = |k| [x + direction.offset()[0], y + k, z + direction.offset()[2]];
            let jumps = |k| free(next(k), h) && (walker == Walker::GRID || free([x, y + h, z], k));
            let expected = match (free(next(0), h), (1..=walker.jump() as i32).any(jumps)) {
                (true, _) => Step::Walk,
                (_, true) => Step::Jump,
                _ => Step::Blocked,
            };
            assert_eq!(walker.step(&world, [x, y, z], direction), expected);
            seen.push(expected);
        }
    }
    assert!([Step::Walk, Step::Jump, Step::Blocked].iter().all(|step| seen.contains(step)));
}

#[test]
fn cells_at_the_ends_of_i32_get_an_answer() {
    let world = levels::heights(&["0"]);
    for cell in [[i32::MAX; 3], [i32::MIN; 3]] {
        assert!(Direction::ALL.iter().all(|&direction| !Walker::default().can_move(&world, cell, direction)));
        assert_eq!(Walker::default().landing(&world, cell), Landing::Void);
    }
    assert_eq!(Walker::default().landing(&world, [0, 30_000_000, 0]), Landing::Ground([0, 0, 0]));
}

#[test]
fn a_bad_size_is_named() {
    let error = Walker::default().with_size(f64::NAN, 1.0).unwrap_err();
    assert_eq!(error.to_string(), "width is NaN, but must be from 0.015625 to 64");
}

#[test]
fn steps_are_judged_on_true_shapes() {
    for (middle, roof, step) in [
        ('_', ' ', Step::Walk),
        ('>', ' ', Step::Walk),
        ('/', ' ', Step::Walk),
        ('<', ' ', Step::Jump),
        ('f', ' ', Step::Blocked),
        ('_', '#', Step::Blocked),
        ('_', '^', Step::Walk),
    ] {
        let world = levels::side_view(&[&format!(" {roof}"), "  ", &format!(" {middle}"), "##"]);
        assert_eq!(
            Walker::default().step(&world, [0, 0, 0], Direction::Right),
            step,
            "{middle} under {roof}"
        );
    }
    let landings =
        [0, 1, 2].map(|x| Walker::default().landing(&levels::side_view(&["_f>", "###"]), [x, 5, 0]));
    assert_eq!(landings, [[0, 0, 0], [1, 1, 0], [2, 1, 0]].map(Landing::Ground));
}
