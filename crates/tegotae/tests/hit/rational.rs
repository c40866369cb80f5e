//! The distance between two shapes' cores, worked out plainly, in exact fractions or in `f64`.

use std::array;

use num_rational::BigRational;
use num_traits::{FromPrimitive, Num};

use crate::model::{Kind, Model};

pub(crate) trait Number: Num + FromPrimitive + PartialOrd + Clone {}
impl Number for f64 {}
impl Number for BigRational {}

pub(crate) fn exactly<T: Number>(x: f64) -> T {
    T::from_f64(x).unwrap()
}

fn minus<T: Number, const N: usize>(a: &[T; N], b: &[T; N]) -> [T; N] {
    array::from_fn(|i| a[i].clone() - b[i].clone())
}

fn dot<T: Number, const N: usize>(a: &[T; N], b: &[T; N]) -> T {
    (0..N).fold(T::zero(), |sum, i| sum + a[i].clone() * b[i].clone())
}

/// The ratio held to 0..=1, or 0 if there is none.
fn share<T: Number>(top: T, bottom: T) -> T {
    if bottom.is_zero() { T::zero() } else { num_traits::clamp(top / bottom, T::zero(), T::one()) }
}

/// The squared distance from a point to a core.
fn from_point<T: Number, const N: usize>(point: &[T; N], core: &Model<N>) -> T {
    let (p, q) = (core.p.map(exactly::<T>), core.q.map(exactly::<T>));
    let nearest = if core.kind == Kind::Capsule {
        let along = minus(&q, &p);
        let t = share(dot(&minus(point, &p), &along), dot(&along, &along));
        array::from_fn(|i| p[i].clone() + along[i].clone() * t.clone())
    } else {
        array::from_fn(|i| num_traits::clamp(point[i].clone(), p[i].clone(), q[i].clone()))
    };
    let offset = minus(point, &nearest);
    dot(&offset, &offset)
}

/// Tries every place on the segment where the distance can be least.
fn from_segment<T: Number, const N: usize>(segment: &Model<N>, core: &Model<N>) -> T {
    let start = segment.p.map(exactly::<T>);
    let along = minus(&segment.q.map(exactly::<T>), &start);
    let [to_p, to_q] = [core.p, core.q].map(|corner| minus(&corner.map(exactly::<T>), &start));
    let mut places = vec![T::zero(), T::one()];
    if core.kind == Kind::Capsule {
        let other = minus(&to_q, &to_p);
        let (aa, ab, bb) = (dot(&along, &along), dot(&along, &other), dot(&other, &other));
        places.extend([&to_p, &to_q].map(|end| share(dot(end, &along), aa.clone())));
        let top = dot(&to_p, &along) * bb.clone() - dot(&to_p, &other) * ab.clone();
        places.push(share(top, aa * bb - ab.clone() * ab));
    } else {
        // Each corner, edge and side: an axis is free, at its low end or at its high end.
        for feature in 1..3_usize.pow(N as u32) {
            let (mut top, mut bottom) = (T::zero(), T::zero());
            for i in 0..N {
                if let Some(end) = [None, Some(&to_p), Some(&to_q)][feature / 3_usize.pow(i as u32) % 3] {
                    top = top + end[i].clone() * along[i].clone();
                    bottom = bottom + along[i].clone() * along[i].clone();
                }
            }
            let place = share(top, bottom);
            if !places.contains(&place) {
                places.push(place);
            }
        }
    }
    let at = |t: T| from_point(&array::from_fn(|i| start[i].clone() + along[i].clone() * t.clone()), core);
    places.into_iter().map(at).reduce(|least, next| if next < least { next } else { least }).unwrap()
}

pub(crate) fn core_distance_squared<T: Number, const N: usize>(a: &Model<N>, b: &Model<N>) -> T {
    match (a.kind, b.kind) {
        (Kind::Capsule, _) => from_segment(a, b),
        (_, Kind::Capsule) => from_segment(b, a),
        _ => from_point(&array::from_fn(|i| exactly(b.p[i].clamp(a.p[i], a.q[i]))), b),
    }
}

/// The gap between two shapes. It is negative if they overlap, but never below minus their radii.
pub(crate) fn gap<const N: usize>(a: &Model<N>, b: &Model<N>) -> f64 {
    core_distance_squared::<f64, N>(a, b).sqrt() - a.radius - b.radius
}
