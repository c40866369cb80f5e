//! Which spots are worth a leap.
//!
//! Dozens of spots lie within a jump of any other, and on open ground each is as well reached on foot. So the columns
//! around a spot are split into four wedges, one for each side, and a leap is left out where another spot has it:
//!
//! - **From a step nearer.** If the body gets to the neighbour on that side by a plain move, the leap is left to the
//!   neighbour, unless the target is too high, too low or too far from there. On level ground that rules out everything.
//! - **On foot.** A target is left out if plain moves lead there, each of them toward it.
//! - **To a step nearer.** A target is left out if the body can go on to it from the column before, and gets there.

use super::motion::Jump;
use super::{overhang, route, travel_counting};
use crate::float;
use crate::nav::Moves;
use crate::nav::terrain::flight::LONGEST_TICK;
use crate::nav::terrain::kinds::Route;
use crate::nav::terrain::survey::Survey;
use crate::nav::terrain::trip::Trip;
use crate::nav::terrain::{Move, MoveKind, Spot};
use crate::voxel::fixed::{self, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::{Content, Wanted};

const SIDES: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
/// Work is counted in steps of about this length.
const STEP_NANOSECONDS: u32 = 30;
/// A wedge gets this many steps. They go to the nearest targets, and bound the work of one spot.
const MOST_STEPS: u32 = 4000;
/// The steps that it takes to look for the spots of a column.
const COLUMN_STEPS: u32 = 2;
/// A leap over a higher neighbour, to ground that is too low from there, goes at most this many cells.
const OVER_A_PARAPET: i32 = 3;

/// The plain moves. A door counts as open, so that opening it takes no leap away from a path.
const ON_FOOT: Moves = Moves::WALK.with(Moves::STEP).with(Moves::JUMP).with(Moves::DROP).with(Moves::DOOR);

/// What lies on one side of a spot.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    /// Dry and level ground that a plain move leads to, this much higher.
    Ground(Fixed),
    /// Something that is too high to jump over.
    Wall,
    /// Anything else, such as a hole, a hazard or a liquid.
    Open,
}

/// Adds the leaps from a spot, after all its other moves have been found.
#[inline(never)]
pub(in crate::nav::terrain) fn survey(survey: &mut Survey) {
    if !survey.from.standing {
        return;
    }
    let mut sides = SIDES.map(|side| {
        // For a body that keeps to a plane, the sides that it can't go to have no leaps, just as level ground has none.
        let is_barred = !survey.terrain.walker.may_shift_in_z(side[1].into());
        if is_barred { Side::Ground(0) } else { ground_beside(survey, side).map_or(Side::Open, Side::Ground) }
    });
    // A ledge over the neighbour's head is the business of a vault.
    let vaults = survey.terrain.allowed.contains(Moves::JUMP);
    if vaults && sides == [Side::Ground(0); 4] {
        return;
    }
    let (view, walker) = (&survey.terrain.view, survey.terrain.walker);
    let here = view.surroundings(&walker.box_at(survey.from.feet));
    survey.rule_out(2);
    if here.held() {
        return;
    }
    for (side, toward) in sides.iter_mut().zip(SIDES).filter(|(side, _)| **side == Side::Open) {
        let there = walker.box_at(survey.middle_of(toward));
        let there = there.moved(1, survey.from.feet[1] - there.min[1]);
        if view.escape(&there, 1, walker.jump_apex()).is_none() {
            *side = Side::Wall;
        }
    }
    let jump = Jump::new(survey.terrain.profile);
    let mut wedges = Wedges { sides, jump, here, steps: 0, reached: Vec::new(), visited: Vec::new(), survey };
    for (index, side) in sides.into_iter().enumerate() {
        let depth = match side {
            Side::Ground(0) => i32::from(!vaults),
            Side::Ground(1..) => OVER_A_PARAPET,
            _ => i32::MAX,
        };
        wedges.search(index, depth);
    }
}

