//! Random shapes of every kind, each beside a description of it in plain geometry.

use std::{array, fmt::Debug};

use fastrand::Rng;
use libm::{fmax, fmin};
use tegotae::hit::*;

use crate::model::{anywhere, dot, lattice};

pub(crate) fn plus<const N: usize>(a: [f64; N], b: [f64; N], times: f64) -> [f64; N] {
    array::from_fn(|i| a[i] + b[i] * times)
}

pub(crate) fn apart<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    dot(plus(a, b, -1.0), plus(a, b, -1.0)).sqrt()
}

pub(crate) fn wide<const N: usize>(v: [f32; N]) -> [f64; N] {
    v.map(f64::from)
}

fn turn<const N: usize>(mut v: [f64; N], degrees: f64) -> [f64; N] {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    let (other, sin) = if N == 2 { (1, -sin) } else { (N - 1, sin) };
    (v[0], v[other]) = (v[0] * cos + v[other] * sin, v[other] * cos - v[0] * sin);
    v
}

fn onto_segment<const N: usize>(point: [f64; N], start: [f64; N], end: [f64; N]) -> [f64; N] {
    let along = plus(end, start, -1.0);
    plus(start, along, fmin(fmax(dot(plus(point, start, -1.0), along) / dot(along, along), 0.0), 1.0))
}

fn nearest_of<const N: usize>(point: [f64; N], options: impl Iterator<Item = [f64; N]>) -> [f64; N] {
    options.min_by(|a, b| apart(*a, point).total_cmp(&apart(*b, point))).unwrap()
}

#[derive(Clone, Debug)]
pub(crate) enum Plain<const N: usize> {
    Capsule([f64; N], [f64; N], f64),
    Box { center: [f64; N], axes: [[f64; N]; N], half: [f64; N] },
    Triangles(Vec<[f64; N]>),
    Sector { center: [f64; N], forward: [f64; N], radius: f64, half_height: f64, spread: f64 },
    Union(Vec<Plain<N>>),
}

impl<const N: usize> Plain<N> {
    fn project(&self, p: [f64; N]) -> [f64; N] {
        match *self {
            Self::Capsule(start, end, radius) => {
                let core = onto_segment(p, start, end);
                plus(core, plus(p, core, -1.0), fmin(radius / apart(p, core), 1.0))
            }
            Self::Box { center, axes, half } => (0..N).fold(center, |sum, i| {
                plus(sum, axes[i], dot(plus(p, center, -1.0), axes[i]).clamp(-half[i], half[i]))
            }),
            Self::Triangles(ref points) => {
                let pairs = || points.iter().flat_map(|&a| points.iter().map(move |&b| (a, b)));
                let left =
                    |a: [f64; N], b: [f64; N]| (b[0] - a[0]) * (p[1] - a[1]) > (b[1] - a[1]) * (p[0] - a[0]);
                let inside =
                    pairs().any(|(a, b)| left(a, b) && points.iter().any(|&c| left(b, c) && left(c, a)));
                if inside { p } else { nearest_of(p, pairs().map(|(a, b)| onto_segment(p, a, b))) }
            }
            Self::Sector { center, forward, radius, half_height, spread } => {
                let mut level = plus(p, center, -1.0);
                let height = if N == 3 { std::mem::take(&mut level[1]) } else { 0.0 };
                let angle = libm::atan2(dot(level, turn(forward, 90.0)), dot(level, forward)).to_degrees();
                let spoke = turn(forward, angle.clamp(-spread / 2.0, spread / 2.0));
                let mut nearest = plus(center, spoke, dot(level, spoke).clamp(0.0, radius));
                nearest[1] += height.clamp(-half_height, half_height);
                nearest
            }
            Self::Union(ref parts) => nearest_of(p, parts.iter().map(|part| part.project(p))),
        }
    }

