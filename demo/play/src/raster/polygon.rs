//! Finds the samples that a convex polygon covers, a row at a time.

use std::ops::Range;

use macroquad::math::Vec2;

/// Calls `visit` with each row of a grid of `size` that a convex polygon covers, and the columns that it covers there.
///
/// A sample on an edge that two polygons share belongs to just one of them, so a mesh has no cracks and blends
/// nothing twice. That holds in spite of rounding, since both follow the edge from its upper end.
#[inline]
pub fn cover_polygon<const N: usize>(
    corners: [Vec2; N],
    [width, height]: [usize; 2],
    mut visit: impl FnMut(usize, Range<usize>),
) {
    let rows = corners.map(|corner| first_sample(corner.y, height));
    let (top, bottom) = rows.iter().fold((height, 0), |(top, bottom), &row| (top.min(row), bottom.max(row)));
    for row in top..bottom {
        let y = row as f32 + 0.5;
        let (mut from, mut to) = (width, 0);
        for i in 0..N {
            let next = (i + 1) % N;
            let (upper, lower) = match (rows[i] <= row, rows[next] <= row) {
                (true, false) => (corners[i], corners[next]),
                (false, true) => (corners[next], corners[i]),
                // This edge does not cross the row.
                _ => continue,
            };
            let x = upper.x + (lower.x - upper.x) * ((y - upper.y) / (lower.y - upper.y));
            let column = first_sample(x, width);
            (from, to) = (from.min(column), to.max(column));
        }
        if from < to {
            visit(row, from..to);
        }
    }
}

/// For interpolating over a polygon that has the sides `first` and `second` from one corner.
///
/// A point at `offset` from that corner is `a * first + b * second`, where `a` and `b` are the dot products of
/// `offset` with the two vectors returned. There are none if the sides span no area or are not finite.
#[inline]
pub fn weight_gradients(first: Vec2, second: Vec2) -> Option<[Vec2; 2]> {
    let area = first.perp_dot(second);
    area.is_normal().then(|| [-second.perp() / area, first.perp() / area])
}

/// The first sample whose centre is past `edge`.
#[inline]
fn first_sample(edge: f32, count: usize) -> usize {
    ((edge + 0.5) as u32 as usize).min(count)
}
