//! Moving a body as far as the blocks let it.
//!
//! The method is collide and slide, one axis at a time. A blocked axis loses its travel and the others go on, so
//! the body slides along walls. `ground.rs` and `air.rs` hold the rules on the ground and off it.

use super::clearance::Clearance;
use super::{Body, Report};
use crate::voxel::fixed::{self, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;
use crate::voxel::{BlockStorage, LIMIT, VoxelError};

/// A short piece of a move. Each goes one axis at a time, so a long move is cut up to stay near its line.
#[derive(Clone, Copy)]
pub(super) struct Substep<'a> {
    /// The travel along X and Z.
    pub horizontal: [Fixed; 2],
    /// The travel up or down, and then the further travel down if it passes the top of an arc.
    pub vertical: [Fixed; 2],
    /// The body does not walk off a ledge, as when it crouches.
    pub stops_at_edges: bool,
    /// Jump is held, so the body means to get onto what is in its way, not around it.
    pub jump_held: bool,
    /// It may be nudged around a corner that it clips.
    pub may_nudge: bool,
    /// It walks over the top of a ladder as over a floor.
    pub stays_on_ladder_tops: bool,
    /// A ladder does not break its fall.
    pub lets_go: bool,
    pub stick: [f64; 3],
    /// What is known of the cells around the place where the substep starts.
    pub clearance: &'a Clearance,
}

impl Substep<'_> {
    pub(super) const LONGEST: Fixed = ONE / 2;

    /// How many substeps keep each within [`Self::LONGEST`] on every axis.
    #[inline]
    pub(super) fn count(travel: [Fixed; 3]) -> i64 {
        1 + travel.iter().fold(0, |most, by| by.abs().max(most)) / Substep::LONGEST
    }

    /// The horizontal axes and the travel along each, the longer first. The third move is for [`put_off`].
    #[inline]
    pub(super) fn horizontal_moves(&self) -> [(usize, Fixed); 3] {
        let [x, z] = self.horizontal;
        if x.abs() >= z.abs() { [(0, x), (2, z), (0, 0)] } else { [(2, z), (0, x), (2, 0)] }
    }
}

/// If the first move has run into something, puts off what is `left` of it until after the second, and says so. One
/// axis at a time, a body may meet a corner that its slanted line only goes by.
#[inline]
pub(super) fn put_off(moves: &mut [(usize, Fixed); 3], turn: usize, left: Fixed) -> bool {
    let is_put_off = turn == 0 && left != moves[0].1 && moves[1].1 != 0;
    if is_put_off {
        moves[2].1 = left;
    }
    is_put_off
}

/// The piece at `index`, of `substeps` pieces that add up to exactly `whole`.
#[inline]
pub(super) fn share(whole: Fixed, index: i64, substeps: i64) -> Fixed {
    debug_assert!((0..substeps).contains(&index));
    if substeps == 1 { whole } else { whole * (index + 1) / substeps - whole * index / substeps }
}

/// On which axes a body waits for cells to load.
pub(super) type Waits = [bool; 3];

impl Body {
    /// Moves it by `offset`, for a game that works out speeds and gravity itself. It slides along walls, steps up
    /// and down if it is on the ground, and loses its velocity into what stops it.
    ///
    /// # Errors
    /// A part of the offset is NaN or beyond ±65,536.
    #[doc(alias("move and slide", "collide and slide"))]
    pub fn move_by(&mut self, blocks: &impl BlockStorage, offset: [f64; 3]) -> Result<Report, VoxelError> {
        for by in offset {
            VoxelError::check("a body's move", by, -65_536.0..=65_536.0)?;
        }
        Ok(self.displace(&View::new(blocks), self.walker.along_plane(offset.map(fixed::from_blocks))))
    }

    fn displace(&mut self, view: &View, travel: [Fixed; 3]) -> Report {
        let mut report = Report::default();
        let (around, mut clearance) = Clearance::survey(view, &self.aabb());
        if self.begin_move(view, around, travel[1] > 0, &mut report).is_some() {
            let substeps = Substep::count(travel);
            for index in 0..substeps {
                if index > 0 {
                    let around;
                    (around, clearance) = Clearance::survey(view, &self.aabb());
                    report.harmed |= around.harmful;
                }
                let along = |axis: usize| share(travel[axis], index, substeps);
                let substep = Substep {
                    horizontal: [along(0), along(2)],
                    vertical: [along(1), 0],
                    stops_at_edges: false,
                    jump_held: true,
                    may_nudge: true,
                    stays_on_ladder_tops: false,
                    lets_go: false,
                    stick: [0.0; 3],
                    clearance: &clearance,
                };
                self.slide(view, &substep, &mut report);
            }
            self.end_move(view, &mut report);
        }
        report
    }

