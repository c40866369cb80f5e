//! Long and flat shapes among each other and among small ones, at rest and moving.

use allocation_counter::measure;
use fastrand::Rng;
use tegotae::hit::{AnyShape2, Capsule2, Circle, Cuboid, Moving, Rect, Search, overlaps};

use crate::check::{circles, crowd, sorted_on_every_simd};
use crate::one::{flat_shape, solid_shape};
use crate::sweeps::{check, motions};

/// Slanted lines a unit apart along X. Every tenth is thick enough to cut its two neighbours, but no others.
fn lines(count: u32) -> Vec<Capsule2> {
    let line = |nth: u32| {
        let (x, radius) = (nth as f32, if nth % 10 == 5 { 0.9 } else { 0.1 });
        Capsule2::new([x, 0.0], [x + 1e5, 1e5], radius)
    };
    (0..count).map(line).collect()
}

#[test]
fn long_shapes_of_every_kind_hit_as_the_pair_tests_say() {
    let rng = &mut Rng::with_seed(30);
    for (field, speed) in
        [([100.0, 0.0], 1.0), ([100.0, 1e6], 40.0), ([1e-40, 0.0], 1e-41), ([3e38, 0.0], 1e37)]
    {
        let mut flat: Vec<_> = (0..150).map(|_| flat_shape(rng, field)).collect();
        let solid: Vec<_> = (0..150).map(|_| solid_shape(rng, field)).collect();
        flat[7] = Capsule2::new([f32::NAN; 2], [0.0; 2], 1.0).into();
        let mut moves = motions(rng, 150, speed);
        moves[9][0] = f32::INFINITY;
        assert!(check(&flat, &moves) > 100);
        assert!(check(&solid, &motions(rng, 150, speed)) > 100);
    }
}

#[test]
fn lasers_and_walls_among_moving_bullets_hit_as_the_pair_tests_say() {
    let rng = &mut Rng::with_seed(31);
    for speed in [0.0, 3.0, 300.0] {
        let bullets = circles(&crowd(rng, 700, 200.0, |rng| rng.f32()));
        let mut shapes: Vec<AnyShape2> = bullets.iter().map(|&bullet| bullet.into()).collect();
        for (nth, ends) in bullets.chunks(10).enumerate() {
            let [from, to] = [ends[0].center, ends[1].center];
            let wall = Rect::new(from, [to[0], from[1] + 0.5]);
            shapes[nth * 10] = if nth % 2 == 0 { Capsule2::new(from, to, 0.2).into() } else { wall.into() };
        }
        assert!(check(&shapes, &motions(rng, 700, speed)) > 100);
    }
}

#[test]
fn fifty_thousand_lines_side_by_side_cut_only_their_neighbours() {
    let mut found = Vec::new();
    Search::new().shape_pairs(&lines(50_000), &mut found);
    found.sort_unstable();
    assert!(found.into_iter().eq((5..50_000).step_by(10).flat_map(|nth| [[nth - 1, nth], [nth, nth + 1]])));
}

#[test]
fn a_stack_of_thin_floors_meets_only_the_floors_laid_into_it() {
    let floor = |y: u32| Cuboid::new([0.0, y as f32, 0.0], [1e5, y as f32 + 0.5, 1e5]);
    let (stack, laid): (Vec<_>, Vec<_>) = (0..20_000).map(|nth| (floor(nth), floor(3 * nth))).unzip();
    let mut found = Vec::new();
    Search::new().shapes_between(&stack, &laid, &mut found);
    found.sort_unstable();
    assert!(found.into_iter().eq((0..6667).map(|nth| [3 * nth, nth])));
}

#[test]
fn many_lines_find_bullets_in_two_heaps_far_apart() {
    let (rng, lines) = (&mut Rng::with_seed(32), lines(4000));
    let mut bullets = circles(&crowd(rng, 9000, 60.0, |_| 0.1));
    bullets.iter_mut().step_by(9).for_each(|bullet| bullet.center = bullet.center.map(|x| x + 9e4));
    let near = (0..80).flat_map(|i| (0..9000).map(move |j| [i, j]));
    let expected: Vec<_> =
        near.filter(|&[i, j]| overlaps(&lines[i as usize], &bullets[j as usize])).collect();
    assert!(expected.len() > 1000);
    assert!(sorted_on_every_simd(|search, out| search.shapes_between(&lines, &bullets, out)) == expected);
}

#[test]
fn a_warm_search_among_long_shapes_allocates_nothing() {
    let (lines, bullets) = (lines(300), circles(&crowd(&mut Rng::with_seed(33), 5000, 600.0, |_| 1.0)));
    let (mut search, mut pairs, mut hits, mut swept) = (Search::new(), Vec::new(), Vec::new(), Vec::new());
    let mut frame = || {
        search.shape_pairs(&lines, &mut pairs);
        search.shapes_between(&lines, &bullets, &mut pairs);
        search.sweep_between(Moving::still(&lines), Moving::still(&bullets), &mut swept);
        search.against(&Circle::new([0.0; 2], 200.0), &bullets, &mut hits);
    };
    assert!(measure(&mut frame).count_total > 0);
    assert_eq!(measure(&mut frame).count_total, 0);
}
