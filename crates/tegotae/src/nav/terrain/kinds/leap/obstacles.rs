//! The blocks around a leap, and where a line cuts them.
//!
//! Each box is grown by the size of the body, so that the body is a point: the middle of its feet. Seen from the side,
//! along a line, each box is then a rectangle. Lengths are in blocks, from the spot at which the leap starts.

use super::ramps::{self, Ramp};
use crate::float;
use crate::nav::Moves;
use crate::nav::terrain::Terrain;
use crate::nav::terrain::trip::TOEHOLD;
use crate::voxel::fixed::{self, Aabb, Fixed};
use crate::voxel::shape::Shape;
use crate::voxel::view::{Content, Wanted};

/// How far rounding may take a body off a slanted line. It keeps as far from harm.
const MARGIN: f64 = 1.0 / 256.0;
/// Ground that leaves a body less than this share of its speed is not leapt from or onto.
const LEAST_PACE: f64 = 0.25;

/// What a box means to a body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Nature {
    /// It may stand on it, and hit it with its head.
    Solid,
    /// The top of a one-way platform, which only the feet meet. If it `is_open`, they may rise through it.
    Platform { is_open: bool },
    /// It is solid, but its box is not its true shape or it must not be touched.
    Shunned,
    /// The box around the slope that it lands on.
    Ramp,
    /// It must stay out, as of a liquid, but it may pass right over it.
    Passable,
    /// It must stay out while it is on the ground. In the air it lets go, and flies through.
    Ladder,
}

impl Nature {
    pub(super) fn stops_a_body(self) -> bool {
        !matches!(self, Nature::Passable | Nature::Ladder)
    }
}

#[derive(Clone, Copy, Debug)]
struct Obstacle {
    min: [f64; 3],
    max: [f64; 3],
    nature: Nature,
    friction: f64,
}

/// The boxes in a region, in no particular order.
pub(super) struct Obstacles {
    boxes: Vec<Obstacle>,
    /// The feet may be anywhere between these in X and Z.
    bounds: [[f64; 2]; 2],
    /// How far a body has to reach onto ground to count on it.
    toehold: f64,
    /// A block here slows or carries, so the body can't count on its speed while it is on the ground.
    pub has_drift: bool,
    has_ladder: bool,
}

/// A line as seen from above.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    origin: [f64; 2],
    /// A unit vector.
    pub heading: [f64; 2],
    pub length: f64,
}

/// The part of a line between two distances from its origin. It is empty if the second is not the greater.
pub(super) type Stretch = [f64; 2];

/// An obstacle as a line cuts it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Section {
    /// Where the body may be in line with it. This is empty at a corner that only the steps of a tick cut.
    pub along: Stretch,
    /// Where it surely is, by a toehold.
    pub inside: Stretch,
    pub bottom: f64,
    pub top: f64,
    pub nature: Nature,
}

impl Section {
    pub(super) fn is_floor_at(&self, level: f64) -> bool {
        matches!(self.nature, Nature::Solid | Nature::Platform { .. }) && self.top == level
    }
}

impl Line {
    /// `None` if the points are the same.
    pub(super) fn through(origin: [f64; 2], to: [f64; 2]) -> Option<Line> {
        let [x, z] = [to[0] - origin[0], to[1] - origin[1]];
        let length = (x * x + z * z).sqrt();
        (length > 0.0).then(|| Line { origin, heading: [x / length, z / length], length })
    }

    pub(super) fn at(&self, distance: f64) -> [f64; 2] {
        [0, 1].map(|i| self.origin[i] + self.heading[i] * distance)
    }

    pub(super) fn is_slanted(&self) -> bool {
        self.heading[0] != 0.0 && self.heading[1] != 0.0
    }

    /// Where it is between `min` and `max` in X, and where it is in Z.
    #[inline(always)]
    fn slabs(&self, min: [f64; 2], max: [f64; 2], inverse: [f64; 2]) -> [Stretch; 2] {
        [self.slab(0, min[0], max[0], inverse[0]), self.slab(1, min[1], max[1], inverse[1])]
    }

