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
pub(crate) struct Columns<'a, B> {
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

    /// Makes `count` slots, at least 1. The caller sets each, then calls `finish`.
    #[inline(always)]
    pub(super) fn resize<B: Ball>(&mut self, count: usize) -> ColumnsMut<'_> {
        self.slots(count);
        for column in self.center[..B::AXES].iter_mut().chain([&mut self.radius]) {
            column.resize(count + LANES, 0.0);
        }
        let [x, y, z] = &mut self.center;
        let z = if B::AXES == 3 { &mut z[..count] } else { &mut [] };
        ColumnsMut {
            numbers: [&mut x[..count], &mut y[..count], z, &mut self.radius[..count]],
            ids: &mut self.ids[..count],
        }
    }

    #[inline(always)]
    pub(super) fn gather<B: Ball>(&mut self, balls: &[B]) {
        let mut columns = self.resize::<B>(self.order().len());
        for slot in 0..columns.ids.len() {
            let id = columns.ids[slot];
            columns.set(slot, balls[id as usize], id);
        }
    }

    pub(super) fn finish<B: Ball>(&mut self) -> Columns<'_, B> {
        let count = self.order().len();
        for slot in 0..LANES {
            self.ids[count + slot] = self.ids[slot];
            for column in self.center[..B::AXES].iter_mut().chain([&mut self.radius]) {
                column[count + slot] = column[slot];
            }
        }
        let center = self.center.each_ref().map(Vec::as_slice);
        Columns { center, radius: &self.radius, ids: &self.ids, shape: PhantomData }
    }
}

/// Slots that are being filled.
pub(super) struct ColumnsMut<'a> {
    /// X, Y, Z and the radius. Z is empty in 2D.
    numbers: [&'a mut [f32]; 4],
    ids: &'a mut [u32],
}

impl ColumnsMut<'_> {
    /// Takes away the first `count` slots.
    pub(super) fn split_off(&mut self, count: usize) -> Self {
        Self {
            numbers: self.numbers.each_mut().map(|column| column.split_off_mut(..count).unwrap_or_default()),
            ids: self.ids.split_off_mut(..count).unwrap_or_default(),
        }
    }

    #[inline(always)]
    pub(super) fn set<B: Ball>(&mut self, slot: usize, ball: B, id: u32) {
        let ([x, y, z, radii], (center, radius)) = (&mut self.numbers, ball.to_parts());
        (x[slot], y[slot], radii[slot], self.ids[slot]) = (center[0], center[1], radius, id);
        if B::AXES == 3 {
            z[slot] = center[2];
        }
    }
}

impl<B: Ball> Columns<'_, B> {
    /// Cut to one length where the compiler sees it, the columns share one bounds check.
    #[inline(always)]
    pub(super) fn trimmed(self) -> Self {
        let ([x, y, z], len) = (self.center, self.ids.len());
        let center = [&x[..len], &y[..len], if B::AXES == 3 { &z[..len] } else { &[] }];
        Self { center, radius: &self.radius[..len], ..self }
    }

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
