//! A body's box taken through the blocks one event at a time: up to a wall, over an edge, onto a ledge.
//!
//! Nothing here depends on speed or tick rate. A follower that stops at the end of each leg repeats it exactly.
//!
//! A trip is how a move is tried out. Each of its steps returns `None` if the body can't make it. On the way it
//! notes the kinds of move that it takes and, if asked to, the legs that a follower will steer along.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::flight::{self, LONGEST_TICK, OVER_APEX};
use super::{Move, MoveKind, Speed, Spot, Terrain};
use crate::float;
use crate::nav::Moves;
use crate::voxel::fixed::{self, Aabb, Fixed, ONE};
use crate::voxel::geometry::SLOPE_STRIDE;
use crate::voxel::surroundings::Surroundings;

/// How far a body goes onto a ledge before it looks again.
pub(super) const TOEHOLD: Fixed = ONE / 32;
/// The most events along one axis of a move.
const MOST_EVENTS: usize = 48;

/// How a leg is travelled.
#[derive(Clone, Copy, Debug, Eq, Serialize, Deserialize)]
pub(in crate::nav) enum LegKind {
    /// On the ground, with steps; or level, in a liquid or on a ladder.
    Walk,
    /// Off an edge, and down.
    Drop,
    /// Up the wall ahead, and onto its ledge.
    Mount,
    /// Straight up in front of a ledge that the body would fit under, and then onto it.
    Vault,
    /// Straight up or down: in a liquid, on a ladder or through a one-way platform.
    Vertical,
    /// Over a gap.
    Gap,
    /// Level in a liquid or on a ladder, to a stop on the brink of ground that has steps.
    Ashore,
    /// Along a link, by whatever means the game has.
    Link,
    /// Straight in any direction, for a body that flies or for a fish.
    Fly,
    /// Along the ground at this speed, to the mark of a leap.
    RunUp { speed: Speed },
    /// A leap that follows a run-up, and goes no faster than this.
    Jump { speed: Speed },
    /// A leap from a standstill. The body goes straight up for a delay, in milliseconds, before it steers.
    StandingJump { speed: Speed, delay: u16 },
    /// What a follower makes of a leap once the body has left the ground.
    InAir { speed: Speed, delay: u16 },
    /// On from a run-up over the edge, with no jump.
    RunOff { speed: Speed },
}

/// Steering compares kinds with constants many times a tick, and the derived comparison would be a call each time.
impl PartialEq for LegKind {
    #[inline(always)]
    fn eq(&self, other: &LegKind) -> bool {
        let numbers = |kind: LegKind| match kind {
            LegKind::RunUp { speed } | LegKind::Jump { speed } | LegKind::RunOff { speed } => {
                Some((speed, 0))
            }
            LegKind::StandingJump { speed, delay } | LegKind::InAir { speed, delay } => Some((speed, delay)),
            _ => None,
        };
        discriminant(self) == discriminant(other)
            && (!other.is_part_of_leap() || numbers(*self) == numbers(*other))
    }
}

