//! Pictures of a fight, drawn in software from the frames that the window shows.

mod darkroom;
mod perspective;
#[cfg(test)]
mod tests;

use macroquad::math::vec2;
use tegotae_arena::Fight;

use crate::raster::SUPERSAMPLING;
use crate::stage::Stage;

const TICK_SECONDS: f32 = 1.0 / 60.0;
/// The most actors that the usual view has room for.
const CROWD: f32 = 15.0;
const MOST_ZOOM: f32 = 3.0;

/// Follows a fight and draws it as the game does, with no display.
///
/// ```
/// use tegotae_arena::{Fight, Options, builtin_arena};
/// use tegotae_play::Film;
///
/// let (world, colors) = builtin_arena();
/// let mut fight = Fight::new(world, Options { seed: 1, actors: 10, bullets: 0 })?;
/// let mut film = Film::new(&fight, &colors, [320, 180]);
/// fight.tick()?;
/// film.notice(&fight);
/// assert_eq!(film.picture(&fight).len(), 320 * 180 * 3);
/// # Ok::<(), tegotae_arena::Error>(())
/// ```
#[derive(Debug)]
pub struct Film {
    stage: Stage,
    size: [u16; 2],
    /// Of play since the last picture.
    seconds: f32,
}

impl Film {
    /// `colors` are those of the blocks, by id, and `size` is a picture's width and height in pixels.
    pub fn new(fight: &Fight, colors: &[[u8; 3]], size: [u16; 2]) -> Film {
        let mut stage = Stage::new(fight, colors);
        // Nobody steers by it, so it can stand back to take in a crowd.
        stage.view.zoom = (fight.options().actors as f32 / CROWD).powf(0.25).clamp(1.0, MOST_ZOOM);
        Film { stage, size, seconds: 0.0 }
    }

    /// Takes in the tick that has just been played. Call it after each one.
    pub fn notice(&mut self, fight: &Fight) {
        self.stage.notice(fight);
        self.seconds += TICK_SECONDS;
    }

    /// Red, green and blue for each pixel, in rows from the top.
    pub fn picture(&mut self, fight: &Fight) -> Vec<u8> {
        let [width, height] = self.size.map(f32::from);
        let frame = self.stage.frame(fight, 1.0, std::mem::take(&mut self.seconds), vec2(width, height));
        darkroom::develop(&frame, self.size.map(usize::from), SUPERSAMPLING)
    }
}