    /// Begins a move: pushes the body out of any block, and lands it if it is on the ground and not `rising`.
    /// Returns its surroundings after that, or `None` if it can't move at all.
    #[inline(always)]
    pub(super) fn begin_move(
        &mut self,
        view: &View,
        mut around: Surroundings,
        rising: bool,
        report: &mut Report,
    ) -> Option<Surroundings> {
        self.jostle.start = self.feet;
        if around.not_loaded {
            report.waiting = true;
            return None;
        }
        if around.buried {
            report.pushed_out = self.push_out(view);
            around = view.surroundings(&self.aabb());
        }
        report.harmed = around.harmful;
        if around.supported() && !rising {
            if around.held() {
                self.peak = self.feet[1];
            }
            self.land(report);
        } else {
            self.on_ground = false;
        }
        (!around.buried).then_some(around)
    }

    /// Ends a move.
    #[inline]
    pub(super) fn end_move(&self, view: &View, report: &mut Report) {
        report.out_of_world = fixed::to_cell(self.feet[1] + self.height) < view.levels[0];
        if let Some(solids) = view.moving {
            self.report_solids(solids, report);
        }
    }

    /// Makes one substep.
    #[inline(always)]
    pub(super) fn slide(&mut self, view: &View, substep: &Substep, report: &mut Report) -> Waits {
        self.at_wall = false;
        let mut waits = [false; 3];
        if self.on_ground && substep.vertical[0] <= 0 {
            self.walk(view, substep, report, &mut waits);
        } else {
            self.move_off_ground(view, substep, report, &mut waits);
        }
        report.waiting |= waits[0] | waits[1] | waits[2];
        waits
    }

    /// Puts the body on the ground, and reports the fall if it has had one.
    #[inline]
    pub(super) fn land(&mut self, report: &mut Report) {
        if !self.on_ground && self.peak > self.feet[1] {
            report.landed = Some(fixed::to_blocks(self.peak - self.feet[1]));
        }
        self.on_ground = true;
        self.velocity[1] = 0.0;
        self.peak = self.feet[1];
        self.jump.rising = false;
    }

    /// Goes along a horizontal axis, up slopes and up steps. Returns the travel that is blocked.
    #[inline(always)]
    pub(super) fn stride(
        &mut self,
        view: &View,
        clearance: &Clearance,
        axis: usize,
        by: Fixed,
        step_height: Fixed,
    ) -> Fixed {
        debug_assert!(axis == 0 || axis == 2);
        let here = self.aabb();
        let goal = self.feet[axis] + by;
        // With the axis spelt out, the box stays in registers.
        let way = if axis == 0 { here.ahead(0, by) } else { here.ahead(2, by) };
        // The cheapest answer comes first: nothing is in the way, or only a wall, or perhaps a step.
        if clearance.is_empty(&way) {
            self.feet[axis] = goal;
        } else if clearance.has_no_ledge(&way, step_height.max(1)) {
            self.feet[axis] += view.slide(&here, axis, by);
        } else {
            self.put(&view.stride(&here, axis, by, step_height));
        }
        goal - self.feet[axis]
    }

    /// Deals with a blocked move of `by` along a horizontal axis. A wall takes the body's speed, and a cell that is
    /// not loaded makes it wait.
    pub(super) fn stop(
        &mut self,
        view: &View,
        axis: usize,
        by: Fixed,
        report: &mut Report,
        waits: &mut Waits,
    ) {
        if view.awaits_loading(&self.aabb().ahead(axis, by.signum())) {
            waits[axis] = true;
        } else {
            report.wall.get_or_insert([0; 3])[axis] = -by.signum() as i8;
            self.velocity[axis] = 0.0;
            self.at_wall = true;
        }
    }

    /// As much of a move as keeps the feet within [`LIMIT`].
    #[inline]
    pub(super) fn within_limit(&self, axis: usize, by: Fixed) -> Fixed {
        let edge = fixed::from_cell(LIMIT);
        (self.feet[axis] + by).clamp(-edge, edge) - self.feet[axis]
    }
}
