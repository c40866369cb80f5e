//! Which lines, take-offs and speeds are tried for a leap between two spots.
//!
//! The simplest come first: the line through both spots before those beside it, and a standing jump before a run-up.
//! Where the body would come too early, as under a ledge or into a wall that it has yet to rise past, a standing jump
//! waits before it steers, and a running one takes off farther back.

use super::clearance::{Contact, Flight};
use super::motion::{self, Jump, LONGEST_FLIGHT, Run, SPARE, Speed};
use super::obstacles::{Line, Nature, Obstacles, Section, Stretch, Track};
use super::ramps::Ramp;
use super::{LONGEST_RUN, overhang};
use crate::body::Movement;
use crate::float;
use crate::nav::terrain::flight::{LONGEST_TICK, OVER_APEX};
use crate::nav::terrain::trip::TOEHOLD;
use crate::nav::terrain::{BRAKING, Terrain};
use crate::voxel::fixed::{self, Aabb, Fixed, ONE};

/// No step of a body is longer than this along an axis. A longer tick is cut into several.
const LONGEST_STEP: f64 = 0.5;
/// How often a leap is put off for what it would meet, before it is given up.
const MOST_WAITS: usize = 6;
/// Blocks of room to spare, wherever a length is worked out from a bound.
const SLACK: f64 = 1.0 / 64.0;
/// The lines beside the middle one pass their spots at these shares of the way to the edge, first at the start.
const OFFSETS: [[f64; 2]; 8] =
    [[0.9, 0.9], [-0.9, -0.9], [0.9, 0.0], [-0.9, 0.0], [0.0, 0.9], [0.0, -0.9], [0.9, -0.9], [-0.9, 0.9]];

/// The middle line, and the two that run beside it.
const SPANNING_LINES: usize = 3;

/// A leap that works. Places are in X and Z, from the spot at which it starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    /// Where the body stands before it runs or jumps.
    pub from: [f64; 2],
    /// The mark past which it takes off, and its speed there.
    pub run_up: Option<([f64; 2], Speed)>,
    /// Where it would come to a stop.
    pub to: [f64; 2],
    /// Its highest speed in the air.
    pub speed: Speed,
    /// The milliseconds that it goes straight up before it steers.
    pub delay: u16,
    /// It does not merely run off the edge.
    pub is_jump: bool,
    /// The acceleration that its braking counts on.
    pub grip: f64,
}

/// Looks for a leap between the feet of two spots, and adds to `steps` about one for each 30 ns that this takes.
/// The second may be on a `ramp`.
pub(super) fn find(
    terrain: &Terrain,
    start: [Fixed; 3],
    end: [Fixed; 3],
    ramp: Option<Ramp>,
    steps: &mut u32,
) -> Option<Plan> {
    let (walker, movement) = (terrain.walker, &terrain.profile.movement);
    let jump = Jump::new(terrain.profile);
    let [x, z] = [0, 2].map(|i| fixed::to_blocks(end[i] - start[i]));
    let rise = fixed::to_blocks(ramp.map_or(end[1], |ramp| ramp.crest()) - start[1]);
    if jump.speed.0 == 0 || jump.has_fallen_to(jump.apex, rise) > LONGEST_FLIGHT {
        return None;
    }
    let mut region = region(terrain, start, end);
    if let Some(ramp) = ramp {
        region.min[1] = region.min[1].min(ramp.foot());
    }
    let obstacles = Obstacles::within(terrain, start, &region, ramp);
    let starts_on_ramp = Ramp::under(terrain, start).is_some();
    *steps += 10 + obstacles.len() as u32 / 2;
    // Only a wall under the landing catches a body that gets there within the last step. A one-way platform or a slope
    // has none, a step before it would take the body first, and one that is less tall than a step can fall right past.
    let is_caught_by_ledge = walker.height >= 5 * ONE / 8
        && ramp.is_none()
        && !obstacles.has_platform_at(rise)
        && !obstacles.has_step_below(rise, LONGEST_STEP);
    let mut search = Search {
        movement,
        jump,
        target: [x, z],
        rise,
        starts_on_ramp,
        foot_of_ramp: ramp.map(|ramp| fixed::to_blocks(ramp.foot() - start[1])),
        stride: float::min(jump.speed.get() * LONGEST_TICK, LONGEST_STEP),
        step_down: fixed::to_blocks(walker.step_down()),
        in_hand: if is_caught_by_ledge { 0.0 } else { LONGEST_TICK },
        grips: [0.0, rise].map(|level| movement.acceleration * obstacles.friction_at(level)),
        obstacles: &obstacles,
        walked: Track::default(),
        steps,
    };
    let mut track = Track::default();
    let most = if walker.keeps_to_plane || starts_on_ramp || ramp.is_some() { 1 } else { usize::MAX };
    let mut walled = 0;
    for (tried, line) in lines([x, z], fixed::to_blocks(overhang(walker))).take(most).enumerate() {
        *search.steps += 5 + obstacles.len() as u32 / 4;
        obstacles.cut(&line, search.stride, &mut track);
        if track.has_wall(line.length, float::min(rise, 0.0), jump.apex) {
            walled += 1;
        } else if let Some(plan) = search.along(&line, &track) {
            return Some(plan);
        }
        // The first lines span all the others, so a wall across each of those leaves next to no chance.
        if walled > tried && walled == SPANNING_LINES {
            break;
        }
    }
    None
}

