//! Every question, on every pair of kinds, against plain geometry and against the other questions.

use std::array;

use fastrand::Rng;
use tegotae::hit::{self, AnyShape2, AnyShape3, Impact, Pose};

use crate::model::{anywhere, dot, lattice};
use crate::solid::{Kinds, Solid, apart, plus, wide};

/// A few roundings of `f32` at the size of these shapes.
const CLOSE: f64 = 5e-6;

fn unit<const N: usize>(v: [f64; N]) -> [f64; N] {
    v.map(|x| x / dot(v, v).sqrt())
}

fn depth_along<S: Kinds<N>, const N: usize>([a, b]: &[Solid<S, N>; 2], normal: [f64; N]) -> f64 {
    a.reach(normal.map(|x| -x)) + b.reach(normal)
}

fn vector<const N: usize>(rng: &mut Rng) -> [f32; N] {
    let draw = if rng.bool() { lattice } else { anywhere };
    array::from_fn(|_| 2.0 * draw(rng) as f32)
}

/// Runs a check in 2D and 3D. The check says whether its case was a hit, and both must be common.
macro_rules! property {
    ($name:ident, $check:ident, $cases:literal) => {
        #[test]
        fn $name() {
            let rng = &mut Rng::with_seed(7);
            let flat = (0..$cases).filter(|_| $check::<AnyShape2, 2>(&Solid::pair(rng), rng)).count();
            let deep = (0..$cases).filter(|_| $check::<AnyShape3, 3>(&Solid::pair(rng), rng)).count();
            assert!(
                [flat, deep].iter().all(|hits| ($cases / 50..$cases * 49 / 50).contains(hits)),
                "{flat} {deep}"
            );
        }
    };
}

property!(the_questions_agree_in_either_order, agree, 30_000);
property!(contact_is_the_shortest_way_out, shortest_way_out, 10_000);
property!(distance_lies_between_plain_bounds, bounded_distance, 5_000);
property!(closest_points_and_bounding_boxes_match_plain_geometry, closest, 10_000);
property!(rays_stop_where_they_first_enter, ray, 10_000);
property!(sweeps_agree_with_small_steps, sweep, 6_000);
property!(swings_agree_with_small_steps, swing, 4_000);

fn agree<S: Kinds<N>, const N: usize>(pair: &[Solid<S, N>; 2], _: &mut Rng) -> bool {
    let [a, b] = [&pair[0].placed, &pair[1].placed];
    let (touches, overlaps, contact) = (hit::touches(a, b), hit::overlaps(a, b), hit::contact(a, b));
    let distance = hit::distance(a, b).unwrap();
    assert_eq!((touches, overlaps), (hit::touches(b, a), hit::overlaps(b, a)), "{pair:?}");
    assert_eq!((touches, touches), (contact.is_some(), distance == 0.0), "{pair:?}");
    assert_eq!(overlaps, contact.is_some_and(|contact| contact.depth > 0.0), "{pair:?}");
    assert_eq!(overlaps, hit::sweep(a, [0.0; N], b, [0.0; N]).is_some(), "{pair:?}");
    assert!(f64::from(distance - hit::distance(b, a).unwrap()).abs() < CLOSE, "{pair:?}");
    if let Some(contact) = contact {
        assert!(f64::from(contact.depth - hit::contact(b, a).unwrap().depth).abs() < CLOSE, "{pair:?}");
        assert!(pair.iter().all(|solid| solid.distance(wide(contact.point)) < CLOSE), "{contact:?} {pair:?}");
    }
    touches
}

fn shortest_way_out<S: Kinds<N>, const N: usize>(pair: &[Solid<S, N>; 2], rng: &mut Rng) -> bool {
    let contact = hit::contact(&pair[0].placed, &pair[1].placed);
    let Some(contact) = contact.filter(|_| pair.iter().all(Solid::is_convex)) else { return false };
    let (normal, depth) = (wide(contact.normal), f64::from(contact.depth));
    assert!((depth_along(pair, normal) - depth).abs() < CLOSE, "{contact:?} {pair:?}");
    for spread in [100.0, 1.0, 0.01].repeat(100) {
        let other = depth_along(pair, unit(plus(normal, array::from_fn(|_| anywhere(rng)), spread)));
        assert!(other > depth - CLOSE && (depth == 0.0 || other > 0.0), "{other} {contact:?} {pair:?}");
    }
    true
}

/// Projecting back and forth gives two points, and a plane between them. Says whether the bounds met.
fn bounded_distance<S: Kinds<N>, const N: usize>(pair: &[Solid<S, N>; 2], _: &mut Rng) -> bool {
    let distance = f64::from(hit::distance(&pair[0].placed, &pair[1].placed).unwrap());
    let on_second = (0..50).fold([0.0; N], |point, _| pair[1].project(pair[0].project(point)));
    let offset = plus(pair[0].project(on_second), on_second, -1.0);
    let (lower, upper) = (-depth_along(pair, unit(offset)), dot(offset, offset).sqrt());
    assert!(distance < upper + CLOSE && (upper == 0.0 || distance > lower - CLOSE), "{distance} {pair:?}");
    upper > CLOSE && upper - lower < CLOSE
}

