//! Finds the samples that a round-ended line covers, in an orthographic view.

use std::ops::Range;

/// Calls `visit` for each sample of a grid of `size` that is within `radius` of a segment.
///
/// Points are measured in samples: across, down and toward the eye. `visit` gets the sample's index, and the
/// nearness and the normal of the round surface there.
pub fn cover_capsule(
    [from, to]: [[f64; 3]; 2],
    radius: f64,
    size: [usize; 2],
    mut visit: impl FnMut(usize, f64, [f64; 3]),
) {
    let run = [0, 1, 2].map(|axis| to[axis] - from[axis]);
    // The tiny term lets a ball, whose segment has no length, take the same path.
    let length_squared = run[0] * run[0] + run[1] * run[1] + 1e-12;
    for row in samples_near(from[1] + run[1] / 2.0, run[1].abs() / 2.0 + radius, size[1]) {
        let y = row as f64 + 0.5 - from[1];
        // Only the part of the segment that is within a radius of this row can reach it.
        let shares =
            if run[1].abs() < 1.0 { [0.0, 1.0] } else { [y - radius, y + radius].map(|y| y / run[1]) };
        let [a, b] = shares.map(|share| from[0] + share.clamp(0.0, 1.0) * run[0]);
        for column in samples_near((a + b) / 2.0, (a - b).abs() / 2.0 + radius, size[0]) {
            let x = column as f64 + 0.5 - from[0];
            let share = ((x * run[0] + y * run[1]) / length_squared).clamp(0.0, 1.0);
            let (right, down) = ((x - share * run[0]) / radius, (y - share * run[1]) / radius);
            let out_squared = 1.0 - right * right - down * down;
            if out_squared >= 0.0 {
                let out = out_squared.sqrt();
                let nearness = from[2] + share * run[2] + out * radius;
                visit(row * size[0] + column, nearness, [right, down, out]);
            }
        }
    }
}

/// The samples of `0..count` whose centres may be within `reach` of `middle`. There are none for a NaN.
fn samples_near(middle: f64, reach: f64, count: usize) -> Range<usize> {
    ((middle - reach + 0.499) as usize)..((middle + reach + 0.501) as usize).min(count)
}