    #[inline(always)]
    fn slab(&self, axis: usize, min: f64, max: f64, inverse: f64) -> Stretch {
        let [low, high] = [min - self.origin[axis], max - self.origin[axis]];
        match self.heading[axis] {
            0.0 if low < 0.0 && high > 0.0 => [f64::NEG_INFINITY, f64::INFINITY],
            0.0 => [f64::INFINITY, f64::NEG_INFINITY],
            part if part > 0.0 => [low * inverse, high * inverse],
            _ => [high * inverse, low * inverse],
        }
    }
}

#[inline(always)]
fn common([a, b]: [Stretch; 2]) -> Stretch {
    [float::max(a[0], b[0]), float::min(a[1], b[1])]
}

impl Obstacles {
    /// All that a body within `region` may meet, for a leap that starts at `origin` and may end on a `ramp`.
    pub(super) fn within(
        terrain: &Terrain,
        origin: [Fixed; 3],
        region: &Aabb,
        ramp: Option<Ramp>,
    ) -> Obstacles {
        let body = terrain.walker.box_at(origin);
        let mut boxes = Vec::with_capacity(128);
        let mut has_drift = false;
        let mut has_ladder = false;
        let speed = terrain.profile.movement.speed;
        let platform = Nature::Platform { is_open: terrain.allowed.contains(Moves::THROUGH) };
        let mut add = |solid: Aabb, nature: Nature, friction: f64| {
            let mut min = fixed::each(|i| fixed::to_blocks(solid.min[i] - body.max[i]));
            let max = fixed::each(|i| fixed::to_blocks(solid.max[i] - body.min[i]));
            if let Nature::Platform { .. } = nature {
                min[1] = max[1] - fixed::to_blocks(1);
            }
            boxes.push(Obstacle { min, max, nature, friction });
        };
        terrain.view.scan(region, Wanted::Both, |cell, content| {
            let cube = Aabb::UNIT.in_cell(cell);
            let kind = match content {
                Content::Cube => return add(cube, Nature::Solid, 1.0),
                Content::NotLoaded => return add(cube, Nature::Shunned, 1.0),
                Content::Other(kind, _) => kind,
            };
            let is_harmful = kind.is_harmful() && kind.harmful_boxes().next().is_none();
            let margin = fixed::from_blocks(MARGIN);
            let carry = kind.carry().iter().map(|part| part.abs()).sum::<f64>();
            let drifts = carry > 0.0 || kind.speed_factor() < 1.0;
            has_drift |= drifts;
            has_ladder |= kind.is_climbable();
            let sweeps_away = drifts && 2.0 * carry + LEAST_PACE * speed > kind.speed_factor() * speed;
            // A leap opens no door, and is the same whether or not someone else does.
            let states = kind.as_door().map(|states| states.map(|block| terrain.view.kinds.get(block)));
            let is_unsafe = is_harmful || sweeps_away || states.is_some();
            for part in states.into_iter().flatten().chain([kind]).flat_map(|kind| kind.shape.boxes()) {
                let part = part.in_cell(cell);
                if is_unsafe {
                    let margin = if is_harmful || sweeps_away { margin } else { 0 };
                    add(part.grown(margin), Nature::Shunned, kind.friction());
                } else if let Shape::Slope(slope) = &kind.shape {
                    if ramp.is_some_and(|ramp| ramp.includes(&kind.shape, cell)) {
                        add(part, Nature::Ramp, kind.friction());
                    } else if part.overlaps(&body) {
                        for piece in ramps::boxes_beside(slope, part, &body) {
                            add(piece, Nature::Shunned, kind.friction());
                        }
                    } else {
                        add(part, Nature::Shunned, kind.friction());
                    }
                } else {
                    add(part, if kind.is_one_way() { platform } else { Nature::Solid }, kind.friction());
                }
            }
            for corners in kind.harmful_boxes() {
                let [min, max] = corners.map(|corner| corner.map(fixed::from_blocks));
                add(Aabb { min, max }.in_cell(cell).grown(margin), Nature::Passable, 1.0);
            }
            let is_sticky = kind.sticky_fall_speed().is_some();
            let fills_cell = is_sticky || (kind.shape == Shape::Empty && (is_harmful || drifts));
            if kind.is_liquid() || fills_cell || (kind.is_climbable() && (drifts || is_harmful)) {
                add(cube, Nature::Passable, 1.0);
            } else if kind.is_climbable() {
                add(cube, Nature::Ladder, 1.0);
            }
        });
        let bounds = [
            [0, 2].map(|i| fixed::to_blocks(region.min[i] - body.min[i]) + MARGIN),
            [0, 2].map(|i| fixed::to_blocks(region.max[i] - body.max[i]) - MARGIN),
        ];
        let toehold = fixed::to_blocks(TOEHOLD.min(terrain.walker.half_width / 2));
        Obstacles { boxes, bounds, toehold, has_drift, has_ladder }
    }

