//! Sweeps of every pair against small steps and plain distances.

use std::array;

use fastrand::Rng;
use tegotae::hit::Impact;

use crate::model::{Ask, Kind, Model, anywhere, dot, lattice};
use crate::rational::gap;

/// Covers rounding the answers to `f32`, in scenes a few units across.
const CLOSE: f64 = 2e-5;

#[derive(Debug)]
struct Scene<const N: usize> {
    a: Model<N>,
    motion_a: [f64; N],
    b: Model<N>,
    motion_b: [f64; N],
}

impl<const N: usize> Scene<N>
where
    Model<N>: Ask<N>,
{
    fn random(rng: &mut Rng, draw: impl Fn(&mut Rng) -> f64 + Copy) -> Self {
        let (a, b) = (Model::random(rng, draw), Model::random(rng, draw));
        let [motion_a, motion_b] = [2.0, rng.choice([0.0, 1.0]).unwrap()]
            .map(|speed| array::from_fn(|_| f64::from(draw(rng) as f32) * speed));
        Self { a, motion_a, b, motion_b }
    }

    fn sweep(&self) -> Option<Impact<N>> {
        self.a.sweep(self.motion_a, &self.b, self.motion_b)
    }

    fn at(&self, time: f64) -> (Model<N>, Model<N>) {
        (self.a.moved(self.motion_a, time), self.b.moved(self.motion_b, time))
    }

    /// How deep the shapes cut into each other along a direction, from the second to the first.
    fn depth_along(&self, normal: [f64; N], time: f64) -> f64 {
        let (a, b) = self.at(time);
        b.reach(normal) + a.reach(normal.map(|x| -x))
    }

    fn check(&self, on_lattice: bool, rng: &mut Rng) -> Option<Impact<N>> {
        let impact = self.sweep();
        let swapped = self.b.sweep(self.motion_b, &self.a, self.motion_a);
        assert_eq!(impact.is_some(), swapped.is_some(), "{self:?}");
        let first_hit = impact.map_or(2.0, |impact| f64::from(impact.time));
        for time in (0..=32).map(|step| f64::from(step) / 32.0).filter(|&time| time < first_hit) {
            let (a, b) = self.at(time);
            // These steps are exact on the lattice. Elsewhere, only a clear overlap survives rounding.
            let (wide_a, wide_b) =
                (Model { radius: a.radius + CLOSE, ..a }, Model { radius: b.radius + CLOSE, ..b });
            let overlap = if on_lattice { a.hits(&b).0 } else { gap(&wide_a, &wide_b) < -3.0 * CLOSE };
            assert!(!overlap, "missed at {time}: {impact:?} {self:?}");
        }
        self.check_impact(impact?, rng);
        assert!((first_hit - f64::from(swapped?.time)).abs() < CLOSE, "{self:?}");
        if on_lattice && impact?.depth == 0.0 && self.a.radius + self.b.radius > 0.0 {
            let (a, b) = self.at(first_hit + 1e-4);
            assert!(gap(&a, &b) < 0.0, "only brushes: {impact:?} {self:?}");
        }
        impact
    }

    fn check_impact(&self, impact: Impact<N>, rng: &mut Rng) {
        let (time, depth, normal) =
            (f64::from(impact.time), f64::from(impact.depth), impact.normal.map(f64::from));
        let (a, b) = self.at(time);
        let point = Model::new(Kind::Point, impact.point.map(f64::from), [0.0; N], 0.0);
        assert!(
            (0.0..=1.0).contains(&time) && (dot(normal, normal) - 1.0).abs() < CLOSE,
            "{impact:?} {self:?}"
        );
        assert!(gap(&point, &a) < CLOSE && gap(&point, &b) < CLOSE, "point: {impact:?} {self:?}");
        assert!((self.depth_along(normal, time) - depth).abs() < CLOSE, "normal: {impact:?} {self:?}");
        assert_eq!(depth > 0.0, self.a.hits(&self.b).0, "{impact:?} {self:?}");
        if depth == 0.0 {
            assert!(dot(normal, self.motion_a) < dot(normal, self.motion_b), "parting: {impact:?} {self:?}");
            return;
        }
        assert_eq!(time, 0.0);
        for _ in 0..30 {
            let other: [f64; N] = array::from_fn(|_| anywhere(rng));
            let other = other.map(|x| x / dot(other, other).sqrt());
            assert!(self.depth_along(other, 0.0) > depth - CLOSE, "shorter way out: {impact:?} {self:?}");
        }
    }
}

