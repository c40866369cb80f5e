//! Moving shapes and shapes of any kind, held to the pair tests.

use fastrand::Rng;
use tegotae::hit::{
    AnyShape2, AnyShape3, Capsule2, Capsule3, Circle, Cuboid, Moving, Rect, Search, Shape, Sphere, SweptPair,
    overlaps, sweep,
};

use crate::check::{Body, circles, crowd, sorted_on_every_simd, spheres};

pub(crate) fn motions<const N: usize>(rng: &mut Rng, count: usize, speed: f32) -> Vec<[f32; N]> {
    (0..count).map(|_| [(); N].map(|()| (2.0 * rng.f32() - 1.0) * speed)).collect()
}

/// Checks all pairs and a split, at rest and swept. Returns the number of swept hits.
pub(crate) fn check<const N: usize, S: Shape<N> + Sync + 'static>(
    shapes: &[S],
    motions: &[[f32; N]],
) -> usize {
    let split = shapes.len() / 3;
    let all = || (0..shapes.len()).flat_map(|i| (i + 1..shapes.len()).map(move |j| [i, j]));
    let across = |[i, j]: [u32; 2]| (i < split as u32).then_some([i, j.checked_sub(split as u32)?]);
    let (a, b) = shapes.split_at(split);

    let resting: Vec<_> =
        all().filter(|&[i, j]| overlaps(&shapes[i], &shapes[j])).map(|ids| ids.map(|id| id as u32)).collect();
    assert!(sorted_on_every_simd(|search, out| search.shape_pairs(shapes, out)) == resting);
    let resting: Vec<_> = resting.into_iter().filter_map(across).collect();
    assert!(sorted_on_every_simd(|search, out| search.shapes_between(a, b, out)) == resting);

    let swept: Vec<_> = all()
        .filter_map(|[i, j]| {
            Some(([i as u32, j as u32], sweep(&shapes[i], motions[i], &shapes[j], motions[j])?))
        })
        .collect();
    let sorted = |found: &mut [SweptPair<N>]| {
        found.sort_by_key(|hit| hit.pair);
        found.iter().map(|hit| (hit.pair, hit.impact)).collect::<Vec<_>>()
    };
    let (mut search, mut found) = (Search::new(), Vec::new());
    search.sweep_pairs(Moving::new(shapes, motions).unwrap(), &mut found);
    assert!(sorted(&mut found) == swept, "{} hits, not {}", found.len(), swept.len());
    let (a, b) = (Moving::new(a, &motions[..split]).unwrap(), Moving::new(b, &motions[split..]).unwrap());
    search.sweep_between(a, b, &mut found);
    let expected: Vec<_> = swept.iter().filter_map(|&(pair, impact)| Some((across(pair)?, impact))).collect();
    assert!(sorted(&mut found) == expected);
    swept.len()
}

#[test]
fn balls_at_any_speed_hit_as_sweep_says() {
    let rng = &mut Rng::with_seed(20);
    for speed in [0.0, 1.0, 30.0, 1000.0, 1e9] {
        let bodies = crowd(rng, 500, 50.0, |rng| rng.f32());
        assert!(check(&circles(&bodies), &motions(rng, 500, speed)) > 10);
        assert!(check(&spheres(&bodies), &motions(rng, 500, speed)) > 0);
        let convoy: Vec<_> =
            motions(rng, 500, 9.0).into_iter().map(|[x, y]| [x + speed, y - speed]).collect();
        assert!(check(&circles(&bodies), &convoy) > 10);
    }
}

#[test]
fn hits_on_the_edge_of_a_span_are_listed_once() {
    let rng = &mut Rng::with_seed(21);
    let balls: Vec<_> =
        (0..600).map(|i| Circle::new([i % 25, i / 25].map(|x| 2.0 * x as f32), 0.5)).collect();
    let motions: Vec<_> = (0..600).map(|_| [(); 2].map(|()| 32.0 * rng.i8(-1..=1) as f32)).collect();
    assert!(check(&balls, &motions) > 1000);
}

fn mixed(bodies: &[Body]) -> (Vec<AnyShape2>, Vec<AnyShape3>) {
    let shapes = bodies.iter().enumerate().map(|(nth, &(at @ [x, y, z], r))| match nth % 4 {
        0 => ([x, y].into(), at.into()),
        1 => (Circle::new([x, y], r).into(), Sphere::new(at, r).into()),
        2 => (Rect::new([x, y], [x + r, y - r]).into(), Cuboid::new(at, [x + r, y - r, z + r]).into()),
        _ => {
            (Capsule2::new([x, y], [x + r, y + r], r).into(), Capsule3::new(at, [x, y + r, z + r], r).into())
        }
    });
    shapes.unzip::<AnyShape2, AnyShape3, _, _>()
}

#[test]
fn mixed_shapes_hit_as_the_pair_tests_say() {
    let rng = &mut Rng::with_seed(22);
    for speed in [1.0, 40.0] {
        let (flat, solid) = mixed(&crowd(rng, 250, 30.0, |rng| 2.0 * rng.f32()));
        assert!(check(&flat, &motions(rng, 250, speed)) > 10);
        assert!(check(&solid, &motions(rng, 250, speed)) > 10);
    }
}

#[test]
fn invalid_vast_and_tiny_shapes_and_motions_hit_as_the_pair_tests_say() {
    let rng = &mut Rng::with_seed(23);
    let special = [0.0, -1.0, f32::MAX, f32::MIN, f32::from_bits(1), f32::INFINITY, f32::NAN];
    for scale in [1e-42, 1e-20, 1.0, 1e30, 3e37] {
        let mut number = || if rng.u8(..9) == 0 { special[rng.usize(..7)] } else { rng.f32() * 9.0 * scale };
        let bodies: Vec<Body> = (0..120).map(|_| ([number(), number(), number()], number() / 4.0)).collect();
        let motions: Vec<_> = (0..120).map(|_| [number(), -number()]).collect();
        assert!(check(&circles(&bodies), &motions) > 0);
        assert!(check(&mixed(&bodies).0, &motions) > 0);
    }
}

#[test]
fn very_fast_bullets_in_lanes_hit_just_the_one_that_comes_the_other_way() {
    let side = |i: u32| if i.is_multiple_of(2) { 1.0 } else { -1.0 };
    let bullets: Vec<_> =
        (0..6000).map(|i| Circle::new([-300.0 * side(i), (i / 2 * 4) as f32], 1.0)).collect();
    let motions: Vec<_> = (0..6000).map(|i| [900.0 * side(i), 0.0]).collect();
    let mut found = Vec::new();
    Search::new().sweep_pairs(Moving::new(&bullets, &motions).unwrap(), &mut found);
    found.sort_by_key(|hit| hit.pair);
    assert!(found.iter().map(|hit| hit.pair).eq((0..3000).map(|lane| [2 * lane, 2 * lane + 1])));
}

#[test]
fn a_missing_motion_is_an_error_that_gives_both_counts() {
    let error = Moving::new(&[[0.0_f32; 2]; 3], &[[0.0; 2]; 2]).unwrap_err();
    assert_eq!(error.to_string(), "each shape needs one motion, but there are 3 shapes and 2 motions");
}