    pub(super) fn len(&self) -> usize {
        self.boxes.len()
    }

    /// Whether the ground of the take-off may be a one-way platform over a ladder.
    pub(super) fn has_hatch(&self) -> bool {
        self.has_ladder && self.has_platform_at(0.0)
    }

    pub(super) fn has_platform_at(&self, level: f64) -> bool {
        self.boxes.iter().any(|it| matches!(it.nature, Nature::Platform { .. }) && it.max[1] == level)
    }

    /// Whether the top of something solid lies less than `depth` below a level.
    pub(super) fn has_step_below(&self, level: f64, depth: f64) -> bool {
        let is_a_step = |it: &Obstacle| it.max[1] < level && it.max[1] > level - depth;
        self.boxes.iter().any(|it| it.nature.stops_a_body() && is_a_step(it))
    }

    /// The least friction of any ground at a level, and at most 1.
    pub(super) fn friction_at(&self, level: f64) -> f64 {
        let ground = self.boxes.iter().filter(|it| it.max[1] == level);
        ground.fold(1.0, |least, it| float::min(it.friction, least))
    }

    /// Makes `track` that of `line`, for a body that goes up to `stride` along an axis in one step.
    ///
    /// A step goes along its longer axis first and then along the other. So on that side of its line, the body meets
    /// corners that the line misses by less than a step.
    pub(super) fn cut(&self, line: &Line, stride: f64, track: &mut Track) {
        let inverse = line.heading.map(|part| 1.0 / part);
        let margin = if line.is_slanted() { MARGIN } else { 0.0 };
        let [x, z] = line.heading.map(f64::abs);
        let goes_first = [x > z - MARGIN, z > x - MARGIN];
        let step = stride / float::max(x, z);
        // On a line along an axis the body is exactly in line, so the least overlap across that will do.
        let toehold = line.heading.map(|part| if part == 0.0 { 0.0 } else { self.toehold });
        track.bounds = common(line.slabs(self.bounds[0], self.bounds[1], inverse));
        track.sections.clear();
        for &Obstacle { min, max, nature, .. } in &self.boxes {
            let grown = |by: [f64; 2]| {
                line.slabs([min[0] - by[0], min[2] - by[1]], [max[0] + by[0], max[2] + by[1]], inverse)
            };
            let slabs = grown([margin; 2]);
            let along = common(slabs);
            let enters_last = usize::from(slabs[1][0] > slabs[0][0]);
            let is_met = along[0] < along[1] || (goes_first[enters_last] && along[0] - step < along[1]);
            if is_met {
                let inside = common(grown([-toehold[0], -toehold[1]]));
                track.sections.push(Section { along, inside, bottom: min[1], top: max[1], nature });
            }
        }
    }

