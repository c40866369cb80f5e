//! The solids' turn: their last move is played against one body, which they carry, push and crush.
//!
//! The move is cut into pieces of at most half a block, and each piece into a [`Step`] along each axis. In a step the
//! body wants to go as far as the solid that it stands on. Each solid behind it sets the least that it has to go, and
//! each one ahead the most that it may. If the blocks allow no move between those bounds, it is crushed. All solids move
//! at once, so their order makes no difference, and a cabin made of several carries its rider as one would.

use super::riding::Footing;
use super::slide::{Substep, share};
use super::state::Medium;
use super::{Body, Report};
use crate::float;
use crate::voxel::fixed::{self, Aabb, Fixed, each};
use crate::voxel::view::View;
use crate::voxel::{BlockStorage, Solid, SolidId, Solids};

/// The order of the steps in a piece.
const AXES: [usize; 3] = [1, 0, 2];

/// One piece of the solids' move, along one axis.
#[derive(Clone, Copy)]
struct Step<'a> {
    solids: &'a Solids,
    blocks: &'a View<'a>,
    piece: i64,
    pieces: i64,
    /// The index of its axis in [`AXES`].
    turn: usize,
}

/// A bound on a body's move, and the solid that sets it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Bound {
    by: Fixed,
    /// How far the solid itself goes.
    travel: Fixed,
    id: SolidId,
}

/// What the solids ask of a box in one step.
#[derive(Default)]
struct Demands {
    least: Option<Bound>,
    most: Option<Bound>,
    /// As `least`, from a one-way solid. That passes through a body which can't rise.
    lift: Option<Bound>,
    /// The solid that it stands on, and how far that goes.
    carrier: Option<(Footing, Fixed)>,
}

/// Where a step leaves a box.
struct Outcome {
    place: Aabb,
    /// The solid that made it go otherwise than it wanted, and whether that is on its low side.
    pusher: Option<(SolidId, bool)>,
    /// Something has kept it from going as far as it wanted.
    is_hindered: bool,
    crusher: Option<SolidId>,
}

impl Solids {
    /// Lets the solids' last [`tick`](Self::tick) carry and push a body. Call it once for each body after each tick, also
    /// for a body that a hit stop has frozen.
    ///
    /// The report has `standing_on`, `crushed_by`, `ceiling`, and `landed` if a solid has come up under the body. A
    /// crushed body is left inside the solid, and its next tick pushes it out, as from a block that was put where it stood.
    pub fn carry(&self, blocks: &impl BlockStorage, body: &mut Body) -> Report {
        self.carry_on(&View::new(blocks).without_solids(), body)
    }

    pub(crate) fn carry_on(&self, blocks: &View, body: &mut Body) -> Report {
        let mut report = Report::default();
        let inherited = body.inherited_velocity().map(|speed| fixed::from_blocks(speed * self.seconds));
        let Some(longest) = self.longest_move_near(&body.aabb(), inherited) else { return report };
        let start = body.feet;
        let pieces = if longest == 0 { 0 } else { Substep::count([longest; 3]) };
        for piece in 0..pieces {
            for (turn, axis) in AXES.into_iter().enumerate() {
                if axis == 2 && body.walker.keeps_to_plane {
                    continue;
                }
                let inherited = share(inherited[axis], piece, pieces);
                body.take_step(Step { solids: self, blocks, piece, pieces, turn }, inherited, &mut report);
            }
        }
        if body.feet != start {
            let mut view = *blocks;
            view.moving = Some(self);
            body.settle_after_carrying(&view, start);
        }
        report.standing_on = self.under(body);
        report
    }

    /// The longest move along an axis that a box may be given, unless it has inherited no velocity and no solid is near it.
    fn longest_move_near(&self, place: &Aabb, inherited: [Fixed; 3]) -> Option<Fixed> {
        let longest_part = |by: [Fixed; 3]| by.into_iter().fold(0, |most, part| part.abs().max(most));
        let mut reach = longest_part(inherited);
        // One solid may take it into the way of a faster one, so the region grows until it holds no faster one.
        loop {
            let mut longest = None;
            self.near(&place.grown(reach + 1), |_, solid| {
                longest = longest.max(Some(longest_part(solid.travel)))
            });
            match longest {
                Some(longest) if longest > reach => reach = longest,
                None if reach == 0 => return None,
                _ => return Some(reach),
            }
        }
    }
}

