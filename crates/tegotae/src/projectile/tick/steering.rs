//! The stride of the next tick: homing, turning, acceleration, drag and gravity, in that order.

use std::ops::Range;

use super::pass::Pass;
use crate::float::{max, min};
use crate::projectile::coordinate::Coordinate;
use crate::projectile::rules::Rules;
use crate::projectile::store::Page;
use crate::projectile::vector::{dot, each, turned};

/// Shots are mostly fired many of a kind at a time. Each such run is steered in one loop, which vectorises.
#[inline(always)]
pub(super) fn steer<T: Coordinate<N>, const N: usize>(
    pass: &Pass<'_, T, N>,
    page: &mut Page<T, N>,
    rows: Range<usize>,
) {
    let mut first = rows.start;
    while first < rows.end {
        let kinds = &page.kind[first..rows.end];
        let count = kinds.iter().position(|&kind| kind != kinds[0]).unwrap_or(kinds.len());
        let rules = &pass.rules[kinds[0] as usize];
        if rules.traits.homes {
            pass.quarry.turn_toward_targets(pass, rules, page, first..first + count);
        }
        if rules.traits.steers {
            let mut strides = page.stride.each_mut().map(|column| &mut column[first..first + count]);
            if rules.kind.acceleration > 0.0 {
                steer_run::<T, N, true>(*rules, &mut strides);
            } else {
                steer_run::<T, N, false>(*rules, &mut strides);
            }
        }
        first += count;
    }
}

/// A setting that a kind doesn't use multiplies by 1 or adds 0, which changes no bit. Only the square root that
/// acceleration needs is worth leaving out.
#[inline(always)]
fn steer_run<T: Coordinate<N>, const N: usize, const ACCELERATES: bool>(
    rules: Rules<T>,
    strides: &mut [&mut [T]; N],
) {
    let count = strides.iter().map(|column| column.len()).min().unwrap_or(0);
    for i in 0..count {
        let mut stride: [T; N] = turned(each(|axis| strides[axis][i]), rules.turn);
        let mut factor = rules.after_drag;
        if ACCELERATES {
            let length = dot(stride, stride).root();
            let next = min(max(rules.final_stride, length - rules.gain), length + rules.gain);
            factor = if length > T::default() { factor * (next / length) } else { factor };
        }
        stride = each(|axis| stride[axis] * factor);
        stride[1] = stride[1] + rules.pull;
        for axis in 0..N {
            strides[axis][i] = min(max(stride[axis].snapped(), -rules.longest), rules.longest);
        }
    }
}