impl LegKind {
    #[inline(always)]
    pub(in crate::nav) fn is_part_of_leap(self) -> bool {
        use LegKind::{InAir, Jump, RunOff, RunUp, StandingJump};
        matches!(self, RunUp { .. } | Jump { .. } | StandingJump { .. } | InAir { .. } | RunOff { .. })
    }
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

impl Leg {
    /// Whether it is a walk among cubes alone.
    #[inline]
    pub(in crate::nav) fn is_plain_walk(&self) -> bool {
        self.loose && self.kind == LegKind::Walk
    }
}

/// A move that is being tried out.
pub(super) struct Trip<'a> {
    pub terrain: &'a Terrain<'a>,
    /// Where the body's box is now.
    pub aabb: Aabb,
    /// What the box is in and on now.
    pub surroundings: Surroundings,
    /// The kinds of move that it has taken so far.
    pub uses: Moves,
    /// It starts where the body should not be, such as in harm, so it may take any way out.
    pub escaping: bool,
    /// Where the feet began.
    pub start: [Fixed; 3],
    /// The least acceleration that the body has had so far.
    grip: f64,
    /// Its legs must be kept to exactly, as they must by a block that is neither empty nor a cube.
    is_exact: bool,
    /// It has been in the air.
    has_flown: bool,
    /// It has jumped from a sticky block, which would hold the body back.
    has_jumped_from_sticky: bool,
    /// It has crossed a gap on the tops of ladders.
    is_over_ladders: bool,
    /// Its last step went down a slope.
    on_slope: bool,
    /// The bottom of a step down. A body in stride may skip it, so it is a leg of its own if a rise follows.
    dip: Option<Aabb>,
    /// The list that takes its legs, if any, and the index of its own first leg there.
    legs: Option<(&'a mut Vec<Leg>, usize)>,
}

impl<'a> Trip<'a> {
    /// Begins at `feet`, whose surroundings are `here`. The legs are added to `legs`, even if the trip fails.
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
        let mut trip = Trip {
            terrain,
            aabb: terrain.walker.box_at(feet),
            surroundings: here,
            uses: Moves::NONE,
            escaping: false,
            start: feet,
            grip: terrain.profile.movement.acceleration,
            is_exact: false,
            has_flown: false,
            has_jumped_from_sticky: false,
            is_over_ladders: false,
            on_slope: false,
            dip: None,
            legs,
        };
        trip.note_footing();
        trip
    }

    /// Goes along a horizontal axis until the feet are at `target`.
    pub(super) fn go_to(&mut self, axis: usize, target: Fixed) -> Option<()> {
        let view = &self.terrain.view;
        debug_assert!(axis == 0 || axis == 2);
        for _ in 0..MOST_EVENTS {
            let left = target - self.terrain.walker.feet_of(&self.aabb)[axis];
            if left == 0 {
                self.end_leg(LegKind::Walk);
                return Some(());
            }
            let free = view.slide(&self.aabb, axis, left);
            let walking = self.surroundings.supported();
            if free == 0 {
                self.surmount(axis, left)?;
                continue;
            }
            // The next event is a wall, the target, or the end of the ground, ladder or liquid that carries it.
            let carried = if walking {
                view.stays_on(&self.aabb.ahead(1, -1), axis, free)
            } else {
                view.stays_held(&self.aabb, axis, free)
            };
            let by = view.way_to_next_step(&self.aabb, axis, free, carried, walking && self.on_slope);
            // A body that only brushes the ground may take its steps or not. So it stops on it, and then it does.
            if !walking && let Some(to_shore) = self.shore_with_steps(axis, by) {
                self.move_to(self.aabb.moved(axis, to_shore))?;
                self.end_leg(LegKind::Ashore);
                self.is_exact = true;
                continue;
            }
            let before = self.aabb;
            self.move_to(before.moved(axis, by))?;
            self.settle(walking, (by - carried).abs())?;
            // Down a slope the body cuts the corner of this step, and a small hazard may lie just there.
            if self.on_slope && view.kinds.has_harmful_boxes {
                self.pass_through(&before.union(&self.aabb))?;
            }
            if !walking {
                self.end_leg(LegKind::Walk);
            }
        }
        None
    }

    /// How far it is afloat until it is just on some ground, if it meets any within `by` that may have steps down.
    fn shore_with_steps(&self, axis: usize, by: Fixed) -> Option<Fixed> {
        let to_shore = self.terrain.view.slide(&self.aabb.ahead(1, -1), axis, by);
        if to_shore == by {
            return None;
        }
        let way = self.aabb.union(&self.aabb.moved(axis, by));
        self.terrain.may_step_down_in(&way).then_some(to_shore + by.signum())
    }