    /// Whether a body walks straight from one place to another on ground at `level`.
    pub(super) fn can_walk(&self, from: [f64; 2], to: [f64; 2], level: f64, track: &mut Track) -> bool {
        let Some(line) = Line::through(from, to) else { return true };
        self.cut(&line, 0.0, track);
        track.ground(0.0, level).is_some_and(|ground| ground[1] >= line.length)
    }

    /// The same from the start and at its level, for a body that is there already. Its ends were checked with margins
    /// that rounding may have eaten into, so they are left out.
    pub(super) fn has_ground_to(self, to: [f64; 2]) -> bool {
        let end = 8.0 * MARGIN;
        let Some(line) = Line::through([0.0; 2], to).filter(|line| line.length > 2.0 * end) else {
            return true;
        };
        let [from, to] = [line.at(end), line.at(line.length - end)];
        Obstacles { toehold: -MARGIN, ..self }.can_walk(from, to, 0.0, &mut Track::default())
    }
}

/// The obstacles along a line.
#[derive(Debug, Default)]
pub(super) struct Track {
    pub sections: Vec<Section>,
    /// Nothing is known beyond these.
    pub bounds: Stretch,
}

impl Track {
    /// The stretch around `place` that the `wanted` parts of the sections cover without a break.
    pub(super) fn covered(
        &self,
        place: f64,
        wanted: impl Fn(&Section) -> Option<Stretch>,
    ) -> Option<Stretch> {
        let mut covered = None;
        loop {
            let before = covered;
            for [from, to] in self.sections.iter().filter_map(&wanted) {
                let [low, high] = covered.unwrap_or([place; 2]);
                if from <= high && to >= low && from <= to {
                    covered = Some([float::min(from, low), float::max(to, high)]);
                }
            }
            if covered == before {
                return covered;
            }
        }
    }

    /// Whether something between the ends of a line reaches from below `low` to above `high`.
    pub(super) fn has_wall(&self, length: f64, low: f64, high: f64) -> bool {
        let is_between =
            |it: &Section| 0.0 <= it.along[0] && it.along[0] < it.along[1] && it.along[1] <= length;
        self.sections.iter().any(|it| it.bottom < low && it.top >= high && is_between(it))
    }

    /// The stretch around `place` on which a body walks at `level`.
    pub(super) fn ground(&self, place: f64, level: f64) -> Option<Stretch> {
        let floor = self.covered(place, |it| it.is_floor_at(level).then_some(it.inside))?;
        self.free_part(floor, place, |it| it.bottom < level && it.top > level)
    }

    /// The stretch around `place` on which a body that comes down from `crest` meets the slope of the landing, whose
    /// low side is at `foot`, and nothing else.
    pub(super) fn ramp(&self, place: f64, [foot, crest]: [f64; 2]) -> Option<Stretch> {
        let slope = self.covered(place, |it| (it.nature == Nature::Ramp).then_some(it.inside))?;
        self.free_part(slope, place, |it| it.nature != Nature::Ramp && it.bottom < crest && it.top > foot)
    }

    /// The part of a stretch around `place` that no section cuts into, of those that may be in the way.
    #[inline]
    fn free_part(&self, stretch: Stretch, place: f64, is_met: impl Fn(&Section) -> bool) -> Option<Stretch> {
        let mut ground = common([stretch, self.bounds]);
        let is_in_the_way = |it: &&Section| is_met(it) && it.along[0] < it.along[1];
        for &Section { along: [from, to], .. } in self.sections.iter().filter(is_in_the_way) {
            // It stays a little clear of what is in its way, unless it is flush with that already.
            if to <= place {
                ground[0] = float::max(ground[0], float::min(to + MARGIN, place));
            } else if from >= place {
                ground[1] = float::min(ground[1], float::max(from - MARGIN, place));
            } else {
                return None;
            }
        }
        (ground[0] <= place && place <= ground[1]).then_some(ground)
    }
}
