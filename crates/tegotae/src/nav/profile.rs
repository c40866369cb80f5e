//! Whom paths are for.

use super::{Costs, Moves};
use crate::body::{Body, Movement};
use crate::voxel::Walker;

/// A speed, an acceleration or a gravity below this counts as none. At 1,000 ticks a second, such a speed is less than
/// one unit of position in a tick, and is lost in rounding.
pub(super) const LEAST_RATE: f64 = 0.001;
/// A body that sinks faster than this, in blocks a second, can't hold its depth: an `f32` stick is too coarse for it.
const FASTEST_SINKING: f64 = 128.0;

/// Whom paths are for: a body's size and movement, the moves that it may use, and what they cost.
///
/// ```
/// use tegotae::nav::{Moves, Profile};
/// use tegotae::voxel::Walker;
///
/// let brute = Profile::new(Walker::default().with_size(1.4, 2.7)?).with_moves(Moves::ALL - Moves::CLIMB);
/// let body = brute.body([8.0, 64.0, 8.0])?;
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Profile {
    pub(super) walker: Walker,
    pub(super) movement: Movement,
    pub(super) moves: Moves,
    pub(super) costs: Costs,
    /// Its paths stay at level 0, as on a tile map that is seen from above.
    pub(crate) keeps_to_floor: bool,
}

impl Profile {
    /// For `walker`, with the default movement and costs and all moves.
    pub fn new(walker: Walker) -> Profile {
        Profile {
            walker,
            movement: Movement::default(),
            moves: Moves::ALL,
            costs: Costs::default(),
            keeps_to_floor: false,
        }
    }

    /// Sets how the body moves. Its speed and gravity decide which gaps it can jump. A movement that
    /// [flies](Movement::with_flying) adds [`Moves::FLY`] to the moves, and any other flies if those have that already.
    pub fn with_movement(self, movement: Movement) -> Profile {
        let moves = if movement.flying() { self.moves | Moves::FLY } else { self.moves };
        Profile { movement, ..self }.with_moves(moves)
    }

    /// Sets the moves that paths may use. Its body flies if they have [`Moves::FLY`], and otherwise does not.
    pub fn with_moves(self, moves: Moves) -> Profile {
        Profile { moves, movement: self.movement.with_flying(moves.contains(Moves::FLY)), ..self }
    }

    /// Sets what moves cost.
    pub fn with_costs(self, costs: Costs) -> Profile {
        Profile { costs, ..self }
    }

    /// The size and reach.
    pub fn walker(&self) -> &Walker {
        &self.walker
    }

    /// How the body moves.
    pub fn movement(&self) -> &Movement {
        &self.movement
    }

    /// The moves that paths may use.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// What moves cost.
    pub fn costs(&self) -> &Costs {
        &self.costs
    }

    /// A body that can walk this profile's paths, with its feet at `feet`.
    ///
    /// # Errors
    /// The position is NaN or beyond [`LIMIT`](crate::voxel::LIMIT).
    pub fn body(&self, feet: [f64; 3]) -> Result<Body, crate::voxel::VoxelError> {
        Ok(Body::new(self.walker, feet)?.with_movement(self.movement))
    }

    /// The moves that are both allowed and within the body's powers.
    pub(super) fn possible_moves(&self) -> Moves {
        if self.is_aloft() {
            return self.possible_moves_aloft();
        }
        let Movement { speed, acceleration, swim_speed, sinking, .. } = self.movement;
        let lacks = [
            (speed < LEAST_RATE || acceleration < LEAST_RATE, Moves::ALL | Moves::LEAP | Moves::THROUGH),
            (!self.can_fall(), Moves::JUMP | Moves::DROP | Moves::GAP | Moves::LEAP),
            (self.walker.jump_reach() == 0, Moves::JUMP | Moves::GAP | Moves::LEAP),
            (!self.can_climb(), Moves::CLIMB),
            (swim_speed < LEAST_RATE || swim_speed * sinking > FASTEST_SINKING, Moves::SWIM),
        ];
        lacks.into_iter().filter(|lack| lack.0).fold(self.moves, |moves, lack| moves - lack.1)
    }

    /// The same for a flier or a fish. It has no use for the moves of a walker.
    fn possible_moves_aloft(&self) -> Moves {
        let Movement { speed, air_acceleration, swim_speed, acceleration, .. } = self.movement;
        let lacks = [
            (true, self.moves - Moves::FLY - Moves::SWIM - Moves::DOOR - Moves::LINK),
            (speed < LEAST_RATE || air_acceleration < LEAST_RATE, Moves::FLY),
            (swim_speed < LEAST_RATE || acceleration < LEAST_RATE, Moves::SWIM),
        ];
        lacks.into_iter().filter(|lack| lack.0).fold(self.moves, |moves, lack| moves - lack.1)
    }

    /// Whether its paths go along all three axes: it flies, or is a fish.
    #[inline(always)]
    pub(super) fn is_aloft(&self) -> bool {
        self.movement.flight.flying || self.is_fish()
    }

    /// Whether it swims freely, and can neither walk nor fly.
    #[inline(always)]
    pub(super) fn is_fish(&self) -> bool {
        self.movement.flight.free_swimming && !self.moves.intersects(Moves::WALK | Moves::FLY)
    }

    /// Whether the body comes down once it has left the ground, and can steer until then.
    pub(super) fn can_fall(&self) -> bool {
        let Movement { gravity, fall_speed, air_acceleration, .. } = self.movement;
        gravity >= LEAST_RATE && fall_speed >= LEAST_RATE && air_acceleration >= LEAST_RATE
    }

    /// Whether the body gets on, once a ladder or a vine has caught it.
    pub(super) fn can_climb(&self) -> bool {
        self.movement.climb_speed >= LEAST_RATE
    }
}

impl Default for Profile {
    fn default() -> Profile {
        Profile::new(Walker::default())
    }
}
