//! Where blocks have been edited, so that a game that digs in each tick has only the projectiles there look again.

use crate::voxel::edits::Cells;

const SIDE: i32 = 64;

/// A bit for each upright column of cells. The map wraps around, so a column shares its bit with others far away.
#[derive(Debug)]
pub(in crate::projectile) struct Edited([u64; SIDE as usize]);

impl Edited {
    pub(in crate::projectile) fn of(edits: impl Iterator<Item = Cells>) -> Edited {
        let mut rows = [0; SIDE as usize];
        for [low, high] in edits {
            let [more_x, more_z] = [0, 2].map(|i| high[i].abs_diff(low[i]).min(SIDE as u32 - 1));
            let row = (u64::MAX >> (SIDE as u32 - 1 - more_x)).rotate_left(wrapped(low[0]) as u32);
            (0..=more_z as i32).for_each(|nth| rows[wrapped(low[2].wrapping_add(nth))] |= row);
        }
        Edited(rows)
    }

    /// A no is sure.
    #[inline(always)]
    pub(in crate::projectile) fn may_have(&self, x: i32, z: i32) -> bool {
        self.0[wrapped(z)] >> wrapped(x) & 1 != 0
    }
}

#[inline(always)]
fn wrapped(cell: i32) -> usize {
    (cell & (SIDE - 1)) as usize
}
