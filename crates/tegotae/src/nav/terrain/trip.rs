//! A body's box taken through the blocks one event at a time: up to a wall, over an edge, onto a ledge.
//!
//! Nothing here depends on speed or tick rate. A follower that stops at the end of each leg repeats it exactly.

use serde::{Deserialize, Serialize};

use super::{Move, Spot, Terrain};
use crate::nav::Moves;
use crate::voxel::fixed::{self, Aabb, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;

/// How far a body goes onto a ledge before it looks again.
pub(super) const TOEHOLD: Fixed = ONE / 32;
/// How far it goes along a slope before it looks again.
const SLOPE_STRIDE: Fixed = ONE / 8;
/// The most events along one axis of a move.
const MOST_EVENTS: usize = 48;

/// How a leg is travelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(in crate::nav) enum LegKind {
    /// On the ground, with steps; or level, in a liquid or on a ladder.
    Walk,
    /// Off an edge, and down.
    Drop,
    /// Up the wall ahead, and onto its ledge.
    Mount,
    /// Straight up in front of a ledge that the body would fit under, and then onto it.
    Vault,
    /// Straight up or down, in a liquid or on a ladder.
    Vertical,
    /// Over a gap.
    Leap,
}

/// A straight part of a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::nav) struct Leg {
    pub to: [Fixed; 3],
    pub kind: LegKind,
    /// The least acceleration that the body has on it.
    pub grip: f64,
    /// It is among cubes alone, so anywhere within the body's own cells will do.
    pub loose: bool,
    /// A closed door is in the way of its move.
    pub door: bool,
}

pub(super) struct Trip<'a> {
    pub terrain: &'a Terrain<'a>,
    pub at: Aabb,
    pub here: Surroundings,
    pub uses: Moves,
    /// It may pass through harm, because it starts there.
    pub desperate: bool,
    start: [Fixed; 3],
    grip: f64,
    shaped: bool,
    on_slope: bool,
    /// The bottom of a step down. A body in stride may skip it, so it is a leg of its own if a rise follows.
    dip: Option<Aabb>,
    legs: Option<(&'a mut Vec<Leg>, usize)>,
}

