//! A collision shape as triangles, which can be asked what it fills of an upright line.

use super::{least, most};

/// The low and the high corner of a box.
pub(super) type Bounds = [[f64; 3]; 2];
type Triangle = [[f64; 3]; 3];

/// A shape that is flat along an axis is given this thickness, in cells.
const THINNEST: f64 = 1.0 / 32.0;
/// A hull is found by trying every three points, so it is made of no more than so many.
const MOST_POINTS: usize = 48;

pub(super) struct Solid {
    pub(super) triangles: Vec<Triangle>,
    pub(super) bounds: Bounds,
    is_convex: bool,
}

impl Solid {
    /// The convex hull of some points.
    pub(super) fn hull(points: &[[f64; 3]]) -> Solid {
        Solid::of_flat(points).unwrap_or_else(|| Solid::of_hull(points))
    }

    /// A mesh, of three points for each triangle.
    pub(super) fn mesh(points: &[[f64; 3]]) -> Solid {
        Solid::of_flat(points).unwrap_or_else(|| Solid {
            triangles: points.as_chunks().0.to_vec(),
            bounds: bounds_of(points),
            is_convex: false,
        })
    }

    /// A thin box in place of a plane. A floor keeps its top.
    fn of_flat(points: &[[f64; 3]]) -> Option<Solid> {
        let [mut low, high] = bounds_of(points);
        let axis = (0..3).find(|&axis| high[axis] - low[axis] < THINNEST)?;
        low[axis] = high[axis] - THINNEST;
        let corner = |bits: usize| [0, 1, 2].map(|axis| [low, high][bits >> axis & 1][axis]);
        Some(Solid::of_hull(&std::array::from_fn::<_, 8, _>(corner)))
    }

    fn of_hull(all: &[[f64; 3]]) -> Solid {
        let points: Vec<_> = all.iter().copied().step_by(all.len().div_ceil(MOST_POINTS).max(1)).collect();
        let mut triangles = Vec::new();
        for (i, &a) in points.iter().enumerate() {
            for (j, &b) in points.iter().enumerate().skip(i + 1) {
                for &c in &points[j + 1..] {
                    // A face of the hull has all the points on one side.
                    let sides = || points.iter().map(|&point| side_of([a, b, c], point));
                    if sides().all(|side| side < 1e-6) || sides().all(|side| side > -1e-6) {
                        triangles.push([a, b, c]);
                    }
                }
            }
        }
        Solid { triangles, bounds: bounds_of(all), is_convex: true }
    }

    /// Adds the bottom and top of each stretch of the upright line at `x` and `z` that is inside it.
    pub(super) fn add_spans(&self, x: f64, z: f64, spans: &mut Vec<[f64; 2]>) {
        let mut heights: Vec<_> = self.triangles.iter().filter_map(|face| height_of(face, x, z)).collect();
        heights.sort_by(f64::total_cmp);
        heights.dedup_by(|a, b| *a - *b < 1e-5);
        match heights[..] {
            [] => {}
            [_] if self.is_convex => {}
            // A mesh with no underside is ground, down to its lowest point.
            [top] => spans.push([least(self.bounds[0][1], top - THINNEST), top]),
            [bottom, .., top] if self.is_convex || heights.len() % 2 == 1 => spans.push([bottom, top]),
            _ => spans.extend(heights.as_chunks().0),
        }
    }
}

pub(super) fn bounds_of(points: &[[f64; 3]]) -> Bounds {
    let along = |axis: usize| points.iter().map(move |point| point[axis]);
    [
        [0, 1, 2].map(|axis| along(axis).fold(f64::MAX, least)),
        [0, 1, 2].map(|axis| along(axis).fold(f64::MIN, most)),
    ]
}

/// Positive on one side of a triangle's plane, and negative on the other.
fn side_of([a, b, c]: Triangle, point: [f64; 3]) -> f64 {
    let [u, v, w] = [b, c, point].map(|to| [0, 1, 2].map(|axis| to[axis] - a[axis]));
    (0..3).map(|i| w[i] * (u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3])).sum()
}

/// Where an upright line meets a triangle. Seen from above, each corner counts by the area that lies opposite it.
fn height_of(&[a, b, c]: &Triangle, x: f64, z: f64) -> Option<f64> {
    let area = |p: [f64; 3], q: [f64; 3]| (p[0] - x) * (q[2] - z) - (q[0] - x) * (p[2] - z);
    let areas = [area(b, c), area(c, a), area(a, b)];
    let whole: f64 = areas.iter().sum();
    let is_within = whole.abs() > 1e-7 && areas.iter().all(|part| part / whole > -1e-9);
    is_within.then(|| (areas[0] * a[1] + areas[1] * b[1] + areas[2] * c[1]) / whole)
}