    fn reach(&self, n: [f64; N]) -> f64 {
        match *self {
            Self::Capsule(start, end, radius) => fmax(dot(start, n), dot(end, n)) + radius,
            Self::Box { center, axes, half } => {
                dot(center, n) + (0..N).map(|i| dot(axes[i], n).abs() * half[i]).sum::<f64>()
            }
            Self::Triangles(ref points) => points.iter().map(|&p| dot(p, n)).fold(f64::MIN, fmax),
            Self::Sector { center, forward, radius, half_height, spread } => {
                let (along, across) = (dot(n, forward), dot(n, turn(forward, 90.0)));
                let beyond = fmax(libm::atan2(across, along).abs() - spread.to_radians() / 2.0, 0.0);
                let level = libm::hypot(along, across) * fmax(libm::cos(beyond), 0.0);
                dot(center, n) + radius * level + half_height * n[1].abs()
            }
            Self::Union(ref parts) => parts.iter().map(|part| part.reach(n)).fold(f64::MIN, fmax),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Solid<S, const N: usize> {
    pub(crate) placed: Placed<S, N>,
    plain: Plain<N>,
}

impl<S: Kinds<N>, const N: usize> Solid<S, N> {
    /// Half of them lie on a lattice, where contact, parallels and zero sizes are common.
    pub(crate) fn pair(rng: &mut Rng) -> [Self; 2] {
        let draw = if rng.bool() { lattice } else { anywhere };
        [(); 2].map(|()| {
            let (shape, plain) = if rng.u8(..8) == 0 {
                let (shapes, parts) = (0..3).map(|_| S::random(rng, draw)).unzip();
                (S::union(shapes), Plain::Union(parts))
            } else {
                S::random(rng, draw)
            };
            let pose = Pose::at(array::from_fn(|_| draw(rng) as f32 / 2.0)).with_mirrored(rng.bool());
            Self { placed: pose.with_turn(angle(rng, draw)).place(shape), plain }
        })
    }

    pub(crate) fn is_convex(&self) -> bool {
        !matches!(self.plain, Plain::Union(_))
            && !matches!(self.plain, Plain::Sector { spread, .. } if 180.0 < spread && spread < 360.0)
    }

    fn mirror(&self, mut v: [f64; N]) -> [f64; N] {
        v[0] *= if self.placed.pose.mirrored { -1.0 } else { 1.0 };
        v
    }

    /// Its point nearest to `point`.
    pub(crate) fn project(&self, point: [f64; N]) -> [f64; N] {
        let (origin, degrees) = (wide(self.placed.pose.position), f64::from(self.placed.pose.turn));
        let local = self.mirror(turn(plus(point, origin, -1.0), -degrees));
        plus(turn(self.mirror(self.plain.project(local)), degrees), origin, 1.0)
    }

    pub(crate) fn distance(&self, point: [f64; N]) -> f64 {
        apart(point, self.project(point))
    }

    /// How far it reaches along a unit vector.
    pub(crate) fn reach(&self, direction: [f64; N]) -> f64 {
        let local = self.mirror(turn(direction, -f64::from(self.placed.pose.turn)));
        self.plain.reach(local) + dot(wide(self.placed.pose.position), direction)
    }
}

type Draw = fn(&mut Rng) -> f64;

pub(crate) trait Kinds<const N: usize>: Shape<N> + From<[f32; N]> + Clone + Debug {
    fn random(rng: &mut Rng, draw: Draw) -> (Self, Plain<N>);
    fn union(parts: Vec<Self>) -> Self;
}

fn angle(rng: &mut Rng, draw: Draw) -> f32 {
    (45.0 * draw(rng) + 90.0 * draw(rng)) as f32
}

/// Two points, a radius, a facing and a spread.
fn numbers<const N: usize>(rng: &mut Rng, draw: Draw) -> ([f32; N], [f32; N], f32, f32, f32) {
    let [p, q] = [(); 2].map(|()| array::from_fn(|_| draw(rng) as f32 / 2.0));
    (p, q, draw(rng).abs() as f32, angle(rng, draw), (angle(rng, draw).abs() * 2.0).clamp(0.0, 360.0))
}

fn turned_box<const N: usize>(
    center: [f32; N],
    half: [f32; N],
    rotate: impl Fn([f64; N]) -> [f64; N],
) -> Plain<N> {
    let axes = array::from_fn(|i| rotate(array::from_fn(|j| f64::from(u8::from(i == j)))));
    Plain::Box { center: wide(center), axes, half: wide(half).map(f64::abs) }
}

fn sector<const N: usize>(center: [f32; N], zero: [f64; N], numbers: [f32; 4]) -> Plain<N> {
    let [radius, half_height, facing, spread] = wide(numbers);
    Plain::Sector { center: wide(center), forward: turn(zero, facing), radius, half_height, spread }
}

impl Kinds<2> for AnyShape2 {
    fn random(rng: &mut Rng, draw: Draw) -> (Self, Plain<2>) {
        let (p, q, r, facing, spread) = numbers(rng, draw);
        match rng.u8(..8) {
            0 => (p.into(), Plain::Capsule(wide(p), wide(p), 0.0)),
            1 => (Circle::new(p, r / 2.0).into(), Plain::Capsule(wide(p), wide(p), f64::from(r / 2.0))),
            2 => (Capsule2::new(p, q, r / 4.0).into(), Plain::Capsule(wide(p), wide(q), f64::from(r / 4.0))),
            3 => (Rect::new(q, q.map(|x| -x)).into(), turned_box([0.0; 2], q, |v| v)),
            4 => (RotatedRect::new(p, q, facing).into(), turned_box(p, q, |v| turn(v, facing.into()))),
            5 => {
                let points: Vec<_> = (0..rng.u8(1..7)).map(|_| numbers(rng, draw).0).collect();
                (
                    Polygon::hull(&points).unwrap().into(),
                    Plain::Triangles(points.into_iter().map(wide).collect()),
                )
            }
            _ => (Sector2::new(p, r, facing, spread).into(), sector(p, [1.0, 0.0], [r, 0.0, facing, spread])),
        }
    }

    fn union(parts: Vec<Self>) -> Self {
        Compound2::new(parts).unwrap().into()
    }
}

fn rotate(quaternion: [f32; 4], v: [f64; 3]) -> [f64; 3] {
    let cross = |a: [f64; 3], b: [f64; 3]| {
        array::from_fn(|i| a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3])
    };
    let [x, y, z, w] = wide(quaternion);
    plus(v, cross([x, y, z], plus(cross([x, y, z], v), v, w)), 2.0 / dot([x, y, z, w], [x, y, z, w]))
}

impl Kinds<3> for AnyShape3 {
    fn random(rng: &mut Rng, draw: Draw) -> (Self, Plain<3>) {
        let (p, q, r, facing, spread) = numbers(rng, draw);
        let (rotation, height) = ([draw(rng) as f32, draw(rng) as f32, draw(rng) as f32, 1.0], q[1].abs());
        match rng.u8(..7) {
            0 => (p.into(), Plain::Capsule(wide(p), wide(p), 0.0)),
            1 => (Sphere::new(p, r / 2.0).into(), Plain::Capsule(wide(p), wide(p), f64::from(r / 2.0))),
            2 => (Capsule3::new(p, q, r / 4.0).into(), Plain::Capsule(wide(p), wide(q), f64::from(r / 4.0))),
            3 => (Cuboid::new(q, q.map(|x| -x)).into(), turned_box([0.0; 3], q, |v| v)),
            4 => (RotatedCuboid::new(p, q, rotation).into(), turned_box(p, q, |v| rotate(rotation, v))),
            _ => (
                Sector3::new(p, r, height, facing, spread).into(),
                sector(p, [0.0, 0.0, -1.0], [r, height, facing, spread]),
            ),
        }
    }

    fn union(parts: Vec<Self>) -> Self {
        Compound3::new(parts).unwrap().into()
    }
}