/// The space that a leap may use.
fn region(terrain: &Terrain, start: [Fixed; 3], end: [Fixed; 3]) -> Aabb {
    let (walker, movement) = (terrain.walker, &terrain.profile.movement);
    let mut region = walker.box_at(start).union(&walker.box_at(end));
    region.min[1] = region.min[1].min(start[1] - walker.step_down()) - 1;
    region.max[1] = start[1] + walker.height + walker.jump_apex() + 2 * OVER_APEX;
    // A body that is slow to speed up or to stop needs more than the ground of its own cells.
    let room = |feet: [Fixed; 3]| {
        let friction = terrain.view.least_friction(&walker.box_at(feet));
        let needed = motion::stopping_distance(movement.speed, BRAKING * movement.acceleration * friction);
        fixed::from_blocks(float::min(needed + movement.speed * LONGEST_TICK, LONGEST_RUN.into()))
    };
    let [behind, beyond] = [start, end].map(room);
    let apart = (end[0] - start[0]).abs().max((end[2] - start[2]).abs());
    for axis in [0, 2] {
        let by = end[axis] - start[axis];
        let [behind, beyond] = [behind, beyond].map(|room| (room * by.abs() / apart).max(overhang(walker)));
        let [low, high] = if by >= 0 { [behind, beyond] } else { [beyond, behind] };
        region.min[axis] -= low;
        region.max[axis] += high;
    }
    region
}

/// The lines from near the start to near `target`, for a body that can stand `overhang` from the middle of its cells.
fn lines(target: [f64; 2], overhang: f64) -> impl Iterator<Item = Line> {
    let middle = Line::through([0.0; 2], target);
    // The shortest goes from corner to corner, or straight across where the two sides face each other.
    let inset = target.map(|by| (by / 2.0).clamp(-0.8 * overhang, 0.8 * overhang));
    let shortest = Line::through(inset, [target[0] - inset[0], target[1] - inset[1]])
        .filter(|_| target[0] != 0.0 && target[1] != 0.0 && target[0].abs() != target[1].abs());
    let beside = OFFSETS.into_iter().filter_map(move |shares| {
        let [dx, dz] = middle?.heading;
        // A square is wider on the slant.
        let width = overhang / float::max(dx.abs(), dz.abs());
        let [near, far] = shares.map(|share| [-dz * share * width, dx * share * width]);
        Line::through(near, [target[0] + far[0], target[1] + far[1]])
    });
    middle.into_iter().chain(beside.clone().take(2)).chain(shortest).chain(beside.skip(2))
}

