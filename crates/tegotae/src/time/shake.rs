//! The shudder of a fighter in a hit stop.

use super::TimeError;

/// An offset to draw a fighter at during a hit stop. It is for drawing only: hitboxes don't move.
///
/// ```
/// use tegotae::time::Shake;
///
/// // Two ticks into a stop of 8, a victim on the ground that was struck along X.
/// let [x, y] = Shake::new(0.2)?.offset(2.0, 8.0, Some([1.0, 0.0]));
/// assert!(x.abs() > 0.0 && x.abs() <= 0.15 && y == 0.0);
/// # Ok::<(), tegotae::time::TimeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
#[doc(alias = "hit shake")]
pub struct Shake {
    size: f32,
}

/// Ticks from one side to the other and back.
const PERIOD: f32 = 4.0;
/// How much less the attacker shakes.
const ATTACKER_SHARE: f32 = 0.3;

impl Shake {
    /// The victim's shake, which starts `size` to each side.
    ///
    /// # Errors
    /// The size is negative or not finite.
    pub fn new(size: f32) -> Result<Shake, TimeError> {
        TimeError::check("a shake's size", size.into()).map(|_| Shake { size })
    }

    /// The attacker's shake, which is smaller.
    pub fn for_attacker(self) -> Shake {
        Shake { size: self.size * ATTACKER_SHARE }
    }

    /// How far it goes to each side at first.
    pub fn size(&self) -> f32 {
        self.size
    }

    /// The offset `elapsed` ticks into a stop of `length`, through which it fades. On the ground, give the direction
    /// of the blow, and it goes sideways so that feet stay on the floor. In the air, give `None`, and it goes along Y.
    pub fn offset<const N: usize>(&self, elapsed: f32, length: f32, on_ground: Option<[f32; N]>) -> [f32; N] {
        if !(0.0..length).contains(&elapsed) {
            return [0.0; N];
        }
        let wave = (2.0 * (elapsed / PERIOD - (elapsed / PERIOD).floor()) - 1.0).abs() * 2.0 - 1.0;
        let swing = self.size * wave * (1.0 - elapsed / length);
        let level =
            on_ground.map(|blow| std::array::from_fn::<_, N, _>(|i| if i == 1 { 0.0 } else { blow[i] }));
        let reach = level.map_or(0.0, |level| level.iter().map(|c| c * c).sum::<f32>().sqrt());
        std::array::from_fn(|i| match level {
            Some(level) if reach.is_normal() => swing * level[i] / reach,
            _ if i == usize::from(level.is_none()) => swing,
            _ => 0.0,
        })
    }
}
