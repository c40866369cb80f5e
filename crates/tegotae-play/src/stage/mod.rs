//! What a fight looks like: terrain, figures, effects, the camera and the score.

use macroquad::math::Vec2;
use tegotae_arena::Fight;

use crate::frame::Frame;

/// The player's part in where the camera is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    /// Where it looks, in degrees: 0 is −Z, and positive turns left.
    pub turn: f32,
    /// The share of its usual distance from the hero.
    pub zoom: f32,
}

/// Turns a fight into frames. Nothing here changes the fight.
#[derive(Debug)]
pub(crate) struct Stage {
    pub view: View,
}

impl Stage {
    /// `colors` are those of the blocks, by id.
    pub(crate) fn new(_fight: &Fight, _colors: &[[u8; 3]]) -> Stage {
        Stage { view: View { turn: 0.0, zoom: 1.0 } }
    }

    /// Takes in the tick that has just been played.
    pub(crate) fn notice(&mut self, _fight: &Fight) {}

    /// Takes in that the fight has gone back to a snapshot.
    pub(crate) fn notice_restore(&mut self, _fight: &Fight) {}

    /// The fight `between` its last tick and the next, `seconds` of real time after the last frame.
    pub(crate) fn frame(&mut self, _fight: &Fight, _between: f32, _seconds: f32, _size: Vec2) -> Frame {
        Frame::default()
    }
}
