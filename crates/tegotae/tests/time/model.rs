//! A plain clock to hold the real ones to: one unit of time at a go, in numbers of any size.

use fastrand::Rng;
use num_rational::BigRational;
use num_traits::ToPrimitive;
use tegotae::time::{HitStop, Scale, Span, Stacking};

pub(crate) fn exact(scale: Scale) -> BigRational {
    BigRational::new(scale.numerator().into(), scale.denominator().into())
}

/// A freeze, slow motion or fast forward.
pub(crate) fn simple_scale(rng: &mut Rng) -> Scale {
    Scale::new(rng.u32(0..8), rng.u32(1..=20)).unwrap()
}

/// A stop, in units that may be ticks or nanoseconds.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    length: u32,
    ease_out: u32,
    scale: Scale,
    stacking: Stacking,
}

impl Stop {
    pub(crate) fn any(rng: &mut Rng) -> Stop {
        let stackings = [Stacking::Slowest, Stacking::Slowest, Stacking::Replace, Stacking::Extend];
        Stop {
            length: rng.u32(..24),
            ease_out: if rng.bool() { rng.u32(..40) } else { 0 },
            scale: if rng.bool() { simple_scale(rng) } else { Scale::new(rng.u32(..3), 20).unwrap() },
            stacking: rng.choice(stackings).unwrap(),
        }
    }

    pub(crate) fn real<T: Span>(self, span: impl Fn(u32) -> T) -> HitStop<T> {
        let stop = HitStop::new(span(self.length)).with_ease_out(span(self.ease_out));
        stop.with_scale(self.scale).with_stacking(self.stacking)
    }

    /// Its scale in each unit of its easing. The steps are rounded down to 4,096ths.
    fn easing(self) -> impl Iterator<Item = Scale> {
        let (steps, from) = (self.ease_out.min(16), self.scale.numerator() * 4096 / self.scale.denominator());
        (0..self.ease_out).filter(move |_| self.scale < Scale::ONE).map(move |unit| {
            let step = (1..=steps).find(|step| unit < self.ease_out * step / steps).unwrap();
            Scale::new(from + (4096 - from) * step / (steps + 1), 4096).unwrap().max(self.scale)
        })
    }
}

pub(crate) struct Model {
    pub(crate) speed: Scale,
    game_time: BigRational,
    /// For each stop that was ever started, its scope and its scale in each unit to come.
    stops: Vec<(usize, Vec<Scale>)>,
    /// The scopes that hold this clock, as bits.
    scopes: u32,
    cap: Option<[u32; 2]>,
    held: u32,
    rested: u32,
}

impl Model {
    pub(crate) fn new(scopes: u32) -> Self {
        let game_time = exact(Scale::FROZEN);
        Self { speed: Scale::ONE, game_time, stops: Vec::new(), scopes, cap: None, held: 0, rested: 0 }
    }

    pub(crate) fn start(&mut self, scope: usize, stop: Stop) {
        let mut extra = 0;
        for (_, scales) in self.stops.iter_mut().filter(|other| other.0 == scope) {
            match stop.stacking {
                Stacking::Replace => scales.clear(),
                Stacking::Extend => {
                    extra = extra.max(scales.iter().filter(|&&scale| scale <= stop.scale).count())
                }
                _ => {}
            }
        }
        let hold = std::iter::repeat_n(stop.scale, stop.length as usize + extra);
        self.stops.push((scope, hold.chain(stop.easing()).collect()));
    }

    /// Returns whether it was running.
    pub(crate) fn cancel(&mut self, nth: usize) -> bool {
        !std::mem::take(&mut self.stops[nth].1).is_empty()
    }

    pub(crate) fn set_cap(&mut self, cap: Option<[u32; 2]>) {
        (self.cap, self.held, self.rested) = (cap, 0, 0);
    }

    /// The units until the last stop is over.
    pub(crate) fn left(&self) -> u32 {
        self.stops.iter().map(|stop| stop.1.len() as u32).max().unwrap_or(0)
    }

    pub(crate) fn slowest(&self) -> Option<Scale> {
        let mine = self.stops.iter().filter(|stop| self.scopes >> stop.0 & 1 != 0);
        let slowest = mine.filter_map(|stop| stop.1.first().copied()).min();
        slowest.filter(|_| self.cap.is_none_or(|[longest, _]| self.held < longest))
    }

    pub(crate) fn scale(&self) -> BigRational {
        exact(self.speed) * exact(self.slowest().unwrap_or(Scale::ONE))
    }

    /// Returns how many whole units of game time were completed.
    pub(crate) fn advance(&mut self, length: u32) -> u64 {
        let before = self.game_time.floor();
        for _ in 0..length {
            self.game_time += self.scale();
            if let Some([_, rest]) = self.cap {
                let is_held = self.slowest().is_some_and(|scale| scale <= Scale::new(1, 10).unwrap());
                (self.held, self.rested) =
                    if is_held { (self.held + 1, 0) } else { (self.held, self.rested + 1) };
                if self.rested >= rest {
                    self.set_cap(self.cap);
                }
            }
            self.stops.iter_mut().filter(|stop| !stop.1.is_empty()).for_each(|stop| _ = stop.1.remove(0));
        }
        (self.game_time.floor() - before).to_u64().unwrap()
    }
}

pub(crate) fn any_cap(rng: &mut Rng) -> Option<[u32; 2]> {
    (rng.u32(..4) > 0).then(|| [rng.u32(1..12), rng.u32(1..6)])
}
