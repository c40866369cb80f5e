//! Sparks, dust and numbers. Each effect is only a place, a time and a seed: its particles are worked out when
//! it is drawn.

mod debris;
mod sparks;

use std::collections::VecDeque;

use fastrand::Rng;
use macroquad::math::{DVec3, Vec3, vec3};

use super::blend::{Tween, ease_out, faded, ramp};
use super::hud::outlined;
use super::sight::Sight;
use crate::frame::{Color, Font, Frame};

/// The oldest gives way to a new one.
const MOST: usize = 128;
/// Of which so many show as numbers.
const MOST_NUMBERS: usize = 10;
/// From the hero, in blocks.
const RANGE: f64 = 50.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Effect {
    /// `weight` runs from 0 for a scratch to 1 for the heaviest blow.
    Impact {
        along: Vec3,
        weight: f32,
        color: Color,
    },
    Number {
        damage: u32,
        weight: f32,
        color: Color,
    },
    Word {
        word: &'static str,
        color: Color,
    },
    Dust {
        size: f32,
    },
    Quake {
        radius: f32,
    },
    Puff {
        color: Color,
        size: f32,
    },
    Rubble {
        color: Color,
    },
}

impl Effect {
    /// In the world's ticks.
    fn life(self) -> f32 {
        match self {
            Effect::Impact { .. } => 20.0,
            Effect::Dust { .. } => 22.0,
            Effect::Quake { .. } | Effect::Puff { .. } => 30.0,
            Effect::Number { .. } | Effect::Word { .. } | Effect::Rubble { .. } => 36.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Burst {
    effect: Effect,
    at: DVec3,
    /// By the world's clock.
    born: f64,
    tick: u64,
    seed: u64,
}

/// A burst at the moment of a frame.
#[derive(Debug)]
struct Moment<'a> {
    sight: &'a Sight,
    at: Vec3,
    /// In the world's ticks, and as a share of its life.
    age: f32,
    share: f32,
    /// In ticks that no stop slows.
    real_age: f32,
    random: Rng,
}

impl Moment<'_> {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        // Only `u64` draws are alike on every platform.
        low + (high - low) * (self.random.u64(..) >> 40) as f32 / (1 << 24) as f32
    }

    fn scatter(&mut self) -> Vec3 {
        vec3(self.between(-1.0, 1.0), self.between(-1.0, 1.0), self.between(-1.0, 1.0))
    }
}

#[derive(Debug, Default)]
pub(super) struct Effects {
    bursts: VecDeque<Burst>,
    /// The world's clock, which stops slow.
    clock: Tween<f64>,
    tick: u64,
    /// In this tick.
    added: u64,
    hero: DVec3,
}

impl Effects {
    /// Begins a tick, in which the world ran at `scale`.
    pub(super) fn advance(&mut self, tick: u64, scale: f32, hero: DVec3) {
        let clock = self.clock.to;
        self.bursts.retain(|burst| clock - burst.born < f64::from(burst.effect.life()));
        self.clock.push(clock + f64::from(scale));
        (self.tick, self.added, self.hero) = (tick, 0, hero);
    }

    pub(super) fn add(&mut self, at: DVec3, effect: Effect) {
        if at.distance(self.hero) > RANGE {
            return;
        }
        if self.bursts.len() == MOST {
            self.bursts.pop_front();
        }
        self.added += 1;
        let (born, tick, seed) = (self.clock.to, self.tick, (self.tick << 20) + self.added);
        self.bursts.push_back(Burst { effect, at, born, tick, seed });
    }

    pub(super) fn draw(&self, sight: &Sight, frame: &mut Frame) {
        let (clock, mut numbers) = (self.clock.at(sight.between), 0);
        for burst in self.bursts.iter().rev() {
            let (at, age) = (sight.place(burst.at), (clock - burst.born) as f32);
            let (share, real_age) = (age / burst.effect.life(), sight.since(Some(burst.tick)));
            if real_age < 0.0 || share >= 1.0 || !sight.sees(at, 3.0) {
                continue;
            }
            let mut moment = Moment { sight, at, age, share, real_age, random: Rng::with_seed(burst.seed) };
            match burst.effect {
                Effect::Impact { along, weight, color } => {
                    sparks::impact(&mut moment, along, weight, color, frame)
                }
                Effect::Dust { size } => debris::dust(&mut moment, size, frame),
                Effect::Quake { radius } => debris::quake(&mut moment, radius, frame),
                Effect::Puff { color, size } => debris::puff(&mut moment, color, size, frame),
                Effect::Rubble { color } => debris::rubble(&mut moment, color, 0.4, frame),
                Effect::Number { damage, weight, color } if numbers < MOST_NUMBERS => {
                    numbers += 1;
                    float(&mut moment, &damage.to_string(), weight, color, frame);
                }
                Effect::Number { .. } => {}
                Effect::Word { word, color } => float(&mut moment, word, 0.5, color, frame),
            }
        }
    }
}

/// Text that drifts up from a blow.
fn float(moment: &mut Moment<'_>, text: &str, weight: f32, color: Color, frame: &mut Frame) {
    // Slow motion would leave it standing too long.
    let left = ramp(moment.share.max(moment.real_age / 50.0), 1.0, 0.7);
    let is_big = weight > 0.6 && moment.sight.size.y >= 340.0 || weight > 0.2 && moment.sight.size.y >= 600.0;
    let font = if is_big { Font::Title } else { Font::Bold };
    let rise = 0.3 + 0.4 * ease_out(ramp(moment.real_age, 0.0, 8.0)) + 0.8 * moment.share;
    let drift = moment.sight.right * moment.between(-0.9, 0.9) * (0.3 + rise);
    let at = moment.sight.project(moment.at + Vec3::Y * rise + drift) - font.measure(text) / 2.0;
    outlined(&mut frame.canvas, at, font, faded(color, left), text);
}
