//! Input at the edges of `f32`, at the edge of contact, and beyond what is valid.

use fastrand::Rng;
use tegotae::hit::{Ball, Search, Shape, overlaps};

use crate::check::{Body, check, circles, crowd, sorted_on_every_simd, spheres};

#[test]
fn touching_is_not_overlapping_but_one_step_closer_is() {
    let rng = &mut Rng::with_seed(5);
    let lattice = |radius| -> Vec<Body> {
        (0..216).map(|i| ([i % 6, i / 6 % 6, i / 36].map(|x| x as f32 - 3.0), radius)).collect()
    };
    assert_eq!(check(rng, &lattice(0.5)), 0);
    assert_eq!(check(rng, &lattice(0.5_f32.next_up())), 3 * 5 * 36);
}

#[test]
fn pairs_within_rounding_of_contact_are_exact() {
    let rng = &mut Rng::with_seed(6);
    for flat in [false, true] {
        let mut pairs = 0;
        for _ in 0..20 {
            let mut bodies = crowd(rng, 60, 10.0, |_| 0.0);
            bodies[0] = ([0.0; 3], 0.25);
            for (center, radius) in &mut bodies[1..] {
                center[2] *= f32::from(!flat);
                let distance = center.iter().map(|x| x * x).sum::<f32>().sqrt();
                *radius = f32::from_bits((distance - 0.25).to_bits().wrapping_add_signed(rng.i32(-2..=2)));
            }
            pairs += check(rng, &bodies);
        }
        assert!(pairs > 0);
    }
}

#[test]
fn nothing_overflows_or_underflows_at_any_scale() {
    let rng = &mut Rng::with_seed(7);
    let mut scale = f32::from_bits(1);
    while scale < f32::MAX / 8.0 {
        let mut bodies = crowd(rng, 50, 16.0, |rng| 4.0 * rng.f32());
        for (center, radius) in &mut bodies {
            (*center, *radius) = (center.map(|x| x * scale), *radius * scale);
        }
        assert!(check(rng, &bodies) > 0, "at scale {scale}");
        scale *= 2.0;
    }
}

#[test]
fn clusters_far_from_the_origin_and_each_other_match_brute_force() {
    let rng = &mut Rng::with_seed(8);
    let places = [0.0, 1e5, -1e7, 3.3e7, 4.4e9, -4.6e15, -1.37e16, 1e30, f32::MAX, f32::MIN];
    for _ in 0..20 {
        let mut bodies = crowd(rng, 300, 10.0, |_| 1.0);
        let offsets = [(); 5].map(|()| [(); 3].map(|()| places[rng.usize(..places.len())]));
        for (center, _) in &mut bodies {
            let offset = offsets[rng.usize(..5)];
            *center = [0, 1, 2].map(|axis| center[axis] + offset[axis]);
        }
        assert!(check(rng, &bodies) > 0);
    }
}

#[test]
fn any_bits_at_all_match_brute_force() {
    let rng = &mut Rng::with_seed(9);
    let special = [0.0, -0.0, 1.0, -1.0, f32::MAX, f32::MIN, f32::from_bits(1), f32::INFINITY, f32::NAN];
    let mut pairs = 0;
    for _ in 0..60 {
        let mut number =
            || if rng.bool() { f32::from_bits(rng.u32(..)) } else { special[rng.usize(..special.len())] };
        let bodies: Vec<Body> = (0..100).map(|_| ([number(), number(), number()], number())).collect();
        pairs += check(rng, &bodies);
    }
    assert!(pairs > 1000);
}

#[test]
fn an_invalid_shape_hits_nothing_and_costs_no_other_shape_its_hits() {
    let mut bodies = crowd(&mut Rng::with_seed(10), 200, 12.0, |_| 1.0);
    bodies[70] = ([0.0; 3], 1.0);
    let pairs = |bodies: &[Body]| sorted_on_every_simd(|search, out| search.pairs(&spheres(bodies), out));
    let mut others = pairs(&bodies);
    others.retain(|pair| !pair.contains(&70));
    assert!(others.len() < pairs(&bodies).len());
    for invalid in [
        ([f32::NAN, 0.0, 0.0], 1.0),
        ([0.0, 0.0, f32::NEG_INFINITY], 1.0),
        ([0.0; 3], f32::NAN),
        ([0.0; 3], f32::INFINITY),
        ([0.0; 3], -0.01),
    ] {
        bodies[70] = invalid;
        assert_eq!(pairs(&bodies), others, "{invalid:?}");
    }
}

