//! The notes that are sounding, added up for a desktop's speakers. A browser does this itself.

use super::{Bend, Note, SAMPLE_RATE, Sound};

/// The oldest gives way to a new one.
const MOST_VOICES: usize = 24;

#[derive(Debug)]
pub(crate) struct Mixer {
    /// By the sound's number.
    clips: Vec<Vec<f32>>,
    /// Each with the sample that it has come to.
    voices: Vec<(Note, f32)>,
    bend: Bend,
    wanted: Bend,
    is_heard: bool,
}

impl Mixer {
    pub(crate) fn new() -> Mixer {
        let (clips, bend) = (Sound::ALL.map(Sound::samples).into(), Bend::at(1.0));
        Mixer { clips, voices: Vec::new(), bend, wanted: bend, is_heard: false }
    }

    pub(crate) fn play(&mut self, notes: &[Note], bend: Bend) {
        self.voices.extend(notes.iter().map(|&note| (note, 0.0)));
        self.voices.drain(..self.voices.len().saturating_sub(MOST_VOICES));
        self.wanted = bend;
    }

    /// Whether a device has taken samples since the last call. If not, the notes that have piled up are dropped.
    pub(crate) fn was_heard(&mut self) -> bool {
        self.voices.retain(|_| self.is_heard);
        std::mem::take(&mut self.is_heard)
    }

    /// The next left and right sample, for a device that takes `rate` of them a second.
    pub(crate) fn next(&mut self, rate: u32) -> [f32; 2] {
        let Mixer { clips, voices, bend, wanted, is_heard } = self;
        *is_heard = true;
        let share = 1.0 / (Bend::SECONDS * rate as f32);
        bend.rate += (wanted.rate - bend.rate) * share;
        bend.duck += (wanted.duck - bend.duck) * share;
        let mut sum = [0.0_f32; 2];
        voices.retain_mut(|(note, at)| {
            let Some(&[this, next, ..]) = clips[note.sound as usize].get(*at as usize..) else {
                return false;
            };
            let gain = note.gain * if note.sound.ducks() { bend.duck } else { 1.0 };
            let sample = (this + (next - this) * at.fract()) * gain;
            sum[0] += sample * (1.0 - note.pan.max(0.0));
            sum[1] += sample * (1.0 + note.pan.min(0.0));
            *at += note.pitch * bend.rate * SAMPLE_RATE as f32 / rate as f32;
            true
        });
        // Many at once would otherwise be cut off, and crackle.
        sum.map(f32::tanh)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its seconds, and its loudest sample after the first tenth of one, on the left and on the right.
    fn listen(mixer: &mut Mixer, sound: Sound, pan: f32, scale: f32) -> (f32, [f32; 2]) {
        mixer.play(&[Note { sound, gain: 1.0, pitch: 1.0, pan }], Bend::at(scale));
        let (mut length, mut peaks) = (0, [0.0_f32; 2]);
        while !mixer.voices.is_empty() {
            let samples = mixer.next(48_000);
            length += 1;
            if length > 4800 {
                peaks = [0, 1].map(|side| peaks[side].max(samples[side].abs()));
            }
        }
        (length as f32 / 48_000.0, peaks)
    }

    #[test]
    fn a_stop_draws_all_sounds_out_and_ducks_all_but_blows() {
        let mut mixer = Mixer::new();
        for (sound, loudness) in [(Sound::HeavySwing, 0.2..0.5), (Sound::HeavyHit, 0.95..1.6)] {
            let [free, stopped] = [1.0, 0.05].map(|scale| {
                mixer.bend = Bend::at(scale);
                listen(&mut mixer, sound, 0.0, scale)
            });
            assert!((free.0 - sound.samples().len() as f32 / 44_100.0).abs() < 0.001);
            assert!(
                stopped.0 > 1.5 * free.0 && loudness.contains(&(stopped.1[0] / free.1[0])),
                "{free:?} {stopped:?}"
            );
        }
        let (_, [left, right]) = listen(&mut mixer, Sound::Parry, 1.0, 1.0);
        assert!(left == 0.0 && right > 0.1 && mixer.bend.rate > 0.99);
    }
}
