//! How a follower gets its paths, and changes from one to the next without breaking its stride.
//!
//! A search starts at the end of the move that is under way, and the body walks on meanwhile. If it is not on the new
//! path when that is ready, or is knocked off a long one, a short search finds it a way back to a spot farther along.

use serde::{Deserialize, Serialize};

use super::Follower;
use super::flying::MOST_SPOTS_ALOFT;
use super::follower::PATH_LEGS;
use crate::nav::metered::Work;
use crate::nav::sliced::{Edited, LOCATING, Limits, Slice, SlicedSearch, Spares};
use crate::nav::terrain::{Spot, Terrain};
use crate::nav::{Goal, Location, Request, Status};
use crate::voxel::edits::{self, Cells};
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::view::View;

/// A way back joins the path this many spots past the nearest, plus two for each cell that the body is off it.
const JOINS_AHEAD: usize = 4;
/// With fewer spots than this left after that, it plans anew instead.
const WORTH_KEEPING: usize = 24;
const WAY_BACK: Limits = Limits { nodes: 1000, ..Limits::NONE };
/// A search goes on for a goal that has moved by less than one part in this many of its distance.
const DRIFT: u64 = 4;
/// A planner with landmarks gets this many nodes to find the whole path at once, which they mostly are enough for.
const PREPARED_NODES: u64 = 2000;

/// What a follower has to plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Need {
    Nothing,
    Path,
    /// To the spot of its path at this index.
    WayBack(u32),
}

fn distance_squared(a: [i32; 3], b: [i32; 3]) -> u64 {
    (0..3).map(|i| u64::from(a[i].abs_diff(b[i])).pow(2)).fold(0, u64::saturating_add)
}

impl Follower {
    pub(in crate::nav) fn needs_planning(&self) -> bool {
        self.need != Need::Nothing
    }

    /// The work that has gone into the search that is under way, if one is.
    pub(in crate::nav) fn work_so_far(&self) -> Option<Work> {
        self.search.as_ref().map(|search| search.spent())
    }

    /// Whether its course holds the last of its path.
    pub(in crate::nav) fn is_near_its_end(&self) -> bool {
        self.taken >= self.usable.end && self.course.legs.len() <= 2
    }

    /// Whether `edited` may bear on its last plan.
    pub(in crate::nav) fn has_seen(&self, edited: &Edited) -> bool {
        edited.meets(&self.seen)
    }

    /// Whether its last plan may have failed for cells that are not loaded: around the body, or at a corner of what it saw.
    pub(in crate::nav) fn may_lack_ground(&self, view: &View, body: [i32; 3]) -> bool {
        let y = body[1].max(view.levels[0]).min(view.levels[1]);
        let corners = |[low, high]: Cells| {
            let ends = move |i: usize| [low[i].saturating_sub(2), high[i].saturating_add(2)];
            ends(0).into_iter().flat_map(move |x| ends(2).map(|z| [x, y, z]))
        };
        let boxes = [[body; 2], edits::including(self.seen, body)];
        boxes.into_iter().flat_map(corners).any(|cell| view.block(cell).is_none())
    }

    pub(in crate::nav) fn head_for(&mut self, goal: Goal, spares: &mut Spares) {
        // A goal that creeps on in every tick must not keep a long search from ever ending.
        let is_still_of_use = |search: &SlicedSearch| match (search.goal(), &goal) {
            (&Goal::Cell(old), &Goal::Cell(new))
            | (&Goal::Near { cell: old, .. }, &Goal::Near { cell: new, .. }) => {
                let way = distance_squared(search.start().feet.map(fixed::to_cell), old);
                distance_squared(old, new) <= way / (DRIFT * DRIFT)
            }
            (Goal::Away { .. }, Goal::Away { .. }) => true,
            (old, new) => old == new,
        };
        let is_returning = matches!(self.need, Need::WayBack(_));
        if !(is_returning && self.goal.as_ref() == Some(&goal)) {
            if is_returning || !self.search.as_deref().is_some_and(is_still_of_use) {
                self.drop_search(spares);
            }
            self.need = Need::Path;
        }
        self.goal = Some(goal);
    }

    /// Forgets the goal and the path, and keeps the legs that it is on.
    pub(in crate::nav) fn forget_goal(&mut self, spares: &mut Spares) {
        self.drop_search(spares);
        self.drop_path();
        self.goal = None;
        self.need = Need::Nothing;
        self.seen = edits::NO_CELLS;
    }

    fn drop_search(&mut self, spares: &mut Spares) {
        self.search.take().into_iter().for_each(|search| search.recycle(spares));
    }

    fn drop_path(&mut self) {
        if !self.path.is_blank() {
            self.path.clear();
        }
        self.usable = 0..0;
        self.taken = 0;
        self.way_back.clear();
    }