struct Search<'a> {
    movement: &'a Movement,
    obstacles: &'a Obstacles,
    jump: Jump,
    target: [f64; 2],
    /// The level of the landing, which on a slope is that of its crest.
    rise: f64,
    starts_on_ramp: bool,
    /// The level of the low side of the slope that it lands on.
    foot_of_ramp: Option<f64>,
    stride: f64,
    step_down: f64,
    /// The seconds by which it has to be over the landing before it comes down.
    in_hand: f64,
    /// The acceleration on the ground of the take-off, and on that of the landing.
    grips: [f64; 2],
    /// Scratch space for the walks to and from the line.
    walked: Track,
    steps: &'a mut u32,
}

/// A line with ground at both ends.
struct Lane<'a> {
    line: &'a Line,
    track: &'a Track,
    take_off: Stretch,
    landing: Stretch,
}

impl Lane<'_> {
    /// Where a body loses the ground of the take-off altogether. Floor beyond a slit is other ground, even if the slit
    /// is no wider than the body.
    fn brink(&self) -> f64 {
        let edge = self.take_off[1];
        let floors = self.track.sections.iter().filter(|it| it.is_floor_at(0.0) && it.inside[0] <= edge);
        floors.map(|it| it.along[1]).fold(edge, float::max)
    }
}

/// How a body leaves the ground.
#[derive(Clone, Copy)]
struct TakeOff {
    /// Where it stands, or the mark that it runs past.
    place: f64,
    /// 0 for a standing jump.
    speed: Speed,
    /// Its highest speed in the air.
    top_speed: Speed,
}

