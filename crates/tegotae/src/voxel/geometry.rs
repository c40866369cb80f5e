//! The one statement of what stops a box and what it steps over. Walkers, bodies and the planner all ask here.
//!
//! A one-way platform is ground and nothing else. It stops a box that comes down on its top, and it fills the layer,
//! one unit high, under a box that stands there. To any other move, and in any higher region, it is air. So a box
//! whose feet are a single unit below the top falls on, and nothing has to remember that it is passing through.

use super::fixed::{self, Aabb, Fixed, ONE};
use super::reads::Detail;
use super::view::{Content, View, Wanted};

/// The most steps in one stride. It only guards against a ramp in a passage that is barely high enough.
const MOST_STEPS: usize = 64;
/// How far a box goes along a slope before it looks for the ground again. No slope drops more than this in that way.
pub(crate) const SLOPE_STRIDE: Fixed = ONE / 8;

impl Content<'_> {
    /// Visits the solid boxes of a cell that a scan of `region` has found.
    #[inline(always)]
    fn solids(self, cell: [i32; 3], region: &Aabb, mut visit: impl FnMut(Aabb)) {
        match self {
            Content::Cube | Content::NotLoaded => visit(Aabb::UNIT.in_cell(cell)),
            Content::Other(kind, _) => kind.shape.solids(cell, region, visit),
        }
    }

    /// Visits those, and the tops of one-way platforms.
    #[inline(always)]
    fn ground(self, cell: [i32; 3], region: &Aabb, mut visit: impl FnMut(Aabb)) {
        match self {
            Content::Cube | Content::NotLoaded => visit(Aabb::UNIT.in_cell(cell)),
            Content::Other(kind, _) => kind.shape.ground(cell, region, visit),
        }
    }

    #[inline(always)]
    fn is_one_way(self) -> bool {
        matches!(self, Content::Other(kind, _) if kind.shape.is_one_way())
    }
}

