//! Moving a body along the level only as far as that is safe: on its ground, or in its liquid, and out of harm.

use super::Body;
use crate::float;
use crate::voxel::fixed::{self, Aabb, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

/// A way is judged in pieces of half the body's width, within these bounds, so that it skips no hole.
const PIECES: [Fixed; 2] = [ONE / 8, ONE / 2];
/// The rest of a way that has more pieces than this counts as unsafe.
const MOST_PIECES: i64 = 32;
/// It looks at most about this many blocks along the way that it needs to stop.
const LONGEST_BRAKING: f64 = 16.0;
/// A push leaves room to stop with this share of the grip, since the body may have to turn while it brakes.
pub(super) const SPARE_GRIP: f64 = 0.6;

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

#[inline(always)]
fn moved(place: &Aabb, [x, z]: [Fixed; 2]) -> Aabb {
    place.moved(0, x).moved(2, z)
}

#[inline(always)]
fn travel([x, z]: [f64; 2], seconds: f64) -> [Fixed; 2] {
    [fixed::from_blocks(x * seconds), fixed::from_blocks(z * seconds)]
}

/// The way in X and Z that a body needs to stop from a velocity v at an acceleration a: v · |v| / (2·a).
#[inline(always)]
fn braking(velocity: [f64; 2], grip: f64) -> [Fixed; 2] {
    let speed = (velocity[0] * velocity[0] + velocity[1] * velocity[1]).sqrt();
    // With no grip the quotient is infinite or NaN.
    let seconds = float::min(speed / (2.0 * grip), LONGEST_BRAKING / (speed + 1.0));
    travel(velocity, seconds)
}

impl Body {
    /// Pushes it in X and Z as far as is safe, as a neighbour in a crowd does, and says what stopped it. Its velocity
    /// stays as it is.
    #[inline]
    pub(crate) fn shove(&mut self, view: &View, [x, z]: [Fixed; 2], footing: Footing) -> Way {
        let by = self.possible_push([x, z]);
        let (place, way) = self.try_way(view, self.aabb(), by, footing);
        self.peak += place.min[1] - self.feet[1];
        self.put(&place);
        way
    }

    /// Pushes a body that is on the move, unless the push or the way that it then needs to stop is unsafe.
    #[inline]
    pub(crate) fn sidestep(&mut self, view: &View, [x, z]: [Fixed; 2]) -> Way {
        if self.is_aloft() {
            return self.shove(view, [x, z], Footing::Firm);
        }
        let by = self.possible_push([x, z]);
        let here = self.aabb();
        let velocity = [self.velocity[0], self.velocity[2]];
        let there = moved(&here, by);
        let stopped = moved(&there, braking(velocity, SPARE_GRIP * self.movement.acceleration));
        if self.is_plainly_safe(view, &here.union(&there).union(&stopped)) {
            self.put(&there);
            return Way::Clear;
        }
        let (there, way) = self.try_way(view, here, by, Footing::Firm);
        let around = view.surroundings(&there);
        let grip = self.movement.limits(0.0, &around, around.supported()).acceleration;
        if way == Way::Unsafe
            || self.try_way(view, there, braking(velocity, SPARE_GRIP * grip), Footing::Firm).1 == Way::Unsafe
        {
            return Way::Unsafe;
        }
        self.peak += there.min[1] - self.feet[1];
        self.put(&there);
        way
    }

    /// As much of a push as keeps it within the limit of the world, and in its plane if it has one.
    #[inline(always)]
    fn possible_push(&self, [x, z]: [Fixed; 2]) -> [Fixed; 2] {
        let [x, _, z] = self.walker.along_plane([x, 0, z]);
        [self.within_limit(0, x), self.within_limit(2, z)]
    }

    /// What it would meet on a walk of `by` in X and Z.
    pub(crate) fn way_ahead(&self, view: &View, by: [Fixed; 2]) -> Way {
        self.try_way(view, self.aabb(), by, Footing::Firm).1
    }

    /// What it would meet if it went at `velocity` in X and Z for `seconds`, and then braked at `grip`.
    #[inline]
    pub(crate) fn way_to_a_stop(&self, view: &View, velocity: [f64; 2], seconds: f64, grip: f64) -> Way {
        let tick = travel(velocity, seconds);
        let stop = braking(velocity, grip);
        let here = self.aabb();
        if self.is_plainly_safe(view, &here.union(&moved(&moved(&here, tick), stop))) {
            return Way::Clear;
        }
        let (there, way) = self.try_way(view, here, tick, Footing::Firm);
        if way == Way::Unsafe { way } else { way.max(self.try_way(view, there, stop, Footing::Firm).1) }
    }

    /// The quick answer for most ways: `swept` is all among plain cubes, with its middle always over one.
    #[inline(always)]
    pub(super) fn is_plainly_safe(&self, view: &View, swept: &Aabb) -> bool {
        view.is_bare_floor(swept, self.walker.half_depth() - 1)
    }

    /// How far the box gets from `place`, and what it meets.
    #[inline(always)]
    fn try_way(&self, view: &View, place: Aabb, by: [Fixed; 2], footing: Footing) -> (Aabb, Way) {
        let there = moved(&place, by);
        if self.is_aloft() {
            self.try_way_aloft(view, place, by)
        } else if self.is_plainly_safe(view, &place.union(&there)) {
            (there, Way::Clear)
        } else {
            self.try_way_in_pieces(view, place, by, footing)
        }
    }

    #[inline(never)]
    fn try_way_in_pieces(
        &self,
        view: &View,
        mut place: Aabb,
        by: [Fixed; 2],
        footing: Footing,
    ) -> (Aabb, Way) {
        let longest = self.walker.half_width.clamp(PIECES[0], PIECES[1]);
        let pieces = 1 + by[0].abs().max(by[1].abs()) / longest;
        let mut worst = if pieces > MOST_PIECES { Way::Unsafe } else { Way::Clear };
        let mut around = view.surroundings(&place);
        for piece in 0..pieces.min(MOST_PIECES) {
            let start = (place, around.harmful);
            for (axis, whole) in [(0, by[0]), (2, by[1])] {
                let by = super::slide::share(whole, piece, pieces);
                if by != 0 {
                    worst = worst.max(self.try_piece(view, (&mut place, &mut around), axis, by, footing));
                }
            }
            // A walk on the slant may graze a corner that the way along one axis and then the other has missed.
            let is_slanted = by[0] != 0 && by[1] != 0;
            if is_slanted
                && !start.1
                && footing == Footing::Firm
                && view.surroundings(&start.0.union(&place)).harmful
            {
                return (start.0, Way::Unsafe);
            }
        }
        (place, worst)
    }

    /// Takes a box and its surroundings along one axis up to any wall, unless that is unsafe.
    fn try_piece(
        &self,
        view: &View,
        (place, around): (&mut Aabb, &mut Surroundings),
        axis: usize,
        by: Fixed,
        footing: Footing,
    ) -> Way {
        let before = *around;
        let step = if before.supported() { self.walker.step_height } else { 0 };
        let mut to = view.stride(place, axis, by, step);
        let way = if to.min[axis] == place.min[axis] + by { Way::Clear } else { Way::Wall };
        if to == *place {
            return way;
        }
        let mut after = view.surroundings(&to);
        if before.supported() && !after.supported() && !self.is_held_among(&after) {
            // As on a walk, it stays on the ground down a step or a slope.
            to = to.moved(1, view.slide(&to, 1, -step.max(by.abs() + 1)));
            after = view.surroundings(&to);
        }
        let is_carried = if self.is_held_among(&before) && self.is_held_among(&after) {
            true
        } else if before.supported() {
            after.supported() && (footing == Footing::Toehold || self.keeps_footing(view, place, &to, axis))
        } else {
            // With no ground under it in the first place, it has none to lose.
            !(before.held() || self.on_ground) || after.supported()
        };
        if !is_carried || (after.harmful && !before.harmful) {
            return Way::Unsafe;
        }
        *place = to;
        *around = after;
        way
    }

    /// Whether the middle half of the box is over the ground at `to`. One that is on the brink already may go toward
    /// the ground.
    fn keeps_footing(&self, view: &View, from: &Aabb, to: &Aabb, axis: usize) -> bool {
        let quarter = self.walker.half_width / 2;
        let quarter_deep = self.walker.half_depth() / 2;
        // On a slope, the ground under the middle half lies a quarter of the width below the box.
        let depth = self.walker.step_height.max(quarter) + 1;
        let is_firm = |place: &Aabb| {
            let middle = Aabb {
                min: [place.min[0] + quarter, place.min[1] - depth, place.min[2] + quarter_deep],
                max: [place.max[0] - quarter, place.min[1], place.max[2] - quarter_deep],
            };
            view.has_ground(&middle)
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