    /// Gets past what it is up against, by a step if it can, and otherwise by a jump or a climb.
    fn surmount(&mut self, axis: usize, left: Fixed) -> Option<()> {
        let view = &self.terrain.view;
        let walker = self.terrain.walker;
        if let Some(dip) = self.dip.take() {
            self.push_leg(&dip, LegKind::Drop);
        }
        let step_height = if self.surroundings.supported() { walker.step_height } else { 0 };
        let stepped = view.stride(&self.aabb, axis, left.clamp(-SLOPE_STRIDE, SLOPE_STRIDE), step_height);
        if stepped != self.aabb {
            self.uses |= Moves::STEP;
            self.move_to(stepped)?;
            return self.settle(true, 0);
        }
        // A ladder or a liquid carries it up to the next whole level at least, and from there it jumps. A move has
        // at most one jump.
        let climb = if self.surroundings.held() { ONE - self.aabb.min[1].rem_euclid(ONE) } else { 0 };
        let jump = if self.uses.contains(Moves::JUMP) { 0 } else { walker.jump_reach() };
        let lift = view.escape(&self.aabb.ahead(axis, left.signum()), 1, climb + jump)?;
        self.mount(axis, left, lift, climb, LegKind::Mount)
    }

    /// Rises by `lift`, of which it can climb the first `climb`, and gets a toehold ahead.
    pub(super) fn mount(
        &mut self,
        axis: usize,
        left: Fixed,
        lift: Fixed,
        climb: Fixed,
        kind: LegKind,
    ) -> Option<()> {
        let view = &self.terrain.view;
        let walker = self.terrain.walker;
        let (take_off, is_held_at_ledge) =
            if lift > climb { self.holds_on_the_way_up(lift) } else { (0, false) };
        let highest = take_off.max(climb) + walker.jump_apex() + OVER_APEX;
        let headroom = view.slide(&self.aabb, 1, highest);
        if (lift > headroom && walker.needs_headroom) || self.terrain.profile.keeps_to_floor {
            return None;
        }
        self.end_leg(LegKind::Walk);
        self.note_hold();
        let raised = self.aabb.moved(1, lift);
        let mounted = raised.moved(axis, view.slide(&raised, axis, left.clamp(-TOEHOLD, TOEHOLD)));
        if lift > climb {
            let over_ledge = view.slide(&mounted, 1, (highest - lift).max(0));
            if kind == LegKind::Vault && (take_off > 0 || !self.has_time_to_vault(lift, over_ledge, headroom))
            {
                return None;
            }
            // A one-way platform is no wall to be stopped by, and one above the ledge would catch the body.
            let is_onto_platform = view.dropped_through(&mounted).is_some();
            let is_caught = view.platforms_above(&raised, headroom - lift).is_some()
                || view.platforms_above(&mounted, over_ledge).is_some();
            if is_onto_platform || is_caught {
                return None;
            }
            self.uses |= Moves::JUMP;
            // A body that climbs out of the top of a hold needs the wall beside it, or it shoots on up.
            self.is_exact |= take_off > 0 || is_held_at_ledge;
            // A jump goes to its full height, so all the space up to there must be safe, before the ledge and over it.
            self.jump_through(&self.aabb.union(&self.aabb.moved(1, headroom)))?;
            self.jump_through(&mounted.union(&mounted.moved(1, over_ledge)))?;
            self.note_flight();
        }
        self.note_platforms_above(lift - 1);
        self.move_to(mounted)?;
        self.end_leg(kind);
        self.surroundings.supported().then_some(())
    }

    /// Passes through the space of a jump. A door that is its ceiling only when open has to be opened.
    fn jump_through(&mut self, space: &Aabb) -> Option<()> {
        let by_a_door = self.pass_through(space)?.by_a_door;
        if by_a_door && self.terrain.view.surroundings_in_passing(&space.ahead(1, 1)).door {
            self.uses |= Moves::DOOR;
        }
        Some(())
    }

