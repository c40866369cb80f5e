//! What a search allocates.

use allocation_counter::measure;
use fastrand::Rng;
use tegotae::hit::Search;

use crate::check::{circles, crowd, spheres};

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
