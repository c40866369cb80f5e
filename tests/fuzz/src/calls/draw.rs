//! Turns bytes into arguments: mostly ordinary ones, sometimes extreme, and sometimes any bits.

use std::array;
use std::time::Duration;

use tegotae::hit::*;
use tegotae::time::{HitStop, Scale, Span, Stacking};
use tegotae::voxel::LIMIT;

/// Gives zeros once its bytes are used up.
pub(super) struct Draw<'a>(pub &'a [u8]);

impl Draw<'_> {
    /// Which of `calls` comes next, until the bytes are used up.
    pub(super) fn call(&mut self, calls: u8) -> Option<u8> {
        self.0.split_off_first().map(|byte| byte % calls)
    }

    pub(super) fn byte(&mut self) -> u8 {
        self.0.split_off_first().map_or(0, |&byte| byte)
    }

    pub(super) fn bool(&mut self) -> bool {
        self.byte() % 2 == 1
    }

    pub(super) fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[usize::from(self.byte()) % from.len()]
    }

    fn bytes<const N: usize>(&mut self) -> [u8; N] {
        array::from_fn(|_| self.byte())
    }

    pub(super) fn u32(&mut self) -> u32 {
        match self.byte() {
            small @ ..240 => u32::from(small % 12),
            240..250 => self.pick(&[255, 256, 65_535, 1 << 31, u32::MAX - 1, u32::MAX]),
            _ => u32::from_le_bytes(self.bytes()),
        }
    }

    pub(super) fn i32(&mut self) -> i32 {
        match self.byte() {
            small @ ..244 => i32::from(small % 12) - 4,
            244..252 => self.pick(&[i32::MIN, -LIMIT - 1, -LIMIT, LIMIT - 1, LIMIT, i32::MAX, 70, -70]),
            _ => i32::from_le_bytes(self.bytes()),
        }
    }

    pub(super) fn f32(&mut self) -> f32 {
        match self.byte() {
            small @ ..180 => f32::from(small % 24) / 4.0,
            small @ 180..236 => f32::from(small % 24) / -4.0,
            236..250 => {
                let sizes =
                    [f32::NAN, f32::INFINITY, f32::MAX, 1e19, 1e-45, 1e-20, 0.0, 90.0, 360.0, 33_554_430.0];
                self.pick(&sizes) * self.pick(&[1.0, -1.0])
            }
            _ => f32::from_le_bytes(self.bytes()),
        }
    }

    pub(super) fn f64(&mut self) -> f64 {
        match self.0.first() {
            Some(254) => self.bytes::<1>().map(|_| self.pick(&[f64::MAX, f64::MIN, 5e-324, 1e200]))[0],
            Some(255) => f64::from_be_bytes(self.bytes::<9>()[1..].try_into().unwrap()),
            _ => self.f32().into(),
        }
    }

    pub(super) fn cell<const N: usize>(&mut self) -> [i32; N] {
        array::from_fn(|_| self.i32())
    }

    pub(super) fn point<const N: usize>(&mut self) -> [f32; N] {
        array::from_fn(|_| self.f32())
    }

    pub(super) fn place(&mut self) -> [f64; 3] {
        array::from_fn(|_| self.f64())
    }

    pub(super) fn duration(&mut self) -> Duration {
        match self.byte() {
            small @ ..240 => Duration::from_millis((small % 60).into()),
            240..250 => self.pick(&[Duration::MAX, Duration::from_nanos(1), Duration::from_secs(1 << 40)]),
            _ => Duration::from_nanos(u64::from_le_bytes(self.bytes())),
        }
    }

    pub(super) fn stop<T: Span>(&mut self, span: fn(&mut Self) -> T) -> HitStop<T> {
        HitStop::new(span(self))
            .with_scale(Scale::new(self.u32(), self.u32()).unwrap_or(Scale::FROZEN))
            .with_ease_out(span(self))
            .with_stacking(self.pick(&[Stacking::Slowest, Stacking::Replace, Stacking::Extend]))
    }

    pub(super) fn pose<const N: usize>(&mut self) -> Pose<N> {
        Pose::at(self.point()).with_turn(self.f32() * 30.0).with_mirrored(self.bool())
    }

    pub(super) fn circle(&mut self) -> Circle {
        Circle::new(self.point(), self.f32())
    }

    pub(super) fn sphere(&mut self) -> Sphere {
        Sphere::new(self.point(), self.f32())
    }

    pub(super) fn shape2(&mut self) -> AnyShape2 {
        let nothing = AnyShape2::from([f32::NAN; 2]);
        match self.byte() % 11 {
            0 => self.circle().into(),
            1 => self.point::<2>().into(),
            2 => self.cell::<2>().into(),
            3 => Rect::new(self.point(), self.point()).into(),
            4 => IRect::new(self.i32(), self.i32(), self.i32(), self.i32()).into(),
            5 => ICircle::new(self.cell(), self.f32()).into(),
            6 => Capsule2::new(self.point(), self.point(), self.f32()).into(),
            7 => RotatedRect::new(self.point(), self.point(), self.f32() * 30.0).into(),
            8 => Sector2::new(self.point(), self.f32(), self.f32() * 30.0, self.f32() * 60.0).into(),
            9 => {
                let points: Vec<_> = (0..self.byte() % 6).map(|_| self.point()).collect();
                Polygon::hull(&points).map_or(nothing, |hull| self.pose().place(hull).into())
            }
            _ => Compound2::new([self.shape2(), self.shape2()])
                .map_or(nothing, |all| self.pose().place(all).into()),
        }
    }

    pub(super) fn shape3(&mut self) -> AnyShape3 {
        let nothing = AnyShape3::from([f32::NAN; 3]);
        match self.byte() % 7 {
            0 => self.sphere().into(),
            1 => self.point::<3>().into(),
            2 => Cuboid::new(self.point(), self.point()).into(),
            3 => Capsule3::new(self.point(), self.point(), self.f32()).into(),
            4 => RotatedCuboid::new(self.point(), self.point(), self.point()).into(),
            5 => Sector3::new(self.point(), self.f32(), self.f32(), self.f32() * 30.0, self.f32() * 60.0)
                .into(),
            _ => Compound3::new([self.shape3(), self.shape3()])
                .map_or(nothing, |all| self.pose().place(all).into()),
        }
    }
}