    /// A ladder or a liquid that catches a body on its way up by `lift` carries it to the top, and from there it jumps
    /// anew. Gives the highest such take-off, from its feet, and whether a hold ends level with the ledge.
    fn holds_on_the_way_up(&self, lift: Fixed) -> (Fixed, bool) {
        let feet = self.aabb.min[1];
        let (mut take_off, mut ends_at_ledge) = (0, false);
        if feet.rem_euclid(ONE) + lift > ONE {
            let way_up = Aabb { max: [self.aabb.max[0], feet + lift, self.aabb.max[2]], ..self.aabb };
            self.terrain.view.holds(&way_up, |cell| match cell.max[1] - feet {
                top if top < lift => take_off = take_off.max(top),
                top => ends_at_ledge |= top == lift,
            });
        }
        (take_off, ends_at_ledge)
    }

    /// Whether a tick is sure to begin after the head has passed a ledge that is `lift` up, and while the body can still
    /// get onto it. Only in such a tick can it push toward the ledge without going under it. The chance is over when
    /// the feet fall back below the ledge, or when they rise past the room `over_ledge`, toward other ledges.
    fn has_time_to_vault(&self, lift: Fixed, over_ledge: Fixed, headroom: Fixed) -> bool {
        let Terrain { profile, walker, .. } = self.terrain;
        let head_passes = flight::rise_time(profile, lift - walker.height);
        let last_chance = if lift + over_ledge < headroom {
            flight::rise_time(profile, lift + over_ledge)
        } else {
            flight::air_time(profile, headroom, lift)
        };
        // A body that is less tall than a substep can fall right past a thin ledge, so it must not wait for the last tick.
        let ticks = if walker.height < ONE / 2 { 2.0 } else { 1.0 };
        lift <= walker.height || head_passes + ticks * LONGEST_TICK <= last_chance
    }

    /// Comes down if nothing carries it any more. It has gone `overhang` past the end of its ground.
    fn settle(&mut self, was_walking: bool, overhang: Fixed) -> Option<()> {
        self.on_slope = false;
        if self.surroundings.supported() {
            return Some(());
        }
        let step = self.terrain.walker.step_down();
        let down = -self.terrain.view.slide(&self.aabb, 1, -step - 1);
        if was_walking && down <= step {
            self.uses |= Moves::STEP;
            self.move_to(self.aabb.moved(1, -down))?;
            self.dip = Some(self.aabb);
            self.on_slope = down <= overhang + 1;
            self.surroundings.supported().then_some(())
        } else if self.surroundings.held() {
            // It would step down onto a door that is closed, so that one has to be opened too.
            if was_walking && self.terrain.view.surroundings_in_passing(&self.aabb.ahead(1, -step)).door {
                self.uses |= Moves::DOOR;
            }
            self.end_leg(LegKind::Walk);
            Some(())
        } else {
            self.fall()
        }
    }

    /// Falls straight down, to the ground or into the first cell that holds it.
    pub(super) fn fall(&mut self) -> Option<()> {
        self.fall_as(LegKind::Drop)
    }

    /// Falls, and ends a leg of this kind.
    pub(super) fn fall_as(&mut self, kind: LegKind) -> Option<()> {
        let view = &self.terrain.view;
        let deepest = fixed::from_cell(self.terrain.walker.drop() as i32);
        let mut down = -view.slide(&self.aabb, 1, -deepest - ONE);
        // Only the part of the fall above the first liquid or ladder counts against the walker's drop.
        let mut through_air = down;
        if down > 0 {
            view.holds(&self.aabb.ahead(1, -down), |cell| {
                through_air = through_air.min(self.aabb.min[1] - cell.max[1])
            });
        }
        if through_air > deepest {
            return None;
        }
        down = down.min(through_air + ONE);
        if through_air > 0 {
            self.uses |= Moves::DROP;
        }
        self.note_flight();
        self.move_to(self.aabb.moved(1, -down))?;
        self.end_leg(kind);
        (self.surroundings.supported() || self.surroundings.held()).then_some(())
    }

    /// Goes straight and level to the middle of another cell, over the tops of ladders. Only a loose walk stays on those.
    pub(super) fn walk_over_ladders(&mut self, to: Aabb) -> Option<()> {
        let way = self.aabb.union(&to);
        let around = self.terrain.view.surroundings(&way);
        self.move_to(to)?;
        self.uses |= Moves::GAP;
        self.end_leg(LegKind::Walk);
        self.is_over_ladders = true;
        (!self.is_exact && !around.buried && !around.held() && self.terrain.is_in_middle(self.start))
            .then_some(())
    }

