//! Moving a body along the level only as far as that is safe: on its ground, or in its liquid, and out of harm.

use super::Body;
use crate::voxel::fixed::{self, Aabb, Fixed, ONE};
use crate::voxel::view::View;

/// A long way is judged in pieces of at most this length, and of at most the body's width, so that it skips no hole.
const LONGEST_PIECE: Fixed = ONE / 2;
/// The rest of a way that has more pieces than this counts as unsafe.
const MOST_PIECES: i64 = 32;

/// What lies along a way, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Way {
    Clear,
    Wall,
    /// An edge that is more than a step deep, the end of a ladder or a liquid, or a harmful block.
    Unsafe,
}

/// How much of a body has to stay over the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footing {
    /// A quarter of its width, so that it is not left on the very brink.
    Firm,
    /// Any of it. That is for taking back a move of its own.
    Toehold,
}

impl Body {
    /// Pushes it in X and Z as far as is safe, as a neighbour in a crowd does, and says what stopped it. Its velocity
    /// stays as it is.
    #[inline]
    pub(crate) fn shove(&mut self, view: &View, [x, z]: [Fixed; 2], footing: Footing) -> Way {
        let by = [self.within_limit(0, x), self.within_limit(2, z)];
        let (place, way) = self.try_way(view, by, footing);
        self.peak += place.min[1] - self.feet[1];
        self.put(&place);
        way
    }

    /// What it would meet on a walk of `by` in X and Z.
    #[inline]
    pub(crate) fn way_ahead(&self, view: &View, by: [Fixed; 2]) -> Way {
        self.try_way(view, by, Footing::Firm).1
    }

    #[inline(always)]
    fn try_way(&self, view: &View, [x, z]: [Fixed; 2], footing: Footing) -> (Aabb, Way) {
        let here = self.aabb();
        let there = here.moved(0, x).moved(2, z);
        if view.is_bare_floor(&here.union(&there)) {
            (there, Way::Clear)
        } else {
            self.try_way_in_pieces(view, [x, z], footing)
        }
    }

    #[inline(never)]
    fn try_way_in_pieces(&self, view: &View, by: [Fixed; 2], footing: Footing) -> (Aabb, Way) {
        let mut place = self.aabb();
        let longest = LONGEST_PIECE.min(2 * self.walker.half_width);
        let pieces = 1 + by[0].abs().max(by[1].abs()) / longest;
        let mut worst = if pieces > MOST_PIECES { Way::Unsafe } else { Way::Clear };
        for piece in 0..pieces.min(MOST_PIECES) {
            for (axis, whole) in [(0, by[0]), (2, by[1])] {
                let by = super::slide::share(whole, piece, pieces);
                if by != 0 {
                    worst = worst.max(self.try_piece(view, &mut place, axis, by, footing));
                }
            }
        }
        (place, worst)
    }

    /// Takes `place` along one axis up to any wall, unless that is unsafe.
    fn try_piece(&self, view: &View, place: &mut Aabb, axis: usize, by: Fixed, footing: Footing) -> Way {
        let before = view.surroundings(place);
        let step = if before.supported() { self.walker.step_height } else { 0 };
        let mut to = view.stride(place, axis, by, step);
        let way = if to.min[axis] == place.min[axis] + by { Way::Clear } else { Way::Wall };
        if to == *place {
            return way;
        }
        let mut after = view.surroundings(&to);
        if before.supported() && !after.supported() && !after.held() {
            // As on a walk, it stays on the ground down a step or a slope.
            to = to.moved(1, view.slide(&to, 1, -step.max(by.abs() + 1)));
            after = view.surroundings(&to);
        }
        let is_carried = if before.held() && after.held() {
            true
        } else if before.supported() {
            after.supported() && (footing == Footing::Toehold || self.keeps_footing(view, place, &to, axis))
        } else {
            // With no ground under it in the first place, it has none to lose.
            !before.held() || after.supported()
        };
        if !is_carried || (after.harmful && !before.harmful) {
            return Way::Unsafe;
        }
        *place = to;
        way
    }

    /// Whether the middle half of the box is over the ground at `to`. One that is on the brink already may go toward
    /// the ground.
    fn keeps_footing(&self, view: &View, from: &Aabb, to: &Aabb, axis: usize) -> bool {
        let quarter = self.walker.half_width / 2;
        // On a slope, the ground under the middle half lies a quarter of the width below the box.
        let depth = self.walker.step_height.max(quarter) + 1;
        let is_firm = |place: &Aabb| {
            let middle = Aabb {
                min: [place.min[0] + quarter, place.min[1] - depth, place.min[2] + quarter],
                max: [place.max[0] - quarter, place.min[1], place.max[2] - quarter],
            };
            !view.is_free(&middle)
        };
        let farther = || to.moved(axis, quarter * (to.min[axis] - from.min[axis]).signum());
        is_firm(to) || (!is_firm(from) && is_firm(&farther()))
    }

    /// Whether it would come down unharmed, within the drop of its walker, if it were let fall at `feet`.
    pub(crate) fn lands_safely(&self, view: &View, feet: [Fixed; 3]) -> bool {
        let place = self.walker.box_at(feet);
        let deepest = fixed::from_cell(self.walker.drop() as i32) + self.walker.jump_apex();
        let landed = place.moved(1, view.slide(&place, 1, -deepest));
        let on_the_way = view.surroundings(&place.union(&landed));
        !on_the_way.harmful && (on_the_way.supported() || on_the_way.held())
    }
}
