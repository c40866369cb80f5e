//! `overlaps` and `touches` against rational arithmetic, at and near contact.

use std::array;

use fastrand::Rng;
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};

use crate::model::{Ask, FLOAT_KINDS, Kind, Model, anywhere, lattice};
use crate::rational::{core_distance_squared, exactly};

const EXACT_KINDS: [Kind; 6] = [Kind::Point, Kind::Ball, Kind::Box, Kind::IPoint, Kind::IBall, Kind::IBox];

/// Whether they overlap, and whether they touch.
fn truth<const N: usize>(a: &Model<N>, b: &Model<N>) -> (bool, bool) {
    let is_empty = |shape: &Model<N>| shape.kind == Kind::IBox && (0..N).any(|i| shape.p[i] == shape.q[i]);
    if is_empty(a) || is_empty(b) {
        return (false, false);
    }
    let distance_squared: BigRational = core_distance_squared(a, b);
    let reach = exactly::<BigRational>(a.radius) + exactly::<BigRational>(b.radius);
    if !reach.is_zero() || !distance_squared.is_zero() {
        let order = distance_squared.cmp(&(&reach * &reach));
        return (order.is_lt(), order.is_le());
    }
    if a.kind != Kind::Capsule && b.kind != Kind::Capsule {
        return ((0..N).all(|i| a.p[i] < b.q[i] && b.p[i] < a.q[i]), true);
    }
    // Bare segments come only from the lattice, where a depth that is not 0 is more than this nudge.
    let survives = |axis: usize, nudge: f64| {
        let nudged = a.moved(array::from_fn(|i| f64::from(i == axis)), nudge);
        core_distance_squared::<BigRational, N>(&nudged, b).is_zero()
    };
    ((0..N).all(|axis| survives(axis, 1.0 / 256.0) && survives(axis, -1.0 / 256.0)), true)
}

/// Counts the answers, to show that a test reached all three.
#[derive(Debug, Default)]
struct Tally([usize; 3]);

impl Tally {
    fn check<const N: usize>(&mut self, a: &Model<N>, b: &Model<N>)
    where
        Model<N>: Ask<N>,
    {
        let (overlaps, touches) = truth(a, b);
        assert_eq!([a.hits(b), b.hits(a)], [(overlaps, touches); 2], "{a:?} {b:?}");
        self.0[usize::from(overlaps) + usize::from(touches)] += 1;
    }

    fn assert_saw_each(&self, times: usize) {
        assert!(self.0.iter().all(|&count| count >= times), "{self:?}");
    }
}

/// Around a power of two that is shared, or anywhere in `f32`, or at the edge of a type's range.
fn extreme(rng: &mut Rng, exponent: i32) -> f64 {
    let edges = [0.0, f64::from(f32::from_bits(1)), f32::MAX.into(), i32::MAX.into(), 2_147_483_648.0];
    let size = match rng.u8(..10) {
        0 => rng.choice(edges).unwrap(),
        1 => f32::from_bits(rng.u32(..f32::INFINITY.to_bits())).into(),
        2..=5 => libm::ldexp(rng.i32(0..5).into(), exponent),
        _ => libm::ldexp(rng.f64(), exponent),
    };
    if rng.bool() { size } else { -size }
}

/// Gives `a`, then `b` if it is round too, the radius that comes nearest to closing the gap.
fn close_the_gap<const N: usize>(a: &mut Model<N>, b: &mut Model<N>) -> f64 {
    let distance = core_distance_squared::<BigRational, N>(a, b).to_f64().unwrap().sqrt();
    *a = Model::new(a.kind, a.p, a.q, distance);
    *b = Model::new(b.kind, b.p, b.q, (distance - a.radius).abs());
    distance
}

fn exact_near_contact<const N: usize>(kinds: &[Kind])
where
    Model<N>: Ask<N>,
{
    let (mut rng, mut tally) = (Rng::with_seed(1), Tally::default());
    for _ in 0..3000 {
        let exponent = if rng.bool() { rng.i32(-150..128) } else { rng.i32(0..33) };
        let [mut a, mut b] = [(); 2].map(|()| {
            let [p, q] = [(); 2].map(|()| array::from_fn(|_| extreme(&mut rng, exponent)));
            Model::<N>::new(*rng.choice(kinds).unwrap(), p, q, 0.0)
        });
        close_the_gap(&mut a, &mut b);
        let radius = a.radius as f32;
        for radius in [radius.next_down().abs(), radius, radius.next_up()] {
            tally.check(&Model::new(a.kind, a.p, a.q, radius.into()), &b);
        }
    }
    tally.assert_saw_each(100);
}

#[test]
fn points_balls_and_boxes_are_exact_over_the_whole_range() {
    exact_near_contact::<2>(&EXACT_KINDS);
    exact_near_contact::<3>(&EXACT_KINDS[..3]);
}