    /// Takes the box to `to` through the space between, which must be free.
    pub(super) fn move_to(&mut self, to: Aabb) -> Option<()> {
        self.pass_through(&self.aabb.union(&to))?;
        self.arrive(to, self.terrain.view.surroundings(&to));
        Some(())
    }

    /// Puts the box at `to`, whose surroundings are `there`. The way has been passed through already.
    pub(super) fn arrive(&mut self, to: Aabb, there: Surroundings) {
        self.aabb = to;
        self.surroundings = there;
        self.note_footing();
    }

    /// Takes note of what is in a space that the body may touch. Fails if the body must not touch that.
    pub(super) fn pass_through(&mut self, region: &Aabb) -> Option<Surroundings> {
        let Terrain { view, profile, .. } = self.terrain;
        let around = self.terrain.surroundings_on_the_way(region);
        self.is_exact |= around.shaped || around.drifts;
        if around.slippery {
            self.limit_grip(profile.movement.acceleration * view.least_friction(region));
        }
        for (met, kind) in [(around.liquid, Moves::SWIM), (around.door, Moves::DOOR)] {
            self.uses |= if met { kind } else { Moves::NONE };
        }
        (self.escaping || self.terrain.admits(&around)).then_some(around)
    }

    /// Takes note of what carries the body now, and of the grip that it gives.
    fn note_footing(&mut self) {
        let limits =
            self.terrain.profile.movement.limits(0.0, &self.surroundings, self.surroundings.supported());
        if self.surroundings.supported() || self.surroundings.held() {
            self.limit_grip(limits.acceleration);
        }
        if !self.surroundings.supported() {
            self.note_hold();
        }
    }

    /// Whether the body is on the ground, and neither in a liquid nor on a ladder.
    pub(super) fn is_on_foot(&self) -> bool {
        self.surroundings.supported() && !self.surroundings.held()
    }

    /// Counts the move as a swim or a climb, if the body is in a liquid or on a ladder.
    pub(super) fn note_hold(&mut self) {
        if self.surroundings.held() {
            self.uses |= if self.surroundings.liquid { Moves::SWIM } else { Moves::CLIMB };
        }
    }

    /// Counts the move as one through a one-way platform, if the feet get to the top of one in a rise of `lift`.
    pub(super) fn note_platforms_above(&mut self, lift: Fixed) {
        if self.terrain.view.platforms_above(&self.aabb, lift).is_some() {
            self.uses |= Moves::THROUGH;
        }
    }

    /// Takes note that the body is in the air for a while.
    pub(super) fn note_flight(&mut self) {
        self.has_flown = true;
        self.has_jumped_from_sticky |= self.surroundings.sticky && self.uses.contains(Moves::JUMP);
        self.limit_grip(self.terrain.profile.movement.air_acceleration);
    }

    pub(super) fn limit_grip(&mut self, acceleration: f64) {
        self.grip = float::min(acceleration, self.grip);
    }

    pub(super) fn grip(&self) -> f64 {
        self.grip
    }

    /// Ends a leg here.
    pub(super) fn end_leg(&mut self, kind: LegKind) {
        self.dip = None;
        self.push_leg(&self.aabb.clone(), kind);
    }

