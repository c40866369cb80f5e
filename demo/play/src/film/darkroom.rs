//! Draws the parts of a frame in their order.

use macroquad::math::{IVec3, Vec3};

use super::perspective::{Depth, Pipeline, Sides, Style};
use crate::frame::{Frame, Piece, in_view};
use crate::terrain::CHUNK;

/// The pixels of `frame`, each the mean of `samples` × `samples`. `size` is that of its canvas.
pub(crate) fn develop(frame: &Frame, size: [usize; 2], samples: usize) -> Vec<u8> {
    if size.contains(&0) {
        return Vec::new();
    }
    let mut pipeline = Pipeline::new(frame, size.map(|side| side * samples));
    let offset = |piece: &Piece| (IVec3::from(piece.corner) - IVec3::from(frame.origin)).as_vec3();
    let (matrix, half) = (frame.lens.matrix(), Vec3::splat(CHUNK as f32 / 2.0));
    // Fences reach out of their cell.
    let seen: Vec<_> =
        frame.terrain.iter().filter(|it| in_view(matrix, offset(it) + half, half + 1.0)).collect();

    let solid = Style { depth: Depth::Solid, sides: Sides::Front, fog: true };
    let clear = Style { depth: Depth::InFront, sides: Sides::Both, fog: true };
    for piece in &seen {
        pipeline.draw(&piece.solid, offset(piece), Style { sides: Sides::Cut, ..solid });
    }
    pipeline.draw(&frame.hidden, Vec3::ZERO, Style { depth: Depth::Behind, sides: Sides::Front, fog: false });
    pipeline.draw(&frame.solid, Vec3::ZERO, solid);
    for piece in seen.iter().rev() {
        pipeline.draw(&piece.clear, offset(piece), clear);
    }
    pipeline.draw(&frame.clear, Vec3::ZERO, clear);
    pipeline.draw(&frame.marks, Vec3::ZERO, Style { depth: Depth::Any, fog: false, ..clear });

    let mut image = pipeline.target.resolve(samples);
    image.paint(&frame.canvas);
    image.pixels.into_flattened()
}
