//! Getting a body out of a block that was put where it stands.

use super::Body;
use crate::voxel::LIMIT;
use crate::voxel::fixed::{self, Aabb, Fixed, ONE, each};
use crate::voxel::view::View;

/// A body buried deeper than this stays where it is.
const DEEPEST: Fixed = 4096 * ONE;

/// A way out of a block.
#[derive(Clone, Copy)]
struct Exit {
    /// It leads through solids that the body is not in yet.
    through_others: bool,
    by: [Fixed; 3],
}

impl Body {
    /// Moves it the shortest way out along an axis, or along two from a corner, and through no other block if it
    /// can. Failing that it goes up or sideways to the nearest free place, but never down through the floor. Returns
    /// whether it got out.
    #[cold]
    pub(super) fn push_out(&mut self, view: &View) -> bool {
        let here = self.aabb();
        let near = 2 * ONE + self.height + 2 * self.walker.half_width;
        let ways = [(1, DEEPEST), (0, near), (0, -near), (2, near), (2, -near), (1, -near)];
        let straight = ways.into_iter().filter_map(|(axis, most)| {
            let by = view.escape(&here, axis, most)?;
            let through_others = passes_others(view, &here, axis, by);
            let through_floor = through_others && axis == 1 && by < 0;
            (!through_floor).then(|| Exit { through_others, by: each(|i| by * Fixed::from(i == axis)) })
        });
        let exits =
            straight.chain(self.out_of_corner(view)).filter(|exit| self.walker.may_shift_in_z(exit.by[2]));
        let in_world =
            |Exit { by, .. }: &Exit| (0..3).all(|i| (self.feet[i] + by[i]).abs() <= fixed::from_cell(LIMIT));
        let Some(Exit { by, .. }) =
            exits.filter(in_world).min_by_key(|exit| (exit.through_others, length(exit.by)))
        else {
            return false;
        };
        self.feet = each(|i| self.feet[i] + by[i]);
        self.peak = self.feet[1];
        true
    }

    /// The shortest exit in two moves: sideways off one solid that the body reaches less than halfway into, and then
    /// off the rest in another direction.
    fn out_of_corner(&self, view: &View) -> Option<Exit> {
        let here = self.aabb();
        let most = self.walker.half_width;
        let mut best: Option<[Fixed; 3]> = None;
        view.solids(&here, |solid| {
            for (first, sign) in [(0, 1), (0, -1), (2, 1), (2, -1)] {
                let depth = -here.gap_to(&solid, first, -sign);
                if depth > most || passes_others(view, &here, first, sign * depth) {
                    continue;
                }
                let aside = here.moved(first, sign * depth);
                for (second, most) in [(2 - first, most), (2 - first, -most), (1, most)] {
                    let Some(then) = view.escape(&aside, second, most) else { continue };
                    let by =
                        each(|i| sign * depth * Fixed::from(i == first) + then * Fixed::from(i == second));
                    if !self.walker.may_shift_in_z(by[2]) {
                        continue;
                    }
                    // The order of the solids must not decide a tie.
                    best = best.into_iter().chain([by]).min_by_key(|&by| (length(by), by));
                }
            }
        });
        best.map(|by| Exit { through_others: false, by })
    }
}

/// The Manhattan length of a move.
fn length(by: [Fixed; 3]) -> Fixed {
    by.iter().map(|along| along.abs()).sum()
}

/// Whether the move takes the box through a solid that it is not in already.
fn passes_others(view: &View, here: &Aabb, axis: usize, by: Fixed) -> bool {
    let mut others = false;
    view.solids(&here.ahead(axis, by), |solid| others |= !solid.overlaps(here));
    others
}
