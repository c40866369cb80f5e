//! From the polygons that a designer has drawn in a tile to the shapes that a block can have.
//!
//! A polygon is cut into upright strips, and each strip is measured along its middle line. If the strips stand on the
//! tile's lower edge and their tops lie on one line, the polygon is a slope. Otherwise each piece of a strip is a box,
//! and neighbours that are alike are joined, so a rectangle stays one exact box.

/// Shapes are in whole units, so that equal ones share a block. A tile has this many along a side.
const UNITS: u16 = 4096;
const STRIPS: usize = 8;
/// Shapes are drawn by hand. Lengths that differ by less than this share of a tile are meant to be the same.
const SLACK: f64 = 1.0 / 32.0;
/// The most boxes that a block can have.
const MOST_BOXES: usize = 64;

/// Shares of a tile, right and down from its top left corner.
pub(super) type Point = [f64; 2];
/// The top left and bottom right corner of a box, in units.
type Part = [[u16; 2]; 2];

const WHOLE: Part = [[0; 2], [UNITS; 2]];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Full,
    /// At least one.
    Boxes(Vec<Part>),
    /// How high the ground is at the left and the right edge. The two differ.
    Slope([u16; 2]),
}

impl Shape {
    /// The part of a polygon that lies in the tile, if any does.
    pub(super) fn of_polygon(polygon: &[Point]) -> Option<Self> {
        let [left, right] = around(polygon)?.map(|corner| snapped(corner[0]));
        let edge = |strip: f64| left + (right - left) * strip / STRIPS as f64;
        let strips: Vec<_> = (0..STRIPS).map(|strip| spans(polygon, edge(strip as f64 + 0.5))).collect();
        if let Some(slope) = slope(&strips).filter(|_| [left, right] == [0.0, 1.0]) {
            return Some(slope);
        }
        let mut parts: Vec<Part> = Vec::new();
        for (strip, spans) in strips.iter().enumerate() {
            let [from, to] = [strip, strip + 1].map(|strip| to_units(edge(strip as f64)));
            for span in spans.iter().take(MOST_BOXES) {
                let [top, bottom] = span.map(|y| to_units(snapped(y)));
                let is_alike = |a: u16, b: u16| to_share(a.abs_diff(b)) < SLACK;
                let goes_on = |part: &&mut Part| {
                    part[1][0] == from && is_alike(part[0][1], top) && is_alike(part[1][1], bottom)
                };
                match parts.iter_mut().find(goes_on) {
                    Some(part) => part[1][0] = to,
                    None if from < to && top < bottom => parts.push([[from, top], [to, bottom]]),
                    None => {}
                }
            }
        }
        (!parts.is_empty()).then(|| Self::of_parts(parts))
    }

    /// Too many boxes become the one around them.
    fn of_parts(mut parts: Vec<Part>) -> Self {
        parts.sort_unstable();
        parts.dedup();
        if parts.len() > MOST_BOXES {
            let join = |a: Part, b: Part| {
                [[0, 1].map(|i| a[0][i].min(b[0][i])), [0, 1].map(|i| a[1][i].max(b[1][i]))]
            };
            parts = parts.into_iter().reduce(join).into_iter().collect();
        }
        if parts.contains(&WHOLE) { Self::Full } else { Self::Boxes(parts) }
    }

    pub(super) fn union(self, other: Self) -> Self {
        if self == other { self } else { Self::of_parts([self.parts(), other.parts()].concat()) }
    }

    /// Its boxes by their top left and bottom right corners. Those of a slope are steps.
    pub(super) fn boxes(&self) -> impl Iterator<Item = [Point; 2]> {
        self.parts().into_iter().map(|part| part.map(|corner| corner.map(to_share)))
    }

    /// If it is a slope, its height at the left and the right edge.
    pub(super) fn as_slope(&self) -> Option<[f64; 2]> {
        if let Self::Slope(heights) = self { Some(heights.map(to_share)) } else { None }
    }

    fn parts(&self) -> Vec<Part> {
        match self {
            Self::Full => vec![WHOLE],
            Self::Boxes(parts) => parts.clone(),
            Self::Slope(heights) => {
                let [left, right] = heights.map(to_share);
                let step = |strip: usize| {
                    let [from, to] = [strip, strip + 1].map(|edge| edge as f64 / STRIPS as f64);
                    let height = left + (right - left) * from.midpoint(to);
                    [[from, 1.0 - height], [to, 1.0]].map(|corner| corner.map(to_units))
                };
                (0..STRIPS).map(step).collect()
            }
        }
    }
}

/// The least and the greatest corner of the box around some points.
pub(super) fn around(points: &[Point]) -> Option<[Point; 2]> {
    points.iter().map(|&point| [point; 2]).reduce(|[low, high], [point, _]| {
        [[0, 1].map(|i| libm::fmin(low[i], point[i])), [0, 1].map(|i| libm::fmax(high[i], point[i]))]
    })
}

/// The top and bottom of each stretch of the upright line at `x` that is inside both the polygon and the tile.
fn spans(polygon: &[Point], x: f64) -> Vec<[f64; 2]> {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crossing = edges.filter(|(a, b)| (a[0] <= x) != (b[0] <= x));
    let mut heights: Vec<_> =
        crossing.map(|(a, b)| a[1] + (b[1] - a[1]) * (x - a[0]) / (b[0] - a[0])).collect();
    heights.sort_by(f64::total_cmp);
    let inside = heights.as_chunks::<2>().0.iter().map(|span| span.map(|y| y.clamp(0.0, 1.0)));
    inside.filter(|[top, bottom]| top < bottom).collect()
}

/// The slope that strips across a whole tile make, if they make one.
fn slope(strips: &[Vec<[f64; 2]>]) -> Option<Shape> {
    let height_of = |spans: &Vec<[f64; 2]>| match spans[..] {
        [[top, bottom]] if snapped(bottom) == 1.0 => Some(1.0 - top),
        _ => None,
    };
    let heights: Vec<_> = strips.iter().map(height_of).collect::<Option<_>>()?;
    let rise = (heights[STRIPS - 1] - heights[0]) / (STRIPS - 1) as f64;
    let on_line = |strip: f64| heights[0] + rise * strip;
    let is_straight = (0..STRIPS).all(|strip| (heights[strip] - on_line(strip as f64)).abs() < SLACK);
    // The tile's edges are half a strip beyond the first and the last middle line.
    let [left, right] = [-0.5, STRIPS as f64 - 0.5].map(|strip| snapped(on_line(strip)));
    (is_straight && (left - right).abs() >= SLACK).then(|| Shape::Slope([left, right].map(to_units)))
}

/// Moves what is near an edge of the tile, or beyond it, onto that edge.
fn snapped(share: f64) -> f64 {
    match share {
        _ if share < SLACK => 0.0,
        _ if share > 1.0 - SLACK => 1.0,
        _ => share,
    }
}

fn to_units(share: f64) -> u16 {
    (share * f64::from(UNITS) + 0.5) as u16
}

fn to_share(units: u16) -> f64 {
    f64::from(units) / f64::from(UNITS)
}
