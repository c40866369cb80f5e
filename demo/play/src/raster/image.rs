//! Finished pixels, and the text and rectangles that go over them.

use macroquad::math::Vec4;

use super::blend;
use crate::frame::{Canvas, Patch};

/// A picture with no depth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// Its width and height.
    pub size: [usize; 2],
    /// Red, green and blue, in rows from the top.
    pub pixels: Vec<[u8; 3]>,
}

impl Image {
    /// All of one colour.
    pub fn filled(size: [usize; 2], color: [u8; 3]) -> Image {
        Image { size, pixels: vec![color; size[0] * size[1]] }
    }

    /// This image with another of the same width under it.
    pub fn over(mut self, below: Image) -> Image {
        assert_eq!(self.size[0], below.size[0], "stacked images have one width");
        self.size[1] += below.size[1];
        self.pixels.extend(below.pixels);
        self
    }

    /// Blends in all that is on a canvas. What lies beyond the edges is cut off.
    pub fn paint(&mut self, canvas: &Canvas) {
        canvas.patches.iter().for_each(|patch| self.paint_patch(patch));
    }

    fn paint_patch(&mut self, &Patch { area, color, letter }: &Patch) {
        let [width, height] = self.size;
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
                    let (x, y) = (at(x, area.x, area.w, glyph.width), at(y, area.y, area.h, glyph.height));
                    glyph.cover[y * glyph.width + x]
                });
                let mut color = Vec4::from(color.map(f32::from));
                color.w *= f32::from(cover) / 255.0;
                blend(&mut self.pixels[y * width + x], color);
            }
        }
    }
}
