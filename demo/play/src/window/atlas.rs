//! The letters that have been drawn, in one texture.

use std::collections::HashMap;

use macroquad::math::Rect;
use macroquad::miniquad::{Context, TextureId};

use crate::frame::Font;

const SIDE: u16 = 1024;
/// A letter of any font fits, with a clear rim.
const SLOT: [usize; 2] = [24, 34];
const COLUMNS: usize = SIDE as usize / SLOT[0];
const SLOTS: usize = COLUMNS * (SIDE as usize / SLOT[1]);

#[derive(Debug)]
pub(super) struct Atlas {
    pub texture: TextureId,
    letters: HashMap<(Font, char), Rect>,
}

impl Atlas {
    /// Within the first slot, which is filled.
    pub(super) const FILLED: Rect = Rect { x: 2.0 / SIDE as f32, y: 2.0 / SIDE as f32, w: 0.0, h: 0.0 };

    pub(super) fn new(gl: &mut Context) -> Atlas {
        let texture = gl.new_texture_from_rgba8(SIDE, SIDE, &vec![0; usize::from(SIDE).pow(2) * 4]);
        gl.texture_update_part(texture, 0, 0, 4, 4, &[255; 64]);
        Atlas { texture, letters: HashMap::new() }
    }

    /// Where a letter is, in shares of the texture.
    pub(super) fn find(&mut self, gl: &mut Context, font: Font, letter: char) -> Rect {
        // No frame has so many letters, so those that are still in use find room again.
        if self.letters.len() + 1 == SLOTS {
            self.letters.clear();
        }
        let slot = self.letters.len() + 1;
        *self.letters.entry((font, letter)).or_insert_with(|| {
            let [x, y] = [slot % COLUMNS * SLOT[0], slot / COLUMNS * SLOT[1]].map(|at| at as i32 + 1);
            let Some(raster) = font.raster(letter) else { return Atlas::FILLED };
            let (width, height) = (raster.width as i32, raster.height as i32);
            let pixels: Vec<u8> = raster.cover.iter().flat_map(|&cover| [cover; 4]).collect();
            let blank = [0; SLOT[0] * SLOT[1] * 4];
            gl.texture_update_part(self.texture, x - 1, y - 1, SLOT[0] as i32, SLOT[1] as i32, &blank);
            gl.texture_update_part(self.texture, x, y, width, height, &pixels);
            let [x, y, w, h] = [x, y, width, height].map(|texels| texels as f32 / f32::from(SIDE));
            Rect { x, y, w, h }
        })
    }
}