#[test]
fn the_smallest_float_tips_the_largest_contact() {
    let (mut rng, mut tally) = (Rng::with_seed(2), Tally::default());
    for _ in 0..1000 {
        let unit = libm::ldexp(rng.i32(1..1 << 20).into(), rng.i32(-149..104));
        let mut speck = || f64::from(f32::from_bits(rng.u32(..2))) * lattice(&mut rng);
        let small = Model::new(Kind::Ball, [speck(), speck(), speck()], [0.0; 3], speck().abs());
        tally.check(
            &small,
            &Model::new(Kind::Ball, [2.0 * unit, 3.0 * unit, 6.0 * unit], [0.0; 3], 7.0 * unit),
        );
    }
    tally.assert_saw_each(30);
}

#[test]
fn whole_numbers_too_long_for_f64_squares_are_exact() {
    let (mut rng, mut tally) = (Rng::with_seed(3), Tally::default());
    for _ in 0..1000 {
        // One step sideways from contact changes the squared distance by one part in 2⁶⁴.
        let reach = f64::from(u32::MAX - rng.u32(..1000));
        let (x, y) = (f64::from(i32::MIN), f64::from(rng.i32(-1 << 30..1 << 30)));
        let a = Model::new(Kind::IBall, [x, y], [0.0; 2], reach - 256.0);
        let center = [x + reach - f64::from(rng.bool()), y + f64::from(rng.i32(-1..=1))];
        tally.check(&a, &Model::new(Kind::IBall, center, [0.0; 2], reach - a.radius));
    }
    tally.assert_saw_each(100);
}

fn on_the_lattice<const N: usize>()
where
    Model<N>: Ask<N>,
{
    let (mut rng, mut tally) = (Rng::with_seed(4), Tally::default());
    for _ in 0..3000 {
        tally.check(&Model::<N>::random(&mut rng, lattice), &Model::random(&mut rng, lattice));
    }
    tally.assert_saw_each(100);
}

#[test]
fn parallel_flat_and_zero_sized_shapes_get_the_right_answer() {
    on_the_lattice::<2>();
    on_the_lattice::<3>();
}

fn capsules_near_contact<const N: usize>()
where
    Model<N>: Ask<N>,
{
    let mut rng = Rng::with_seed(5);
    for _ in 0..500 {
        let unit = libm::ldexp(1.0, rng.i32(-120..110));
        let place = rng.choice([0.0, 0.0, 1000.0]).unwrap();
        // Just off the lattice, edges are nearly parallel and nearly meet.
        let off_lattice = libm::ldexp(1.0, -rng.i32(0..40));
        let [mut a, mut b] = [Kind::Capsule, rng.choice(FLOAT_KINDS).unwrap()].map(|kind| {
            let mut draw = |_| (place + lattice(&mut rng) + anywhere(&mut rng) * off_lattice) * unit;
            Model::<N>::new(kind, array::from_fn(&mut draw), array::from_fn(&mut draw), 0.0)
        });
        let distance = close_the_gap(&mut a, &mut b);
        let allowed = 1e-12 * (8.0 * unit + 2.0 * distance);
        for step in [-1e-7 * distance, 0.0, 1e-7 * distance, -2.0 * allowed, 2.0 * allowed] {
            let a = Model::new(a.kind, a.p, a.q, (a.radius + step).abs());
            let gap = distance - a.radius - b.radius;
            assert_eq!(a.hits(&b), b.hits(&a), "{a:?} {b:?}");
            if gap.abs() > allowed {
                assert_eq!(a.hits(&b), (gap < 0.0, gap < 0.0), "{a:?} {b:?}");
            } else if gap <= 0.0 {
                assert!(a.hits(&b).1, "{a:?} {b:?}");
            }
        }
    }
}

#[test]
fn capsules_keep_to_their_stated_precision_at_every_scale() {
    capsules_near_contact::<2>();
    capsules_near_contact::<3>();
}

#[test]
fn invalid_shapes_hit_nothing() {
    for kind in FLOAT_KINDS {
        let valid = Model::new(kind, [0.0; 3], [1.0; 3], 1.0);
        let mut broken = Vec::new();
        for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
            broken.push(Model { p: [0.0, bad, 0.0], ..valid });
            broken.extend(
                matches!(kind, Kind::Box | Kind::Capsule).then_some(Model { q: [1.0, 1.0, bad], ..valid }),
            );
            broken.extend((valid.radius > 0.0).then_some(Model { radius: bad, ..valid }));
        }
        broken.extend((valid.radius > 0.0).then_some(Model { radius: -0.5, ..valid }));
        for other in FLOAT_KINDS.map(|kind| Model::new(kind, [0.0; 3], [2.0; 3], 2.0)) {
            assert!(valid.hits(&other).1);
            for shape in &broken {
                assert_eq!([shape.hits(&other), other.hits(shape)], [(false, false); 2], "{shape:?}");
                assert_eq!(shape.sweep([1.0; 3], &other, [0.0; 3]), None, "{shape:?}");
            }
            for bad in [f64::NAN, f64::INFINITY] {
                assert_eq!(valid.sweep([bad, 0.0, 0.0], &other, [0.0; 3]), None);
                assert_eq!(valid.sweep([0.0; 3], &other, [0.0, 0.0, bad]), None);
            }
        }
    }
}