impl Step<'_> {
    fn axis(&self) -> usize {
        AXES[self.turn]
    }

    /// Where a solid is when the step begins, and how far it goes in it.
    fn move_of(&self, solid: &Solid) -> (Aabb, Fixed) {
        let pieces_done = |axis: usize| self.piece + i64::from(AXES[..self.turn].contains(&axis));
        let to_come = each(|i| solid.travel[i] - solid.travel[i] * pieces_done(i) / self.pieces);
        (solid.shifted(to_come.map(|by| -by)), share(solid.travel[self.axis()], self.piece, self.pieces))
    }

    fn demands(&self, body: &Body, place: &Aabb) -> Demands {
        let axis = self.axis();
        let mut demands = Demands::default();
        self.solids.near(&place.grown(Substep::LONGEST + 1), |id, solid| {
            if solid.is_one_way && body.is_aloft() {
                return;
            }
            let (aabb, travel) = self.move_of(solid);
            demands.carrier =
                demands.carrier.max(Footing::of(place, id, &aabb).map(|footing| (footing, travel)));
            // Only one that is apart on this axis alone can meet the box.
            if place.axes_apart(&aabb) != 1 {
                return;
            }
            let [behind, ahead] = [-1, 1].map(|side| place.gap_to(&aabb, axis, side));
            let least = Some(Bound { by: travel - behind, travel, id });
            match (solid.is_one_way, behind >= 0, ahead >= 0) {
                (true, true, _) if axis == 1 => demands.lift = demands.lift.max(least),
                (false, true, _) => demands.least = demands.least.max(least),
                (false, _, true) => {
                    let most = Bound { by: travel + ahead, travel, id };
                    demands.most = Some(demands.most.map_or(most, |other| other.min(most)));
                }
                _ => {}
            }
        });
        demands
    }

    /// Whether `region` holds a solid that `place` is not in already, when the step begins or when it `has_ended`.
    fn meets_another(&self, place: &Aabb, region: &Aabb, has_ended: bool) -> bool {
        let mut meets = false;
        self.solids.near(region, |_, solid| {
            let (before, travel) = self.move_of(solid);
            let aabb = before.moved(self.axis(), if has_ended { travel } else { 0 });
            meets |= !solid.is_one_way && aabb.overlaps(region) && !before.overlaps(place);
        });
        meets
    }

    /// Takes a body from `place` through the step. If it stands on no solid, it wants to go by `inherited`.
    fn take(&self, body: &Body, place: Aabb, inherited: Fixed) -> Outcome {
        let axis = self.axis();
        let Demands { least, most, lift, carrier } = self.demands(body, &place);
        let rides = |footing: &Footing| {
            (body.on_ground || body.velocity[1] <= 0.0)
                && (axis == 1 || footing.prevails(&place, self.blocks))
        };
        let wanted = carrier.filter(|(footing, _)| rides(footing)).map_or(inherited, |(_, travel)| travel);
        let behind = least.max(lift).filter(|bound| bound.by > wanted);
        let ahead = most.filter(|bound| bound.by < behind.map_or(wanted, |behind| behind.by));
        let push = match (least, ahead) {
            // Between two solids that close in, it stays against the slower, and the faster crushes it.
            (Some(least), Some(most)) if least.by > most.by && least.travel < -most.travel => {
                Some((least, true))
            }
            (_, Some(most)) => Some((most, false)),
            _ => behind.map(|bound| (bound, true)),
        };
        let by = body.within_limit(axis, push.map_or(wanted, |(bound, _)| bound.by));
        let to = self.through_blocks(body, &place, by);
        let gone = to.min[axis] - place.min[axis];
        let crusher = least.filter(|least| gone < least.by).or(most.filter(|most| gone > most.by));
        // What lies in cells that are not loaded is not known to be a wall.
        let is_waiting = gone != by && self.blocks.awaits_loading(&to.ahead(axis, by.signum()));
        Outcome {
            place: to,
            pusher: push.map(|(bound, is_behind)| (bound.id, is_behind)),
            is_hindered: gone != by,
            crusher: crusher.filter(|_| !is_waiting).map(|bound| bound.id),
        }
    }

    /// As much of a move as the blocks allow. A body on the ground goes up steps and slopes.
    fn through_blocks(&self, body: &Body, place: &Aabb, by: Fixed) -> Aabb {
        let axis = self.axis();
        let free = self.blocks.slide(place, axis, by);
        if free != by && axis != 1 && body.on_ground {
            let stepped = self.blocks.stride(place, axis, by, body.walker.step_height);
            if !self.meets_another(place, &stepped, true) {
                return stepped;
            }
        }
        place.moved(axis, free)
    }

    /// A way through the step that spares a body which is caught only by an edge: a nudge aside first, or a step up
    /// onto a low solid.
    #[cold]
    fn slip_out(&self, body: &Body, crusher: SolidId, inherited: Fixed) -> Option<Outcome> {
        let place = body.aabb();
        let rise = self.move_of(self.solids.get(crusher)?).0.max[1] - place.min[1];
        let may_step_up = body.on_ground && (1..=body.walker.step_height).contains(&rise);
        let nudge = fixed::from_blocks(body.movement.corner_correction);
        let ways = body.walker.level_axes().iter().flat_map(|&side| [(side, nudge), (side, -nudge)]);
        let ways = may_step_up.then_some((1, rise)).into_iter().chain(ways);
        let places = ways.filter(|&(side, _)| side != self.axis()).map(|(side, by)| {
            place.moved(side, self.blocks.slide(&place, side, body.within_limit(side, by)))
        });
        let open = places.filter(|aside| !self.meets_another(&place, &place.union(aside), false));
        open.map(|aside| self.take(body, aside, inherited)).find(|outcome| outcome.crusher.is_none())
    }
}