impl<'a> Trip<'a> {
    /// From `feet`, among `here`. The legs are added to `legs`, even if the trip fails.
    pub(super) fn new(
        terrain: &'a Terrain,
        feet: [Fixed; 3],
        here: Surroundings,
        legs: Option<&'a mut Vec<Leg>>,
    ) -> Trip<'a> {
        let legs = legs.map(|legs| {
            let first = legs.len();
            (legs, first)
        });
        let at = terrain.walker.box_at(feet);
        let (uses, grip) = (Moves::NONE, f64::INFINITY);
        let mut trip = Trip {
            terrain,
            at,
            here,
            uses,
            desperate: false,
            start: feet,
            grip,
            shaped: false,
            on_slope: false,
            dip: None,
            legs,
        };
        trip.note_footing();
        trip
    }

    /// Goes along a level axis until the feet are at `target`.
    pub(super) fn go(&mut self, axis: usize, target: Fixed) -> Option<()> {
        let view = &self.terrain.view;
        for _ in 0..MOST_EVENTS {
            let left = target - self.terrain.walker.feet_of(&self.at)[axis];
            if left == 0 {
                self.mark(LegKind::Walk);
                return Some(());
            }
            let (free, walking) = (view.slide(&self.at, axis, left), self.here.supported());
            if free == 0 {
                self.surmount(axis, left)?;
                continue;
            }
            let carried = if walking {
                view.stays_on(&self.at.ahead(1, -1), axis, free)
            } else {
                view.stays_held(&self.at, axis, free)
            };
            let past = (carried.abs() + 1).max(if self.on_slope { SLOPE_STRIDE } else { 0 }).min(free.abs());
            self.move_to(self.at.moved(axis, past * free.signum()))?;
            self.settle(walking, past)?;
            if !walking {
                self.mark(LegKind::Walk);
            }
        }
        None
    }

    /// Gets past what it is up against, by a step if it can, and otherwise by a jump or a climb.
    fn surmount(&mut self, axis: usize, left: Fixed) -> Option<()> {
        let (view, walker) = (&self.terrain.view, self.terrain.walker);
        if let Some(dip) = self.dip.take() {
            self.push_leg(&dip, LegKind::Drop);
        }
        let step_height = if self.here.supported() { walker.step_height } else { 0 };
        let stepped = view.stride(&self.at, axis, left.clamp(-SLOPE_STRIDE, SLOPE_STRIDE), step_height);
        if stepped != self.at {
            self.uses |= Moves::STEP;
            self.move_to(stepped)?;
            return self.settle(true, SLOPE_STRIDE);
        }
        // What holds it does so up to the next whole level at least. From there it vaults.
        let climb = if self.here.held() { ONE - self.at.min[1].rem_euclid(ONE) } else { 0 };
        let jump = if self.uses.contains(Moves::JUMP) { 0 } else { walker.jump_reach() };
        let lift = view.escape(&self.at.ahead(axis, left.signum()), 1, climb + jump)?;
        self.mount(axis, left, lift, climb, LegKind::Mount)
    }

    /// Goes up to the face of a ledge whose top is at `level`, jumps onto it, and goes on to `target`.
    pub(super) fn vault(&mut self, axis: usize, target: Fixed, level: Fixed) -> Option<()> {
        let (view, walker) = (&self.terrain.view, self.terrain.walker);
        let along = walker.feet_of(&self.at)[axis];
        let (left, raised) = (target - along, self.at.moved(1, level - self.at.min[1]));
        let to_face = view.slide(&raised.ahead(1, -1), axis, left);
        if to_face == left {
            return None;
        }
        self.go(axis, along + to_face)?;
        let (lift, on_foot) = (level - self.at.min[1], self.here.supported() && !self.here.held());
        if !on_foot || self.uses.contains(Moves::JUMP) || !(1..=walker.jump_reach()).contains(&lift) {
            return None;
        }
        self.mount(axis, left - to_face, lift, 0, LegKind::Vault)?;
        self.go(axis, target)?;
        (self.at.min[1] == level).then_some(())
    }

    /// Rises by `lift`, of which it can climb the first `climb`, and gets a toehold ahead.
    fn mount(&mut self, axis: usize, left: Fixed, lift: Fixed, climb: Fixed, kind: LegKind) -> Option<()> {
        let (view, walker) = (&self.terrain.view, self.terrain.walker);
        let headroom = view.slide(&self.at, 1, climb + walker.jump_apex());
        if lift > headroom && walker.needs_headroom {
            return None;
        }
        self.mark(LegKind::Walk);
        self.note_hold();
        let raised = self.at.moved(1, lift);
        let mounted = raised.moved(axis, view.slide(&raised, axis, left.clamp(-TOEHOLD, TOEHOLD)));
        if lift > climb {
            self.uses |= Moves::JUMP;
            self.pass(&self.at.union(&self.at.moved(1, headroom)))?;
            self.pass(&mounted.union(&mounted.moved(1, view.slide(&mounted, 1, (headroom - lift).max(0)))))?;
            self.limit_grip(self.terrain.profile.movement.air_acceleration);
        }
        self.move_to(mounted)?;
        self.mark(kind);
        self.here.supported().then_some(())
    }

    /// Comes down after going `stride` along, if nothing carries it any more.
    fn settle(&mut self, was_walking: bool, stride: Fixed) -> Option<()> {
        self.on_slope = false;
        if self.here.supported() {
            return Some(());
        }
        let step = self.terrain.walker.step_height.max(stride.min(SLOPE_STRIDE) + 1);
        let down = -self.terrain.view.slide(&self.at, 1, -step - 1);
        if was_walking && down <= step {
            self.uses |= Moves::STEP;
            self.move_to(self.at.moved(1, -down))?;
            (self.dip, self.on_slope) = (Some(self.at), down <= stride.min(SLOPE_STRIDE) + 1);
            self.here.supported().then_some(())
        } else if self.here.held() {
            self.mark(LegKind::Walk);
            Some(())
        } else {
            self.fall()
        }
    }

    /// Falls straight down, to the ground or into the first cell that holds it.
    pub(super) fn fall(&mut self) -> Option<()> {
        let (view, deepest) = (&self.terrain.view, fixed::from_cell(self.terrain.walker.drop() as i32));
        let mut down = -view.slide(&self.at, 1, -deepest - ONE);
        let mut through_air = down;
        if down > 0 {
            view.holds(&self.at.ahead(1, -down), |cell| {
                through_air = through_air.min(self.at.min[1] - cell.max[1])
            });
        }
        if through_air > deepest {
            return None;
        }
        down = down.min(through_air + ONE);
        if through_air > 0 {
            self.uses |= Moves::DROP;
        }
        self.limit_grip(self.terrain.profile.movement.air_acceleration);
        self.move_to(self.at.moved(1, -down))?;
        self.mark(LegKind::Drop);
        (self.here.supported() || self.here.held()).then_some(())
    }

    /// Takes the box to `to` through the space between, which must be free.
    pub(super) fn move_to(&mut self, to: Aabb) -> Option<()> {
        self.pass(&self.at.union(&to))?;
        (self.at, self.here) = (to, self.terrain.view.surroundings(&to));
        self.note_footing();
        Some(())
    }

    /// Takes note of what is in a space that the body may touch.
    pub(super) fn pass(&mut self, region: &Aabb) -> Option<Surroundings> {
        let around = self.terrain.view.surroundings(region);
        self.shaped |= around.shaped;
        for (met, kind) in [(around.liquid, Moves::SWIM), (around.door, Moves::DOOR)] {
            self.uses |= if met { kind } else { Moves::NONE };
        }
        (self.desperate || self.terrain.admits(&around)).then_some(around)
    }

    fn note_footing(&mut self) {
        let pace = self.terrain.profile.movement.pace(0.0, &self.here, self.here.supported());
        if self.here.supported() || self.here.held() {
            self.limit_grip(pace.acceleration);
        }
        if !self.here.supported() {
            self.note_hold();
        }
    }

    /// The body relies on what holds it, if anything does.
    pub(super) fn note_hold(&mut self) {
        if self.here.held() {
            self.uses |= if self.here.liquid { Moves::SWIM } else { Moves::CLIMB };
        }
    }

    pub(super) fn limit_grip(&mut self, acceleration: f64) {
        self.grip = if acceleration < self.grip { acceleration } else { self.grip };
    }

    pub(super) fn grip(&self) -> f64 {
        self.grip
    }

    /// Ends a leg here.
    pub(super) fn mark(&mut self, kind: LegKind) {
        self.dip = None;
        self.push_leg(&self.at.clone(), kind);
    }

    fn push_leg(&mut self, place: &Aabb, kind: LegKind) {
        let to = self.terrain.walker.feet_of(place);
        if let Some((legs, first)) = &mut self.legs
            && to != legs[*first..].last().map_or(self.start, |leg| leg.to)
        {
            legs.push(Leg { to, kind, grip: 0.0, loose: false, door: false });
        }
    }

    /// Comes to rest, and gives the move that this was, if it ends on a spot and is allowed.
    pub(super) fn finish(mut self) -> Option<Move> {
        let (terrain, walker) = (self.terrain, self.terrain.walker);
        let above_level = self.at.min[1].rem_euclid(ONE);
        if !self.here.supported() && above_level > 0 {
            self.move_to(self.at.moved(1, terrain.view.slide(&self.at, 1, -above_level)))?;
            self.mark(LegKind::Vertical);
        }
        let to = Spot { feet: walker.feet_of(&self.at), standing: self.here.supported() };
        let [from_cell, to_cell] = [self.start, to.feet].map(|feet| walker.cell_at(feet));
        let by = [0, 1, 2].map(|i| to_cell[i] - from_cell[i]);
        if self.uses - Moves::DOOR == Moves::NONE {
            self.uses |= Moves::WALK;
        }
        let plainly_a_spot = to.standing
            && to.feet == walker.feet_in(to_cell)
            && terrain.admits(&self.here)
            && Terrain::in_range(to_cell);
        let allowed = terrain.allowed.contains(self.uses)
            && (terrain.targets.min[1]..=terrain.targets.max[1]).contains(&by[1]);
        if !((allowed || self.desperate) && (plainly_a_spot || terrain.is_spot(to.feet))) {
            return None;
        }
        self.finish_legs(
            to.feet,
            (by == [0; 3] || walker.feet_in(from_cell) == self.start) && walker.feet_in(to_cell) == to.feet,
        );
        let cost = terrain.profile.costs.of(self.uses, by) + u32::from(self.here.path_cost);
        Some(Move { to, uses: self.uses, cost: cost as u16 })
    }

    /// Among cubes a move needs no stop on the way, and becomes one leg.
    fn finish_legs(&mut self, to: [Fixed; 3], between_middles: bool) {
        let Some((legs, first)) = &mut self.legs else { return };
        let (rise, uses) = (to[1] - self.start[1], self.uses - Moves::DIAGONAL);
        let kind = match uses {
            Moves::NONE | Moves::WALK | Moves::STEP => Some(LegKind::Walk),
            Moves::SWIM | Moves::CLIMB
                if rise == 0 && legs[*first..].iter().all(|leg| leg.kind == LegKind::Walk) =>
            {
                Some(LegKind::Walk)
            }
            Moves::DROP => Some(LegKind::Drop),
            _ if legs[*first..].iter().any(|leg| leg.kind == LegKind::Vault) => None,
            // A running jump must not be able to reach a second ledge above the first.
            Moves::JUMP if self.terrain.walker.jump_apex() < rise + 2 * ONE => Some(LegKind::Mount),
            _ => None,
        };
        if let Some(kind) = kind.filter(|_| between_middles && !self.shaped && to != self.start) {
            legs.truncate(*first);
            legs.push(Leg { to, kind, grip: 0.0, loose: true, door: false });
        }
        legs[*first..]
            .iter_mut()
            .for_each(|leg| (leg.grip, leg.door) = (self.grip, self.uses.contains(Moves::DOOR)));
    }
}
