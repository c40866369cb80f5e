//! What projectiles can hit, in a game that has no `Combat`.

use super::coordinate::Coordinate;
use super::tick::{Hurtbox, Scene};
use super::vector::{along, dot, each, minus, padded};
use super::{Projectiles, Walls};
use crate::float::max;
use crate::hit::{self, AnyShape2, AnyShape3, Pose};

/// The most ticks that one call flies, which is the greatest haste of a clock.
const MOST_TICKS: u32 = 1000;

/// The widest graze, which is the largest radius of a shot. It bounds how far a shot looks for walls in between.
const WIDEST_GRAZE: f32 = 65_536.0;

/// A [`Target`] in 2D.
pub type Target2 = Target<AnyShape2, 2>;

/// A [`Target`] in 3D.
pub type Target3 = Target<AnyShape3, 3>;

/// Something that projectiles can hit in one tick. One with a NaN or an infinity is hit by nothing, and nor is one
/// whose size overflows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Target<S, const N: usize> {
    /// Any number of the game's own that names it alone, and stays the same from tick to tick.
    pub id: u64,
    /// The projectiles of this team pass through it.
    pub team: u8,
    /// Where it is now, after its move.
    pub shape: S,
    /// How far it has moved in this tick.
    pub motion: [f32; N],
    /// A projectile that comes this near to it grazes it. Up to 65,536 counts.
    pub graze: f32,
}

impl<S, const N: usize> Target<S, N> {
    /// One that has not moved, and is not grazed.
    pub fn new(id: u64, team: u8, shape: impl Into<S>) -> Self {
        Target { id, team, shape: shape.into(), motion: [0.0; N], graze: 0.0 }
    }

    /// Sets its [`motion`](Self::motion).
    pub fn with_motion(self, motion: [f32; N]) -> Self {
        Target { motion, ..self }
    }

    /// Sets its [`graze`](Self::graze) distance.
    pub fn with_graze(self, graze: f32) -> Self {
        Target { graze, ..self }
    }
}

impl<T: Coordinate<N>, const N: usize> Projectiles<T, N> {
    /// Flies all projectiles for `ticks`, of which up to 1,000 count. Call it once in each tick of the world, after the
    /// targets have moved, with the [ticks](crate::time::Pace::ticks) of the clock that the projectiles run on.
    ///
    /// With 0, as in a hit stop, they hang still, and hit a target that moves into them.
    pub fn tick(&mut self, ticks: u32, targets: &[Target<T::Shape, N>], walls: Walls<'_, N>) {
        self.begin_tick();
        let steps = ticks.clamp(1, MOST_TICKS);
        for to_come in (0..steps).rev() {
            if self.is_empty() {
                break;
            }
            // In haste, each step meets the targets where they were at that moment.
            let motion_of = |target: &Target<_, N>| each(|i| target.motion[i] / steps as f32);
            let way_back = |target: &Target<_, N>| along([0.0; N], motion_of(target), -(to_come as f32));
            self.scratch.roster.clear();
            for (index, target) in targets.iter().enumerate() {
                let Some((center, radius)) = ball_around::<T, N>(&target.shape) else { continue };
                let motion = motion_of(target);
                let reach = radius + dot(motion, motion).sqrt() + max(target.graze, 0.0);
                let ball = padded::<T, N>(along(center, way_back(target), 1.0), reach);
                self.scratch.roster.push(index, target.team, ball);
            }
            let hurtbox = &|index: usize| {
                let target = &targets[index];
                Hurtbox {
                    id: target.id,
                    shape: Pose::at(way_back(target)).place(&target.shape),
                    motion: motion_of(target),
                    graze: target.graze.clamp(0.0, WIDEST_GRAZE),
                }
            };
            T::step(self, &Scene { hurtbox, walls, is_moving: ticks > 0 }, &mut |_| true);
        }
        self.end_tick();
    }
}

fn ball_around<T: Coordinate<N>, const N: usize>(shape: &T::Shape) -> Option<([f32; N], f32)> {
    let [low, high] = hit::bounding_box(shape)?;
    let size = minus(high, low);
    Some(T::as_ball(shape).map_or((along(low, size, 0.5), dot(size, size).sqrt() / 2.0), T::parts_of))
}
