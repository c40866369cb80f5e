//! Turning projectiles toward their targets.

use std::ops::Range;

use super::pass::Pass;
use crate::projectile::coordinate::Coordinate;
use crate::projectile::store::Page;
use crate::projectile::vector::{along, dot, each, kept, minus, relative, to_f64, turned, unit};

/// Turns those of the rows whose kinds home.
#[inline(never)]
pub(super) fn turn_toward_targets<T: Coordinate<N>, const N: usize>(
    pass: &Pass<'_, T, N>,
    page: &mut Page<T, N>,
    rows: Range<usize>,
) {
    for row in rows {
        let rules = &pass.rules[page.kind[row] as usize];
        if !rules.traits.homes || !page.is_live(row) {
            continue;
        }
        let (details, here) = (&page.details[row], to_f64(relative(page.position(row), pass.origin)));
        // One that has gone through a target would otherwise circle it for good.
        let counts = |id: u64| rules.pierce == 0 || !pass.passed.has(details.number, id, true);
        let own = details.target.filter(|&id| counts(id)).and_then(|id| pass.quarry.with_id(id));
        let nearest = || pass.quarry.nearest(here, page.team[row], rules.kind.homing_range, &counts);
        if let Some(middle) = own.or_else(nearest) {
            let stride = turned_toward(to_f64(page.stride(row)), minus(to_f64(middle), here), rules.homing);
            page.set_stride(row, stride.map_or(page.stride(row), kept));
        }
    }
}

/// A stride, turned toward a direction by at most the angle that has this sine and cosine.
fn turned_toward<const N: usize>(
    stride: [f64; N],
    way: [f64; N],
    (sin, cos): (f64, f64),
) -> Option<[f64; N]> {
    let (heading, wanted, length) = (unit(stride)?, unit(way)?, dot(stride, stride).sqrt());
    let agreement = dot(heading, wanted);
    if agreement >= cos {
        return Some(each(|i| wanted[i] * length));
    }
    let square_to_heading = |vector: [f64; N]| {
        let rest = along(vector, heading, -dot(vector, heading));
        unit(rest).filter(|_| dot(rest, rest) > 1e-12)
    };
    // With the target straight behind, either side will do.
    let aside = square_to_heading(wanted)
        .or_else(|| square_to_heading(turned(heading, (1.0, 0.0))))
        .unwrap_or(each(|i| f64::from(i == 0)));
    Some(each(|i| (heading[i] * cos + aside[i] * sin) * length))
}
