//! A limit on how long hit stops hold anyone.

use serde::{Deserialize, Serialize};

use super::{Scale, Span};

/// Keeps a chain of hits from holding a clock without end.
///
/// Time at a scale of a tenth or less adds up until the clock has run faster for `rest` in one go. When it reaches
/// `longest`, the clock ignores all stops for `rest`.
///
/// ```
/// use tegotae::time::{Cap, Clocks, HitStop, Scope};
///
/// let mut clocks = Clocks::new();
/// clocks.set_cap(Some(Cap::new(3, 2)));
/// clocks.start(Scope::WORLD, HitStop::freeze(100));
/// let ticks = [(); 6].map(|()| {
///     clocks.advance();
///     clocks.world().ticks()
/// });
/// assert_eq!(ticks, [0, 0, 0, 1, 1, 0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cap<T: Span = u32> {
    longest: T,
    rest: T,
}

impl<T: Span> Cap<T> {
    /// A length of zero counts as the shortest that there is.
    pub fn new(longest: T, rest: T) -> Cap<T> {
        Cap { longest, rest }
    }

    /// How long stops may hold a clock.
    pub fn longest(&self) -> T {
        self.longest
    }

    /// How long it then ignores them.
    pub fn rest(&self) -> T {
        self.rest
    }
}

/// How near one clock is to its cap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Strain {
    pub held: u64,
    pub rested: u64,
}

impl Strain {
    pub(super) const NONE: Strain = Strain { held: 0, rested: 0 };

    fn limits<T: Span>(cap: &Cap<T>) -> [u64; 2] {
        [cap.longest, cap.rest].map(|span| u64::try_from(span.units()).unwrap_or(u64::MAX).max(1))
    }

    pub(super) fn is_resting<T: Span>(&self, cap: Option<&Cap<T>>) -> bool {
        cap.is_some_and(|cap| self.held >= Strain::limits(cap)[0])
    }

    /// Passes `length` in which stops ask for `scale`, and hands on each part of it with the scale that it gets.
    #[inline]
    pub(super) fn pass<T: Span>(
        &mut self,
        cap: Option<&Cap<T>>,
        mut length: u128,
        scale: Scale,
        mut stretch: impl FnMut(u128, Scale),
    ) {
        let Some([longest, rest]) = cap.map(Strain::limits) else { return stretch(length, scale) };
        let holds = u64::from(scale.numerator()) * 10 <= scale.denominator().into();
        let round = u128::from(longest) + u128::from(rest);
        while length > 0 {
            if self.held == 0 && (!holds || length > round) {
                let rounds = if holds { (length - 1) / round } else { return stretch(length, scale) };
                stretch(rounds * u128::from(longest), scale);
                stretch(rounds * u128::from(rest), Scale::ONE);
                length -= rounds * round;
            }
            let forced = self.held >= longest;
            let room = if holds && !forced { longest - self.held } else { rest.saturating_sub(self.rested) };
            let part = length.min(room.into()) as u64;
            stretch(part.into(), if forced { Scale::ONE } else { scale });
            length -= u128::from(part);
            *self = match (holds && !forced, self.rested + part >= rest) {
                (true, _) => Strain { held: self.held + part, rested: 0 },
                (_, true) => Strain::NONE,
                _ => Strain { held: self.held, rested: self.rested + part },
            };
        }
    }
}
