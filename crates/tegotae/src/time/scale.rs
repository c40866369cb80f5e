//! How fast time runs, as an exact fraction.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::TimeError;

/// The usual scale of a hit stop: slow enough to read as a freeze, while things still creep.
///
/// [`Scale::HIT_STOP`] is the same value as a fraction.
pub const HIT_STOP_SCALE: f32 = 0.05;

/// How fast time runs, as an exact fraction: 1 is normal speed, and 0 a freeze.
///
/// Scales compare by value, so the least is the slowest.
///
/// ```
/// use tegotae::time::Scale;
///
/// assert_eq!(Scale::from_f32(0.05)?, Scale::new(1, 20)?);
/// assert_eq!(Scale::new(2, 6)?.to_string(), "1/3");
/// assert!(Scale::FROZEN < Scale::HIT_STOP && Scale::HIT_STOP < Scale::ONE);
/// # Ok::<(), tegotae::time::TimeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u32; 2]", into = "[u32; 2]")]
pub struct Scale {
    // In lowest terms, so that equal values have equal fields.
    numerator: u32,
    denominator: u32,
}

impl Scale {
    /// Normal speed.
    pub const ONE: Self = Self { numerator: 1, denominator: 1 };
    /// No time passes.
    pub const FROZEN: Self = Self { numerator: 0, denominator: 1 };
    /// The usual scale of a hit stop, 1/20.
    pub const HIT_STOP: Self = Self { numerator: 1, denominator: 20 };
    /// The most that a clock of a fixed tick is hastened, which bounds the work of one world tick.
    pub(super) const MOST_HASTE: Self = Self { numerator: 1000, denominator: 1 };

    /// The fraction `numerator / denominator`, in lowest terms.
    ///
    /// # Errors
    ///
    /// If the denominator is 0.
    pub const fn new(numerator: u32, denominator: u32) -> Result<Self, TimeError> {
        if denominator == 0 {
            return Err(TimeError::ZeroDenominator);
        }
        let common = gcd(numerator as u64, denominator as u64) as u32;
        Ok(Self { numerator: numerator / common, denominator: denominator / common })
    }

    /// The simple fraction that a float stands for: 1/20 for `0.05`, and 1/3 for `1.0 / 3.0`.
    ///
    /// [`to_f32`](Self::to_f32) gives the same float back, for any value from 1/256 up. A smaller one is
    /// met to within 2⁻³², so the very smallest become [`FROZEN`](Self::FROZEN).
    ///
    /// # Errors
    ///
    /// If the value is NaN, negative, or 2³² or more.
    pub fn from_f32(value: f32) -> Result<Self, TimeError> {
        const UNIT: u128 = 1 << 64;
        if !(0.0..4_294_967_296.0).contains(&value) {
            return Err(TimeError::InvalidScale { value });
        }
        // Euclid's algorithm yields the convergents of the value's continued fraction, simplest first.
        let (mut dividend, mut divisor) = ((f64::from(value) * UNIT as f64) as u128, UNIT);
        let mut previous = [1, 0];
        let mut best = Self { numerator: value as u32, denominator: 1 };
        loop {
            (dividend, divisor) = (divisor, dividend % divisor);
            if divisor == 0 || best.to_f32() == value {
                return Ok(best);
            }
            let current = [best.numerator, best.denominator].map(u128::from);
            let next = [0, 1].map(|part| u32::try_from(dividend / divisor * current[part] + previous[part]));
            let [Ok(numerator), Ok(denominator)] = next else { return Ok(best) };
            (previous, best) = (current, Self { numerator, denominator });
        }
    }

    /// The number above the line, in lowest terms.
    pub const fn numerator(self) -> u32 {
        self.numerator
    }

    /// The number below the line, in lowest terms. It is never 0.
    pub const fn denominator(self) -> u32 {
        self.denominator
    }

    /// The scale as a float, for animation and sound.
    pub fn to_f32(self) -> f32 {
        Rate::from(self).to_f32()
    }
}

impl Scale {
    /// `part / whole` of the way from a scale below 1 to 1, and still below that.
    pub(super) fn toward_one(self, part: u32, whole: u32) -> Scale {
        const FINENESS: u64 = 4096;
        let from = u64::from(self.numerator) * FINENESS / u64::from(self.denominator);
        let numerator = from + (FINENESS - from) * u64::from(part) / u64::from(whole);
        Scale::new(numerator as u32, FINENESS as u32).map_or(self, |scale| scale.max(self))
    }
}

/// From a numerator and a denominator.
impl TryFrom<[u32; 2]> for Scale {
    type Error = TimeError;

    fn try_from([numerator, denominator]: [u32; 2]) -> Result<Scale, TimeError> {
        Scale::new(numerator, denominator)
    }
}

impl From<Scale> for [u32; 2] {
    fn from(scale: Scale) -> [u32; 2] {
        [scale.numerator, scale.denominator]
    }
}

impl Ord for Scale {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross = |a: &Self, b: &Self| u64::from(a.numerator) * u64::from(b.denominator);
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Scale {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => self.numerator.fmt(f),
            denominator => f.pad(&format!("{}/{denominator}", self.numerator)),
        }
    }
}

/// A fraction wide enough for the product of two scales.
#[derive(Clone, Copy)]
pub(super) struct Rate {
    pub(super) numerator: u64,
    pub(super) denominator: u64,
}

impl Rate {
    pub(super) fn product(a: Scale, b: Scale) -> Self {
        Self {
            numerator: u64::from(a.numerator) * u64::from(b.numerator),
            denominator: u64::from(a.denominator) * u64::from(b.denominator),
        }
    }

    pub(super) fn to_f32(self) -> f32 {
        (self.numerator as f64 / self.denominator as f64) as f32
    }
}

impl From<Scale> for Rate {
    fn from(scale: Scale) -> Self {
        Self::product(scale, Scale::ONE)
    }
}

pub(super) const fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