fn closest<S: Kinds<N>, const N: usize>([solid, _]: &[Solid<S, N>; 2], rng: &mut Rng) -> bool {
    let point = vector::<N>(rng).map(|x| x / 4.0);
    let closest = wide(hit::closest_point(point, &solid.placed).unwrap());
    assert!(solid.distance(closest) < CLOSE, "{point:?} {solid:?}");
    assert!((apart(closest, wide(point)) - solid.distance(wide(point))).abs() < CLOSE, "{point:?} {solid:?}");
    let [min, max] = hit::bounding_box(&solid.placed).unwrap();
    for (axis, sign) in (0..N).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
        let side = sign * f64::from(if sign < 0.0 { min[axis] } else { max[axis] });
        let room = side - solid.reach(array::from_fn(|i| if i == axis { sign } else { 0.0 }));
        assert!((-1e-14..CLOSE).contains(&room), "{room} {solid:?}");
    }
    closest == wide(point)
}

fn ray<S: Kinds<N>, const N: usize>([solid, _]: &[Solid<S, N>; 2], rng: &mut Rng) -> bool {
    let origin = vector::<N>(rng);
    let direction = array::from_fn(|i| lattice(rng) as f32 / 4.0 - origin[i]);
    if direction == [0.0; N] {
        return false;
    }
    let found = hit::cast_ray(origin, direction, f32::INFINITY, &solid.placed);
    let at = |distance: f64| plus(wide(origin), unit(wide(direction)), distance);
    let free = found.map_or(12.0, |found| f64::from(found.distance));
    for step in (0..60).filter(|_| free > 0.0) {
        let contact =
            hit::contact(&S::from(at(free * f64::from(step) / 60.0).map(|x| x as f32)), &solid.placed);
        assert!(contact.is_none_or(|c| f64::from(c.depth) < CLOSE), "{origin:?} {direction:?} {solid:?}");
    }
    let Some(found) = found else { return false };
    let (point, normal) = (wide(found.point), wide(found.normal));
    assert!(apart(point, at(free)) < CLOSE && solid.distance(point) < CLOSE, "{found:?} {solid:?}");
    if solid.is_convex() && free > 0.0 {
        assert!(solid.reach(normal) - dot(point, normal) < CLOSE, "{origin:?} {found:?} {solid:?}");
    }
    true
}

/// Checks that nothing is cut before the impact, and that the shapes meet there.
fn follows_steps<S: Kinds<N>, const N: usize>(
    pair: &[Solid<S, N>; 2],
    to: Pose<N>,
    impact: Option<Impact<N>>,
) -> bool {
    let at = |time: f32| {
        let mut moved = pair[0].clone();
        let pose = &mut moved.placed.pose;
        pose.position = array::from_fn(|i| pose.position[i] + (to.position[i] - pose.position[i]) * time);
        pose.turn += (to.turn - pose.turn) * time;
        moved
    };
    let free = impact.map_or(1.0, |impact| impact.time);
    for step in (0..=50_u8).filter(|_| free > 0.0) {
        let contact = hit::contact(&at(free * f32::from(step) / 50.0).placed, &pair[1].placed);
        assert!(contact.is_none_or(|c| c.depth < 2e-5), "{step} {contact:?} {impact:?} {to:?} {pair:?}");
    }
    let Some(impact) = impact else { return false };
    let met = [at(free), pair[1].clone()];
    assert!(met.iter().all(|solid| solid.distance(wide(impact.point)) < 2e-5), "{impact:?} {to:?} {pair:?}");
    if pair.iter().all(Solid::is_convex) {
        let depth = depth_along(&met, wide(impact.normal));
        assert!((depth - f64::from(impact.depth)).abs() < 2e-4, "{depth} {impact:?} {to:?} {pair:?}");
    }
    true
}

fn sweep<S: Kinds<N>, const N: usize>(pair: &[Solid<S, N>; 2], rng: &mut Rng) -> bool {
    let ([a, b], motion) = ([&pair[0].placed, &pair[1].placed], vector::<N>(rng));
    let (impact, reverse) = (hit::sweep(a, motion, b, [0.0; N]), hit::sweep(b, [0.0; N], a, motion));
    let [time, reverse] = [impact, reverse].map(|impact| impact.map_or(2.0, |impact| impact.time));
    assert!((time - reverse).abs() < 1e-4, "{time} {reverse} {motion:?} {pair:?}");
    let mut to = a.pose;
    to.position = array::from_fn(|i| to.position[i] + motion[i]);
    follows_steps(pair, to, impact)
}

fn swing<S: Kinds<N>, const N: usize>(pair: &[Solid<S, N>; 2], rng: &mut Rng) -> bool {
    let from = pair[0].placed.pose;
    let mut to = from.with_turn(from.turn + 100.0 * vector::<1>(rng)[0]);
    if rng.bool() {
        to.position = vector(rng);
    }
    follows_steps(pair, to, hit::swing(&pair[0].placed.shape, from, to, &pair[1].placed))
}
