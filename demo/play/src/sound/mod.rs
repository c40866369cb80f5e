//! What a fight sounds like. Every sound is computed, so the game has no sound files.

mod ear;
#[cfg(not(target_arch = "wasm32"))]
mod mixer;
mod synth;

pub(crate) use ear::Ear;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use mixer::Mixer;
pub(crate) use synth::{SAMPLE_RATE, Sound};

/// One playing of a sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Note {
    pub sound: Sound,
    pub gain: f32,
    /// The factor on its speed.
    pub pitch: f32,
    /// From −1 at the left to 1 at the right.
    pub pan: f32,
}

/// What the time scale does to all that is sounding.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bend {
    /// The factor on every sound's speed.
    pub rate: f32,
    /// The gain of the sounds that [duck](Sound::ducks).
    pub duck: f32,
}

impl Bend {
    /// It takes about this long to follow a change, so the crack of a blow is over before its tail is drawn out.
    pub(crate) const SECONDS: f32 = 0.03;

    /// At the time scale itself, a stop would sink below hearing.
    pub(crate) fn at(scale: f32) -> Bend {
        let scale = scale.clamp(0.0, 1.0);
        Bend { rate: 0.6 + 0.4 * scale, duck: 0.25 + 0.75 * scale }
    }
}
