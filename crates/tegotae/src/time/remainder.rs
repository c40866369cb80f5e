//! Scales whole units of time without losing what is left over.

use serde::{Deserialize, Serialize};

use super::scale::{Rate, gcd};

/// The part of a nanosecond or a tick that has passed but has not been handed out: `parts / whole`, below 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(u64, u64)")]
pub(super) struct Remainder {
    pub parts: u64,
    pub whole: u64,
}

impl Remainder {
    pub(super) const ZERO: Self = Self { parts: 0, whole: 1 };

    /// Adds `length × rate`, keeps the fraction and returns the whole units, saturating.
    pub(super) fn add(&mut self, length: u128, rate: Rate) -> u128 {
        let [numerator, denominator] = [rate.numerator, rate.denominator].map(u128::from);
        if denominator == 1 {
            return length.saturating_mul(numerator);
        }
        if !self.whole.is_multiple_of(rate.denominator) {
            self.make_room_for(rate.denominator);
        }
        // One tick at a usual scale needs no division of 128 bits, which is slow.
        if length == 1
            && self.whole == rate.denominator
            && let Some(parts) = self.parts.checked_add(rate.numerator)
        {
            self.parts = parts % self.whole;
            return (parts / self.whole).into();
        }
        // `length × numerator` can pass 128 bits, so the multiples of the denominator go first.
        let rest = length % denominator * numerator;
        let whole = u128::from(self.whole);
        let parts = u128::from(self.parts) + rest % denominator * (whole / denominator);
        self.parts = (parts % whole) as u64;
        (length / denominator).saturating_mul(numerator).saturating_add(rest / denominator + parts / whole)
    }

    /// Makes `whole` a multiple of `denominator`.
    ///
    /// This is exact while a common denominator fits in 64 bits, and otherwise drops less than 2⁻⁶³ of a
    /// unit. It happens only where the rate changes, so even that does not depend on how time is cut up.
    fn make_room_for(&mut self, denominator: u64) {
        let lowest = self.whole / gcd(self.parts, self.whole);
        let common = (lowest / gcd(lowest, denominator)).checked_mul(denominator);
        let whole = common.unwrap_or(u64::MAX - u64::MAX % denominator);
        let parts = u128::from(self.parts) * u128::from(whole) / u128::from(self.whole);
        *self = Self { parts: parts as u64, whole };
    }

    pub(super) fn to_f32(self) -> f32 {
        let nearest = Rate { numerator: self.parts, denominator: self.whole }.to_f32();
        if nearest < 1.0 { nearest } else { 1.0_f32.next_down() }
    }
}

impl TryFrom<(u64, u64)> for Remainder {
    type Error = &'static str;

    fn try_from((parts, whole): (u64, u64)) -> Result<Remainder, Self::Error> {
        if parts < whole { Ok(Remainder { parts, whole }) } else { Err("a remainder must be below 1") }
    }
}
