//! The checks that every test shares, for circles and spheres alike.

use std::fmt::Debug;

use fastrand::Rng;
use tegotae::hit::{Ball, Circle, Search, Simd, Sphere, overlaps};

/// A sphere, or a circle if its last coordinate is dropped.
pub(crate) type Body = ([f32; 3], f32);

pub(crate) fn circles(bodies: &[Body]) -> Vec<Circle> {
    bodies.iter().map(|&([x, y, _], radius)| Circle { center: [x, y], radius }).collect()
}

pub(crate) fn spheres(bodies: &[Body]) -> Vec<Sphere> {
    bodies.iter().map(|&(center, radius)| Sphere { center, radius }).collect()
}

/// Bodies spread evenly over a cube around the origin.
pub(crate) fn crowd(rng: &mut Rng, count: usize, side: f32, radius: impl Fn(&mut Rng) -> f32) -> Vec<Body> {
    (0..count).map(|_| ([(); 3].map(|()| (rng.f32() - 0.5) * side), radius(rng))).collect()
}

/// Checks `pairs` on all the bodies, and `between` on a random split of them, in 2D and 3D.
/// Returns the number of pairs among the spheres.
pub(crate) fn check(rng: &mut Rng, bodies: &[Body]) -> usize {
    let split = rng.usize(0..=bodies.len());
    check_shapes(&circles(bodies), split, overlaps);
    check_shapes(&spheres(bodies), split, overlaps)
}

fn check_shapes<B: Ball + Debug>(balls: &[B], split: usize, hit: impl Fn(&B, &B) -> bool) -> usize {
    let (count, split_id) = (balls.len() as u32, split as u32);
    let within: Vec<_> = (0..count)
        .flat_map(|i| (i + 1..count).map(move |j| [i, j]))
        .filter(|&[i, j]| hit(&balls[i as usize], &balls[j as usize]))
        .collect();
    let across: Vec<_> = within
        .iter()
        .filter(|&&[i, j]| i < split_id && j >= split_id)
        .map(|&[i, j]| [i, j - split_id])
        .collect();

    let (a, b) = balls.split_at(split);
    assert!(sorted_on_every_simd(|search, out| search.pairs(balls, out)) == within, "pairs of {balls:?}");
    assert!(sorted_on_every_simd(|search, out| search.between(a, b, out)) == across, "{a:?} against {b:?}");
    within.len()
}

/// Runs a query on each set of instructions, checks that all give one list, and sorts it.
pub(crate) fn sorted_on_every_simd(query: impl Fn(&mut Search, &mut Vec<[u32; 2]>)) -> Vec<[u32; 2]> {
    let run = |simd| {
        let mut out = vec![[u32::MAX; 2]];
        query(&mut Search::new().with_simd(simd), &mut out);
        out
    };
    let mut twin = run(Simd::SCALAR);
    for simd in Simd::available().filter(|&simd| simd != Simd::SCALAR) {
        assert!(run(simd) == twin, "{simd:?} differs from the scalar twin");
    }
    twin.sort_unstable();
    twin
}