    pub(super) fn need_another_path(&mut self) {
        self.drop_path();
        if self.need != Need::Path {
            self.search = None;
            self.need = Need::Path;
        }
    }

    /// Takes up the path at `here`, where the course now ends; or if that is not on it, asks for a way.
    pub(super) fn go_on_from(&mut self, here: Option<Spot>) {
        self.way_back.clear();
        let place = self.usable.clone().find(|&index| Some(self.path.spots[index]) == here);
        self.taken = place.map_or(0, |place| place + 1);
        match (place, self.need) {
            (Some(_), Need::WayBack(_)) => {
                self.search = None;
                self.need = Need::Nothing;
            }
            (None, Need::Nothing) => match here.and_then(|here| self.spot_to_rejoin(&here)) {
                Some(index) => self.need = Need::WayBack(index as u32),
                None => self.need_another_path(),
            },
            _ => {}
        }
    }

    pub(super) fn nearest_spot(
        &self,
        among: std::ops::Range<usize>,
        feet: [Fixed; 3],
    ) -> Option<(u64, usize)> {
        let cell = feet.map(fixed::to_cell);
        among
            .map(|index| (distance_squared(self.path.spots[index].feet.map(fixed::to_cell), cell), index))
            .min()
    }

    fn spot_to_rejoin(&self, here: &Spot) -> Option<usize> {
        let (squared, nearest) = self.nearest_spot(self.usable.clone(), here.feet)?;
        let index =
            nearest.saturating_add(JOINS_AHEAD).saturating_add(2 * squared.isqrt().min(1 << 20) as usize);
        (index + WORTH_KEEPING < self.usable.end).then_some(index)
    }

    /// Plans what it needs for a body at `feet`, as far as the slice goes.
    pub(in crate::nav) fn plan(&mut self, feet: [Fixed; 3], limits: Limits, slice: &mut Slice) {
        self.plan_with(feet, limits, false, slice);
    }

    /// Landmarks may choose another of two equal paths, so a navigator, whose planners are only caches, does without.
    pub(super) fn plan_with(&mut self, feet: [Fixed; 3], limits: Limits, landmarks: bool, slice: &mut Slice) {
        if self.need != Need::Nothing && self.search.is_none() {
            self.begin_search(feet, limits, landmarks, slice);
        }
        let Some(mut search) = self.search.take() else { return };
        let mut found = std::mem::take(&mut slice.spares.path);
        if !search.resume(slice, &mut found) {
            self.search = Some(search);
        } else {
            if let Need::WayBack(index) = self.need {
                self.take_way_back(&found.spots, index as usize);
            } else {
                self.path.copy(&found);
                self.seen = search.seen(&slice.planner.agent.reach);
                self.take_path(feet, self.goal.as_ref() == Some(search.goal()));
            }
            search.recycle(slice.spares);
        }
        slice.spares.path = found;
    }

    fn begin_search(&mut self, feet: [Fixed; 3], limits: Limits, landmarks: bool, slice: &mut Slice) {
        let terrain = slice.terrain;
        self.plans = self.plans.wrapping_add(1);
        slice.spend(LOCATING);
        let next_stop = self.course.next_stop().filter(|_| !self.course.is_on_a_straight(feet));
        let start =
            next_stop.filter(|stop| terrain.is_spot(stop.feet)).or_else(|| terrain.locate(feet, None));
        let (Some(start), Some(goal)) = (start, self.goal.clone()) else {
            self.path.set(Status::BadStart, 0, std::iter::empty());
            self.seen = [terrain.profile.walker().cell_at(feet); 2];
            return self.take_path(feet, true);
        };
        if let Need::WayBack(index) = self.need {
            self.search =
                Some(SlicedSearch::new(start, Goal::Cell(self.path.cells[index as usize]), WAY_BACK, slice));
        } else if landmarks && self.find_at_once(start, &goal, limits, slice) {
            self.take_path(feet, true);
        } else {
            self.search = Some(SlicedSearch::new(start, goal, limits, slice));
        }
    }

    /// Tries the planner's own search, which landmarks make quick.
    fn find_at_once(&mut self, start: Spot, goal: &Goal, limits: Limits, slice: &mut Slice) -> bool {
        let request = Request::new(Location::at_feet(start.feet), goal.clone());
        let request = request.with_budget(PREPARED_NODES.min(limits.nodes.into()));
        let is_found =
            slice.planner.find_on(slice.terrain, &request, &mut slice.spares.path) == Status::Found;
        if is_found {
            self.path.copy(&slice.spares.path);
        }
        is_found
    }