/// How much higher the ground in the middle of a side neighbour is, if a leap from there is as good as one from here.
fn ground_beside(survey: &Survey, side: [i32; 2]) -> Option<Fixed> {
    let middle = survey.middle_of(side);
    let leads_there = |found: &&Move| {
        let [x, _, z] = found.to.feet;
        [x, z] == [middle[0], middle[2]] && found.to.standing && ON_FOOT.contains(found.uses)
    };
    let feet = survey.moves().iter().find(leads_there)?.to.feet;
    // No leap has a run-up on a slope, or on ground that slows or carries.
    let mut is_firm = true;
    if survey.near_shapes || survey.terrain.view.kinds.has_drift {
        let under = survey.terrain.walker.box_at(feet).ahead(1, -1);
        survey.terrain.view.scan(&under, Wanted::Shaped, |_, content| {
            let Content::Other(kind, _) = content else { return };
            is_firm &= kind.as_slope().is_none() && kind.speed_factor() == 1.0 && kind.carry() == [0.0; 3];
        });
    }
    (is_firm && !has_slope_overhead(survey, feet)).then_some(feet[1] - survey.from.feet[1])
}

/// Whether a slope hangs over a neighbour's `feet`, within a jump from here. No vault gets onto that, and no leap from
/// under it.
fn has_slope_overhead(survey: &Survey, feet: [Fixed; 3]) -> bool {
    let (view, walker) = (&survey.terrain.view, survey.terrain.walker);
    let head = walker.box_at(feet);
    let room = survey.from.feet[1] + walker.jump_reach() - head.max[1];
    let mut has_slope = false;
    if view.kinds.has_shapes && room > 0 {
        view.scan(&head.ahead(1, room), Wanted::Shaped, |_, content| {
            has_slope |= matches!(content, Content::Other(kind, _) if kind.as_slope().is_some());
        });
    }
    has_slope
}

struct Wedges<'a, 'b> {
    survey: &'a mut Survey<'b>,
    sides: [Side; 4],
    jump: Jump,
    here: Surroundings,
    /// The work that the present wedge has had.
    steps: u32,
    /// The targets in the present wedge that the body gets to, in one way or another.
    reached: Vec<Spot>,
    /// Scratch space for the search on foot.
    visited: Vec<Spot>,
}

impl Wedges<'_, '_> {
    /// Goes through the wedge on a side row by row, to at most `depth` cells.
    fn search(&mut self, index: usize, depth: i32) {
        let ahead = SIDES[index];
        self.steps = 0;
        self.reached.clear();
        for row in 1..=depth.min(self.survey.terrain.targets.max[0]) {
            // The diagonals belong to the wedges along X.
            let widest = if ahead[0] != 0 { row } else { row - 1 };
            let widest = if self.survey.terrain.walker.keeps_to_plane { 0 } else { widest };
            for across in -widest..=widest {
                let offset = [ahead[0] * row - ahead[1] * across, ahead[1] * row + ahead[0] * across];
                let beside = (index + if across > 0 { 1 } else { 3 }) % 4;
                let is_walled = self.sides[index] == Side::Wall;
                if self.steps < MOST_STEPS && !(is_walled && across == 0) {
                    let is_beside_too = is_walled || across.abs() == row;
                    self.try_column(offset, ahead, [Some(index), is_beside_too.then_some(beside)]);
                }
            }
        }
        self.survey.spend(self.steps * STEP_NANOSECONDS);
    }

    /// The highest ground in the column at an offset that a jump may get to, if it loses `seconds` on the way.
    fn highest_at(&self, offset: [i32; 2], seconds: f64) -> Fixed {
        let walker = self.survey.terrain.walker;
        let [x, z] = offset.map(|cells| fixed::from_cell(cells.abs()) - 2 * overhang(walker));
        let [x, z] = [x, z].map(|gap| fixed::to_blocks(gap.max(0)));
        let highest = self.jump.highest_after((x * x + z * z).sqrt() + seconds * self.jump.speed.get());
        fixed::from_blocks(float::max(highest, -1e6)).min(walker.jump_reach())
    }