    /// Adds a leg that ends at `place`, unless it has no length. Its grip and door are filled in at the finish.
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
        let terrain = self.terrain;
        let walker = self.terrain.walker;
        // Spots in a liquid or on a ladder lie on whole levels, so it sinks to the one below.
        let above_level = self.aabb.min[1].rem_euclid(ONE);
        if !self.surroundings.supported() && above_level > 0 {
            self.move_to(self.aabb.moved(1, terrain.view.slide(&self.aabb, 1, -above_level)))?;
            self.end_leg(LegKind::Vertical);
        }
        let to = Spot { feet: walker.feet_of(&self.aabb), standing: self.surroundings.supported() };
        let [from_cell, to_cell] = [self.start, to.feet].map(|feet| walker.cell_at(feet));
        let by = [0, 1, 2].map(|i| to_cell[i] - from_cell[i]);
        if self.uses - Moves::DOOR == Moves::NONE {
            self.uses |= Moves::WALK;
        }
        // Standing in the middle of a cell is the usual case, and spares the search for the cell's spots.
        let plainly_a_spot = to.standing
            && to.feet == walker.feet_in(to_cell)
            && terrain.admits(&self.surroundings)
            && Terrain::in_range(to_cell);
        let allowed = terrain.allowed.contains(self.uses)
            && (terrain.targets.min[1]..=terrain.targets.max[1]).contains(&by[1]);
        let is_able = (!self.has_flown || terrain.profile.can_fall()) && !self.has_jumped_from_sticky;
        let may_be_made = is_able && (allowed || self.escaping);
        if !(may_be_made && (plainly_a_spot || terrain.is_spot(to.feet))) {
            return None;
        }
        let between_middles =
            (by == [0; 3] || walker.feet_in(from_cell) == self.start) && walker.feet_in(to_cell) == to.feet;
        self.finish_legs(to.feet, between_middles);
        let cost = terrain.profile.costs.of(self.uses, by) + u32::from(self.surroundings.path_cost);
        Some(Move { to, uses: self.uses, cost: cost as u16, kind: MoveKind::UNKNOWN })
    }

    /// Gives each leg the grip and the door of the whole move. Among cubes, a move from the middle of one cell to
    /// the middle of another needs no stop on the way, so its legs become a single loose one.
    fn finish_legs(&mut self, to: [Fixed; 3], between_middles: bool) {
        let Some((legs, first)) = &mut self.legs else { return };
        let may_be_loose = between_middles && !self.is_exact && to != self.start;
        let rise = to[1] - self.start[1];
        let uses = self.uses - Moves::DIAGONAL;
        let kind = match uses {
            // A fall straight into a vine does not count as a drop, but is steered as one.
            Moves::WALK | Moves::STEP if self.has_flown => Some(LegKind::Drop),
            Moves::NONE | Moves::WALK | Moves::STEP => Some(LegKind::Walk),
            Moves::SWIM | Moves::CLIMB
                if rise == 0 && legs[*first..].iter().all(|leg| leg.kind == LegKind::Walk) =>
            {
                Some(LegKind::Walk)
            }
            _ if self.is_over_ladders => Some(LegKind::Walk),
            Moves::DROP => Some(LegKind::Drop),
            _ if legs[*first..].iter().any(|leg| leg.kind == LegKind::Vault) => None,
            Moves::JUMP if may_be_loose && may_jump_at_a_run(self.terrain, self.start, to) => {
                Some(LegKind::Mount)
            }
            _ => None,
        };
        if let Some(kind) = kind.filter(|_| may_be_loose) {
            legs.truncate(*first);
            legs.push(Leg { to, kind, grip: 0.0, loose: true, door: false });
        }
        for leg in &mut legs[*first..] {
            leg.grip = self.grip;
            leg.door = self.uses.contains(Moves::DOOR);
        }
    }
}

/// Whether a jump onto a ledge may take off anywhere on the way. It must not be able to reach a second ledge above the
/// first, and there must be nothing but cubes and air over both cells.
fn may_jump_at_a_run(terrain: &Terrain, from: [Fixed; 3], to: [Fixed; 3]) -> bool {
    let walker = terrain.walker;
    let top = [to[0], from[1] + walker.jump_apex() + OVER_APEX, to[2]];
    if top[1] >= to[1] + 2 * ONE || to[1] <= from[1] || (to[0] == from[0] && to[2] == from[2]) {
        return false;
    }
    let around = terrain.surroundings_on_the_way(&walker.box_at(from).union(&walker.box_at(top)));
    terrain.admits(&around) && !around.shaped && !around.drifts && !around.liquid
}