    /// Changes over to the path that it has just been given.
    fn take_path(&mut self, feet: [Fixed; 3], is_for_present_goal: bool) {
        self.usable = 0..self.path.spots.len();
        self.taken = 0;
        self.way_back.clear();
        self.need = if is_for_present_goal { Need::Nothing } else { Need::Path };
        let stop = self.course.next_stop();
        let can_turn_here = stop.is_none() || self.course.is_on_a_straight(feet);
        if self.path.spots.is_empty() {
            self.course.end_at_next_stop();
        } else if can_turn_here && !stop.is_some_and(|stop| self.path.spots.contains(&stop)) {
            // It joins the path from where it stands, in its next tick.
            self.course.clear();
        } else {
            let end = self.course.end_at_next_stop();
            self.go_on_from(end);
        }
    }

    fn take_way_back(&mut self, way: &[Spot], index: usize) {
        if way.last() != Some(&self.path.spots[index]) {
            return self.need_another_path();
        }
        self.need = Need::Nothing;
        let end = self.course.end_at_next_stop();
        match way.iter().position(|&spot| Some(spot) == end) {
            Some(place) => {
                self.way_back.extend(way[place + 1..].iter().rev());
                self.taken = index + 1;
            }
            // It has been pushed on meanwhile.
            None if self.course.is_leaping() => {}
            None => self.course.clear(),
        }
    }

    /// Takes note that a link has been added or removed.
    pub(in crate::nav) fn note_link(&mut self, spares: &mut Spares) {
        self.search.iter_mut().for_each(|search| search.note_link(spares));
    }

    /// Takes in edits that may have changed the moves from some cells.
    pub(in crate::nav) fn take_edits(&mut self, edited: &Edited, feet: [Fixed; 3], slice: &mut Slice) {
        let reach = slice.planner.agent.reach;
        if let Some(search) = &mut self.search {
            edited.boxes().iter().for_each(|&cells| search.note_edit(cells, &reach, slice.spares));
        }
        let has_given_up = self.goal.is_some() && self.need == Need::Nothing && self.path.spots.len() <= 1;
        if has_given_up && !self.reaches_goal() && self.has_seen(edited) {
            self.need_another_path();
        }
        self.check_path(edited, feet, slice);
        self.check_course(edited, feet, slice.terrain);
    }

    /// Shortens the usable part of the path to what the edits have left whole around the body.
    fn check_path(&mut self, edited: &Edited, feet: [Fixed; 3], slice: &mut Slice) {
        let terrain = slice.terrain;
        let mut kind_between = |from: &Spot, to: &Spot| slice.step_between(from, to).map(|(_, kind)| kind);
        while let Some(broken) =
            self.path.first_break(self.usable.clone(), edited, terrain, &mut kind_between)
        {
            // The course holds at most a straight and the legs after it.
            let in_course = if terrain.is_aloft() { MOST_SPOTS_ALOFT } else { 2 * PATH_LEGS + 1 };
            let recent = self.taken.saturating_sub(in_course).max(self.usable.start)..self.taken;
            let at = self.nearest_spot(recent, feet).map(|(_, index)| index);
            match at {
                Some(at) if broken + 1 < at => self.usable.start = broken + 1,
                Some(at) if broken > at && !matches!(self.need, Need::WayBack(_)) => {
                    self.usable.end = broken + 1;
                    self.need = Need::Path;
                    return;
                }
                _ => {
                    self.need_another_path();
                    // Standing still is safer than a move that may be the broken one, but not in mid-air.
                    let here = terrain.view.surroundings(&terrain.profile.walker().box_at(feet));
                    if (here.supported() || here.held() || terrain.is_aloft()) && !self.course.is_leaping() {
                        self.course.clear();
                    }
                }
            }
        }
    }

    /// Lays out again those of its legs that the edits may have changed, but for the move that is under way.
    fn check_course(&mut self, edited: &Edited, feet: [Fixed; 3], terrain: &Terrain) {
        let walker = terrain.profile.walker();
        let legs = self.course.legs.iter().map(|leg| leg.to).chain([feet]);
        let around_legs = legs.map(|to| walker.cell_at(to)).fold(edits::NO_CELLS, edits::including);
        let Some(stop) = self.course.next_stop().filter(|_| edited.meets(&around_legs)) else { return };
        let is_open = || {
            if terrain.is_aloft() {
                terrain.is_way_open_aloft(feet, stop.feet)
            } else {
                terrain.is_open_floor(feet, stop.feet, 0)
            }
        };
        let is_blocked = self.course.is_on_a_straight(feet) && !is_open();
        if is_blocked || !terrain.is_spot(stop.feet) || self.course.has_stale_leap(terrain, feet) {
            // In mid-jump, where it was bound is still the likeliest place to find ground.
            let here = terrain.view.surroundings(&walker.box_at(feet));
            if here.supported() || here.held() || terrain.is_aloft() {
                return self.course.clear();
            }
        }
        let end = self.course.end_at_next_stop();
        if self.goal.is_some() {
            self.go_on_from(end);
        }
    }
}
