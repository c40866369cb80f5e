//! Digests of `tegotae::hit`.

use fastrand::Rng;
use tegotae::hit::{
    self, Capsule3, Circle, Cuboid, Moving, Pose, RotatedCuboid, Search, Sector3, Simd, Sphere,
};

use crate::digest;

/// On a grid of eighths half of the time, so that many shapes just touch.
fn number(rng: &mut Rng, most: f32) -> f32 {
    let value = rng.u32(..1 << 24) as f32 / (1 << 24) as f32 * most;
    if rng.bool() { (value * 8.0).floor() / 8.0 } else { value }
}

fn point<const N: usize>(rng: &mut Rng, side: f32) -> [f32; N] {
    [(); N].map(|()| number(rng, side))
}

pub(crate) fn searches(simd: Simd) -> u64 {
    let rng = &mut Rng::with_seed(1);
    let mut circles: Vec<_> = (0..5000).map(|_| Circle::new(point(rng, 100.0), number(rng, 1.5))).collect();
    circles.extend(
        [(50.0, 30.0), (1e30, 1.0), (f32::NAN, 1.0)].map(|(at, radius)| Circle::new([at; 2], radius)),
    );
    let spheres: Vec<_> = (0..5000).map(|_| Sphere::new(point(rng, 30.0), number(rng, 1.5))).collect();
    let mut search = Search::new().with_simd(simd);
    let mut found: [Vec<_>; 7] = Default::default();
    search.pairs(&circles, &mut found[0]);
    search.pairs(&spheres, &mut found[1]);
    search.between(&circles[..1], &circles, &mut found[2]);
    search.between(&circles[..200], &circles, &mut found[3]);
    search.between(&spheres, &spheres[..200], &mut found[4]);
    search.between(&circles[..40], &circles, &mut found[5]);
    let blades = [(); 30].map(|()| Capsule3::new(point(rng, 30.0), point(rng, 30.0), 0.25));
    search.shapes_between(&blades, &spheres, &mut found[6]);
    let (mut cut, mut swept) = (Vec::new(), Vec::new());
    search.against(&blades[0], &spheres, &mut cut);
    let motions = [(); 600].map(|()| point(rng, 200.0).map(|x| x - 100.0));
    search.sweep_pairs(Moving::new(&circles[..600], &motions).expect("a motion each"), &mut swept);
    assert!(found.iter().all(|pairs| !pairs.is_empty()) && !cut.is_empty() && !swept.is_empty());
    digest((found, cut, swept))
}

pub(crate) fn pairs() -> u64 {
    let rng = &mut Rng::with_seed(2);
    let answers = (0..2000).map(|_| {
        let blade = Capsule3::new(point(rng, 4.0), point(rng, 4.0), number(rng, 0.5));
        let (ball, cuboid) =
            (Sphere::new(point(rng, 4.0), number(rng, 1.0)), Cuboid::new(point(rng, 4.0), point(rng, 4.0)));
        let (a, b) = (point(rng, 3.0), point(rng, 3.0));
        let turned = RotatedCuboid::new(point(rng, 4.0), point(rng, 1.0), point(rng, 1.0));
        let cut =
            Sector3::new(point(rng, 4.0), number(rng, 3.0), 0.5, number(rng, 360.0), number(rng, 360.0));
        let [from, to] = [a, b].map(|at| Pose::at(at).with_turn(number(rng, 360.0)));
        (
            [
                hit::sweep(&blade, a, &cuboid, b),
                hit::sweep(&ball, a, &cuboid, b),
                hit::sweep(&ball, a, &blade, b),
            ],
            [hit::sweep(&turned, a, &cut, b), hit::swing(&blade, from, to, &cuboid)],
            [hit::contact(&turned, &cuboid), hit::contact(&cut, &blade)],
            hit::cast_ray(a, b, 9.0, &cut),
        )
    });
    digest(answers.collect::<Vec<_>>())
}

pub(crate) fn angles() -> u64 {
    let angles = (-2000..2000).map(|step| {
        let (sin, cos) = hit::sin_cos_degrees(step as f32 * 0.375);
        [sin, cos, hit::atan2_degrees(sin, cos + 0.25)]
    });
    digest(angles.collect::<Vec<_>>())
}