impl Body {
    fn take_step(&mut self, step: Step, inherited: Fixed, report: &mut Report) {
        let mut outcome = step.take(self, self.aabb(), inherited);
        if let Some(spared) = outcome.crusher.and_then(|crusher| step.slip_out(self, crusher, inherited)) {
            outcome = spared;
        }
        let rise = outcome.place.min[1] - self.feet[1];
        self.put(&outcome.place);
        report.crushed_by = report.crushed_by.or(outcome.crusher);
        let axis = step.axis();
        let Some((pusher, is_behind)) = outcome.pusher else {
            // A rider's fall is measured from its solid.
            self.peak += rise;
            if outcome.is_hindered && axis != 1 {
                self.inherited[axis / 2] = 0.0;
            }
            return;
        };
        let speed = step.solids.get(pusher).map_or(0.0, |solid| solid.velocity[axis]);
        match (axis, is_behind) {
            (1, true) if outcome.is_hindered => {}
            (1, true) => self.land_on_rising_solid(report),
            (1, false) => {
                self.velocity[1] = if self.on_ground { 0.0 } else { float::min(self.velocity[1], speed) };
                report.ceiling = true;
            }
            _ => self.take_push(axis, is_behind, speed),
        }
    }

    fn land_on_rising_solid(&mut self, report: &mut Report) {
        // It may never have gone down, if the solid has caught up with it.
        if !self.on_ground && self.medium == Medium::Air {
            report.landed = Some(fixed::to_blocks((self.peak - self.feet[1]).max(0)));
        }
        self.land(report);
        self.drop_inherited(true);
    }

    /// It loses its velocity into a solid that pushes it sideways. In the air it goes on at the solid's `speed`.
    fn take_push(&mut self, axis: usize, is_behind: bool, speed: f64) {
        if (self.velocity[axis] < 0.0) == is_behind {
            self.velocity[axis] = 0.0;
        }
        if !self.on_ground && self.medium == Medium::Air {
            self.inherited[axis / 2] = speed as f32;
        }
    }

    /// Keeps a body on the ground that has been pushed down a step or a slope, and hides its move from the crowd, to
    /// which it is no walk.
    fn settle_after_carrying(&mut self, view: &View, start: [Fixed; 3]) {
        if self.on_ground {
            let reach = -self.walker.step_down() - 1;
            let down = view.slide(&self.aabb(), 1, reach);
            self.feet[1] += if down == reach { 0 } else { down };
            self.peak = self.feet[1];
        }
        self.peak = self.peak.max(self.feet[1]);
        let carried_start = each(|i| self.jostle.start[i] + self.feet[i] - start[i]);
        self.jostle.start = if fixed::in_range(carried_start) { carried_start } else { self.feet };
    }
}
