//! Shapes laid out for the kernel: one array for each coordinate.

use std::marker::PhantomData;

use super::Ball;
use super::kernel::LANES;

/// The storage, kept between searches. A place in the arrays is called a slot.
#[derive(Clone, Default)]
pub(super) struct ColumnSpace {
    center: [Vec<f32>; 3],
    radius: Vec<f32>,
    ids: Vec<u32>,
}

/// Filled columns. Each ends with its first [`LANES`] slots again, so a vector can be read at any
/// slot, and goes on at slot 0 after the last.
#[derive(Clone, Copy)]
pub(super) struct Columns<'a, B> {
    pub(super) center: [&'a [f32]; 3],
    pub(super) radius: &'a [f32],
    pub(super) ids: &'a [u32],
    shape: PhantomData<B>,
}

impl ColumnSpace {
    /// Makes `count` slots, at least 1. The caller writes which shape goes in each, then calls `gather`.
    pub(super) fn slots(&mut self, count: usize) -> &mut [u32] {
        self.ids.resize(count + LANES, 0);
        &mut self.ids[..count]
    }

    pub(super) fn order(&self) -> &[u32] {
        &self.ids[..self.ids.len() - LANES]
    }

    #[inline(always)]
    pub(super) fn gather<B: Ball>(&mut self, balls: &[B]) -> Columns<'_, B> {
        let padded = self.ids.len();
        let count = padded - LANES;
        for slot in count..padded {
            self.ids[slot] = self.ids[slot - count];
        }
        for column in self.center[..B::AXES].iter_mut().chain([&mut self.radius]) {
            column.resize(padded, 0.0);
        }
        let [x, y, z] = &mut self.center;
        let (x, y, radii) = (&mut x[..padded], &mut y[..padded], &mut self.radius[..padded]);
        let z = if B::AXES == 3 { &mut z[..padded] } else { &mut [] };
        let ids = &self.ids[..padded];
        for slot in 0..padded {
            let (center, radius) = balls[ids[slot] as usize].to_parts();
            (x[slot], y[slot], radii[slot]) = (center[0], center[1], radius);
            if B::AXES == 3 {
                z[slot] = center[2];
            }
        }

        // Cut to one length, the columns share one bounds check.
        let [x, y, z] = &self.center;
        Columns {
            center: [&x[..padded], &y[..padded], if B::AXES == 3 { &z[..padded] } else { &[] }],
            radius: &self.radius[..padded],
            ids: &self.ids[..padded],
            shape: PhantomData,
        }
    }
}

impl<B: Ball> Columns<'_, B> {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.ids.len() - LANES
    }

    #[inline(always)]
    pub(super) fn ball(&self, slot: usize) -> B {
        let [x, y, z] = self.center;
        B::from_parts([x[slot], y[slot], if B::AXES == 3 { z[slot] } else { 0.0 }], self.radius[slot])
    }
}
