//! The stride of the next tick: turning, acceleration, drag and gravity, in that order.
//!
//! Shots are mostly fired many of a kind at a time, and each such run is steered in one loop that vectorises. Where
//! kinds are mixed, each row's settings are first copied into columns. The arithmetic is the same either way.

use std::ops::Range;

use super::pass::BLOCK;
use crate::float::{max, min};
use crate::projectile::coordinate::Coordinate;
use crate::projectile::rules::Rules;
use crate::projectile::store::Page;
use crate::projectile::vector::{dot, each, turned};

/// With runs that are shorter than this on average, it is quicker to copy the settings.
const SHORTEST_RUN: usize = 16;

/// The settings of a block of rows, in the order of [`settings_of`].
#[derive(Debug)]
pub(super) struct Settings<T>([[T; BLOCK]; 7]);

impl<T: Copy + Default> Default for Settings<T> {
    fn default() -> Self {
        Settings([[T::default(); BLOCK]; 7])
    }
}

/// The last is the limit of a stride, or 0 for a kind that does not steer.
#[inline(always)]
fn settings_of<T: Copy + Default>(rules: &Rules<T>) -> [T; 7] {
    let Rules { turn: (sin, cos), after_drag, gain, final_stride, pull, longest, .. } = *rules;
    let longest = [T::default(), longest][usize::from(rules.traits.steers)];
    [sin, cos, after_drag, gain, final_stride, pull, longest]
}

/// Steers up to a block of rows.
#[inline(always)]
pub(super) fn steer<T: Coordinate<N>, const N: usize>(
    rules: &[Rules<T>],
    page: &mut Page<T, N>,
    rows: Range<usize>,
    Settings(columns): &mut Settings<T>,
) {
    let kinds = &page.kind[rows.clone()];
    let changes: u32 = kinds.iter().zip(&kinds[1..]).map(|(a, b)| u32::from(a != b)).sum();
    if changes as usize * SHORTEST_RUN > kinds.len() {
        for (i, &kind) in kinds.iter().enumerate().take(BLOCK) {
            let settings = settings_of(&rules[kind as usize]);
            (0..settings.len()).for_each(|nth| columns[nth][i] = settings[nth]);
        }
        return steer_rows::<T, N, true>(&mut page.stride, rows, |i| each(|nth| columns[nth][i]));
    }
    let mut first = rows.start;
    while let kinds @ &[kind, ..] = &page.kind[first..rows.end] {
        let other = if changes == 0 { None } else { kinds.iter().position(|&other| other != kind) };
        let (rules, run) = (&rules[kind as usize], first..first + other.unwrap_or(kinds.len()));
        let settings = settings_of(rules);
        first = run.end;
        if rules.gain > T::default() {
            steer_rows::<T, N, true>(&mut page.stride, run, |_| settings);
        } else if rules.traits.steers {
            steer_rows::<T, N, false>(&mut page.stride, run, |_| settings);
        }
    }
}

/// A setting that a kind doesn't use multiplies by 1 or adds 0, which changes no bit. Only the square root that
/// acceleration needs is worth leaving out.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "the index runs along every column")]
fn steer_rows<T: Coordinate<N>, const N: usize, const ACCELERATES: bool>(
    strides: &mut [Vec<T>; N],
    rows: Range<usize>,
    settings_at: impl Fn(usize) -> [T; 7],
) {
    let count = rows.len().min(BLOCK);
    let strides = strides.each_mut().map(|column| &mut column[rows.start..][..count]);
    let count = strides.iter().fold(count, |count, column| count.min(column.len()));
    for i in 0..count {
        let [sin, cos, mut factor, gain, final_stride, pull, longest] = settings_at(i);
        let old: [T; N] = each(|axis| strides[axis][i]);
        let mut stride = turned(old, (sin, cos));
        if ACCELERATES {
            let length = dot(stride, stride).root();
            let next = min(max(final_stride, length - gain), length + gain);
            factor = if length > T::default() { factor * (next / length) } else { factor };
        }
        stride = each(|axis| stride[axis] * factor);
        stride[1] = stride[1] + pull;
        for axis in 0..N {
            let new = min(max(stride[axis].snapped(), -longest), longest);
            strides[axis][i] = if longest > T::default() { new } else { old[axis] };
        }
    }
}
