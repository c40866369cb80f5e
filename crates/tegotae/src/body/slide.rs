//! Moving a body as far as the blocks let it.

use super::room::Room;
use super::{Body, Report};
use crate::voxel::fixed::{self, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;
use crate::voxel::{BlockStorage, LIMIT, VoxelError};

/// A short piece of a move. Each goes one axis at a time, so a long move is cut up to stay near its line.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    /// Along X and Z.
    pub level: [Fixed; 2],
    /// Up or down; and then down, if it passes the top of an arc.
    pub rise: [Fixed; 2],
    pub hold_edge: bool,
    /// Jump is held, so the body means to get onto what is in its way, not around it.
    pub pushing_on: bool,
    pub stick: [f64; 3],
    /// Around where the part starts.
    pub room: &'a Room,
}

impl Part<'_> {
    const LONGEST: Fixed = ONE / 2;

    #[inline]
    pub(super) fn count(travel: [Fixed; 3]) -> i64 {
        1 + travel.iter().fold(0, |most, by| by.abs().max(most)) / Part::LONGEST
    }

    /// The level axes and how far along each, the longer first.
    #[inline]
    pub(super) fn level_moves(&self) -> [(usize, Fixed); 2] {
        let [x, z] = self.level;
        if x.abs() >= z.abs() { [(0, x), (2, z)] } else { [(2, z), (0, x)] }
    }
}

/// One of `parts` pieces that add up to exactly `whole`.
#[inline]
pub(super) fn share(whole: Fixed, index: i64, parts: i64) -> Fixed {
    if parts == 1 { whole } else { whole * (index + 1) / parts - whole * index / parts }
}

/// On which axes a body waits for cells to load.
pub(super) type Waits = [bool; 3];

impl Body {
    /// Moves it by `offset`, for a game that works out speeds and gravity itself. It slides along walls, steps up
    /// and down if it is on the ground, and loses its velocity into what stops it.
    ///
    /// # Errors
    /// A part of the offset is NaN or beyond ±65,536.
    pub fn move_by(&mut self, blocks: &impl BlockStorage, offset: [f64; 3]) -> Result<Report, VoxelError> {
        for part in offset {
            VoxelError::check("a body's move", part, -65_536.0..=65_536.0)?;
        }
        Ok(self.displace(&View::new(blocks), offset.map(fixed::from_blocks)))
    }

    fn displace(&mut self, view: &View, travel: [Fixed; 3]) -> Report {
        let mut report = Report::default();
        let (around, mut room) = Room::survey(view, &self.aabb());
        if self.take_bearings(view, around, travel[1] > 0, &mut report).is_some() {
            let parts = Part::count(travel);
            for index in 0..parts {
                if index > 0 {
                    let around;
                    (around, room) = Room::survey(view, &self.aabb());
                    report.harmed |= around.harmful;
                }
                let along = |axis: usize| share(travel[axis], index, parts);
                let part = Part {
                    level: [along(0), along(2)],
                    rise: [along(1), 0],
                    hold_edge: false,
                    pushing_on: true,
                    stick: [0.0; 3],
                    room: &room,
                };
                self.slide(view, &part, &mut report);
            }
            self.finish(view, &mut report);
        }
        report
    }

    /// Pushes it a short way along the level, as a neighbour in a crowd does. Nothing else about it changes.
    pub(crate) fn shove(&mut self, view: &View, [x, z]: [Fixed; 2]) {
        let (here, x, z) = (self.aabb(), self.within_limit(0, x), self.within_limit(2, z));
        let is_free = !view.may_be_solid(&here.union(&here.moved(0, x).moved(2, z)));
        self.feet[0] += if is_free { x } else { view.slide(&here, 0, x) };
        self.feet[2] += if is_free { z } else { view.slide(&self.aabb(), 2, z) };
    }

    /// Takes in where it is, and gets out if that is in a block. `None` if it can't move at all.
    #[inline(always)]
    pub(super) fn take_bearings(
        &mut self,
        view: &View,
        mut around: Surroundings,
        rising: bool,
        report: &mut Report,
    ) -> Option<Surroundings> {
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

    #[inline]
    pub(super) fn finish(&self, view: &View, report: &mut Report) {
        report.out_of_world = fixed::to_cell(self.feet[1] + self.height) < view.levels[0];
    }

    #[inline]
    pub(super) fn slide(&mut self, view: &View, part: &Part, report: &mut Report) -> Waits {
        self.at_wall = false;
        let mut waits = [false; 3];
        if self.on_ground && part.rise[0] <= 0 {
            self.walk(view, part, report, &mut waits);
        } else {
            self.glide(view, part, report, &mut waits);
        }
        report.waiting |= waits.contains(&true);
        waits
    }

    #[inline]
    pub(super) fn land(&mut self, report: &mut Report) {
        if !self.on_ground && self.peak > self.feet[1] {
            report.landed = Some(fixed::to_blocks(self.peak - self.feet[1]));
        }
        (self.on_ground, self.velocity[1], self.peak, self.jump.rising) = (true, 0.0, self.feet[1], false);
    }

    /// Goes along a level axis, up slopes and up steps. Returns the part of the move that is blocked.
    #[inline(always)]
    pub(super) fn stride(
        &mut self,
        view: &View,
        room: &Room,
        axis: usize,
        by: Fixed,
        step_height: Fixed,
    ) -> Fixed {
        let (here, goal) = (self.aabb(), self.feet[axis] + by);
        // With the axis spelt out, the box stays in registers.
        let way = if axis == 0 { here.ahead(0, by) } else { here.ahead(2, by) };
        if room.is_empty(&way) {
            self.feet[axis] = goal;
        } else if room.has_no_ledge(&way, step_height.max(1)) {
            self.feet[axis] += view.slide(&here, axis, by);
        } else {
            self.put(&view.stride(&here, axis, by, step_height));
        }
        goal - self.feet[axis]
    }

    /// Something has stopped a move of `by` along a level axis.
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
            (self.velocity[axis], self.at_wall) = (0.0, true);
        }
    }

    #[inline]
    pub(super) fn within_limit(&self, axis: usize, by: Fixed) -> Fixed {
        let edge = fixed::from_cell(LIMIT);
        (self.feet[axis] + by).clamp(-edge, edge) - self.feet[axis]
    }
}
