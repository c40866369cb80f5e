//! One description of any shape, which can ask the library about itself.

use std::array;

use fastrand::Rng;
use tegotae::hit::{self, Capsule2, Capsule3, Circle, Cuboid, ICircle, IRect, Impact, Rect, Sphere};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Point,
    Ball,
    Box,
    Capsule,
    IPoint,
    IBall,
    IBox,
}

pub(crate) const FLOAT_KINDS: [Kind; 4] = [Kind::Point, Kind::Ball, Kind::Box, Kind::Capsule];

/// The box or segment from `p` to `q`, grown by `radius`. The numbers fit the kind's own types exactly.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Model<const N: usize> {
    pub(crate) kind: Kind,
    pub(crate) p: [f64; N],
    pub(crate) q: [f64; N],
    pub(crate) radius: f64,
}

impl<const N: usize> Model<N> {
    /// Rounds the numbers to the kind's types, and drops those that it has no use for.
    pub(crate) fn new(kind: Kind, p: [f64; N], q: [f64; N], radius: f64) -> Self {
        let float = |x: f64| f64::from((x as f32).clamp(f32::MIN, f32::MAX));
        let fit = |x: f64| if FLOAT_KINDS.contains(&kind) { float(x) } else { f64::from(x as i32) };
        let (p, q) = (p.map(fit), q.map(fit));
        match kind {
            Kind::Point | Kind::IPoint => Self { kind, p, q: p, radius: 0.0 },
            Kind::Ball | Kind::IBall => Self { kind, p, q: p, radius: float(radius) },
            Kind::Capsule => Self { kind, p, q, radius: float(radius) },
            Kind::Box | Kind::IBox => Self {
                kind,
                p: array::from_fn(|i| if p[i] < q[i] { p[i] } else { q[i] }),
                q: array::from_fn(|i| if p[i] < q[i] { q[i] } else { p[i] }),
                radius: 0.0,
            },
        }
    }

    /// A float shape whose numbers all come from `draw`.
    pub(crate) fn random(rng: &mut Rng, draw: impl Fn(&mut Rng) -> f64) -> Self {
        let kind = rng.choice(FLOAT_KINDS).unwrap();
        Self::new(kind, array::from_fn(|_| draw(rng)), array::from_fn(|_| draw(rng)), draw(rng).abs() / 2.0)
    }

    pub(crate) fn moved(&self, by: [f64; N], times: f64) -> Self {
        let shift = |point: [f64; N]| array::from_fn(|i| point[i] + by[i] * times);
        Self { p: shift(self.p), q: shift(self.q), ..*self }
    }

    /// How far the shape reaches along a unit vector.
    pub(crate) fn reach(&self, direction: [f64; N]) -> f64 {
        let core = match self.kind {
            Kind::Capsule => libm::fmax(dot(self.p, direction), dot(self.q, direction)),
            _ => (0..N).map(|i| libm::fmax(self.p[i] * direction[i], self.q[i] * direction[i])).sum(),
        };
        core + self.radius
    }
}

pub(crate) fn dot<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    (0..N).map(|i| a[i] * b[i]).sum()
}

/// Small whole numbers make contact, parallels and zero sizes common.
pub(crate) fn lattice(rng: &mut Rng) -> f64 {
    rng.i32(-2..=2).into()
}

pub(crate) fn anywhere(rng: &mut Rng) -> f64 {
    f64::from(rng.f32() * 4.0 - 2.0)
}

pub(crate) trait Ask<const N: usize> {
    /// Whether they overlap, and whether they touch.
    fn hits(&self, other: &Self) -> (bool, bool);
    fn sweep(&self, motion: [f64; N], other: &Self, other_motion: [f64; N]) -> Option<Impact<N>>;
}

/// Runs `$body` with `$shape` as the library's own type for a model.
macro_rules! with_shape {
    ($n:tt, $model:expr, $shape:ident => $body:expr) => {{
        let (p, q, radius) = ($model.p.map(|x| x as f32), $model.q.map(|x| x as f32), $model.radius as f32);
        with_shape!(@$n, $model, p, q, radius, $shape => $body)
    }};
    (@2, $model:expr, $p:ident, $q:ident, $radius:ident, $shape:ident => $body:expr) => {{
        let (ip, iq) = ($model.p.map(|x| x as i32), $model.q.map(|x| x as i32));
        with_shape!(@match $model, $shape => $body,
            Point: $p, Ball: Circle::new($p, $radius), Box: Rect::new($q, $p),
            Capsule: Capsule2::new($p, $q, $radius), IPoint: ip, IBall: ICircle::new(ip, $radius),
            IBox: IRect::new(ip[0], ip[1], iq[0], iq[1]))
    }};
    (@3, $model:expr, $p:ident, $q:ident, $radius:ident, $shape:ident => $body:expr) => {
        with_shape!(@match $model, $shape => $body,
            Point: $p, Ball: Sphere::new($p, $radius), Box: Cuboid::new($q, $p),
            Capsule: Capsule3::new($p, $q, $radius))
    };
    (@match $model:expr, $shape:ident => $body:expr, $($kind:ident: $value:expr),*) => {
        match $model.kind {
            $(Kind::$kind => { let $shape = &$value; $body })*
            #[allow(unreachable_patterns, reason = "2D has every kind")]
            kind => panic!("no {kind:?} in this dimension"),
        }
    };
}

macro_rules! ask {
    ($n:tt) => {
        impl Ask<$n> for Model<$n> {
            fn hits(&self, other: &Self) -> (bool, bool) {
                with_shape!($n, self, a => with_shape!($n, other, b => (hit::overlaps(a, b), hit::touches(a, b))))
            }

            fn sweep(&self, motion: [f64; $n], other: &Self, other_motion: [f64; $n]) -> Option<Impact<$n>> {
                let (motion_a, motion_b) = (motion.map(|x| x as f32), other_motion.map(|x| x as f32));
                with_shape!($n, self, a => with_shape!($n, other, b => hit::sweep(a, motion_a, b, motion_b)))
            }
        }
    };
}

ask!(2);
ask!(3);