    /// Tries the spots of a column, but for those that are left to the neighbours on the sides at `nearer`.
    fn try_column(&mut self, offset: [i32; 2], ahead: [i32; 2], nearer: [Option<usize>; 2]) {
        let deepest = fixed::from_cell(self.survey.terrain.walker.drop() as i32);
        let (mut low, mut high) = (-deepest, self.highest_at(offset, 0.0));
        for index in nearer.into_iter().flatten() {
            let from_there = [0, 1].map(|i| offset[i] - SIDES[index][i]);
            match self.sides[index] {
                Side::Ground(_) if from_there == [0; 2] => {}
                Side::Ground(0) => return,
                Side::Ground(rise @ 1..) => high = high.min(rise - deepest - 1),
                Side::Ground(rise) => low = low.max(rise + self.highest_at(from_there, LONGEST_TICK) + 1),
                _ => {}
            }
        }
        if low > high {
            return;
        }
        self.steps += COLUMN_STEPS;
        let level = self.survey.from.feet[1];
        let [mut min, mut max] = self.survey.column(offset);
        min[1] = fixed::to_cell(level + low);
        max[1] = fixed::to_cell(level + high);
        let terrain = self.survey.terrain;
        terrain.cells_worth_a_look(min, max, |cell| {
            self.steps += 1;
            for spot in self.survey.spots_in(cell) {
                let is_wanted = spot.standing && (low..=high).contains(&(spot.feet[1] - level));
                if is_wanted && (self.is_reached_otherwise(&spot, ahead) || self.leap_to(&spot)) {
                    self.reached.push(spot);
                }
            }
        });
    }

    /// Whether another move leads to a target, or the body can go on to it from one that it has reached.
    fn is_reached_otherwise(&mut self, target: &Spot, ahead: [i32; 2]) -> bool {
        if self.survey.moves().iter().any(|found| found.to == *target) {
            return true;
        }
        let from = self.survey.from;
        self.visited.clear();
        if self.leads_on_foot(from, target) {
            return true;
        }
        let step = ahead.map(fixed::from_cell);
        let is_before = |spot: &&Spot| {
            let by = [0, 2].map(|i| target.feet[i] - spot.feet[i]);
            by == step && (target.feet[1] - spot.feet[1]).abs() <= ONE
        };
        let Some(before) = self.reached.iter().rev().find(is_before).copied() else { return false };
        self.steps += 2;
        let found = self.survey.move_from(&before, Route::Along { by: step, x_first: true });
        found.is_some_and(|found| found.to == *target)
    }

    /// Whether plain moves from cell to cell lead from a spot to a target, with no step away from it. They stay at the
    /// levels that a leap can get to, so that no block beyond its span counts.
    fn leads_on_foot(&mut self, from: Spot, target: &Spot) -> bool {
        let [x, z] = [0, 2].map(|i| target.feet[i] - from.feet[i]);
        let walker = self.survey.terrain.walker;
        let levels = -fixed::from_cell(walker.drop() as i32)..=walker.jump_reach();
        for by in [[x.clamp(-ONE, ONE), 0], [0, z.clamp(-ONE, ONE)]].into_iter().filter(|by| *by != [0; 2]) {
            self.steps += 2;
            let found = self.survey.move_from(&from, Route::Along { by, x_first: true });
            let Some(Move { to, .. }) = found.filter(|found| ON_FOOT.contains(found.uses)) else { continue };
            let is_new =
                levels.contains(&(to.feet[1] - self.survey.from.feet[1])) && !self.visited.contains(&to);
            if is_new {
                self.visited.push(to);
                if to == *target || self.leads_on_foot(to, target) {
                    return true;
                }
            }
        }
        false
    }

    /// Lists the leap to a target, and says whether there is one.
    fn leap_to(&mut self, target: &Spot) -> bool {
        let (terrain, from) = (self.survey.terrain, self.survey.from);
        let Some(route @ Route::Leap(by)) = route(terrain, &from, target) else { return false };
        self.steps += 3;
        let mut trip = Trip::new(terrain, from.feet, self.here, None);
        let Some(found) = travel_counting(&mut trip, by, &mut self.steps).and_then(|()| trip.finish()) else {
            return false;
        };
        // A leap is the last resort, even against a move that the survey has passed over as needless.
        let mut legs = Vec::new();
        let rivals = Route::between(terrain, &from, target)
            .filter_map(|other| terrain.move_along(&from, other, &mut legs));
        let rival = rivals.filter(|rival| rival.to == *target).min_by_key(|rival| rival.cost);
        let kind = MoveKind::of(route, &[], &terrain.profile.movement);
        self.survey.list(rival.unwrap_or(Move { kind, ..found }));
        true
    }
}