impl Search<'_> {
    fn along(&mut self, line: &Line, track: &Track) -> Option<Plan> {
        *self.steps += 2 + track.sections.len() as u32 / 2;
        let take_off = if self.starts_on_ramp { [0.0; 2] } else { track.ground(0.0, 0.0)? };
        let landing = match self.foot_of_ramp {
            // A walk on a slope keeps to an axis.
            Some(_) if line.is_slanted() => return None,
            Some(foot) => track.ramp(line.length, [foot, self.rise])?,
            None => track.ground(line.length, self.rise)?,
        };
        let lane = Lane { line, track, take_off, landing };
        let is_one_ground = self.rise == 0.0 && lane.landing[0] <= lane.take_off[1];
        if is_one_ground || lane.landing[0] - lane.take_off[1] > self.jump.range(self.rise) + self.stride {
            return None;
        }
        let take_offs = self.standing_jumps(&lane).into_iter().chain(self.running_jumps(&lane));
        take_offs.flatten().find_map(|take_off| self.from(&lane, take_off)).or_else(|| self.run_off(&lane))
    }

    /// Runs off the edge with no jump, which passes under what a jump would fly into. That is a leap with an apex of 0,
    /// which takes off where the body begins to fall: within a tick's travel of the brink.
    fn run_off(&mut self, lane: &Lane) -> Option<Plan> {
        let is_plain = !(lane.line.is_slanted() || self.starts_on_ramp || self.obstacles.has_drift);
        if !is_plain || self.rise >= -self.step_down || self.obstacles.has_hatch() {
            return None;
        }
        let ([back, edge], brink) = (lane.take_off, lane.brink());
        let (jump, fall) = (self.jump, self.jump.with_no_rise());
        let reached = motion::speed_within(edge - back - SLACK, SPARE * self.grips[0], LONGEST_TICK / 2.0);
        let fastest =
            float::min(float::min(reached, jump.speed.get()), (LONGEST_STEP - 2.0 * SLACK) / LONGEST_TICK);
        let seconds = fall.falls_to(0.0, self.rise + SLACK) - self.in_hand;
        let least = (lane.landing[0] - brink + 2.0 * SLACK) / float::max(seconds, 0.0);
        if least <= 0.0 || least > fastest {
            return None;
        }
        self.jump = fall;
        let plan = [least, fastest].map(Speed::at_most).into_iter().find_map(|speed| {
            let run = brink - edge + speed.get() * LONGEST_TICK;
            let is_clear = speed.0 > 0 && self.last_mark_past_edge(lane, run) == edge;
            is_clear.then(|| self.from(lane, TakeOff { place: edge, speed, top_speed: speed }))?
        });
        self.jump = jump;
        plan
    }

    /// From the spot itself, which spares a walk; from the edge; and from before what hangs over the edge.
    fn standing_jumps(&self, lane: &Lane) -> [Option<TakeOff>; 3] {
        let [back, edge] = lane.take_off;
        let edge = float::min(edge, lane.line.length - SLACK);
        let is_overhead = |it: &Section| it.top > 0.0 && it.bottom < self.jump.apex;
        let roof = lane.track.covered(edge, |it| is_overhead(it).then_some(it.along));
        let in_the_open = roof.map(|roof| roof[0] - SLACK).filter(|&place| place >= back);
        let places = [Some(0.0), Some(edge).filter(|&edge| edge > 0.0), in_the_open];
        places.map(|place| Some(TakeOff { place: place?, speed: Speed(0), top_speed: self.jump.speed }))
    }

    /// As slowly as gets it across, which is the easiest to stop from, and as fast as it can. Along an axis it also tries
    /// a speed in between, which may be what a ceiling calls for.
    fn running_jumps(&self, lane: &Lane) -> [Option<TakeOff>; 3] {
        let back = lane.take_off[0];
        let acceleration = SPARE * self.grips[0];
        let take_off = |wanted: f64| {
            let top_speed = Speed::at_most(float::min(wanted, self.jump.speed.get()));
            let place = self.last_mark(lane, top_speed.get());
            let reached = motion::speed_within(place - back - SLACK, acceleration, LONGEST_TICK / 2.0);
            let speed = Speed::at_most(float::min(reached, top_speed.get()));
            (speed.0 > 0 && !self.obstacles.has_drift).then_some(TakeOff { place, speed, top_speed })
        };
        let seconds = self.jump.falls_to(self.jump.apex, self.rise + SLACK) - self.in_hand;
        let way = lane.landing[0] - self.last_mark(lane, self.jump.speed.get()) + 2.0 * SLACK;
        let least = way / float::max(seconds, 0.0);
        let is_slower = least > 0.0 && least < self.jump.speed.get();
        let between = (is_slower && !lane.line.is_slanted()).then(|| least.midpoint(self.jump.speed.get()));
        [is_slower.then_some(least), Some(f64::INFINITY), between].map(|wanted| take_off(wanted?))
    }

    /// The farthest mark for a run-up at `speed`. The body jumps in the first tick that begins past the mark.
    ///
    /// With coyote time, that may be the first tick past the edge. It must still be at its level then, so there must be
    /// no step down for it to take, and no second step within the tick in which it would begin to fall.
    fn last_mark(&self, lane: &Lane, speed: f64) -> f64 {
        let (edge, tick) = (lane.take_off[1], speed * LONGEST_TICK);
        if self.movement.coyote_time == 0.0 || tick >= LONGEST_STEP - SLACK {
            return edge - tick;
        }
        self.last_mark_past_edge(lane, tick)
    }

    /// The farthest mark past which a body has the travel of a `tick` with no step and nothing in its way.
    fn last_mark_past_edge(&self, lane: &Lane, tick: f64) -> f64 {
        let (edge, brink) = (lane.take_off[1], lane.brink());
        // On the slant, the last step goes one axis at a time, and may take steps that lie beside the line.
        let [past_edge, past_brink] =
            if lane.line.is_slanted() { [edge - 2.0 * tick; 2] } else { [edge, brink] };
        let is_in_the_way = |it: &&Section| {
            let is_level = it.top > 0.0 && it.along[1] > past_edge;
            let is_below = (-self.step_down..=0.0).contains(&it.top) && !it.is_floor_at(0.0);
            let is_a_step = is_below && it.nature.stops_a_body() && it.along[1] > past_brink;
            it.bottom < 0.0 && (is_level || is_a_step)
        };
        let marks =
            lane.track.sections.iter().filter(is_in_the_way).map(|it| float::max(it.along[0], edge) - tick);
        marks.fold(float::min(edge, lane.track.bounds[1] - tick), float::min)
    }

    /// Tries each way to brake, and each thing that the body may touch.
    fn from(&mut self, lane: &Lane, take_off: TakeOff) -> Option<Plan> {
        let on_ground = float::min(self.grips[0], self.grips[1]);
        let in_air = float::min(self.movement.air_acceleration, on_ground);
        let has_ceilings = lane.track.sections.iter().any(|it| (0.0..self.jump.apex).contains(&it.bottom));
        let lintel = self.lintel(lane);
        let touching = |ceiling_ahead: bool, lintel| Contact { ceiling_ahead, lintel };
        let contacts = [
            Some(touching(false, None)),
            has_ceilings.then(|| touching(true, None)),
            lintel.map(|_| touching(false, lintel)),
            lintel.filter(|_| has_ceilings).map(|_| touching(true, lintel)),
        ];
        // On a slope there is no telling when it is down.
        let may_brake_on_ground =
            on_ground > in_air && !self.obstacles.has_drift && self.foot_of_ramp.is_none();
        let grips = [Some(in_air), may_brake_on_ground.then_some(on_ground)];
        for grip in grips.into_iter().flatten() {
            for contact in contacts.into_iter().flatten() {
                if let Some(plan) = self.timed(lane, take_off, grip, contact) {
                    return self.has_ways_to_and_from(&plan).then_some(plan);
                }
            }
        }
        None
    }

    /// The lowest block over the landing, if that is an opening in a wall that the line meets squarely.
    fn lintel(&self, lane: &Lane) -> Option<Section> {
        if lane.line.is_slanted() || self.in_hand > 0.0 {
            return None;
        }
        let floor =
            lane.track.covered(lane.landing[0], |it| it.is_floor_at(self.rise).then_some(it.along))?;
        // It comes down at the very edge, so nothing may be in the way there.
        if lane.landing[0] > floor[0] + fixed::to_blocks(TOEHOLD) {
            return None;
        }
        let is_lintel =
            |it: &&Section| it.nature == Nature::Solid && it.along[0] == floor[0] && it.bottom >= self.rise;
        let lintels = lane.track.sections.iter().filter(is_lintel);
        lintels.min_by(|a, b| a.bottom.total_cmp(&b.bottom).then(b.top.total_cmp(&a.top))).copied()
    }

    fn has_ways_to_and_from(&mut self, plan: &Plan) -> bool {
        *self.steps += 10 + self.obstacles.len() as u32 / 2;
        self.obstacles.can_walk([0.0; 2], plan.from, 0.0, &mut self.walked)
            && (self.foot_of_ramp.is_some()
                || self.obstacles.can_walk(self.target, plan.to, self.rise, &mut self.walked))
    }

    /// Puts the leap off until the body passes everything, as long as it still gets to the landing in time.
    fn timed(&mut self, lane: &Lane, mut take_off: TakeOff, grip: f64, contact: Contact) -> Option<Plan> {
        let speed = take_off.speed.get();
        let run_up =
            if speed > 0.0 { motion::run_up_for(speed, SPARE * self.grips[0]) + SLACK / 2.0 } else { 0.0 };
        let is_jump = self.jump.apex > 0.0;
        let mut delay: u16 = 0;
        for _ in 0..MOST_WAITS {
            *self.steps += 1;
            let first_place = if is_jump { take_off.place } else { lane.brink() };
            let run = Run {
                start: [first_place, first_place + speed * LONGEST_TICK],
                first_speed: speed,
                delay: f64::from(delay) / 1000.0,
                acceleration: SPARE * self.movement.air_acceleration,
                top_speed: take_off.top_speed.get(),
                braking: BRAKING * grip,
                end: f64::INFINITY,
            };
            let mut flight = Flight { track: lane.track, jump: &self.jump, run, rise: self.rise, contact };
            let latest_touchdown = self.jump.has_fallen_to(self.jump.apex, self.rise);
            if take_off.place - run_up < lane.take_off[0] || run.latest(lane.landing[0]) > latest_touchdown {
                return None;
            }
            *self.steps += 4 + lane.track.sections.len() as u32 / 2;
            flight.run.end = self.place_to_stop(lane, &flight, grip)?;

            let peak = flight.peak();
            let is_in_time =
                flight.run.latest(lane.landing[0]) + self.in_hand <= flight.first_touchdown(&peak);
            // Over a hatch the stick can't be down at take-off, and the head might be nudged around a ceiling.
            let may_be_nudged = self.obstacles.has_hatch() && peak.least < self.jump.apex;
            if !is_in_time || may_be_nudged || peak.least < self.rise + SLACK {
                return None;
            }
            let wait = flight.wait_needed(&peak);
            if wait == 0.0 {
                return Some(Plan {
                    from: lane.line.at(take_off.place - run_up),
                    run_up: (speed > 0.0).then(|| (lane.line.at(take_off.place), take_off.speed)),
                    to: if flight.run.end == lane.line.length {
                        self.end_of(lane)
                    } else {
                        lane.line.at(flight.run.end)
                    },
                    speed: take_off.top_speed,
                    delay,
                    is_jump,
                    grip,
                });
            } else if wait > LONGEST_FLIGHT || !is_jump {
                return None;
            } else if speed > 0.0 {
                take_off.place -= wait * take_off.top_speed.get() + SLACK;
            } else {
                // The first delay has to make up for the tick in which it ends, too.
                let lead = if delay == 0 { LONGEST_TICK / 2.0 } else { 0.0 };
                delay = delay.saturating_add(((wait + lead) * 1000.0) as u16 + 2);
            }
        }
        None
    }

    /// The far end of a line, which is the very spot if the line goes through that.
    fn end_of(&self, lane: &Lane) -> [f64; 2] {
        let end = lane.line.at(lane.line.length);
        let is_the_spot = (0..2).all(|i| (end[i] - self.target[i]).abs() < fixed::to_blocks(1));
        if is_the_spot { self.target } else { end }
    }

    /// The nearest place on the landing at which the body can stop, by its spot if it can. With more grip than it has
    /// in the air, it may begin to brake only once it is surely down.
    fn place_to_stop(&self, lane: &Lane, flight: &Flight, grip: f64) -> Option<f64> {
        let run = &flight.run;
        let least = if grip > self.movement.air_acceleration {
            let down = flight.last_touchdown(&flight.peak());
            let speed = float::min(run.first_speed + run.acceleration * (down + LONGEST_TICK), run.top_speed);
            run.farthest_at(down) + motion::stopping_distance(speed, run.braking)
        } else {
            run.start[1] + motion::stopping_distance(run.first_speed, run.braking) + SLACK
        };
        // On a line that only clips the landing, it goes on as far as it takes not to brake before it is over that.
        let over_landing =
            lane.landing[0] + motion::stopping_distance(run.top_speed, run.braking) + SLACK / 2.0;
        let is_pressed = Run { end: lane.line.length, ..*run }.latest(lane.landing[0]) + self.in_hand
            > self.jump.falls_to(self.jump.apex, self.rise) - LONGEST_TICK;
        let wanted = if is_pressed { float::min(over_landing, lane.landing[1]) } else { 0.0 };
        Some(float::max(float::max(least, wanted), lane.line.length)).filter(|&end| end <= lane.landing[1])
    }
}
