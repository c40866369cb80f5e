//! Where an actor or a hitbox stands.

use serde::{Deserialize, Serialize};

use super::CombatError;
use super::vector::{narrow, widen};
use crate::hit::{self, Pose};

/// A [`Pose`] as it is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Transform {
    pub position: [f32; 3],
    /// What a simulation's place has lost in the rounding. See [`anchor`](super::anchor).
    #[serde(skip)]
    pub rest: [f32; 3],
    pub turn: f32,
    pub mirrored: bool,
}

impl Transform {
    pub(super) fn of<const N: usize>(pose: Pose<N>) -> Result<Transform, CombatError> {
        CombatError::check("a position", &pose.position)?;
        CombatError::check("a turn", &[pose.turn])?;
        Ok(Transform {
            position: widen(pose.position),
            rest: [0.0; 3],
            turn: pose.turn,
            mirrored: pose.mirrored,
        })
    }

    #[inline]
    pub(crate) fn pose<const N: usize>(&self) -> Pose<N> {
        Pose::at(narrow(self.position)).with_turn(self.turn).with_mirrored(self.mirrored)
    }

    #[inline]
    pub(super) fn direction<const N: usize>(&self, [x, y, z]: [f32; 3]) -> [f32; 3] {
        let x = if self.mirrored { -x } else { x };
        let (sin, cos) = if self.turn == 0.0 { (0.0, 1.0) } else { hit::sin_cos_degrees(self.turn) };
        if N == 2 {
            [x * cos - y * sin, x * sin + y * cos, 0.0]
        } else {
            [x * cos + z * sin, y, z * cos - x * sin]
        }
    }

    #[inline]
    pub(super) fn point<const N: usize>(&self, local: [f32; 3]) -> [f32; 3] {
        let [x, y, z] = self.direction::<N>(local);
        [self.position[0] + x, self.position[1] + y, self.position[2] + z]
    }

    pub(super) fn facing<const N: usize>(&self) -> [f32; 3] {
        self.direction::<N>(if N == 2 { [1.0, 0.0, 0.0] } else { [0.0, 0.0, -1.0] })
    }
}