fn agree_with_small_steps<const N: usize>(draw: fn(&mut Rng) -> f64, on_lattice: bool)
where
    Model<N>: Ask<N>,
{
    let mut rng = Rng::with_seed(6);
    let (mut misses, mut hits, mut inside) = (0, 0, 0);
    for _ in 0..SCENES {
        match Scene::<N>::random(&mut rng, draw).check(on_lattice, &mut rng) {
            None => misses += 1,
            Some(impact) if impact.depth == 0.0 => hits += 1,
            Some(_) => inside += 1,
        }
    }
    assert!([misses, hits, inside].iter().all(|&count| count > SCENES / 20), "{misses} {hits} {inside}");
}

const SCENES: usize = 15_000;

#[test]
fn sweeps_agree_with_small_steps() {
    agree_with_small_steps::<2>(anywhere, false);
    agree_with_small_steps::<3>(anywhere, false);
}

#[test]
fn sweeps_of_parallel_flat_and_touching_shapes_agree_with_small_steps() {
    agree_with_small_steps::<2>(lattice, true);
    agree_with_small_steps::<3>(lattice, true);
}

#[test]
fn sweeps_of_nearly_parallel_shapes_agree_with_small_steps() {
    let nearly = |rng: &mut Rng| lattice(rng) + libm::ldexp(anywhere(rng), -rng.i32(10..30));
    agree_with_small_steps::<2>(nearly, false);
    agree_with_small_steps::<3>(nearly, false);
}

#[test]
fn a_sweep_is_the_same_at_every_scale_and_place() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..SCENES {
        let scene = Scene::<3>::random(&mut rng, lattice);
        let unit = libm::ldexp(1.0, rng.i32(-148..100));
        let place = f64::from(rng.i32(-1 << 22..1 << 22));
        let [a, b] = [scene.a, scene.b].map(|shape| {
            let [p, q] = [shape.p, shape.q].map(|point| point.map(|x| (x + place) * unit));
            Model::new(shape.kind, p, q, shape.radius * unit)
        });
        let far = a.sweep(scene.motion_a.map(|x| x * unit), &b, scene.motion_b.map(|x| x * unit));
        let [near, far] =
            [scene.sweep(), far].map(|impact| impact.map(|impact| (impact.time, impact.normal)));
        assert_eq!(near, far, "{scene:?} at {place} times {unit}");
    }
}

#[test]
fn sweeps_of_wildly_mixed_sizes_give_finite_answers() {
    let mut rng = Rng::with_seed(8);
    let wild = |rng: &mut Rng| libm::ldexp(lattice(rng), rng.i32(-149..126));
    for _ in 0..SCENES {
        let scene = Scene::<3>::random(&mut rng, wild);
        let Some(impact) = scene.sweep() else { continue };
        let normal = impact.normal.map(f64::from);
        assert!((0.0..=1.0).contains(&impact.time) && (dot(normal, normal) - 1.0).abs() < CLOSE, "{scene:?}");
        assert!(impact.depth.is_finite() && impact.point.iter().all(|x| x.is_finite()), "{scene:?}");
    }
}

#[test]
fn a_move_that_starts_far_away_makes_the_same_hits() {
    let mut rng = Rng::with_seed(9);
    let mut hits = 0;
    for _ in 0..SCENES {
        let Scene { a, motion_a, b, .. } = Scene::<3>::random(&mut rng, lattice);
        // Both moves follow one line, and start and end clear of `b`.
        let [slow, fast] = [8.0, 1_048_576.0]
            .map(|steps| a.moved(motion_a, -steps).sweep(motion_a.map(|x| x * 2.0 * steps), &b, [0.0; 3]));
        assert_eq!(slow.is_some(), fast.is_some(), "{a:?} {motion_a:?} {b:?}");
        if let (Some(slow), Some(fast)) = (slow, fast) {
            let steps_late = f64::from(fast.time - 0.5) * 2_097_152.0 - f64::from(slow.time - 0.5) * 16.0;
            assert!(slow.depth > 0.0 || steps_late.abs() < 0.25, "{a:?} {motion_a:?} {b:?}");
            hits += 1;
        }
    }
    assert!(hits > SCENES / 20);
}
