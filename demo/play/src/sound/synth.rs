//! The sounds, each as a few layers of gliding tones and filtered noise.

use std::f32::consts::{PI, TAU};

use fastrand::Rng;

pub(crate) const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Swing,
    HeavySwing,
    WindUp,
    Shot,
    Jump,
    Landing,
    Dash,
    LightHit,
    MediumHit,
    HeavyHit,
    Hurt,
    Guard,
    Parry,
}

#[derive(Clone, Copy)]
struct Layer {
    is_noise: bool,
    /// Its pitch, or the middle of its band, at its start and where that glides to.
    hertz: [f32; 2],
    /// The seconds in which it swells, and in which it then falls to about a third.
    rise: f32,
    fall: f32,
    gain: f32,
}

const fn tone(hertz: [f32; 2], fall: f32, gain: f32) -> Layer {
    Layer { is_noise: false, hertz, rise: 0.001, fall, gain }
}

const fn noise(hertz: [f32; 2], rise: f32, fall: f32, gain: f32) -> Layer {
    Layer { is_noise: true, hertz, rise, fall, gain }
}

impl Sound {
    /// In the order of their numbers.
    pub(crate) const ALL: [Sound; 13] = {
        use Sound::*;
        [
            Swing, HeavySwing, WindUp, Shot, Jump, Landing, Dash, LightHit, MediumHit, HeavyHit, Hurt, Guard,
            Parry,
        ]
    };

    /// Whether a stop makes it quieter. The blow that caused the stop stays loud.
    pub(crate) fn ducks(self) -> bool {
        (self as usize) < Sound::LightHit as usize
    }

    /// Its loudest sample, and its layers. A hit is a crack over a thump, with a middle that a phone's speaker can
    /// play. Metal is tones that are not in tune with each other.
    fn recipe(self) -> (f32, Vec<Layer>) {
        let ring = |hertz: f32, fall: f32| {
            [(1.0, 1.0), (1.51, 0.7), (2.32, 0.5), (3.07, 0.3)]
                .map(|(ratio, gain)| tone([hertz * ratio; 2], fall / ratio, gain))
        };
        let hit = |hertz: f32, fall: f32| {
            vec![
                noise([hertz * 18.0, hertz * 7.0], 0.001, fall * 0.3, 1.2),
                noise([hertz * 4.0, hertz * 1.5], 0.002, fall * 0.8, 0.9),
                tone([hertz * 2.5, hertz], fall * 0.5, 0.7),
                tone([hertz, hertz * 0.35], fall, 1.4),
            ]
        };
        let click = noise([5000.0, 2500.0], 0.001, 0.012, 1.5);
        match self {
            Sound::Swing => (0.22, vec![noise([700.0, 3200.0], 0.05, 0.045, 1.0)]),
            Sound::HeavySwing => (0.3, vec![noise([250.0, 1400.0], 0.07, 0.08, 1.0)]),
            Sound::WindUp => (0.12, vec![Layer { rise: 0.08, ..tone([520.0, 1250.0], 0.05, 1.0) }]),
            Sound::Shot => {
                (0.12, vec![tone([1700.0, 450.0], 0.035, 1.0), noise([4000.0; 2], 0.001, 0.01, 0.5)])
            }
            Sound::Jump => (0.18, vec![Layer { rise: 0.008, ..tone([230.0, 620.0], 0.05, 1.0) }]),
            Sound::Landing => {
                (0.22, vec![tone([140.0, 60.0], 0.035, 1.0), noise([600.0, 250.0], 0.002, 0.03, 0.6)])
            }
            Sound::Dash => (0.2, vec![noise([2600.0, 500.0], 0.02, 0.07, 1.0)]),
            Sound::LightHit => (0.4, hit(300.0, 0.035)),
            Sound::MediumHit => (0.6, hit(200.0, 0.065)),
            Sound::HeavyHit => (0.85, hit(130.0, 0.14)),
            Sound::Hurt => (
                0.6,
                [hit(160.0, 0.07), vec![tone([420.0, 150.0], 0.09, 0.8), tone([445.0, 160.0], 0.09, 0.8)]]
                    .concat(),
            ),
            Sound::Guard => (0.45, [&ring(520.0, 0.06)[..], &[click]].concat()),
            Sound::Parry => (0.65, [&ring(1320.0, 0.22)[..], &[click]].concat()),
        }
    }

    /// One channel at [`SAMPLE_RATE`].
    pub(crate) fn samples(self) -> Vec<f32> {
        let (peak, layers) = self.recipe();
        let seconds = layers.iter().map(|layer| layer.rise + 6.0 * layer.fall).fold(0.0, f32::max);
        let (mut samples, mut random) =
            (vec![0.0; (seconds * SAMPLE_RATE as f32) as usize], Rng::with_seed(1));
        layers.iter().for_each(|layer| layer.add_to(&mut samples, &mut random));
        // Rounding off the peaks adds overtones, which make a thump sound hard.
        samples.iter_mut().for_each(|sample| *sample = sample.tanh());
        let loudest = samples.iter().fold(0.0, |most: f32, sample| most.max(sample.abs()));
        samples.iter().map(|sample| sample * peak / loudest).collect()
    }
}

impl Layer {
    fn add_to(&self, samples: &mut [f32], random: &mut Rng) {
        let step = 1.0 / SAMPLE_RATE as f32;
        let (mut phase, mut low, mut band) = (0.0_f32, 0.0, 0.0);
        for (index, sample) in samples.iter_mut().enumerate() {
            let time = index as f32 * step;
            let glide = (time / (self.rise + 2.5 * self.fall)).min(1.0);
            let hertz = self.hertz[0] * (self.hertz[1] / self.hertz[0]).powf(glide);
            let wave = if self.is_noise {
                // Chamberlin's state-variable filter. A lower band holds less of white noise, which the root makes up for.
                let pull = 2.0 * (PI * hertz * step).sin();
                low += pull * band;
                band += pull * (random.f32() * 2.0 - 1.0 - low - 0.7 * band);
                band / pull.sqrt()
            } else {
                phase = (phase + TAU * hertz * step) % TAU;
                phase.sin()
            };
            let level =
                if time < self.rise { time / self.rise } else { ((self.rise - time) / self.fall).exp() };
            *sample += wave * level * self.gain;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_starts_and_ends_without_a_click() {
        for (index, sound) in Sound::ALL.into_iter().enumerate() {
            let samples = sound.samples();
            assert_eq!(sound as usize, index);
            assert!(samples.iter().all(|sample| sample.abs() < 1.0), "{sound:?}");
            assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01, "{sound:?}");
        }
    }

    #[test]
    fn a_heavier_hit_is_louder_and_lower() {
        let [light, medium, heavy] = [Sound::LightHit, Sound::MediumHit, Sound::HeavyHit].map(|sound| {
            let samples = sound.samples();
            let energy: f32 = samples.iter().map(|sample| sample * sample).sum();
            // The steeper a wave is for its height, the higher it sounds.
            (energy, samples.windows(2).map(|pair| (pair[1] - pair[0]).powi(2)).sum::<f32>() / energy)
        });
        for (lighter, heavier) in [(light, medium), (medium, heavy)] {
            assert!(heavier.0 > 2.0 * lighter.0 && heavier.1 < lighter.1, "{lighter:?} {heavier:?}");
        }
    }
}