impl View<'_> {
    /// Visits each solid box that overlaps `region`. A cell that is not loaded counts as a cube.
    #[inline(always)]
    pub(crate) fn solids(&self, region: &Aabb, mut visit: impl FnMut(Aabb)) {
        self.scan(region, Wanted::Solid, |cell, content| content.solids(cell, region, &mut visit));
        if let Some(solids) = self.moving {
            solids.boxes_in(region, &mut visit);
        }
    }

    pub(crate) fn is_free(&self, region: &Aabb) -> bool {
        let mut free = true;
        self.solids(region, |_| free = false);
        free
    }

    /// Visits each solid box that overlaps `region`, and each top of a one-way platform that does.
    #[inline(always)]
    fn ground(&self, region: &Aabb, mut visit: impl FnMut(Aabb)) {
        self.scan(region, Wanted::Solid, |cell, content| content.ground(cell, region, &mut visit));
        if let Some(solids) = self.moving {
            solids.ground_in(region, &mut visit);
        }
    }

    /// Whether there is anything to stand on in `region`, which lies under some feet.
    pub(crate) fn has_ground(&self, region: &Aabb) -> bool {
        let mut found = false;
        self.ground(region, |_| found = true);
        found
    }

    /// How far above the feet of `place` the lowest and the highest top of a one-way platform are, of those that the
    /// feet pass or reach in a rise of `lift`.
    #[inline]
    pub(crate) fn platforms_above(&self, place: &Aabb, lift: Fixed) -> Option<[Fixed; 2]> {
        if !self.kinds.has_one_way || lift <= 0 {
            return None;
        }
        let feet = place.min[1];
        let way = Aabb { max: [place.max[0], feet + lift, place.max[2]], ..*place };
        let mut found: Option<[Fixed; 2]> = None;
        self.scan(&way, Wanted::Shaped, |cell, content| {
            if content.is_one_way() {
                content.ground(cell, &way, |top| {
                    let height = top.max[1] - feet;
                    let [lowest, highest] = found.unwrap_or([height; 2]);
                    found = Some([lowest.min(height), highest.max(height)]);
                });
            }
        });
        found
    }

    /// Where a box is once it has dropped through what it stands on, if that is nothing but one-way platforms.
    pub(crate) fn dropped_through(&self, standing: &Aabb) -> Option<Aabb> {
        let dropped = standing.moved(1, -1);
        (self.may_have_platforms() && !self.is_free(&standing.ahead(1, -1)) && self.is_free(&dropped))
            .then_some(dropped)
    }

    /// Whether a box stands on one-way platforms through which a ladder leads down.
    pub(crate) fn is_over_hatch(&self, standing: &Aabb) -> bool {
        self.dropped_through(standing).is_some() && self.surroundings(&standing.ahead(1, -1)).climbable
    }

    /// Whether part of `region` is not loaded, and nothing in the rest is solid.
    pub(crate) fn awaits_loading(&self, region: &Aabb) -> bool {
        let (mut missing, mut solid) = (false, false);
        if self.world.is_none_or(super::World::is_streamed) && !self.is_all_plain(region) {
            self.scan(region, Wanted::Solid, |cell, content| match content {
                Content::Cube => solid = true,
                Content::NotLoaded => missing = true,
                Content::Other(kind, _) => kind.shape.solids(cell, region, |_| solid = true),
            });
        }
        missing && !solid && !self.moving.is_some_and(|solids| solids.any_in(region))
    }

    /// How much of a move of `by` along `axis` a free box can make.
    pub(crate) fn slide(&self, moving: &Aabb, axis: usize, by: Fixed) -> Fixed {
        self.slide_among(moving, axis, by, if axis == 1 { by < 0 } else { moving.is_layer() })
    }

    /// The same for a box that flies or swims freely. That passes through one-way platforms in every direction.
    pub(crate) fn glide(&self, moving: &Aabb, axis: usize, by: Fixed) -> Fixed {
        self.slide_among(moving, axis, by, false)
    }

    #[inline(always)]
    fn slide_among(&self, moving: &Aabb, axis: usize, by: Fixed, meets_platforms: bool) -> Fixed {
        let mut room = by.abs();
        if by != 0 {
            let way = moving.ahead(axis, by);
            room = self
                .room_among_cubes(&way, axis, by)
                .unwrap_or_else(|| self.room_among_any(moving, axis, by, meets_platforms));
            if let Some(solids) = self.moving {
                room = room.min(solids.room(moving, axis, by, meets_platforms));
            }
            // What lies behind the first obstacle has no bearing on the answer.
            if self.is_noting_reads() {
                self.note_read(&moving.ahead(axis, by.abs().min(room + 1) * by.signum()), Detail::Coarse);
            }
        }
        room * by.signum()
    }

    /// The plain version of [`room_among_cubes`](Self::room_among_cubes), for any blocks.
    #[inline(never)]
    fn room_among_any(&self, moving: &Aabb, axis: usize, by: Fixed, meets_platforms: bool) -> Fixed {
        let way = moving.ahead(axis, by);
        let mut room = by.abs();
        self.scan_unnoted(&way, Wanted::Solid, |cell, content| {
            if meets_platforms || !content.is_one_way() {
                content.ground(cell, &way, |solid| room = room.min(moving.gap_to(&solid, axis, by).max(0)));
            }
        });
        room
    }

    /// Where a free box comes to rest if it is let fall, or `None` if nothing is under it.
    pub(crate) fn fall(&self, falling: &Aabb) -> Option<Aabb> {
        const STRIDE: Fixed = 8 * ONE;
        let above_all = falling.min[1] - fixed::from_cell(self.levels[1] + 2);
        let mut at = falling.moved(1, -above_all.max(0));
        while at.min[1] >= fixed::from_cell(self.levels[0]) {
            let fallen = self.slide(&at, 1, -STRIDE);
            at = at.moved(1, fallen);
            if fallen != -STRIDE {
                return Some(at);
            }
        }
        None
    }

    /// The least move along `axis`, of at most `most`, that leaves `region` free.
    pub(crate) fn escape(&self, region: &Aabb, axis: usize, most: Fixed) -> Option<Fixed> {
        let mut gone = 0;
        loop {
            let (here, mut depth) = (region.moved(axis, gone * most.signum()), 0);
            self.solids(&here, |solid| {
                depth = depth.max(-here.gap_to(&solid, axis, if most < 0 { 1 } else { -1 }))
            });
            gone += depth;
            if depth == 0 || gone > most.abs() {
                return (depth == 0).then_some(gone * most.signum());
            }
        }
    }

    /// How far a box has to rise to clear what it is up against, over the next `by` along a level axis.
    pub(crate) fn obstacle_height(&self, stopped: &Aabb, axis: usize, by: Fixed) -> Fixed {
        let mut top = stopped.min[1];
        self.solids(&stopped.ahead(axis, by), |solid| {
            if stopped.gap_to(&solid, axis, by) <= 0 {
                top = top.max(solid.max[1]);
            }
        });
        top - stopped.min[1]
    }

    /// Walks a box that is on the ground along a level axis, up slopes and up steps of at most `step_height`.
    /// It rises no more than it has to, so it gets under low ceilings. It does not come down again.
    #[inline]
    pub(crate) fn stride(&self, walking: &Aabb, axis: usize, by: Fixed, step_height: Fixed) -> Aabb {
        let moved = self.slide(walking, axis, by);
        let at = walking.moved(axis, moved);
        if moved == by { at } else { self.step_up(at, axis, by - moved, step_height) }
    }

    fn step_up(&self, mut at: Aabb, axis: usize, mut left: Fixed, step_height: Fixed) -> Aabb {
        for _ in 0..MOST_STEPS {
            // A slope rises by at most one unit in the first unit ahead.
            let first = left.signum();
            let reach = step_height.max(left.abs()) + 1;
            if left == 0
                || self.obstacle_height(&at, axis, first) > step_height.max(1)
                || self.slide(&at, 1, -reach) == -reach
            {
                break;
            }
            let raised = at.moved(1, self.slide(&at, 1, self.obstacle_height(&at, axis, left)));
            let moved = self.slide(&raised, axis, left);
            if moved == 0 || self.awaits_loading(&at.ahead(axis, first)) {
                break;
            }
            let risen = raised.min[1] - at.min[1];
            (at, left) = (raised.moved(axis, moved), left - moved);
            // If it is stopped part of the way up a slope, it has risen too far, and that must not help it with a step.
            if left != 0 {
                at = at.moved(1, self.slide(&at, 1, -risen));
            }
        }
        at
    }

    /// How far a walking box goes before it next steps down, if its ground carries it for `carried` of a `free` move.
    ///
    /// That is one unit past the end of its ground. Down a slope it would be a single unit each time, so there it takes
    /// a stride. That ends at the slope's foot and before any other block, so that a step there is judged from the very
    /// height of the slope, wherever the strides happen to fall.
    pub(crate) fn way_to_next_step(
        &self,
        walking: &Aabb,
        axis: usize,
        free: Fixed,
        carried: Fixed,
        on_slope: bool,
    ) -> Fixed {
        let mut down_slope = 0;
        if on_slope {
            let stride = free.clamp(-SLOPE_STRIDE, SLOPE_STRIDE);
            let below = walking.ahead(1, -SLOPE_STRIDE - 1);
            down_slope = self.stays_on(&below, axis, stride).abs();
            self.ground(&below.ahead(axis, stride), |solid| {
                let gap = below.gap_to(&solid, axis, stride);
                if gap >= 0 {
                    down_slope = down_slope.min(gap);
                }
            });
        }
        (carried.abs() + 1).max(down_slope).min(free.abs()) * free.signum()
    }

    /// How much of a move along a level axis keeps a solid or a platform in `layer`, a slice just under or over a box.
    pub(crate) fn stays_on(&self, layer: &Aabb, axis: usize, by: Fixed) -> Fixed {
        stays_among(layer, axis, by, |here, visit| self.ground(here, visit))
    }

    /// Visits each cell in `region` in which a body swims or climbs.
    pub(crate) fn holds(&self, region: &Aabb, mut visit: impl FnMut(Aabb)) {
        self.scan(region, Wanted::Special, |cell, content| {
            let cube = Aabb::UNIT.in_cell(cell);
            if matches!(content, Content::Other(kind, _) if kind.liquid || kind.climbable)
                && cube.overlaps(region)
            {
                visit(cube);
            }
        });
    }

    /// How much of a move along a level axis keeps a box in a liquid or on a ladder.
    pub(crate) fn stays_held(&self, held: &Aabb, axis: usize, by: Fixed) -> Fixed {
        stays_among(held, axis, by, |here, visit| self.holds(here, visit))
    }
}

/// How much of a move keeps `region` overlapping one or another of the boxes that `find` gives.
#[inline(always)]
fn stays_among(region: &Aabb, axis: usize, by: Fixed, find: impl Fn(&Aabb, &mut dyn FnMut(Aabb))) -> Fixed {
    let (sign, mut gone) = (by.signum(), 0);
    while gone < by.abs() {
        // One unit on, so that the next box is found even if it only just begins.
        let (here, mut overlap) = (region.moved(axis, sign * (gone + 1)), 0);
        find(&here, &mut |found| overlap = overlap.max(-here.gap_to(&found, axis, -sign)));
        if overlap == 0 {
            break;
        }
        gone += overlap;
    }
    sign * gone.min(by.abs())
}
