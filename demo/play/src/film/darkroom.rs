//! Draws the parts of a frame in their order.

use macroquad::math::{IVec3, Vec3, Vec4};

use super::raster::{Depth, Raster, Sides, Style, blend};
use crate::frame::{Frame, Patch, Piece, in_view};
use crate::terrain::CHUNK;

/// The pixels of `frame`, each the mean of `samples` × `samples`. `size` is that of its canvas.
pub(crate) fn develop(frame: &Frame, size: [usize; 2], samples: usize) -> Vec<u8> {
    if size.contains(&0) {
        return Vec::new();
    }
    let mut raster = Raster::new(frame, size.map(|side| side * samples));
    let offset = |piece: &Piece| (IVec3::from(piece.corner) - IVec3::from(frame.origin)).as_vec3();
    let (matrix, half) = (frame.lens.matrix(), Vec3::splat(CHUNK as f32 / 2.0));
    // Fences reach out of their cell.
    let seen: Vec<_> =
        frame.terrain.iter().filter(|it| in_view(matrix, offset(it) + half, half + 1.0)).collect();

    let solid = Style { depth: Depth::Solid, sides: Sides::Front, fog: true };
    let clear = Style { depth: Depth::InFront, sides: Sides::Both, fog: true };
    for piece in &seen {
        raster.draw(&piece.solid, offset(piece), Style { sides: Sides::Cut, ..solid });
    }
    raster.draw(&frame.hidden, Vec3::ZERO, Style { depth: Depth::Behind, sides: Sides::Front, fog: false });
    raster.draw(&frame.solid, Vec3::ZERO, solid);
    for piece in seen.iter().rev() {
        raster.draw(&piece.clear, offset(piece), clear);
    }
    raster.draw(&frame.clear, Vec3::ZERO, clear);
    raster.draw(&frame.marks, Vec3::ZERO, Style { depth: Depth::Any, fog: false, ..clear });

    let mut pixels = shrink(&raster.colors, size, samples);
    frame.canvas.patches.iter().for_each(|patch| stick(&mut pixels, size, patch));
    pixels.into_flattened()
}

fn shrink(colors: &[[u8; 3]], [width, height]: [usize; 2], samples: usize) -> Vec<[u8; 3]> {
    let (mut pixels, count) = (Vec::with_capacity(width * height), (samples * samples) as u32);
    let mut sums = vec![[0; 3]; width];
    for band in colors.chunks_exact(width * samples * samples) {
        sums.fill([count / 2; 3]);
        for row in band.chunks_exact(width * samples) {
            for (sum, run) in sums.iter_mut().zip(row.chunks_exact(samples)) {
                for &[red, green, blue] in run {
                    *sum = [sum[0] + u32::from(red), sum[1] + u32::from(green), sum[2] + u32::from(blue)];
                }
            }
        }
        pixels.extend(
            sums.iter().map(|sum| [(sum[0] / count) as u8, (sum[1] / count) as u8, (sum[2] / count) as u8]),
        );
    }
    pixels
}

fn stick(pixels: &mut [[u8; 3]], [width, height]: [usize; 2], &Patch { area, color, letter }: &Patch) {
    let glyph = letter.and_then(|(font, letter)| font.raster(letter));
    let centres = |from: f32, to: f32, most: usize| {
        (from - 0.5).ceil() as usize..((to - 0.5).ceil() as usize).min(most)
    };
    for y in centres(area.top(), area.bottom(), height) {
        for x in centres(area.left(), area.right(), width) {
            let cover = glyph.as_ref().map_or(255, |glyph| {
                let at = |pixel: usize, from: f32, length: f32, count: usize| {
                    (((pixel as f32 + 0.5 - from) / length * count as f32) as usize).min(count - 1)
                };
                let (x, y) = (at(x, area.x, area.w, glyph.width()), at(y, area.y, area.h, glyph.height()));
                glyph.pixel(x, y).unwrap_or(0)
            });
            let mut color = Vec4::from(color.map(f32::from));
            color.w *= f32::from(cover) / 255.0;
            blend(&mut pixels[y * width + x], color);
        }
    }
}
