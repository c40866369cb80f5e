//! The projectiles of each kind, laid out as the buffer of a `MultiMesh`: a transform for each, row by row.

use godot::prelude::*;
use tegotae::projectile::DrawList;

use super::to_vector;
use super::track::unit;

#[derive(Default)]
pub(super) struct Buffer {
    /// It has room for more than `count`, since a `MultiMesh` is slow to resize.
    pub floats: PackedFloat32Array,
    pub count: usize,
    pub faces_velocity: bool,
}

/// `WIDTH` is the number of floats in a transform, and `transform` makes one from a place and a direction to face. That
/// is of length 1, or zero for none.
pub(super) fn fill<const N: usize, const WIDTH: usize>(
    buffers: &mut [Buffer],
    drawn: &DrawList<N>,
    transform: impl Fn([f32; N], [f32; N]) -> [f32; WIDTH],
) {
    buffers.iter_mut().for_each(|buffer| buffer.count = 0);
    let mut first = 0;
    // Projectiles are fired many of a kind at a time, so they are copied in runs.
    while let Some(&kind) = drawn.kinds().get(first) {
        let run = first..first + run_length(&drawn.kinds()[first..]);
        first = run.end;
        let Some(buffer) = buffers.get_mut(kind as usize) else { continue };
        let rows = buffer.count..buffer.count + run.len();
        buffer.count = rows.end;
        if buffer.floats.len() < rows.end * WIDTH {
            buffer.floats.resize((rows.end + rows.end / 16 + 64) * WIDTH);
        }
        let rows = &mut buffer.floats.as_mut_slice().as_chunks_mut::<WIDTH>().0[rows];
        let rows = rows.iter_mut().zip(&drawn.positions()[run.clone()]);
        if buffer.faces_velocity {
            let directions = drawn.motions()[run].iter().map(direction);
            rows.zip(directions).for_each(|((row, &at), direction)| *row = transform(at, direction));
        } else {
            rows.for_each(|(row, &at)| *row = transform(at, [0.0; N]));
        }
    }
    for buffer in buffers.iter_mut().filter(|buffer| buffer.floats.len() > (8 * buffer.count + 256) * WIDTH) {
        buffer.floats.resize((2 * buffer.count + 16) * WIDTH);
    }
}

fn direction<const N: usize>(motion: &[f32; N]) -> [f32; N] {
    let scale = 1.0 / motion.iter().fold(f32::MIN_POSITIVE, |sum, part| sum + part * part).sqrt();
    motion.map(|part| part * scale)
}

/// How many at the start are equal. Whole blocks are compared first, which the compiler does with vectors.
fn run_length(kinds: &[u32]) -> usize {
    const BLOCK: usize = 16;
    let same = [kinds[0]; BLOCK];
    let whole = BLOCK * kinds.as_chunks().0.iter().take_while(|&block| *block == same).count();
    whole + kinds[whole..].iter().take_while(|&&kind| kind == kinds[0]).count()
}

/// +X is turned along the direction.
#[inline]
pub(super) fn flat([x, y]: [f32; 2], [cos, sin]: [f32; 2]) -> [f32; 8] {
    let cos = if cos.abs() + sin.abs() == 0.0 { 1.0 } else { cos };
    [cos, -sin, 0.0, x, sin, cos, 0.0, y]
}

/// −Z is turned along the direction, with +Y kept up.
#[inline]
pub(super) fn solid(at: [f32; 3], direction: [f32; 3]) -> [f32; 12] {
    let z = if direction == [0.0; 3] { Vector3::BACK } else { -to_vector(direction) };
    let x = unit(Vector3::UP.cross(z)).unwrap_or(Vector3::RIGHT);
    let y = z.cross(x);
    [x.x, y.x, z.x, at[0], x.y, y.y, z.y, at[1], x.z, y.z, z.z, at[2]]
}
