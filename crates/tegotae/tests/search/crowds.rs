//! Input as games have it.

use fastrand::Rng;
use tegotae::hit::{Search, Simd};

use crate::check::{check, circles, crowd, spheres};

#[test]
fn crowds_of_every_count_and_density_match_brute_force() {
    let rng = &mut Rng::with_seed(1);
    let mut pairs = 0;
    for count in (0..70).chain([255, 256, 257, 513, 900]) {
        for side in [0.0, 4.0, 15.0, 60.0] {
            let bodies = crowd(rng, count, side, |rng| 0.5 + rng.f32());
            pairs += check(rng, &bodies);
        }
    }
    assert!(pairs > 100_000);
}

#[test]
fn sizes_a_million_to_one_apart_match_brute_force() {
    let rng = &mut Rng::with_seed(2);
    for octaves in [2, 3, 7, 20] {
        for side in [3.0, 20.0, 300.0] {
            let mut bodies =
                crowd(rng, 400, side, |rng| (1.0 + rng.f32()) / (1 << rng.u32(0..=octaves)) as f32);
            bodies[rng.usize(..400)].1 = 100.0;
            assert!(check(rng, &bodies) > 0);
        }
    }
}

#[test]
fn a_few_bosses_in_a_crowd_match_brute_force() {
    let rng = &mut Rng::with_seed(14);
    for bosses in [1, 5, 30] {
        let mut bodies = crowd(rng, 800, 25.0, |_| 1.0);
        for _ in 0..bosses {
            bodies[rng.usize(..800)].1 = 1.0 + 3.0 * rng.f32();
        }
        assert!(check(rng, &bodies) > 100);
    }
}

#[test]
fn a_flat_layer_matches_brute_force_on_any_axis() {
    let rng = &mut Rng::with_seed(3);
    for axis in 0..3 {
        let mut bodies = crowd(rng, 700, 50.0, |rng| if rng.bool() { 0.9 } else { 0.1 });
        bodies.iter_mut().for_each(|(center, _)| center[axis] = 64.0 + rng.f32());
        assert!(check(rng, &bodies) > 100);
    }
}

#[test]
fn earlier_searches_leave_no_trace() {
    let rng = &mut Rng::with_seed(4);
    let mut kept = Search::new();
    let (mut out, mut fresh) = (Vec::new(), Vec::new());
    for _ in 0..200 {
        let (count, spread) = (rng.usize(..600), rng.f32());
        let bodies = crowd(rng, count, 30.0, |rng| 1.0 - spread * rng.f32());
        let (flat, round) = (circles(&bodies), spheres(&bodies));
        let split = rng.usize(..=count);
        let choice = rng.u8(..4);
        let query = |search: &mut Search, out: &mut Vec<_>| match choice {
            0 => search.pairs(&flat, out),
            1 => search.pairs(&round, out),
            2 => search.between(&flat[..split], &flat[split..], out),
            _ => search.between(&round[..split], &round[split..], out),
        };
        query(&mut kept, &mut out);
        query(&mut Search::new(), &mut fresh);
        assert_eq!(out, fresh);
    }
}

#[test]
fn a_new_search_takes_the_best_instructions() {
    let names: Vec<_> = Simd::available().map(Simd::name).collect();
    assert_eq!(Search::new().simd().name(), names[0]);
    assert_eq!(names.last(), Some(&"scalar"));
    #[cfg(target_arch = "x86_64")]
    assert!(names.contains(&"sse2"));
    #[cfg(target_arch = "aarch64")]
    assert_eq!(names[0], "neon");
}

/// Replays rely on the order, so it must be the same on every target and change only on purpose.
#[test]
fn the_order_of_pairs_is_pinned() {
    let bodies = crowd(&mut Rng::with_seed(13), 3000, 60.0, |rng| 2.0 * rng.f32() * rng.f32());
    let (flat, round) = (circles(&bodies), spheres(&bodies));
    let mut lists = [const { Vec::new() }; 3];
    let mut search = Search::new();
    search.pairs(&flat, &mut lists[0]);
    search.pairs(&round, &mut lists[1]);
    search.between(&round[..500], &round[500..], &mut lists[2]);
    let hash = |pairs: Vec<[u32; 2]>| {
        pairs.as_flattened().iter().fold(0_u32, |hash, &id| (hash ^ id).wrapping_mul(0x0100_0193))
    };
    assert_eq!(lists.map(hash), [3746760275, 1694771440, 3909337815]);
}
