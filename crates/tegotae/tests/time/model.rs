//! A plain clock to hold the real ones to: one unit of time at a go, in numbers of any size.

use fastrand::Rng;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive};
use tegotae::time::Scale;

pub(crate) fn exact(scale: Scale) -> BigRational {
    BigRational::new(scale.numerator().into(), scale.denominator().into())
}

/// A freeze, slow motion or fast forward.
pub(crate) fn simple_scale(rng: &mut Rng) -> Scale {
    Scale::new(rng.u32(0..8), rng.u32(1..=20)).unwrap()
}

pub(crate) struct Model {
    pub(crate) speed: Scale,
    pub(crate) game_time: BigRational,
    now: u64,
    /// When each stop ends, and its scale.
    stops: Vec<(u64, Scale)>,
}

impl Model {
    pub(crate) fn new() -> Self {
        Self { speed: Scale::ONE, game_time: exact(Scale::FROZEN), now: 0, stops: Vec::new() }
    }

    pub(crate) fn hit_stop(&mut self, length: u64, scale: Scale) {
        self.stops.push((self.now + length, scale));
    }

    pub(crate) fn slowest(&self) -> Option<BigRational> {
        self.stops.iter().filter(|(end, _)| self.now < *end).map(|&(_, scale)| exact(scale)).min()
    }

    pub(crate) fn scale(&self) -> BigRational {
        exact(self.speed) * self.slowest().unwrap_or_else(BigRational::one)
    }

    /// Returns how many whole units of game time were completed.
    pub(crate) fn advance(&mut self, length: u64) -> u64 {
        let before = self.game_time.floor();
        for _ in 0..length {
            self.game_time += self.scale();
            self.now += 1;
        }
        (self.game_time.floor() - before).to_u64().unwrap()
    }
}
