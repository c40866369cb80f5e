//! A quick look at the blocks for the projectiles that leave their cell.
//!
//! Most of those only go on through open air. To see that here, in one short loop, spares them being picked out and cast.

use super::pass::{BLOCK, Notes};
use super::sieve::WALL;
use crate::projectile::coordinate::{Coordinate, TO_FIXED};
use crate::projectile::store::Page;
use crate::voxel::fixed::{Aabb, Fixed, ONE, each};
use crate::voxel::view::View;

/// Takes the wall's bit from those of a block whose short move is near nothing solid. None of them bounces.
#[inline(never)]
pub(super) fn let_through<T: Coordinate<N>, const N: usize>(
    view: &View,
    page: &mut Page<T, N>,
    first: usize,
    count: usize,
    notes: &mut Notes<T, N>,
) {
    let (mut list, mut listed) = ([0_u8; BLOCK], 0);
    for (nth, bits) in notes.bits.iter().enumerate().take(count) {
        list[listed % BLOCK] = nth as u8;
        listed += usize::from(bits & u32::from(WALL) != 0);
    }
    let to_fixed = |place: T| (place.into() + TO_FIXED).to_bits().wrapping_sub(TO_FIXED.to_bits()) as Fixed;
    for nth in list[..listed].iter().map(|&nth| usize::from(nth)) {
        let from = each(|i| to_fixed(notes.start[i % N][nth]));
        let to = each(|i| to_fixed(page.position[i % N][first + nth]));
        let way = Aabb { min: each(|i| from[i].min(to[i]) - 1), max: each(|i| from[i].max(to[i]) + 1) };
        let is_short = (0..3).fold(true, |is_short, i| is_short & (way.max[i] - way.min[i] <= 2 * ONE));
        if is_short && !view.may_be_solid(&way) {
            notes.bits[nth] &= !u32::from(WALL);
            page.in_open_cell[first + nth] = true;
        }
    }
}