/// Testing every pair of these would take minutes.
#[test]
fn points_on_one_spot_hit_only_what_has_a_radius() {
    let mut bodies = vec![([1.0; 3], 0.0); 200_000];
    bodies[0].1 = 1.0;
    let expected: Vec<_> = (1..200_000).map(|point| [0, point]).collect();
    assert!(sorted_on_every_simd(|search, out| search.pairs(&circles(&bodies), out)) == expected);
}

/// Testing every pair of these would take minutes.
#[test]
fn a_long_chain_with_a_giant_and_an_outlier_has_just_its_links() {
    const COUNT: u32 = 100_000;
    for step in [[1.5, 0.0, 0.0], [0.0, 1.5, 0.0], [1.0, -1.0, 0.0], [1.0, 1.0, 1.0]] {
        let mut bodies: Vec<Body> = (0..COUNT).map(|i| (step.map(|x| x * i as f32), 1.0)).collect();
        bodies.extend([([1e30; 3], 1.0), ([-3e6, 0.0, 0.0], 1e6)]);
        let links: Vec<_> = (1..COUNT).map(|i| [i - 1, i]).collect();
        assert!(sorted_on_every_simd(|search, out| search.pairs(&circles(&bodies), out)) == links);
        assert!(sorted_on_every_simd(|search, out| search.pairs(&spheres(&bodies), out)) == links);
    }
}

/// Testing every pair of these would take minutes.
#[test]
fn heaps_that_lie_close_have_just_the_pairs_that_overlap() {
    let rng = &mut Rng::with_seed(16);
    let near = crowd(rng, 150_000, 0.01, |_| 1.0);
    let mut far: Vec<Body> = near.iter().map(|&([x, y, z], radius)| ([x + 2.02, y, z], radius)).collect();
    far[9].0[0] = -1.9;
    let (near, far) = (circles(&near), circles(&far));
    let pairs = sorted_on_every_simd(|search, out| search.between(&near, &far, out));
    assert!(pairs.into_iter().eq((0..150_000).map(|i| [i, 9])));
}

/// The straggler stretches its heap's box over the other heap.
#[test]
fn a_straggler_beside_two_heaps_has_just_its_own_pairs() {
    let near = crowd(&mut Rng::with_seed(18), 150_000, 0.01, |_| 1.0);
    let mut far: Vec<Body> =
        near.iter().map(|&([x, y, z], radius)| ([x + 1.5, y + 1.5, z], radius)).collect();
    far[70_001].0 = [1.1, 1.1, 0.0];
    let (near, far) = (circles(&near), circles(&far));
    let pairs = sorted_on_every_simd(|search, out| search.between(&near, &far, out));
    assert!(pairs.into_iter().eq((0..150_000).map(|i| [i, 70_001])));
}

#[test]
fn few_against_many_match_brute_force_anywhere() {
    let rng = &mut Rng::with_seed(17);
    for offset in [0.0, -1e7, 4.4e9, -4.6e15, -1.37e16, 1e30, f32::MIN] {
        for few in [1, 16, 60] {
            let mut bodies = crowd(rng, 3000, 80.0, |rng| 0.5 + rng.f32());
            bodies[0].1 = 9.0;
            bodies.iter_mut().step_by(3).for_each(|(center, _)| center[0] += offset);
            assert!(check_between(&circles(&bodies), few) + check_between(&spheres(&bodies), few) > 0);
        }
    }
}

fn check_between<const N: usize, B: Ball + Shape<N>>(balls: &[B], few: usize) -> usize {
    let (a, b) = balls.split_at(few);
    let all = (0..a.len() as u32).flat_map(|i| (0..b.len() as u32).map(move |j| [i, j]));
    let expected: Vec<_> = all.filter(|&[i, j]| overlaps(&a[i as usize], &b[j as usize])).collect();
    assert_eq!(sorted_on_every_simd(|search, out| search.between(a, b, out)), expected);
    let mut visited = Vec::new();
    Search::new().for_each_between(a, b, |pair| visited.push(pair));
    visited.sort_unstable();
    assert_eq!(visited, expected);
    expected.len()
}
