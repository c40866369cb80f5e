//! What a search allocates.

use allocation_counter::measure;
use fastrand::Rng;
use tegotae::hit::{Moving, Search};

use crate::check::{circles, crowd, spheres};
use crate::sweeps::motions;

#[test]
fn a_warm_search_allocates_nothing() {
    let bodies = spheres(&crowd(&mut Rng::with_seed(11), 5000, 60.0, |rng| rng.f32()));
    let (mut search, mut out) = (Search::new(), Vec::new());
    let mut frame = || {
        search.pairs(&bodies, &mut out);
        search.between(&bodies[..500], &bodies[500..], &mut out);
    };
    assert!(measure(&mut frame).count_total > 0);
    assert_eq!(measure(&mut frame).count_total, 0);
}

#[test]
fn a_search_keeps_under_64_bytes_a_circle_with_its_pairs() {
    // Just above a power of two, and in several tiers, is the worst case.
    let count = (1 << 16) + 9000;
    let bodies = circles(&crowd(&mut Rng::with_seed(12), count, 700.0, |rng| 0.15 + 0.85 * rng.f32().sqrt()));
    let (mut search, mut out) = (Search::new(), Vec::new());
    let kept = measure(|| search.pairs(&bodies, &mut out)).bytes_current;
    assert!(out.len() > count / 4);
    assert!(kept < 64 * count as i64, "{kept} bytes");
}

#[test]
fn a_warm_sweep_allocates_nothing() {
    let rng = &mut Rng::with_seed(15);
    let (balls, motions) = (circles(&crowd(rng, 5000, 900.0, |_| 1.0)), motions(rng, 5000, 200.0));
    let (mut search, mut out) = (Search::new(), Vec::new());
    let mut frame = || search.sweep_pairs(Moving::new(&balls, &motions).unwrap(), &mut out);
    assert!(measure(&mut frame).count_total > 0);
    assert_eq!(measure(&mut frame).count_total, 0);
}

#[test]
fn twenty_thousand_on_one_point_are_visited_without_storing_pairs() {
    let (balls, mut count) = (circles(&vec![([1.0; 3], 1.0); 20_000]), 0);
    let peak = measure(|| Search::new().for_each_pair(&balls, |_| count += 1)).bytes_max;
    assert_eq!(count, 20_000 * 19_999 / 2);
    assert!(peak < 64 * 20_000, "{peak} bytes");
}
