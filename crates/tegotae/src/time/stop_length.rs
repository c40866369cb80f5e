//! How long a blow stops time.

use super::TimeError;

/// The length of a hit stop from damage: `(base + slope × damage) × factor`, rounded down and capped.
///
/// ```
/// use tegotae::time::StopLength;
///
/// let melee = StopLength::new(3.0, 1.0 / 3.0, 20)?;
/// assert_eq!([melee.ticks(15.0, 1.0), melee.ticks(15.0, 1.5), melee.ticks(90.0, 1.0)], [8, 12, 20]);
/// # Ok::<(), tegotae::time::TimeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StopLength {
    base: f64,
    slope: f64,
    cap: u32,
}

impl StopLength {
    /// `base` and `cap` are in ticks, and `slope` in ticks for each point of damage.
    ///
    /// # Errors
    /// `base` or `slope` is negative or not finite.
    pub fn new(base: f64, slope: f64, cap: u32) -> Result<StopLength, TimeError> {
        Ok(StopLength {
            base: TimeError::check("a stop's base", base)?,
            slope: TimeError::check("a stop's slope", slope)?,
            cap,
        })
    }

    /// The ticks for a blow of no damage.
    pub fn base(&self) -> f64 {
        self.base
    }

    /// The ticks for each point of damage.
    pub fn slope(&self) -> f64 {
        self.slope
    }

    /// The most ticks.
    pub fn cap(&self) -> u32 {
        self.cap
    }

    /// The ticks for a blow with its own `factor`. A NaN or a result below zero gives none.
    pub fn ticks(&self, damage: f64, factor: f64) -> u32 {
        // 0.65 × 20 must be 13, although 0.65 is not exact.
        (((self.base + self.slope * damage) * factor + 1e-9) as u32).min(self.cap)
    }
}

/// 6 ticks and 0.65 for each point of damage, up to 30.
impl Default for StopLength {
    fn default() -> StopLength {
        StopLength { base: 6.0, slope: 0.65, cap: 30 }
    }
}
